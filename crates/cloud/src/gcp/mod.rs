//! Compute Engine, as `@pulumi/gcp` 10.1 returns it from a lookup. Fields newer than the documented types are optional.

mod defaults;
pub mod destinations;
pub(crate) mod formats;
mod group_manager;
mod group_policies;
mod group_status;
pub(crate) mod machine;
mod occurrences;
mod regional_group;
mod replies;
pub mod rules;
mod scheduling;

pub use group_manager::*;
pub use group_policies::*;
pub use group_status::*;
use plumbline_file::Model;
use plumbline_schema::shape::{Decoding, Schema};
pub use regional_group::*;
pub use scheduling::*;

pub static INSTANCE_SCHEDULING: Model = Model {
    schema: Schema::of::<InstanceScheduling>("InstanceScheduling", Decoding::Pulumi, &[rules::RULES]),
    summary: "How Google Compute Engine schedules an instance.",
    aliases: &["GetInstanceScheduling"],
    occurrences: &[occurrences::INSTANCES, occurrences::TEMPLATES, occurrences::COPIES],
    destination: Some(&destinations::INSTANCE),
};

pub static INSTANCE_GROUP_MANAGER: Model = Model {
    schema: Schema::of::<InstanceGroupManager>("InstanceGroupManager", Decoding::Pulumi, &[rules::RULES]),
    summary: "A managed instance group of Google Compute Engine.",
    aliases: &["GetInstanceGroupManagerResult"],
    occurrences: &[occurrences::GROUP_MANAGERS],
    destination: Some(&destinations::GROUP),
};

pub static REGION_INSTANCE_GROUP_MANAGER: Model = Model {
    schema: Schema::of::<RegionInstanceGroupManager>("RegionInstanceGroupManager", Decoding::Pulumi, &[rules::RULES]),
    summary: "A regional managed instance group of Google Compute Engine.",
    aliases: &["GetRegionInstanceGroupManagerResult"],
    occurrences: &[occurrences::REGIONAL_GROUP_MANAGERS],
    destination: Some(&destinations::REGIONAL_GROUP),
};

/// The name at the end of a URL or path. Most references to a zone, a region or a machine type may be either.
fn last_step(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, last)| last)
}
