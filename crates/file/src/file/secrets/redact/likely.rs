//! What bears no mark, and yet has the name or the look of a secret.

use super::GapReason;
use super::cuts::Cuts;
use crate::file::secrets::{is_about, marks};
use plumbline_syntax::hcl;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Style, Value, pulumi};

/// How the name of a secret ends, in lower case and without punctuation.
const ENDINGS: [&str; 15] = [
    "passwd",
    "passphrase",
    "pwd",
    "secret",
    "token",
    "apikey",
    "accesskey",
    "secretkey",
    "privatekey",
    "privatekeypem",
    "encryptionkey",
    "keydata",
    "credentials",
    "connectionstring",
    "secretstring",
];
/// Names that end like those, and say where a secret is kept.
const POINTERS: [&str; 5] = ["existingsecret", "pullsecret", "tlssecret", "authsecret", "cacertsecret"];
/// What may follow `password` in the name of the password itself.
const PASSWORD_FORMS: [&str; 6] = ["", "hash", "wo", "base", "text", "value"];
/// What gives away a private key, or a marked value in a text that no reader looks into.
const SIGNS: [&str; 5] = ["PRIVATE KEY-----", "stringData:", "kind: Secret\n", "secret: true", "sensitive = true"];
/// How a value starts that is no literal.
const OTHER_STARTS: [&str; 10] = ["{", "[", "|", ">", "<", "=", "var.", "local.", "data.", "module."];

pub(super) fn is_secret_name(name: &str) -> bool {
    let letters: String = name.chars().filter(char::is_ascii_alphabetic).map(|one| one.to_ascii_lowercase()).collect();
    let ends_with = |ending: &&str| letters.ends_with(ending);
    let is_misspelt = |length: usize| is_about(&letters[letters.len().saturating_sub(length)..], "password");
    (ENDINGS.iter().any(ends_with) && !POINTERS.iter().any(ends_with))
        || letters.rsplit_once("password").is_some_and(|(_, form)| PASSWORD_FORMS.contains(&form))
        || (7..=9).any(is_misspelt)
        || name.rsplit(['_', '-', '.']).next().is_some_and(|word| word.eq_ignore_ascii_case("pass"))
}

pub(super) fn is_secret_text(text: &str) -> bool {
    SIGNS.iter().any(|sign| text.contains(sign) || text.contains(&sign.replace('\n', "\r")))
        || !marks::in_text(text).is_empty()
}

/// Such as `${db.password}`, a container's `$(PASSWORD)`, a shell's `$PASSWORD` or a template's `{{ .password }}`.
pub(super) fn is_reference(text: &str) -> bool {
    let is_path = |path: &str| path.chars().all(|one| one.is_alphanumeric() || " _-.[]\"".contains(one));
    let is_between = |(open, close): (&str, &str)| {
        text.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)).is_some_and(is_path)
    };
    let is_variable = |name: &str| name.chars().all(|one| one.is_ascii_uppercase() || one == '_');
    pulumi::is_unknown(text)
        || [("${", "}"), ("$(", ")"), ("{{", "}}")].into_iter().any(is_between)
        || text.strip_prefix('$').is_some_and(is_variable)
}

/// Searches a string, such as a command line or an embedded file, or an expression.
pub(super) fn in_value(text: &str, value: &Value, cuts: &mut Cuts) {
    let written = value.span.of(text);
    let is_quoted = matches!(value.style, Style::SingleQuoted | Style::DoubleQuoted) || written.starts_with('"');
    let inside = if is_quoted { written.strip_suffix(['"', '\'']).unwrap_or(written) } else { written };
    let is_code = hcl::expression_source(value).is_some() && !written.starts_with(['"', '<']);
    in_lines(inside, value.span.start as usize, is_code, cuts);
}

/// Searches what lies outside the spans that were `read`: comments, and whatever a reader passed over.
pub(super) fn in_rest(text: &str, mut read: Vec<Span>, cuts: &mut Cuts) {
    read.retain(|span| !span.is_none());
    read.sort_by_cached_key(|span| span.start);
    let mut done = 0;
    for span in read.into_iter().chain([Span::new(text.len(), text.len())]) {
        let rest = Span { start: done, end: span.start }.of(text);
        if rest.bytes().any(|byte| byte.is_ascii_alphabetic()) {
            in_lines(rest, done as usize, false, cuts);
            commented_out(rest, done as usize, cuts);
        }
        done = done.max(span.end);
    }
}

/// A comment that shows a mark is secret as a whole, since no reader tells how far that mark reaches.
fn commented_out(rest: &str, base: usize, cuts: &mut Cuts) {
    let Some(opening) = rest.find('#').or(rest.find("//")) else { return };
    let comment = rest[opening..].trim_start_matches(['#', '/', ' ']);
    let mut lines = comment.split_inclusive('\n');
    let is_comment = |line: &&str| line.trim_ascii().is_empty() || line.trim_ascii().starts_with(['#', '/']);
    let length = lines.next().map_or(0, str::len) + lines.take_while(is_comment).map(str::len).sum::<usize>();
    let start = base + rest.len() - comment.len();
    if is_secret_text(&comment[..length]) {
        cuts.words(Span::new(start, start + length), "", GapReason::Likely);
    }
}

/// Finds `password=x`, `password: x` and `scheme://user:x@host`. In code, only what is quoted is a literal.
fn in_lines(text: &str, mut base: usize, is_code: bool, cuts: &mut Cuts) {
    for line in text.split_inclusive('\n') {
        let mut done = 0;
        for (at, _) in line.match_indices([':', '=']) {
            let found = if at < done { None } else { in_address(line, at).or_else(|| assigned(line, at, is_code)) };
            if let Some((name, start, end)) = found {
                cuts.words(Span::new(base + start, base + end), name, GapReason::Likely);
                done = end;
            }
        }
        base += line.len();
    }
}

/// The password of the address whose scheme ends at `at`.
fn in_address(line: &str, at: usize) -> Option<(&str, usize, usize)> {
    let rest = line[at..].strip_prefix("://")?;
    let authority = rest.split(['/', ' ', '"', '\'']).next()?;
    let (user, password) = authority.rsplit_once('@')?.0.split_once(':')?;
    let start = line.len() - rest.len() + user.len() + 1;
    (!is_reference(password)).then_some(("password", start, start + password.len()))
}

/// The name before the `:` or `=` at `at`, and the ends of the value after it, if that name is a secret's.
fn assigned(line: &str, at: usize, is_code: bool) -> Option<(&str, usize, usize)> {
    let before = line[..at].trim_end_matches([' ', '"', '\'', '\\']);
    let name = before.rsplit(|one: char| !(one.is_ascii_alphanumeric() || "_-.".contains(one))).next()?;
    let (is_colon, after) = (line[at..].starts_with(':'), &line[at + 1..]);
    // A colon with nothing after it parts the words of a token or an ARN.
    if (is_colon && !after.starts_with([' ', '"', '\\'])) || !is_secret_name(name) {
        return None;
    }
    // In a quoted string, an escape ends the line.
    let (name, value) = (name.trim_start_matches('-'), after.split("\\n").next()?.trim_ascii());
    let start = line.len() - after.trim_ascii_start().len();
    if let Some(quote) = value.chars().next().filter(|first| matches!(first, '"' | '\''))
        && let Some((inside, _)) = value[1..].split_once(quote)
        && !inside.is_empty()
        && !inside.ends_with('\\')
    {
        return (!is_reference(inside)).then_some((name, start + 1, start + 1 + inside.len()));
    }
    let word = value.split([' ', ',', ';']).next()?;
    let is_prose = is_colon && value.contains(' ') && before.trim_start_matches(['#', '/', '-', ' ']).contains(' ');
    let is_other = is_reference(word)
        || ["", "\"\"", "''", "true", "false", "null"].contains(&word)
        || OTHER_STARTS.iter().any(|start| word.starts_with(start));
    (!(is_prose || is_other || (is_code && !word.starts_with('"')))).then_some((name, start, start + value.len()))
}
