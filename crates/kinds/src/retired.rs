//! The versions of APIs that Kubernetes once served. Source: its guide to migrating from deprecated APIs.

use crate::catalogue::group_has;
use crate::prelude::*;
use plumbline_kubernetes::groups::group_of;

codes! {
    /// The `apiVersion` is one that Kubernetes has removed.
    ///
    /// The object is judged as the version that took its place, so the other problems say what else must change. The
    /// fix is offered where nothing else must. Source: Kubernetes' guide to migrating from deprecated APIs.
    ///
    /// ```yaml extract bad
    /// apiVersion: batch/v1beta1
    /// kind: CronJob
    /// metadata: { name: report }
    /// spec:
    ///   schedule: "@daily"
    ///   jobTemplate:
    ///     spec:
    ///       template:
    ///         spec: { restartPolicy: Never, containers: [{ name: report, image: "report:1" }] }
    /// ```
    ///
    /// ```yaml extract good
    /// apiVersion: batch/v1
    /// kind: CronJob
    /// metadata: { name: report }
    /// spec:
    ///   schedule: "@daily"
    ///   jobTemplate:
    ///     spec:
    ///       template:
    ///         spec: { restartPolicy: Never, containers: [{ name: report, image: "report:1" }] }
    /// ```
    const REMOVED_API = error("kubernetes/removed-api");
}

pub struct Retired {
    api_version: &'static str,
    /// With spaces between. Empty for every kind that the API's group still has, and that no earlier row names.
    kinds: &'static str,
    /// The first release without it.
    gone_in: &'static str,
    /// What a migration must heed that no check would show.
    caution: &'static str,
}

const fn row(api_version: &'static str, kinds: &'static str, gone_in: &'static str) -> Retired {
    Retired { api_version, kinds, gone_in, caution: "" }
}

const POD_SECURITY: &str = "Label the namespace for Pod Security Admission, as in pod-security.kubernetes.io/enforce.";
const EMPTY_SELECTOR: &str = "An empty selector then chooses every Pod, where it chose none.";
const UPDATES: &str = "Its update strategy then has another default, so state the one that you want.";

const RETIRED: &[Retired] = &[
    Retired { caution: POD_SECURITY, ..row("extensions/v1beta1", "PodSecurityPolicy", "1.16") },
    Retired { caution: UPDATES, ..row("extensions/v1beta1", "DaemonSet", "1.16") },
    row("extensions/v1beta1", "Ingress", "1.22"),
    row("extensions/v1beta1", "Deployment ReplicaSet NetworkPolicy", "1.16"),
    Retired { caution: UPDATES, ..row("apps/v1beta1", "StatefulSet", "1.16") },
    row("apps/v1beta1", "", "1.16"),
    row("apps/v1beta2", "", "1.16"),
    row("batch/v2alpha1", "CronJob", "1.21"),
    row("admissionregistration.k8s.io/v1beta1", "MutatingWebhookConfiguration ValidatingWebhookConfiguration", "1.22"),
    row("apiextensions.k8s.io/v1beta1", "", "1.22"),
    row("apiregistration.k8s.io/v1beta1", "", "1.22"),
    row("authentication.k8s.io/v1beta1", "TokenReview", "1.22"),
    row("authorization.k8s.io/v1beta1", "", "1.22"),
    row("certificates.k8s.io/v1beta1", "CertificateSigningRequest", "1.22"),
    row("coordination.k8s.io/v1beta1", "Lease", "1.22"),
    row("networking.k8s.io/v1beta1", "Ingress IngressClass", "1.22"),
    row("rbac.authorization.k8s.io/v1beta1", "", "1.22"),
    row("scheduling.k8s.io/v1beta1", "", "1.22"),
    row("storage.k8s.io/v1beta1", "CSIDriver CSINode StorageClass VolumeAttachment", "1.22"),
    row("batch/v1beta1", "CronJob", "1.25"),
    row("discovery.k8s.io/v1beta1", "", "1.25"),
    row("events.k8s.io/v1beta1", "", "1.25"),
    row("autoscaling/v2beta1", "", "1.25"),
    Retired { caution: EMPTY_SELECTOR, ..row("policy/v1beta1", "PodDisruptionBudget", "1.25") },
    Retired { caution: POD_SECURITY, ..row("policy/v1beta1", "PodSecurityPolicy", "1.25") },
    row("node.k8s.io/v1beta1", "RuntimeClass", "1.25"),
    row("autoscaling/v2beta2", "", "1.26"),
    row("flowcontrol.apiserver.k8s.io/v1beta1", "", "1.26"),
    row("storage.k8s.io/v1beta1", "CSIStorageCapacity", "1.27"),
    row("flowcontrol.apiserver.k8s.io/v1beta2", "", "1.29"),
    row("flowcontrol.apiserver.k8s.io/v1beta3", "", "1.32"),
];

pub fn find(api_version: &str, kind: &str) -> Option<&'static Retired> {
    let has_kind = |row: &Retired| match row.kinds {
        "" => group_has(group_of(api_version), kind),
        kinds => kinds.split(' ').any(|known| known == kind),
    };
    RETIRED.iter().find(|row| row.api_version == api_version && has_kind(row))
}

/// For an object that is judged as the `kind` of `successor`.
pub fn report(object: Cursor, successor: &str, kind: &str, findings: &mut Findings) -> bool {
    let version = object.field("apiVersion").typed::<String>();
    let Some(retired) = version.known().and_then(|given| find(given, kind)) else { return false };
    let is_all_else_sound = findings.error_within(&object.pointer()).is_none();
    let mut draft = retired.report(version.into(), kind, Some(successor), findings);
    if is_all_else_sound && retired.caution.is_empty() {
        draft.fix_text(successor);
    }
    true
}

impl Retired {
    pub fn report<'f>(&self, at: Place, kind: &str, successor: Option<&str>, findings: &'f mut Findings) -> Draft<'f> {
        let Self { api_version, gone_in, caution, .. } = self;
        let (sequel, help) = match successor {
            Some(successor) => (format!("1.34 has it in {successor}"), format!("Write {successor}. {caution}")),
            None => ("1.34 has nothing in its place".to_owned(), (*caution).to_owned()),
        };
        let message = format_args!("the {kind} of {api_version} was removed in Kubernetes {gone_in}, and {sequel}");
        let mut draft = findings.add(&REMOVED_API, at, message);
        draft.help(help.trim_end());
        draft
    }
}
