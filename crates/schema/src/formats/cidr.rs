//! Address ranges as Kubernetes reads them. It keeps an old Go parser that takes leading zeros, which `core::net`
//! refuses, so the parsing is done here.

use super::codes;
use crate::shape::{Flaw, Format};
use std::fmt::{self, Display, Formatter};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

/// An IPv4 or IPv6 address, a slash and a prefix length.
pub const CIDR: &Format = &Format::new(
    codes::CIDR,
    "an address range",
    "Write an address, a slash and a prefix length, such as 10.244.1.0/24 or fd00:10::/64.",
    |text| Cidr::parse(text).map(drop).map_err(|flaw| flaw.meaning(text.trim_ascii().to_owned())),
);

/// How many bits precede an IPv4 address that is written as IPv6.
const MAPPING_BITS: u32 = Ipv6Addr::BITS - Ipv4Addr::BITS;

/// An IPv4 range is held as its IPv4-mapped IPv6 range.
#[derive(Clone, Copy, PartialEq)]
pub struct Cidr {
    address: Ipv6Addr,
    prefix: u32,
}

impl Cidr {
    pub fn parse(text: &str) -> Result<Self, Flaw> {
        let (address, prefix) = text.split_once('/').ok_or_else(|| Flaw::new("it has no slash and prefix length"))?;
        let (address, bits) = if address.contains(':') {
            let address = ipv6(address).ok_or_else(|| Flaw::new("it does not start with a valid IPv6 address"))?;
            (address, Ipv6Addr::BITS)
        } else {
            let address = ipv4(address).ok_or_else(|| Flaw::new("an IPv4 address is four numbers from 0 to 255"))?;
            (address.to_ipv6_mapped(), Ipv4Addr::BITS)
        };
        let prefix = number(prefix, 10)
            .map(u32::from)
            .filter(|&prefix| prefix <= bits)
            .ok_or_else(|| Flaw::new(format_args!("the prefix length must be a number from 0 to {bits}")))?;
        Ok(Self { address, prefix: prefix + Ipv6Addr::BITS - bits })
    }

    /// Whether the range is IPv4, in either spelling.
    pub fn is_ipv4(self) -> bool {
        self.network().address.to_ipv4_mapped().is_some()
    }

    /// Whether `inner` lies in this range.
    pub fn contains(self, inner: Self) -> bool {
        inner.prefix >= self.prefix && Self { prefix: self.prefix, ..inner }.network() == self.network()
    }

    /// The range without host bits.
    pub fn network(self) -> Self {
        let host_bits = Ipv6Addr::from_bits(u128::MAX.unbounded_shr(self.prefix));
        Self { address: self.address & !host_bits, ..self }
    }
}

/// The standard spelling: dotted for IPv4, and RFC 5952 for IPv6.
impl Display for Cidr {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self.address.to_ipv4_mapped() {
            Some(address) if self.is_ipv4() => write!(out, "{address}/{}", self.prefix - MAPPING_BITS),
            _ => write!(out, "{}/{}", self.address, self.prefix),
        }
    }
}

/// An address without a prefix length. An IPv4 address that is written as IPv6 is the former.
pub fn address(text: &str) -> Option<IpAddr> {
    if text.contains(':') { Some(ipv6(text)?.to_canonical()) } else { ipv4(text).map(IpAddr::V4) }
}

/// Digits with no sign, and with any number of leading zeros.
fn number(digits: &str, radix: u32) -> Option<u16> {
    if digits.starts_with('+') { None } else { u16::from_str_radix(digits, radix).ok() }
}

fn ipv4(text: &str) -> Option<Ipv4Addr> {
    let mut parts = text.split('.');
    let mut octet = || u8::try_from(number(parts.next()?, 10)?).ok();
    let address = Ipv4Addr::new(octet()?, octet()?, octet()?, octet()?);
    parts.next().is_none().then_some(address)
}

fn ipv6(text: &str) -> Option<Ipv6Addr> {
    let all = match text.split_once("::") {
        None => groups(text)?,
        // An IPv4 address may stand only at the very end.
        Some((head, _)) if head.contains('.') => return None,
        Some((head, tail)) => {
            let (head, tail) = (groups(head)?, groups(tail)?);
            let left_out = 8usize.checked_sub(head.len() + tail.len()).filter(|&count| count > 0)?;
            [head, vec![0; left_out], tail].concat()
        }
    };
    <[u16; 8]>::try_from(all).ok().map(Ipv6Addr::from)
}

/// Colon-separated groups of 16 bits. The last two may be written as an IPv4 address.
fn groups(text: &str) -> Option<Vec<u16>> {
    let mut groups = Vec::new();
    if text.is_empty() {
        return Some(groups);
    }
    let mut parts = text.split(':').peekable();
    while let Some(part) = parts.next() {
        if parts.peek().is_none() && part.contains('.') {
            let [.., high, low] = ipv4(part)?.to_ipv6_mapped().segments();
            groups.extend([high, low]);
        } else {
            groups.push(number(part, 16)?);
        }
    }
    Some(groups)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_pattern_of_zeros_in_its_long_and_short_spelling() {
        for pattern in 0..=255u8 {
            let groups: [u16; 8] = std::array::from_fn(|index| u16::from(pattern >> index & 1) * 0xAB);
            let long = groups.map(|group| format!("{group:04X}")).join(":");
            for spelling in [long, Ipv6Addr::from(groups).to_string()] {
                assert_eq!(Cidr::parse(&format!("{spelling}/128")).unwrap().address.segments(), groups);
            }
        }
    }

    #[test]
    fn takes_leading_zeros_but_no_other_licence() {
        let network = |text| Cidr::parse(text).ok().map(|cidr| cidr.network().to_string());
        assert_eq!(network("010.1.2.3/008").as_deref(), Some("10.0.0.0/8"));
        assert_eq!(network("::ffff:10.1.2.3/112").as_deref(), Some("10.1.0.0/16"));
        assert_eq!(network("000fd00::1/0").as_deref(), Some("::/0"));
        let refused =
            ["1.2.3/8", "1.2.3.4.5/8", "1.2.3.256/8", "1.2.3.4/+8", "1.2.3.4/33", "1.2.3.4::/8", "1:2:3:4::5:6:7:8/8"];
        assert_eq!(refused.map(network), [const { None }; 7]);
    }
}
