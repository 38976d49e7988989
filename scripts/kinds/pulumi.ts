/** Where Pulumi's SDKs differ from the server's schema. `npm run test:oracles -- pulumi` compiles against the real one. */

/** `@pulumi/kubernetes` 4.34 has no resource for these. They are questions to the server, which stores none. */
const WITHOUT_RESOURCE = [
  "ComponentStatus",
  "LocalSubjectAccessReview",
  "SelfSubjectAccessReview",
  "SelfSubjectReview",
  "SelfSubjectRulesReview",
  "SubjectAccessReview",
  "TokenReview",
];

/** The last release of pulumi-kotlin is from May 2025, when the provider was at 4.23 and Kubernetes at 1.33. */
const WITHOUT_KOTLIN = [
  // They are newer.
  ...["DeviceClass", "ResourceClaim", "ResourceClaimTemplate", "ResourceSlice", "VolumeAttributesClass"],
  // They hold JSON of any shape, for which Kotlin wants classes of its own.
  ...["CertificateSigningRequest", "ControllerRevision", "CustomResourceDefinition"],
  // How it spells a function that starts with an acronym is not known.
  ...["APIService", "CSIDriver", "CSINode", "CSIStorageCapacity", "IPAddress"],
];

const NEWER_THAN_KOTLIN = [
  "Container.restartPolicyRules",
  "EnvVarSource.fileKeyRef",
  "EphemeralContainer.restartPolicyRules",
  "PodSpec.hostnameOverride",
  "VolumeProjection.podCertificate",
];

/** An SDK requires these, and the server's schema does not. */
const REQUIRED = [
  "ControllerRevision.data",
  "FlowSchema.spec",
  "IPAddress.spec",
  "LimitedPriorityLevelConfiguration.limitResponse",
  "NetworkPolicySpec.podSelector",
  "PodFailurePolicyOnPodConditionsPattern.status",
  "PriorityLevelConfiguration.spec",
  "ProjectedVolumeSource.sources",
  "RoleRef.apiGroup",
  "ValidatingAdmissionPolicyBinding.spec",
  "ValidatingAdmissionPolicyBindingSpec.policyName",
  "ValidatingAdmissionPolicyBindingSpec.validationActions",
];

/** The server's schema requires these, and neither the server nor the SDK does. */
const OPTIONAL = ["ControllerRevision.revision", "EndpointSlice.endpoints"];

/** The variant of the crate's `Sdks`, unless every SDK has the kind. */
export function sdksOf(kind: string): "None" | "AllButKotlin" | undefined {
  if (WITHOUT_RESOURCE.includes(kind)) return "None";
  return WITHOUT_KOTLIN.includes(kind) ? "AllButKotlin" : undefined;
}

export function inSdks(type: string, field: string) {
  const name = `${type}.${field}`;
  return {
    isRequired: REQUIRED.includes(name),
    isOptional: OPTIONAL.includes(name),
    isNewerThanKotlin: NEWER_THAN_KOTLIN.includes(name),
  };
}
