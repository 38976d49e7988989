//! What bears no mark, and yet has the look of a secret.

use super::GapReason;
use super::cuts::Cuts;
use super::lines::{self, Wording};
use crate::file::secrets::marks;
use plumbline_syntax::hcl;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Entry, Style, Value};

/// What gives away a private key, or a marked value in a text that no reader looks into.
const SIGNS: [&str; 5] = ["PRIVATE KEY-----", "stringData:", "kind: Secret\n", "secret: true", "sensitive = true"];

pub(super) fn is_secret_text(text: &str) -> bool {
    SIGNS.iter().any(|sign| text.contains(sign) || text.contains(&sign.replace('\n', "\r")))
        || !marks::in_text(text).is_empty()
}

/// A switch, a path or a shell's `$(command)`. Under a secret's name, these say whether there is one or where it is.
pub(super) fn is_about_secret(text: &str) -> bool {
    // A key in base64 may start with a slash too, but has capitals.
    let is_in_path = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"/._-".contains(&byte);
    ["true", "false", "yes", "no"].iter().any(|word| text.eq_ignore_ascii_case(word))
        || (text.starts_with('/') && text.bytes().all(is_in_path))
        || text.starts_with("$(")
}

/// Searches a string, such as a command line or an embedded file, or an expression.
pub(super) fn in_value(text: &str, value: &Value, cuts: &mut Cuts) {
    let written = value.span.of(text);
    let is_quoted = matches!(value.style, Style::SingleQuoted | Style::DoubleQuoted) || written.starts_with('"');
    let inside = if is_quoted { written.strip_suffix(['"', '\'']).unwrap_or(written) } else { written };
    let is_code = hcl::expression_source(value).is_some() && !written.starts_with(['"', '<']);
    lines::search(inside, value.span.start as usize, if is_code { Wording::Code } else { Wording::Text }, cuts);
}

/// Searches what lies outside the spans that were `read`: comments, and whatever a reader passed over.
pub(super) fn in_rest(text: &str, mut read: Vec<Span>, wording: Wording, cuts: &mut Cuts) {
    read.retain(|span| !span.is_none());
    read.sort_by_cached_key(|span| span.start);
    let mut done = 0;
    for span in read.into_iter().chain([Span::new(text.len(), text.len())]) {
        let rest = Span { start: done, end: span.start }.of(text);
        if rest.bytes().any(|byte| byte.is_ascii_alphabetic()) {
            lines::search(rest, done as usize, wording, cuts);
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

/// People note beside a Secret's values what they stand for, so each comment among them goes.
pub(super) fn among_data(text: &str, Entry { key_span, value: data, .. }: &Entry, cuts: &mut Cuts) {
    let end = data.span.end as usize;
    let mut lines = text.get(end..).unwrap_or_default().split_inclusive('\n');
    let is_indented_comment = |line: &&str| line.starts_with(' ') && line.trim_ascii_start().starts_with('#');
    let tail = lines.next().map_or(0, str::len) + lines.take_while(is_indented_comment).map(str::len).sum::<usize>();

    let members = data.entries().iter().map(|entry| Span { start: entry.key_span.start, end: entry.value.span.end });
    let mut done = key_span.end;
    for member in members.chain([Span::new(end + tail, end + tail)]).filter(|member| !member.is_none()) {
        let mut line_end = done as usize;
        for line in (Span { start: done, end: member.start }).of(text).split_inclusive(['\n', '\r']) {
            line_end += line.len();
            if let Some((_, comment)) = line.split_once('#') {
                let words = comment.trim_start_matches(['#', ' ']);
                cuts.words(Span::new(line_end - words.len(), line_end), "", GapReason::Likely);
            }
        }
        done = done.max(member.end);
    }
}
