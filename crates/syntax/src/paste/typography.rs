//! Non-breaking spaces and curly quotes that stand where plain ones belong. Inside a string or a comment they are
//! the user's own text, so this follows the syntax just far enough to tell the two apart.

use super::{Damage, Repair, Symptoms};
use crate::problem::codes;
use crate::text::{Span, TextEdit, is_odd_space, lines_with_offsets};

const HELP: &str = "Wikis and word processors put them in. Use plain ones.";

static SPACES: Damage = Damage {
    code: codes::ODD_SPACE,
    code_if_kept: Some(codes::ODD_SPACE_KEPT),
    message: "non-breaking spaces stand for spaces",
    help: HELP,
    fix: "Use plain spaces",
    safe: true,
};

static QUOTES: Damage = Damage {
    code: codes::CURLY_QUOTES,
    code_if_kept: Some(codes::CURLY_QUOTES_KEPT),
    message: "curly quotes stand for straight ones",
    help: HELP,
    fix: "Use straight quotes",
    safe: true,
};

pub(super) fn find_spaces(text: &str, symptoms: Symptoms) -> Option<Repair> {
    let scan = Scan::of(text, symptoms, is_odd_space)?;
    repair(&SPACES, scan.spaces, scan.breaks_layout || !symptoms.is_yaml)
}

pub(super) fn find_quotes(text: &str, symptoms: Symptoms) -> Option<Repair> {
    repair(&QUOTES, Scan::of(text, symptoms, |mark| curly(mark).is_some())?.quotes, !symptoms.is_yaml)
}

fn repair(damage: &'static Damage, edits: Vec<TextEdit>, certain: bool) -> Option<Repair> {
    (!edits.is_empty()).then_some(Repair { damage, edits, certain })
}

/// The straight quote that a curly one was made from.
fn curly(mark: char) -> Option<char> {
    match mark {
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' | '‚' => Some('\''),
        _ => None,
    }
}

fn is_space(character: char) -> bool {
    character <= ' ' || is_odd_space(character)
}

#[derive(Default)]
struct Scan<'t> {
    is_yaml: bool,
    spaces: Vec<TextEdit>,
    quotes: Vec<TextEdit>,
    /// Whether one of `spaces` indents a line, or follows a `:` or `-` that needs a real space.
    breaks_layout: bool,
    /// What is left of the line, and where the line ends.
    rest: &'t str,
    line_end: usize,
    /// Whether the line has an odd number of straight double quotes, so that a curly one may close a string.
    is_unpaired: bool,
    /// Open brackets.
    depth: usize,
    /// In YAML, the column of the last key or dash, and whether its value has begun. Deeper lines then continue it.
    owner: usize,
    in_scalar: bool,
    /// In HCL, the marker that ends the open heredoc.
    heredoc: Option<&'t str>,
}

impl<'t> Scan<'t> {
    fn of(text: &'t str, symptoms: Symptoms, is_suspect: fn(char) -> bool) -> Option<Self> {
        text.chars().find(|&character| character > '\x7f' && is_suspect(character))?;
        let mut scan = Self { is_yaml: symptoms.is_yaml, ..Self::default() };
        for (start, line) in lines_with_offsets(text) {
            (scan.rest, scan.line_end) = (line, start + line.len());
            scan.line(line);
        }
        Some(scan)
    }

    fn line(&mut self, line: &'t str) {
        let content = line.trim_start_matches(is_space);
        if self.heredoc.is_some_and(|marker| content.trim_end_matches(is_space) != marker) {
            return;
        }
        self.heredoc = None;
        self.is_unpaired = !self.is_yaml && line.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
        let indent = line[..line.len() - content.len()].chars().count();
        self.in_scalar &= content.is_empty() || indent > self.owner;
        if !self.in_scalar {
            self.skip_spaces(!content.is_empty());
            self.tokens(indent);
        } else if line.bytes().take_while(|&byte| byte == b' ').count() <= self.owner {
            self.skip_spaces(!content.is_empty());
        }
    }

    fn tokens(&mut self, mut column: usize) {
        let mut has_key = false;
        while let Some(first) = self.rest.chars().next() {
            let (after, in_block) = (&self.rest[first.len_utf8()..], self.is_yaml && self.depth == 0);
            let stands_alone = after.is_empty() || after.starts_with(is_space);
            match first {
                '#' => return,
                '/' if !self.is_yaml && after.starts_with('/') => return,
                '<' if !self.is_yaml && after.starts_with('<') => {
                    self.heredoc = Some(after.trim_start_matches(['<', '-']).trim_end_matches(is_space));
                    return;
                }
                '-' | ':' if self.is_yaml && stands_alone => {
                    if in_block {
                        (self.owner, self.in_scalar, has_key) = (column, false, first == ':');
                        column += 2;
                    }
                    self.rest = after;
                    self.skip_spaces(true);
                }
                '{' | '[' => (self.depth, self.rest) = (self.depth + 1, after),
                '}' | ']' => (self.depth, self.rest) = (self.depth.saturating_sub(1), after),
                _ if self.string(first) => self.in_scalar |= in_block && has_key,
                ',' | ':' if !in_block => self.rest = after,
                _ if !self.is_yaml => self.rest = after,
                '&' | '!' => self.rest = after.trim_start_matches(|character| !is_space(character)),
                _ => {
                    self.in_scalar |= in_block && (has_key || column > self.owner && matches!(first, '|' | '>'));
                    self.skip_plain(in_block && has_key);
                }
            }
            self.skip_spaces(false);
        }
    }

    fn skip_spaces(&mut self, is_layout: bool) {
        while let Some(space) = self.rest.chars().next().filter(|&space| is_space(space)) {
            if is_odd_space(space) {
                self.spaces.push(self.edit(0, space, ' '));
                self.breaks_layout |= is_layout;
            }
            self.rest = &self.rest[space.len_utf8()..];
        }
    }

    /// Passes over an unquoted YAML scalar. A colon does not end one that `is_value` of a key.
    fn skip_plain(&mut self, is_value: bool) {
        let mut end = 0;
        for (index, character) in self.rest.char_indices() {
            let next = index + character.len_utf8();
            let ends = match character {
                ':' => !is_value && self.rest[next..].chars().next().is_none_or(is_space),
                '#' => self.rest[..index].ends_with(' '),
                ',' | '[' | ']' | '{' | '}' => self.depth > 0,
                _ => false,
            };
            if ends && index > 0 {
                break;
            }
            if !is_space(character) {
                end = next;
            }
        }
        self.rest = &self.rest[end..];
    }

    /// Passes over the string that `open` starts, and tells whether it starts one.
    fn string(&mut self, open: char) -> bool {
        let is_curly = curly(open).is_some();
        let quote = curly(open).unwrap_or(open);
        if quote != '"' && !(quote == '\'' && (self.is_yaml || is_curly)) {
            return false;
        }
        let straight = if self.is_yaml { quote } else { '"' };
        let mut edits = Vec::from_iter(is_curly.then(|| self.edit(0, open, straight)));
        let (mut escaped, mut end) = (false, None);
        for (index, character) in self.rest.char_indices().skip(1) {
            let after = &self.rest[index + character.len_utf8()..];
            if character == quote && !escaped {
                end = Some(after).filter(|after| !is_curly || self.may_follow_string(after));
                break;
            }
            if (is_curly || self.is_unpaired) && curly(character) == Some(quote) {
                let closes = !escaped && self.may_follow_string(after);
                if closes || (escaped && is_curly) {
                    edits.push(self.edit(index, character, straight));
                }
                // Quotation marks in running text, as in `“on” or “off”`.
                if closes || (self.is_yaml && matches!(character, '“' | '‘')) {
                    end = closes.then_some(after);
                    break;
                }
            }
            escaped = !escaped && character == '\\' && quote == '"';
        }
        if end.is_some() {
            self.quotes.append(&mut edits);
        }
        if end.is_some() || !is_curly || !self.is_yaml {
            self.rest = end.unwrap_or("");
            return true;
        }
        // Searching on from every later quote of the line would take quadratic time.
        self.rest = if self.depth > 0 { "" } else { self.rest };
        self.depth > 0
    }

    fn may_follow_string(&self, after: &str) -> bool {
        let followers = match self.is_yaml {
            true if self.depth == 0 => ":#",
            true => ":#,]}",
            false => ":#,]})={?/“\"",
        };
        let after = after.trim_start_matches(is_space);
        after.is_empty() || followers.chars().any(|follower| after.starts_with(follower))
    }

    /// Replaces the character `old`, which lies `ahead` bytes into the rest of the line.
    fn edit(&self, ahead: usize, old: char, new: char) -> TextEdit {
        let start = self.line_end - self.rest.len() + ahead;
        TextEdit::new(Span::new(start, start + old.len_utf8()), new.encode_utf8(&mut [0; 4]))
    }
}
