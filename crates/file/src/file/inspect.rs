//! What an editor needs to know about a text, in one call.

use super::{CheckOptions, File, Models, is_list};
use crate::packages::Packages;
use plumbline_macros::wire;
use plumbline_schema::check::Applied;
use plumbline_syntax::Syntax;
use plumbline_syntax::problem::Report;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Json, Path, Value};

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
    /// The pointers of plain values in secret fields and in a Kubernetes Secret, and of the copies that aliases make.
    pub secrets: Vec<String>,
}

#[wire]
pub struct Spelling {
    pub pointer: String,
    pub text: String,
}

impl<'t> File<'t, '_> {
    /// `document` counts from 0, and one past the end is taken as the last.
    pub fn inspect(mut self, document: usize, packages: Option<Packages>) -> Inspection<Value<'t>> {
        let (text, documents) = (self.text, self.parsed.documents.len());
        let document = document.min(documents.saturating_sub(1));
        let value = self.normalised(document);
        let mut spellings = Vec::new();
        if let Some(value) = &value {
            collect_spellings(value, &Path::ROOT, text, &mut spellings);
        }
        let mut list = false;
        if let Models::One(model) = self.models {
            list = value.as_ref().is_some_and(|value| is_list(value, model));
            if documents == 0 && self.parsed.readable {
                self.parsed.documents.push(Value { span: Span::new(0, 0), ..Value::map(Vec::new()) });
            }
        }
        let mut verdict =
            self.judge_with_secrets(CheckOptions { omit_values: true, packages, ..CheckOptions::default() });
        let defaults = verdict.defaults.drain(..).filter(|(index, _)| *index == document);
        let secrets =
            verdict.secrets.take_plain().into_iter().filter(|field| field.document.unwrap_or(0) as usize == document);
        Inspection {
            defaults: defaults.map(|(_, applied)| applied).collect(),
            secrets: secrets.map(|field| field.pointer).collect(),
            syntax: verdict.syntax,
            readable: verdict.readable,
            report: verdict.into_report(),
            documents: documents as u32,
            value,
            list,
            spellings,
        }
    }
}

pub(super) fn collect_spellings(value: &Value, path: &Path, text: &str, spellings: &mut Vec<Spelling>) {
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
