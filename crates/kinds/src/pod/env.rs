//! A container's environment variables.

use super::downward;
use crate::formats::DNS_SUBDOMAIN;
use crate::prelude::*;
use plumbline_kubernetes::metadata::name::masked;
use plumbline_syntax::text::Character;

pub const VARIABLE_NAME: &Format =
    &Format::new(INVALID, "a valid name for a variable", "Use printable ASCII characters other than =.", |text| {
        let bad = text.chars().find(|&character| character == '=' || !matches!(character, ' '..='~'));
        bad.map_or(Ok(()), |bad| Err(Flaw::new(format_args!("it has {}", Character(bad)))))
    });

/// The server checks the name of an `envFrom` source as it does a prefix, so it may end in a hyphen.
pub const SOURCE_NAME: &Format = &Format {
    check: |text| (DNS_SUBDOMAIN.check)(&masked(text)).or_else(|flaw| (DNS_SUBDOMAIN.check)(text).and(Err(flaw))),
    ..*DNS_SUBDOMAIN
};

pub(super) fn validate(container: At<Container>, findings: &mut Findings) {
    let variables = container.env();
    variables.items().for_each(|variable| source(variable, findings));
    warn_of_repeats(variables, findings);
    for source in container.env_from().items() {
        let choices = [source.config_map_ref().cursor(), source.secret_ref().cursor()];
        exactly_one(source.cursor(), "an item of envFrom", &choices, findings);
    }
}

fn source(variable: At<EnvVar>, findings: &mut Findings) {
    let from = variable.value_from();
    if !from.is_given() {
        return;
    }
    let (field, resource) = (from.field_ref(), from.resource_field_ref());
    let sources =
        [from.secret_key_ref().cursor(), from.config_map_key_ref().cursor(), field.cursor(), resource.cursor()];
    if exactly_one(from.cursor(), "valueFrom", &sources, findings).is_some() || sources.iter().any(|at| at.is_opaque())
    {
        at_most_one(&[variable.value().cursor(), from.cursor()], findings);
    }
    downward::field(field, &downward::IN_VARIABLES, findings);
    downward::resource(resource, findings);
}

fn warn_of_repeats(variables: At<Vec<EnvVar>>, findings: &mut Findings) {
    for (first, repeat) in variables.duplicates_by(|variable| variable.name().known()) {
        // `PATH: $(PATH):/opt` builds on the earlier value, and is meant.
        let earlier = format!("$({})", repeat.name().known().unwrap_or_default());
        if repeat.value().or_zero().is_some_and(|value| value == earlier || !value.contains(&earlier)) {
            findings
                .add(
                    &OVERLAP,
                    repeat.name(),
                    format_args!("the variable {} is set twice, and the last one wins", repeat.name()),
                )
                .related(first.name(), "first set here")
                .help("Remove one of the two.");
        }
    }
}
