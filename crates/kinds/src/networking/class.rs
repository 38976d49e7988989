//! IngressClass. Source: `ValidateIngressClass` in Kubernetes.

use crate::formats::{DNS_LABEL, SUBDOMAIN_NAMES};
use crate::prelude::*;

impl Kind for IngressClass {
    const NAME: NameRules = SUBDOMAIN_NAMES;

    fn validate(class: At<Self>, findings: &mut Findings) {
        let (scope, namespace) = (class.spec().parameters().scope(), class.spec().parameters().namespace());
        match scope.known() {
            Some("Namespace") => {
                require(namespace, "when scope is Namespace", findings).related(scope, "set here");
                check_format(namespace.cursor(), DNS_LABEL, findings);
            }
            Some(_) => {
                forbid(namespace, "when scope is Cluster", findings).help("Set scope to Namespace, or remove this.");
            }
            None => {}
        }
    }

    fn validate_update<'a>(stored: At<'a, Self>, class: At<'a, Self>, findings: &mut Findings) {
        immutable(stored.spec().controller(), class.spec().controller(), findings);
    }
}
