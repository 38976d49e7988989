//! Shortcuts for the lines that most YAML is made of: `key: word`, `key:`, `- word` and `- key:`.
//!
//! Each either reads exactly what the general reader would, or declines and leaves the position alone. They save
//! the search for anchors, tags, continued lines and faults that cannot be there, and are inlined so that what they
//! read is built in its place and not copied there.

use super::block::Slot;
use super::reader::Reader;
use super::resolve;
use crate::limits;
use crate::text::Span;
use crate::text::scan::{at_most, equal, find};

pub(super) enum Block {
    Map { indent: isize, first_colon: usize },
    List { indent: isize },
}

impl<'t> Reader<'t, '_> {
    /// Where the colon is, if an unquoted key of one word that is text in every dialect is at `start`.
    #[inline(always)]
    pub fn colon_of_word(&self, start: usize) -> Option<usize> {
        if !self.byte(start).is_ascii_alphabetic() {
            return None;
        }
        let colon = find(self.text.as_bytes(), start, |chunk| at_most(chunk, b' ') | equal(chunk, b':'));
        let is_key = matches!(self.text.as_bytes().get(colon..)?.first_chunk(), Some(b": " | b":\n"));
        (is_key && !resolve::may_have_type(self.text.get(start..colon)?)).then_some(colon)
    }

    /// Enters a list that starts on the next line, or a map whose first key is such a word, on the next line or
    /// beside an item's dash.
    #[inline(always)]
    pub fn enter_block(&mut self, parent: isize, slot: Slot) -> Option<Block> {
        let next = self.pos + 1;
        let (line_start, content_start, start) = match self.peek() {
            b'\n' => {
                let content = find(self.text.as_bytes(), next, |chunk| !equal(chunk, b' '));
                (next, content, content)
            }
            b' ' if slot == Slot::Item => (self.line_start, self.content_start, next),
            _ => return None,
        };
        let indent = (start - line_start) as isize;
        let block = if indent > parent
            && let Some(colon) = self.colon_of_word(start)
        {
            Block::Map { indent, first_colon: colon }
        } else if slot == Slot::MapValue && indent >= parent && [self.byte(start), self.byte(start + 1)] == *b"- " {
            Block::List { indent }
        } else {
            return None;
        };
        if self.depth() == limits::DEPTH {
            return None;
        }
        self.enter().ok()?;
        (self.pos, self.line_start, self.content_start) = (start, line_start, content_start);
        self.tabs_allowed_from = usize::MAX;
        Some(block)
    }

    /// Passes over a space and an unquoted word that ends its line, and on to the next line's content. That line
    /// must be indented by at most `parent`, since otherwise it would continue the word.
    #[inline(always)]
    pub fn word_value(&mut self, parent: isize) -> Option<(&'t str, Span)> {
        let (bytes, start) = (self.text.as_bytes(), self.pos + 1);
        if self.peek() != b' ' || !matches!(self.byte(start), b'/'..=b'9' | b'A'..=b'Z' | b'a'..=b'z') {
            return None;
        }
        let end = find(bytes, start, |chunk| at_most(chunk, b' '));
        let word = self.text.get(start..end)?;
        if self.byte(end) != b'\n' || word.ends_with(':') || word.len() > limits::NUMBER_LENGTH {
            return None;
        }
        let line_start = end + 1;
        let content = find(bytes, line_start, |chunk| !equal(chunk, b' '));
        if (content - line_start) as isize > parent || self.byte(content) <= b' ' {
            return None;
        }
        (self.pos, self.line_start, self.content_start) = (content, line_start, content);
        self.tabs_allowed_from = usize::MAX;
        Some((word, Span::new(start, end)))
    }
}

#[cfg(test)]
mod tests {
    use crate::problem::Findings;
    use crate::{Dialect, ReadOptions, yaml};

    /// The shortcuts take no line that ends in a carriage return, so that spelling shows the general reader's result.
    #[test]
    fn read_what_the_general_reader_does() {
        let words =
            ["a", "b:c", "d:", "e#f", "g h", "12", "010", "no", "null", "True", "name", "é", "&x i", "<<", "/j"];
        let below = ["z: 1", "  z: 1", "    z", "  - z", "- z", "", "# z", "---", "\tz"];
        for dialect in [Dialect::Kubectl, Dialect::Pulumi] {
            let read = |text: &str| {
                let mut findings = Findings::default();
                let documents = yaml::parse(text, ReadOptions { dialect, ..ReadOptions::default() }, &mut findings);
                let spans: Vec<_> = findings.problems.iter().map(|problem| problem.span).collect();
                format!("{documents:?} {spans:?}")
            };
            for (key, word) in words.iter().flat_map(|key| words.map(|word| (key, word))) {
                for next in below {
                    for text in [format!("top:\n  {key}: {word}\n{next}\n"), format!("{key}:\n  - {word}\n{next}\n")] {
                        assert_eq!(read(&text), read(&text.replace('\n', "\r")), "{text}");
                    }
                    // Nor do they take a tab after a dash.
                    let item = format!("- {key}: {word}\n{next}\n");
                    assert_eq!(read(&item), read(&item.replacen(' ', "\t", 1).replace('\n', "\r")), "{item}");
                }
            }
        }
    }
}
