//! The grammars of text that more than one area uses. The overlay names them.

mod addresses;
mod bytes;
mod names;
mod numbers;
mod paths;

pub use addresses::*;
pub use bytes::*;
pub use names::*;
pub use numbers::*;
pub use paths::*;
pub use plumbline_schema::formats::{ANNOTATION_KEY, CIDR, DNS_LABEL, DNS_SUBDOMAIN, LABEL_VALUE, QUALIFIED_NAME};
