//! Finds secrets by their names in text that no reader looks into: a command line, an embedded file or a comment.

use super::GapReason;
use super::cuts::Cuts;
use super::likely::is_about_secret;
use super::names::is_secret_name;
use super::references::is_reference;
use crate::file::secrets::is_about;
use plumbline_syntax::text::Span;

/// How a value starts that is no literal.
const OTHER_STARTS: [&str; 10] = ["{", "[", "|", ">", "<", "=", "var.", "local.", "data.", "module."];
/// In a quoted string, this ends the line.
const ESCAPED_BREAK: &str = "\\n";
const QUOTES: [char; 3] = ['"', '\'', '\\'];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wording {
    Text,
    /// Only what is quoted is a literal.
    Code,
    /// Whatever follows an `=` is secret, as in a `.tfvars`.
    Variables,
}

/// A secret's name, and the offsets of its value in a line.
type Found<'t> = (&'t str, usize, usize);

/// `base` is the offset of `text` in the file.
pub(super) fn search(text: &str, base: usize, wording: Wording, cuts: &mut Cuts) {
    let mut search = Search { wording, announced: None };
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let mut cut = |(name, start, end): Found| {
            cuts.words(Span::new(base + offset + start, base + offset + end), name, GapReason::Likely);
        };
        let mut done = 0;
        for (at, sign) in line.match_indices([':', '=', '>', ' ', '@']) {
            let found = match sign {
                _ if at < done => None,
                " " => after_flag(line, at).or_else(|| after_directive(line, at)),
                "@" => in_go_address(line, at),
                ">" => in_element(line, at),
                _ => in_address(line, at).or_else(|| search.assigned(line, at)),
            };
            if let Some(found @ (_, _, end)) = found {
                cut(found);
                done = end;
            }
        }
        in_block(line, &text[offset + line.len()..]).into_iter().for_each(cut);
        offset += line.len();
    }
}

/// Whether a word of a command line is a flag such as `--password`, whose value is the next word.
pub(super) fn is_secret_flag(word: &str) -> bool {
    word.starts_with('-') && !word.starts_with("--no-") && name_at_end(word) == word && is_secret_name(word)
}

struct Search<'t> {
    wording: Wording,
    /// The `DB_PASSWORD` of a `name: DB_PASSWORD` that has just been passed, whose `value` may follow.
    announced: Option<&'t str>,
}

impl<'t> Search<'t> {
    /// `password: x` or `password=x`, with its sign at `at`.
    fn assigned(&mut self, line: &'t str, at: usize) -> Option<Found<'t>> {
        let before = line[..at].trim_end_matches([' ', '"', '\'', '\\', ']']);
        let (key, is_colon, after) = (name_at_end(before), line[at..].starts_with(':'), &line[at + 1..]);
        // A colon with nothing after it parts the words of a token or an ARN.
        if is_colon && !after.starts_with([' ', '"', '\\']) {
            return None;
        }
        let announced = self.announced.take().filter(|_| is_about(key, "value"));
        if key == "name" {
            let word = after.trim_ascii_start().split([' ', ',', ':']).next()?.trim_ascii().trim_matches(QUOTES);
            self.announced = Some(word).filter(|word| is_secret_name(word));
        }
        let is_secret = is_secret_name(key) || (self.wording == Wording::Variables && !is_colon);
        let name = announced.or(is_secret.then(|| key.trim_start_matches('-')))?;

        // PHP has `'password' => 'x'`.
        let rest = after.strip_prefix('>').unwrap_or(after).trim_ascii_start();
        let start = line.len() - rest.len();
        if let Some((from, value)) = in_header(&line[..at], key, rest).filter(|_| is_colon) {
            return is_literal(value).then_some((name, start + from, start + from + value.len()));
        }
        if let Some((quote, inside)) = quoted(rest).filter(|(_, inside)| !inside.contains(ESCAPED_BREAK)) {
            let is_secret = !is_reference(inside) && !is_about_secret(inside);
            return is_secret.then_some((name, start + quote, start + quote + inside.len()));
        }
        let word = rest.split([' ', ',', ';']).next()?.split(ESCAPED_BREAK).next()?.trim_ascii();
        if !is_literal(word) {
            return None;
        }
        let value = rest.split(ESCAPED_BREAK).next()?.trim_ascii();
        let is_prose = is_colon && value.contains(' ') && before.trim_start_matches(['#', '/', '-', ' ']).contains(' ');
        let is_expression = self.wording == Wording::Code && !word.starts_with('"');
        (!is_prose && !is_expression).then_some((name, start, start + value.len()))
    }
}

/// The `x` of `"Authorization: Bearer x"` in a command line, and its offset in what comes `after` the colon.
fn in_header<'t>(before: &str, key: &str, after: &'t str) -> Option<(usize, &'t str)> {
    let quote = before.strip_suffix(key)?.chars().next_back().filter(|last| matches!(last, '"' | '\''))?;
    let value = after.strip_prefix("Bearer ").or(after.strip_prefix("Basic ")).unwrap_or(after);
    let word = value.split_once(quote)?.0.trim_end_matches('\\');
    Some((after.len() - value.len(), word)).filter(|_| !word.contains(' '))
}

/// `--password x`, with the space at `at`.
fn after_flag(line: &str, at: usize) -> Option<Found<'_>> {
    let flag = Some(name_at_end(&line[..at])).filter(|word| is_secret_flag(word))?;
    let rest = line[at..].trim_start_matches(' ');
    let (quote, value) = quoted(rest).or_else(|| Some((0, rest.split([' ', ';', '\\', '\r', '\n']).next()?)))?;
    let start = line.len() - rest.len() + quote;
    (is_literal(value) && !value.starts_with('-')).then(|| (flag.trim_start_matches('-'), start, start + value.len()))
}

/// `requirepass x` as a whole line of an embedded file, with the space at `at`.
fn after_directive(line: &str, at: usize) -> Option<Found<'_>> {
    let name = name_at_end(&line[..at]);
    let is_first_word =
        !name.is_empty() && line.starts_with(' ') && line[..at - name.len()].trim_ascii_end().is_empty();
    // nginx's `proxy_pass` names a server.
    let is_password = || name.to_ascii_lowercase().contains("pass") && !name.ends_with("_pass");
    if !(is_first_word && is_password()) {
        return None;
    }
    let (rest, value) = (line[at..].trim_ascii_start(), line[at..].trim_ascii());
    let start = line.len() - rest.len();
    (is_secret_name(name) && is_literal(value) && !value.contains(' ')).then_some((name, start, start + value.len()))
}

/// `<password>x</password>`, with the first `>` at `at`.
fn in_element(line: &str, at: usize) -> Option<Found<'_>> {
    let name = name_at_end(&line[..at]);
    if !(line[..at - name.len()].ends_with('<') && is_secret_name(name)) {
        return None;
    }
    let (value, _) = line[at + 1..].split_once('<').filter(|(_, tag)| tag.starts_with('/'))?;
    (!is_reference(value)).then_some((name, at + 1, at + 1 + value.len()))
}

/// The lines `below` a `password: |` that are indented further than it.
fn in_block<'t>(line: &'t str, below: &str) -> Option<Found<'t>> {
    let key = line.trim_ascii_end().trim_end_matches(['-', '+']).strip_suffix(['|', '>'])?.strip_suffix(": ")?;
    let name = Some(name_at_end(key)).filter(|name| is_secret_name(name))?;
    let margin = |line: &str| line.len() - line.trim_ascii_start().len();
    let is_inside = |next: &&str| next.trim_ascii().is_empty() || margin(next) > key.len() - name.len();
    let length: usize = below.split_inclusive('\n').take_while(is_inside).map(str::len).sum();
    Some((name, line.len() + margin(&below[..length]), line.len() + length))
}

/// The password of the address whose scheme ends at `at`.
fn in_address(line: &str, at: usize) -> Option<Found<'_>> {
    let rest = line[at..].strip_prefix("://")?;
    let authority = rest.split(['/', ' ', '"', '\'']).next()?;
    let (user, after_user) = authority.split_once(':')?;
    let start = line.len() - rest.len() + user.len() + 1;
    // People leave a slash in a password unescaped, and the host then comes after it.
    let is_port = after_user.bytes().all(|byte| byte.is_ascii_digit()) || is_reference(after_user);
    let with_slash = || line[start..].split([' ', '"', '\'', ',', ':']).next()?.split_once('@').filter(|_| !is_port);
    let (password, _) = after_user.rsplit_once('@').or_else(with_slash)?;
    (!is_reference(password)).then_some(("password", start, start + password.len()))
}

/// The password of `user:x@tcp(host)`, as Go's MySQL driver takes it, with the `@` at `at`.
fn in_go_address(line: &str, at: usize) -> Option<Found<'_>> {
    line[at..].strip_prefix("@tcp(")?;
    let (_, password) = line[..at].rsplit("@tcp(").next()?.rsplit([' ', '"', '\'']).next()?.split_once(':')?;
    (!is_reference(password)).then_some(("password", at - password.len(), at))
}

fn name_at_end(text: &str) -> &str {
    &text[text.trim_end_matches(|one: char| one.is_ascii_alphanumeric() || "_-.".contains(one)).len()..]
}

/// The length of the quote that opens a text, and what is inside it. In a quoted string, that quote is escaped.
fn quoted(text: &str) -> Option<(usize, &str)> {
    let quote = ["\"", "'", "\\\""].into_iter().find(|quote| text.starts_with(quote))?;
    let (inside, _) = text[quote.len()..].split_once(quote)?;
    (!inside.is_empty() && !inside.ends_with('\\')).then_some((quote.len(), inside))
}

fn is_literal(word: &str) -> bool {
    !(is_reference(word)
        || is_about_secret(word)
        || ["", "\"\"", "''", "null"].contains(&word)
        || OTHER_STARTS.iter().any(|start| word.starts_with(start)))
}
