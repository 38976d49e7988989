use crate::nomad::Allocation;
use crate::prelude::*;
use plumbline_schema::shape::Cursor;

codes! {
    /// An allocation's last change is earlier than its creation.
    ///
    /// Raft indexes only grow. Times can be out of order when the servers' clocks differ. Source: Nomad's state store.
    ///
    /// ```yaml Allocation bad
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// createIndex: 412
    /// modifyIndex: 400
    /// ```
    ///
    /// ```yaml Allocation good
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// createIndex: 412
    /// modifyIndex: 420
    /// ```
    const CODE = warning("nomad/modified-before-created");
}

pub fn check(allocation: At<Allocation>, findings: &mut Findings) {
    compare(*allocation.create_index(), *allocation.modify_index(), findings);
    if allocation.modify_time().is_set() {
        compare(*allocation.create_time(), *allocation.modify_time(), findings);
    }
}

fn compare(created: Cursor, modified: Cursor, findings: &mut Findings) {
    let number = |at: Cursor| at.value()?.as_number();
    if let (Some(first), Some(last)) = (number(created), number(modified))
        && last < first
    {
        findings
            .add(&CODE, modified, format_args!("{} is below {}", modified.label(), created.label()))
            .related(created, "created here")
            .help("Check whether the two were swapped.");
    }
}
