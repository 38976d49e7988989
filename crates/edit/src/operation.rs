//! Checks patches, and makes them ready to apply.

use super::{Obstacle, Reason};
use plumbline_syntax::json;
use plumbline_syntax::limits;
use plumbline_syntax::problem::{Findings, codes};
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Data, Entry, Json, Patch, Style, Value, pointer, pulumi};

const FORM: &str = "Give a list of { op, path }, with value for add and replace, and from for move.";
const NOT_A_LIST: Obstacle = &Reason(codes::ARGUMENT, "the patches are not a list", FORM);
const NO_OP: Obstacle = &Reason(codes::ARGUMENT, "this patch's op is none of add, remove, replace and move", FORM);
const NO_VALUE: Obstacle = &Reason(codes::ARGUMENT, "this patch has no value", FORM);
const NO_PATH: Obstacle = &Reason(codes::ARGUMENT, "this patch lacks its path or from", FORM);
const NOT_A_POINTER: Obstacle = &Reason(
    codes::ARGUMENT,
    "this path is not a JSON pointer",
    "Start it with /. In a key, write ~ as ~0 and / as ~1.",
);
const NOT_A_NUMBER: Obstacle =
    &Reason(codes::ARGUMENT, "$number does not hold a number", "Give it text such as \"2.50\".");
pub(super) const TOO_DEEP: Obstacle =
    &Reason(codes::TOO_DEEP, "the patch goes past the limit on nesting", "Use a shorter path.");

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Add,
    Remove,
    Replace,
    Move,
}

pub(super) struct Operation<'p> {
    pub kind: Kind,
    pub path: Route<'p>,
    /// The same as `path`, unless this is a move.
    pub from: Route<'p>,
    /// As plain JSON that lies in no text.
    pub value: &'p Value<'p>,
    /// The value as a secret's `plaintext` holds it.
    pub plaintext: Json,
}

pub(super) struct Route<'p> {
    pub pointer: &'p str,
    pub steps: Vec<String>,
}

/// The operations of a list of patches. The pointer of a malformed one leads into that list.
pub(super) fn read_all<'p>(list: &'p mut Value, findings: &mut Findings) -> Option<Vec<Operation<'p>>> {
    if !list.is_list() {
        NOT_A_LIST.report("", findings);
    }
    let mut operations = Vec::new();
    for (index, patch) in list.items_mut().iter_mut().enumerate() {
        match read(patch) {
            Ok(operation) => operations.push(operation),
            Err(obstacle) => obstacle.report(&format!("/{index}"), findings),
        }
    }
    (findings.errors() == 0).then_some(operations)
}

/// The same list as typed patches. A number whose spelling counts has [`Style::Ambiguous`].
pub fn read_patches(list: &mut Value, findings: &mut Findings) -> Option<Vec<Patch>> {
    let typed = |Operation { kind, path, from, value, .. }: &Operation| {
        let path = path.pointer.to_owned();
        match kind {
            Kind::Add => Patch::Add { path, value: value.to_json() },
            Kind::Remove => Patch::Remove { path },
            Kind::Replace => Patch::Replace { path, value: value.to_json() },
            Kind::Move => Patch::Move { from: from.pointer.to_owned(), path },
        }
    };
    Some(read_all(list, findings)?.iter().map(typed).collect())
}

fn read<'p>(patch: &'p mut Value) -> Result<Operation<'p>, Obstacle> {
    make_plain(patch)?;
    let patch = &*patch;
    let kind = match patch.str_at("op") {
        "add" => Kind::Add,
        "remove" => Kind::Remove,
        "replace" => Kind::Replace,
        "move" => Kind::Move,
        _ => return Err(NO_OP),
    };
    let value = if matches!(kind, Kind::Add | Kind::Replace) { patch.get("value").ok_or(NO_VALUE)? } else { patch };
    let (path, from) = (route(patch, "path")?, route(patch, if kind == Kind::Move { "from" } else { "path" })?);
    Ok(Operation { kind, path, from, value, plaintext: Value::string(json::compact(value)) })
}

fn route<'p>(patch: &'p Value, name: &str) -> Result<Route<'p>, Obstacle> {
    let pointer = patch.get(name).and_then(Value::as_str).ok_or(NO_PATH)?;
    let steps = pointer::split(pointer);
    if steps.len() > limits::DEPTH {
        return Err(TOO_DEEP);
    }
    if pointer::join(&steps) == pointer { Ok(Route { pointer, steps }) } else { Err(NOT_A_POINTER) }
}

/// Encodes secrets and unknowns. `{ "$number": "2.50" }` becomes a number whose style says that its spelling counts.
fn make_plain(value: &mut Value) -> Result<(), Obstacle> {
    if let Some(encoded) = pulumi::encode(value) {
        *value = encoded;
    }
    (value.span, value.style, value.secret, value.aliased) = (Span::NONE, Style::Plain, false, false);
    if let [Entry { key, value: spelling, .. }] = value.entries()
        && key == "$number"
    {
        let digits = spelling.as_str().filter(|text| json::is_number(text)).ok_or(NOT_A_NUMBER)?;
        (value.data, value.style) = (Data::Number(digits.to_owned().into()), Style::Ambiguous);
    }
    for item in value.items_mut() {
        make_plain(item)?;
    }
    for entry in value.entries_mut() {
        make_plain(&mut entry.value)?;
    }
    Ok(())
}

pub(super) fn as_value(patch: &Patch) -> Json {
    let text = |text: &str| Value::string(text.to_owned());
    let (op, path, more) = match patch {
        Patch::Add { path, value } => ("add", path, Some(Entry::new("value", value.clone()))),
        Patch::Remove { path } => ("remove", path, None),
        Patch::Replace { path, value } => ("replace", path, Some(Entry::new("value", value.clone()))),
        Patch::Move { from, path } => ("move", path, Some(Entry::new("from", text(from)))),
    };
    Value::map([Entry::new("op", text(op)), Entry::new("path", text(path))].into_iter().chain(more).collect())
}
