//! The grammar of `${…}`: a name, then any number of `.property`, `["key"]` and `[0]`.

use std::ops::Range;

/// One `${…}`. Its ranges count bytes of the string that holds it.
pub(super) struct Reference {
    pub range: Range<usize>,
    /// The first is a name.
    pub steps: Vec<Step>,
}

pub(super) struct Step {
    /// `None` for an index.
    pub name: Option<String>,
    pub range: Range<usize>,
}

/// A `${` that Pulumi cannot read.
pub(super) struct Flaw {
    pub start: usize,
    pub message: &'static str,
}

impl Reference {
    pub fn root(&self) -> &str {
        self.steps[0].name.as_deref().unwrap_or("")
    }

    /// Whether it is the whole of `text`. It then stands for a value of any type, and otherwise for text.
    pub fn is_all_of(&self, text: &str) -> bool {
        self.range.len() == text.len()
    }
}

/// Where the next `${` starts. `$$` is an escaped `$`.
pub(super) fn next_opening(text: &str, mut from: usize) -> Option<usize> {
    loop {
        let dollar = from + text[from..].find('$')?;
        match text.as_bytes().get(dollar + 1)? {
            b'{' => return Some(dollar),
            b'$' => from = dollar + 2,
            _ => from = dollar + 1,
        }
    }
}

/// The reference that is the whole of `text`, if it is one.
pub(super) fn sole(text: &str) -> Option<Reference> {
    read(text, next_opening(text, 0)?).ok().filter(|reference| reference.is_all_of(text))
}

/// Reads the reference whose `${` is at `start`.
pub(super) fn read(text: &str, start: usize) -> Result<Reference, Flaw> {
    let flaw = |message| Flaw { start, message };
    let (mut at, mut steps) = (start + 2, Vec::<Step>::new());
    loop {
        let rest = &text[at..];
        let (name, length) = match rest.as_bytes().first() {
            None => return Err(flaw("this ${ is not closed")),
            Some(b'}') if steps.first().is_some_and(|root| root.name.is_some()) => {
                return Ok(Reference { range: start..at + 1, steps });
            }
            Some(b'}') => return Err(flaw("this ${…} does not start with a name")),
            Some(b'.') => {
                at += 1;
                continue;
            }
            Some(b'[') => subscript(rest).ok_or(flaw("the […] in this ${…} must hold a number or a \"key\""))?,
            Some(_) => {
                let name = &rest[..rest.find(['.', '[', '}']).unwrap_or(rest.len())];
                // Pulumi would take all of it for one name, which nothing can have.
                if name.contains("${") || name.contains('\n') {
                    return Err(flaw("this ${ is not closed"));
                }
                (Some(name.to_owned()), name.len())
            }
        };
        steps.push(Step { name, range: at..at + length });
        at += length;
    }
}

/// The key, if it is one, and the length of the `[…]` that `text` starts with.
fn subscript(text: &str) -> Option<(Option<String>, usize)> {
    let Some(quoted) = text.strip_prefix("[\"") else {
        let end = text.find(']')?;
        return text[1..end].parse::<i64>().ok().map(|_| (None, end + 1));
    };
    let (end, _) = quoted.match_indices('"').find(|&(at, _)| !quoted[..at].ends_with('\\'))?;
    quoted[end..].starts_with("\"]").then(|| (Some(quoted[..end].replace("\\\"", "\"")), end + "[\"\"]".len()))
}
