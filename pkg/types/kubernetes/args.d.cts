import type { Json, NodeInputs } from "../generated/types.cjs";
import type * as types from "./types.cjs";
type MetadataArgs = NonNullable<NodeInputs["metadata"]>;
export interface APIServiceArgs extends Omit<types.APIService, "metadata" | "status"> {
    metadata?: MetadataArgs;
}
export interface BindingArgs extends Omit<types.Binding, "metadata" | "target"> {
    metadata?: MetadataArgs;
    target: types.ObjectReference;
}
export interface CSIDriverArgs extends Omit<types.CSIDriver, "metadata" | "spec"> {
    metadata?: MetadataArgs;
    spec: CSIDriverSpecArgs;
}
export interface CSINodeArgs extends Omit<types.CSINode, "metadata" | "spec"> {
    metadata?: MetadataArgs;
    spec: types.CSINodeSpec;
}
export interface CSIStorageCapacityArgs extends Omit<types.CSIStorageCapacity, "metadata" | "capacity" | "maximumVolumeSize"> {
    metadata?: MetadataArgs;
    capacity?: string;
    maximumVolumeSize?: string;
}
export interface CertificateSigningRequestArgs extends Omit<types.CertificateSigningRequest, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: types.CertificateSigningRequestSpec;
}
export interface ClusterRoleArgs extends Omit<types.ClusterRole, "metadata"> {
    metadata?: MetadataArgs;
}
export interface ClusterRoleBindingArgs extends Omit<types.ClusterRoleBinding, "metadata" | "roleRef"> {
    metadata?: MetadataArgs;
    roleRef: RoleRefArgs;
}
export interface ComponentStatusArgs extends Omit<types.ComponentStatus, "metadata"> {
    metadata?: MetadataArgs;
}
export interface ConfigMapArgs extends Omit<types.ConfigMap, "metadata"> {
    metadata?: MetadataArgs;
}
export interface ControllerRevisionArgs extends Omit<types.ControllerRevision, "metadata" | "data" | "revision"> {
    metadata?: MetadataArgs;
    data: Json;
    revision?: number;
}
export interface CoreEventArgs extends Omit<types.CoreEvent, "metadata" | "involvedObject"> {
    metadata: MetadataArgs;
    involvedObject: types.ObjectReference;
}
export interface CronJobArgs extends Omit<types.CronJob, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: CronJobSpecArgs;
}
export interface CustomResourceDefinitionArgs extends Omit<types.CustomResourceDefinition, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: CustomResourceDefinitionSpecArgs;
}
export interface DaemonSetArgs extends Omit<types.DaemonSet, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: DaemonSetSpecArgs;
}
export interface DeploymentArgs extends Omit<types.Deployment, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: DeploymentSpecArgs;
}
export interface DeviceClassArgs extends Omit<types.DeviceClass, "metadata" | "spec"> {
    metadata?: MetadataArgs;
    spec: types.DeviceClassSpec;
}
export interface EndpointSliceArgs extends Omit<types.EndpointSlice, "metadata"> {
    metadata?: MetadataArgs;
}
export interface EndpointsArgs extends Omit<types.Endpoints, "metadata"> {
    metadata?: MetadataArgs;
}
export interface EventArgs extends Omit<types.Event, "metadata"> {
    metadata?: MetadataArgs;
}
export interface FlowSchemaArgs extends Omit<types.FlowSchema, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: FlowSchemaSpecArgs;
}
export interface HorizontalPodAutoscalerArgs extends Omit<types.HorizontalPodAutoscaler, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: HorizontalPodAutoscalerSpecArgs;
}
export interface HorizontalPodAutoscalerV1Args extends Omit<types.HorizontalPodAutoscalerV1, "metadata" | "status"> {
    metadata?: MetadataArgs;
}
export interface IPAddressArgs extends Omit<types.IPAddress, "metadata" | "spec"> {
    metadata?: MetadataArgs;
    spec: types.IPAddressSpec;
}
export interface IngressArgs extends Omit<types.Ingress, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec?: IngressSpecArgs;
}
export interface IngressClassArgs extends Omit<types.IngressClass, "metadata"> {
    metadata?: MetadataArgs;
}
export interface JobArgs extends Omit<types.Job, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: JobSpecArgs;
}
export interface LeaseArgs extends Omit<types.Lease, "metadata"> {
    metadata?: MetadataArgs;
}
export interface LimitRangeArgs extends Omit<types.LimitRange, "metadata" | "spec"> {
    metadata?: MetadataArgs;
    spec?: LimitRangeSpecArgs;
}
export interface LocalSubjectAccessReviewArgs extends Omit<types.LocalSubjectAccessReview, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: types.SubjectAccessReviewSpec;
}
export interface MutatingWebhookConfigurationArgs extends Omit<types.MutatingWebhookConfiguration, "metadata" | "webhooks"> {
    metadata?: MetadataArgs;
    webhooks?: MutatingWebhookArgs[];
}
export interface NamespaceArgs extends Omit<types.Namespace, "metadata" | "status"> {
    metadata?: MetadataArgs;
}
export interface NetworkPolicyArgs extends Omit<types.NetworkPolicy, "metadata" | "spec"> {
    metadata?: MetadataArgs;
    spec?: NetworkPolicySpecArgs;
}
export interface PersistentVolumeArgs extends Omit<types.PersistentVolume, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: PersistentVolumeSpecArgs;
}
export interface PersistentVolumeClaimArgs extends Omit<types.PersistentVolumeClaim, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: PersistentVolumeClaimSpecArgs;
}
export interface PodArgs extends Omit<types.Pod, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: PodSpecArgs;
}
export interface PodDisruptionBudgetArgs extends Omit<types.PodDisruptionBudget, "metadata" | "status"> {
    metadata?: MetadataArgs;
}
export interface PodTemplateArgs extends Omit<types.PodTemplate, "metadata" | "template"> {
    metadata?: MetadataArgs;
    template: PodTemplateSpecArgs;
}
export interface PriorityClassArgs extends Omit<types.PriorityClass, "metadata"> {
    metadata?: MetadataArgs;
}
export interface PriorityLevelConfigurationArgs extends Omit<types.PriorityLevelConfiguration, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: PriorityLevelConfigurationSpecArgs;
}
export interface ReplicaSetArgs extends Omit<types.ReplicaSet, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: ReplicaSetSpecArgs;
}
export interface ReplicationControllerArgs extends Omit<types.ReplicationController, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: ReplicationControllerSpecArgs;
}
export interface ResourceClaimArgs extends Omit<types.ResourceClaim, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: ResourceClaimSpecArgs;
}
export interface ResourceClaimTemplateArgs extends Omit<types.ResourceClaimTemplate, "metadata" | "spec"> {
    metadata?: MetadataArgs;
    spec: ResourceClaimTemplateSpecArgs;
}
export interface ResourceQuotaArgs extends Omit<types.ResourceQuota, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec?: ResourceQuotaSpecArgs;
}
export interface ResourceSliceArgs extends Omit<types.ResourceSlice, "metadata" | "spec"> {
    metadata?: MetadataArgs;
    spec: ResourceSliceSpecArgs;
}
export interface RoleArgs extends Omit<types.Role, "metadata"> {
    metadata?: MetadataArgs;
}
export interface RoleBindingArgs extends Omit<types.RoleBinding, "metadata" | "roleRef"> {
    metadata?: MetadataArgs;
    roleRef: RoleRefArgs;
}
export interface RuntimeClassArgs extends Omit<types.RuntimeClass, "metadata" | "overhead" | "scheduling"> {
    metadata?: MetadataArgs;
    overhead?: OverheadArgs;
    scheduling?: SchedulingArgs;
}
export interface SecretArgs extends Omit<types.Secret, "metadata"> {
    metadata?: MetadataArgs;
}
export interface SelfSubjectAccessReviewArgs extends Omit<types.SelfSubjectAccessReview, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: types.SelfSubjectAccessReviewSpec;
}
export interface SelfSubjectReviewArgs extends Omit<types.SelfSubjectReview, "metadata" | "status"> {
    metadata?: MetadataArgs;
}
export interface SelfSubjectRulesReviewArgs extends Omit<types.SelfSubjectRulesReview, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: types.SelfSubjectRulesReviewSpec;
}
export interface ServiceArgs extends Omit<types.Service, "metadata" | "status"> {
    metadata?: MetadataArgs;
}
export interface ServiceAccountArgs extends Omit<types.ServiceAccount, "metadata"> {
    metadata?: MetadataArgs;
}
export interface ServiceCIDRArgs extends Omit<types.ServiceCIDR, "metadata" | "status"> {
    metadata?: MetadataArgs;
}
export interface StatefulSetArgs extends Omit<types.StatefulSet, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: StatefulSetSpecArgs;
}
export interface StorageClassArgs extends Omit<types.StorageClass, "metadata"> {
    metadata?: MetadataArgs;
}
export interface SubjectAccessReviewArgs extends Omit<types.SubjectAccessReview, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: types.SubjectAccessReviewSpec;
}
export interface TokenReviewArgs extends Omit<types.TokenReview, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: types.TokenReviewSpec;
}
export interface ValidatingAdmissionPolicyArgs extends Omit<types.ValidatingAdmissionPolicy, "metadata" | "status"> {
    metadata?: MetadataArgs;
}
export interface ValidatingAdmissionPolicyBindingArgs extends Omit<types.ValidatingAdmissionPolicyBinding, "metadata" | "spec"> {
    metadata?: MetadataArgs;
    spec: ValidatingAdmissionPolicyBindingSpecArgs;
}
export interface ValidatingWebhookConfigurationArgs extends Omit<types.ValidatingWebhookConfiguration, "metadata" | "webhooks"> {
    metadata?: MetadataArgs;
    webhooks?: ValidatingWebhookArgs[];
}
export interface VolumeAttachmentArgs extends Omit<types.VolumeAttachment, "metadata" | "spec" | "status"> {
    metadata?: MetadataArgs;
    spec: VolumeAttachmentSpecArgs;
}
export interface VolumeAttributesClassArgs extends Omit<types.VolumeAttributesClass, "metadata"> {
    metadata?: MetadataArgs;
}
export interface CSIDriverSpecArgs extends Omit<types.CSIDriverSpec, "nodeAllocatableUpdatePeriodSeconds" | "tokenRequests"> {
    nodeAllocatableUpdatePeriodSeconds?: number;
    tokenRequests?: TokenRequestArgs[];
}
export interface RoleRefArgs extends Omit<types.RoleRef, "apiGroup"> {
    apiGroup: "rbac.authorization.k8s.io";
}
export interface CronJobSpecArgs extends Omit<types.CronJobSpec, "jobTemplate" | "startingDeadlineSeconds"> {
    jobTemplate: JobTemplateSpecArgs;
    startingDeadlineSeconds?: number;
}
export interface CustomResourceDefinitionSpecArgs extends Omit<types.CustomResourceDefinitionSpec, "names" | "versions"> {
    names: types.CustomResourceDefinitionNames;
    versions: CustomResourceDefinitionVersionArgs[];
}
export interface DaemonSetSpecArgs extends Omit<types.DaemonSetSpec, "template"> {
    template: PodTemplateSpecArgs;
}
export interface DeploymentSpecArgs extends Omit<types.DeploymentSpec, "template"> {
    template: PodTemplateSpecArgs;
}
export interface FlowSchemaSpecArgs extends Omit<types.FlowSchemaSpec, "priorityLevelConfiguration"> {
    priorityLevelConfiguration: types.PriorityLevelConfigurationReference;
}
export interface HorizontalPodAutoscalerSpecArgs extends Omit<types.HorizontalPodAutoscalerSpec, "metrics" | "behavior"> {
    metrics?: MetricSpecArgs[];
    behavior?: HorizontalPodAutoscalerBehaviorArgs;
}
export interface IngressSpecArgs extends Omit<types.IngressSpec, "rules"> {
    rules?: IngressRuleArgs[];
}
export interface JobSpecArgs extends Omit<types.JobSpec, "template" | "activeDeadlineSeconds" | "podFailurePolicy"> {
    template: PodTemplateSpecArgs;
    activeDeadlineSeconds?: number;
    podFailurePolicy?: PodFailurePolicyArgs;
}
export interface LimitRangeSpecArgs extends Omit<types.LimitRangeSpec, "limits"> {
    limits: LimitRangeItemArgs[];
}
export interface MutatingWebhookArgs extends Omit<types.MutatingWebhook, "clientConfig"> {
    clientConfig: types.AdmissionClientConfig;
}
export interface NetworkPolicySpecArgs extends Omit<types.NetworkPolicySpec, "podSelector"> {
    podSelector: types.LabelSelector;
}
export interface PersistentVolumeSpecArgs extends Omit<types.PersistentVolumeSpec, "capacity"> {
    capacity?: Record<string, string>;
}
export interface PersistentVolumeClaimSpecArgs extends Omit<types.PersistentVolumeClaimSpec, "resources"> {
    resources: VolumeResourceRequirementsArgs;
}
export interface PodSpecArgs extends Omit<types.PodSpec, "containers" | "initContainers" | "volumes" | "securityContext" | "terminationGracePeriodSeconds" | "activeDeadlineSeconds" | "affinity" | "tolerations" | "overhead" | "resources" | "ephemeralContainers"> {
    containers: ContainerArgs[];
    initContainers?: ContainerArgs[];
    volumes?: VolumeArgs[];
    securityContext?: PodSecurityContextArgs;
    terminationGracePeriodSeconds?: number;
    activeDeadlineSeconds?: number;
    affinity?: AffinityArgs;
    tolerations?: TolerationArgs[];
    overhead?: Record<string, string>;
    resources?: ResourceRequirementsArgs;
    ephemeralContainers?: EphemeralContainerArgs[];
}
export interface PodTemplateSpecArgs extends Omit<types.PodTemplateSpec, "metadata" | "spec"> {
    metadata?: TemplateMetaArgs;
    spec: PodSpecArgs;
}
export interface PriorityLevelConfigurationSpecArgs extends Omit<types.PriorityLevelConfigurationSpec, "limited"> {
    limited?: LimitedPriorityLevelConfigurationArgs;
}
export interface ReplicaSetSpecArgs extends Omit<types.ReplicaSetSpec, "template"> {
    template: PodTemplateSpecArgs;
}
export interface ReplicationControllerSpecArgs extends Omit<types.ReplicationControllerSpec, "template"> {
    template: PodTemplateSpecArgs;
}
export interface ResourceClaimSpecArgs extends Omit<types.ResourceClaimSpec, "devices"> {
    devices?: DeviceClaimArgs;
}
export interface ResourceClaimTemplateSpecArgs extends Omit<types.ResourceClaimTemplateSpec, "metadata" | "spec"> {
    metadata?: TemplateMetaArgs;
    spec: ResourceClaimSpecArgs;
}
export interface ResourceQuotaSpecArgs extends Omit<types.ResourceQuotaSpec, "hard"> {
    hard?: Record<string, string>;
}
export interface ResourceSliceSpecArgs extends Omit<types.ResourceSliceSpec, "devices" | "pool" | "sharedCounters"> {
    devices?: DeviceArgs[];
    pool: ResourcePoolArgs;
    sharedCounters?: CounterSetArgs[];
}
export interface OverheadArgs extends Omit<types.Overhead, "podFixed"> {
    podFixed?: Record<string, string>;
}
export interface SchedulingArgs extends Omit<types.Scheduling, "tolerations"> {
    tolerations?: TolerationArgs[];
}
export interface StatefulSetSpecArgs extends Omit<types.StatefulSetSpec, "template" | "volumeClaimTemplates"> {
    template: PodTemplateSpecArgs;
    volumeClaimTemplates?: EmbeddedPersistentVolumeClaimArgs[];
}
export interface ValidatingAdmissionPolicyBindingSpecArgs extends Omit<types.ValidatingAdmissionPolicyBindingSpec, "policyName" | "validationActions"> {
    policyName: string;
    validationActions: ("Audit" | "Deny" | "Warn")[];
}
export interface ValidatingWebhookArgs extends Omit<types.ValidatingWebhook, "clientConfig"> {
    clientConfig: types.AdmissionClientConfig;
}
export interface VolumeAttachmentSpecArgs extends Omit<types.VolumeAttachmentSpec, "source"> {
    source: VolumeAttachmentSourceArgs;
}
export interface TokenRequestArgs extends Omit<types.TokenRequest, "expirationSeconds"> {
    expirationSeconds?: number;
}
export interface JobTemplateSpecArgs extends Omit<types.JobTemplateSpec, "metadata" | "spec"> {
    metadata?: TemplateMetaArgs;
    spec: JobSpecArgs;
}
export interface CustomResourceDefinitionVersionArgs extends Omit<types.CustomResourceDefinitionVersion, "schema"> {
    schema?: CustomResourceValidationArgs;
}
export interface MetricSpecArgs extends Omit<types.MetricSpec, "resource" | "containerResource" | "pods" | "object" | "external"> {
    resource?: ResourceMetricSourceArgs;
    containerResource?: ContainerResourceMetricSourceArgs;
    pods?: PodsMetricSourceArgs;
    object?: ObjectMetricSourceArgs;
    external?: ExternalMetricSourceArgs;
}
export interface HorizontalPodAutoscalerBehaviorArgs extends Omit<types.HorizontalPodAutoscalerBehavior, "scaleUp" | "scaleDown"> {
    scaleUp?: HPAScalingRulesArgs;
    scaleDown?: HPAScalingRulesArgs;
}
export interface IngressRuleArgs extends Omit<types.IngressRule, "http"> {
    http?: HTTPIngressRuleValueArgs;
}
export interface PodFailurePolicyArgs extends Omit<types.PodFailurePolicy, "rules"> {
    rules: PodFailurePolicyRuleArgs[];
}
export interface LimitRangeItemArgs extends Omit<types.LimitRangeItem, "min" | "max" | "default" | "defaultRequest" | "maxLimitRequestRatio"> {
    min?: Record<string, string>;
    max?: Record<string, string>;
    default?: Record<string, string>;
    defaultRequest?: Record<string, string>;
    maxLimitRequestRatio?: Record<string, string>;
}
export interface VolumeResourceRequirementsArgs extends Omit<types.VolumeResourceRequirements, "requests" | "limits"> {
    requests: Record<string, string>;
    limits?: Record<string, string>;
}
export interface ContainerArgs extends Omit<types.Container, "env" | "resources" | "startupProbe" | "readinessProbe" | "livenessProbe" | "lifecycle" | "securityContext"> {
    env?: EnvVarArgs[];
    resources?: ResourceRequirementsArgs;
    startupProbe?: ProbeArgs;
    readinessProbe?: ProbeArgs;
    livenessProbe?: ProbeArgs;
    lifecycle?: LifecycleArgs;
    securityContext?: SecurityContextArgs;
}
export interface VolumeArgs extends Omit<types.Volume, "emptyDir" | "ephemeral" | "projected" | "downwardAPI"> {
    emptyDir?: EmptyDirVolumeSourceArgs;
    ephemeral?: EphemeralVolumeSourceArgs;
    projected?: ProjectedVolumeSourceArgs;
    downwardAPI?: DownwardAPIVolumeSourceArgs;
}
export interface PodSecurityContextArgs extends Omit<types.PodSecurityContext, "runAsUser" | "runAsGroup" | "fsGroup" | "supplementalGroups"> {
    runAsUser?: number;
    runAsGroup?: number;
    fsGroup?: number;
    supplementalGroups?: number[];
}
export interface AffinityArgs extends Omit<types.Affinity, "nodeAffinity"> {
    nodeAffinity?: NodeAffinityArgs;
}
export interface TolerationArgs extends Omit<types.Toleration, "tolerationSeconds"> {
    tolerationSeconds?: number;
}
export interface ResourceRequirementsArgs extends Omit<types.ResourceRequirements, "requests" | "limits"> {
    requests?: Record<string, string>;
    limits?: Record<string, string>;
}
export interface EphemeralContainerArgs extends Omit<types.EphemeralContainer, "env" | "resources" | "startupProbe" | "readinessProbe" | "livenessProbe" | "lifecycle" | "securityContext"> {
    env?: EnvVarArgs[];
    resources?: ResourceRequirementsArgs;
    startupProbe?: ProbeArgs;
    readinessProbe?: ProbeArgs;
    livenessProbe?: ProbeArgs;
    lifecycle?: LifecycleArgs;
    securityContext?: SecurityContextArgs;
}
export interface TemplateMetaArgs extends Omit<types.TemplateMeta, "deletionGracePeriodSeconds" | "generation"> {
    deletionGracePeriodSeconds?: number;
    generation?: number;
}
export interface LimitedPriorityLevelConfigurationArgs extends Omit<types.LimitedPriorityLevelConfiguration, "limitResponse"> {
    limitResponse: types.LimitResponse;
}
export interface DeviceClaimArgs extends Omit<types.DeviceClaim, "requests"> {
    requests?: DeviceRequestArgs[];
}
export interface DeviceArgs extends Omit<types.Device, "attributes" | "capacity" | "consumesCounters"> {
    attributes?: Record<string, DeviceAttributeArgs>;
    capacity?: Record<string, DeviceCapacityArgs>;
    consumesCounters?: DeviceCounterConsumptionArgs[];
}
export interface ResourcePoolArgs extends Omit<types.ResourcePool, "generation" | "resourceSliceCount"> {
    generation: number;
    resourceSliceCount: number;
}
export interface CounterSetArgs extends Omit<types.CounterSet, "counters"> {
    counters: Record<string, CounterArgs>;
}
export interface EmbeddedPersistentVolumeClaimArgs extends Omit<types.EmbeddedPersistentVolumeClaim, "metadata" | "spec" | "apiVersion" | "kind" | "status"> {
    metadata?: TemplateMetaArgs;
    spec: PersistentVolumeClaimSpecArgs;
    apiVersion?: "v1";
    kind?: "PersistentVolumeClaim";
    status?: PersistentVolumeClaimStatusArgs;
}
export interface VolumeAttachmentSourceArgs extends Omit<types.VolumeAttachmentSource, "inlineVolumeSpec"> {
    inlineVolumeSpec?: PersistentVolumeSpecArgs;
}
export interface CustomResourceValidationArgs extends Omit<types.CustomResourceValidation, "openAPIV3Schema"> {
    openAPIV3Schema?: JSONSchemaPropsArgs;
}
export interface ResourceMetricSourceArgs extends Omit<types.ResourceMetricSource, "target"> {
    target: MetricTargetArgs;
}
export interface ContainerResourceMetricSourceArgs extends Omit<types.ContainerResourceMetricSource, "target"> {
    target: MetricTargetArgs;
}
export interface PodsMetricSourceArgs extends Omit<types.PodsMetricSource, "target"> {
    target: MetricTargetArgs;
}
export interface ObjectMetricSourceArgs extends Omit<types.ObjectMetricSource, "target"> {
    target: MetricTargetArgs;
}
export interface ExternalMetricSourceArgs extends Omit<types.ExternalMetricSource, "target"> {
    target: MetricTargetArgs;
}
export interface HPAScalingRulesArgs extends Omit<types.HPAScalingRules, "tolerance"> {
    tolerance?: string;
}
export interface HTTPIngressRuleValueArgs extends Omit<types.HTTPIngressRuleValue, "paths"> {
    paths: HTTPIngressPathArgs[];
}
export interface PodFailurePolicyRuleArgs extends Omit<types.PodFailurePolicyRule, "onPodConditions"> {
    onPodConditions?: PodFailurePolicyOnPodConditionsPatternArgs[];
}
export interface EnvVarArgs extends Omit<types.EnvVar, "valueFrom"> {
    valueFrom?: EnvVarSourceArgs;
}
export interface ProbeArgs extends Omit<types.Probe, "terminationGracePeriodSeconds"> {
    terminationGracePeriodSeconds?: number;
}
export interface LifecycleArgs extends Omit<types.Lifecycle, "postStart" | "preStop"> {
    postStart?: LifecycleHandlerArgs;
    preStop?: LifecycleHandlerArgs;
}
export interface SecurityContextArgs extends Omit<types.SecurityContext, "runAsUser" | "runAsGroup"> {
    runAsUser?: number;
    runAsGroup?: number;
}
export interface EmptyDirVolumeSourceArgs extends Omit<types.EmptyDirVolumeSource, "sizeLimit"> {
    sizeLimit?: string;
}
export interface EphemeralVolumeSourceArgs extends Omit<types.EphemeralVolumeSource, "volumeClaimTemplate"> {
    volumeClaimTemplate: PersistentVolumeClaimTemplateArgs;
}
export interface ProjectedVolumeSourceArgs extends Omit<types.ProjectedVolumeSource, "sources"> {
    sources: VolumeProjectionArgs[];
}
export interface DownwardAPIVolumeSourceArgs extends Omit<types.DownwardAPIVolumeSource, "items"> {
    items?: DownwardAPIVolumeFileArgs[];
}
export interface NodeAffinityArgs extends Omit<types.NodeAffinity, "preferredDuringSchedulingIgnoredDuringExecution"> {
    preferredDuringSchedulingIgnoredDuringExecution?: PreferredSchedulingTermArgs[];
}
export interface DeviceRequestArgs extends Omit<types.DeviceRequest, "exactly" | "firstAvailable"> {
    exactly?: ExactDeviceRequestArgs;
    firstAvailable?: DeviceSubRequestArgs[];
}
export interface DeviceAttributeArgs extends Omit<types.DeviceAttribute, "int"> {
    int?: number;
}
export interface DeviceCapacityArgs extends Omit<types.DeviceCapacity, "requestPolicy" | "value"> {
    requestPolicy?: CapacityRequestPolicyArgs;
    value: string;
}
export interface DeviceCounterConsumptionArgs extends Omit<types.DeviceCounterConsumption, "counters"> {
    counters: Record<string, CounterArgs>;
}
export interface CounterArgs extends Omit<types.Counter, "value"> {
    value: string;
}
export interface PersistentVolumeClaimStatusArgs extends Omit<types.PersistentVolumeClaimStatus, "allocatedResources" | "capacity"> {
    allocatedResources?: Record<string, string>;
    capacity?: Record<string, string>;
}
export interface JSONSchemaPropsArgs extends Omit<types.JSONSchemaProps, "allOf" | "anyOf" | "definitions" | "maxItems" | "maxLength" | "maxProperties" | "minItems" | "minLength" | "minProperties" | "not" | "oneOf" | "patternProperties" | "properties"> {
    allOf?: JSONSchemaPropsArgs[];
    anyOf?: JSONSchemaPropsArgs[];
    definitions?: Record<string, JSONSchemaPropsArgs>;
    maxItems?: number;
    maxLength?: number;
    maxProperties?: number;
    minItems?: number;
    minLength?: number;
    minProperties?: number;
    not?: JSONSchemaPropsArgs;
    oneOf?: JSONSchemaPropsArgs[];
    patternProperties?: Record<string, JSONSchemaPropsArgs>;
    properties?: Record<string, JSONSchemaPropsArgs>;
}
export interface MetricTargetArgs extends Omit<types.MetricTarget, "averageValue" | "value"> {
    averageValue?: string;
    value?: string;
}
export interface HTTPIngressPathArgs extends Omit<types.HTTPIngressPath, "backend"> {
    backend: types.IngressBackend;
}
export interface PodFailurePolicyOnPodConditionsPatternArgs extends Omit<types.PodFailurePolicyOnPodConditionsPattern, "status"> {
    status: "True" | "False" | "Unknown";
}
export interface EnvVarSourceArgs extends Omit<types.EnvVarSource, "resourceFieldRef"> {
    resourceFieldRef?: ResourceFieldSelectorArgs;
}
export interface LifecycleHandlerArgs extends Omit<types.LifecycleHandler, "sleep"> {
    sleep?: SleepActionArgs;
}
export interface PersistentVolumeClaimTemplateArgs extends Omit<types.PersistentVolumeClaimTemplate, "metadata" | "spec"> {
    metadata?: TemplateMetaArgs;
    spec: PersistentVolumeClaimSpecArgs;
}
export interface VolumeProjectionArgs extends Omit<types.VolumeProjection, "downwardAPI" | "serviceAccountToken"> {
    downwardAPI?: DownwardAPIProjectionArgs;
    serviceAccountToken?: ServiceAccountTokenProjectionArgs;
}
export interface DownwardAPIVolumeFileArgs extends Omit<types.DownwardAPIVolumeFile, "resourceFieldRef"> {
    resourceFieldRef?: ResourceFieldSelectorArgs;
}
export interface PreferredSchedulingTermArgs extends Omit<types.PreferredSchedulingTerm, "preference"> {
    preference: types.NodeSelectorTerm;
}
export interface ExactDeviceRequestArgs extends Omit<types.ExactDeviceRequest, "capacity" | "count" | "tolerations"> {
    capacity?: CapacityRequirementsArgs;
    count?: number;
    tolerations?: DeviceTolerationArgs[];
}
export interface DeviceSubRequestArgs extends Omit<types.DeviceSubRequest, "capacity" | "count" | "tolerations"> {
    capacity?: CapacityRequirementsArgs;
    count?: number;
    tolerations?: DeviceTolerationArgs[];
}
export interface CapacityRequestPolicyArgs extends Omit<types.CapacityRequestPolicy, "default" | "validRange" | "validValues"> {
    default?: string;
    validRange?: CapacityRequestPolicyRangeArgs;
    validValues?: string[];
}
export interface ResourceFieldSelectorArgs extends Omit<types.ResourceFieldSelector, "divisor"> {
    divisor?: string;
}
export interface SleepActionArgs extends Omit<types.SleepAction, "seconds"> {
    seconds: number;
}
export interface DownwardAPIProjectionArgs extends Omit<types.DownwardAPIProjection, "items"> {
    items?: DownwardAPIVolumeFileArgs[];
}
export interface ServiceAccountTokenProjectionArgs extends Omit<types.ServiceAccountTokenProjection, "expirationSeconds"> {
    expirationSeconds?: number;
}
export interface CapacityRequirementsArgs extends Omit<types.CapacityRequirements, "requests"> {
    requests?: Record<string, string>;
}
export interface DeviceTolerationArgs extends Omit<types.DeviceToleration, "tolerationSeconds"> {
    tolerationSeconds?: number;
}
export interface CapacityRequestPolicyRangeArgs extends Omit<types.CapacityRequestPolicyRange, "max" | "min" | "step"> {
    max?: string;
    min: string;
    step?: string;
}
export interface KindArgs {
    "apiregistration.k8s.io/v1 APIService": APIServiceArgs;
    "v1 Binding": BindingArgs;
    "storage.k8s.io/v1 CSIDriver": CSIDriverArgs;
    "storage.k8s.io/v1 CSINode": CSINodeArgs;
    "storage.k8s.io/v1 CSIStorageCapacity": CSIStorageCapacityArgs;
    "certificates.k8s.io/v1 CertificateSigningRequest": CertificateSigningRequestArgs;
    "rbac.authorization.k8s.io/v1 ClusterRole": ClusterRoleArgs;
    "rbac.authorization.k8s.io/v1 ClusterRoleBinding": ClusterRoleBindingArgs;
    "v1 ComponentStatus": ComponentStatusArgs;
    "v1 ConfigMap": ConfigMapArgs;
    "apps/v1 ControllerRevision": ControllerRevisionArgs;
    "v1 Event": CoreEventArgs;
    "batch/v1 CronJob": CronJobArgs;
    "apiextensions.k8s.io/v1 CustomResourceDefinition": CustomResourceDefinitionArgs;
    "apps/v1 DaemonSet": DaemonSetArgs;
    "apps/v1 Deployment": DeploymentArgs;
    "resource.k8s.io/v1 DeviceClass": DeviceClassArgs;
    "discovery.k8s.io/v1 EndpointSlice": EndpointSliceArgs;
    "v1 Endpoints": EndpointsArgs;
    "events.k8s.io/v1 Event": EventArgs;
    "flowcontrol.apiserver.k8s.io/v1 FlowSchema": FlowSchemaArgs;
    "autoscaling/v2 HorizontalPodAutoscaler": HorizontalPodAutoscalerArgs;
    "autoscaling/v1 HorizontalPodAutoscaler": HorizontalPodAutoscalerV1Args;
    "networking.k8s.io/v1 IPAddress": IPAddressArgs;
    "networking.k8s.io/v1 Ingress": IngressArgs;
    "networking.k8s.io/v1 IngressClass": IngressClassArgs;
    "batch/v1 Job": JobArgs;
    "coordination.k8s.io/v1 Lease": LeaseArgs;
    "v1 LimitRange": LimitRangeArgs;
    "authorization.k8s.io/v1 LocalSubjectAccessReview": LocalSubjectAccessReviewArgs;
    "admissionregistration.k8s.io/v1 MutatingWebhookConfiguration": MutatingWebhookConfigurationArgs;
    "v1 Namespace": NamespaceArgs;
    "networking.k8s.io/v1 NetworkPolicy": NetworkPolicyArgs;
    "v1 PersistentVolume": PersistentVolumeArgs;
    "v1 PersistentVolumeClaim": PersistentVolumeClaimArgs;
    "v1 Pod": PodArgs;
    "policy/v1 PodDisruptionBudget": PodDisruptionBudgetArgs;
    "v1 PodTemplate": PodTemplateArgs;
    "scheduling.k8s.io/v1 PriorityClass": PriorityClassArgs;
    "flowcontrol.apiserver.k8s.io/v1 PriorityLevelConfiguration": PriorityLevelConfigurationArgs;
    "apps/v1 ReplicaSet": ReplicaSetArgs;
    "v1 ReplicationController": ReplicationControllerArgs;
    "resource.k8s.io/v1 ResourceClaim": ResourceClaimArgs;
    "resource.k8s.io/v1 ResourceClaimTemplate": ResourceClaimTemplateArgs;
    "v1 ResourceQuota": ResourceQuotaArgs;
    "resource.k8s.io/v1 ResourceSlice": ResourceSliceArgs;
    "rbac.authorization.k8s.io/v1 Role": RoleArgs;
    "rbac.authorization.k8s.io/v1 RoleBinding": RoleBindingArgs;
    "node.k8s.io/v1 RuntimeClass": RuntimeClassArgs;
    "v1 Secret": SecretArgs;
    "authorization.k8s.io/v1 SelfSubjectAccessReview": SelfSubjectAccessReviewArgs;
    "authentication.k8s.io/v1 SelfSubjectReview": SelfSubjectReviewArgs;
    "authorization.k8s.io/v1 SelfSubjectRulesReview": SelfSubjectRulesReviewArgs;
    "v1 Service": ServiceArgs;
    "v1 ServiceAccount": ServiceAccountArgs;
    "networking.k8s.io/v1 ServiceCIDR": ServiceCIDRArgs;
    "apps/v1 StatefulSet": StatefulSetArgs;
    "storage.k8s.io/v1 StorageClass": StorageClassArgs;
    "authorization.k8s.io/v1 SubjectAccessReview": SubjectAccessReviewArgs;
    "authentication.k8s.io/v1 TokenReview": TokenReviewArgs;
    "admissionregistration.k8s.io/v1 ValidatingAdmissionPolicy": ValidatingAdmissionPolicyArgs;
    "admissionregistration.k8s.io/v1 ValidatingAdmissionPolicyBinding": ValidatingAdmissionPolicyBindingArgs;
    "admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration": ValidatingWebhookConfigurationArgs;
    "storage.k8s.io/v1 VolumeAttachment": VolumeAttachmentArgs;
    "storage.k8s.io/v1 VolumeAttributesClass": VolumeAttributesClassArgs;
}
export {};
