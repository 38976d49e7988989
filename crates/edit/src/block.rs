//! Splices in YAML that is held together by indentation.

use super::copy::Context;
use super::draft::{Node, count, is_merged};
use super::splicer::{Slot, Splicer, member_end, staying};
use plumbline_syntax::tree::{Style, Value};
use plumbline_syntax::yaml::new_line;

impl Splicer<'_> {
    pub fn block_members(&mut self, old: &Value, new: &mut Node, slot: Slot) {
        let raw = self.raw;
        let column = raw.column(old.span.start as usize);
        let mut stays = staying(old, new.open());
        if !stays.contains(&true) && count(old) > 0 {
            // The new value takes the place of the first member, so the comments between the others stay.
            stays[0] = true;
            self.remove_block_members(old, &stays);
            return self.overwrite(old, member_end(old, 0), new, slot);
        }
        self.remove_block_members(old, &stays);
        let (mut added, mut previous) = (String::new(), None);
        for member in new.open() {
            let Some(index) = member.home() else {
                new_line(&mut added, column);
                self.write_block_member(&mut added, member, old.is_map(), column);
                continue;
            };
            if is_merged(old, index) {
                continue;
            }
            if let Some(previous) = previous {
                self.add_after(member_end(old, previous), column, &added);
            } else if !added.is_empty() {
                new_line(&mut added, column);
                let start = raw.block_member_start(old, index);
                self.splice(start, start, &added[1 + column..]);
            }
            added.clear();
            self.update(old, index, member);
            previous = Some(index);
        }
        self.add_after(old.span.end as usize, column, &added);
    }

    /// Comments that are indented below a member belong to it, so new lines go after them.
    fn add_after(&mut self, end: usize, column: usize, lines: &str) {
        if !lines.is_empty() {
            let at = self.raw.end_of_deeper_lines(end, column);
            self.splice(at, at, lines);
        }
    }

    /// A member takes the comments on its own lines with it. Those above it stay.
    fn remove_block_members(&mut self, old: &Value, stays: &[bool]) {
        let (raw, mut pulled_up) = (self.raw, None);
        for index in (0..stays.len()).filter(|&index| !stays[index]) {
            let (start, end) = (raw.block_member_start(old, index), raw.line_end(member_end(old, index)));
            if pulled_up == Some(start) || !raw.starts_line(start) || raw.line_start(start) == raw.start() {
                // It follows a dash or opens the text, so what comes next moves up into its place.
                let next = raw.after_space(end);
                self.splice(start, next, "");
                pulled_up = Some(next);
            } else {
                self.splice(raw.end_of_line_above(start), end, "");
            }
        }
    }

    /// A value has a head, on the line of its key or dash, and a body on the lines below. Each is replaced by
    /// itself, so a comment after the head stays where it is.
    pub fn overwrite_in_block(&mut self, old: &Value, end: usize, new: &mut Node, slot: Slot) {
        let raw = self.raw;
        let start = old.span.start as usize;
        let indicator = slot.and_then(|(container, index)| raw.after_indicator(container, index));
        let lead = self.properties(indicator.unwrap_or(raw.line_start(start)), old, new);
        let after_key = slot.is_some_and(|(container, _)| container.is_map());
        let is_block = old.style == Style::Block && !old.aliased;
        if is_block && self.change_block_scalar(old, new).is_some() {
            return;
        }
        let (mut head, mut body) = ((start, end), None);
        if raw.before_blanks(end) <= lead {
            head = (lead, lead);
        } else if is_block && old.as_str().is_some() {
            head.1 = raw.block_header_end(start);
            body = Some((raw.line_end(start), raw.line_end(end)));
        } else if is_block && after_key {
            (head, body) = ((lead, lead), Some((raw.end_of_line_above(start), raw.line_end(end))));
        } else if is_block {
            head.1 = raw.line_end(end);
        }
        let body = body.unwrap_or((raw.line_end(head.1), raw.line_end(head.1)));

        // Only a value that becomes the whole document gets here by a move.
        let tag = if slot.is_none() { self.moved_properties(new, Context::Block) } else { String::new() };
        let mut out = tag.clone();
        let column = slot.map_or(0, |(container, _)| raw.column(container.span.start as usize));
        let is_empty = head.0 == head.1;
        if after_key {
            if indicator.is_none() {
                new_line(&mut out, column);
                out.push(':');
            }
            self.write_after_key(&mut out, new, old, column);
        } else if self.takes_lines(new) && (!tag.is_empty() || (!raw.starts_line(head.0) && indicator != Some(lead))) {
            // Beside an anchor or a document marker there is no room for a block.
            let column = slot.map_or(0, |_| column + 2);
            new_line(&mut out, column);
            self.write_block(&mut out, new, old, column);
        } else {
            out.push(' ');
            self.write_block(&mut out, new, old, raw.column(head.0) + usize::from(is_empty));
        }
        let (new_head, new_body) = out.split_at(out.bytes().position(|byte| byte == b'\n').unwrap_or(out.len()));
        if new_head.is_empty() || is_empty {
            let blanks_end = raw.after_blanks(head.1);
            let end = if blanks_end == raw.line_end(head.1) { blanks_end } else { head.1 };
            self.splice(raw.before_space(head.0), end, new_head);
        } else {
            self.splice(head.0, head.1, &new_head[1..]);
        }
        self.splice(body.0, body.1, new_body);
    }
}
