//! Checks patches, and makes them ready to apply.

use super::{Obstacle, malformed};
use crate::limits;
use crate::problem::{Findings, codes};
use crate::syntax::json;
use crate::text::Span;
use crate::tree::{Data, Json, Patch, Style, Value, pointer, pulumi};

pub(super) const TOO_DEEP: Obstacle =
    Obstacle(codes::TOO_DEEP, "the patch goes past the limit on nesting", "Use a shorter path.");

pub(super) struct Operation<'p> {
    pub patch: &'p Patch,
    pub path: Route<'p>,
    /// The same as `path`, unless this is a move.
    pub from: Route<'p>,
    /// As plain JSON that lies in no text.
    pub value: Json,
    /// The value as a secret's `plaintext` holds it.
    pub plaintext: Json,
    /// The value in a secret's wrapper.
    pub wrapped: Json,
}

pub(super) struct Route<'p> {
    pub pointer: &'p str,
    pub steps: Vec<String>,
}

impl<'p> Operation<'p> {
    pub fn new(patch: &'p Patch, findings: &mut Findings) -> Option<Self> {
        let (from, path, mut value) = match patch {
            Patch::Add { path, value } | Patch::Replace { path, value } => (path, path, value.clone()),
            Patch::Remove { path } => (path, path, Value::of(Data::Null)),
            Patch::Move { from, path } => (from, path, Value::of(Data::Null)),
        };
        make_plain(&mut value).map_err(|obstacle| obstacle.report(path, findings)).ok()?;
        let (path, from) = (Route::new(path, findings)?, Route::new(from, findings)?);
        let wrapped = pulumi::encode(&Value { secret: true, ..value.clone() })?;
        Some(Self { patch, path, from, wrapped, plaintext: Value::string(json::compact(&value)), value })
    }
}

impl<'p> Route<'p> {
    fn new(pointer: &'p str, findings: &mut Findings) -> Option<Self> {
        let (mut steps, mut respelt) = (Vec::new(), String::new());
        for step in pointer::steps(pointer) {
            pointer::push(&mut respelt, &step);
            steps.push(step);
        }
        if respelt != pointer {
            malformed("this is not a JSON pointer", "Start it with /. In a key, write ~ as ~0 and / as ~1.")
        } else if steps.len() > limits::DEPTH {
            TOO_DEEP
        } else {
            return Some(Self { pointer, steps });
        }
        .report(pointer, findings);
        None
    }
}

/// Encodes secrets and unknowns. `{ "$number": "2.50" }` becomes a number whose style says that its spelling counts.
fn make_plain(value: &mut Json) -> Result<(), Obstacle> {
    if let Some(encoded) = pulumi::encode(value) {
        *value = encoded;
    }
    (value.span, value.style, value.secret, value.aliased) = (Span::NONE, Style::Plain, false, false);
    if value.entries().len() == 1
        && let Some(spelling) = value.get("$number")
    {
        let digits = spelling.as_str().filter(|text| json::is_number(text));
        let digits = digits.ok_or(malformed("$number does not hold a number", "Give it text such as \"2.50\"."))?;
        *value = Value::new(Data::Number(digits.to_owned().into()), Span::NONE, Style::Ambiguous);
    }
    if matches!(value.data, Data::Unreadable(_) | Data::Broken) {
        return Err(malformed("the patch holds a value that JSON cannot", "Use only plain data."));
    }
    for item in value.items_mut() {
        make_plain(item)?;
    }
    for entry in value.entries_mut() {
        make_plain(&mut entry.value)?;
    }
    Ok(())
}

/// Reads a list of RFC 6902 operations. A problem's pointer leads into that list.
pub fn read_patches(list: &Value, findings: &mut Findings) -> Vec<Patch> {
    const HELP: &str = "Give a list of { op, path }, with value for add and replace, and from for move.";
    if !list.is_list() {
        malformed("the patches are not a list", HELP).report("", findings);
    }
    let mut patches = Vec::new();
    for (index, item) in list.items().iter().enumerate() {
        match read_patch(item) {
            Ok(patch) => patches.push(patch),
            Err(message) => malformed(message, HELP).report(&format!("/{index}"), findings),
        }
    }
    patches
}

fn read_patch(item: &Value) -> Result<Patch, &'static str> {
    let text = |key, message| item.get(key).and_then(Value::as_str).map(str::to_owned).ok_or(message);
    let value = || item.get("value").map(Value::to_json).ok_or("this patch has no value");
    let path = text("path", "this patch has no path as text")?;
    Ok(match item.str_at("op") {
        "add" => Patch::Add { path, value: value()? },
        "replace" => Patch::Replace { path, value: value()? },
        "remove" => Patch::Remove { path },
        "move" => Patch::Move { path, from: text("from", "this move has no from as text")? },
        _ => return Err("this patch's op is none of add, remove, replace and move"),
    })
}
