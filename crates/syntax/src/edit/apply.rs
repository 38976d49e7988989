//! RFC 6902 on a draft, with missing parents created and secrets' wrappers passed through.

use super::draft::{EMPTY_LIST, EMPTY_MAP, Member, NULL, Node};
use super::operation::{Kind, Operation, TOO_DEEP};
use super::{NO_TARGET, Obstacle, Reason, SHARED, UNWRITABLE};
use crate::limits;
use crate::problem::codes;
use crate::tree::{Data, Value, pointer, pulumi};
use crate::yaml;

const ABSENT: Obstacle = &Reason(NO_TARGET, "there is no value at this path", "Check the path, or use add.");
const NO_INDEX: Obstacle =
    &Reason(NO_TARGET, "a list on this path has no such index", "Count from 0, or append with -.");
const SCALAR: Obstacle =
    &Reason(NO_TARGET, "this path leads into a value that is no list or map", "Replace that value.");
const ALIAS: Obstacle =
    &Reason(SHARED, "this value comes from a YAML anchor elsewhere", "Edit the anchor, or write the value out here.");
const SEALED: Obstacle = &Reason(UNWRITABLE, "this path leads into an encoded secret", "Replace the whole secret.");
const INTO_ITSELF: Obstacle = &Reason(codes::ARGUMENT, "a value cannot move into itself", "Use replace.");
const ROOT: Obstacle = &Reason(codes::ARGUMENT, "a document cannot be removed", "Replace it.");
pub(super) const BROKEN: Obstacle =
    &Reason(UNWRITABLE, "a syntax error is in the way of this change", "Mend the text first.");

impl Operation<'_> {
    /// A failure comes with the pointer that is at fault.
    pub fn apply<'a>(&'a self, root: &mut Node<'a>, text: &str) -> Result<(), (Obstacle, &'a str)> {
        let (from, path) = (&self.from.steps[..], &self.path.steps[..]);
        let at_from = |obstacle| (obstacle, self.from.pointer);
        match self.kind {
            Kind::Remove => take(root, from, text).map(drop),
            Kind::Move if from == path => return descend(root, from, false, text).map(drop).map_err(at_from),
            Kind::Move if path.starts_with(from) => Err(INTO_ITSELF),
            Kind::Move => {
                let (index, member) = take(root, from, text).map_err(at_from)?;
                let is_beside = pointer::parent(self.from.pointer) == pointer::parent(self.path.pointer);
                put(root, path, member, is_beside.then_some(index), text)
            }
            _ => self.set(root, text),
        }
        .map_err(|obstacle| (obstacle, self.path.pointer))
    }

    fn set<'a>(&'a self, root: &mut Node<'a>, text: &str) -> Result<(), Obstacle> {
        let Some((last, way)) = self.path.steps.split_last() else {
            return self.assign(root);
        };
        let adds = self.kind == Kind::Add;
        let parent = enter(descend(root, way, adds, text)?, last, adds)?;
        let is_map = parent.value.is_map();
        match find(parent, last, text) {
            // A key of the map's own overrides what a merge brought in.
            Some(index) if parent.open()[index].is_merged() => parent.open().push(Member::new(last, self.value)),
            Some(index) if is_map || !adds => self.assign(&mut parent.open()[index].node)?,
            _ if adds => drop(insert(parent, Member::new(last, self.value))?),
            _ => return Err(absence(parent)),
        }
        Ok(())
    }

    /// A secret stays a secret.
    fn assign<'a>(&'a self, node: &mut Node<'a>) -> Result<(), Obstacle> {
        if !is_wrapper(node.value) || is_wrapper(self.value) {
            node.assign(self.value);
            return Ok(());
        } else if node.value.aliased {
            return Err(ALIAS);
        }
        let is_secret = node.value.str_at(pulumi::SIGNATURE) == pulumi::SECRET;
        let members = node.open();
        if let Some(index) = position(members, "value") {
            return self.assign(&mut members[index].node);
        }
        let (key, value) = if is_secret { ("plaintext", &self.plaintext) } else { ("value", self.value) };
        match position(members, key).or(position(members, "ciphertext")) {
            Some(index) => (members[index].key, members[index].node) = (key, Node::new(value)),
            None => members.push(Member::new(key, value)),
        }
        Ok(())
    }
}

fn is_wrapper(value: &Value) -> bool {
    matches!(value.str_at(pulumi::SIGNATURE), pulumi::SECRET | pulumi::OUTPUT)
}

/// Removes the member at `steps`, with the repeats of its key that it hid, and tells where it was.
fn take<'a>(root: &mut Node<'a>, steps: &'a [String], text: &str) -> Result<(usize, Member<'a>), Obstacle> {
    let (last, way) = steps.split_last().ok_or(ROOT)?;
    let parent = enter(descend(root, way, false, text)?, last, false)?;
    let mut index = find(parent, last, text).ok_or(absence(parent))?;
    let member = parent.open().remove(index);
    if member.is_merged() {
        return Err(ALIAS);
    }
    while let Some(hidden) = find(parent, last, text).filter(|_| parent.value.is_map()) {
        if parent.open().remove(hidden).is_merged() {
            return Err(ALIAS);
        }
        index -= usize::from(hidden < index);
    }
    Ok((index, member))
}

/// The second half of a move. `beside` is where the member was, if that is in the same container.
fn put<'a>(
    root: &mut Node<'a>,
    steps: &'a [String],
    mut member: Member<'a>,
    beside: Option<usize>,
    text: &str,
) -> Result<(), Obstacle> {
    let Some((last, way)) = steps.split_last() else {
        *root = member.node;
        return Ok(());
    };
    if steps.len() + member.node.height() > limits::DEPTH {
        return Err(TOO_DEEP);
    }
    let parent = enter(descend(root, way, true, text)?, last, true)?;
    let mut place = beside.filter(|_| parent.value.is_map());
    member.key = last;
    member.stays &= place.is_some();
    while let Some(index) = find(parent, last, text).filter(|_| parent.value.is_map()) {
        if parent.open()[index].is_merged() {
            break;
        }
        parent.open().remove(index);
        place = Some(place.map_or(index, |place| place - usize::from(index < place)));
    }
    match place {
        Some(index) => parent.open().insert(index, member),
        None => drop(insert(parent, member)?),
    }
    Ok(())
}

/// The node at `steps`. With `creates`, what is missing on the way is added as null.
fn descend<'n, 'a>(
    mut node: &'n mut Node<'a>,
    steps: &'a [String],
    creates: bool,
    text: &str,
) -> Result<&'n mut Node<'a>, Obstacle> {
    for step in steps {
        let parent = enter(node, step, creates)?;
        let index = match find(parent, step, text) {
            Some(index) if parent.open()[index].is_merged() => return Err(ALIAS),
            Some(index) => index,
            None if creates => insert(parent, Member::new(step, &NULL))?,
            None => return Err(absence(parent)),
        };
        node = &mut parent.open()[index].node;
    }
    Ok(node)
}

/// The list or map in which to look for `step`. With `creates`, null becomes whichever of the two the step suggests.
fn enter<'n, 'a>(node: &'n mut Node<'a>, step: &str, creates: bool) -> Result<&'n mut Node<'a>, Obstacle> {
    match node.value.data {
        Data::Null if creates => *node = Node::new(if matches!(step, "-" | "0") { &EMPTY_LIST } else { &EMPTY_MAP }),
        Data::Null => return Err(ABSENT),
        Data::Broken => return Err(BROKEN),
        _ if !node.is_container() => return Err(SCALAR),
        _ if node.value.aliased => return Err(ALIAS),
        _ if is_wrapper(node.value) => {
            let index = position(node.open(), "value").ok_or(SEALED)?;
            return enter(&mut node.open()[index].node, step, creates);
        }
        _ => {}
    }
    Ok(node)
}

fn absence(parent: &Node) -> Obstacle {
    if parent.value.incomplete { BROKEN } else { ABSENT }
}

fn position(members: &[Member], key: &str) -> Option<usize> {
    members.iter().rposition(|member| member.key == key)
}

/// The member that `step` names. An unquoted key such as `on` also answers to what kubectl makes of it.
fn find(parent: &mut Node, step: &str, text: &str) -> Option<usize> {
    let is_list = parent.value.is_list();
    let members = parent.open();
    if is_list {
        return pointer::index(step).filter(|&index| index < members.len());
    }
    let is_respelt = |member: &Member| {
        let entry = member.origin.and_then(|(container, index)| container.entries().get(index));
        entry.is_some_and(|entry| member.stays && entry.key_span.of(text) == member.key)
            && yaml::respelt_key(member.key).is_some_and(|key| key == step)
    };
    position(members, step).or_else(|| members.iter().rposition(is_respelt))
}

/// Adds a member to the end of a map, or to a list at the index that its key spells.
fn insert<'a>(parent: &mut Node<'a>, mut member: Member<'a>) -> Result<usize, Obstacle> {
    let mut index = parent.open().len();
    if parent.value.is_list() {
        if member.key != "-" {
            index = pointer::index(member.key).filter(|&wanted| wanted <= index).ok_or(NO_INDEX)?;
        }
        member.key = "";
    }
    parent.open().insert(index, member);
    Ok(index)
}
