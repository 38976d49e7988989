//! The steps of judging that only a value in a Terraform or Pulumi resource goes through.

use crate::find::Part;
use plumbline_convert::import::{Respeller, partial};
use plumbline_schema::check::{Checker, Settings};
use plumbline_schema::shape::{Faults, Scope, Sending, Shape};
use plumbline_syntax::problem::Findings;
use plumbline_syntax::tree::{Path, Value};

impl<'t> Part<'t> {
    /// Holds the checked value to the arguments beside it in its resource.
    pub(super) fn check_beside(
        &self,
        value: &Value,
        faults: &Faults,
        sending: Option<Sending>,
        findings: &mut Findings,
    ) {
        if let (Some(rules), Some(arguments)) = (self.conventions.habits.beside, &self.site.context.beside) {
            let root = self.root_path();
            let block = Scope::with_faults(&root, value, faults).sending(sending);
            (rules.check)(block.cursor(), Scope::new(&Path::ROOT, arguments).sending(sending).cursor(), findings);
        }
    }

    /// The value with an unknown for each variable, if it has any. Code that is written from it must not freeze a default.
    pub(super) fn with_open_variables(&self, settings: Settings) -> Option<Value<'t>> {
        let mut written = self.site.context.has_variables().then(|| self.written.clone())?;
        self.site.context.open_variables(&mut written);
        // The problems are those of the value as it was judged.
        let (findings, mut faults, root) = (&mut Findings::default(), Faults::default(), &self.root_path());
        let (schema, conventions) = (&self.model, &self.conventions);
        let mut value =
            Respeller { schema, conventions, text: settings.text, findings, faults: &mut faults }.root(&written, root);
        Checker::new(schema, settings, findings).knowing(faults).check_and_keep(&mut value, root);
        partial::make_unknown(&mut value, root, findings);
        Some(value)
    }
}

/// The fields at the top of a completed value that hold a zero because the file leaves them out. Only the type of
/// a lookup result has such fields.
pub(super) fn unset_fields(value: &Value, root: &Shape) -> Option<Vec<String>> {
    let has_ambiguous_zeros = root.fields.iter().any(|field| field.zero && field.storage.read_only);
    let unset = value.entries().iter().filter(|field| field.value.filled && field.value.is_zero());
    has_ambiguous_zeros.then(|| unset.map(|field| field.key.to_string()).collect())
}
