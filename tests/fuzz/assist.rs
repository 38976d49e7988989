//! `complete` and `hover` at any offset of any text.

use crate::support::for_seeds;
use crate::{ranges, texts};
use plumbline::providers::kubernetes::NODE;

#[test]
fn completions_and_hovers_lie_at_the_caret() {
    for_seeds("complete and hover", 10_000, |random| {
        let text = texts::either(random);
        let offset = text[..random.place(&text)].encode_utf16().count() as u32;
        let ranges = NODE.complete(&text, offset).into_iter().map(|offer| offer.range);
        for range in ranges.chain(NODE.hover(&text, offset).map(|hover| hover.range)) {
            ranges::range_fits(range, &text);
            // An offset before a byte order mark counts as after it.
            assert!(range.start.offset <= offset.max(1) && offset <= range.end.offset, "{offset} in {text:?}");
        }
        let anywhere = random.below(2 * text.len() + 1) as u32;
        NODE.complete(&text, anywhere).iter().for_each(|offer| ranges::range_fits(offer.range, &text));
    });
}
