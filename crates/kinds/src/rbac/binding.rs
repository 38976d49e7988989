//! RoleBinding and ClusterRoleBinding. Source: `ValidateRoleBinding` and `ValidateRoleBindingSubject` in Kubernetes.

use crate::formats::DNS_SUBDOMAIN;
use crate::prelude::*;

const GROUP: &str = "rbac.authorization.k8s.io";

impl Kind for RoleBinding {
    const NAME: NameRules = super::NAMES;

    fn validate(binding: At<Self>, findings: &mut Findings) {
        binding.subjects().items().for_each(|subject| fits_its_kind(subject, findings));
    }

    fn validate_update<'a>(stored: At<'a, Self>, binding: At<'a, Self>, findings: &mut Findings) {
        immutable(stored.role_ref(), binding.role_ref(), findings);
    }
}

impl Kind for ClusterRoleBinding {
    const NAME: NameRules = super::NAMES;

    fn validate(binding: At<Self>, findings: &mut Findings) {
        let kind = binding.role_ref().kind();
        if kind.known() == Some("Role") {
            findings
                .add(&INVALID, kind, "a ClusterRoleBinding cannot grant a Role")
                .help("Name a ClusterRole, or grant the Role with a RoleBinding in its namespace.");
        }
        for subject in binding.subjects().items() {
            fits_its_kind(subject, findings);
            if subject.kind().known() == Some("ServiceAccount") {
                require(subject.namespace(), "for a service account in a ClusterRoleBinding", findings)
                    .help("Name the account's namespace: the binding has none of its own.");
            }
        }
    }

    fn validate_update<'a>(stored: At<'a, Self>, binding: At<'a, Self>, findings: &mut Findings) {
        immutable(stored.role_ref(), binding.role_ref(), findings);
    }
}

pub fn default_group(subject: At<Subject>) -> Fill {
    match subject.kind().or_zero() {
        Some("User" | "Group") => Fill::With(Value::string(GROUP), "Users and groups belong to this API group."),
        Some(_) => Fill::Nothing,
        None => Fill::CannotTell,
    }
}

fn fits_its_kind(subject: At<Subject>, findings: &mut Findings) {
    match subject.kind().known() {
        Some("ServiceAccount") => {
            check_format(subject.name().cursor(), DNS_SUBDOMAIN, findings);
            forbid(subject.api_group(), "for a service account", findings)
                .help("Remove it: service accounts belong to the core group.");
        }
        Some(_) => {
            check_choice(subject.api_group().cursor(), &[GROUP], findings);
        }
        None => {}
    }
}
