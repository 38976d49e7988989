//! The volumes whose files come from the API: ConfigMaps, Secrets, facts about the Pod, and projections of those.

use super::downward;
use crate::formats::DESCENDING_PATH;
use crate::prelude::*;

/// The node keeps its own folders in such a volume, with names that start with two dots.
pub const FILE_PATH: &Format = &Format {
    check: |text| match (DESCENDING_PATH.check)(text) {
        Ok(()) if text.starts_with("..") => Err(Flaw::new("it starts with two dots")),
        verdict => verdict,
    },
    ..*DESCENDING_PATH
};

pub(super) fn validate(volume: At<Volume>, findings: &mut Findings) {
    let mut paths =
        paths_of(volume.secret().items(), volume.config_map().items(), volume.downward_api().items(), findings);
    let (projected, mut tokens) = (volume.projected(), Vec::new());
    for source in projected.sources().items() {
        let token = source.service_account_token();
        let sources =
            [source.secret().cursor(), source.config_map().cursor(), source.downward_api().cursor(), token.cursor()];
        at_most_one(&sources, findings);
        if sources.iter().all(|source| source.is_absent()) {
            findings
                .add(&NO_EFFECT, source, "this item has no source, so it gives no file")
                .help("Give it one, or remove it.");
        }
        paths.extend(paths_of(
            source.secret().items(),
            source.config_map().items(),
            source.downward_api().items(),
            findings,
        ));
        tokens.push(token.path());
    }
    let errors = findings.errors();
    if projected.is_given() {
        unique(paths.iter().copied(), "path", findings);
    }
    paths.extend(tokens);
    if findings.errors() == errors {
        warn_of_overlaps(&paths, findings);
    }
}

/// Checks the facts about the Pod, and gives the path of every file.
fn paths_of<'a>(
    of_secret: At<'a, Vec<KeyToPath>>,
    of_config_map: At<'a, Vec<KeyToPath>>,
    facts: At<'a, Vec<DownwardAPIVolumeFile>>,
    findings: &mut Findings,
) -> Vec<At<'a, String>> {
    for fact in facts.items() {
        let (field, resource) = (fact.field_ref(), fact.resource_field_ref());
        exactly_one(fact.cursor(), "a file", &[field.cursor(), resource.cursor()], findings);
        downward::field(field, &downward::IN_FILES, findings);
        if resource.is_given() && field.is_absent() {
            require(resource.container_name(), "in a volume", findings)
                .help("Name the container whose amount you mean.");
            downward::resource(resource, findings);
        }
    }
    let keys = of_secret.items().chain(of_config_map.items());
    keys.map(|key| key.path()).chain(facts.items().map(|fact| fact.path())).collect()
}

/// Two files cannot have one path, and a file cannot be another's folder.
fn warn_of_overlaps(paths: &[At<String>], findings: &mut Findings) {
    let mut sorted: Vec<(Vec<&str>, At<String>)> = paths
        .iter()
        .filter_map(|&path| Some((path.known()?.trim_end_matches('/').split('/').collect(), path)))
        .collect();
    sorted.sort_by(|left, right| left.0.cmp(&right.0));
    for pair in sorted.windows(2) {
        let [(outer, first), (inner, second)] = pair else { continue };
        if inner.starts_with(outer) {
            findings
                .add(&OVERLAP, *second, format_args!("the file {second} is in the way of another of this volume"))
                .related(*first, "the other file")
                .help("Give each file a path of its own.");
        }
    }
}
