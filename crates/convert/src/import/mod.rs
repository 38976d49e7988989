//! Brings a value from another tool's file into the documented shape, and its fixes back into that file's terms.

mod codes;
mod dropped;
mod fixes;
mod format;
mod habits;
mod naming;
pub mod partial;
mod provided;
mod respell;
mod wording;

pub use codes::MANUALS;
pub use dropped::dropped_pointers;
pub use fixes::FixTranslator;
pub use format::FileFormat;
pub use habits::{Beside, Habits};
pub use naming::{Naming, names_field};
pub use provided::note_provider_defaults;
pub use respell::{Respeller, not_a_block};

use plumbline_syntax::tree::Value;

/// What a file is for, which decides how it is judged.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A tool wrote down what exists. What it omits is the zero value, and what we do not know is dropped.
    Record,
    /// A tool will read it. What it omits takes the provider's default, and only that tool's own spelling will do.
    Request,
    /// A bare value. What it omits takes its default.
    Value,
}

/// How a file has written one value.
#[derive(Clone, Copy)]
pub struct Conventions {
    pub format: FileFormat,
    pub naming: Naming,
    pub purpose: Purpose,
    pub habits: &'static Habits,
    /// Whether a tool will send the value to its API as it stands. A plan does that with a record.
    pub is_sent: bool,
    /// Whether Terraform source is in its JSON syntax.
    pub is_json: bool,
    /// The beta build of the Terraform provider, where the resource certainly does not use it.
    pub lacking_beta: Option<&'static str>,
    /// Keys at the top that belong to the tool and not to the value.
    pub reserved: &'static [&'static str],
    /// Moves what is nested or named otherwise to where the table expects it.
    pub reshape: fn(&mut Value),
}

impl Conventions {
    pub const fn new(format: FileFormat, naming: Naming, purpose: Purpose) -> Self {
        Self {
            format,
            naming,
            purpose,
            habits: &Habits::NONE,
            is_sent: matches!(purpose, Purpose::Request),
            is_json: false,
            lacking_beta: None,
            reserved: &[],
            reshape: |_| {},
        }
    }

    /// Whether the file tells blocks from arguments, and is fixed by edits of its text.
    pub fn is_hcl(&self) -> bool {
        self.format == FileFormat::Terraform && !self.is_json
    }
}
