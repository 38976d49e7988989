//! Puts the values of plain references, such as `var.zone`, in their places. No other expression is evaluated.

use super::module::Module;
use crate::find::context::Reference;
use plumbline_syntax::hcl;
use plumbline_syntax::text::{Quoted, Span};
use plumbline_syntax::tree::{Data, Json, Style, Value};

/// A local may refer to another. This ends a cycle of them.
const LONGEST_CHAIN: usize = 16;

/// Follows the references in a resource, and lists them. Those in a `dynamic` block or in a resource that may be
/// switched off are left, because their values are often not meant to be used as they stand.
pub fn follow_all(resource: &mut Value, module: &Module) -> Vec<Reference> {
    let mut followed = Vec::new();
    if !["count", "for_each"].iter().filter_map(|key| resource.get(key)).any(|copies| may_be_none(copies, module)) {
        follow(resource, module, &mut followed);
    }
    followed
}

fn may_be_none(copies: &Value, module: &Module) -> bool {
    match resolve(copies, module) {
        Some((value, _)) => value.is_zero(),
        None => copies.is_zero() || hcl::expression_source(copies).is_some_and(|source| is_in_doubt(source, module)),
    }
}

/// Whether an expression has a condition, other than `var.x ? 1 : 0` with an `x` that is true.
fn is_in_doubt(source: &str, module: &Module) -> bool {
    let Some((condition, branches)) = source.split_once('?') else { return false };
    let is_met =
        module.definition(condition.trim_ascii()).and_then(|flag| flag.value.as_ref()?.as_bool()) == Some(true);
    !(is_met && branches.split_once(':').is_some_and(|(copies, _)| copies.trim_ascii() == "1"))
}

fn follow(value: &mut Value, module: &Module, followed: &mut Vec<Reference>) {
    let Some((target, reference)) = resolve(value, module) else {
        return value.for_each_member(&mut |member| follow(member, module, followed));
    };
    *value = target.clone();
    move_to(value, reference.span);
    followed.push(reference);
}

/// The value that an expression refers to.
fn resolve<'m>(expression: &Value, module: &'m Module) -> Option<(&'m Json, Reference)> {
    let written = reference_in(expression)?;
    let mut name = written;
    for _ in 0..LONGEST_CHAIN {
        let definition = module.definition(name)?;
        let value = definition.value.as_ref()?;
        if !matches!(value.data, Data::Unknown(_)) {
            let subject = if name == written { name.to_owned() } else { format!("{written} is {name}, which") };
            let note = format!("{subject} is {}{}", shown(value), definition.origin);
            return Some((value, Reference { span: expression.span, note, is_variable: name.starts_with("var.") }));
        }
        name = reference_in(value)?;
    }
    None
}

/// The expression without the parentheses or the `"${…}"` around it. It is a reference if the module defines it.
fn reference_in<'v>(expression: &'v Value) -> Option<&'v str> {
    let mut source = hcl::expression_source(expression)?;
    let inside = |source: &'v str, open: &str, close: &str| source.strip_prefix(open)?.strip_suffix(close);
    while let Some(inner) = inside(source, "(", ")").or_else(|| inside(source, "\"${", "}\"")) {
        source = inner.trim_ascii();
    }
    Some(source)
}

fn shown(value: &Value) -> String {
    match &value.data {
        _ if value.secret => "[secret]".to_owned(),
        Data::String(text) => Quoted(text).to_string(),
        Data::Number(number) => number.to_string(),
        Data::Bool(truth) => truth.to_string(),
        _ => value.kind().to_owned(),
    }
}

/// The value's own spans lie elsewhere, and perhaps in another file.
fn move_to(value: &mut Value, span: Span) {
    value.span = span;
    if value.style != Style::Expression {
        value.style = Style::Plain;
    }
    value.entries_mut().iter_mut().for_each(|entry| entry.key_span = span);
    value.for_each_member(&mut |member| move_to(member, span));
}
