//! The few codes that the server's refusals share, and the rules that recur in every kind.
//!
//! A refusal that the table gives has the table's code, such as `value/missing-field` or `value/not-a-choice`.

use crate::prelude::*;
use plumbline_schema::shape::Typed;
use std::fmt::Display;

codes! {
    /// A field is absent or empty that the API server needs, given the object's other fields.
    ///
    /// ```yaml Pod bad
    /// metadata: { name: web }
    /// spec:
    ///   dnsPolicy: None
    ///   containers: [{ name: web, image: "web:1" }]
    /// ```
    ///
    /// ```yaml Pod good
    /// metadata: { name: web }
    /// spec:
    ///   dnsPolicy: None
    ///   dnsConfig: { nameservers: [10.0.0.10] }
    ///   containers: [{ name: web, image: "web:1" }]
    /// ```
    pub const REQUIRED = error("kubernetes/required");

    /// The API server refuses a value, for its form or because it disagrees with another.
    ///
    /// ```yaml Deployment bad
    /// metadata: { name: web }
    /// spec:
    ///   selector: { matchLabels: { app: web } }
    ///   template:
    ///     metadata: { labels: { app: api } }
    ///     spec: { containers: [{ name: web, image: "web:1" }] }
    /// ```
    ///
    /// ```yaml Deployment good
    /// metadata: { name: web }
    /// spec:
    ///   selector: { matchLabels: { app: web } }
    ///   template:
    ///     metadata: { labels: { app: web } }
    ///     spec: { containers: [{ name: web, image: "web:1" }] }
    /// ```
    pub const INVALID = error("kubernetes/invalid");

    /// A field is set that the API server does not allow here, or beside another.
    ///
    /// ```yaml Deployment bad
    /// metadata: { name: web }
    /// spec:
    ///   strategy: { type: Recreate, rollingUpdate: { maxSurge: 1 } }
    ///   selector: { matchLabels: { app: web } }
    ///   template:
    ///     metadata: { labels: { app: web } }
    ///     spec: { containers: [{ name: web, image: "web:1" }] }
    /// ```
    ///
    /// ```yaml Deployment good
    /// metadata: { name: web }
    /// spec:
    ///   strategy: { type: Recreate }
    ///   selector: { matchLabels: { app: web } }
    ///   template:
    ///     metadata: { labels: { app: web } }
    ///     spec: { containers: [{ name: web, image: "web:1" }] }
    /// ```
    pub const FORBIDDEN = error("kubernetes/forbidden");

    /// A name or another value occurs twice where the API server needs each to be unique.
    ///
    /// ```yaml Pod bad
    /// metadata: { name: web }
    /// spec:
    ///   containers:
    ///     - { name: web, image: "web:1" }
    ///     - { name: web, image: "proxy:1" }
    /// ```
    ///
    /// ```yaml Pod good
    /// metadata: { name: web }
    /// spec:
    ///   containers:
    ///     - { name: web, image: "web:1" }
    ///     - { name: proxy, image: "proxy:1" }
    /// ```
    pub const DUPLICATE = error("kubernetes/duplicate");

    /// A name refers to something that the object does not have.
    ///
    /// ```yaml Pod bad
    /// metadata: { name: web }
    /// spec:
    ///   containers:
    ///     - { name: web, image: "web:1", volumeMounts: [{ name: chache, mountPath: /cache }] }
    ///   volumes: [{ name: cache, emptyDir: {} }]
    /// ```
    ///
    /// ```yaml Pod good
    /// metadata: { name: web }
    /// spec:
    ///   containers:
    ///     - { name: web, image: "web:1", volumeMounts: [{ name: cache, mountPath: /cache }] }
    ///   volumes: [{ name: cache, emptyDir: {} }]
    /// ```
    pub const NOT_FOUND = error("kubernetes/not-found");

    /// A text or a list is longer than the API server allows.
    ///
    /// ```yaml Pod bad
    /// metadata: { name: web }
    /// spec:
    ///   dnsConfig: { nameservers: [10.0.0.1, 10.0.0.2, 10.0.0.3, 10.0.0.4] }
    ///   containers: [{ name: web, image: "web:1" }]
    /// ```
    ///
    /// ```yaml Pod good
    /// metadata: { name: web }
    /// spec:
    ///   dnsConfig: { nameservers: [10.0.0.1, 10.0.0.2, 10.0.0.3] }
    ///   containers: [{ name: web, image: "web:1" }]
    /// ```
    pub const TOO_LONG = error("kubernetes/too-long");
}

/// Reports a field that is omitted. `when` completes "… is required", as in `when type is Localhost`.
pub fn require<'f, T: Typed>(field: At<T>, when: impl Display, findings: &'f mut Findings) -> Draft<'f> {
    require_at(field.cursor(), &when, findings)
}

fn require_at<'f>(field: Cursor, when: &dyn Display, findings: &'f mut Findings) -> Draft<'f> {
    if !field.is_omitted() {
        return Draft::discarded();
    }
    let mut draft = findings.add(&REQUIRED, field, format_args!("{} is required {when}", field.label()));
    draft.help(format_args!("Set {}.", field.label()));
    draft
}

/// Reports a field that is given. `when` completes "… cannot be set", as in `in an init container`.
pub fn forbid<'f, T: Typed>(field: At<T>, when: impl Display, findings: &'f mut Findings) -> Draft<'f> {
    forbid_at(field.cursor(), &when, findings)
}

pub fn forbid_at<'f>(field: Cursor, when: &dyn Display, findings: &'f mut Findings) -> Draft<'f> {
    if !field.is_given() {
        return Draft::discarded();
    }
    let mut draft = findings.add(&FORBIDDEN, field.key_place(), format_args!("{} cannot be set {when}", field.label()));
    draft.help("Remove it.");
    if !field.is_filled() {
        draft.fix_remove(&format!("Remove {}", field.label()));
    }
    draft
}

/// Reports each of these fields of one object that is given beside an earlier one. Gives the first that is given.
pub fn at_most_one<'a>(fields: &[Cursor<'a>], findings: &mut Findings) -> Option<Cursor<'a>> {
    let mut given = fields.iter().copied().filter(|field| field.is_given());
    let first = given.next()?;
    for field in given {
        forbid_at(field, &format_args!("beside {}", first.label()), findings)
            .related(first.key_place(), "this is set too")
            .help("Keep only one of the two.");
    }
    Some(first)
}

/// The same, and reports an `object` that has none of them. `noun` names it, as in `a probe`.
pub fn exactly_one<'a>(
    object: Cursor,
    noun: &str,
    fields: &[Cursor<'a>],
    findings: &mut Findings,
) -> Option<Cursor<'a>> {
    if fields.iter().all(|field| field.is_omitted()) {
        let names: Vec<&str> = fields.iter().map(|field| field.label()).collect();
        findings
            .add(&REQUIRED, object.key_place(), format_args!("{noun} needs one of {}", names.join(", ")))
            .help("Add exactly one of them.");
    }
    at_most_one(fields, findings)
}

/// Each text that an earlier one equals, as `(first, repeat)`. Empty and opaque ones are passed over.
pub fn repeats<'a>(texts: &[At<'a, String>]) -> Vec<(At<'a, String>, At<'a, String>)> {
    if texts.len() < 2 {
        return Vec::new();
    }
    let text = |index: usize| texts[index].known().filter(|text| !text.is_empty());
    let pairs = plumbline_syntax::tree::order::repeats(texts.len(), &text);
    pairs.into_iter().map(|(first, repeat)| (texts[first], texts[repeat])).collect()
}

/// Reports each text that an earlier one equals. `noun` says what they are, as in `container name`.
pub fn unique<'a>(texts: impl Iterator<Item = At<'a, String>>, noun: &str, findings: &mut Findings) {
    if texts.size_hint().1.is_none_or(|most| most > 1) {
        report_repeats(&texts.collect::<Vec<_>>(), noun, findings);
    }
}

fn report_repeats(texts: &[At<String>], noun: &str, findings: &mut Findings) {
    for (first, repeat) in repeats(texts) {
        findings
            .add(&DUPLICATE, repeat, format_args!("the {noun} {repeat} is used twice"))
            .related(first, "first used here")
            .help("Change one of the two, or remove it.");
    }
}

/// Reports a list or a map with more than `most` members.
pub fn at_most_items<T: Typed>(list: At<T>, most: usize, findings: &mut Findings) {
    let (list, count) = (list.cursor(), list.cursor().visible());
    if count > most {
        findings
            .add(
                &TOO_LONG,
                list.key_place(),
                format_args!("{} has {count} items, and {most} is the most", list.label()),
            )
            .help("Remove some.");
    }
}

/// Reports a text of more than `most` bytes.
pub fn at_most_bytes(text: At<String>, most: usize, findings: &mut Findings) {
    if let Some(length) = text.known().map(str::len).filter(|&length| length > most) {
        findings
            .add(&TOO_LONG, text, format_args!("this text has {length} bytes, and {most} is the most"))
            .help("Shorten it.");
    }
}

/// Drops a field that needs a `feature` which is off by default, as the server does.
pub fn drop_gated(field: Cursor, feature: &str, changes: &mut Changes, findings: &mut Findings) {
    drop_field(field, format_args!("It needs the feature {feature}, which is off by default."), changes, findings);
}

/// The server also refuses `consequence`, but only because of an error that has been reported within `cause`. That
/// error then names it, so that one cause stays one problem. Tells whether there is such an error.
pub fn follows_from(cause: Cursor, consequence: impl Into<Place>, message: &str, findings: &mut Findings) -> bool {
    let error = if findings.errors() > 0 { findings.error_within(&cause.pointer()) } else { None };
    let Some(mut error) = error else { return false };
    error.related(consequence, message);
    true
}
