//! A Node's `generateName` cannot begin a valid name.
//!
//! Both `name` and `generateName` must be DNS subdomains, except that the prefix may end in a hyphen. Other kinds have
//! other rules for names, so this is no fact of `ObjectMeta`. Source: `ValidateNodeName` in Kubernetes.
//!
//! ```yaml Node
//! metadata: { generateName: Worker- }
//! ```

use crate::prelude::*;
use crate::types::Node;
use plumbline_schema::check::check_format;
use plumbline_schema::formats::DNS_SUBDOMAIN;
use plumbline_schema::formats::names::subdomain;

const CODE: Code = Code::error("kubernetes/generate-name");
const HELP: &str =
    "Use lower-case letters, digits, hyphens and dots. Start with a letter or digit, and do not end with a dot.";
const PREFIX: &Format = &Format::new(CODE, "a valid name prefix", HELP, prefix);
const GENERATED: &Format = &Format::new(CODE, "a valid name prefix", HELP, generated);

/// How much of the prefix a generated name keeps.
const KEPT: usize = 58;

pub fn check(node: At<Node>, findings: &mut Findings) {
    let (name, prefix) = (node.metadata().name(), node.metadata().generate_name());
    if name.is_set() {
        check_format(*name, DNS_SUBDOMAIN, findings);
    }
    if prefix.is_set() && check_format(*prefix, PREFIX, findings) && name.is_unset() {
        check_format(*prefix, GENERATED, findings);
    }
}

/// The server means to mask a final hyphen, and masks the byte before it as well.
fn prefix(text: &str) -> Result<(), Flaw> {
    match text.as_bytes() {
        [.., b'/' | b'%', b'-'] | [.., 0x80..=0xFF, b'-'] => subdomain(text, "it"),
        [head @ .., _, b'-'] => subdomain(&format!("{}a", &text[..head.len()]), "it"),
        _ => subdomain(text, "it"),
    }
}

fn generated(text: &str) -> Result<(), Flaw> {
    subdomain(&format!("{}a", &text[..text.floor_char_boundary(KEPT)]), "it")
}
