//! ResourceQuota. Source: `ValidateResourceQuotaSpec` in Kubernetes.

use super::resource_names::{QUOTA_RESOURCE, is_built_in};
use crate::formats::SUBDOMAIN_NAMES;
use crate::prelude::*;
use plumbline_kubernetes::node::resources::check_amount;
use std::collections::BTreeSet;

const OPPOSITES: [(&str, &str); 2] = [("BestEffort", "NotBestEffort"), ("Terminating", "NotTerminating")];

impl Kind for ResourceQuota {
    const NAME: NameRules = SUBDOMAIN_NAMES;
    const NAME_IN_UPDATE: NameRules = crate::formats::PATH_SEGMENT_NAMES;

    fn validate(quota: At<Self>, findings: &mut Findings) {
        let spec = quota.spec();
        spec.hard().values().for_each(|amount| validate_amount(amount, findings));

        let built_in: Vec<_> = spec.hard().values().filter(|amount| is_built_in(amount.label())).collect();
        let conditions = spec.scope_selector().match_expressions();
        conditions.items().for_each(|condition| validate_condition(condition, findings));
        // The server does not compare the two lists with each other.
        let lists: [Vec<_>; 2] =
            [spec.scopes().items().collect(), conditions.items().map(|condition| condition.scope_name()).collect()];
        for scopes in &lists {
            scopes.iter().for_each(|&scope| fits_resources(scope, &built_in, findings));
            no_opposites(scopes, findings);
        }
    }

    fn validate_update<'a>(stored: At<'a, Self>, quota: At<'a, Self>, findings: &mut Findings) {
        let names = |scopes: At<'a, Vec<String>>| {
            scopes.count()?;
            scopes.items().map(At::known).collect::<Option<BTreeSet<_>>>()
        };
        let scopes = quota.spec().scopes();
        let is_changed = names(stored.spec().scopes()).zip(names(scopes)).is_some_and(|(old, new)| old != new);
        report_change(is_changed.then_some(scopes.cursor()), scopes.cursor(), &"", findings);
    }
}

fn validate_amount(amount: At<Quantity>, findings: &mut Findings) {
    let is_sound = check_key(amount.cursor(), QUOTA_RESOURCE, findings) && check_amount(amount, findings);
    if is_sound && ["memory", "storage"].iter().any(|bytes| amount.label().ends_with(bytes)) {
        fractional_bytes(amount, findings);
    }
}

fn validate_condition(condition: At<ScopedResourceSelectorRequirement>, findings: &mut Findings) {
    let (scope, operator) = (condition.scope_name(), condition.operator());
    let has_no_values = scope.known().is_some_and(|scope| !matches!(scope, "PriorityClass" | "VolumeAttributesClass"));
    if has_no_values && operator.known().is_some_and(|operator| operator != "Exists") {
        let mut draft =
            findings.add(&INVALID, operator, format_args!("the scope {scope} takes only the operator Exists"));
        draft.help("Use Exists, without values.");
        if condition.values().is_set() == (operator.known() == Some("DoesNotExist")) {
            draft.related(condition.values().key_place(), "the values do not fit the operator either");
        }
    } else {
        crate::selector::values_fit_operator(operator, condition.values(), findings);
    }
}

/// The built-in resources that a quota with this scope can bound.
fn resources_of(scope: &str) -> &'static [&'static str] {
    match scope {
        "BestEffort" => &["pods"],
        "VolumeAttributesClass" => &["persistentvolumeclaims", "requests.storage"],
        _ => &["pods", "cpu", "memory", "requests.cpu", "requests.memory", "limits.cpu", "limits.memory"],
    }
}

fn fits_resources(scope: At<String>, built_in: &[At<Quantity>], findings: &mut Findings) {
    let Some(allowed) = scope.known().map(resources_of) else { return };
    if let Some(misfit) = built_in.iter().find(|amount| !allowed.contains(&amount.label())) {
        let name = misfit.show(misfit.label());
        findings
            .add(&INVALID, scope, format_args!("a quota with the scope {scope} cannot bound {name}"))
            .related(misfit.key_place(), "bounded here")
            .help(format_args!("Move that to another quota. This one can bound {}.", allowed.join(", ")));
    }
}

fn no_opposites(scopes: &[At<String>], findings: &mut Findings) {
    let find = |name| scopes.iter().copied().find(|scope| scope.known() == Some(name));
    for (one, opposite) in OPPOSITES.into_iter().filter_map(|(one, opposite)| find(one).zip(find(opposite))) {
        findings
            .add(&INVALID, opposite, format_args!("no Pod is in both {one} and {opposite}"))
            .related(one, "the opposite scope")
            .help("Make one quota for each.");
    }
}
