//! Takes the tags, shortcodes, links and bold marks out of a description.
//!
//! Each piece of markup has a longest length. So a mark that is never closed stays text, and costs little time.

/// Given the text before a place and the text from it on, tells whether markup starts there. If so, it gives what to
/// write in its place, and the text after it.
type Reader = for<'t> fn(before: &str, text: &'t str) -> Option<(String, &'t str)>;

pub(super) fn remove(text: &str) -> String {
    let readers: [Reader; 5] = [language_span, cross_reference, other_tag, link, bold];
    readers.into_iter().fold(text.to_owned(), |text, reader| replace(&text, reader))
}

fn replace(text: &str, reader: Reader) -> String {
    let mut replaced = String::new();
    let mut done = 0;
    for (at, _) in text.match_indices(['<', '{', '!', '[', '*']) {
        if at >= done
            && let Some((replacement, rest)) = reader(&text[..at], &text[at..])
        {
            replaced.push_str(&text[done..at]);
            replaced.push_str(&replacement);
            done = text.len() - rest.len();
        }
    }
    replaced + &text[done..]
}

/// The opening tag spells a name in each language, with quotes that are not escaped. What it encloses is kept.
fn language_span<'t>(_: &str, text: &'t str) -> Option<(String, &'t str)> {
    let (_, rest) = until(text.strip_prefix("<span pulumi-lang-")?, "\">", 4000)?;
    let (name, rest) = until(rest, "</span>", 500)?;
    Some((name.to_owned(), rest))
}

/// `{{% ref #/types/a:b:Oven %}}` becomes `Oven`.
fn cross_reference<'t>(_: &str, text: &'t str) -> Option<(String, &'t str)> {
    let (target, rest) = until(text.strip_prefix("{{% ref ")?, " %}}", 400)?;
    let name = target.rsplit(|character| !is_word(character)).next()?;
    (!name.is_empty() && !target.contains('%')).then(|| (name.to_owned(), rest))
}

/// Shortcodes, comments and the tags of other spans leave nothing.
fn other_tag<'t>(_: &str, text: &'t str) -> Option<(String, &'t str)> {
    let (_, rest) = if let Some(shortcode) = text.strip_prefix("{{%").or(text.strip_prefix("{{<")) {
        until(shortcode, "}}", 200).filter(|(inside, _)| !inside.contains(['{', '}']))?
    } else if let Some(comment) = text.strip_prefix("<!--") {
        until(comment, "-->", 500)?
    } else {
        let tag = text.strip_prefix("<span").or(text.strip_prefix("</span"))?;
        until(tag, ">", 200).filter(|(inside, _)| !inside.starts_with(is_word) && !inside.contains('<'))?
    };
    Some((String::new(), rest))
}

/// A link or an image becomes its label, with its address if that means anything outside the site.
fn link<'t>(_: &str, text: &'t str) -> Option<(String, &'t str)> {
    let (label, rest) = until(text.strip_prefix("![").or(text.strip_prefix('['))?, "]", 300)?;
    let (address, rest) = address(rest.strip_prefix('(')?)?;
    if label.is_empty() || label.contains('[') || address.is_empty() {
        return None;
    }
    let is_on_the_web = address.starts_with("http:") || address.starts_with("https:");
    Some((if is_on_the_web { format!("{label} ({address})") } else { label.to_owned() }, rest))
}

/// The text before and after the `)` that ends an address, which may have parentheses of its own.
fn address(text: &str) -> Option<(&str, &str)> {
    let mut is_nested = false;
    for (at, character) in text.char_indices().take(501) {
        match character {
            ')' if !is_nested => return Some((&text[..at], &text[at + 1..])),
            '(' if is_nested => return None,
            '(' | ')' => is_nested = !is_nested,
            _ if character.is_whitespace() => return None,
            _ => {}
        }
    }
    None
}

/// Stars that follow a word or a slash are a power or a glob.
fn bold<'t>(before: &str, text: &'t str) -> Option<(String, &'t str)> {
    let (words, rest) = until(text.strip_prefix("**")?, "**", 201)?;
    let is_attached = before.ends_with(|character| is_word(character) || matches!(character, '*' | '/'));
    (!is_attached && words.starts_with(is_word) && !words.contains(['*', '\n'])).then(|| (words.to_owned(), rest))
}

/// The text before and after the first `end`, if at most `longest` characters come before it.
fn until<'t>(text: &'t str, end: &str, longest: usize) -> Option<(&'t str, &'t str)> {
    let searched = &text[..text.floor_char_boundary(longest * char::MAX_LEN_UTF8 + end.len())];
    let (before, _) = searched.split_once(end)?;
    (before.chars().count() <= longest).then(|| (before, &text[before.len() + end.len()..]))
}

pub(super) fn is_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}
