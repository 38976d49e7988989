//! What every Kubernetes object has. Facts here hold for all kinds; what depends on the kind is in its row.

use super::Time;
use crate::prelude::*;
use crate::type_meta::GROUP_VERSION;
use plumbline_schema::formats::{ANNOTATION_KEY, LABEL_VALUE, QUALIFIED_NAME};
use plumbline_schema::shape::Any;

/// What identifies and describes an object.
#[model(token = "kubernetes:meta/v1:ObjectMeta")]
pub struct ObjectMeta {
    /// Unique among the objects of its kind and namespace, and fixed once created.
    #[field(primary)]
    pub name: Option<String>,
    /// Short pairs that selectors match, such as `topology.kubernetes.io/zone`.
    #[field(primary, late, keys = QUALIFIED_NAME, format = LABEL_VALUE)]
    pub labels: Option<Map<String, String>>,
    /// Free text for tools and people, 256 KiB in all.
    #[field(late, keys = ANNOTATION_KEY)]
    pub annotations: Option<Map<String, String>>,
    /// A prefix to which the server adds five random characters, if there is no name.
    pub generate_name: Option<String>,
    /// The namespace that holds the object, for the kinds that live in one.
    pub namespace: Option<String>,
    /// Clean-up jobs that must finish before the object is removed.
    #[field(format = QUALIFIED_NAME, not_empty)]
    pub finalizers: Option<Vec<String>>,
    /// Objects whose removal takes this one with them.
    pub owner_references: Option<Vec<OwnerReference>>,
    /// Tells this object from earlier ones of the same name.
    #[field(read_only)]
    pub uid: Option<String>,
    /// The stored revision. An update based on an older one is refused.
    #[field(read_only)]
    pub resource_version: Option<String>,
    /// Counts changes to the spec, for kinds that keep count.
    #[field(read_only)]
    pub generation: Option<i64>,
    /// When the object was created.
    #[field(read_only)]
    pub creation_timestamp: Option<Time>,
    /// Set once the object is being deleted.
    #[field(read_only)]
    pub deletion_timestamp: Option<Time>,
    /// How long deletion waits.
    #[field(read_only, unit = "seconds")]
    pub deletion_grace_period_seconds: Option<i64>,
    /// Which client wrote which field.
    #[field(read_only)]
    pub managed_fields: Option<Vec<ManagedFieldsEntry>>,
    /// The object's URL, on old servers.
    #[field(read_only)]
    pub self_link: Option<String>,
    /// Pulumi still declares this, but Kubernetes has removed it.
    #[field(read_only)]
    pub cluster_name: Option<String>,
}

/// An object that owns this one.
#[model(token = "kubernetes:meta/v1:OwnerReference")]
pub struct OwnerReference {
    /// The owner's API, such as `apps/v1`.
    #[field(format = GROUP_VERSION, not_empty)]
    pub api_version: String,
    /// The owner's kind.
    #[field(not_empty)]
    pub kind: String,
    /// The owner's name.
    #[field(not_empty)]
    pub name: String,
    /// The owner's uid.
    #[field(not_empty)]
    pub uid: String,
    /// Whether this owner manages the object. At most one does.
    #[field(keeps_zero)]
    pub controller: Option<bool>,
    /// Whether deleting the owner in the foreground waits for this object.
    #[field(keeps_zero)]
    pub block_owner_deletion: Option<bool>,
}

/// The fields that one client wrote.
#[model(token = "kubernetes:meta/v1:ManagedFieldsEntry")]
pub struct ManagedFieldsEntry {
    /// The client's name.
    pub manager: Option<String>,
    /// `Apply` or `Update`.
    pub operation: Option<String>,
    /// The API that the client used.
    pub api_version: Option<String>,
    /// When it last changed a field.
    pub time: Option<Time>,
    /// The notation of the fields: `FieldsV1`.
    pub fields_type: Option<String>,
    /// The fields, as a tree of their names.
    #[field(ts = "Json")]
    pub fields_v1: Option<Any>,
    /// The part that the client wrote to, such as `status`.
    pub subresource: Option<String>,
}
