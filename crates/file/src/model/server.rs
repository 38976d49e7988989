//! What the real system does with a value: storing it, and changing one that it holds.

use super::{Model, Options, Outcome};
use crate::Input;
use plumbline_schema::check::{Checker, Stored, warn_of_replacement};
use plumbline_schema::shape::{Scope, Server};
use plumbline_syntax::problem::{Findings, Place, Refusal, Report, codes};
use plumbline_syntax::tree::{Data, Path, Value};

impl Model {
    /// The verdict on creating an object, and what comes out of the passes: the object as the server would store it,
    /// less what the server invents.
    pub fn dry_run<'t>(&self, Input { mut value, mut findings }: Input<'t>) -> Outcome<Value<'t>> {
        let Some(server) = self.server_or_refuse(&mut findings) else {
            return Outcome { report: findings.finish(None), value: None };
        };
        Checker::new(self, Options::default().into(), &mut findings).check(&mut value, &Path::ROOT);
        let report = findings.finish(None);
        let value = report.valid.then(|| {
            server.encode(self, &mut value);
            value
        });
        Outcome { report, value }
    }

    /// The verdict on replacing `before` by `after`.
    pub fn validate_update<'t>(&self, before: Input<'t>, after: Input<'t>) -> Report {
        let (mut before, Input { value: mut after, mut findings }) = (before.value, after);
        refuse_all_but_objects(&before, "before", &mut findings);
        // Pulumi compares inputs with their defaults, so stating a default changes nothing.
        let settings = Options { defaults: self.server.is_none() }.into();

        let mut ignored = Findings::default();
        let mut reader = Checker::new(self, settings, &mut ignored);
        reader.read_stored(&mut before);
        let mut checker = Checker::new(self, settings, &mut findings);
        checker.check_update(&mut after, Stored { value: &before, faults: &reader.faults });

        if self.server.is_none() {
            let faults = checker.faults;
            let before = Scope::with_faults(&Path::ROOT, &before, &reader.faults);
            let after = Scope::with_faults(&Path::ROOT, &after, &faults);
            warn_of_replacement(self, before.cursor(), after.cursor(), &mut findings);
        }
        findings.finish(None)
    }

    /// The JSON merge patch for `kubectl patch --type merge`. The objects need not be valid.
    pub fn patch<'t>(&self, before: Input<'t>, after: Input<'t>) -> Result<Value<'t>, Refusal> {
        let (mut before, mut after, mut findings) = (before.readable()?, after.readable()?, Findings::default());
        let Some(server) = self.server_or_refuse(&mut findings) else { return Err(findings.finish(None).into()) };
        refuse_all_but_objects(&before, "before", &mut findings);
        refuse_all_but_objects(&after, "after", &mut findings);
        for object in [&mut before, &mut after].into_iter().filter(|_| self.holds_secrets()) {
            self.conceal(object, &Path::ROOT);
        }
        let patch = server.patch(before, after);
        if patch.any(&|value| matches!(value.data, Data::Unknown(_))) {
            findings
                .add(&codes::ARGUMENT, Place::ROOT, "the change holds an unknown, which kubectl cannot send")
                .help("Give its value.");
        }
        findings.finish(None).admit(patch)
    }

    fn server_or_refuse(&self, findings: &mut Findings) -> Option<&dyn Server> {
        if self.server.is_none() {
            findings
                .add(&codes::ARGUMENT, Place::ROOT, format_args!("no API server stores {}", self.name))
                .help("Use the model of a Kubernetes kind.");
        }
        self.server()
    }
}

fn refuse_all_but_objects(value: &Value, name: &str, findings: &mut Findings) {
    if !value.is_map() {
        findings
            .add(&codes::ARGUMENT, Place::ROOT, format_args!("{name} must be an object, but is {}", value.kind()))
            .help("Give it as a value. parse reads one from text.");
    }
}
