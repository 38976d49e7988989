//! Operations that hand a value on to Pulumi or Terraform.

use crate::Input;
use crate::Model;
use plumbline_convert::export::{
    self, Destination, EmitOptions, Emitted, Form, NO_RESOURCE, Program, REQUIRED, Target,
};
use plumbline_schema::check::{Checker, Settings};
use plumbline_syntax::problem::{Findings, Place, Problem, Refusal, Severity, codes};
use plumbline_syntax::tree::{Json, Path, Value};

/// One value of those that [`emit_all`] declares.
pub struct Resource<'r> {
    pub model: &'r Model,
    pub input: Input<'r>,
    pub options: EmitOptions,
    /// The type of the resource that the value was extracted from. If that only changes an existing object, so does
    /// the code, unless the options say otherwise.
    pub source_type: Option<String>,
    /// The fields that the file which the value came from leaves out. Any other zero is stated.
    pub unset: Vec<String>,
}

/// One program that declares all the values, or the problems that prevent it. A problem's `document` is the position
/// of its value in the list.
pub fn emit_all(resources: Vec<Resource>, target: Target) -> Emitted {
    if resources.is_empty() {
        let mut findings = Findings::default();
        findings.add(&codes::ARGUMENT, Place::ROOT, "the list of resources is empty").help("Give at least one.");
        return Emitted { code: String::new(), problems: findings.finish(None).problems };
    }
    let mut program = Program::new(target, resources.iter().map(|resource| &resource.options));
    let (mut problems, mut valid) = (Vec::new(), true);
    for (position, Resource { model, mut input, mut options, source_type, unset }) in (0..).zip(resources) {
        let destination = model.destination();
        options.patch = options.patch.or(source_type.map(|token| destination.is_patch_type(&token)));
        options.patch = options.patch.or(destination.is_patch_type(&model.name).then_some(true));
        for field in input.value.entries_mut().iter_mut().filter(|field| field.value.is_zero()) {
            field.value.filled |= unset.iter().any(|name| *name == field.key);
        }
        for pointer in options.source.iter().flat_map(|source| &source.unwritten) {
            input.value.at_mut(pointer).into_iter().for_each(|unknown| unknown.filled = true);
        }
        let (value, mut findings) = model.request(input, Some(target), options.patch == Some(true));
        if let Some(value) = value {
            program.add(model, destination, &value, &options, &mut findings);
        }
        let mut report = findings.finish(None);
        drop_forewarnings(&mut report.problems);
        valid &= report.valid;
        problems.extend(report.problems.into_iter().map(|problem| Problem { document: Some(position), ..problem }));
    }
    Emitted { code: if valid { program.finish() } else { String::new() }, problems }
}

/// A check warns of a field that the resource requires. Once the export has refused it, that says nothing new.
fn drop_forewarnings(problems: &mut Vec<Problem>) {
    let required = problems.iter().filter(|problem| problem.code == REQUIRED.name);
    let refused: Vec<String> = required.map(|problem| problem.pointer.clone()).collect();
    problems.retain(|problem| problem.severity == Severity::Error || !refused.contains(&problem.pointer));
}

impl Model {
    /// The arguments in Pulumi's input shape; for a part of a resource, that block alone. Defaults are filled in.
    pub fn to_args(&self, input: Input) -> Result<Json, Refusal> {
        let (value, mut findings) = self.request(input, None, self.destination().is_patch_type(&self.name));
        if self.destination().form == Form::Literal {
            findings
                .add(&NO_RESOURCE, Place::ROOT, format_args!("no resource takes {} as its arguments", self.name))
                .help("Use emit, which writes it as a constant.");
        }
        let args =
            value.map_or(Value::bool(false), |value| export::to_args(self, self.destination(), &value, &mut findings));
        let mut report = findings.finish(None);
        drop_forewarnings(&mut report.problems);
        report.admit(args)
    }

    /// Code that declares the value, or the problems that prevent it.
    pub fn emit(&self, input: Input, target: Target, options: &EmitOptions) -> Emitted {
        let only = Resource { model: self, input, options: options.clone(), source_type: None, unset: Vec::new() };
        let mut emitted = emit_all(vec![only], target);
        for problem in &mut emitted.problems {
            problem.document = None;
        }
        emitted
    }

    /// Whether `emit` writes a resource for it, and not a constant.
    pub(crate) fn becomes_resource(&self) -> bool {
        self.destination().form == Form::Resource
    }

    fn destination(&self) -> Destination<'_> {
        self.destination.map_or_else(|| Destination::of_loaded(self), |destination| *destination)
    }

    /// The value with its defaults, as a request must have it, if it is valid.
    fn request<'t>(
        &self,
        Input { mut value, mut findings }: Input<'t>,
        target: Option<Target>,
        is_patch: bool,
    ) -> (Option<Value<'t>>, Findings) {
        let server = self.destination().servers.map(|servers| if is_patch { servers.patch } else { servers.whole });
        let as_sent = server.map(|server| self.judged_by(server));
        let settings = Settings { defaults: true, is_patch, ..Settings::default() };
        Checker::new(as_sent.as_ref().unwrap_or(self), settings, &mut findings).check_and_keep(&mut value, &Path::ROOT);
        if findings.errors() > 0 {
            return (None, findings);
        }
        (self.destination().adjust)(&mut value, target, &mut findings);
        (Some(value), findings)
    }
}
