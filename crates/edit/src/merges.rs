//! Finds a change that would have no effect: kubectl lets a `<<` override the keys above it.

use super::draft::{Node, count, has_merge, is_merged};
use super::raw_text::RawText;
use super::splicer::member_end;
use super::{Obstacle, Reason, SHARED};
use plumbline_syntax::tree::{Value, order};

const OVERRIDDEN: Obstacle =
    &Reason(SHARED, "a << below this key sets it too, and kubectl lets that win", "Put the << first in its map.");

/// `document` is the draft as it was read.
pub(super) fn check(raw: RawText, document: &Value, draft: &mut Node) -> Result<(), Obstacle> {
    // To Pulumi a map's own keys always win.
    let is_program = document.get("runtime").or(document.get("resources")).is_some();
    if !is_program && changes_overridden_key(raw, draft) { Err(OVERRIDDEN) } else { Ok(()) }
}

fn changes_overridden_key(raw: RawText, node: &mut Node) -> bool {
    if node.members.is_none() {
        return false;
    }
    let (map, members) = (node.value, node.open());
    if has_merge(map)
        && let Some(last_above) = (0..count(map)).rfind(|&index| is_above_merge(raw, map, index))
    {
        for (first, repeat) in order::repeats(members.len(), &|index| Some(members[index].key)) {
            let own = &members[repeat];
            if members[first].is_merged() && own.is_patched && own.home().is_some_and(|home| home <= last_above) {
                return true;
            }
        }
    }
    members.iter_mut().any(|member| changes_overridden_key(raw, &mut member.node))
}

/// Whether a `<<` is the next key after this one.
fn is_above_merge(raw: RawText, map: &Value, index: usize) -> bool {
    if is_merged(map, index) {
        return false;
    }
    let mut next = raw.next_token(member_end(map, index));
    if raw.byte(next) == b',' {
        next = raw.next_token(next + 1);
    }
    next < map.span.end as usize && raw.slice(next, next + 2) == "<<" && raw.byte(raw.after_blanks(next + 2)) == b':'
}
