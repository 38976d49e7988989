//! Splices between brackets, in JSON and in YAML.

use super::copy::Context;
use super::draft::{Node, count, has_merge, is_merged};
use super::splicer::{Slot, Splicer, member_end, staying};
use plumbline_syntax::tree::{Style, Value};

impl Splicer<'_> {
    pub fn flow_members(&mut self, old: &Value, new: &mut Node, slot: Slot) {
        let raw = self.raw;
        let (open, total) = (old.span.start as usize, count(old));
        let stays = staying(old, new.open());
        let last_staying = stays.iter().rposition(|&stays| stays);
        if !stays.contains(&false) && new.open().len() == total {
            for (index, member) in new.open().iter_mut().enumerate() {
                self.update(old, index, member);
            }
            return;
        }
        // `[a: 1]` holds a map that has no brackets of its own.
        let is_bare = !matches!(raw.byte(open), b'{' | b'[');
        if is_bare || (last_staying.is_none() && !old.incomplete && !self.has_comment(old)) {
            return self.overwrite(old, old.span.end as usize, new, slot);
        }
        for index in (0..total).filter(|&index| !stays[index]) {
            self.remove_flow_member(old, index, last_staying < Some(index));
        }
        let indentation = total.checked_sub(1).and_then(|last| raw.indentation(raw.flow_member_start(old, last)));
        let gap = indentation.map_or(self.habits.space.to_owned(), |blanks| "\n".to_owned() + blanks);
        // Each added member comes with a comma and a gap before it.
        let (mut added, mut previous) = (String::new(), None);
        for member in new.open() {
            let Some(index) = member.home() else {
                added.push(',');
                added.push_str(&gap);
                self.write_flow_member(&mut added, member, old.is_map(), indentation);
                continue;
            };
            if is_merged(old, index) {
                continue;
            }
            if let Some(previous) = previous {
                self.add_in_flow(previous, &added, true);
            } else if !added.is_empty() {
                let start = raw.flow_member_start(old, index);
                for part in [&added[1 + gap.len()..], ",", &gap] {
                    self.splice(start, start, part);
                }
            }
            added.clear();
            self.update(old, index, member);
            previous = Some(member_end(old, index));
        }
        if has_merge(old) {
            self.add_in_flow(raw.back(old.span.end as usize - 1, b", \t\r\n", true), &added, true);
        } else if let Some(previous) = previous {
            self.add_in_flow(previous, &added, self.comma_after(member_end(old, total - 1)).is_some());
        } else {
            self.splice(open + 1, open + 1, added.get(1..).unwrap_or("").trim_ascii_start());
        }
    }

    fn comma_after(&self, end: usize) -> Option<usize> {
        Some(self.raw.next_token(end)).filter(|&comma| self.raw.byte(comma) == b',')
    }

    /// Whether a comment lies between the members.
    fn has_comment(&self, container: &Value) -> bool {
        (0..=count(container)).any(|index| {
            let end = if index == 0 { container.span.start as usize + 1 } else { member_end(container, index - 1) };
            matches!(self.raw.byte(self.raw.forward(end, b", \t\r\n", true)), b'#' | b'/')
        })
    }

    /// Adds members after the one that ends at `end`. That one's comma then follows them, if it `keeps_comma`.
    fn add_in_flow(&mut self, end: usize, added: &str, keeps_comma: bool) {
        let comma = self.comma_after(end);
        let rest = self.raw.forward(end, b", \t", true);
        let below_comment = added.starts_with(",\n") && self.raw.at_comment(rest);
        if let Some(comma) = comma
            && (below_comment || !keeps_comma)
        {
            self.splice(comma, comma + 1, "");
        }
        if below_comment {
            let line_end = self.raw.line_end(rest);
            self.splice(end, end, ",");
            self.splice(line_end, line_end, &added[1..]);
            self.splice(line_end, line_end, if comma.is_some() && keeps_comma { "," } else { "" });
        } else if !added.is_empty() {
            self.splice(end, end, added);
        }
    }

    /// Removes a member with its comma, and with its lines if it has them to itself.
    fn remove_flow_member(&mut self, container: &Value, index: usize, nothing_follows: bool) {
        let raw = self.raw;
        let (mut start, mut end) = (raw.flow_member_start(container, index), member_end(container, index));
        if let Some(comma) = self.comma_after(end) {
            self.splice(comma, comma + 1, "");
            if raw.after_blanks(end) == comma {
                end = comma + 1;
            }
        }
        match (raw.starts_line(start), raw.ends_line(end)) {
            (true, true) => (start, end) = (raw.end_of_line_above(start), raw.line_end(end)),
            (false, ends_line) if ends_line || nothing_follows => start = raw.before_blanks(start),
            _ => end = raw.after_blanks(end),
        }
        self.splice(start, end, "");
    }

    pub fn overwrite_in_flow(&mut self, old: &Value, new: &mut Node, slot: Slot) {
        let raw = self.raw;
        let (mut out, mut member_start) = (String::new(), old.span.start as usize);
        if let Some((container, index)) = slot {
            member_start = raw.flow_member_start(container, index);
            let is_bare_item = container.is_list() && container.style == Style::Flow;
            let lead = raw.before_properties(container, index);
            self.properties(lead.unwrap_or(old.span.end as usize), old, new);
            if lead.is_none() {
                out.push_str(": ");
            } else if old.span.is_empty() && raw.byte(old.span.start as usize - 1) != b' ' && !is_bare_item {
                out.push(' ');
            }
        } else if let Some(properties) = self.moved_properties(new, Context::Brackets).strip_prefix(' ') {
            out.extend([properties, " "]);
        }
        // A list or map that was on one line stays so.
        let was_inline = count(old) > 0 && !old.aliased && !raw.starts_line(raw.flow_member_start(old, 0));
        self.write_flow(&mut out, new, old, raw.indentation(member_start).filter(|_| !was_inline));
        self.splice(old.span.start as usize, old.span.end as usize, &out);
    }
}
