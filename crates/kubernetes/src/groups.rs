//! The API groups that belong to Kubernetes itself.

/// Those with a dot in their names, less `.k8s.io`. Some others with that ending are custom, such as the Gateway API's.
const DOTTED: [&str; 17] = [
    "admissionregistration",
    "apiextensions",
    "apiregistration",
    "authentication",
    "authorization",
    "certificates",
    "coordination",
    "discovery",
    "events",
    "flowcontrol.apiserver",
    "internal.apiserver",
    "networking",
    "node",
    "rbac.authorization",
    "resource",
    "scheduling",
    "storage",
];

/// The core group is `""`.
pub fn group_of(api_version: &str) -> &str {
    api_version.split_once('/').map_or("", |(group, _)| group)
}

/// Whether no custom resource can have this `apiVersion`. The group of one has a dot.
pub fn is_built_in(api_version: &str) -> bool {
    let group = api_version.split('/').next().unwrap_or_default();
    !group.contains('.') || group.strip_suffix(".k8s.io").is_some_and(|name| DOTTED.contains(&name))
}
