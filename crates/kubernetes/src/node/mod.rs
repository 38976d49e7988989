//! A Node: a machine on which pods run.

pub mod annotations;
pub mod pod_ranges;
pub mod resources;
pub mod taints;
pub mod update;

use crate::kind::{Kind, Named};
use crate::metadata::{drop_field, name::NameRules};
use crate::prelude::*;
use crate::types::{Node, NodeSpec};
use crate::{models, other_versions};
use plumbline_file::{Input, Model, Outcome};
use plumbline_syntax::problem::Refusal;

pub static NODE: Model = models::manifest::<Node>("A Kubernetes Node, judged as the API server judges it.");

pub static NODE_ARGS: Model = models::pulumi::<Node>(
    "NodeArgs",
    "A Node as Pulumi takes it: it needs no name, and `status` draws a warning.",
    &[models::in_pulumi(&Node::PULUMI_TOKENS)],
);

impl Named for Node {
    const MODEL: &'static str = "Node";
    const API_VERSION: &'static str = "v1";
    const KIND: &'static str = "Node";
    const PULUMI_TOKENS: [&'static str; 2] = ["kubernetes:core/v1:Node", "kubernetes:core/v1:NodePatch"];
    const IS_NAMESPACED: bool = false;
}

impl Kind for Node {
    const KEEPS_STATUS: bool = true;
    const EMITS_DEFAULTS: bool = true;
    const NAME: NameRules = NameRules::subdomains("Set metadata.name, usually to the machine's host name.");

    fn prepare(node: At<Self>, changes: &mut Changes, findings: &mut Findings) {
        drop_fields(node, changes, findings);
        pod_ranges::prepare(node.spec(), changes, findings);
    }

    fn validate(node: At<Self>, findings: &mut Findings) {
        annotations::validate(node, findings);
        validate_spec(node.spec(), findings);
        resources::validate(node.status(), findings);
        resources::validate_swap(node.status().node_info().swap(), findings);
    }

    fn validate_update<'a>(stored: At<'a, Self>, node: At<'a, Self>, findings: &mut Findings) {
        update::validate(stored, node, findings);
    }
}

pub fn drop_fields(node: At<Node>, changes: &mut Changes, findings: &mut Findings) {
    const HELP: &str = "Remove it: the kubelet no longer takes its configuration from the API.";
    drop_field(node.spec().config_source().cursor(), HELP, changes, findings);
    drop_field(node.status().config().cursor(), HELP, changes, findings);
    other_versions::drop_field(node.spec().pod_preemption_policy().cursor(), changes, findings);
    other_versions::drop_field(*node.status().declared_features(), changes, findings);
    other_versions::drop_field(*node.status().node_info().running_in_user_namespace(), changes, findings);
}

pub fn validate_spec(spec: At<NodeSpec>, findings: &mut Findings) {
    taints::validate(spec, findings);
    pod_ranges::validate(spec, findings);
}

/// Short for `NODE.dry_run`.
pub fn dry_run(node: Input) -> Outcome<Value> {
    NODE.dry_run(node)
}

/// Short for `NODE.patch`.
pub fn patch<'t>(before: Input<'t>, after: Input<'t>) -> Result<Value<'t>, Refusal> {
    NODE.patch(before, after)
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const INPUTS: &str = r#"
/** A Node less what the server writes. */
export interface NodeInputs extends Omit<Node, "metadata" | "status"> {
    metadata?: Pick<ObjectMeta, "name" | "generateName" | "namespace" | "labels" | "annotations" | "finalizers" | "ownerReferences">;
}
"#;
