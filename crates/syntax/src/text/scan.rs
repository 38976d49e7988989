//! Searches eight bytes at a time. Each test gives a word with the top bit set in the bytes that it holds for.
//! A bit above the lowest may be set wrongly, so only the first match counts.

const ONES: u64 = u64::MAX / 255;
const TOPS: u64 = ONES << 7;

#[inline(always)]
pub fn below(word: u64, bound: u8) -> u64 {
    word.wrapping_sub(ONES * u64::from(bound)) & !word & TOPS
}

#[inline(always)]
pub fn equal(word: u64, byte: u8) -> u64 {
    below(word ^ (ONES * u64::from(byte)), 1)
}

/// DEL, and the bytes of characters outside ASCII.
#[inline(always)]
pub fn above_printable(word: u64) -> u64 {
    (word | word.wrapping_add(ONES)) & TOPS
}

/// The index of the first byte from `from` on that `test` holds for, or else the length.
#[inline(always)]
pub fn find(bytes: &[u8], from: usize, test: impl Fn(u64) -> u64) -> usize {
    let mut index = from;
    while index < bytes.len() {
        let found = test(word_at(bytes, index));
        if found != 0 {
            index += found.trailing_zeros() as usize / 8;
            break;
        }
        index += 8;
    }
    if index < bytes.len() { index } else { bytes.len() }
}

/// The eight bytes at `index`, with zeros past the end.
#[inline(always)]
pub fn word_at(bytes: &[u8], index: usize) -> u64 {
    match bytes.get(index..) {
        Some(&[a, b, c, d, e, f, g, h, ..]) => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
        _ => last_word(bytes, index),
    }
}

fn last_word(bytes: &[u8], index: usize) -> u64 {
    let (mut word, mut at) = (0, bytes.len());
    while at > index {
        at -= 1;
        word = word << 8 | u64::from(bytes[at]);
    }
    word
}

/// The index after the digits that start at `from`.
pub fn digits_end(bytes: &[u8], from: usize) -> usize {
    let mut index = from;
    while index < bytes.len() && bytes[index].is_ascii_digit() {
        index += 1;
    }
    index
}

/// `==` for names, which are short and mostly differ in length. Built for size, `==` makes a call even for those.
#[inline(always)]
pub fn same(left: &str, right: &str) -> bool {
    left.len() == right.len() && same_bytes(left.as_bytes(), right.as_bytes())
}

fn same_bytes(left: &[u8], right: &[u8]) -> bool {
    let mut index = 0;
    while index < left.len() && index < right.len() && left[index] == right[index] {
        index += 1;
    }
    index == left.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_what_a_plain_search_finds() {
        for byte in 0..=255u8 {
            for at in 0..20 {
                let mut bytes = [b'a'; 20];
                bytes[at] = byte;
                let expected = |holds: bool| if holds { at } else { bytes.len() };
                assert_eq!(find(&bytes, 0, |word| below(word, b' ')), expected(byte < b' '));
                assert_eq!(find(&bytes, 0, |word| equal(word, b'"')), expected(byte == b'"'));
                assert_eq!(find(&bytes, 0, above_printable), expected(byte > b'~'));
            }
        }
    }
}
