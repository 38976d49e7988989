//! Lists and maps of which a source file computes a part, with a `dynamic` block or a computed key. Their literal
//! members are checked. Then they become unknowns, because no value can say "these, and perhaps more".

use plumbline_syntax::problem::Findings;
use plumbline_syntax::tree::{Data, Path, Style, Value, pulumi};

pub fn is_partial(value: &Value) -> bool {
    value.incomplete && value.style == Style::Expression
}

pub fn make_unknown(value: &mut Value, path: &Path, findings: &mut Findings) {
    if is_partial(value) {
        let pointer = path.pointer();
        let is_inside = |rest: &str| rest.is_empty() || rest.starts_with('/');
        findings.unchecked.retain(|place| !place.pointer.strip_prefix(&*pointer).is_some_and(is_inside));
        findings.leave_unchecked(pointer);
        (value.secret, value.incomplete) = (value.holds_secret(), false);
        value.data = pulumi::unknown().data;
    }
    match &mut value.data {
        Data::List(items) => {
            for (index, item) in items.iter_mut().enumerate() {
                make_unknown(item, &path.index(index), findings);
            }
        }
        Data::Map(entries) => {
            for entry in entries {
                make_unknown(&mut entry.value, &path.key(&entry.key, entry.key_span), findings);
            }
        }
        _ => {}
    }
}
