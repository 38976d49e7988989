//! The verdict on changing a value.

use super::Options;
use super::server::refuse_all_but_objects;
use crate::Input;
use crate::Model;
use plumbline_schema::check::Checker;
use plumbline_schema::check::warn_of_replacement;
use plumbline_schema::shape::{Origin, Scope};
use plumbline_syntax::problem::Report;
use plumbline_syntax::tree::Path;

impl Model {
    /// The verdict on replacing `before` by `after`. Of the built-in models, only a Node has one.
    pub fn validate_update<'t>(&self, before: Input<'t>, after: Input<'t>) -> Report {
        // Pulumi compares inputs with their defaults, so stating a default changes nothing.
        let is_loaded = self.origin != Origin::BuiltIn;
        let model = self.server.as_ref().map_or(self, |server| server.update);
        let (_, before) = model.judge(before, Options { defaults: is_loaded });
        let Input { value: mut after, mut findings } = after;
        refuse_all_but_objects(&before, "before", &mut findings);
        Checker::new(model, "", is_loaded, &mut findings).root(&mut after, &Path::ROOT);
        let (before, after) = (Scope::new(&Path::ROOT, &before), Scope::new(&Path::ROOT, &after));
        if is_loaded {
            warn_of_replacement(model, before.cursor(), after.cursor(), &mut findings);
        } else if let Some(server) = &self.server {
            (server.check_update)(before.cursor(), after.cursor(), &mut findings);
        }
        findings.finish(None)
    }
}
