//! What a VM's machine type and accelerators, which stand beside its `scheduling` block, demand of that block.

use super::{InstanceScheduling, OnHostMaintenance, ProvisioningModel, last_step};
use crate::prelude::*;
use plumbline_convert::import::Beside;
use plumbline_schema::shape::Cursor;
use plumbline_syntax::problem::Place;
use plumbline_syntax::tree::{Data, Number};

codes! {
    /// A VM with a GPU is set to migrate during maintenance, or is left to that default.
    ///
    /// The API refuses it. A VM has a GPU by its machine type, as in the A and G series, or by a `guest_accelerator`
    /// with a count above 0. Source: the API's replies in public bug reports.
    ///
    /// ```hcl extract bad
    /// resource "google_compute_instance" "job" {
    ///   machine_type = "g2-standard-8"
    ///   scheduling {
    ///     on_host_maintenance = "MIGRATE"
    ///   }
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_instance" "job" {
    ///   machine_type = "g2-standard-8"
    ///   scheduling {
    ///     on_host_maintenance = "TERMINATE"
    ///   }
    /// }
    /// ```
    const GPU_MIGRATES = error("gcp/gpu-migrate");

    /// An E2 VM that cannot be preempted is set to stop during maintenance.
    ///
    /// The API refuses it. Source: its replies in public bug reports.
    ///
    /// ```hcl extract bad
    /// resource "google_compute_instance" "job" {
    ///   machine_type = "e2-medium"
    ///   scheduling {
    ///     on_host_maintenance = "TERMINATE"
    ///   }
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_instance" "job" {
    ///   machine_type = "e2-medium"
    ///   scheduling {
    ///     on_host_maintenance = "MIGRATE"
    ///   }
    /// }
    /// ```
    const E2_TERMINATES = error("gcp/e2-terminate");
}

/// The machine series whose every type comes with GPUs.
const GPU_SERIES: [&str; 6] = ["a2", "a3", "a4", "a4x", "g2", "g4"];

pub const BESIDE: Beside = Beside {
    keys: &[("machineType", "machine_type"), ("guestAccelerators", "guest_accelerator")],
    needs_block: |resource| gpu(resource).map(|gpu| gpu.place().span),
    check: |vm, resource, findings| check(vm.typed(), resource, findings),
};

fn check(vm: At<InstanceScheduling>, resource: Cursor, findings: &mut Findings) {
    if !(vm.is_sent() || machine_type(resource).is_sent()) {
        return;
    }
    // The API makes such a VM stop by default, and `gcp/migrate-conflict` sees to a stated MIGRATE.
    if vm.is_interruptible() != Some(false) {
        return;
    }
    let maintenance = vm.on_host_maintenance();
    let migrates = match maintenance.or_zero() {
        Some(OnHostMaintenance::Unset) => vm.is_model(ProvisioningModel::FlexStart) == Some(false),
        Some(stated) => stated == OnHostMaintenance::Migrate,
        None => return,
    };
    if let Some(gpu) = gpu(resource).filter(|_| migrates) {
        let message = match maintenance.is_set() && !maintenance.is_filled() {
            true => "onHostMaintenance cannot be MIGRATE for a VM with a GPU",
            false => "onHostMaintenance is MIGRATE by default, which a VM with a GPU cannot do",
        };
        findings
            .add(&GPU_MIGRATES, maintenance, message)
            .related(outside(gpu), "this gives the VM a GPU")
            .help("Set it to TERMINATE in the scheduling block.")
            .fix_set("Stop the VM during maintenance", Value::string("TERMINATE"));
    } else if series(resource) == Some("e2") && maintenance.known() == Some(OnHostMaintenance::Terminate) {
        findings
            .add(
                &E2_TERMINATES,
                maintenance,
                "onHostMaintenance cannot be TERMINATE for an E2 VM that is not preemptible",
            )
            .related(outside(machine_type(resource)), "this is an E2 machine")
            .help("Use MIGRATE, or another machine series.")
            .fix_text("MIGRATE");
    }
}

fn machine_type(resource: Cursor) -> Cursor {
    resource.field("machineType").member(0)
}

fn series(resource: Cursor<'_>) -> Option<&str> {
    Some(last_step(machine_type(resource).value()?.as_str()?).split_once('-')?.0)
}

/// What gives the VM a GPU, if something certainly does.
fn gpu(resource: Cursor) -> Option<Cursor> {
    if series(resource).is_some_and(|series| GPU_SERIES.contains(&series)) {
        return Some(machine_type(resource));
    }
    let accelerators = resource.field("guestAccelerators");
    let each = (0..accelerators.visible()).map(|index| accelerators.member(index));
    // The provider leaves out an accelerator whose count is 0.
    each.map(|accelerator| accelerator.field("count")).find(|count| match count.value().map(|count| &count.data) {
        Some(Data::Number(count)) => !Number::new(count).is_zero(),
        Some(Data::String(count)) => count.parse::<u32>().is_ok_and(|count| count > 0),
        _ => false,
    })
}

/// A place that no pointer into the block can name.
fn outside(at: Cursor) -> Place {
    Place { pointer: String::new(), ..at.place() }
}
