//! Operations that hand a value on to Pulumi or Terraform.

use crate::Input;
use crate::Model;
use plumbline_convert::export::{self, Destination, EmitOptions, Emitted, Form, NO_RESOURCE, Target};
use plumbline_schema::check::{Checker, remove_placeholders};
use plumbline_syntax::problem::{Findings, Place, Refusal};
use plumbline_syntax::tree::{Json, Path, Value};

impl Model {
    /// The arguments in Pulumi's input shape; for a part of a resource, that block alone. Defaults are filled in.
    pub fn to_args(&self, input: Input) -> Result<Json, Refusal> {
        let (value, mut findings) = self.request(input, None);
        if self.destination().form == Form::Literal {
            findings
                .add(&NO_RESOURCE, Place::ROOT, format_args!("no resource takes {} as its arguments", self.name))
                .help("Use emit, which writes it as a constant.");
        }
        let args =
            value.map_or(Value::bool(false), |value| export::to_args(self, self.destination(), &value, &mut findings));
        findings.finish(None).admit(args)
    }

    /// Code that declares the value, or the problems that prevent it.
    pub fn emit(&self, input: Input, target: Target, options: &EmitOptions) -> Emitted {
        let (value, mut findings) = self.request(input, Some(target));
        let code = value.map(|value| export::write(self, self.destination(), &value, target, options, &mut findings));
        let report = findings.finish(None);
        Emitted { code: code.filter(|_| report.valid).unwrap_or_default(), problems: report.problems }
    }

    fn destination(&self) -> Destination<'_> {
        self.destination.map_or_else(|| Destination::of_loaded(self), |destination| *destination)
    }

    /// The value with its defaults, as a request must have it, if it is valid.
    fn request<'t>(
        &self,
        Input { mut value, mut findings }: Input<'t>,
        target: Option<Target>,
    ) -> (Option<Value<'t>>, Findings) {
        Checker::new(self, "", true, &mut findings).root(&mut value, &Path::ROOT);
        if findings.errors() > 0 {
            return (None, findings);
        }
        remove_placeholders(&mut value, true);
        (self.destination().adjust)(&mut value, target, &mut findings);
        (Some(value), findings)
    }
}
