//! An amount of CPU or memory is 0, or looks like millicores or MiB.

use crate::alicloud::AckConfig;
use crate::prelude::*;
use plumbline_syntax::tree::{Data, Number};

codes! {
    /// A request or limit for CPU or memory is 0.
    ///
    /// EMR counts cores and GiB, and 0 is more often a forgotten value than a wish. Source: the units are inferred from
    /// the provider's acceptance test.
    ///
    /// ```yaml AckConfig bad
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 0
    /// limitMemory: 4
    /// ```
    ///
    /// ```yaml AckConfig good
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// ```
    const ZERO = warning("alicloud/zero-amount");

    /// CPU is 500 or more, or memory 1024 or more.
    ///
    /// EMR counts cores and GiB, where Kubernetes manifests often have `500m` and `2048Mi`. Source: the units are
    /// inferred from the provider's acceptance test.
    ///
    /// ```yaml AckConfig bad
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4096
    /// ```
    ///
    /// ```yaml AckConfig good
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// ```
    const WRONG_UNIT = warning("alicloud/wrong-unit");
}

struct Unit {
    name: &'static str,
    /// The smaller unit that people count in by mistake.
    mistaken: &'static str,
    suspect_from: i64,
    /// One of the smaller unit in ours, as digits and a power of ten, so that converting is exact.
    ratio: (i64, i8),
}

const CPU: Unit = Unit { name: "cores", mistaken: "millicores", suspect_from: 500, ratio: (1, -3) };
const MEMORY: Unit = Unit { name: "GiB", mistaken: "MiB", suspect_from: 1024, ratio: (9_765_625, -10) };

pub fn check(config: At<AckConfig>, findings: &mut Findings) {
    check_amount(config.limit_cpu(), &CPU, findings);
    check_amount(config.limit_memory(), &MEMORY, findings);
    check_amount(config.request_cpu(), &CPU, findings);
    check_amount(config.request_memory(), &MEMORY, findings);
}

fn check_amount(at: At<f64>, unit: &Unit, findings: &mut Findings) {
    // A request that was copied from its limit would only repeat the limit's warning.
    let Some(amount) = at.known().filter(|_| !at.is_filled()) else { return };
    let (name, Unit { name: ours, mistaken, ratio: (digits, power), .. }) = (at.label(), unit);
    if amount.is_zero() {
        findings.add(&ZERO, at, format_args!("{name} is 0")).help(format_args!("Give the amount in {ours}."));
    } else if amount >= Number::from(unit.suspect_from) {
        let mut draft = findings.add(&WRONG_UNIT, at, format_args!("{name} is {at}, which looks like {mistaken}"));
        draft.help(format_args!("Give the amount in {ours}."));
        if let Some(scaled) = amount.whole().and_then(|whole| i64::try_from(whole).ok()?.checked_mul(*digits)) {
            let converted = Number::new(&format!("{scaled}e{}", i64::from(*power))).to_string();
            draft.fix_replace(format!("Change to {converted}"), Value::of(Data::Number(converted.into())));
        }
    }
}
