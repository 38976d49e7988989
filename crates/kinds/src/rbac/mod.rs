//! Role, ClusterRole, RoleBinding, ClusterRoleBinding.

pub mod binding;
mod role;

use crate::formats::PATH_SEGMENT;
use crate::prelude::*;
use plumbline_kubernetes::metadata::name::prefix_format;

pub const MANUALS: &[&[Manual]] = &[];

/// Here even a prefix must be a whole segment of a path.
const NAMES: NameRules = {
    const PREFIX: &Format = &prefix_format(PATH_SEGMENT.help, PATH_SEGMENT.check);
    NameRules::new(PATH_SEGMENT, PREFIX, PREFIX, "Set metadata.name.")
};
