//! Searches a text sixteen bytes at a time, with the processor's vector instructions.
//!
//! A test takes a [`Chunk`] of the text and marks the bytes that it holds for. Tests combine with `|`, `&` and `!`.

pub type Chunk = wide::u8x16;

const WIDTH: usize = size_of::<Chunk>();

#[inline]
pub fn equal(chunk: Chunk, byte: u8) -> Chunk {
    chunk.simd_eq(Chunk::splat(byte))
}

#[inline]
pub fn at_most(chunk: Chunk, bound: u8) -> Chunk {
    chunk.min(Chunk::splat(bound)).simd_eq(chunk)
}

/// The bytes below the space.
#[inline]
pub fn control(chunk: Chunk) -> Chunk {
    at_most(chunk, b' ' - 1)
}

/// The index of the first byte from `from` on that `test` marks, or else the length.
#[inline]
pub fn find(bytes: &[u8], from: usize, test: impl Fn(Chunk) -> Chunk) -> usize {
    let mut index = from;
    while let Some(&chunk) = bytes.get(index..).and_then(<[u8]>::first_chunk::<WIDTH>) {
        let marks = test(chunk.into()).to_bitmask();
        if marks != 0 {
            return index + marks.trailing_zeros() as usize;
        }
        index += WIDTH;
    }
    let marks = test(padded_tail(bytes, index).into()).to_bitmask();
    bytes.len().min(index + marks.trailing_zeros() as usize)
}

#[cold]
fn padded_tail(bytes: &[u8], from: usize) -> [u8; WIDTH] {
    let tail = bytes.get(from..).unwrap_or_default();
    let mut padded = [0; WIDTH];
    padded[..tail.len()].copy_from_slice(tail);
    padded
}

/// Like `str::is_ascii`, which takes four bytes at a time in wasm.
pub fn is_ascii(bytes: &[u8]) -> bool {
    !any(bytes, |chunk| !at_most(chunk, 0x7F))
}

/// Whether `test` marks any byte. Where it seldom does, this is quicker than [`find`], since it need not stop.
#[inline]
pub fn any(bytes: &[u8], test: impl Fn(Chunk) -> Chunk) -> bool {
    let (chunks, _) = bytes.as_chunks::<WIDTH>();
    let marks = chunks.iter().fold(Chunk::splat(0), |marks, &chunk| marks | test(chunk.into()));
    marks.to_bitmask() != 0 || find(bytes, chunks.len() * WIDTH, test) < bytes.len()
}

/// How many line feeds there are, if all of the text is ASCII and has no carriage return.
pub fn line_feeds_in_plain(bytes: &[u8]) -> Option<u32> {
    let (chunks, tail) = bytes.as_chunks::<WIDTH>();
    let (mut count, mut others) = (0, Chunk::splat(0));
    let mut take = |chunk: Chunk| {
        count += equal(chunk, b'\n').to_bitmask().count_ones();
        others |= chunk | equal(chunk, b'\r');
    };
    chunks.iter().for_each(|&chunk| take(chunk.into()));
    if !tail.is_empty() {
        take(padded_tail(tail, 0).into());
    }
    (others.to_bitmask() == 0).then_some(count)
}

/// The index after the digits that start at `from`.
pub fn digits_end(bytes: &[u8], from: usize) -> usize {
    from + bytes.iter().skip(from).take_while(|byte| byte.is_ascii_digit()).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_what_a_plain_search_finds() {
        for byte in 0..=255u8 {
            for at in 0..40 {
                let mut bytes = [b'a'; 40];
                bytes[at] = byte;
                assert_eq!(is_ascii(&bytes), byte.is_ascii());
                assert_eq!(any(&bytes, control), byte < b' ');
                let is_plain = byte.is_ascii() && byte != b'\r';
                assert_eq!(line_feeds_in_plain(&bytes), is_plain.then_some(u32::from(byte == b'\n')));
                for from in [0, 3, 39, 40, 41] {
                    let expected = |holds: bool| if holds && at >= from { at } else { bytes.len() };
                    assert_eq!(find(&bytes, from, control), expected(byte < b' '));
                    assert_eq!(find(&bytes, from, |chunk| equal(chunk, b'"')), expected(byte == b'"'));
                    assert_eq!(find(&bytes, from, |chunk| !at_most(chunk, b'~')), expected(byte > b'~'));
                }
            }
        }
    }
}
