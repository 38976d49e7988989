//! Where other tools keep scheduling blocks and group managers.

use super::{machine, replies};
use plumbline_convert::import::{FileFormat, Habits, Naming};
use plumbline_file::{Native, Occurrence};

pub(super) const SCHEDULING_DISTINCTIVE: &[&str] = &[
    "provisioningModel",
    "preemptible",
    "automaticRestart",
    "onHostMaintenance",
    "instanceTerminationAction",
    "maxRunDurations",
    "localSsdRecoveryTimeouts",
    "nodeAffinities",
    "minNodeCpus",
];

const VM_HABITS: Habits = Habits { needs_an_argument: true, beside: Some(&machine::BESIDE), ..Habits::NONE };

pub const INSTANCES: Occurrence = Occurrence {
    pulumi: &["gcp:compute/instance:Instance"],
    terraform: &["google_compute_instance"],
    path: &["scheduling"],
    habits: &VM_HABITS,
    distinctive_fields: SCHEDULING_DISTINCTIVE,
    native: Some(Native {
        format: FileFormat::Gcloud,
        naming: Naming::Pulumi,
        recognise: replies::recognise_vm,
        reshape: |_| {},
    }),
    ..Occurrence::NOWHERE
};

pub const TEMPLATES: Occurrence = Occurrence {
    pulumi: &[
        "gcp:compute/instanceTemplate:InstanceTemplate",
        "gcp:compute/regionInstanceTemplate:RegionInstanceTemplate",
    ],
    terraform: &["google_compute_instance_template", "google_compute_region_instance_template"],
    path: &["scheduling"],
    habits: &Habits { stays_list: "localSsdRecoveryTimeouts", ..VM_HABITS },
    ..Occurrence::NOWHERE
};

/// Instances that start as a copy of a template or a machine image.
pub const COPIES: Occurrence = Occurrence {
    pulumi: &[
        "gcp:compute/instanceFromTemplate:InstanceFromTemplate",
        "gcp:compute/instanceFromMachineImage:InstanceFromMachineImage",
    ],
    terraform: &["google_compute_instance_from_template", "google_compute_instance_from_machine_image"],
    path: &["scheduling"],
    habits: &Habits { inherits: true, needs_an_argument: true, ..Habits::NONE },
    ..Occurrence::NOWHERE
};

const GROUP_HABITS: Habits = Habits { exclusive: &["maxSurgeFixed", "maxUnavailableFixed"], ..Habits::NONE };

const GROUP_REPLIES: Native = Native {
    format: FileFormat::Gcloud,
    naming: Naming::Other,
    recognise: replies::recognise_zonal_group,
    reshape: replies::reshape_group,
};

pub const GROUP_MANAGERS: Occurrence = Occurrence {
    pulumi: &["gcp:compute/instanceGroupManager:InstanceGroupManager"],
    terraform: &["google_compute_instance_group_manager"],
    habits: &GROUP_HABITS,
    distinctive_fields: &["baseInstanceName", "targetSize", "namedPorts", "updatePolicies", "autoHealingPolicies"],
    native: Some(GROUP_REPLIES),
    ..Occurrence::NOWHERE
};

pub const REGIONAL_GROUP_MANAGERS: Occurrence = Occurrence {
    pulumi: &["gcp:compute/regionInstanceGroupManager:RegionInstanceGroupManager"],
    terraform: &["google_compute_region_instance_group_manager"],
    habits: &Habits { passed_over: &[("InstanceSelection", "disks")], ..GROUP_HABITS },
    distinctive_fields: &[
        "baseInstanceName",
        "updatePolicies",
        "distributionPolicyZones",
        "distributionPolicyTargetShape",
        "instanceFlexibilityPolicies",
    ],
    native: Some(Native { recognise: replies::recognise_regional_group, ..GROUP_REPLIES }),
    ..Occurrence::NOWHERE
};
