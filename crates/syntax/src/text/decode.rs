//! Turns a file's bytes into text. Every part of Plumbline decodes here, the TypeScript through `decodeText`.
//!
//! unicode-bom reads the mark, and std decodes. encoding_rs does both in one call, but links the tables of every legacy
//! encoding, which adds 125 kB to the gzipped wasm.

use unicode_bom::Bom;

/// Bytes that are not text in an encoding we read.
#[derive(Debug, PartialEq, Eq)]
pub struct Undecodable {
    /// The line, from 1, of the first bad byte.
    pub line: usize,
}

impl Undecodable {
    fn after(good: &[u8]) -> Self {
        Self { line: 1 + good.iter().filter(|&&byte| byte == b'\n').count() }
    }
}

/// Reads UTF-8, or UTF-16 with a byte order mark, which is what PowerShell's `>` writes.
/// The mark stays in the text, so offsets count from the start of the file.
pub fn decode(bytes: Vec<u8>) -> Result<String, Undecodable> {
    match Bom::from(bytes.as_slice()) {
        Bom::Utf16Le => utf16(&bytes, u16::from_le_bytes),
        Bom::Utf16Be => utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes)
            .map_err(|error| Undecodable::after(&error.as_bytes()[..error.utf8_error().valid_up_to()])),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Undecodable> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| Undecodable::after(text.as_bytes()))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(Undecodable::after(text.as_bytes())) }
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
