//! Changes the text of a `|` or `>` scalar in the layout that it has, so that the lines which stay are not touched.

use super::draft::Node;
use super::splicer::Splicer;
use plumbline_syntax::json;
use plumbline_syntax::tree::Value;
use plumbline_syntax::yaml::write_literal;

const BLANKS: [char; 2] = [' ', '\t'];

/// Each method splices nothing where it gives `None`. The scalar is then written afresh.
impl Splicer<'_> {
    pub fn change_block_scalar(&mut self, old: &Value, new: &Node) -> Option<()> {
        let (before, after) = (old.as_str()?, new.value.as_str()?);
        let is_writable = |character| matches!(character, '\n' | '\t' | '\u{a0}') || !json::needs_escape(character);
        // A value that was moved here keeps its own spelling.
        if new.quoted || !new.value.span.is_none() || !after.chars().all(is_writable) {
            return None;
        }
        self.change_inside_line(old, before, after).or_else(|| self.rewrite_literal(old, before, after))
    }

    /// The only change that keeps the places at which a `>` scalar was folded.
    fn change_inside_line(&mut self, old: &Value, before: &str, after: &str) -> Option<()> {
        let from = shared_bytes(before.chars(), after.chars());
        let tail = shared_bytes(before[from..].chars().rev(), after[from..].chars().rev());
        let (to, inserted) = (before.len() - tail, &after[from..after.len() - tail]);
        let (mut line_end, mut found) = (self.raw.line_end(old.span.start as usize), 0);
        for line in self.raw.slice(line_end, old.span.end as usize).split_inclusive(['\r', '\n']) {
            line_end += line.len();
            let unindented = line.trim_start_matches(' ');
            let words = unindented.trim_end_matches(['\r', '\n']);
            let start = found + before[found..].find(words)?;
            found = start + words.len();
            if !words.is_empty() && start <= from && to <= found {
                // Blanks at the start of a line change how it is folded, or how the rest is indented.
                let changed = [&before[start..from], inserted, &before[to..found]].concat();
                let is_reindented = from == start && (changed.is_empty() || changed.starts_with(BLANKS));
                if is_reindented || changed.contains('\n') {
                    return None;
                }
                let written = line_end - unindented.len();
                self.splice(written + from - start, written + to - start, inserted);
                return Some(());
            }
        }
        None
    }

    /// Writes all lines of a `|` scalar again, as deep as they were.
    fn rewrite_literal(&mut self, old: &Value, before: &str, after: &str) -> Option<()> {
        let (raw, start, end) = (self.raw, old.span.start as usize, old.span.end as usize);
        let header = raw.slice(start, raw.block_header_end(start));
        let stated_depth = header.trim_matches(['|', '+', '-']);
        let body = after.strip_suffix('\n').unwrap_or(after);
        // Unless the header states the depth, a reader takes it from the first line.
        let is_depth_clear = !stated_depth.is_empty() || !body.trim_start_matches('\n').starts_with(BLANKS);
        if !header.starts_with('|') || body.is_empty() || body.ends_with('\n') || !is_depth_clear {
            return None;
        }
        let body_start = raw.line_end(start);
        let depth = first_margin(raw.slice(body_start, end))?.checked_sub(first_margin(before)?)?;
        let mut written = String::new();
        write_literal(&mut written, '|', after, depth);
        written.insert_str("|".len(), stated_depth);
        // A comment may stand between the header and the lines.
        let (new_header, lines) = written.split_at(written.find('\n')?);
        self.splice(start, start + header.len(), new_header);
        self.splice(body_start, raw.line_end(end), lines);
        Some(())
    }
}

/// The length of what two runs of characters start with.
fn shared_bytes(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).map(|(character, _)| character.len_utf8()).sum()
}

/// The spaces before the first line that has more than spaces.
fn first_margin(text: &str) -> Option<usize> {
    text.split(['\r', '\n']).find_map(|line| line.find(|character| character != ' '))
}
