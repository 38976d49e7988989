//! The labels by which a Job finds its Pods. Unless `manualSelector` is set, the server makes them, and the selector,
//! from the Job's name and uid. Source: `generateSelector` and `validateGeneratedSelector` in Kubernetes.

use crate::formats::DNS_SUBDOMAIN;
use crate::prelude::*;
use crate::{derived, selector};

const NAME_LABELS: [&str; 2] = ["job-name", "batch.kubernetes.io/job-name"];
const UID_LABELS: [&str; 2] = ["controller-uid", "batch.kubernetes.io/controller-uid"];

pub fn is_generated(key: &str) -> bool {
    NAME_LABELS.contains(&key) || UID_LABELS.contains(&key)
}

/// `stored` is the Job that this one replaces.
pub fn validate<'a>(stored: Option<At<'a, Job>>, job: At<'a, Job>, findings: &mut Findings) {
    let spec = job.spec();
    selector::validate(spec.selector(), findings);
    match spec.manual_selector().or_zero() {
        Some(true) => manual(stored, spec, findings),
        Some(false) => {
            name_fits_label(job, findings);
            generated(&Generated { stored, job }, findings);
        }
        None => {}
    }
}

/// The labels of a waiting Job may change, but not the server's own.
pub fn keep_generated<'a>(stored: At<'a, Job>, job: At<'a, Job>, findings: &mut Findings) {
    if stored.spec().manual_selector().is_set() || !job.spec().manual_selector().is_unset() {
        return;
    }
    let (old, new) = (labels_of(stored), labels_of(job));
    let is_lost = |key: &&'static str| old.get(key).is_given() && new.get(key).is_absent();
    if let Some(key) = NAME_LABELS.into_iter().chain(UID_LABELS).find(is_lost) {
        findings
            .add(&IMMUTABLE, new.key_place(), format_args!("the server's label {key} cannot be removed"))
            .help("Keep the labels that the server gave the stored Job's template.");
    }
}

fn labels_of(job: At<Job>) -> At<Map<String, String>> {
    job.spec().template().metadata().labels()
}

fn manual<'a>(stored: Option<At<'a, Job>>, spec: At<'a, JobSpec>, findings: &mut Findings) {
    let labels = spec.template().metadata().labels();
    // A stored Job has a selector, whether or not its manifest shows it.
    if stored.is_none_or(|stored| stored.spec().selector().is_given()) {
        require(spec.selector(), "when manualSelector is true", findings)
            .related(labels.key_place(), "it must choose these labels")
            .help("Add one, or remove manualSelector and let the server make it.");
    }
    if let Some(unmet) = selector::first_unmet(spec.selector(), labels) {
        selector::report_unmet(unmet, labels.cursor(), findings);
    }
}

fn name_fits_label(job: At<Job>, findings: &mut Findings) {
    let Some((field, name)) = derived::final_name(job.metadata()) else { return };
    let (labels, message) = (labels_of(job).key_place(), "the name becomes a label here");
    if !DNS_SUBDOMAIN.accepts(&name) {
        follows_from(field.cursor(), labels, message, findings);
    } else if name.len() > 63 {
        findings
            .add(&TOO_LONG, field, format_args!("this name has {} characters, and a Job's can have 63", name.len()))
            .related(labels, message)
            .help("Shorten it.");
    }
}

/// The labels that the server makes.
struct Generated<'a> {
    stored: Option<At<'a, Job>>,
    job: At<'a, Job>,
}

impl Generated<'_> {
    /// Whether the generated label `key` has this `value`, where that is certain.
    fn has(&self, key: &str, value: &str) -> Option<bool> {
        let metadata = self.job.metadata();
        let actual = match self.stored {
            _ if NAME_LABELS.contains(&key) && metadata.name().is_unset() && metadata.generate_name().is_set() => "",
            _ if NAME_LABELS.contains(&key) => metadata.name().known()?,
            Some(stored) => stored.metadata().uid().known().or_else(|| labels_of(stored).get(UID_LABELS[0]).known())?,
            // Nobody can guess the uid of a new object.
            None => "",
        };
        Some(!actual.is_empty() && actual == value)
    }

    /// Whether they meet a condition of the selector, where that is certain.
    fn meet(&self, requirement: At<LabelSelectorRequirement>) -> Option<bool> {
        let (key, operator) = (requirement.key().known()?, requirement.operator().known()?);
        if !is_generated(key) {
            return Some(matches!(operator, "NotIn" | "DoesNotExist"));
        }
        let mut is_listed = false;
        requirement.values().count()?;
        for value in requirement.values().items() {
            is_listed |= self.has(key, value.or_zero()?)?;
        }
        Some(operator == "Exists" || (operator == "In" && is_listed) || (operator == "NotIn" && !is_listed))
    }
}

fn generated<'a>(made: &Generated<'a>, findings: &mut Findings) {
    let (spec, labels) = (made.job.spec(), labels_of(made.job));
    if made.stored.is_some_and(|stored| stored.spec().manual_selector().is_set())
        && UID_LABELS.iter().all(|key| labels.get(key).is_absent())
    {
        findings
            .add(&IMMUTABLE, spec.manual_selector(), "manualSelector cannot be turned off in a stored Job")
            .related(spec.selector().key_place(), "the server did not make this")
            .related(labels.key_place(), "these lack the server's labels")
            .help("Keep it true, or delete the Job and create it again.");
        return;
    }
    let is_wrong = |label: &At<String>| label.or_zero().and_then(|value| made.has(label.label(), value)) == Some(false);
    for label in labels.values().filter(|label| is_generated(label.label())).filter(is_wrong) {
        let source = if NAME_LABELS.contains(&label.label()) { "name" } else { "uid" };
        let mut draft = findings.add(
            &INVALID,
            label,
            format_args!("the server sets this label to the Job's {source}, so it cannot be {label}"),
        );
        draft.help("Remove it. In a copy of another Job, remove the selector too.").fix_remove("Remove it");
        if made.stored.is_none() && label.label() == UID_LABELS[1] {
            draft.related(spec.selector().key_place(), "the selector asks for the new uid");
        }
    }
    let (pairs, requirements) = (spec.selector().match_labels(), spec.selector().match_expressions());
    let is_unmet = |requirement: &At<'a, LabelSelectorRequirement>| {
        let own_key = requirement.key().known().filter(|key| !is_generated(key));
        made.meet(*requirement) == Some(false)
            || own_key.is_some_and(|key| selector::meets(*requirement, labels.get(key), labels) == Some(false))
    };
    let pair = pairs.values().find(|pair| !is_generated(pair.label()) || is_wrong(pair)).map(At::cursor);
    let chosen = spec.selector().cursor();
    if let Some(own) = pair.or_else(|| requirements.items().find(is_unmet).map(At::cursor))
        && !follows_from(chosen, labels.key_place(), "it must choose these labels", findings)
    {
        findings
            .add(&INVALID, chosen.key_place(), "a Job can have a selector of its own only with manualSelector")
            .related(own, "the server's selector does not ask for this")
            .related(labels.key_place(), "the server adds its labels here")
            .help("Remove the selector, and the server makes one that fits only this Job. Or set manualSelector.")
            .fix_remove("Remove the selector");
    }
}
