use crate::nomad::{Allocation, DesiredStatus};
use crate::prelude::*;

codes! {
    /// An allocation was preempted, and is still meant to run.
    ///
    /// The scheduler evicts what it preempts. Source: Nomad's scheduler.
    ///
    /// ```yaml Allocation bad
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// desiredStatus: run
    /// preemptedByAllocation: 7c1e02aa-93b4-0f6d-1c55-e2a4d8b07f31
    /// ```
    ///
    /// ```yaml Allocation good
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// desiredStatus: evict
    /// preemptedByAllocation: 7c1e02aa-93b4-0f6d-1c55-e2a4d8b07f31
    /// ```
    const CODE = warning("nomad/preempted-but-running");
}

pub fn check(allocation: At<Allocation>, findings: &mut Findings) {
    let (status, preemptor) = (allocation.desired_status(), allocation.preempted_by_allocation());
    if preemptor.is_set() && status.known() == Some(DesiredStatus::Run) {
        findings
            .add(&CODE, status, "desiredStatus is run, but preemptedByAllocation is set")
            .related(preemptor, "preempted by this")
            .help("Use evict, or leave preemptedByAllocation empty.")
            .fix_text("evict");
    }
}
