//! Judges one value by its schema, in the passes of an API server and in their order: [`decode`], [`default`],
//! [`prepare`] and [`validate`].

mod constraints;
mod decode;
mod default;
pub mod own_rules;
mod prepare;
pub mod replacement;
mod subject;
mod validate;

pub use constraints::{check_choice, check_format, check_key, report_flaw};
pub use decode::SecretField;
pub use default::{Applied, Defaults};
pub use replacement::warn_of_replacement;

use crate::shape::{Constraints, Cursor, Faults, Schema, Scope, Sending, Type};
use decode::UnionChoices;
use plumbline_syntax::problem::Findings;
use plumbline_syntax::tree::{Data, Path, Value};

#[derive(Clone, Copy, Default)]
pub struct Settings<'t> {
    /// What the value was read from, or `""`. Fixes quote a scalar as it was typed.
    pub text: &'t str,
    /// Whether to fill in absent fields as `create` does, so that they are not missing.
    pub defaults: bool,
    /// Whether the real system turns a number or a boolean into text where a field takes text.
    pub converts_to_text: bool,
    /// See [`Cursor::is_sent`].
    pub sending: Option<Sending<'t>>,
    /// Whether the value only changes an existing object, so that an organisation's rules cannot tell what it lacks.
    pub is_patch: bool,
}

/// The state that the passes over one value share. The value must be normalised.
pub struct Checker<'c> {
    schema: &'c Schema,
    settings: Settings<'c>,
    findings: &'c mut Findings,
    unions: UnionChoices,
    pub faults: Faults,
    /// What was filled in for the user.
    pub applied: Vec<Applied>,
    pub secrets: Vec<SecretField>,
}

impl<'c> Checker<'c> {
    pub fn new(schema: &'c Schema, settings: Settings<'c>, findings: &'c mut Findings) -> Self {
        let (unions, faults) = Default::default();
        Self { schema, settings, findings, unions, faults, applied: Vec::new(), secrets: Vec::new() }
    }

    /// Starts from the faults that were reported before the value got here.
    pub fn knowing(self, faults: Faults) -> Self {
        Self { faults, ..self }
    }

    /// Runs every pass over the value at `path`, and leaves it as the real system would have it.
    pub fn check(&mut self, value: &mut Value, path: &Path) {
        self.receive(value, path);
        self.judge(value, path, None);
    }

    /// The same, but leaves the value as the user gave it, with the defaults that the settings ask for.
    pub fn check_and_keep(&mut self, value: &mut Value, path: &Path) {
        self.receive(value, path);
        match self.schema.server() {
            Some(_) => self.judge(&mut value.clone(), path, None),
            None => self.judge(value, path, None),
        }
    }

    /// Like [`Self::check`], for a value that replaces the `stored` one.
    pub fn check_update(&mut self, value: &mut Value, stored: Stored) {
        self.receive(value, &Path::ROOT);
        self.judge(value, &Path::ROOT, Some(stored));
    }

    /// Reads the object that an update replaces, with its defaults, and marks its faults. No server prepares it again.
    pub fn read_stored(&mut self, value: &mut Value) {
        self.receive(value, &Path::ROOT);
        self.default_as_server(value, &Path::ROOT);
        self.validate_as(value, &Type::Object(self.schema.root), &Constraints::NONE, &Path::ROOT);
    }

    /// Checks a value of any type in the table by itself, with no server around it.
    pub fn check_part(&mut self, value: &mut Value, ty: &Type, constraints: &Constraints, path: &Path) {
        self.decode_as(value, ty, constraints, path);
        if self.settings.defaults {
            self.default_as(value, ty, path, Defaults::Complete);
        }
        self.validate_as(value, ty, constraints, path);
    }

    /// The passes whose result the user may get back.
    fn receive(&mut self, value: &mut Value, path: &Path) {
        let set_aside = self.schema.server().map(|server| server.receive(value)).unwrap_or_default();
        self.decode(value, path);
        if let Data::Map(entries) = &mut value.data {
            entries.extend(set_aside);
        }
        if self.settings.defaults {
            self.default(value, path, Defaults::Complete);
        }
    }

    /// The passes that only the verdict, and a dry run, see.
    fn judge(&mut self, value: &mut Value, path: &Path, stored: Option<Stored>) {
        let pending = self.set_aside_for_own_rules(value, path);
        self.default_as_server(value, path);
        let dropped = self.prepare(value, path, stored);
        self.validate(value, path, stored);
        dropped.remove_from(value);
        if let Some(pending) = pending {
            self.run_own_rules(pending, path);
        }
    }

    /// Runs `act` with a cursor at `value`.
    fn at<R>(&mut self, value: &Value, path: &Path, act: impl FnOnce(Cursor, &mut Findings) -> R) -> R {
        act(Scope::with_faults(path, value, &self.faults).sending(self.settings.sending).cursor(), self.findings)
    }
}

/// The object that an update replaces, as decoding left it.
#[derive(Clone, Copy)]
pub struct Stored<'s> {
    pub value: &'s Value<'s>,
    pub faults: &'s Faults,
}
