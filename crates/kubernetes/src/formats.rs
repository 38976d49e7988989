//! How an object names its API and kind.

use crate::prelude::*;

/// `kind` is not `Node`, or `apiVersion` is not `v1`.
const WRONG_KIND: Code = Code::error("kubernetes/wrong-kind");

pub const NODE_KIND: &Format =
    &Format::new(WRONG_KIND, "the kind Node", "Give a Node. extract finds the Nodes among other kinds.", |text| {
        let meant = plumbline_syntax::text::nearest(text, &mut ["Node"].into_iter()).unwrap_or_default();
        if text == "Node" { Ok(()) } else { Err(Flaw::new("only Nodes are checked here").meaning(meant.to_owned())) }
    });

pub const CORE_V1: &Format = &Format::new(WRONG_KIND, "the API of a Node", "Write v1.", |text| match text {
    "v1" | "/v1" | "/" => Ok(()),
    _ => Err(Flaw::new("a Node belongs to v1").meaning("v1".to_owned())),
});

/// An owner's `apiVersion` is not a version, or a group, a slash and a version.
pub const GROUP_VERSION: &Format =
    &Format::new(Code::error("kubernetes/api-version"), "an API version", "Write it like v1 or apps/v1.", |text| {
        match text.bytes().filter(|&byte| byte == b'/').count() {
            2.. => Err(Flaw::new("it has more than one slash")),
            _ if text.ends_with('/') => Err(Flaw::new("the version is missing")),
            _ => Ok(()),
        }
    });
