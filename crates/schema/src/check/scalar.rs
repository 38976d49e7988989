//! Facts about one scalar: its format or its choices.

use super::Checker;
use super::subject::Subject;
use crate::shape::{Case, Choices, Constraints, Cursor, Flaw, Format, Scope, Type};
use plumbline_syntax::problem::{Draft, Findings, Place, Severity, codes};
use plumbline_syntax::text::{Quoted, nearest, same_words};
use plumbline_syntax::tree::{Data, Path, Style, Value};

const CHOICES_LISTED: usize = 20;

/// Checks a string against a format, for a rule that knows more than the table does. Tells whether it fits.
pub fn check_format(at: Cursor, format: &Format, findings: &mut Findings) -> bool {
    let text = match at.value().map(|value| &value.data) {
        Some(Data::String(text) | Data::Number(text)) => text,
        _ => return true,
    };
    let Err(flaw) = (format.check)(text) else { return true };
    let meant = meant(format, &flaw);
    let mut draft = report_flaw(findings, at.place(), text, format, &flaw);
    if let Some(meant) = meant {
        draft.fix_text(meant);
    }
    false
}

fn meant<'f>(format: &Format, flaw: &'f Flaw) -> Option<&'f str> {
    flaw.meant.as_deref().filter(|meant| format.accepts(meant))
}

fn report_flaw<'f>(findings: &'f mut Findings, place: Place, text: &str, format: &Format, flaw: &Flaw) -> Draft<'f> {
    // The reason names characters of the text, so a secret gets none.
    let mut draft = match place.secret {
        true => findings.add(&format.code, place, format_args!("this secret is not {}", format.noun)),
        false => {
            findings.add(&format.code, place, format_args!("{} is not {}: {}", Quoted(text), format.noun, flaw.reason))
        }
    };
    draft.help(format.help);
    draft
}

pub(super) fn choices_help(choices: &Choices) -> String {
    let values = choices.list.iter().map(|choice| &*choice.value).filter(|value| !value.is_empty());
    let listed: Vec<&str> = values.take(CHOICES_LISTED).collect();
    let lead = if listed.len() > 1 { "Use one of: " } else { "Use " };
    format!("{lead}{}{}", listed.join(", "), if listed.len() == CHOICES_LISTED { "…" } else { "." })
}

/// Each method tells whether the value is sound.
impl Checker<'_> {
    pub(super) fn scalar(&mut self, value: &mut Value, ty: &Type, constraints: &Constraints, path: &Path) -> bool {
        if value.style == Style::Ambiguous && !matches!(value.data, Data::Bool(_)) {
            self.ambiguous(value, path);
        }
        match ty {
            Type::Integer(width) => self.integer(value, *width, constraints, path),
            Type::Number => self.number(value, constraints, path),
            Type::Parsed(format) => self.format(value, format, path),
            Type::Enum(choices) => self.choice(value, choices, path),
            _ => true,
        }
    }

    #[inline(always)]
    pub(super) fn string(&mut self, value: &Value, constraints: &Constraints, path: &Path) -> bool {
        if value.style == Style::Ambiguous {
            self.ambiguous(value, path);
        }
        match constraints.format {
            _ if matches!(value.as_str(), Some(text) if text.is_empty()) => {
                !constraints.not_empty || self.empty(value, constraints, path)
            }
            Some(format) => self.format(value, format, path),
            None => true,
        }
    }

    #[cold]
    fn empty(&mut self, value: &Value, constraints: &Constraints, path: &Path) -> bool {
        self.findings
            .add(&codes::EMPTY_VALUE, Place::value(path, value), format_args!("{} cannot be empty", Subject(path)))
            .help(constraints.format.map_or("Give it a value.", |format| format.help));
        false
    }

    fn format(&mut self, value: &Value, format: &Format, path: &Path) -> bool {
        matches!(&value.data, Data::String(text) | Data::Number(text) if format.accepts(text))
            || check_format(Scope::new(path, value).cursor(), format, self.findings)
            || format.code.severity == Severity::Warning
    }

    pub(super) fn key(&mut self, key: &str, format: &Format, path: &Path) {
        if let Err(flaw) = (format.check)(key) {
            let mut draft = report_flaw(self.findings, Place::key(path), key, format, &flaw);
            if let Some(meant) = meant(format, &flaw) {
                draft.fix_rename(meant);
            }
        }
    }

    #[cold]
    fn ambiguous(&mut self, value: &Value, path: &Path) {
        let (place, subject) = (Place::value(path, value), Subject(path));
        if let Some(text) = value.as_str() {
            self.findings
                .add(
                    &codes::AMBIGUOUS,
                    place,
                    format_args!("{subject} is unquoted text that YAML 1.1 readers take for a boolean"),
                )
                .help("Put it in quotes.")
                .fix_text(text)
                .safe();
            return;
        }
        self.at(value, path, |at, findings| {
            findings
                .add(
                    &codes::AMBIGUOUS,
                    place,
                    format_args!("{subject} has a leading zero, so it is read as octal, giving {at}"),
                )
                .help("Remove the leading zero.");
        });
    }

    pub(super) fn choice(&mut self, value: &Value, choices: &Choices, path: &Path) -> bool {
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
