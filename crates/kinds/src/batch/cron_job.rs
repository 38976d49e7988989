//! CronJob. Source: `ValidateCronJobCreate` and `ValidateCronJobUpdate` in Kubernetes.

use super::schedule::{self, Schedule};
use super::time_zones::TIME_ZONE;
use super::{labels, spec};
use crate::derived;
use crate::formats::{DNS_SUBDOMAIN, SUBDOMAIN_NAMES};
use crate::pod::template;
use crate::prelude::*;

/// The server keeps 11 of the 63 characters of a Job's name for the time.
const LONGEST_NAME: usize = 52;
/// A Job is named after the minute at which it was due, counted from 1970.
const JOB_SUFFIX: &str = "-30000000";
const JOBS: &str = "Jobs of this CronJob";

impl Kind for CronJob {
    const NAME: NameRules = SUBDOMAIN_NAMES;
    const NAME_IN_UPDATE: NameRules = crate::formats::PATH_SEGMENT_NAMES;

    fn default(cron: At<Self>, changes: &mut Changes) {
        template::default(cron.spec().job_template().spec().template(), changes);
    }

    fn prepare(cron: At<Self>, changes: &mut Changes, findings: &mut Findings) {
        template::prepare(cron.spec().job_template().spec().template(), changes, findings);
    }

    fn validate(cron: At<Self>, findings: &mut Findings) {
        let job = cron.spec().job_template();
        spec::validate(job.spec(), findings);
        const HELP: &str = "Remove it: the server makes a selector for each Job.";
        forbid(job.spec().selector(), "in a CronJob", findings).help(HELP);
        if job.spec().manual_selector().is_set() {
            forbid(job.spec().manual_selector(), "in a CronJob", findings).help(HELP);
        }
        derived::warn_of_metadata(job.metadata(), JOBS, findings);
        for label in job.spec().template().metadata().labels().values() {
            if labels::is_generated(label.label()) {
                derived::would_refuse(JOBS, label.key_place(), "the server sets this label for each Job", findings)
                    .help("Remove it, or use another key.")
                    .fix_remove("Remove it");
            }
        }
    }

    fn validate_create(cron: At<Self>, findings: &mut Findings) {
        name(cron, findings);
        validate_schedule(cron.spec().schedule(), false, findings);
        check_format(cron.spec().time_zone().cursor(), TIME_ZONE, findings);
    }

    /// What older servers took may stay.
    fn validate_update<'a>(stored: At<'a, Self>, cron: At<'a, Self>, findings: &mut Findings) {
        let (old, new) = (stored.spec(), cron.spec());
        let had_zone = old.schedule().known().is_none_or(|text| text.contains("TZ"));
        validate_schedule(new.schedule(), had_zone && !new.time_zone().is_given(), findings);
        if difference(old.time_zone(), new.time_zone()).is_some() {
            check_format(new.time_zone().cursor(), TIME_ZONE, findings);
        }
    }
}

fn name(cron: At<CronJob>, findings: &mut Findings) {
    let name = derived::final_name(cron.metadata()).filter(|(_, name)| DNS_SUBDOMAIN.accepts(name));
    let Some((field, name)) = name else { return };
    if name.len() > LONGEST_NAME {
        let length = name.len();
        findings
            .add(
                &TOO_LONG,
                field,
                format_args!("the name has {length} characters, and a CronJob's can have {LONGEST_NAME}"),
            )
            .help("Shorten it. Each Job is named after the CronJob, with the time added.");
    } else if let Some(fault) = spec::host_name_fault(&format!("{name}{JOB_SUFFIX}"), cron.spec().job_template().spec())
    {
        let fault = format_args!("this name, the time and an index make each Pod's host name, which {fault}");
        derived::would_refuse(JOBS, field, fault, findings).help("Use a shorter name, without dots.");
    } else {
        name_in_host_names(cron.metadata(), findings);
    }
}

fn validate_schedule(field: At<String>, may_have_zone: bool, findings: &mut Findings) {
    const HELP: &str = "Take it out of the schedule, and put the zone's name in timeZone.";
    let Some(text) = field.known() else { return };
    if !text.contains("TZ") {
        if check_format(field.cursor(), schedule::SCHEDULE, findings)
            && Schedule::parse(text).is_ok_and(Schedule::never_comes)
        {
            findings
                .add(&NO_EFFECT, field, format_args!("the schedule {field} names a time that never comes"))
                .help("Check the day and the month. To hold Jobs back, set suspend.");
        }
    } else if !may_have_zone {
        findings.add(&INVALID, field, "a schedule cannot name a time zone with TZ or CRON_TZ").help(HELP);
    } else if check_format(field.cursor(), schedule::ZONED_SCHEDULE, findings) {
        findings.add(&DEPRECATED, field, "a time zone in a schedule is no longer supported").help(HELP);
    }
}
