//! JSON inside an annotation. The server reads it with Go's lenient decoder: field names match in any letter case,
//! unknown ones are ignored, and the last repeat wins.

use crate::prelude::*;
use plumbline_schema::check::{Checker, Settings};
use plumbline_schema::shape::Schema;
use plumbline_schema::shape::Type;
use plumbline_syntax::json;
use plumbline_syntax::tree::{Data, Entry, Path};

/// Checks the annotation's JSON as `schema`, or as the field `under` of it, and reports its errors as `code`.
pub fn check(
    annotation: At<String>,
    schema: &Schema,
    under: Option<&'static str>,
    code: &Code,
    help: &str,
    findings: &mut Findings,
) {
    let Some(text) = annotation.known().filter(|text| !text.is_empty()) else { return };
    let Some(parsed) = json::parse_strict(text) else {
        findings.add(code, annotation, "this annotation must hold JSON, and does not").help(help);
        return;
    };
    let mut value = match under {
        Some(field) => Value::map(vec![Entry::new(field, parsed)]),
        None if parsed.is_null() => return,
        None => parsed,
    };
    conform(&mut value, &Type::Object(schema.root), schema);
    let mut inner = Findings::default();
    Checker::new(schema, Settings { text, ..Settings::default() }, &mut inner)
        .check(&mut value, &Path::ROOT.hiding(annotation.is_secret()));
    for problem in inner.finish(None).problems.iter().filter(|problem| problem.is_error()) {
        findings
            .add(code, annotation, format_args!("in this annotation, {}", problem.message))
            .help(problem.help.as_deref().unwrap_or(help));
    }
}

/// Leaves what the decoder would have taken.
fn conform(value: &mut Value, ty: &Type, schema: &Schema) {
    match (ty, &mut value.data) {
        (Type::List(item), Data::List(items)) => items.iter_mut().for_each(|value| conform(value, item, schema)),
        (Type::Object(shape), Data::Map(entries)) => {
            for Entry { key, value: mut given, .. } in std::mem::take(entries) {
                let field = schema.shape(*shape).fields.iter().find(|field| field.name.eq_ignore_ascii_case(&key));
                // Null leaves a field as it was, and a value of the wrong type fails whatever follows it.
                if let Some(field) = field.filter(|_| !given.is_null())
                    && value.get(&field.name).is_none_or(|earlier| field.ty.fits_kind(earlier))
                {
                    conform(&mut given, &field.ty, schema);
                    value.set(&field.name, given);
                }
            }
        }
        _ => {}
    }
}
