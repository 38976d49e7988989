//! Collects problems while a check runs.

use super::{Code, Fix, Place, Problem, Related, Report, Severity, Unchecked, codes};
use crate::limits;
use crate::text::{Lines, Span, TextEdit};
use crate::tree::{Json, Patch, pointer};
use std::fmt::Display;

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// At most [`limits::PROBLEMS`] of each severity, so that warnings cannot crowd out errors.
    pub problems: Vec<Problem>,
    pub unchecked: Vec<Unchecked>,
    /// Stamped on everything that is added.
    pub document: Option<u32>,
    errors: usize,
    warnings: usize,
    /// How many problems the parts that were judged apart counted and did not keep.
    dropped_by_parts: usize,
}

impl Findings {
    pub fn in_document(document: Option<u32>) -> Self {
        Self { document, ..Self::default() }
    }

    /// Records a problem. `message` says what is wrong; the draft takes the rest.
    #[cold]
    pub fn add(&mut self, code: &Code, place: impl Into<Place>, message: impl Display) -> Draft<'_> {
        self.record(code, place.into(), &message)
    }

    /// Not generic, so that the wasm holds it once.
    fn record(&mut self, code: &Code, place: Place, message: &dyn Display) -> Draft<'_> {
        let count = self.count_of(code.severity);
        *count += 1;
        if *count > limits::PROBLEMS {
            return Draft::discarded();
        }
        self.problems.push(Problem {
            code: code.name,
            severity: code.severity,
            message: message.to_string(),
            help: None,
            pointer: place.pointer,
            document: self.document,
            span: place.span,
            range: None,
            related: Vec::new(),
            fix: None,
            secret: place.secret,
        });
        Draft { problem: self.problems.last_mut() }
    }

    /// Records that the input has more of `what` than `limit`.
    pub fn past_limit(&mut self, code: &Code, place: Place, what: &str, limit: usize) {
        self.add(code, place, format_args!("the input has more than the limit of {limit} {what}"))
            .help("Make it smaller, or check it in parts.");
    }

    /// Takes over the problems of a part that was judged apart.
    pub fn absorb(&mut self, mut part: Self) {
        self.problems.append(&mut part.problems);
        self.errors += part.errors;
        self.warnings += part.warnings;
    }

    /// Takes over one problem that was found elsewhere.
    pub fn adopt(&mut self, problem: Problem) {
        *self.count_of(problem.severity) += 1;
        self.problems.push(problem);
    }

    /// Forgets all but the first `kept` problems.
    pub fn truncate(&mut self, kept: usize) {
        for problem in self.problems.split_off(kept) {
            *self.count_of(problem.severity) -= 1;
        }
    }

    fn count_of(&mut self, severity: Severity) -> &mut usize {
        if severity == Severity::Error { &mut self.errors } else { &mut self.warnings }
    }

    pub fn leave_unchecked(&mut self, pointer: String) {
        self.unchecked.push(Unchecked { pointer, document: self.document, reason: None });
    }

    /// Lists a place at which a rule could not be run.
    pub fn leave_rule_unchecked(&mut self, pointer: String, reason: String) {
        self.unchecked.push(Unchecked { pointer, document: self.document, reason: Some(reason) });
    }

    /// How many errors were added, those past the limit included.
    pub fn errors(&self) -> usize {
        self.errors
    }

    /// The latest error of this document at `pointer` or inside it, so that what follows from it can be related to it.
    pub fn error_within(&mut self, pointer: &str) -> Option<Draft<'_>> {
        Some(Draft { problem: Some(self.errors_within(pointer).next()?) })
    }

    /// The errors of this document at `pointer` or inside it, the latest first.
    pub fn errors_within(&mut self, pointer: &str) -> impl Iterator<Item = &mut Problem> {
        let is_within =
            move |inner: &str| inner.strip_prefix(pointer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
        let document = self.document;
        let own = self.problems.iter_mut().rev().take_while(move |problem| problem.document == document);
        own.filter(move |problem| problem.is_error() && is_within(&problem.pointer))
    }

    /// Turns those errors into warnings of another code, but for the ones with the code `kept`.
    pub fn soften_within(&mut self, pointer: &str, warning: &Code, kept: &Code) {
        let mut count = 0;
        for problem in self.errors_within(pointer).filter(|problem| problem.code != kept.name) {
            (problem.code, problem.severity) = (warning.name, warning.severity);
            count += 1;
        }
        self.errors -= count;
        self.warnings += count;
    }

    /// Whether further errors would only be counted, so that finding their fixes is wasted work.
    pub fn is_full(&self) -> bool {
        self.errors >= limits::PROBLEMS
    }

    /// Counts an error that [`Self::is_full`] says would not be kept.
    pub fn count_error(&mut self) {
        self.errors += 1;
    }

    /// Orders the problems, and gives them ranges if they came from a text.
    pub fn finish(self, lines: Option<&Lines>) -> Report {
        self.finish_with_parts(&mut [], lines)
    }

    /// The report on one part of a file. [`Self::finish_with_parts`] on the `whole` then holds all to one limit.
    pub fn finish_as_part(mut self, whole: &mut Self, lines: Option<&Lines>) -> Report {
        whole.dropped_by_parts += self.errors + self.warnings - self.problems.len();
        self.sort();
        self.into_report(lines)
    }

    /// Like [`Self::finish`], but the problems of `parts` count towards the limit, and are cut down with these.
    pub fn finish_with_parts(mut self, parts: &mut [&mut Vec<Problem>], lines: Option<&Lines>) -> Report {
        self.sort();
        self.enforce_limit(parts);
        self.into_report(lines)
    }

    fn sort(&mut self) {
        // A block map starts where its first key does, so depth breaks ties: text and values then agree.
        let depth = |pointer: &str| pointer.bytes().filter(|&byte| byte == b'/').count();
        self.problems.sort_by_cached_key(|problem| (problem.span.start, depth(&problem.pointer)));
    }

    fn into_report(mut self, lines: Option<&Lines>) -> Report {
        if let Some(lines) = lines {
            self.problems.iter_mut().for_each(|problem| locate(problem, lines));
        }
        Report { valid: self.errors == 0, problems: self.problems, unchecked: self.unchecked }
    }

    /// Cuts a long report down to the limit, errors before warnings, and says how much was cut.
    fn enforce_limit(&mut self, parts: &mut [&mut Vec<Problem>]) {
        let in_parts = || parts.iter().flat_map(|part| part.iter());
        let total = self.errors + self.warnings + self.dropped_by_parts + in_parts().count();
        if total <= limits::PROBLEMS {
            return;
        }
        // One slot is kept for the notice.
        let shown = limits::PROBLEMS - 1;
        let mut room_for_errors = shown.min(self.errors + in_parts().filter(|problem| problem.is_error()).count());
        let mut room_for_warnings = shown - room_for_errors;
        let mut last: Option<Span> = None;
        for problems in [&mut self.problems].into_iter().chain(parts.iter_mut().map(|part| &mut **part)) {
            problems.retain(|problem| {
                let room = if problem.is_error() { &mut room_for_errors } else { &mut room_for_warnings };
                let Some(left) = room.checked_sub(1) else { return false };
                *room = left;
                last = last.filter(|last| last.start > problem.span.start).or(Some(problem.span));
                true
            });
        }
        // The notice is a warning, which `add` would drop if their count stayed past the limit.
        self.warnings = 0;
        let message = format_args!("{} more problems are not shown", total - shown);
        self.add(&codes::TOO_MANY_PROBLEMS, last.unwrap_or(Span::NONE), message)
            .help(format_args!("A report is limited to {} problems. Mend these and check again.", limits::PROBLEMS));
    }
}

fn locate(problem: &mut Problem, lines: &Lines) {
    problem.range = lines.range(problem.span);
    for related in &mut problem.related {
        related.range = lines.range(related.span);
    }
    for edit in problem.fix.iter_mut().flat_map(|fix| &mut fix.edits) {
        edit.range = lines.range(edit.span).unwrap_or_default();
    }
}

/// A problem that was just added, open for its help, related places and fix.
pub struct Draft<'f> {
    /// `None` past the limit on problems.
    problem: Option<&'f mut Problem>,
}

impl Draft<'_> {
    /// A draft of nothing, for a problem that is not reported after all.
    pub fn discarded() -> Self {
        Self { problem: None }
    }

    /// Says what to do.
    pub fn help(&mut self, help: impl Display) -> &mut Self {
        if let Some(problem) = &mut self.problem {
            problem.help = Some(help.to_string());
        }
        self
    }

    pub fn related(&mut self, place: impl Into<Place>, message: &str) -> &mut Self {
        let Place { pointer, span, secret } = place.into();
        if let Some(problem) = &mut self.problem {
            problem.secret |= secret;
            problem.related.push(Related { pointer, message: message.to_owned(), span, range: None });
        }
        self
    }

    /// Offers a fix that needs the user's consent. It is withheld if a place named so far is secret.
    pub fn fix(&mut self, title: impl Display, patches: Vec<Patch>) -> &mut Self {
        self.set_fix(title, patches, Vec::new())
    }

    /// Offers to set the value at the problem's own place, whether or not one is there.
    pub fn fix_set(&mut self, title: impl Display, value: Json) -> &mut Self {
        let path = self.pointer();
        self.fix(title, vec![Patch::Add { path, value }])
    }

    /// Offers another value in place of the one at fault.
    pub fn fix_replace(&mut self, title: impl Display, value: Json) -> &mut Self {
        let path = self.pointer();
        self.fix(title, vec![Patch::Replace { path, value }])
    }

    /// Offers other text in place of the value at fault.
    pub fn fix_text(&mut self, text: &str) -> &mut Self {
        self.fix_replace(format_args!("Change to {}", crate::text::Quoted(text)), Json::string(text.to_owned()))
    }

    /// Offers to remove the value at fault.
    pub fn fix_remove(&mut self, title: &str) -> &mut Self {
        let path = self.pointer();
        self.fix(title, vec![Patch::Remove { path }])
    }

    /// Offers to rename the key at fault.
    pub fn fix_rename(&mut self, key: &str) -> &mut Self {
        let from = self.pointer();
        let path = pointer::child(pointer::parent(&from), key);
        self.fix(format_args!("Rename to {}", crate::text::Quoted(key)), vec![Patch::Move { from, path }])
    }

    /// Offers a change that only text can say.
    pub fn fix_edits(&mut self, title: &str, edits: Vec<TextEdit>) -> &mut Self {
        self.set_fix(title, Vec::new(), edits)
    }

    /// Marks the fix as one that may be applied unasked, because it cannot change what the user meant.
    pub fn safe(&mut self) -> &mut Self {
        if let Some(Problem { fix: Some(fix), .. }) = &mut self.problem {
            fix.safe = true;
        }
        self
    }

    fn pointer(&self) -> String {
        self.problem.as_ref().map(|problem| problem.pointer.clone()).unwrap_or_default()
    }

    fn set_fix(&mut self, title: impl Display, patches: Vec<Patch>, edits: Vec<TextEdit>) -> &mut Self {
        let leaks = |patch: &Patch| matches!(patch, Patch::Add { value, .. } | Patch::Replace { value, .. } if value.holds_secret());
        if let Some(problem) = &mut self.problem
            && !problem.secret
            && !patches.iter().any(leaks)
        {
            problem.fix = Some(Fix { title: title.to_string(), safe: false, patches, edits });
        }
        self
    }
}
