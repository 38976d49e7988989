//! An object's name, and the prefix from which the server can make one.

use crate::kind::a_kind;
use crate::prelude::*;
use crate::types::ObjectMeta;
use plumbline_schema::check::check_format;
use plumbline_schema::formats::DNS_SUBDOMAIN;
use plumbline_schema::formats::names::subdomain;

codes! {
    /// An object has neither `name` nor `generateName`.
    ///
    /// Pulumi makes up a name, so its arguments need none. Source: `ValidateObjectMeta` in Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata: { labels: { team: data } }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1, labels: { team: data } }
    /// ```
    const NAME_REQUIRED = error("kubernetes/name-required");

    /// `generateName` cannot begin a valid name.
    ///
    /// It follows the rules for names of its kind, except that it may end in a hyphen. Source: `ValidateObjectMeta` in
    /// Kubernetes.
    ///
    /// ```yaml Node bad
    /// metadata: { generateName: Worker- }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { generateName: worker- }
    /// ```
    const GENERATE_NAME = error("kubernetes/generate-name");
}

/// How the objects of a kind are named.
pub struct NameRules {
    name: &'static Format,
    /// For `generateName`, and for the names that it leads to.
    prefix: &'static Format,
    generated: &'static Format,
    /// What to write where there is no name.
    help: &'static str,
    is_required: bool,
}

const PREFIX_NOUN: &str = "a valid name prefix";

impl NameRules {
    /// Names that are DNS subdomains, as most kinds' are.
    pub const fn subdomains(help: &'static str) -> Self {
        const HELP: &str = "Use lower-case letters, digits, hyphens and dots. Start with a letter or digit, and do not end with a dot.";
        const PREFIX: &Format = &prefix_format(HELP, |text| subdomain(&masked(text), "it"));
        const GENERATED: &Format = &prefix_format(HELP, |text| subdomain(&generated(text), "it"));
        Self::new(DNS_SUBDOMAIN, PREFIX, GENERATED, help)
    }

    /// `prefix` holds `generateName`, [`masked`], and `generated` the name that it leads to.
    pub const fn new(
        name: &'static Format,
        prefix: &'static Format,
        generated: &'static Format,
        help: &'static str,
    ) -> Self {
        Self { name, prefix, generated, help, is_required: true }
    }

    /// For a kind that is never stored, or that the server names.
    pub const fn optional(self) -> Self {
        Self { is_required: false, ..self }
    }
}

pub const fn prefix_format(help: &'static str, check: fn(&str) -> Result<(), Flaw>) -> Format {
    Format::new(GENERATE_NAME, PREFIX_NOUN, help, check)
}

/// How much of the prefix a generated name keeps.
const KEPT: usize = 58;

pub fn require(metadata: At<ObjectMeta>, kind: &str, rules: &NameRules, findings: &mut Findings) {
    if rules.is_required && metadata.name().is_unset() && metadata.generate_name().is_unset() {
        findings.add(&NAME_REQUIRED, metadata.name(), format_args!("{} needs a name", a_kind(kind))).help(rules.help);
    }
}

pub fn validate(metadata: At<ObjectMeta>, rules: &NameRules, findings: &mut Findings) {
    let (name, prefix) = (metadata.name(), metadata.generate_name());
    if name.is_set() {
        check_format(name.cursor(), rules.name, findings);
    }
    if prefix.is_set() && check_format(prefix.cursor(), rules.prefix, findings) && name.is_unset() {
        check_format(prefix.cursor(), rules.generated, findings);
    }
}

/// A prefix as the server checks it. It means to mask a final hyphen, and masks the byte before it as well.
/// A `/` or `%` there is left for the caller to refuse, as the server's later check of the object's URL does.
pub fn masked(text: &str) -> String {
    match text.as_bytes() {
        [.., b'/' | b'%', b'-'] | [.., 0x80..=0xFF, b'-'] => text.to_owned(),
        [head @ .., _, b'-'] => format!("{}a", &text[..head.len()]),
        _ => text.to_owned(),
    }
}

/// A name like those that the server makes of a prefix.
pub fn generated(text: &str) -> String {
    format!("{}xxxxx", &text[..text.floor_char_boundary(KEPT)])
}
