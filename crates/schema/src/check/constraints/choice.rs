//! Holds a value to the choices of its field.

use crate::check::Checker;
use crate::check::subject::Subject;
use crate::shape::{Case, Choices, Cursor};
use plumbline_syntax::problem::{Findings, codes};
use plumbline_syntax::text::{nearest, same_words};
use plumbline_syntax::tree::{Path, Value};

const CHOICES_LISTED: usize = 20;

pub(in crate::check) fn choices_help(choices: &Choices) -> String {
    help_among(&mut choices.list.iter().map(|choice| &*choice.value))
}

fn help_among(values: &mut dyn Iterator<Item = &str>) -> String {
    let listed: Vec<&str> = values.filter(|value| !value.is_empty()).take(CHOICES_LISTED).collect();
    let lead = if listed.len() > 1 { "Use one of: " } else { "Use " };
    format!("{lead}{}{}", listed.join(", "), if listed.len() == CHOICES_LISTED { "…" } else { "." })
}

/// Holds a string to some choices, for a rule that knows more than the table does. Tells whether it fits.
pub fn check_choice(at: Cursor, choices: &[&str], findings: &mut Findings) -> bool {
    let Some(text) = at.value().and_then(Value::as_str).filter(|text| !choices.contains(text)) else { return true };
    let subject = if at.label().is_empty() { "this item" } else { at.label() };
    let meant = nearest(text, &mut choices.iter().copied());
    let hint = meant.filter(|_| !at.is_secret()).map(|meant| format!("; did you mean {meant}?")).unwrap_or_default();
    let mut draft = findings.add(&codes::NOT_A_CHOICE, at, format_args!("{at} is not a choice for {subject}{hint}"));
    draft.help(help_among(&mut choices.iter().copied()));
    if let Some(meant) = meant {
        draft.fix_text(meant);
    }
    false
}

impl Checker<'_> {
    /// Tells whether the value is sound.
    pub(in crate::check) fn choice(&mut self, value: &Value, choices: &Choices, path: &Path) -> bool {
        let found = choices.position(value).map(|index| &choices.list[index]);
        if let Some(help) = found.and_then(|choice| choice.deprecated.as_ref()).filter(|_| !path.secret) {
            self.at(value, path, |at, findings| {
                findings.add(&codes::DEPRECATED, at, format_args!("{at} is deprecated")).help(help);
            });
        }
        let found = found.map(|choice| &*choice.value);
        let text = value.as_str().unwrap_or("");
        if found.is_some_and(|choice| choices.case != Case::Warn || choice == text) {
            return true;
        }
        let meant = found
            .or_else(|| nearest(text, &mut choices.list.iter().map(|choice| &*choice.value)))
            .filter(|_| choices.textual);
        self.at(value, path, |at, findings| {
            let (code, fault) = match found {
                Some(_) => (&codes::LETTER_CASE, "is in the wrong letter case for"),
                None => (&codes::NOT_A_CHOICE, "is not a choice for"),
            };
            let hint =
                meant.filter(|_| !path.secret).map(|meant| format!("; did you mean {meant}?")).unwrap_or_default();
            let mut draft = findings.add(code, at, format_args!("{at} {fault} {}{hint}", Subject(path)));
            draft.help(choices_help(choices));
            if let Some(meant) = meant {
                draft.fix_text(meant);
                if same_words(meant, text) {
                    draft.safe();
                }
            }
        });
        found.is_some()
    }
}
