//! The same checks for the types of a loaded Pulumi package. There an `ObjectMeta` may be any kind's, or stand alone,
//! so each check runs wherever the token of its type is met. Only the warnings of preparing count, not its changes.

use crate::prelude::*;
use crate::served::{self, Route, Served};
use crate::types::{Node, NodeSpec, NodeStatus, NodeSwapStatus, ObjectMeta};
use crate::{metadata, node, other_versions};
use plumbline_schema::shape::{Request, Rule, Shaped};

pub const RULES: &[Rule] = &[
    Rule {
        token: ObjectMeta::TOKEN,
        check: |at, findings| {
            metadata::owners::drop_repeats(at.typed(), &mut Changes::default(), findings);
            metadata::validate(at.typed(), findings);
        },
    },
    Rule {
        token: NodeSpec::TOKEN,
        check: |at, findings| {
            node::pod_ranges::prepare(at.typed(), &mut Changes::default(), findings);
            node::validate_spec(at.typed(), findings);
        },
    },
    Rule { token: NodeStatus::TOKEN, check: |at, findings| node::resources::validate(at.typed(), findings) },
    Rule { token: NodeSwapStatus::TOKEN, check: |at, findings| node::resources::validate_swap(at.typed(), findings) },
    Rule {
        token: Node::TOKEN,
        check: |at, findings| {
            const NODE: Served = Served::of::<Node>(Route::ThroughPulumi);
            NODE.prepare_metadata(Request { object: at, stored: None }, &mut Changes::default(), findings);
            other_versions::drop_field(*served::metadata_of(at).cluster_name(), &mut Changes::default(), findings);
            node::drop_fields(at.typed(), &mut Changes::default(), findings);
            NODE.validate_metadata(served::metadata_of(at), None, findings);
            node::annotations::validate(at.typed(), findings);
        },
    },
];

/// These are about what is sent, so they would be wrong about a resource's outputs.
pub const PULUMI_INPUT_RULES: &[Rule] = &[Rule { token: Node::TOKEN, check: served::warn_of_status }];
