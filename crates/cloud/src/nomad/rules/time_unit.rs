use crate::nomad::Allocation;
use crate::prelude::*;

codes! {
    /// An allocation's time is negative, or too small to be in nanoseconds.
    ///
    /// Nomad counts nanoseconds since 1970, which takes 19 digits. A shorter number is usually seconds or milliseconds.
    /// Source: `Allocation` in Nomad.
    ///
    /// ```yaml Allocation bad
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// createTime: 1718000000
    /// ```
    ///
    /// ```yaml Allocation good
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// createTime: 1718000000000000000
    /// ```
    const CODE = warning("nomad/time-unit");
}

/// Early in 1973.
const EARLIEST: i64 = 100_000_000_000_000_000;

pub fn check(allocation: At<Allocation>, findings: &mut Findings) {
    for at in [allocation.create_time(), allocation.modify_time()] {
        let Some(time) = at.known().filter(|&time| time != 0 && time < EARLIEST) else { continue };
        let mut draft =
            findings.add(&CODE, at, format_args!("{} is {at}, which as nanoseconds is before 1974", at.label()));
        draft.help("Count nanoseconds since 1970, which takes 19 digits.");
        for (unit, factor) in [("seconds", 1_000_000_000), ("milliseconds", 1_000_000), ("microseconds", 1_000)] {
            if let Some(scaled @ EARLIEST..) = time.checked_mul(factor) {
                draft.fix_replace(format_args!("Convert from {unit}"), Value::integer(scaled));
            }
        }
    }
}
