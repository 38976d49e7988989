//! What the server asks of an amount in `capacity` or `allocatable`. Rules and defaulting both need to know.

use super::types::Quantity;
use crate::prelude::*;
use plumbline_schema::formats::QUALIFIED_NAME;

const COUNTED: [&str; 9] = [
    "pods",
    "services",
    "services.nodeports",
    "services.loadbalancers",
    "secrets",
    "configmaps",
    "resourcequotas",
    "replicationcontrollers",
    "persistentvolumeclaims",
];

pub enum Fault {
    Negative,
    Fractional,
}

pub fn fault(at: At<Quantity>) -> Option<Fault> {
    let amount = at.known()?;
    if amount.is_negative() {
        return Some(Fault::Negative);
    }
    (is_counted(at.label()) && !amount.is_whole()).then_some(Fault::Fractional)
}

/// What the server makes of an amount that it takes, but not as it was meant.
pub fn misreading(at: At<Quantity>) -> Option<&'static str> {
    let amount = at.known()?;
    match amount.has_digits() {
        false => Some("has no digits, so the server reads it as 0"),
        true => {
            amount.outgrows_suffixes().then_some("is too large for any suffix, so the server stores another amount")
        }
    }
}

/// Whether a resource comes in whole units: objects, and extended resources such as GPUs.
fn is_counted(name: &str) -> bool {
    let is_extended = || {
        name.contains('/')
            && plumbline_syntax::text::search::cut(name, "kubernetes.io/").is_none()
            && !name.starts_with("requests.")
            && QUALIFIED_NAME.accepts(&format!("requests.{name}"))
    };
    COUNTED.contains(&name) || is_extended()
}
