//! Cutting and trimming. The standard library's versions are generic, and each use adds a copy to the wasm.

/// What comes before and after the first `separator`.
pub fn cut<'t>(text: &'t str, separator: &str) -> Option<(&'t str, &'t str)> {
    let (bytes, first) = (text.as_bytes(), *separator.as_bytes().first()?);
    for (index, &byte) in bytes.iter().enumerate() {
        if byte == first && bytes[index..].starts_with(separator.as_bytes()) {
            return Some((text.get(..index)?, text.get(index + separator.len()..)?));
        }
    }
    None
}

/// What comes before the first `separator`, or else all of the text.
pub fn before<'t>(text: &'t str, separator: &str) -> &'t str {
    cut(text, separator).map_or(text, |(head, _)| head)
}

/// What comes after the last `separator`, or else all of the text.
pub fn after_last<'t>(mut text: &'t str, separator: &str) -> &'t str {
    while let Some((_, tail)) = cut(text, separator) {
        text = tail;
    }
    text
}

pub fn trim_start(text: &str, test: fn(char) -> bool) -> &str {
    text.trim_start_matches(test)
}

pub fn trim_end(text: &str, test: fn(char) -> bool) -> &str {
    text.trim_end_matches(test)
}

/// The lines of a text, each with the offset of its start, and without its line feed or a byte order mark.
pub fn lines(text: &str) -> LineIter<'_> {
    LineIter { text, next: if text.starts_with('\u{feff}') { 3 } else { 0 } }
}

pub struct LineIter<'t> {
    text: &'t str,
    next: usize,
}

impl<'t> Iterator for LineIter<'t> {
    type Item = (usize, &'t str);

    fn next(&mut self) -> Option<Self::Item> {
        let (start, line) = (self.next, before(self.text.get(self.next..)?, "\n"));
        self.next += line.len() + 1;
        Some((start, line))
    }
}
