//! The codes that belong to no one provider. A code's doc comment is its manual.

use super::Severity;

/// A kind of problem. Its name is a promise to users and never changes.
#[derive(Clone, Copy, Debug)]
pub struct Code {
    pub name: &'static str,
    pub severity: Severity,
}

impl Code {
    /// For what the real system refuses, or what cannot work.
    pub const fn error(name: &'static str) -> Self {
        Self { name, severity: Severity::Error }
    }

    /// For anything less sure.
    pub const fn warning(name: &'static str) -> Self {
        Self { name, severity: Severity::Warning }
    }
}

crate::codes! {
    /// The text holds no document.
    ///
    /// ```yaml Node bad
    /// # Nodes go here.
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    /// ```
    pub const EMPTY = error("input/empty");

    /// The call needs one document, and the text holds several.
    pub const SEVERAL_DOCUMENTS = error("input/several-documents");

    /// The bytes are neither UTF-8 nor UTF-16 with a byte order mark.
    pub const ENCODING = error("input/encoding");

    /// A value that JSON cannot hold: a cycle, a function, NaN, a getter that throws.
    pub const UNREADABLE = error("input/unreadable");

    /// An argument of the call is not what the call takes.
    pub const ARGUMENT = error("input/argument");

    /// The text is not well-formed JSON.
    ///
    /// What can still be read is checked too.
    ///
    /// ```json Node bad
    /// { "metadata": { "name": "worker-1", } }
    /// ```
    ///
    /// ```json Node good
    /// { "metadata": { "name": "worker-1" } }
    /// ```
    pub const JSON_SYNTAX = error("syntax/json");

    /// The text is not well-formed YAML.
    ///
    /// What can still be read is checked too.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: "worker-1
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: "worker-1"
    /// ```
    pub const YAML_SYNTAX = error("syntax/yaml");

    /// The text is not well-formed HCL, the language of `.tf` files.
    ///
    /// What can still be read is checked too.
    ///
    /// ```hcl extract bad
    /// resource "google_compute_instance" "batch" {
    ///   scheduling {
    ///     provisioning_model = "STANDARD
    ///   }
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_instance" "batch" {
    ///   scheduling {
    ///     provisioning_model = "STANDARD"
    ///   }
    /// }
    /// ```
    pub const HCL_SYNTAX = error("syntax/hcl");

    /// A key is repeated in one map.
    ///
    /// It is an error in JSON that goes to a reader which refuses that.
    ///
    /// ```json Node bad
    /// { "metadata": { "name": "worker-1", "name": "worker-2" } }
    /// ```
    ///
    /// ```json Node good
    /// { "metadata": { "name": "worker-1" } }
    /// ```
    pub const REPEATED_KEY_REFUSED = error("syntax/repeated-key");

    /// Elsewhere it is a warning, since all but the last value are silently lost.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   labels: { team: data }
    ///   labels: { tier: batch }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   labels: { team: data, tier: batch }
    /// ```
    pub const REPEATED_KEY = warning("syntax/repeated-key");

    /// Unquoted YAML that readers take in different ways, such as `010`, or `on` as a key.
    ///
    /// YAML 1.1, which kubectl reads, has more spellings of numbers and booleans than YAML 1.2. Quotes settle it.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   labels: { on: call }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   labels: { "on": call }
    /// ```
    pub const AMBIGUOUS = warning("syntax/ambiguous");

    /// Text follows a YAML `...`, and kubectl does not read it.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    /// ...
    /// metadata:
    ///   name: worker-2
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    /// ---
    /// metadata:
    ///   name: worker-2
    /// ```
    pub const IGNORED_TEXT = warning("syntax/ignored-text");

    /// The code is in a Markdown fence.
    ///
    /// It is checked all the same.
    ///
    /// ````text Node bad
    /// ```yaml
    /// metadata:
    ///   name: worker-1
    /// ```
    /// ````
    ///
    /// ```text Node good
    /// metadata:
    ///   name: worker-1
    /// ```
    pub const FENCE = error("paste/fence");

    /// YAML is indented as a whole, with tabs, with a `---` among its lines, or but for its first line.
    ///
    /// It is checked all the same.
    ///
    /// ```yaml Node bad
    /// kind: Node
    ///     metadata:
    ///       name: worker-1
    /// ```
    ///
    /// ```yaml Node good
    /// kind: Node
    /// metadata:
    ///   name: worker-1
    /// ```
    pub const INDENTED = error("paste/indented");

    /// Non-breaking spaces stand outside strings.
    pub const ODD_SPACE = error("paste/non-breaking-space");

    /// It is only a warning where YAML takes them for the end of a value.
    pub const ODD_SPACE_KEPT = warning("paste/non-breaking-space");

    /// Curly quotes stand around a string.
    ///
    /// ```json Node bad
    /// { "metadata": { "name": “worker-1” } }
    /// ```
    ///
    /// ```json Node good
    /// { "metadata": { "name": "worker-1" } }
    /// ```
    pub const CURLY_QUOTES = error("paste/curly-quotes");

    /// It is only a warning where YAML takes them for part of the string.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   annotations:
    ///     owner: “Ada”
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   annotations:
    ///     owner: "Ada"
    /// ```
    pub const CURLY_QUOTES_KEPT = warning("paste/curly-quotes");

    /// The file is another tool's, but holds none of the types that `extract` knows.
    ///
    /// Nothing in it was checked.
    ///
    /// ```hcl extract bad
    /// resource "random_pet" "name" {
    ///   length = 2
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_instance" "batch" {
    ///   scheduling {
    ///     provisioning_model = "STANDARD"
    ///   }
    /// }
    /// ```
    pub const NOTHING_FOUND = warning("extract/nothing-found");

    /// The file is in none of the formats that `extract` reads.
    ///
    /// A bare value does not say what it is, so check it with its model.
    ///
    /// ```yaml extract bad
    /// colour: blue
    /// ```
    ///
    /// ```yaml extract good
    /// apiVersion: v1
    /// kind: Node
    /// metadata: { name: worker-1 }
    /// ```
    pub const UNRECOGNISED = error("extract/unrecognised");

    /// Terraform source or a Pulumi program sets two arguments that exclude each other, one of them to 0.
    ///
    /// The provider sees a conflict even so.
    ///
    /// ```hcl extract bad
    /// resource "google_compute_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///
    ///   version {
    ///     instance_template = "web-v1"
    ///   }
    ///
    ///   update_policy {
    ///     type              = "PROACTIVE"
    ///     minimal_action    = "REPLACE"
    ///     max_surge_fixed   = 2
    ///     max_surge_percent = 0
    ///   }
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_instance_group_manager" "web" {
    ///   name               = "web"
    ///   base_instance_name = "web"
    ///
    ///   version {
    ///     instance_template = "web-v1"
    ///   }
    ///
    ///   update_policy {
    ///     type              = "PROACTIVE"
    ///     minimal_action    = "REPLACE"
    ///     max_surge_fixed   = 2
    ///   }
    /// }
    /// ```
    pub const BOTH_SET = error("extract/both-set");

    /// A value has another type than its field.
    ///
    /// Nothing is coerced.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   labels: { rack: 7 }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   labels: { rack: "7" }
    /// ```
    pub const WRONG_TYPE = error("value/wrong-type");

    /// A Pulumi program gives a number or a boolean for a loaded resource's text.
    ///
    /// Pulumi YAML lets it pass, but a provider may not.
    pub const CONVERTED = warning("value/not-text");

    /// A required field is absent or null.
    ///
    /// ```yaml Allocation bad
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// taskGroup: web
    /// ```
    ///
    /// ```yaml Allocation good
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// ```
    pub const MISSING_FIELD = error("value/missing-field");

    /// The type has no field of this name.
    ///
    /// Where a field's name is one slip away, the fix renames the key.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   lables: { team: data }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   labels: { team: data }
    /// ```
    pub const UNKNOWN_FIELD = error("value/unknown-field");

    /// Most keys are another tool's, so the document is a case for `extract`.
    ///
    /// ```yaml InstanceScheduling bad
    /// on_host_maintenance: TERMINATE
    /// provisioning_model: SPOT
    /// automatic_restart: false
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// onHostMaintenance: TERMINATE
    /// provisioningModel: SPOT
    /// automaticRestart: false
    /// ```
    pub const FOREIGN = error("value/foreign-document");

    /// A value is none of those that its field allows.
    ///
    /// ```yaml InstanceScheduling bad
    /// onHostMaintenance: STOP
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// onHostMaintenance: TERMINATE
    /// ```
    pub const NOT_A_CHOICE = error("value/not-a-choice");

    /// A value is an allowed one in another letter case, where the real system's answer is not established.
    ///
    /// ```yaml InstanceScheduling bad
    /// onHostMaintenance: terminate
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// onHostMaintenance: TERMINATE
    /// ```
    pub const LETTER_CASE = warning("value/letter-case");

    /// A number lies outside its field's range.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// targetSize: -1
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// targetSize: 1
    /// ```
    pub const OUT_OF_RANGE = error("value/out-of-range");

    /// A string or list that must hold something is empty.
    ///
    /// ```yaml Allocation bad
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: ""
    /// taskGroup: web
    /// ```
    ///
    /// ```yaml Allocation good
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// ```
    pub const EMPTY_VALUE = error("value/empty");

    /// A list has more items than its field takes.
    ///
    /// ```yaml InstanceScheduling bad
    /// localSsdRecoveryTimeouts: [{ seconds: 3600 }, { seconds: 7200 }]
    /// ```
    ///
    /// ```yaml InstanceScheduling good
    /// localSsdRecoveryTimeouts: [{ seconds: 3600 }]
    /// ```
    pub const TOO_MANY_ITEMS = error("value/too-many-items");

    /// A JavaScript `number` above 2^53 may have been rounded before it arrived.
    pub const ROUNDED = warning("value/maybe-rounded");

    /// A field, choice or resource that should no longer be used.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    /// spec: { externalID: i-0abc }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    /// spec: { providerID: "aws:///eu-west-1a/i-0abc" }
    /// ```
    pub const DEPRECATED = warning("value/deprecated");

    /// The input is past a limit on its size.
    pub const TOO_LARGE = error("limit/size");

    /// Lists and maps are nested too deeply.
    pub const TOO_DEEP = error("limit/depth");

    /// YAML aliases copy too many values.
    pub const TOO_MANY_ALIASES = error("limit/aliases");

    /// A number has too many characters.
    pub const NUMBER_TOO_LONG = error("limit/number");

    /// There are more problems than one report shows.
    pub const TOO_MANY_PROBLEMS = warning("limit/problems");
}
