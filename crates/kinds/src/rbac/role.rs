//! Role and ClusterRole. Source: `ValidateClusterRole` and `ValidatePolicyRule` in Kubernetes.

use crate::prelude::*;
use crate::selector;

impl Kind for Role {
    const NAME: NameRules = super::NAMES;

    fn validate(role: At<Self>, findings: &mut Findings) {
        for rule in role.rules().items() {
            forbid(rule.non_resource_urls(), "in a Role", findings)
                .help("These paths belong to no namespace. Move the rule to a ClusterRole.");
            names_resources(rule, findings);
        }
    }
}

impl Kind for ClusterRole {
    const NAME: NameRules = super::NAMES;

    fn validate(role: At<Self>, findings: &mut Findings) {
        for rule in role.rules().items() {
            let about_resources = [rule.api_groups(), rule.resources(), rule.resource_names()];
            if let Some(other) = about_resources.into_iter().find(|field| field.is_set()) {
                forbid(rule.non_resource_urls(), format_args!("beside {}", other.label()), findings)
                    .related(other.key_place(), "this is set too")
                    .help("Write one rule for the resources, and another for the paths.");
            }
            names_resources(rule, findings);
        }
        for roles in role.aggregation_rule().cluster_role_selectors().items() {
            selector::validate(roles, findings);
        }
    }
}

/// A rule that is not about paths says which resources it is about.
fn names_resources(rule: At<PolicyRule>, findings: &mut Findings) {
    if rule.non_resource_urls().is_unset() {
        require(rule.api_groups(), "in a rule for resources", findings)
            .help(r#"List the groups of the resources. That of pods, services and secrets is "", as in [""]."#);
        require(rule.resources(), "in a rule for resources", findings)
            .help("List the plural names of the resources, as in [pods].");
    }
}
