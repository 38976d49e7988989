//! Holds a string or a key to a grammar.

use crate::check::Checker;
use crate::shape::{Cursor, Flaw, Format, Scope};
use plumbline_syntax::problem::{Code, Draft, Findings, Place, Severity};
use plumbline_syntax::text::{Quoted, Span};
use plumbline_syntax::tree::{Data, Entry, Path, Value};
use std::collections::BTreeMap;

/// Checks a string against a format, for a rule that knows more than the table does. Tells whether it fits.
pub fn check_format(at: Cursor, format: &Format, findings: &mut Findings) -> bool {
    let text = match at.value().map(|value| &value.data) {
        Some(Data::String(text) | Data::Number(text)) => text,
        _ => return true,
    };
    let Err(flaw) = (format.check)(text) else { return true };
    let meant = meant(format, &flaw);
    let mut draft = report_misfit(findings, at.place(), text, format, &flaw);
    if let Some(meant) = meant {
        draft.fix_text(meant);
    }
    false
}

/// The same for the key of a map's entry.
pub fn check_key(entry: Cursor, format: &Format, findings: &mut Findings) -> bool {
    let Err(flaw) = (format.check)(entry.label()) else { return true };
    let mut draft = report_misfit(findings, entry.key_place(), entry.label(), format, &flaw);
    if let Some(meant) = meant(format, &flaw).filter(|meant| !entry.has_sibling(meant)) {
        draft.fix_rename(meant);
    }
    false
}

fn meant<'f>(format: &Format, flaw: &'f Flaw) -> Option<&'f str> {
    flaw.meant.as_deref().filter(|meant| format.accepts(meant))
}

/// Reports that the text `at` is not `noun`, where no fixed [`Format`] can say what it must be.
pub fn report_flaw<'f>(code: &Code, at: Cursor, noun: &str, flaw: &Flaw, findings: &'f mut Findings) -> Draft<'f> {
    let text = at.value().and_then(Value::as_str).unwrap_or_default();
    findings.add(code, at, flaw_message(text, at.is_secret(), noun, flaw))
}

fn report_misfit<'f>(findings: &'f mut Findings, place: Place, text: &str, format: &Format, flaw: &Flaw) -> Draft<'f> {
    let message = flaw_message(text, place.secret, format.noun, flaw);
    let mut draft = findings.add(&format.code, place, message);
    draft.help(format.help);
    draft
}

/// The reason names characters of the text, so a secret gets none.
fn flaw_message(text: &str, is_secret: bool, noun: &str, flaw: &Flaw) -> String {
    match is_secret {
        true => format!("this secret is not {noun}"),
        false => format!("{} is not {noun}: {}", Quoted(text), flaw.reason),
    }
}

impl Checker<'_> {
    /// Tells whether the value is sound, which a mere warning leaves it.
    pub(in crate::check) fn format(&mut self, value: &Value, format: &Format, path: &Path) -> bool {
        if matches!(&value.data, Data::String(text) | Data::Number(text) if format.accepts(text)) {
            return true;
        }
        let format = &self.as_it_applies(format, value.span);
        check_format(Scope::new(path, value).cursor(), format, self.findings)
            || format.code.severity == Severity::Warning
    }

    fn as_it_applies(&self, format: &Format, span: Span) -> Format {
        let is_sent = self.settings.sending.is_some_and(|sending| sending.includes(span));
        Format { code: *format.code_when_sent.filter(|_| is_sent).unwrap_or(&format.code), ..*format }
    }

    pub(super) fn keys(&mut self, map: &Value, format: &Format, path: &Path) {
        // A new name must be free, also where all the fixes are applied together.
        let (mut taken, mut offered) = (BTreeMap::<&str, usize>::new(), Vec::new());
        for Entry { key, key_span, .. } in map.entries() {
            let Err(flaw) = (format.check)(key) else { continue };
            let format = &self.as_it_applies(format, *key_span);
            let is_shown = !self.findings.is_full();
            let mut draft = report_misfit(self.findings, Place::key(&path.key(key, *key_span)), key, format, &flaw);
            let Some(meant) = meant(format, &flaw).filter(|_| is_shown) else { continue };
            if taken.is_empty() {
                for (index, entry) in map.entries().iter().enumerate() {
                    taken.insert(&entry.key, index);
                    // A patch also finds the unquoted key `on`, which is read as `true`, by its spelling.
                    taken.insert(entry.key_span.of(self.settings.text), index);
                }
            }
            if !taken.contains_key(meant) && !offered.iter().any(|name| name == meant) {
                draft.fix_rename(meant);
                offered.push(meant.to_owned());
            }
        }
    }
}
