//! Grammars of scalars that more than one provider uses, and the parts that others are built from.

pub mod cidr;
pub mod codes;
pub mod names;
pub mod quantity;
pub mod time;

pub use cidr::CIDR;
pub use names::{ANNOTATION_KEY, DNS_LABEL, DNS_SUBDOMAIN, LABEL_VALUE, QUALIFIED_NAME};
pub use quantity::QUANTITY;
pub use time::{GO_TIME, RFC_3339};
