//! Defaults that depend on other fields.

use super::Allocation;
use crate::prelude::*;

pub fn name(allocation: At<Allocation>) -> Fill {
    let (job, group) = (allocation.job_id(), allocation.task_group());
    let (Some(job_id), Some(task_group)) = (job.known(), group.known()) else { return Fill::CannotTell };
    let name = Value::string(format!("{job_id}.{task_group}[0]"));
    let secret = job.is_secret() || group.is_secret();
    Fill::With(Value { secret, ..name }, "Nomad names a group's first allocation after its job and group.")
}

pub fn desired_status(allocation: At<Allocation>) -> Fill {
    match allocation.preempted_by_allocation().or_zero() {
        Some("") => Fill::With(Value::string("run"), "A new allocation is meant to run."),
        Some(_) => Fill::With(Value::string("evict"), "A preempted allocation is evicted."),
        None => Fill::CannotTell,
    }
}

pub fn modify_index(allocation: At<Allocation>) -> Fill {
    Fill::copy_of(*allocation.create_index(), "Its creation is an allocation's first change.")
}
