//! A seeded generator, so that every failure can be replayed.

/// SplitMix64.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// A character boundary of `text`.
    pub fn place(&mut self, text: &str) -> usize {
        text.floor_char_boundary(self.below(text.len() + 1))
    }

    /// `text` after one to four slips, which put in `tokens`, drop, copy or cut off.
    pub fn mutate(&mut self, text: &str, tokens: &[&str]) -> String {
        const ANYWHERE: &[&str] =
            &[" ", "\n", "\r", "\t", "\0", "0", "é", "😀", "\u{feff}", "\u{2028}", "“", "\\", "\""];
        let mut text = text.to_owned();
        for _ in 0..=self.below(4) {
            let start = self.place(&text);
            let longest = self.pick(&[2, 2, 8, 60]);
            let end = text.ceil_char_boundary(start + self.below(longest));
            match self.below(12) {
                0..=3 => text.insert_str(start, self.pick(tokens)),
                4 | 5 => text.replace_range(start..end, self.pick(tokens)),
                6 => text.insert_str(start, self.pick(ANYWHERE)),
                7..=9 => text.replace_range(start..end, ""),
                10 => {
                    let times = if self.one_in(50) { 300 } else { 1 };
                    let (copy, to) = (text[start..end].repeat(times), self.place(&text));
                    text.insert_str(to, &copy);
                }
                _ => text.truncate(start),
            }
        }
        text
    }
}
