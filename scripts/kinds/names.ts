/** What the server's schemas are called here. */

/** By the end of the schema's full name. These would share their last part with another. */
const RENAMED: Record<string, string> = {
  "admissionregistration.v1.ServiceReference": "AdmissionServiceReference",
  "admissionregistration.v1.WebhookClientConfig": "AdmissionClientConfig",
  "apiextensions.v1.ServiceReference": "ConversionServiceReference",
  "apiextensions.v1.WebhookClientConfig": "ConversionClientConfig",
  "autoscaling.v1.CrossVersionObjectReference": "CrossVersionObjectReferenceV1",
  "autoscaling.v1.HorizontalPodAutoscaler": "HorizontalPodAutoscalerV1",
  "autoscaling.v1.HorizontalPodAutoscalerSpec": "HorizontalPodAutoscalerSpecV1",
  "autoscaling.v1.HorizontalPodAutoscalerStatus": "HorizontalPodAutoscalerStatusV1",
  "core.v1.Event": "CoreEvent",
  "core.v1.EventSeries": "CoreEventSeries",
  "core.v1.ResourceClaim": "ResourceClaimUse",
  "discovery.v1.EndpointPort": "EndpointSlicePort",
  "flowcontrol.v1.Subject": "FlowSubject",
  // A kind's own metadata is the type that Node has. These are for metadata inside a spec, which no server validates
  // as a whole.
  "meta.v1.ObjectMeta": "TemplateMeta",
  "meta.v1.OwnerReference": "TemplateOwner",
  "meta.v1.ManagedFieldsEntry": "TemplateFieldManager",
};

/** The folders of the Go packages whose API group is more than that name with `.k8s.io`. */
const GROUPS: Record<string, string> = {
  apps: "apps",
  autoscaling: "autoscaling",
  batch: "batch",
  core: "core",
  flowcontrol: "flowcontrol.apiserver.k8s.io",
  meta: "meta",
  policy: "policy",
  rbac: "rbac.authorization.k8s.io",
};

/** `io.k8s.api.core.v1.Pod` has the parts `core`, `v1` and `Pod`. */
export function partsOf(schema: string): { folder: string; version: string; last: string } {
  const [folder = "", version = "", last = ""] = schema.split(".").slice(-3);
  return { folder, version, last };
}

export function nameOf(schema: string): string {
  const { folder, version, last } = partsOf(schema);
  return RENAMED[`${folder}.${version}.${last}`] ?? last;
}

export function pulumiTokenOf(schema: string): string {
  const { folder, version, last } = partsOf(schema);
  return `kubernetes:${GROUPS[folder] ?? `${folder}.k8s.io`}/${version}:${last}`;
}
