//! How an object names its API and its kind.

use crate::kind::a_kind;
use crate::prelude::*;
use plumbline_schema::check::report_flaw;
use plumbline_syntax::text::nearest;

codes! {
    /// `kind` or `apiVersion` is not that of the model that checks the object.
    ///
    /// The API server refuses an object that is sent to the address of another kind.
    ///
    /// ```yaml Node bad
    /// kind: node
    /// metadata: { name: worker-1 }
    /// ```
    ///
    /// ```yaml Node good
    /// kind: Node
    /// metadata: { name: worker-1 }
    /// ```
    pub const WRONG_KIND = error("kubernetes/wrong-kind");

    /// An owner's `apiVersion` is not a version, or a group, a slash and a version.
    ///
    /// Source: `ParseGroupVersion` in apimachinery.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   ownerReferences: [{ apiVersion: apps/, kind: Deployment, name: web, uid: "1" }]
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   ownerReferences: [{ apiVersion: apps/v1, kind: Deployment, name: web, uid: "1" }]
    /// ```
    const API_VERSION = error("kubernetes/api-version");
}

pub const GROUP_VERSION: &Format =
    &Format::new(API_VERSION, "an API version", "Write it like v1 or apps/v1.", |text| {
        match text.bytes().filter(|&byte| byte == b'/').count() {
            2.. => Err(Flaw::new("it has more than one slash")),
            _ if text.ends_with('/') => Err(Flaw::new("the version is missing")),
            _ => Ok(()),
        }
    });

/// Reports an object whose `apiVersion` was removed, given the version and kind that it is judged as. Tells whether it did.
pub type ReportRetired = fn(Cursor, &str, &str, &mut Findings) -> bool;

pub fn validate(object: Cursor, api_version: &str, kind: &str, report_retired: ReportRetired, findings: &mut Findings) {
    let (given_version, given_kind) =
        (object.field("apiVersion").typed::<String>(), object.field("kind").typed::<String>());
    if given_version.known().is_some_and(|given| !names_api(given, api_version))
        && !report_retired(object, api_version, kind, findings)
    {
        let flaw = Flaw::new(format_args!("{} belongs to {api_version}", a_kind(kind)));
        report_flaw(&WRONG_KIND, given_version.cursor(), &format!("the API of {}", a_kind(kind)), &flaw, findings)
            .help(format_args!("Write {api_version}."))
            .fix_text(api_version);
    }
    if let Some(given) = given_kind.known().filter(|&given| !given.is_empty() && given != kind) {
        let is_slip = nearest(given, &mut [kind].into_iter()).is_some();
        let flaw = match is_slip {
            true => Flaw::new("it is spelt differently"),
            false => Flaw::new(format_args!("this model checks only {}", a_kind(kind))),
        };
        let mut draft = report_flaw(&WRONG_KIND, given_kind.cursor(), &format!("the kind {kind}"), &flaw, findings);
        if is_slip {
            draft.help(format_args!("Write {kind}.")).fix_text(kind);
            if given.eq_ignore_ascii_case(kind) {
                draft.safe();
            }
        } else {
            draft.help(format_args!("Give {}, or check the file without naming a model.", a_kind(kind)));
        }
    }
}

/// The server takes its own API for one that is left empty, and the core group may be written as nothing and a slash.
fn names_api(given: &str, api_version: &str) -> bool {
    matches!(given, "" | "/")
        || given == api_version
        || (!api_version.contains('/') && given.strip_prefix('/') == Some(api_version))
}
