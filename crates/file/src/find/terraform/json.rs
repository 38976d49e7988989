//! Terraform's JSON syntax. Where blocks stand it allows an object or a list of objects, so the ways to walk blocks
//! here serve the native syntax too.

use super::kinds::KINDS;
use plumbline_syntax::tree::{Data, Entry, Path, Style, Value};

/// The key of a comment.
const COMMENT: &str = "//";

/// Whether a document declares resources by a type such as `null_resource`, and has nothing that Terraform lacks.
pub fn resembles_source(document: &Value) -> bool {
    let is_type = |ty: &Entry| ty.key.contains('_') && members(&ty.value).any(|named| named.value.is_map());
    document.is_map()
        && blocks(document, "resource").flat_map(members).any(is_type)
        && members(document).all(|block| KINDS.contains(&&*block.key))
}

/// The entries of an object, or of each object in a list.
pub fn members<'v, 't>(blocks: &'v Value<'t>) -> impl Iterator<Item = &'v Entry<'t>> {
    let listed = blocks.items().iter().flat_map(Value::entries);
    blocks.entries().iter().chain(listed).filter(|entry| entry.key != COMMENT)
}

/// What each block of one kind holds.
pub fn blocks<'v, 't>(body: &'v Value<'t>, kind: &'static str) -> impl Iterator<Item = &'v Value<'t>> {
    members(body).filter(move |entry| entry.key == kind).map(|entry| &entry.value)
}

/// Like [`members`], with the way to each.
pub fn for_each_member<'t>(blocks: &mut Value<'t>, path: &Path, visit: &mut dyn FnMut(&str, &mut Value<'t>, &Path)) {
    for (index, item) in blocks.items_mut().iter_mut().enumerate() {
        for_each_member(item, &path.index(index), visit);
    }
    for Entry { key, key_span, value, .. } in blocks.entries_mut().iter_mut().filter(|entry| entry.key != COMMENT) {
        visit(key, value, &path.key(key, *key_span));
    }
}

/// Leaves a value as the reader of the native syntax would: templates and `dynamic` blocks are unknown.
pub fn read_expressions(value: &mut Value) {
    if let Some(text) = value.as_str().filter(|text| text.contains('{')) {
        match literal(text) {
            Some(text) => value.data = Data::String(text.into()),
            None => make_unknown(value, Value::string(format!("\"{text}\""))),
        }
    }
    value.for_each_member(&mut read_expressions);
    let Data::Map(entries) = &mut value.data else { return };
    for mut entry in std::mem::take(entries) {
        let is_generator = |block: &Entry| members(&block.value).any(|member| member.key == "for_each");
        if entry.key == "dynamic" && members(&entry.value).any(is_generator) {
            entries.extend(members(&entry.value).cloned().map(|mut generated| {
                make_unknown(&mut generated.value, Value { style: Style::Block, ..Value::list(Vec::new()) });
                generated
            }));
        } else if let Some(key) = literal(&entry.key) {
            entry.key = key.into();
            entries.extend(Some(entry).filter(|entry| entry.key != COMMENT));
        } else {
            (value.incomplete, value.style) = (true, Style::Expression);
        }
    }
}

fn make_unknown<'t>(value: &mut Value<'t>, written: Value<'t>) {
    (value.data, value.style) = (Data::Unknown(Box::new(written)), Style::Expression);
}

/// What a string says, unless it is a template.
fn literal(text: &str) -> Option<String> {
    let unescaped = text.replace("$${", " ").replace("%%{", " ");
    (!unescaped.contains("${") && !unescaped.contains("%{")).then(|| text.replace("$${", "${").replace("%%{", "%{"))
}
