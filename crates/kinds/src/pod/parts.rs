//! What the rules for one part of a Pod must know of the others.

use crate::directory::Directory;
use crate::prelude::*;
use std::fmt::Display;

/// A Pod, or a template of one.
pub struct Parts<'a> {
    /// Only a Pod has one.
    pub name: Option<At<'a, String>>,
    pub labels: At<'a, Map<String, String>>,
    pub annotations: At<'a, Map<String, String>>,
    pub spec: At<'a, PodSpec>,
    /// The ordinary containers, and then the others.
    pub containers: Vec<(At<'a, Container>, Role)>,
    pub volumes: Directory<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Ordinary,
    Init,
    Sidecar,
    /// An init container of which it is not known whether it is a sidecar.
    InitOrSidecar,
    Ephemeral,
}

impl<'a> Parts<'a> {
    pub fn of_pod(pod: At<'a, Pod>) -> Self {
        let (metadata, spec) = (pod.metadata(), pod.spec());
        Self {
            name: Some(metadata.name()),
            labels: metadata.labels(),
            annotations: metadata.annotations(),
            spec,
            containers: containers_of(spec),
            volumes: Directory::new("volume").with(spec.volumes().cursor(), &["name"]),
        }
    }

    /// `given` has the volumes that the workload adds to each Pod.
    pub fn of_template(template: At<'a, PodTemplateSpec>, given: Directory<'a>) -> Self {
        let (metadata, spec) = (template.metadata(), template.spec());
        Self {
            name: None,
            labels: metadata.labels(),
            annotations: metadata.annotations(),
            spec,
            containers: containers_of(spec),
            volumes: given.with(spec.volumes().cursor(), &["name"]),
        }
    }

    pub fn is_template(&self) -> bool {
        self.name.is_none()
    }

    pub fn all_containers(&self) -> impl Iterator<Item = At<'a, Container>> {
        self.containers.iter().map(|&(container, _)| container)
    }

    pub fn is_windows(&self) -> bool {
        self.spec.os().name().known() == Some("windows")
    }

    /// Reports what the server refuses only in a Pod: an error there, and a warning in a template.
    pub fn refuse_pod<'f>(
        &self,
        place: impl Into<Place>,
        fault: impl Display,
        findings: &'f mut Findings,
    ) -> Draft<'f> {
        match self.is_template() {
            true => {
                findings.add(&PODS_REFUSED, place, format_args!("the Pods of this template would be refused: {fault}"))
            }
            false => findings.add(&INVALID, place, fault),
        }
    }
}

pub fn containers_of(spec: At<PodSpec>) -> Vec<(At<Container>, Role)> {
    let ordinary = spec.containers().items().map(|container| (container, Role::Ordinary));
    let init = spec.init_containers().items().map(|container| match container.restart_policy().or_zero() {
        Some("Always") => (container, Role::Sidecar),
        Some(_) => (container, Role::Init),
        None => (container, Role::InitOrSidecar),
    });
    // They have the same fields, and one more.
    let ephemeral = spec.ephemeral_containers().items().map(|container| (container.cursor().typed(), Role::Ephemeral));
    ordinary.chain(init).chain(ephemeral).collect()
}
