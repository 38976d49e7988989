//! A whole object inside a custom resource, which `x-kubernetes-embedded-resource` marks.

use super::{SCHEMA, members};
use crate::prelude::*;
use plumbline_kubernetes::metadata;
use plumbline_kubernetes::type_meta::GROUP_VERSION;
use plumbline_kubernetes::types::ObjectMeta;
use plumbline_schema::check::check_format;
use plumbline_schema::formats::DNS_LABEL;
use plumbline_schema::formats::names::{Alphabet, word};
use plumbline_schema::shape::{Flaw, Format};

pub const KIND: &Format =
    &Format::new(SCHEMA, "the name of a kind", "Use up to 63 letters and digits, and start with a letter.", |text| {
        const ALPHABET: Alphabet = Alphabet::new(true, b"-");
        word(text, "it", &ALPHABET, 63)?;
        if text.starts_with(|first: char| first.is_ascii_digit()) {
            Err(Flaw::new("it starts with a digit"))
        } else {
            Ok(())
        }
    });

const NAME: &Format = &Format::new(SCHEMA, "a valid name", "Use any text without a slash or a percent sign.", |text| {
    if matches!(text, "." | "..") || text.contains(['/', '%']) {
        Err(Flaw::new("it cannot be part of a URL"))
    } else {
        Ok(())
    }
});

/// Checks those that lie below a value.
pub fn validate<'a>(at: Cursor<'a>, node: &'a Node, findings: &mut Findings) {
    if !node.has_resources {
        return;
    }
    for (member, _, schema) in members(at, None, node) {
        if schema.is_resource && member.value().is_some() {
            resource(member, schema, findings);
        }
        validate(member, schema, findings);
    }
}

fn resource(object: Cursor, node: &Node, findings: &mut Findings) {
    for (name, format) in [("apiVersion", GROUP_VERSION), ("kind", KIND)] {
        let field = object.field(name);
        if field.is_set() {
            check_format(field, format, findings);
        } else if field.is_unset() && !(field.is_absent() && node.required.iter().any(|required| required == name)) {
            findings
                .add(&codes::MISSING_FIELD, field, format_args!("{name} is required in an embedded object"))
                .help("Add it.");
        }
    }
    let own = object.field("metadata").typed::<ObjectMeta>();
    metadata::validate(own, findings);
    for (field, format) in [(own.name(), NAME), (own.generate_name(), NAME), (own.namespace(), DNS_LABEL)] {
        if field.is_set() {
            check_format(field.cursor(), format, findings);
        }
    }
}
