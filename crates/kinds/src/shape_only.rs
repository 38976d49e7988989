//! The kinds of which only fields, types and metadata are checked.

use crate::formats::PATH_SEGMENT_NAMES;
use crate::prelude::*;

macro_rules! shape_only {
    ($names:expr => $($kind:ident),+ $(,)?) => {
        $(impl Kind for $kind {
            const CHECKS: Checks = Checks::Shape;
            const NAME: NameRules = $names;
        })+
    };
}
pub(crate) use shape_only;

shape_only!(PATH_SEGMENT_NAMES => MutatingWebhookConfiguration, ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding, ValidatingWebhookConfiguration, ControllerRevision, CertificateSigningRequest, Lease, Endpoints, CoreEvent, PodTemplate, EndpointSlice, Event, FlowSchema, PriorityLevelConfiguration, IPAddress, ServiceCIDR, RuntimeClass, DeviceClass, ResourceClaim, ResourceClaimTemplate, ResourceSlice, CSIDriver, CSINode, CSIStorageCapacity, VolumeAttachment, VolumeAttributesClass, CustomResourceDefinition, APIService);

// These are questions to the server, which stores none of them.
shape_only!(PATH_SEGMENT_NAMES.optional() => SelfSubjectReview, TokenReview, LocalSubjectAccessReview, SelfSubjectAccessReview, SelfSubjectRulesReview, SubjectAccessReview, Binding, ComponentStatus);
