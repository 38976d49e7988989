//! Tells JSON, however broken, from YAML in flow style.

/// Whether a text is meant as JSON: it opens with a comment of JavaScript's kind, or with brackets that are not
/// followed by an unquoted key.
pub fn is_meant(text: &str) -> bool {
    let bytes = text.strip_prefix('\u{feff}').unwrap_or(text).as_bytes().trim_ascii();
    if bytes.starts_with(b"//") || bytes.starts_with(b"/*") {
        return true;
    }
    if !matches!(bytes.first(), Some(b'{' | b'[')) {
        return false;
    }
    let first = bytes.iter().position(|byte| !b"{[ \t\r\n".contains(byte)).unwrap_or(bytes.len());
    let in_map = bytes[..first].trim_ascii().ends_with(b"{");
    let yaml_like = match bytes[first..] {
        [b'\'' | b'#' | b'&' | b'!', ..] => true,
        [b'}' | b']', ref rest @ ..] => matches!(rest.trim_ascii_start(), [b'#', ..] | [b'.', b'.', b'.', ..]),
        [letter, ..] if in_map => letter.is_ascii_alphanumeric(),
        _ => false,
    };
    !yaml_like
}

pub fn opens_with_bracket(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_ascii_start().starts_with(['{', '['])
}

/// No JSON has a line that starts with `---`, since a string cannot span lines.
pub fn has_document_marker(text: &str) -> bool {
    opens_with_bracket(text) && text.contains("\n---")
}
