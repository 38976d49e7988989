//! Defaults that depend on other fields. Each sees the fields declared before its own already filled in.

use super::{InstanceScheduling, ProvisioningModel, UpdatePolicy, either};
use crate::prelude::*;
use plumbline_schema::shape::DOCUMENTED;

pub fn provisioning_model(vm: At<InstanceScheduling>) -> Fill {
    match vm.preemptible().or_zero() {
        Some(true) => {
            Fill::With(Value::string(""), "The API refuses STANDARD for a preemptible VM, so it stays unset.")
        }
        Some(false) => Fill::With(Value::string("STANDARD"), DOCUMENTED),
        None => Fill::CannotTell,
    }
}

pub fn preemptible(vm: At<InstanceScheduling>) -> Fill {
    match vm.is_model(ProvisioningModel::Spot) {
        Some(true) => Fill::With(Value::bool(true), "A Spot VM is preemptible."),
        Some(false) => Fill::With(Value::bool(false), DOCUMENTED),
        None => Fill::CannotTell,
    }
}

/// Whether the VM runs on capacity that it cannot get back once it has lost it.
fn is_transient(vm: At<InstanceScheduling>) -> Option<bool> {
    either(vm.is_interruptible(), vm.is_model(ProvisioningModel::FlexStart))
}

pub fn automatic_restart(vm: At<InstanceScheduling>) -> Fill {
    match is_transient(vm) {
        Some(true) => Fill::With(Value::bool(false), "A Spot, preemptible or flex-start VM cannot restart by itself."),
        Some(false) => Fill::With(Value::bool(true), DOCUMENTED),
        None => Fill::CannotTell,
    }
}

pub fn on_host_maintenance(vm: At<InstanceScheduling>) -> Fill {
    match is_transient(vm) {
        Some(true) => Fill::With(Value::string("TERMINATE"), "A Spot, preemptible or flex-start VM cannot migrate."),
        Some(false) => Fill::With(Value::string("MIGRATE"), DOCUMENTED),
        None => Fill::CannotTell,
    }
}

pub fn termination_action(vm: At<InstanceScheduling>) -> Fill {
    match vm.is_model(ProvisioningModel::Spot) {
        Some(true) => Fill::With(Value::string("STOP"), "A Spot VM is stopped when it is preempted."),
        Some(false) => Fill::Nothing,
        None => Fill::CannotTell,
    }
}

pub fn max_surge(policy: At<UpdatePolicy>) -> Fill {
    let recreates = policy.recreates();
    if recreates == Some(true) {
        return Fill::With(Value::integer(0), "RECREATE reuses each VM's name, so it cannot add extra VMs.");
    }
    // An absent maxUnavailableFixed is filled in next, and makes room if it must.
    let unavailable = policy.max_unavailable_fixed();
    let has_room =
        if unavailable.is_absent() { Some(true) } else { makes_room(unavailable, policy.max_unavailable_percent()) };
    match fixed_beside(policy.max_surge_percent(), has_room) {
        Some(1) if recreates.is_none() => Fill::CannotTell,
        fixed => fill_fixed(fixed),
    }
}

pub fn max_unavailable(policy: At<UpdatePolicy>) -> Fill {
    let has_room = makes_room(policy.max_surge_fixed(), policy.max_surge_percent());
    fill_fixed(fixed_beside(policy.max_unavailable_percent(), has_room))
}

fn makes_room(fixed: At<i64>, percent: At<i32>) -> Option<bool> {
    either(fixed.or_zero().map(|fixed| fixed > 0), percent.or_zero().map(|percent| percent > 0))
}

/// A stated percentage stands, even 0, unless the update would then have no room to work in.
fn fixed_beside(percent: At<i32>, has_other_room: Option<bool>) -> Option<i64> {
    let stands = !percent.is_absent() && (percent.known()? > 0 || has_other_room?);
    Some(i64::from(!stands))
}

fn fill_fixed(fixed: Option<i64>) -> Fill {
    match fixed {
        Some(0) => Fill::With(Value::integer(0), "The percentage is set instead."),
        Some(fixed) => Fill::With(Value::integer(fixed), "The API's default is one VM at a time."),
        None => Fill::CannotTell,
    }
}
