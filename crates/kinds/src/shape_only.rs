//! The kinds of which only fields, types and metadata are checked. What each asks of its metadata was learnt from the server.

use crate::formats::{IP_ADDRESS, PATH_SEGMENT_NAMES, SUBDOMAIN_NAMES};
use crate::prelude::*;
use plumbline_kubernetes::metadata::name::prefix_format;
use plumbline_schema::formats::cidr;

/// Rows for kinds that are named alike. `validate` is a rule on their metadata.
macro_rules! shape_only {
    ($names:expr => $($kind:ident),+ $(,)?) => {
        shape_only!($names, finalizers_need_domain: false => $($kind),+);
    };
    ($names:expr, finalizers_need_domain: $need:literal => $($kind:ident),+) => {
        shape_only!($names, finalizers_need_domain: $need, validate: |_, _| {} => $($kind),+);
    };
    ($names:expr, finalizers_need_domain: $need:literal, validate: $rule:expr => $($kind:ident),+) => {
        $(impl Kind for $kind {
            const CHECKS: Checks = Checks::Shape;
            const NAME: NameRules = $names;
            const FINALIZERS_NEED_DOMAIN: bool = $need;

            fn validate(object: At<Self>, findings: &mut Findings) {
                let rule: fn(Cursor, &mut Findings) = $rule;
                rule(object.cursor(), findings);
            }
        })+
    };
}

shape_only!(SUBDOMAIN_NAMES =>
    Lease, MutatingWebhookConfiguration, RuntimeClass, ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding,
    ValidatingWebhookConfiguration
);
shape_only!(SUBDOMAIN_NAMES, finalizers_need_domain: true =>
    ControllerRevision, CSIDriver, CSINode, CSIStorageCapacity, DeviceClass, EndpointSlice, Event, FlowSchema, PodTemplate,
    PriorityLevelConfiguration, ResourceClaim, ResourceClaimTemplate, ResourceSlice, ServiceCIDR, VolumeAttachment,
    VolumeAttributesClass
);
shape_only!(PATH_SEGMENT_NAMES => CoreEvent);
shape_only!(PATH_SEGMENT_NAMES, finalizers_need_domain: true => CertificateSigningRequest);
shape_only!(ADDRESS_NAMES, finalizers_need_domain: true => IPAddress);
shape_only!(SUBDOMAIN_NAMES, finalizers_need_domain: false, validate: definition => CustomResourceDefinition);
shape_only!(PATH_SEGMENT_NAMES, finalizers_need_domain: false, validate: named_for_api => APIService);
shape_only!(SUBDOMAIN_NAMES, finalizers_need_domain: true, validate: deprecated_endpoints => Endpoints);

// The server stores none of these.
shape_only!(PATH_SEGMENT_NAMES => Binding);
shape_only!(ANY_NAMES => SelfSubjectReview, SelfSubjectRulesReview, TokenReview);
shape_only!(ANY_NAMES, finalizers_need_domain: false, validate: deprecated_status => ComponentStatus);
shape_only!(ANY_NAMES, finalizers_need_domain: false, validate: without_metadata =>
    LocalSubjectAccessReview, SelfSubjectAccessReview, SubjectAccessReview
);

const ANY_NAMES: NameRules = {
    const ANY: &Format = &Format::new(INVALID, "a name", "", |_| Ok(()));
    NameRules::new(ANY, ANY, ANY, "").optional()
};

const ADDRESS_NAMES: NameRules = {
    const HELP: &str = "Set metadata.name to the address in its standard spelling, such as 10.0.0.10 or fd00::10.";
    const ADDRESS: &Format = &Format::new(INVALID, "the name of an IPAddress", HELP, |text| {
        (IP_ADDRESS.check)(text)?;
        let standard = cidr::address(text).map(|address| address.to_string()).filter(|standard| standard != text);
        standard.map_or(Ok(()), |standard| Err(Flaw::new("it is not the standard spelling").meaning(standard)))
    });
    const PREFIX: &Format = &prefix_format(HELP, ADDRESS.check);
    const GENERATED: &Format = &prefix_format(HELP, |_| Err(Flaw::new("an address cannot be made up")));
    NameRules::new(ADDRESS, PREFIX, GENERATED, HELP)
};

/// It still counts as checked by shape, since the server also checks the types in each rule and estimates its cost.
fn definition(definition: Cursor, findings: &mut Findings) {
    plumbline_crd::definition::validate(definition, findings);
    let spec = definition.typed::<CustomResourceDefinition>().spec();
    named_for(spec.names().plural(), spec.group(), metadata_of(definition), findings);
}

fn named_for_api(service: Cursor, findings: &mut Findings) {
    let spec = service.typed::<APIService>().spec();
    named_for(spec.version(), spec.group(), metadata_of(service), findings);
}

/// The name is `part`, a dot and the group.
fn named_for(part: At<String>, group: At<String>, metadata: At<ObjectMeta>, findings: &mut Findings) {
    let (Some(first), Some(rest)) = (part.known(), group.or_zero()) else { return };
    let due = format!("{first}.{rest}");
    let help = format!("Set metadata.name to the {}, a dot and the group.", part.label());
    let name = metadata.name();
    if name.is_unset() || metadata.generate_name().known() != Some(&due) {
        forbid(metadata.generate_name(), "where the name follows from the spec", findings).help(&help);
    }
    if name.known().is_some_and(|name| !name.is_empty() && name != due)
        && findings.error_within(&name.pointer()).is_none()
    {
        let shown = if group.is_secret() { group.show(&due) } else { part.show(&due) };
        findings
            .add(&INVALID, name, format_args!("the name must be {shown}, but is {name}"))
            .related(part, "it starts with this")
            .related(group, "and ends with this")
            .help(help)
            .fix_text(&due);
    }
}

/// A review of access takes no metadata. The namespace says where to ask, or is dropped.
fn without_metadata(review: Cursor, findings: &mut Findings) {
    let metadata = metadata_of(review).cursor();
    for field in (0..metadata.visible()).map(|index| metadata.member(index)) {
        if matches!(
            field.label(),
            "name" | "generateName" | "labels" | "annotations" | "finalizers" | "ownerReferences"
        ) {
            forbid_at(field, &"in a review of access", findings);
        }
    }
}

fn deprecated_endpoints(object: Cursor, findings: &mut Findings) {
    findings
        .add(&DEPRECATED, object.field("kind"), "Endpoints is deprecated since Kubernetes 1.33")
        .help("Use an EndpointSlice of discovery.k8s.io/v1.");
}

fn deprecated_status(object: Cursor, findings: &mut Findings) {
    findings
        .add(&DEPRECATED, object.field("kind"), "ComponentStatus is deprecated since Kubernetes 1.19")
        .help("Ask the API server's /readyz for the health of the cluster.");
}

fn metadata_of(object: Cursor) -> At<ObjectMeta> {
    object.field("metadata").typed()
}
