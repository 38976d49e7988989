//! Turns patches into the smallest change to a text.
//!
//! The patches are applied to a draft of the document. Where the draft departs from what was read, the text is
//! spliced. The result is then read again, and refused unless it says what the draft says.

mod apply;
mod block;
mod block_scalar;
mod comments;
mod copy;
mod draft;
mod flow;
mod habits;
pub mod hcl;
mod lookup;
mod merges;
mod operation;
mod raw_text;
mod secrets;
mod secrets_unread;
mod splicer;
mod verify;
mod write;

pub use operation::read_patches;
pub use raw_text::RawText;
pub use secrets::{Redacted, remove_secrets};

use apply::Patched;
use comments::Layout;
use draft::{NULL, Node};
use plumbline_macros::wire;
use plumbline_syntax::problem::{Code, Findings, Fix, Place, Problem};
use plumbline_syntax::text::{Lines, Span, TextEdit};
use plumbline_syntax::tree::{Patch, Value};
use plumbline_syntax::{ReadOptions, Syntax};
use splicer::Splicer;

plumbline_syntax::codes! {
    /// A patch names a place that the document does not have.
    pub const NO_TARGET = error("edit/no-target");

    /// A patch would change other places too, through a YAML anchor, alias or merge.
    pub const SHARED = error("edit/shared");

    /// A patch cannot be written into this text without changing something else.
    pub const UNWRITABLE = error("edit/unwritable");
}

#[wire]
pub struct Edited {
    /// The new text, or the old one if there is a problem.
    pub text: String,
    /// In order, apart from one another, and against the old text.
    pub edits: Vec<TextEdit>,
    /// Why the patches were not applied.
    pub problems: Vec<Problem>,
}

impl Edited {
    /// A new text, as one edit of the old one.
    pub fn between(old: &str, text: String) -> Self {
        let mut edit = splicer::trimmed(0, old, &text);
        edit.range = Lines::new(old).range(edit.span).unwrap_or_default();
        Self { edits: if text == old { Vec::new() } else { vec![edit] }, text, problems: Vec::new() }
    }
}

/// Why a patch is refused: a code, what is wrong, and what to do.
struct Reason(Code, &'static str, &'static str);

/// A reference, because every `?` copies it.
type Obstacle = &'static Reason;

impl Reason {
    fn report(&self, pointer: &str, findings: &mut Findings) {
        let place = Place { pointer: pointer.to_owned(), span: Span::NONE, secret: false };
        findings.add(&self.0, place, self.1).help(self.2);
    }
}

/// Applies all of `patches` to one document of `text`, or none of them.
pub fn edit(text: &str, patches: &[Patch], document: usize) -> Edited {
    edit_by_list(
        text,
        &mut Value::list(patches.iter().map(operation::as_value).collect()),
        document,
        Findings::default(),
    )
}

/// The same for a list of patches as JSON, with what `findings` already holds against it.
pub fn edit_by_list(text: &str, patches: &mut Value, document: usize, mut findings: Findings) -> Edited {
    try_edit(text, patches, document, &mut findings).unwrap_or_else(|| Edited {
        text: text.to_owned(),
        edits: Vec::new(),
        problems: findings.finish(None).problems,
    })
}

fn try_edit(text: &str, patches: &mut Value, document: usize, findings: &mut Findings) -> Option<Edited> {
    let operations = operation::read_all(patches, findings)?;
    let (before, errors) = read(text, findings)?;
    if document >= before.documents.len().max(1) {
        Reason(NO_TARGET, "the text has no such document", "Count from 0, without the empty ones.")
            .report("", findings);
        return None;
    }
    let old = before.documents.get(document).unwrap_or(&NULL);
    let mut patched = Patched { root: Node::new(old), text, moved: Vec::new(), emptied: Vec::new() };
    for operation in &operations {
        patched.apply(operation).map_err(|(obstacle, pointer)| obstacle.report(pointer, findings)).ok()?;
    }
    let Patched { root: mut draft, mut moved, emptied, .. } = patched;
    if !moved.is_empty() {
        moved.extend(emptied);
    }
    let raw = RawText { text, is_json: before.syntax == Syntax::Json };
    if let Err(obstacle) = merges::check(raw, old, &mut draft) {
        obstacle.report(operations.last()?.path.pointer, findings);
        return None;
    }
    // A second round is rare: it quotes the block scalars that the first would have disturbed.
    loop {
        let mut splicer = Splicer::new(text, &before);
        splicer.document(old, &mut draft);
        let (mut new_text, mut edits) = splicer.finish();
        if !moved.is_empty()
            && let old_layout = Layout::of(raw, &before.documents)
            && old_layout.has_comments()
        {
            let new_layout = Layout::of(RawText { text: &new_text, ..raw }, &read(&new_text, findings)?.0.documents);
            if let Some(restored) = comments::restore(&old_layout, &new_layout, &edits, &moved) {
                (edits, new_text) = (vec![splicer::trimmed(0, text, &restored)], restored);
            }
        }
        if !edits.is_empty() || draft.is_touched(old) {
            let (after, new_errors) = read(&new_text, findings)?;
            let mut verdict = verify::documents(&before.documents, document, &mut draft, &after.documents);
            verdict.differs |= new_errors > errors;
            if verdict.requoted {
                continue;
            } else if verdict.differs {
                verdict.obstacle(errors == 0).report(operations.last()?.path.pointer, findings);
                return None;
            }
        }
        let lines = Lines::new(text);
        edits.iter_mut().for_each(|edit| edit.range = lines.range(edit.span).unwrap_or_default());
        return Some(Edited { text: new_text, edits, problems: Vec::new() });
    }
}

/// The text as written, and how many syntax errors it has. Past a limit the rest is unread, so nothing can be verified.
fn read<'t>(text: &'t str, findings: &mut Findings) -> Option<(plumbline_syntax::Parsed<'t>, usize)> {
    let mut found = Findings::default();
    let parsed = plumbline_syntax::parse(text, ReadOptions::default(), &mut found);
    if let Some(limit) = found.problems.iter().find(|problem| problem.code.starts_with("limit/")) {
        let help = Some("Make it smaller.".to_owned());
        findings.adopt(Problem { help, pointer: String::new(), span: Span::NONE, ..limit.clone() });
        return None;
    }
    Some((parsed, found.errors()))
}

/// Applies the fix of a problem in one document of `text`, whether it is made of patches or of text edits.
pub fn apply_fix(text: &str, fix: &Fix, document: usize) -> Edited {
    if !fix.patches.is_empty() {
        return edit(text, &fix.patches, document);
    }
    let mut edits = fix.edits.clone();
    edits.sort_by_cached_key(|edit| edit.span.start);
    Edited { text: apply_edits(text, &edits), edits, problems: Vec::new() }
}

/// The edits must be in order. What two of them both take away goes once.
pub fn apply_edits(text: &str, edits: &[TextEdit]) -> String {
    let (mut edited, mut done) = (String::new(), 0);
    for edit in edits {
        edited.extend([Span { start: done, end: edit.span.start }.of(text), &edit.text]);
        done = edit.span.end.max(done);
    }
    edited + Span::new(done as usize, text.len()).of(text)
}
