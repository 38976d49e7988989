//! Terraform's source, its state, and `terraform show -json` of a state or a plan.

mod json;
mod kinds;
mod marks;
mod module;
mod plan;
mod record;
mod references;
mod source;

pub use kinds::KINDS;
pub use module::{Sibling, given_by_siblings, sensitive_variables};

use super::{Finder, Wanted};
use crate::packages::ModelRef;
use crate::{Model, Occurrence};
use plumbline_convert::import::{FileFormat, Naming, Purpose};
use std::rc::Rc;

/// A type of resource that holds one of our models.
type Holding = (&'static Model, &'static Occurrence);

fn wanted_in<'w>((model, occurrence): Holding, format: FileFormat, name: &'w str) -> Wanted<'w> {
    let purpose = if format == FileFormat::Terraform { Purpose::Request } else { Purpose::Record };
    Wanted {
        model: ModelRef::BuiltIn(model),
        conventions: occurrence.conventions(format, Naming::Terraform, purpose),
        name,
    }
}

impl Finder<'_, '_> {
    /// Begins a resource of this type, and tells what of ours it holds.
    fn enter_type(&mut self, name: &str) -> Option<Holding> {
        self.resource_type = Some(name.to_owned());
        self.context = Rc::default();
        self.occurrence(|occurrence| occurrence.terraform.contains(&name))
    }
}
