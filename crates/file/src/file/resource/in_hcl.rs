//! A change to a resource, as edits to its Terraform source.

use super::edit::Change;
use super::mirror::{Form, Mirror};
use super::spelling::holds_objects;
use super::{Subject, way_to};
use plumbline_edit::apply_edits;
use plumbline_edit::hcl::{HclText, Member};
use plumbline_syntax::hcl;
use plumbline_syntax::text::TextEdit;
use plumbline_syntax::tree::{Json, Style, Value, pointer};

impl Subject<'_> {
    pub(super) fn change_in_hcl(&self, change: &Change) -> Option<String> {
        let (source, spelling) = (HclText::new(self.text), self.spelling());
        let edits = match *change {
            Change::Replace { parent, old, value } => self.replacement(parent, old, value)?,
            Change::AddEntry { parent, step, value } => {
                let value = spelling.write(value, spelling.below(parent.expected, step));
                let takes_blocks = spelling.below(parent.expected, step).field.is_some_and(holds_objects);
                if takes_blocks && value.is_zero() {
                    return Some(self.text.to_owned());
                }
                source.add_entry(parent.written, &spelling.key_below(parent.expected, step), &value)?
            }
            Change::AddItem { list, index, value } => {
                let item = spelling.write(value, spelling.of_type(list.expected.member));
                match list.expected.field.filter(|_| matches!(list.form, Form::Blocks)) {
                    Some(field) => {
                        let (key, block) = (spelling.key_of(field), as_block(item));
                        vec![match index.checked_sub(1) {
                            Some(earlier) => {
                                source.add_blocks_after(member(list.members.get(earlier)?), &key, &block)?
                            }
                            None => source.add_blocks_before(member(list.members.first()?), &key, &block),
                        }]
                    }
                    None => source.add_item(list.written, index, &item),
                }
            }
            Change::Remove { old, .. } if hcl::is_dynamic(old.written) => return None,
            Change::Remove { old, .. } => return Some(self.without(pieces(old))),
            Change::Rename { parent, old, step } => {
                let key = spelling.key_below(parent.expected, step);
                pieces(old).iter().map(|piece| source.rename(member(piece), &key)).collect()
            }
        };
        Some(apply_edits(self.text, &edits))
    }

    /// Writes the block that the resource has left out so far.
    pub(super) fn add_own_block(&self, body: Json) -> Option<String> {
        let site = &self.part.site;
        let holder = way_to(&self.document, site.span)
            .into_iter()
            .find(|stop| stop.pointer == pointer::parent(&site.pointer))?;
        let key = pointer::steps(&site.pointer).last()?;
        Some(apply_edits(self.text, &HclText::new(self.text).add_entry(holder.value, &key, &as_block(body))?))
    }

    fn replacement(&self, parent: &Mirror, old: &Mirror, value: &Json) -> Option<Vec<TextEdit>> {
        let (source, spelling) = (HclText::new(self.text), self.spelling());
        let value = spelling.write(value, old.expected);
        let were_blocks = matches!(old.form, Form::Blocks);
        if value.style != Style::Block && !were_blocks {
            return Some(vec![source.replace(old.written, &value)]);
        }
        let (first, others) = pieces(old).split_first()?;
        let key = spelling.key_below(parent.expected, &old.step);
        let first = match value.is_zero() {
            true => source.remove(member(first)),
            false => source.replace_member(member(first), &key, &value),
        };
        Some([first].into_iter().chain(others.iter().map(|block| source.remove(member(block)))).collect())
    }

    fn without(&self, pieces: &[Mirror]) -> String {
        let source = HclText::new(self.text);
        apply_edits(self.text, &pieces.iter().map(|piece| source.remove(member(piece))).collect::<Vec<_>>())
    }
}

/// What stands in the text for a value: each of its blocks, or else itself.
fn pieces<'p, 'm>(mirror: &'p Mirror<'m>) -> &'p [Mirror<'m>] {
    if matches!(mirror.form, Form::Blocks) { &mirror.members } else { std::slice::from_ref(mirror) }
}

fn member<'m>(mirror: &Mirror<'m>) -> Member<'m> {
    Member { key_span: mirror.key_span, value: mirror.written }
}

fn as_block(body: Json) -> Json {
    Value { style: Style::Block, ..Value::list(vec![body]) }
}
