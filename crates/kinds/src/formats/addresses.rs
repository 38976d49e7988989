//! IP addresses.

use crate::prelude::*;
use plumbline_schema::formats::cidr;

/// An address in one of the older fields, which take leading zeros.
pub const IP_ADDRESS: &Format =
    &Format::new(INVALID, "an IP address", "Write one address, such as 10.0.0.10 or fd00::10.", |text| {
        cidr::address(text).map(drop).ok_or_else(|| {
            let reason = if text.contains('/') { "it is a range" } else { "it is neither IPv4 nor IPv6" };
            Flaw::new(reason).meaning(text.trim_ascii().to_owned())
        })
    });
