//! RFC 6902 on a draft, with missing parents created and secrets' wrappers passed through.

use super::draft::{EMPTY_LIST, EMPTY_MAP, Member, NULL, Node};
use super::operation::{Kind, Operation, TOO_DEEP};
use super::{NO_TARGET, Obstacle, Reason, SHARED, UNWRITABLE};
use plumbline_syntax::limits;
use plumbline_syntax::problem::codes;
use plumbline_syntax::tree::{Data, Value, pointer, pulumi};

const ABSENT: Obstacle = &Reason(NO_TARGET, "there is no value at this path", "Check the path, or use add.");
const NO_INDEX: Obstacle =
    &Reason(NO_TARGET, "a list on this path has no such index", "Count from 0, or append with -.");
const SCALAR: Obstacle =
    &Reason(NO_TARGET, "this path leads into a value that is no list or map", "Replace that value.");
const ALIAS: Obstacle = &Reason(
    SHARED,
    "this value comes from a YAML anchor elsewhere",
    "In the text, edit the anchor or write the value out.",
);
const SEALED: Obstacle = &Reason(UNWRITABLE, "this path leads into an encoded secret", "Replace the whole secret.");
const INTO_ITSELF: Obstacle = &Reason(codes::ARGUMENT, "a value cannot move into itself", "Use replace.");
const ROOT: Obstacle = &Reason(codes::ARGUMENT, "a document cannot be removed", "Replace it.");
pub(super) const BROKEN: Obstacle =
    &Reason(UNWRITABLE, "a syntax error is in the way of this change", "Mend the text first.");

/// A draft, and what the patches so far have moved in it.
pub(super) struct Patched<'a> {
    pub root: Node<'a>,
    pub text: &'a str,
    /// The members of the text that were moved.
    pub moved: Vec<(&'a Value<'a>, usize)>,
    /// Those that held nothing when they were dropped, as a list does whose items have moved out.
    pub emptied: Vec<(&'a Value<'a>, usize)>,
}

impl<'a> Patched<'a> {
    /// A failure comes with the pointer that is at fault.
    pub fn apply(&mut self, operation: &'a Operation) -> Result<(), (Obstacle, &'a str)> {
        let (from, path) = (&operation.from.steps[..], &operation.path.steps[..]);
        let at_from = |obstacle| (obstacle, operation.from.pointer);
        match operation.kind {
            Kind::Remove => {
                take(&mut self.root, from, self.text).map(|(_, member)| note_emptied(&member, &mut self.emptied))
            }
            Kind::Move if from == path => descend(&mut self.root, from, false, self.text).map(drop),
            Kind::Move if path.starts_with(from) => Err(INTO_ITSELF),
            Kind::Move => {
                let (index, mut member) = take(&mut self.root, from, self.text).map_err(at_from)?;
                self.moved.extend(member.origin.filter(|(container, _)| !container.span.is_none()));
                if from.last() != path.last() {
                    member.spelling = None;
                }
                let is_beside = pointer::parent(operation.from.pointer) == pointer::parent(operation.path.pointer);
                self.put(path, member, is_beside.then_some(index))
            }
            _ => operation.set(&mut self.root, self.text),
        }
        .map_err(|obstacle| (obstacle, operation.path.pointer))
    }

    /// The second half of a move. `beside` is where the member was, if that is in the same container.
    fn put(&mut self, steps: &'a [String], mut member: Member<'a>, beside: Option<usize>) -> Result<(), Obstacle> {
        let (Some((last, way)), text) = (steps.split_last(), self.text) else {
            self.root = member.node;
            return Ok(());
        };
        if steps.len() + member.node.height() > limits::DEPTH {
            return Err(TOO_DEEP);
        }
        let parent = enter(descend(&mut self.root, way, true, text)?, last, true)?;
        member.is_patched = true;
        member.stays &= beside.is_some() && parent.value.is_map();
        if member.spelling.is_none() || parent.value.is_list() {
            (member.key, member.spelling) = (last, None);
        }
        if parent.value.is_list() {
            return insert(parent, member, text).map(drop);
        }
        while let Some(index) = parent.find(last, text).filter(|&index| !parent.slots()[index].is_merged()) {
            note_emptied(&parent.take(index, text), &mut self.emptied);
        }
        // A key that the map had before keeps its spelling, and its place unless this is a rename.
        let gap = parent.find_gap(last, text);
        if let Some(gap) = gap.filter(|&gap| Some(gap) != beside) {
            (member.key, member.spelling) = (parent.slots()[gap].key, parent.slots()[gap].spelling);
        }
        let is_merged_too = parent.find(last, text).is_some();
        let place = if member.stays { beside } else { gap.or(beside).filter(|_| !is_merged_too) };
        parent.place(place, member, text);
        Ok(())
    }
}

fn note_emptied<'a>(dropped: &Member<'a>, emptied: &mut Vec<(&'a Value<'a>, usize)>) {
    if dropped.node.value.is_null() || (dropped.node.is_container() && !dropped.node.has_members()) {
        emptied.extend(dropped.origin.filter(|(container, _)| !container.span.is_none()));
    }
}

impl Operation<'_> {
    fn set<'a>(&'a self, root: &mut Node<'a>, text: &str) -> Result<(), Obstacle> {
        let Some((last, way)) = self.path.steps.split_last() else {
            return self.assign(root);
        };
        let adds = self.kind == Kind::Add;
        let parent = enter(descend(root, way, adds, text)?, last, adds)?;
        let is_map = parent.value.is_map();
        match parent.find(last, text) {
            // A key of the map's own overrides what a merge brought in.
            Some(index) if parent.slots()[index].is_merged() => {
                parent.place(None, Member::new(last, self.value), text);
            }
            Some(index) if is_map || !adds => self.assign(visit(parent, index))?,
            _ if adds => drop(insert(parent, Member::new(last, self.value), text)?),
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
            Some(index) => {
                (members[index].key, members[index].spelling, members[index].node) = (key, None, Node::new(value))
            }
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
    let index = parent.find(last, text).ok_or(absence(parent))?;
    let member = parent.take(index, text);
    if member.is_merged() {
        return Err(ALIAS);
    }
    while let Some(hidden) = parent.find(last, text).filter(|_| parent.value.is_map()) {
        if parent.take(hidden, text).is_merged() {
            return Err(ALIAS);
        }
    }
    Ok((index, member))
}

fn visit<'n, 'a>(parent: &'n mut Node<'a>, index: usize) -> &'n mut Node<'a> {
    let member = &mut parent.slots()[index];
    member.is_patched = true;
    &mut member.node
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
        let index = match parent.find(step, text) {
            Some(index) if parent.slots()[index].is_merged() => return Err(ALIAS),
            Some(index) => index,
            None if creates => insert(parent, Member::new(step, &NULL), text)?,
            None => return Err(absence(parent)),
        };
        node = visit(parent, index);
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
        // A map that has been searched before is no wrapper, and looking for the mark takes a pass over it.
        _ if node.keys.is_none() && is_wrapper(node.value) => {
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

/// Adds a member to the end of a map, or to a list at the index that its key spells.
fn insert<'a>(parent: &mut Node<'a>, mut member: Member<'a>, text: &str) -> Result<usize, Obstacle> {
    if parent.value.is_map() {
        return Ok(parent.place(None, member, text));
    }
    let mut index = parent.slots().len();
    if member.key != "-" {
        index = pointer::index(member.key).filter(|&wanted| wanted <= index).ok_or(NO_INDEX)?;
    }
    member.key = "";
    parent.slots().insert(index, member);
    Ok(index)
}
