//! The verdict on changing a value.

use super::Input;
use super::node::refuse_all_but_objects;
use crate::check::Checker;
use crate::problem::Report;
use crate::providers::kubernetes::{self, NODE_UPDATE};
use crate::shape::{Model, Origin, Scope};
use crate::tree::Path;
use crate::{api, loader};

impl Model {
    /// The verdict on replacing `before` by `after`. Of the built-in models, only a Node has one.
    pub fn validate_update<'t>(&self, before: Input<'t>, after: Input<'t>) -> Report {
        // Pulumi compares inputs with their defaults, so stating a default changes nothing.
        let is_loaded = self.origin != Origin::BuiltIn;
        let model = if is_loaded { self } else { &NODE_UPDATE };
        let (_, before) = model.judge(before, api::Options { defaults: is_loaded });
        let Input { value: mut after, mut findings } = after;
        refuse_all_but_objects(&before, "before", &mut findings);
        Checker::new(model, "", is_loaded, &mut findings).root(&mut after, &Path::ROOT);
        let (before, after) = (Scope::new(&Path::ROOT, &before), Scope::new(&Path::ROOT, &after));
        if is_loaded {
            loader::warn_of_replacement(model, before.cursor(), after.cursor(), &mut findings);
        } else {
            kubernetes::check_update(before.cursor().typed(), after.cursor().typed(), &mut findings);
        }
        findings.finish(None)
    }
}
