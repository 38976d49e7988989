//! Names as Compute Engine restricts them.

use crate::prelude::*;
use plumbline_schema::formats::RFC_3339;
use plumbline_schema::formats::names::{LOWER, spelt_with, tidy, word};

codes! {
    /// The name of a group or a port is not an RFC 1035 label.
    ///
    /// The API refuses it. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: Web_Servers
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// ```
    const BAD_RESOURCE_NAME = error("gcp/name");

    /// A `baseInstanceName` is neither a name of up to 58 characters nor a pattern such as `web-###[7]`.
    ///
    /// The API refuses it. Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web_
    /// versions: [{ instanceTemplate: web-v1 }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// ```
    const BAD_BASE_NAME = error("gcp/base-instance-name");

    /// A zone ends in a digit, as a region does.
    ///
    /// This group lives in one zone, whose name ends in a letter. A regional group is another resource.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// zone: europe-west4
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// zone: europe-west4-a
    /// ```
    const BAD_ZONE = warning("gcp/region-as-zone");

    /// A request names a region as its zone.
    ///
    /// The API knows no such zone.
    ///
    /// ```hcl extract bad
    /// resource "google_compute_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   zone = "europe-west4"
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   zone = "europe-west4-a"
    /// }
    /// ```
    const SENT_ZONE = error("gcp/region-as-zone");

    /// A label's key or value has capitals, which Compute Engine does not allow in labels.
    ///
    /// The VMs that the group makes could not carry it.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// allInstancesConfigs: [{ labels: { team: Data } }]
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// allInstancesConfigs: [{ labels: { team: data } }]
    /// ```
    const BAD_LABEL = warning("gcp/label-case");

    /// A request has a label with capitals.
    ///
    /// No VM can be made with it. Source: Compute Engine's documentation.
    ///
    /// ```hcl extract bad
    /// resource "google_compute_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   all_instances_config { labels = { team = "Data" } }
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///   version { instance_template = "web-v1" }
    ///   all_instances_config { labels = { team = "data" } }
    /// }
    /// ```
    const SENT_LABEL = error("gcp/label-case");

    /// A `deletionPolicy` is none of the three that the provider documents.
    ///
    /// These are `DELETE`, `PREVENT` and `ABANDON`. Source: the provider's documentation.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// deletionPolicy: KEEP
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// deletionPolicy: ABANDON
    /// ```
    const BAD_DELETION_POLICY = warning("gcp/deletion-policy");

    /// A `creationTimestamp` is not in RFC 3339's form, so the API did not write it.
    ///
    /// Source: Compute Engine's discovery document.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// creationTimestamp: "2026-01-15 09:30"
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// creationTimestamp: "2026-01-15T09:30:00.000-08:00"
    /// ```
    const BAD_CREATION_TIME = warning("gcp/creation-timestamp");
}

pub const RESOURCE_NAME: &Format = &Format::new(
    BAD_RESOURCE_NAME,
    "a valid name",
    "Use up to 63 lower-case letters, digits and hyphens, with a letter first and no hyphen last.",
    |text| word(text, "it", &LOWER, 63).and(letter_first(text)).map_err(|flaw| flaw.meaning(tidy(text, &LOWER))),
);

pub const BASE_NAME: &Format = &Format::new(
    BAD_BASE_NAME,
    "a valid base name",
    "Use up to 58 lower-case letters, digits and hyphens, with a letter first. To number the VMs, write web-### or web-###[7].",
    base_name,
);

pub const ZONE: &Format = &Format::new(
    BAD_ZONE,
    "a zone",
    "Add the zone's letter, as in europe-west4-a. A regional group is another resource.",
    |text| match text.as_bytes().last() {
        Some(b'0'..=b'9') => Err(Flaw::new("it looks like a region")),
        _ => Ok(()),
    },
)
.when_sent(&SENT_ZONE);

pub const LABEL: &Format = &Format::new(BAD_LABEL, "fit for a label", "Write labels in lower case.", |text| match text
    .bytes()
    .any(|byte| byte.is_ascii_uppercase())
{
    true => Err(Flaw::new("it has capitals").meaning(text.to_ascii_lowercase())),
    false => Ok(()),
})
.when_sent(&SENT_LABEL);

pub const DELETION_POLICY: &Format =
    &Format::new(BAD_DELETION_POLICY, "a deletion policy", "Use one of: DELETE, PREVENT, ABANDON.", |text| {
        Flaw::unless_among(text, &["DELETE", "PREVENT", "ABANDON"], "the provider does not document it")
    });

pub const CREATION_TIME: &Format = &Format { code: BAD_CREATION_TIME, ..*RFC_3339 };

fn letter_first(text: &str) -> Result<(), Flaw> {
    match text.as_bytes().first() {
        Some(b'a'..=b'z') => Ok(()),
        _ => Err(Flaw::new("it does not start with a letter")),
    }
}

fn base_name(text: &str) -> Result<(), Flaw> {
    let Some(hash) = text.find('#') else {
        let plain = spelt_with(text, "it", &LOWER, 58).and(letter_first(text));
        return plain.map_err(|flaw| flaw.meaning(tidy(text, &LOWER)));
    };
    let stem = text[..hash].strip_suffix('-').ok_or_else(|| Flaw::new("it has no hyphen before the first #"))?;
    spelt_with(stem, "the part before -#", &LOWER, 52).and(letter_first(stem))?;
    let width = text[hash..].bytes().take_while(|&byte| byte == b'#').count();
    match &text.as_bytes()[hash + width..] {
        _ if width > 10 => Err(Flaw::new("it has more than ten #")),
        [] => Ok(()),
        [b'[', start @ .., b']'] if (1..=10).contains(&start.len()) && start.iter().all(u8::is_ascii_digit) => Ok(()),
        _ => Err(Flaw::new("only a number of up to ten digits, in square brackets, may follow the #")),
    }
}
