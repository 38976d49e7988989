//! Ingress. Source: `ValidateIngressCreate` in Kubernetes.

use super::formats::{ABSOLUTE_PATH, PLAIN_PATH};
use crate::formats::{DNS_SUBDOMAIN, PATH_SEGMENT, SUBDOMAIN_NAMES};
use crate::prelude::*;

const CLASS_ANNOTATION: &str = "kubernetes.io/ingress.class";

impl Kind for Ingress {
    const NAME: NameRules = SUBDOMAIN_NAMES;

    fn validate(ingress: At<Self>, findings: &mut Findings) {
        let spec = ingress.spec();
        if spec.rules().is_unset() && spec.default_backend().is_absent() {
            findings
                .add(&REQUIRED, spec.key_place(), "an Ingress needs rules or a defaultBackend")
                .help("Add a rule, or a defaultBackend that gets every request.");
        }
        if spec.default_backend().is_given() {
            backend(spec.default_backend(), findings);
        }
        for route in spec.rules().items().flat_map(|rule| rule.http().paths().items()) {
            path(route, findings);
            backend(route.backend(), findings);
        }
    }

    /// A stored Ingress may name two classes, so that it can move from one controller to another.
    fn validate_create(ingress: At<Self>, findings: &mut Findings) {
        let (old, new) = (ingress.metadata().annotations().get(CLASS_ANNOTATION), ingress.spec().ingress_class_name());
        if old.known().is_none() {
            return;
        }
        if new.is_absent() {
            findings
                .add(&DEPRECATED, old.key_place(), format_args!("the annotation {CLASS_ANNOTATION} is deprecated"))
                .help("Set spec.ingressClassName, unless your controller reads only the annotation.");
        } else if new.known().is_none() {
            follows_from(new.cursor(), old, "this must equal it", findings);
        } else if new.known() != old.known() {
            findings
                .add(&INVALID, old, format_args!("the annotation names the class {old}, and ingressClassName {new}"))
                .related(new, "the other class")
                .help("Remove the annotation, which is deprecated.")
                .fix_remove("Remove the annotation");
        }
    }
}

fn path(route: At<HTTPIngressPath>, findings: &mut Findings) {
    let format = match route.path_type().known() {
        Some(name @ ("Exact" | "Prefix")) => {
            require(route.path(), format_args!("when pathType is {name}"), findings)
                .help("Set path. With Prefix, a slash alone matches every request.");
            PLAIN_PATH
        }
        Some(_) => ABSOLUTE_PATH,
        None => return,
    };
    if route.path().is_set() {
        check_format(route.path().cursor(), format, findings);
    }
}

fn backend(backend: At<IngressBackend>, findings: &mut Findings) {
    let (service, resource) = (backend.service(), backend.resource());
    exactly_one(backend.cursor(), "a backend", &[service.cursor(), resource.cursor()], findings);
    if service.is_given() && resource.is_absent() {
        let port = service.port();
        exactly_one(port.cursor(), "a backend's port", &[port.number().cursor(), port.name().cursor()], findings);
    }
    if resource.is_given() && service.is_absent() {
        check_format(resource.api_group().cursor(), DNS_SUBDOMAIN, findings);
        for part in [resource.kind(), resource.name()] {
            require(part, "in a backend's resource", findings);
            check_format(part.cursor(), PATH_SEGMENT, findings);
        }
    }
}
