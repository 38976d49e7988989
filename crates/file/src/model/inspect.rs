//! What an editor needs to know about a text, in one call.

use super::text::{check_documents, is_list};
use crate::Model;
use plumbline_macros::wire;
use plumbline_schema::check::{Applied, Checker};
use plumbline_syntax::problem::{Findings, Report};
use plumbline_syntax::text::{Lines, Range, Span};
use plumbline_syntax::tree::{Data, Json, Path, Value, pointer};
use plumbline_syntax::{Progress, Syntax};

/// The report on a whole text, judged with defaults, and what one of its documents holds.
#[wire]
pub struct Inspection<T = Json> {
    #[serde(flatten)]
    pub report: Report,
    /// As written, valid or not. Absent for an empty text, which is judged as an empty object.
    pub value: Option<T>,
    pub syntax: Syntax,
    /// False while the text has a syntax error.
    pub readable: bool,
    /// How many documents the text holds.
    pub documents: u32,
    /// Whether the document is a list. Pointers then start with `/items/N`.
    pub list: bool,
    /// What defaulting would fill in.
    pub defaults: Vec<Applied>,
    /// The numbers and booleans that are typed otherwise than JSON prints them.
    pub spellings: Vec<Spelling>,
    /// The pointers of plain values in fields that are marked secret.
    pub secrets: Vec<String>,
}

#[wire]
pub struct Spelling {
    pub pointer: String,
    pub text: String,
}

impl Model {
    /// `document` counts from 0, and one past the end is taken as the last.
    pub fn inspect<'t>(&self, text: &'t str, document: usize) -> Inspection<Value<'t>> {
        let mut findings = Findings::default();
        let mut parsed = self.read(text, Progress::default(), &mut findings);
        let count = parsed.documents.len();
        let value = parsed.documents.get(document).or(parsed.documents.last()).cloned();
        if count == 0 && parsed.readable {
            parsed.documents.push(Value { span: Span::new(0, 0), ..Value::map(Vec::new()) });
        }
        let mut checker = Checker::new(self, text, true, &mut findings);
        check_documents(&mut checker, &mut parsed, Progress::default());
        let (mut defaults, mut secrets) = (checker.applied, checker.secrets);
        let mut spellings = Vec::new();
        if let Some(value) = &value {
            collect_spellings(value, &Path::ROOT, text, &mut spellings);
            if count > 1 {
                let (mut ignored, mut alone) = (Findings::default(), value.clone());
                let mut checker = Checker::new(self, text, true, &mut ignored);
                checker.root(&mut alone, &Path::ROOT);
                (defaults, secrets) = (checker.applied, checker.secrets);
            }
        }
        Inspection {
            report: findings.finish(Some(&Lines::new(text))),
            list: value.as_ref().is_some_and(|value| is_list(value, self)),
            value,
            syntax: parsed.syntax,
            readable: parsed.readable,
            documents: count as u32,
            defaults,
            spellings,
            secrets,
        }
    }

    /// The range of the value at a pointer, or else of its nearest parent that is there.
    pub fn locate(&self, text: &str, path: &str, document: usize) -> Option<Range> {
        let parsed = self.read(text, Progress::default(), &mut Findings::default());
        let mut value = parsed.documents.get(document)?;
        for step in pointer::steps(path) {
            let Some(child) = value.child(&step) else { break };
            value = child;
        }
        Lines::new(text).range(value.span)
    }
}

fn collect_spellings(value: &Value, path: &Path, text: &str, spellings: &mut Vec<Spelling>) {
    let typed = || value.span.of(text);
    let differs = match &value.data {
        Data::Bool(_) => !matches!(typed(), "true" | "false"),
        // Plain digits print as they are, unless they start with a zero.
        Data::Number(json) => typed() != json || json.bytes().any(|byte| !byte.is_ascii_digit()),
        _ => false,
    };
    if differs && !value.aliased && !typed().starts_with('"') && !prints_as(value, typed()) {
        spellings.push(Spelling { pointer: path.pointer(), text: typed().to_owned() });
    }
    for (index, item) in value.items().iter().enumerate() {
        collect_spellings(item, &path.index(index), text, spellings);
    }
    for entry in value.entries() {
        collect_spellings(&entry.value, &path.key(&entry.key, entry.key_span), text, spellings);
    }
}

fn prints_as(value: &Value, typed: &str) -> bool {
    value.as_number().is_some_and(|number| number.to_string() == typed)
}
