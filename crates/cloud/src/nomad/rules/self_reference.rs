//! An allocation is replaced or preempted by itself.
//!
//! Both fields name another allocation. Source: `Allocation` in Nomad.
//!
//! ```yaml Allocation
//! id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
//! jobId: shop
//! taskGroup: web
//! nextAllocation: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
//! ```

use crate::nomad::Allocation;
use crate::prelude::*;

const CODE: Code = Code::warning("nomad/self-reference");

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
