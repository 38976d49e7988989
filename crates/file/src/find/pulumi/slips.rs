//! A resource's type that is nearly the token of a built-in model.

use super::layout::Resource;
use crate::codes::NEAR_TYPE;
use crate::find::Finder;
use crate::packages::Lookup;
use crate::{Model, Occurrence, tokens};
use plumbline_convert::import::FileFormat;
use plumbline_schema::shape::Origin;
use plumbline_syntax::problem::Place;
use plumbline_syntax::text::{Quoted, TextEdit};

impl Finder<'_, '_> {
    /// Warns of a near miss in a program. Where only the letter case differs there is no doubt about what was meant,
    /// and it gives that model. A loaded package knows all of its tokens, and is left to judge them.
    pub(super) fn near_built_in(&mut self, resource: &Resource) -> Option<(&'static Model, &'static Occurrence)> {
        let &Resource { format, token, token_span, path, .. } = resource;
        if format != FileFormat::PulumiYaml || !tokens::is_well_formed(token) {
            return None;
        }
        let typed = token.to_ascii_lowercase();
        let (edits, meant, built_in) = self.registry.occurrences().find_map(|built_in| {
            if let Some(full) = built_in.1.pulumi.iter().find(|full| lacks_part_of_module(token, full)) {
                return Some((1, tokens::shorten(full), built_in));
            }
            let mut spellings = built_in.1.pulumi.iter().flat_map(|&full| [tokens::shorten(full), full.to_owned()]);
            // Two edits would take the real alicloud:emr:Cluster for a slip.
            spellings.find_map(|known| {
                let is_close = known.len().abs_diff(typed.len()) <= 1;
                let edits = is_close.then(|| strsim::osa_distance(&typed, &known.to_ascii_lowercase()))?;
                (edits <= 1).then_some((edits, known, built_in))
            })
        })?;
        if self.packages.is_some_and(|packages| !matches!(packages(token, Origin::Resource), Lookup::NotLoaded)) {
            return None;
        }
        let verdict = if edits == 0 { "is in the wrong letter case" } else { "is not checked" };
        let place = Place { pointer: path.pointer(), ..Place::text(token_span) };
        self.findings
            .add(&NEAR_TYPE, place, format_args!("{} {verdict}; did you mean {meant}?", Quoted(token)))
            .help("Pulumi finds a type only by its exact spelling.")
            .fix_edits(
                "Correct the type",
                vec![TextEdit::new(token_span, &requoted(&meant, token, token_span.end - token_span.start))],
            );
        (edits == 0).then_some(built_in)
    }
}

/// Whether `typed` is the `full` token with its module left out or halved, as in `kubernetes:core:Node`.
fn lacks_part_of_module(typed: &str, full: &str) -> bool {
    let (typed, full): (Vec<&str>, Vec<&str>) = (typed.split(':').collect(), full.split(':').collect());
    let [package, module, name] = full[..] else { return false };
    typed == [package, name] || module.split('/').any(|half| typed == [package, half, name])
}

/// The token to write in place of one that took up `written` bytes: in quotes if that was, as JSON needs.
fn requoted(meant: &str, typed: &str, written: u32) -> String {
    if written as usize > typed.len() { format!("\"{meant}\"") } else { meant.to_owned() }
}
