//! One entry of `getAllocations`.

use super::defaults;
use super::formats::{JOB_ID, NAMESPACE, TASK_GROUP, UUID};
use crate::prelude::*;

/// One task group of a Nomad job, placed on one node.
#[model(token = "nomad:index/getAllocationsAllocation:getAllocationsAllocation", lookup)]
pub struct Allocation {
    /// The allocation's full UUID.
    #[field(not_empty, format = UUID)]
    pub id: String,
    /// The job that it belongs to.
    #[field(not_empty, format = JOB_ID)]
    pub job_id: String,
    /// The group of tasks that it runs.
    #[field(not_empty, format = TASK_GROUP)]
    pub task_group: String,
    /// Job, group and index, as in `shop.web[0]`.
    #[field(primary, default_with = defaults::name)]
    #[field(default_is = "the job and the group, with the index 0")]
    pub name: String,
    /// The job's namespace.
    #[field(primary, format = NAMESPACE, default = "default", reason = "Nomad uses this unless the job says otherwise.")]
    pub namespace: String,
    /// The scheduler that placed it.
    #[field(primary, default = "service", reason = "Nomad uses this unless the job says otherwise.")]
    pub job_type: JobType,
    /// The job's version, counted from 0.
    #[field(ts = "number")]
    pub job_version: u64,
    /// What the servers want of it.
    #[field(primary, default_with = defaults::desired_status)]
    #[field(default_is = "run, or evict if it was preempted")]
    pub desired_status: DesiredStatus,
    /// What its node last reported.
    #[field(primary, default = "pending", reason = "A new allocation is pending.")]
    pub client_status: ClientStatus,
    /// The UUID of its node.
    #[field(format = UUID)]
    pub node_id: String,
    /// The name of its node.
    pub node_name: String,
    /// The evaluation that placed it.
    #[field(format = UUID)]
    pub eval_id: String,
    /// The evaluation that will reschedule it.
    #[field(format = UUID)]
    pub followup_eval_id: String,
    /// The allocation that replaced it.
    #[field(format = UUID)]
    pub next_allocation: String,
    /// The allocation that it had to make room for.
    #[field(format = UUID)]
    pub preempted_by_allocation: String,
    /// The Raft index at which it was made.
    pub create_index: u64,
    /// The Raft index of its last change.
    #[field(default_with = defaults::modify_index)]
    #[field(default_is = "`createIndex`")]
    pub modify_index: u64,
    /// When it was made, counted from 1970.
    #[field(unit = "nanoseconds")]
    pub create_time: i64,
    /// When it last changed, counted from 1970.
    #[field(unit = "nanoseconds")]
    pub modify_time: i64,
}

/// The scheduler that places a job.
#[model(spelling = "lower")]
pub enum JobType {
    Unset,
    /// Runs until it is stopped.
    Service,
    /// Runs to its end.
    Batch,
    /// A service on every node.
    System,
    /// A batch on every node.
    Sysbatch,
    /// Nomad's own housekeeping.
    #[field(name = "_core")]
    Core,
}

/// What the servers want of an allocation.
#[model(spelling = "lower")]
pub enum DesiredStatus {
    Unset,
    Run,
    Stop,
    /// Stop, to make room for another.
    Evict,
}

/// What an allocation's node last reported.
#[model(spelling = "lower")]
pub enum ClientStatus {
    Unset,
    Pending,
    Running,
    Complete,
    Failed,
    /// Its node is gone.
    Lost,
    /// Its node is disconnected, and may come back.
    Unknown,
}
