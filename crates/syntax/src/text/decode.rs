//! Turns a file's bytes into text.

/// Bytes that are not text in an encoding we read.
#[derive(Debug, PartialEq, Eq)]
pub struct Undecodable {
    /// The line, from 1, of the first bad byte.
    pub line: usize,
}

/// Reads UTF-8, or UTF-16 with a byte order mark, which is what PowerShell's `>` writes.
/// The mark stays in the text, so offsets count from the start of the file.
pub fn decode(bytes: Vec<u8>) -> Result<String, Undecodable> {
    let failed_after = |good: &[u8]| Undecodable { line: 1 + good.iter().filter(|&&byte| byte == b'\n').count() };
    let unit = match bytes.get(..2) {
        Some([0xFF, 0xFE]) => u16::from_le_bytes,
        Some([0xFE, 0xFF]) => u16::from_be_bytes,
        _ => {
            return String::from_utf8(bytes)
                .map_err(|error| failed_after(&error.as_bytes()[..error.utf8_error().valid_up_to()]));
        }
    };
    let (pairs, rest) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        text.push(character.map_err(|_| failed_after(text.as_bytes()))?);
    }
    if rest.is_empty() { Ok(text) } else { Err(failed_after(text.as_bytes())) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_both_byte_orders_and_names_the_line_of_a_bad_byte() {
        assert_eq!(decode(vec![0xFF, 0xFE, b'a', 0]), Ok("\u{feff}a".into()));
        assert_eq!(decode(vec![0xFE, 0xFF, 0, b'a']), Ok("\u{feff}a".into()));
        assert_eq!(decode(b"a\n\xE9".to_vec()), Err(Undecodable { line: 2 }));
        assert_eq!(decode(vec![0xFF, 0xFE, b'a']), Err(Undecodable { line: 1 }));
    }
}
