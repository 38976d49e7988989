//! Takes the secrets out of a file that is about to be stored or shared, and leaves a gap for each.
//!
//! A report hides only what is known to be secret. A copy that leaves the user's hands needs more care, so what
//! looks like a secret goes too, and so may every value that no schema speaks for.

mod coverage;
mod cuts;
mod likely;
mod lines;
mod names;
mod references;
mod values;

use super::marks;
use crate::file::{CheckOptions, File, Models};
use crate::packages::Packages;
use coverage::Coverage;
use cuts::Cuts;
use lines::Wording;
use plumbline_macros::wire;
use plumbline_syntax::Syntax;
use plumbline_syntax::text::{Range, Span};
use values::Walk;

/// What stands where a secret was. It needs no quotes or escapes in any syntax, and is valid as base64 and as a label.
pub const GAP: &str = "SecretWasRemoved";

/// A file without its secrets.
#[wire]
pub struct Redaction {
    pub text: String,
    /// What was taken out, in file order.
    pub gaps: Vec<Gap>,
    /// The parts of which nothing tells whether they hold secrets, in file order.
    pub unchecked: Vec<UncheckedPart>,
}

#[wire]
pub struct Gap {
    /// In the text as it was.
    pub range: Range,
    /// The key that the value stood under. It may be empty.
    pub name: String,
    pub reason: GapReason,
}

/// Why something was taken out.
#[wire]
#[derive(Copy)]
pub enum GapReason {
    /// The file or a schema says that it is secret.
    Secret,
    /// Its name or its look is that of a secret.
    Likely,
    /// Nothing tells whether it is secret.
    Unchecked,
    /// It is a document whose syntax is too broken to find the secrets in it.
    Broken,
}

#[wire]
pub struct UncheckedPart {
    /// Such as a resource's address. It may be empty.
    pub name: String,
    /// In the text as it was.
    pub range: Range,
}

#[derive(Clone, Copy, Default)]
pub struct RedactOptions<'o> {
    pub packages: Option<Packages<'o>>,
    /// Leaves in the values of unchecked parts, but for those that look like secrets.
    pub keep_unchecked: bool,
}

impl File<'_, '_> {
    /// The text with [`GAP`] in the place of each secret. The rest stays as it was typed.
    pub fn redact(mut self, RedactOptions { packages, keep_unchecked }: RedactOptions) -> Redaction {
        let secrets = self.mark_secrets(packages);
        let (text, name, parsed) = (self.text, self.name, self.parsed.clone());
        let has_one_model = matches!(self.models, Models::One(_));
        // Judging finds more secret fields, and tells which parts have a schema.
        let verdict =
            self.judge(true, CheckOptions { omit_values: true, packages, ..CheckOptions::default() }, secrets);
        let mut coverage = Coverage::of(&verdict, has_one_model);
        let mut cuts = Cuts::new(text, parsed.is_hcl || parsed.syntax == Syntax::Json);

        for &(region, has_signs) in &verdict.secrets.damaged {
            let region = without_separators(region, text);
            if has_signs {
                cuts.words(region, "", GapReason::Broken);
            } else if !coverage.has_manifest_in(region) {
                coverage.note_broken(region);
                if !keep_unchecked {
                    cuts.words(region, "", GapReason::Broken);
                }
            }
        }
        let walk = Walk::new(text, name, &parsed, &verdict.secrets, keep_unchecked);
        let read = walk.run(&mut coverage, &mut cuts);
        let wording = if marks::holds_variables(name) { Wording::Variables } else { Wording::Text };
        // In broken text, a name and its value may have been read apart.
        likely::in_rest(text, if parsed.readable { read } else { Vec::new() }, wording, &mut cuts);

        let (text, gaps) = cuts.apply(&verdict.lines);
        Redaction { text, gaps, unchecked: coverage.into_parts(&verdict.lines) }
    }
}

/// A document's lines, without the blanks and the `---` that part it from its neighbours.
fn without_separators(region: Span, text: &str) -> Span {
    let whole = region.of(text);
    let rest = whole.trim_ascii_start();
    let rest = rest.strip_prefix("---").unwrap_or(rest).trim_ascii_start();
    let start = region.start as usize + whole.len() - rest.len();
    let rest = rest.trim_ascii_end();
    let rest = rest.strip_suffix("\n---").unwrap_or(rest).trim_ascii_end();
    Span::new(start, start + rest.len())
}
