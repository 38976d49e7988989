//! Operations on values.

use crate::Input;
use crate::Model;
use plumbline_macros::wire;
use plumbline_schema::check::{Applied, Checker, Defaults, Settings};
use plumbline_syntax::problem::{Findings, Refusal, Report};
use plumbline_syntax::tree::{Json, Path, Value};
use plumbline_syntax::{Syntax, json, yaml};

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Judge the input as `create` would, so that a field which would be filled in is not missing.
    pub defaults: bool,
}

/// A report, with a value if it is valid.
#[wire]
pub struct Outcome<T = Json> {
    #[serde(flatten)]
    pub report: Report,
    pub value: Option<T>,
}

/// A value with its defaults, and what was filled in.
#[wire]
pub struct Defaulted<T = Json> {
    pub value: T,
    pub applied: Vec<Applied>,
}

impl From<Options> for Settings<'_> {
    fn from(Options { defaults }: Options) -> Self {
        Self { defaults, ..Self::default() }
    }
}

impl Model {
    pub fn validate(&self, Input { mut value, mut findings }: Input, options: Options) -> Report {
        Checker::new(self, options.into(), &mut findings).check(&mut value, &Path::ROOT);
        findings.finish(None)
    }

    /// The value with its defaults. It always passes [`Self::validate`].
    pub fn create<'t>(&self, init: Input<'t>) -> Result<Value<'t>, Refusal> {
        let (report, value) = self.judge(init, Options { defaults: true });
        report.admit(value)
    }

    /// Fills in what is absent, in an invalid value too. It refuses only what is no object or no JSON.
    pub fn with_defaults<'t>(&self, input: Input<'t>) -> Result<Defaulted<Value<'t>>, Refusal> {
        let (mut value, mut findings) = (input.readable()?, Findings::default());
        let mut checker = Checker::new(self, Options { defaults: true }.into(), &mut findings);
        checker.decode(&mut value, &Path::ROOT);
        if checker.faults.is_marked(&Path::ROOT) {
            return Err(findings.finish(None).into());
        }
        checker.default(&mut value, &Path::ROOT, Defaults::Known);
        Ok(Defaulted { value, applied: checker.applied })
    }

    /// The report, and the value with the defaults that the options ask for, valid or not.
    pub fn judge<'t>(&self, Input { mut value, mut findings }: Input<'t>, options: Options) -> (Report, Value<'t>) {
        Checker::new(self, options.into(), &mut findings).check_and_keep(&mut value, &Path::ROOT);
        (findings.finish(None), value)
    }
}

/// Text with exact integers, which YAML 1.1 and 1.2 readers read alike. The value need not be valid.
pub fn stringify(input: Input, syntax: Syntax) -> Result<String, Refusal> {
    let value = input.readable()?;
    Ok(if syntax == Syntax::Json { json::pretty(&value) } else { yaml::document(&value) })
}
