use crate::nomad::Allocation;
use crate::prelude::*;

codes! {
    /// An allocation is replaced or preempted by itself.
    ///
    /// Both fields name another allocation. Source: `Allocation` in Nomad.
    ///
    /// ```yaml Allocation bad
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// nextAllocation: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// ```
    ///
    /// ```yaml Allocation good
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// nextAllocation: 7c1e02aa-93b4-0f6d-1c55-e2a4d8b07f31
    /// ```
    const CODE = warning("nomad/self-reference");
}

pub fn check(allocation: At<Allocation>, findings: &mut Findings) {
    let Some(id) = allocation.id().known() else { return };
    for other in [allocation.next_allocation(), allocation.preempted_by_allocation()] {
        if other.known().is_some_and(|other| other.eq_ignore_ascii_case(id)) {
            findings
                .add(&CODE, other, format_args!("{} is this allocation's own id", other.label()))
                .related(allocation.id(), "the same id")
                .help("Name the other allocation, or leave it empty.")
                .fix_replace("Leave it empty", Value::string(""));
        }
    }
}
