//! Address ranges as Kubernetes reads them. It keeps an old Go parser that takes leading zeros, which `core::net`
//! refuses, so the parsing is done here.

use super::codes;
use crate::shape::{Flaw, Format};
use std::fmt::{self, Display, Formatter};

/// An IPv4 or IPv6 address, a slash and a prefix length.
pub const CIDR: &Format = &Format::new(
    codes::CIDR,
    "an address range",
    "Write an address, a slash and a prefix length, such as 10.244.1.0/24 or fd00:10::/64.",
    |text| Cidr::parse(text).map(drop).map_err(|flaw| flaw.meaning(text.trim_ascii().to_owned())),
);

/// What precedes an IPv4 address that is written as IPv6.
const MAPPED: u128 = 0xFFFF << 32;

/// An IPv4 range is held as its IPv4-mapped IPv6 range.
#[derive(Clone, Copy, PartialEq)]
pub struct Cidr {
    address: u128,
    prefix: u32,
}

impl Cidr {
    pub fn parse(text: &str) -> Result<Self, Flaw> {
        let slash =
            text.bytes().position(|byte| byte == b'/').ok_or_else(|| Flaw::new("it has no slash and prefix length"))?;
        let (address, prefix) = (&text.as_bytes()[..slash], &text.as_bytes()[slash + 1..]);
        let (address, bits) = match address.contains(&b':') {
            true => (ipv6(address).ok_or_else(|| Flaw::new("it does not start with a valid IPv6 address"))?, 128),
            false => {
                (ipv4(address).ok_or_else(|| Flaw::new("an IPv4 address is four numbers from 0 to 255"))? | MAPPED, 32)
            }
        };
        let prefix = number(prefix, 10, bits)
            .ok_or_else(|| Flaw::new(format_args!("the prefix length must be a number from 0 to {bits}")))?;
        Ok(Self { address, prefix: prefix + 128 - bits })
    }

    /// Whether the range is IPv4, in either spelling.
    pub fn is_ipv4(self) -> bool {
        self.network().address >> 32 == 0xFFFF
    }

    /// The range without host bits.
    pub fn network(self) -> Self {
        Self { address: self.address & !u128::MAX.checked_shr(self.prefix).unwrap_or(0), ..self }
    }
}

/// The standard spelling: dotted for IPv4, and RFC 5952 for IPv6.
impl Display for Cidr {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        if self.is_ipv4() {
            let [a, b, c, d] = (self.address as u32).to_be_bytes().map(u32::from);
            return write!(out, "{a}.{b}.{c}.{d}/{}", self.prefix - 96);
        }
        let group = |index: usize| (self.address >> (112 - 16 * index)) as u32 & 0xFFFF;
        // The first of the longest runs of two or more zeros is left out.
        let (mut gap, mut run) = (8..8, 0);
        for index in 0..8 {
            run = if group(index) == 0 { run + 1 } else { 0 };
            if run > gap.len().max(1) {
                gap = index + 1 - run..index + 1;
            }
        }
        for index in 0..8 {
            if index == gap.start {
                out.write_str("::")?;
            } else if !gap.contains(&index) {
                write!(out, "{}{:x}", if index == 0 || index == gap.end { "" } else { ":" }, group(index))?;
            }
        }
        write!(out, "/{}", self.prefix)
    }
}

fn number(digits: &[u8], radix: u32, most: u32) -> Option<u32> {
    let add = |sum: u32, &digit: &u8| Some(sum * radix + char::from(digit).to_digit(radix)?).filter(|&sum| sum <= most);
    digits.iter().try_fold(0, add).filter(|_| !digits.is_empty())
}

fn ipv4(text: &[u8]) -> Option<u128> {
    let (mut address, mut count) = (0, 0);
    for part in text.split(|&byte| byte == b'.') {
        (address, count) = (address << 8 | number(part, 10, 255)?, count + 1);
    }
    (count == 4).then_some(address.into())
}

fn ipv6(text: &[u8]) -> Option<u128> {
    let Some(gap) = text.windows(2).position(|pair| pair == b"::") else {
        return groups(text, true).filter(|&(_, bits)| bits == 128).map(|(address, _)| address);
    };
    let ((head, head_bits), (tail, tail_bits)) = (groups(&text[..gap], false)?, groups(&text[gap + 2..], true)?);
    (head_bits + tail_bits < 128).then(|| head.checked_shl(128 - head_bits).unwrap_or(0) | tail)
}

/// Colon-separated groups, and how many bits they make. Those that end the address may end in an IPv4 address.
fn groups(text: &[u8], ends_address: bool) -> Option<(u128, u32)> {
    let (mut value, mut bits) = (0u128, 0);
    let mut parts = text.split(|&byte| byte == b':').filter(|_| !text.is_empty()).peekable();
    while let Some(part) = parts.next() {
        let dotted = ends_address && parts.peek().is_none() && part.contains(&b'.');
        let (group, width) = if dotted { (ipv4(part)?, 32) } else { (number(part, 16, 0xFFFF)?.into(), 16) };
        (value, bits) = (value << width | group, bits + width);
    }
    Some((value, bits))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spells_every_pattern_of_zeros_as_the_standard_library_does() {
        for pattern in 0..=255u8 {
            let address = std::net::Ipv6Addr::from(std::array::from_fn::<u16, 8, _>(|index| {
                u16::from(pattern >> index & 1) * 0xAB
            }));
            let long = address.segments().map(|group| format!("{group:04X}")).join(":");
            let cidr = Cidr::parse(&format!("{long}/128")).unwrap();
            assert_eq!(cidr.to_string(), format!("{address}/128"));
            assert!(Cidr::parse(&cidr.to_string()).unwrap() == cidr);
        }
    }
}
