//! Knows a word that marks a secret, though it has a slip in it.

/// Whether a word is `wanted`, or one slip away from it, in any letter case. Typographic quotes and invisible
/// characters around it count as no slip, since pasting adds them in pairs.
#[inline(always)]
pub(super) fn is_about(word: &str, wanted: &str) -> bool {
    // The first test spares nearly every key of a file the slow one.
    may_be_about(word.as_bytes(), wanted.as_bytes()) && is_one_slip_from(word, wanted)
}

/// One slip in a word of four letters or more leaves its first two, its last two, or its first and its last.
#[inline(always)]
fn may_be_about(word: &[u8], wanted: &[u8]) -> bool {
    let ([first, second, ..], [.., last_but_one, last], 4..) = (word, word, wanted.len()) else {
        return wanted.len() < 4;
    };
    // Setting this bit makes a capital small. Whatever else it lets through, the slow test refuses.
    let is_at = |letter: &u8, index: usize| letter | 0x20 == wanted[index] | 0x20;
    let end = wanted.len() - 1;
    match (is_at(first, 0), is_at(last, end)) {
        _ if !(first.is_ascii() && last.is_ascii()) => true,
        (true, true) => true,
        (true, false) => is_at(second, 1),
        (false, true) => is_at(last_but_one, end - 1),
        (false, false) => false,
    }
}

fn is_one_slip_from(word: &str, wanted: &str) -> bool {
    let word = word.trim_matches(|character: char| !character.is_ascii());
    word.chars().count().abs_diff(wanted.len()) <= 1
        && has_ends_of(word.as_bytes(), wanted.as_bytes())
        && (word == wanted || strsim::osa_distance(&word.to_ascii_lowercase(), &wanted.to_ascii_lowercase()) <= 1)
}

/// One slip leaves all but two letters of a word in their places, counted from one end or the other.
fn has_ends_of(word: &[u8], wanted: &[u8]) -> bool {
    let is_same = |(one, other): &(&u8, &u8)| one.eq_ignore_ascii_case(other);
    let start = word.iter().zip(wanted).take_while(is_same).count();
    let end = word.iter().rev().zip(wanted.iter().rev()).take_while(is_same).count();
    start + end + 2 >= wanted.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_tests_let_every_slip_through() {
        for wanted in ["uid", "kind", "Secret", "stringData"] {
            let letters: Vec<char> = wanted.chars().collect();
            let mut slips = vec![format!("\u{201c}{wanted}\u{201d}"), wanted.to_uppercase()];
            for at in 0..=letters.len() {
                let (before, after) = wanted.split_at(at);
                for stray in ["", "x", "é"] {
                    slips.push(format!("{before}{stray}{after}"));
                    slips.push(format!("{before}{stray}{}", after.get(1..).unwrap_or("")));
                }
                if at + 1 < letters.len() {
                    slips.push(format!("{before}{}{}{}", letters[at + 1], letters[at], &after[2..]));
                }
            }
            for slip in slips {
                let letters = slip.trim_matches(|character: char| !character.is_ascii()).to_lowercase();
                assert!(strsim::osa_distance(&letters, &wanted.to_lowercase()) <= 1, "{slip}");
                assert!(is_about(&slip, wanted), "{slip}");
            }
        }
    }
}
