//! Tells a comment from text that only looks like one, inside a string or a block scalar.

use super::File;
use plumbline_syntax::hcl;
use plumbline_syntax::text::{Lines, Range, Span, lines_with_offsets};
use plumbline_syntax::tree::{Data, Style, Value};

impl File<'_, '_> {
    /// The comments whose text starts with `word`, each from its `#` or `//` to the end of its line.
    pub fn comments_starting(&self, word: &str) -> Vec<Range> {
        let mut strings = Vec::new();
        self.parsed.documents.iter().for_each(|document| self.collect_strings(document, &mut strings));
        strings.sort_by_cached_key(|span| span.start);
        let is_in_string = |at: usize| {
            let before = &strings[..strings.partition_point(|span| span.start as usize <= at)];
            before.last().is_some_and(|span| at < span.end as usize)
        };
        let marks: &[&str] = if self.parsed.is_hcl { &["#", "//"] } else { &["#"] };
        let lines = Lines::new(self.text);
        let in_line = |(offset, line): (usize, &str)| {
            let mut starts = line.match_indices(word).filter_map(|(at, _)| {
                let before = line[..at].trim_end();
                Some(offset + marks.iter().find_map(|mark| before.strip_suffix(mark))?.len())
            });
            lines.range(Span::new(starts.find(|&start| !is_in_string(start))?, offset + line.trim_end().len()))
        };
        lines_with_offsets(self.text).filter_map(in_line).collect()
    }

    fn collect_strings(&self, value: &Value, strings: &mut Vec<Span>) {
        let typed = value.span.of(self.text);
        match &value.data {
            // The line of a block scalar's header may end in a comment.
            Data::String(_) if value.style == Style::Block && !self.parsed.is_hcl => {
                let header = typed.find('\n').unwrap_or(typed.len());
                strings.push(Span { start: value.span.start + header as u32, ..value.span });
            }
            Data::String(_) => strings.push(value.span),
            Data::Unknown(written) if hcl::is_dynamic(value) => self.collect_strings(written, strings),
            Data::Unknown(_) if typed.starts_with(['"', '<']) => strings.push(value.span),
            _ => {}
        }
        value.items().iter().for_each(|item| self.collect_strings(item, strings));
        for entry in value.entries() {
            strings.push(entry.key_span);
            self.collect_strings(&entry.value, strings);
        }
    }
}
