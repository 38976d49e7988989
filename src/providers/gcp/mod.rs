//! Compute Engine, as `@pulumi/gcp` 10.1 returns it from a lookup. Fields newer than the documented types are optional.

mod defaults;
pub mod destinations;
mod formats;
mod group_manager;
mod group_policies;
mod group_status;
pub mod rules;
mod scheduling;
pub mod sources;

use crate::shape::{Decoding, Model};
pub use group_manager::*;
pub use group_policies::*;
pub use group_status::*;
pub use scheduling::*;

pub static INSTANCE_SCHEDULING: Model =
    Model::of::<InstanceScheduling>("InstanceScheduling", Decoding::Pulumi, &[rules::RULES]);
pub static INSTANCE_GROUP_MANAGER: Model =
    Model::of::<InstanceGroupManager>("InstanceGroupManager", Decoding::Pulumi, &[rules::RULES]);
