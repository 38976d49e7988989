//! The names of objects, ports and keys.

use crate::prelude::*;
use plumbline_kubernetes::metadata::name::{generated, masked, prefix_format};
use plumbline_schema::formats::DNS_LABEL;
use plumbline_schema::formats::names::{Alphabet, LOWER, spelt_with, tidy, word};
use plumbline_syntax::text::Character;

/// What to write where an object has no name.
const NAME_HELP: &str = "Set metadata.name.";

/// How most kinds are named.
pub const SUBDOMAIN_NAMES: NameRules = NameRules::subdomains(NAME_HELP);

/// For a kind whose name becomes one part of a host name.
pub const LABEL_NAMES: NameRules = {
    const HELP: &str = "Use lower-case letters, digits and hyphens. Start with a letter or digit.";
    const PREFIX: &Format = &prefix_format(HELP, |text| word(&masked(text), "it", &LOWER, 63));
    const GENERATED: &Format = &prefix_format(HELP, |text| word(&generated(text), "it", &LOWER, 63));
    NameRules::new(DNS_LABEL, PREFIX, GENERATED, NAME_HELP)
};

/// For a kind whose name need only fit into a URL, as a role's does.
pub const PATH_SEGMENT_NAMES: NameRules = {
    const PREFIX: &Format = &prefix_format(SEGMENT_HELP, without_url_marks);
    NameRules::new(PATH_SEGMENT, PREFIX, PREFIX, NAME_HELP)
};

const SEGMENT_HELP: &str = "Use any text without a slash or a percent sign.";

pub const PATH_SEGMENT: &Format = &Format::new(INVALID, "a valid name", SEGMENT_HELP, |text| match text {
    "." | ".." => Err(Flaw::new("a URL would take it for a folder")),
    _ => without_url_marks(text),
});

fn without_url_marks(text: &str) -> Result<(), Flaw> {
    let mark = text.chars().find(|character| matches!(character, '/' | '%'));
    mark.map_or(Ok(()), |mark| Err(Flaw::new(format_args!("it has {}", Character(mark)))))
}

/// The name of a container's port, as IANA restricts the names of services.
pub const PORT_NAME: &Format = &Format::new(
    INVALID,
    "a valid port name",
    "Use up to 15 lower-case letters, digits and single hyphens, with at least one letter. A number needs no quotes.",
    |text| {
        word(text, "it", &LOWER, 15).map_err(|flaw| flaw.meaning(tidy(text, &LOWER)))?;
        match text {
            _ if text.contains("--") => Err(Flaw::new("it has two hyphens in a row")),
            _ if !text.bytes().any(|byte| byte.is_ascii_lowercase()) => Err(Flaw::new("it has no letter")),
            _ => Ok(()),
        }
    },
);

/// A key of a ConfigMap or a Secret, which may become a file's name.
pub const CONFIG_KEY: &Format =
    &Format::new(INVALID, "a valid key", "Use up to 253 letters, digits, hyphens, underscores and dots.", |text| {
        const ALPHABET: Alphabet = Alphabet::new(true, b"-_.");
        spelt_with(text, "it", &ALPHABET, 253)?;
        match text == "." || text.starts_with("..") {
            true => Err(Flaw::new("as a file's name it would be taken for a folder")),
            false => Ok(()),
        }
    });
