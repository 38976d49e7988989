//! Named formats: `format.dns1123Label().validate(text)`.

use super::{Answer, Arg, optional, strings};
use crate::cel::meter::charge;
use crate::cel::values::cel_value;
use crate::formats::misfit;
use cel::common::types::{Kind, Type};
use cel::common::value::Val;
use plumbline_kubernetes::metadata::name::masked;
use plumbline_schema::formats::{DNS_LABEL, DNS_SUBDOMAIN, LABEL_VALUE, QUALIFIED_NAME};

pub const NAMES: &[&str] = &[
    "validate",
    "format.named",
    "format.byte",
    "format.date",
    "format.datetime",
    "format.dns1035Label",
    "format.dns1035LabelPrefix",
    "format.dns1123Label",
    "format.dns1123LabelPrefix",
    "format.dns1123Subdomain",
    "format.dns1123SubdomainPrefix",
    "format.labelValue",
    "format.qualifiedName",
    "format.uri",
    "format.uuid",
];

#[derive(Clone, Debug, PartialEq)]
struct Format(&'static str);

cel_value!(Format, Type::simple_type(Kind::Opaque, "kubernetes.NamedFormat"), {
    fn equals(&self, other: &dyn Val) -> bool {
        other.downcast_ref() == Some(self)
    }
});

pub fn call<'v>(name: &str, args: &[Arg<'_, 'v>]) -> Answer<'v> {
    Ok(match (name, args) {
        ("format.named", &[Arg::Text(name)]) => Some(optional(named(name))),
        ("validate", &[format, Arg::Text(text)]) if let Some(Format(name)) = format.get() => {
            charge(4 * text.len() as u64)?;
            Some(optional(fault(name, text).map(|fault| strings([fault]))))
        }
        (_, []) => name.strip_prefix("format.").and_then(named),
        _ => None,
    })
}

fn named(wanted: &str) -> Option<Box<dyn Val>> {
    let mut names = NAMES.iter().filter_map(|name| name.strip_prefix("format.")).filter(|name| *name != "named");
    Some(Box::new(Format(names.find(|name| *name == wanted)?)))
}

fn fault(name: &str, text: &str) -> Option<String> {
    let format = match name {
        _ if let Some(name) = name.strip_suffix("Prefix") => return fault(name, &masked(text)),
        "dns1035Label" if text.starts_with(|first: char| first.is_ascii_digit()) => {
            return Some("it starts with a digit".to_owned());
        }
        "dns1035Label" | "dns1123Label" => DNS_LABEL,
        "dns1123Subdomain" => DNS_SUBDOMAIN,
        "labelValue" if text.is_empty() => return None,
        "labelValue" => LABEL_VALUE,
        "qualifiedName" => QUALIFIED_NAME,
        _ => return misfit(name, text).map(|example| format!("it is not written like {example}")),
    };
    (format.check)(text).err().map(|flaw| flaw.reason)
}
