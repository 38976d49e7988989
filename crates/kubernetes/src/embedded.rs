//! JSON inside an annotation. The server reads it with Go's lenient decoder: field names match in any letter case,
//! unknown ones are ignored, and the last repeat wins.

use crate::prelude::*;
use plumbline_schema::check::Checker;
use plumbline_schema::shape::Schema;
use plumbline_schema::shape::Type;
use plumbline_syntax::json;
use plumbline_syntax::tree::{Data, Entry, Path};

/// Checks the annotation's JSON as `model`, or as the field `under` of it, and reports its errors as `code`.
pub fn check(
    annotation: At<String>,
    model: &Schema,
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
    conform(&mut value, &Type::Object(model.root), model);
    let mut inner = Findings::default();
    Checker::new(model, text, false, &mut inner).root(&mut value, &Path::ROOT.hiding(annotation.is_secret()));
    for problem in inner.finish(None).problems.iter().filter(|problem| problem.is_error()) {
        findings
            .add(code, annotation, format_args!("in this annotation, {}", problem.message))
            .help(problem.help.as_deref().unwrap_or(help));
    }
}

/// Leaves what the decoder would have taken.
fn conform(value: &mut Value, ty: &Type, model: &Schema) {
    match (ty, &mut value.data) {
        (Type::List(item), Data::List(items)) => items.iter_mut().for_each(|value| conform(value, item, model)),
        (Type::Object(shape), Data::Map(entries)) => {
            for Entry { key, value: mut given, .. } in std::mem::take(entries) {
                let field = model.shape(*shape).fields.iter().find(|field| field.name.eq_ignore_ascii_case(&key));
                // Null leaves a field as it was, and a value of the wrong type fails whatever follows it.
                if let Some(field) = field.filter(|_| !given.is_null())
                    && value.get(&field.name).is_none_or(|earlier| field.ty.fits_kind(earlier))
                {
                    conform(&mut given, &field.ty, model);
                    value.set(&field.name, given);
                }
            }
        }
        _ => {}
    }
}
