//! Brings a value from another tool's file into the documented shape, and its fixes back into that file's terms.

mod dropped;
mod fixes;
mod format;
mod naming;
pub mod partial;
mod respell;

pub use dropped::dropped_pointers;
pub use fixes::FixTranslator;
pub use format::FileFormat;
pub use naming::{Naming, names_field};
pub use respell::{Respeller, not_a_block};

use plumbline_syntax::tree::Value;

/// What a file is for, which decides how it is judged.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A tool wrote down what exists. What it omits is the zero value, and what we do not know is dropped.
    Record,
    /// A tool will read it. What it omits takes its default, and only that tool's own spelling will do.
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
    /// A list of at most one that this Pulumi resource takes as a list, against the table.
    pub stays_list: &'static str,
    /// Fields that a request may not set beside their `alternative`, even if one of the two is 0.
    pub exclusive: &'static [&'static str],
    /// Keys at the top that belong to the tool and not to the value.
    pub reserved: &'static [&'static str],
    /// Moves what is nested or named otherwise to where the table expects it.
    pub reshape: fn(&mut Value),
}

impl Conventions {
    pub const fn new(format: FileFormat, naming: Naming, purpose: Purpose) -> Self {
        Self { format, naming, purpose, stays_list: "", exclusive: &[], reserved: &[], reshape: |_| {} }
    }
}
