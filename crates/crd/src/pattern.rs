//! Regular expressions in Go's dialect, run by the `regex` crate. Both take linear time, and they differ in little.

use regex::{Regex, RegexBuilder};
use std::sync::OnceLock;

/// A compiled expression may take this many bytes. `\pL{255}` needs more than the crate's own limit.
const LARGEST: usize = 64 << 20;
const MOST_REPEATS: u32 = 1000;

/// It is compiled when it is first used.
pub struct Pattern {
    pub text: String,
    compiled: OnceLock<Result<Regex, String>>,
}

impl Pattern {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), compiled: OnceLock::new() }
    }

    /// The error says why it cannot be used.
    pub fn regex(&self) -> Result<&Regex, &str> {
        self.compiled.get_or_init(|| compile(&self.text)).as_ref().map_err(String::as_str)
    }
}

pub fn compile(pattern: &str) -> Result<Regex, String> {
    RegexBuilder::new(&translate(pattern)?).octal(true).size_limit(LARGEST).build().map_err(|error| error.to_string())
}

/// Says what is wrong with a pattern, without the cost of compiling it.
pub fn check(pattern: &str) -> Result<(), String> {
    translate(pattern).map(drop)
}

fn translate(pattern: &str) -> Result<String, String> {
    let (mut rest, mut out, mut in_class) = (pattern, String::new(), false);
    while let Some(character) = rest.chars().next() {
        let before = rest;
        rest = &rest[character.len_utf8()..];
        match character {
            '\\' => rest = escape(rest, in_class, &mut out)?,
            '[' if in_class && let Some(length) = named_class(before) => {
                out += &before[..length];
                rest = &before[length..];
            }
            '[' if !in_class => {
                let opening = &before[..if rest.starts_with('^') { 2 } else { 1 }];
                (in_class, rest) = (true, &before[opening.len()..]);
                out += opening;
                // A bracket or a hyphen that comes first stands for itself.
                if let Some(first) = rest.chars().next().filter(|first| matches!(first, ']' | '-')) {
                    out.extend(['\\', first]);
                    rest = &rest[1..];
                }
            }
            ']' if in_class => {
                in_class = false;
                out.push(']');
            }
            // The crate has nested classes and operations on them.
            '[' | '&' | '~' if in_class => out.extend(['\\', character]),
            '-' if in_class && out.ends_with('-') && !out.ends_with("\\-") => out += "\\-",
            '{' if !in_class && !is_repeat(rest)? => out += "\\{",
            _ => out.push(character),
        }
    }
    match regex_syntax::ParserBuilder::new().octal(true).build().parse(&out) {
        Ok(_) => Ok(out),
        Err(regex_syntax::Error::Parse(error)) => Err(error.kind().to_string()),
        Err(regex_syntax::Error::Translate(error)) => Err(error.kind().to_string()),
        Err(error) => Err(error.to_string()),
    }
}

/// Writes the escape that `rest` has after a backslash, and gives what follows it.
fn escape<'p>(rest: &'p str, in_class: bool, out: &mut String) -> Result<&'p str, String> {
    let letter = rest.chars().next().ok_or("it ends with a backslash")?;
    let mut after = &rest[letter.len_utf8()..];
    match letter {
        // In Go these know only ASCII.
        'd' | 'D' | 'w' | 'W' | 's' | 'S' => {
            let members = match letter.to_ascii_lowercase() {
                'd' => "0-9",
                'w' => "0-9A-Za-z_",
                _ => r"\t\n\f\r ",
            };
            *out += &format!("[{}{members}]", if letter.is_ascii_uppercase() { "^" } else { "" });
            if in_class && let Some(next) = after.strip_prefix('-') {
                *out += "\\-";
                after = next;
            }
        }
        'b' | 'B' if !in_class => *out += &format!(r"(?-u:\{letter})"),
        'Q' if !in_class => {
            let (literal, next) = after.split_once(r"\E").unwrap_or((after, ""));
            *out += &regex::escape(literal);
            after = next;
        }
        'p' | 'P' | 'x'
            if let Some((name, next)) = after.strip_prefix('{').and_then(|braced| braced.split_once('}')) =>
        {
            *out += &match name.strip_prefix('^') {
                Some(name) => format!(r"\{}{{{name}}}", if letter == 'p' { 'P' } else { 'p' }),
                None => format!(r"\{letter}{{{name}}}"),
            };
            after = next;
        }
        '1'..='9' if !after.starts_with(|digit: char| digit.is_digit(8)) => {
            return Err("Go has no back references".to_owned());
        }
        'u' | 'U' => return Err(format!(r"Go has no escape \{letter}")),
        '<' | '>' => out.push(letter),
        _ => out.extend(['\\', letter]),
    }
    Ok(after)
}

/// The length of a class such as `[:alpha:]` at the start of a text.
fn named_class(text: &str) -> Option<usize> {
    let (name, _) = text.strip_prefix("[:")?.split_once(":]")?;
    name.trim_start_matches('^').bytes().all(|byte| byte.is_ascii_lowercase()).then_some(name.len() + 4)
}

/// Whether a brace opens a count, and does not stand for itself.
fn is_repeat(after_brace: &str) -> Result<bool, String> {
    let Some((inside, _)) = after_brace.split_once('}') else { return Ok(false) };
    let (least, most) = inside.split_once(',').unwrap_or((inside, ""));
    let is_count = !least.is_empty() && least.bytes().chain(most.bytes()).all(|byte| byte.is_ascii_digit());
    let is_too_many = |count: &str| !count.is_empty() && !count.parse().is_ok_and(|count: u32| count <= MOST_REPEATS);
    match is_count && (is_too_many(least) || is_too_many(most)) {
        true => Err(format!("Go repeats at most {MOST_REPEATS} times")),
        false => Ok(is_count),
    }
}

#[cfg(test)]
mod tests {
    use super::compile;

    #[test]
    fn go_and_the_crate_match_alike() {
        for (pattern, taken, refused) in [
            (r"^\d+$", "12", "١٢"),
            (r"^[\w-.]+$", "a-_.", "é"),
            (r"^[^\s]+$", "a\u{a0}", "a b"),
            (r"^[a&&b[]$", "&", "c"),
            (r"^[+--]$", ",", "."),
            (r"^[]a]$", "]", "b"),
            (r"^a{,2}{x}$", "a{,2}{x}", "aa"),
            (r"^\Q.*\E\<$", ".*<", "a<"),
            (r"\bé", "aé", " é"),
            (r"^[[:alpha:]]\p{^L}$", "a1", "aa"),
        ] {
            let regex = compile(pattern).unwrap();
            assert!(regex.is_match(taken) && !regex.is_match(refused), "{pattern}");
        }
    }

    #[test]
    fn what_go_refuses_is_refused() {
        for pattern in [r"(a)\1", "(?=a)", "a{1001}", "[a", "(", r"\u0041", "\\", "*"] {
            assert!(compile(pattern).is_err(), "{pattern}");
        }
    }
}
