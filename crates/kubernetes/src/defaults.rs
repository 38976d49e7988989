//! The defaults that copy one field to another. A faulty value is not copied, as the copy would be a second fault.

use super::resources;
use super::types::{NodeSpec, NodeStatus};
use crate::prelude::*;
use plumbline_schema::formats::CIDR;

pub fn pod_cidr(spec: At<NodeSpec>) -> Fill {
    range(spec.pod_cidrs().item(0))
        .map_or(Fill::Nothing, |first| Fill::With(first, "podCIDR is the first of podCIDRs."))
}

pub fn pod_cidrs(spec: At<NodeSpec>) -> Fill {
    range(spec.pod_cidr())
        .map_or(Fill::Nothing, |only| Fill::With(Value::list(vec![only]), "podCIDRs starts with podCIDR."))
}

fn range(at: At<String>) -> Option<Json> {
    CIDR.accepts(at.known()?).then(|| at.copy())?
}

pub fn allocatable(status: At<NodeStatus>) -> Fill {
    let capacity = status.capacity();
    let is_sound = capacity.is_set()
        && capacity
            .values()
            .all(|amount| resources::fault(amount).is_none() && resources::misreading(amount).is_none());
    let copy = capacity.copy().filter(|_| is_sound);
    copy.map_or(Fill::Nothing, |copy| Fill::With(copy, "Pods may use the whole capacity unless allocatable says less."))
}
