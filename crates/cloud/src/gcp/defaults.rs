//! Defaults that depend on other fields. Each sees the fields declared before its own already filled in.

use super::{DEFAULT_ZONES, InstanceScheduling, ProvisioningModel, UpdatePolicy, either};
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
    surge(policy, one_vm())
}

pub fn max_unavailable(policy: At<UpdatePolicy>) -> Fill {
    fixed_beside(policy.max_unavailable_percent(), one_vm())
}

pub fn regional_max_surge(policy: At<UpdatePolicy>) -> Fill {
    surge(policy, one_vm_per_zone())
}

pub fn regional_max_unavailable(policy: At<UpdatePolicy>) -> Fill {
    fixed_beside(policy.max_unavailable_percent(), one_vm_per_zone())
}

/// A 0 that is filled in here would later pass for a stated one, and so settle a number that cannot be told yet.
pub fn max_surge_percent(policy: At<UpdatePolicy>) -> Fill {
    let fixed = policy.max_surge_fixed();
    if fixed.is_opaque() && fixed.copy_unseen().is_none() { Fill::CannotTell } else { Fill::Nothing }
}

fn one_vm() -> Fill {
    Fill::With(Value::integer(1), "The API's default is one VM at a time.")
}

fn one_vm_per_zone() -> Fill {
    Fill::With(Value::integer(DEFAULT_ZONES), "The API's default is one VM in each zone, of which a group has three.")
}

fn surge(policy: At<UpdatePolicy>, usual: Fill) -> Fill {
    let fixed = match policy.recreates() {
        Some(true) => Fill::With(Value::integer(0), "RECREATE reuses each VM's name, so it cannot add extra VMs."),
        Some(false) => usual,
        None => Fill::CannotTell,
    };
    fixed_beside(policy.max_surge_percent(), fixed)
}

/// A stated percentage stands, even 0.
fn fixed_beside(percent: At<i32>, usual: Fill) -> Fill {
    match percent.known() {
        Some(_) => Fill::With(Value::integer(0), "The percentage is set instead."),
        None if percent.is_absent() => usual,
        None => Fill::CannotTell,
    }
}
