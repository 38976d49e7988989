//! Finds the name that a misspelt one was meant to be.

const LONGEST_COMPARED: usize = 128;

/// Whether two names differ only in letter case and separators, as `pod_cidr` and `podCIDR` do.
pub fn same_words(left: &str, right: &str) -> bool {
    let (mut left, mut right) = (left.bytes(), right.bytes());
    loop {
        match (next_letter(&mut left), next_letter(&mut right)) {
            (None, None) => return true,
            (one, other) if one != other => return false,
            _ => {}
        }
    }
}

fn next_letter(name: &mut std::str::Bytes) -> Option<u8> {
    name.find(|byte| !matches!(byte, b'_' | b'-' | b' ')).map(|byte| byte.to_ascii_lowercase())
}

/// The candidate closest to `typed`, if it is close enough to be a slip. The first wins a tie.
pub fn nearest<'c>(typed: &str, candidates: &mut dyn Iterator<Item = &'c str>) -> Option<&'c str> {
    let typed = letters(&typed[..typed.floor_char_boundary(LONGEST_COMPARED)]);
    let mut best = None;
    let mut allowed = (typed.len() / 3).min(3) + 1;
    for candidate in candidates {
        let wanted = letters(candidate);
        if !wanted.is_empty() && wanted.len().abs_diff(typed.len()) < allowed {
            let edits = strsim::osa_distance(&typed, &wanted);
            if edits < allowed {
                (best, allowed) = (Some(candidate), edits);
            }
        }
    }
    best
}

/// Whether the two names, as [`same_words`] reads them, differ in one letter or in the order of two.
pub fn is_one_slip(typed: &str, meant: &str) -> bool {
    let length = |name: &str| name.bytes().filter(u8::is_ascii_alphanumeric).count();
    typed.len() <= LONGEST_COMPARED
        && length(typed).abs_diff(length(meant)) <= 1
        && strsim::osa_distance(&letters(typed), &letters(meant)) == 1
}

fn letters(name: &str) -> String {
    let mut letters = name.to_ascii_lowercase();
    letters.retain(|character| !matches!(character, '_' | '-' | ' '));
    letters
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_only_what_is_close() {
        let suggest = |typed| nearest(typed, &mut ["podCIDR", "podCIDRs", "taints", "id"].into_iter());
        assert_eq!(suggest("pod_cidrs"), Some("podCIDRs"));
        assert_eq!(suggest("tiants"), Some("taints"));
        assert_eq!(suggest("ip"), None);
        assert_eq!(suggest("containers"), None);
    }
}
