//! Text as it comes out of a chat, a wiki or a word processor.
//!
//! Each kind of damage is found as a list of text edits. Those are the problem's fix, and they also make the copy
//! that is read in the text's place, whose spans are then moved back into the user's own text.

mod fence;
mod indent;
mod repaired;
mod typography;

use super::read::{Parsed, ReadOptions, parse_as_written};
use super::{Progress, Syntax};
use crate::problem::{Code, Findings};
use crate::text::{TextEdit, scan};
use repaired::Repaired;

struct Repair {
    damage: &'static Damage,
    /// In order, apart from one another, and at least one.
    edits: Vec<TextEdit>,
    /// Whether the text cannot work as it is. If not, YAML may take the damage for part of a value.
    certain: bool,
}

struct Damage {
    code: Code,
    /// The warning for a text that can be read with the damage in it, if there is such a text.
    code_if_kept: Option<Code>,
    message: &'static str,
    help: &'static str,
    fix: &'static str,
    /// Whether the fix keeps all of the user's text.
    safe: bool,
}

/// What a text is read as, and where reading it as written first failed.
#[derive(Clone, Copy)]
struct Symptoms {
    is_yaml: bool,
    first_error: Option<usize>,
}

type Finder = fn(&str, Symptoms) -> Option<Repair>;

/// From the outside in: each may hide those after it.
const FINDERS: [Finder; 4] = [fence::find, typography::find_spaces, indent::find, typography::find_quotes];

/// Parses a text, repairing it where need be. The findings are those of the text alone.
pub(super) fn parse<'t>(text: &'t str, options: ReadOptions) -> (Parsed<'t>, Findings) {
    parse_with(&FINDERS, text, options)
}

fn parse_with<'t>(finders: &[Finder], text: &'t str, options: ReadOptions) -> (Parsed<'t>, Findings) {
    let mut findings = Findings::default();
    let parsed = parse_as_written(text, options, &mut findings);
    let is_yaml = parsed.syntax == Syntax::Yaml && !parsed.is_hcl;
    let is_past_limit = findings.problems.first().is_some_and(|first| first.code.starts_with("limit/"));
    if is_past_limit || (parsed.readable && (!is_yaml || scan::is_ascii(text.as_bytes()))) {
        return (parsed, findings);
    }
    let first_error = findings.problems.iter().map(|problem| problem.span.start as usize).min();
    let mut doubtful = Vec::new();
    for (index, find) in finders.iter().enumerate() {
        let Some(repair) = find(text, Symptoms { is_yaml, first_error }) else { continue };
        if repair.certain || !parsed.readable {
            let copy = Repaired::new(text, &repair.edits);
            let quietly = ReadOptions { progress: Progress::default(), ..options };
            let (mended, mut left) = parse_with(&finders[index + 1..], &copy.text, quietly);
            let syntax_errors = left.problems.iter().filter(|problem| problem.code.starts_with("syntax/")).count();
            if repair.certain || syntax_errors < findings.errors() {
                let documents = mended.documents.iter().map(|document| copy.restore(document)).collect();
                left.problems.iter_mut().for_each(|problem| copy.restore_problem(problem));
                report(repair.damage.code, repair, &mut left);
                return (Parsed { documents, readable: false, syntax: mended.syntax, is_hcl: mended.is_hcl }, left);
            }
        }
        doubtful.push(repair);
    }
    for repair in doubtful {
        report(repair.damage.code_if_kept.unwrap_or(repair.damage.code), repair, &mut findings);
    }
    (parsed, findings)
}

fn report(code: Code, Repair { damage, edits, .. }: Repair, findings: &mut Findings) {
    let first = edits[0].span;
    let is_error = code.severity == crate::problem::Severity::Error;
    let outcome = if is_error { "so the file cannot be used as it is" } else { "which YAML keeps as part of the text" };
    let mut draft = findings.add(&code, first, format_args!("{}, {outcome}", damage.message));
    draft.help(damage.help).fix_edits(damage.fix, edits);
    if is_error && damage.safe {
        draft.safe();
    }
}
