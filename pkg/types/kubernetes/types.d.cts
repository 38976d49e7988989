import type { Int64, Json, ObjectMeta, Quantity, Time } from "../generated/types.cjs";
export interface APIService {
    /** The API that defines this kind: `apiregistration.k8s.io/v1`. Default: `"apiregistration.k8s.io/v1"`. */
    apiVersion?: "apiregistration.k8s.io/v1";
    /** The kind of object: `APIService`. Default: `"APIService"`. */
    kind?: "APIService";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: APIServiceSpec;
    /** What the cluster last reported. */
    status?: APIServiceStatus;
}
export interface APIServiceCondition {
    lastTransitionTime?: Time;
    message?: string;
    reason?: string;
    status: string;
    type: string;
}
export interface APIServiceSpec {
    caBundle?: string;
    group?: string;
    groupPriorityMinimum: number;
    insecureSkipTLSVerify?: boolean;
    service?: ServiceReference;
    version?: string;
    versionPriority: number;
}
export interface APIServiceStatus {
    conditions?: APIServiceCondition[];
}
/** An EBS disk. */
export interface AWSElasticBlockStoreVolumeSource {
    /** The disk's id. */
    volumeID: string;
    /** The partition to mount. It is the whole disk otherwise. */
    partition?: number;
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
export interface AdmissionClientConfig {
    caBundle?: string;
    service?: AdmissionServiceReference;
    url?: string;
}
export interface AdmissionServiceReference {
    name: string;
    namespace: string;
    path?: string;
    port?: number;
}
/** Which nodes and which neighbours a Pod needs or prefers. */
export interface Affinity {
    /** Chooses nodes by their labels. */
    nodeAffinity?: NodeAffinity;
    /** Places the Pod near certain others. */
    podAffinity?: PodAffinity;
    /** Keeps the Pod away from certain others. */
    podAntiAffinity?: PodAntiAffinity;
}
/** Gathers the rules of other ClusterRoles. */
export interface AggregationRule {
    /** Chooses them by their labels. One match is enough. */
    clusterRoleSelectors: LabelSelector[];
}
export interface AllocatedDeviceStatus {
    conditions?: Condition[];
    data?: Json;
    device: string;
    driver: string;
    networkData?: NetworkDeviceData;
    pool: string;
    shareID?: string;
}
export interface AllocationResult {
    allocationTimestamp?: Time;
    devices?: DeviceAllocationResult;
    nodeSelector?: NodeSelector;
}
/** An AppArmor profile. */
export interface AppArmorProfile {
    /** The runtime's own profile, one that is loaded on the node, or none. */
    type: "Localhost" | "RuntimeDefault" | "Unconfined";
    /** With `Localhost`, the profile's name. */
    localhostProfile?: string;
}
export interface AuditAnnotation {
    key: string;
    valueExpression: string;
}
/** An Azure disk. */
export interface AzureDiskVolumeSource {
    /** The disk's name. */
    diskName: string;
    /** The resource id of a managed disk, or the URL of a blob. */
    diskURI: string;
    /** Whether the disk is managed or a blob. Default: `"Shared"`. */
    kind?: "Dedicated" | "Managed" | "Shared";
    /** What the host caches. Default: `"ReadWrite"`. */
    cachingMode?: "None" | "ReadOnly" | "ReadWrite";
    /** The file system, such as `ext4`. Default: `"ext4"`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** An Azure file share. */
export interface AzureFilePersistentVolumeSource {
    /** The share's name. */
    shareName: string;
    /** The Secret with the storage account's name and key. */
    secretName: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
    /** The namespace of that Secret. It is the Pod's otherwise. */
    secretNamespace?: string;
}
/** An Azure file share. */
export interface AzureFileVolumeSource {
    /** The share's name. */
    shareName: string;
    /** The Secret with the storage account's name and key. */
    secretName: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
export interface Binding {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `Binding`. Default: `"Binding"`. */
    kind?: "Binding";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    target?: ObjectReference;
}
export interface CELDeviceSelector {
    expression: string;
}
export interface CSIDriver {
    /** The API that defines this kind: `storage.k8s.io/v1`. Default: `"storage.k8s.io/v1"`. */
    apiVersion?: "storage.k8s.io/v1";
    /** The kind of object: `CSIDriver`. Default: `"CSIDriver"`. */
    kind?: "CSIDriver";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: CSIDriverSpec;
}
export interface CSIDriverSpec {
    attachRequired?: boolean;
    fsGroupPolicy?: string;
    nodeAllocatableUpdatePeriodSeconds?: Int64;
    podInfoOnMount?: boolean;
    requiresRepublish?: boolean;
    seLinuxMount?: boolean;
    storageCapacity?: boolean;
    tokenRequests?: TokenRequest[];
    volumeLifecycleModes?: string[];
}
export interface CSINode {
    /** The API that defines this kind: `storage.k8s.io/v1`. Default: `"storage.k8s.io/v1"`. */
    apiVersion?: "storage.k8s.io/v1";
    /** The kind of object: `CSINode`. Default: `"CSINode"`. */
    kind?: "CSINode";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: CSINodeSpec;
}
export interface CSINodeDriver {
    allocatable?: VolumeNodeResources;
    name: string;
    nodeID: string;
    topologyKeys?: string[];
}
export interface CSINodeSpec {
    drivers: CSINodeDriver[];
}
/** Storage that a CSI driver serves. */
export interface CSIPersistentVolumeSource {
    /** The driver's name. */
    driver: string;
    /** Settings that the driver defines. */
    volumeAttributes?: Record<string, string>;
    /** A Secret that the driver gets when it mounts the volume. */
    nodePublishSecretRef?: SecretReference;
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
    /** The id by which the driver knows the volume. */
    volumeHandle: string;
    /** A Secret that the driver gets when it attaches the volume to a node. */
    controllerPublishSecretRef?: SecretReference;
    /** A Secret that the driver gets when it readies the volume on a node. */
    nodeStageSecretRef?: SecretReference;
    /** A Secret that the driver gets when it enlarges the volume. */
    controllerExpandSecretRef?: SecretReference;
    /** A Secret that the driver gets when it enlarges the file system. */
    nodeExpandSecretRef?: SecretReference;
}
export interface CSIStorageCapacity {
    /** The API that defines this kind: `storage.k8s.io/v1`. Default: `"storage.k8s.io/v1"`. */
    apiVersion?: "storage.k8s.io/v1";
    /** The kind of object: `CSIStorageCapacity`. Default: `"CSIStorageCapacity"`. */
    kind?: "CSIStorageCapacity";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    capacity?: Quantity;
    maximumVolumeSize?: Quantity;
    nodeTopology?: LabelSelector;
    storageClassName: string;
}
/** Storage that a CSI driver makes for one Pod. */
export interface CSIVolumeSource {
    /** The driver's name. */
    driver: string;
    /** Settings that the driver defines. */
    volumeAttributes?: Record<string, string>;
    /** A Secret that the driver gets when it mounts the volume. */
    nodePublishSecretRef?: LocalObjectReference;
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** Changes to the Linux capabilities that a container gets. */
export interface Capabilities {
    /** Those to take away, or `ALL`. */
    drop?: string[];
    /** Those to give, such as `NET_BIND_SERVICE`. */
    add?: string[];
}
export interface CapacityRequestPolicy {
    default?: Quantity;
    validRange?: CapacityRequestPolicyRange;
    validValues?: Quantity[];
}
export interface CapacityRequestPolicyRange {
    max?: Quantity;
    min: Quantity;
    step?: Quantity;
}
export interface CapacityRequirements {
    requests?: Record<string, Quantity>;
}
/** A Ceph file system. */
export interface CephFSPersistentVolumeSource {
    /** The addresses of the Ceph monitors. */
    monitors: string[];
    /** The folder to mount. */
    path?: string;
    /** The Ceph user. */
    user?: string;
    /** The Secret with that user's key. */
    secretRef?: SecretReference;
    /** A file on the node with that key. */
    secretFile?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** A Ceph file system. */
export interface CephFSVolumeSource {
    /** The addresses of the Ceph monitors. */
    monitors: string[];
    /** The folder to mount. */
    path?: string;
    /** The Ceph user. */
    user?: string;
    /** The Secret with that user's key. */
    secretRef?: LocalObjectReference;
    /** A file on the node with that key. */
    secretFile?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
export interface CertificateSigningRequest {
    /** The API that defines this kind: `certificates.k8s.io/v1`. Default: `"certificates.k8s.io/v1"`. */
    apiVersion?: "certificates.k8s.io/v1";
    /** The kind of object: `CertificateSigningRequest`. Default: `"CertificateSigningRequest"`. */
    kind?: "CertificateSigningRequest";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: CertificateSigningRequestSpec;
    /** What the cluster last reported. */
    status?: CertificateSigningRequestStatus;
}
export interface CertificateSigningRequestCondition {
    lastTransitionTime?: Time;
    lastUpdateTime?: Time;
    message?: string;
    reason?: string;
    status: string;
    type: string;
}
export interface CertificateSigningRequestSpec {
    expirationSeconds?: number;
    extra?: Record<string, Json>;
    groups?: string[];
    request: string;
    signerName: string;
    uid?: string;
    usages?: ("any" | "cert sign" | "client auth" | "code signing" | "content commitment" | "crl sign" | "data encipherment" | "decipher only" | "digital signature" | "email protection" | "encipher only" | "ipsec end system" | "ipsec tunnel" | "ipsec user" | "key agreement" | "key encipherment" | "microsoft sgc" | "netscape sgc" | "ocsp signing" | "s/mime" | "server auth" | "signing" | "timestamping")[];
    username?: string;
}
export interface CertificateSigningRequestStatus {
    certificate?: string;
    conditions?: CertificateSigningRequestCondition[];
}
/** An OpenStack disk. */
export interface CinderPersistentVolumeSource {
    /** The disk's id. */
    volumeID: string;
    /** The Secret with the login for OpenStack. */
    secretRef?: SecretReference;
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** An OpenStack disk. */
export interface CinderVolumeSource {
    /** The disk's id. */
    volumeID: string;
    /** The Secret with the login for OpenStack. */
    secretRef?: LocalObjectReference;
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** The settings of affinity by the client's address. */
export interface ClientIPConfig {
    /** How long a silent client keeps its Pod. It is three hours if absent. Unit: seconds. */
    timeoutSeconds?: number;
}
/** A set of permissions that can be granted in any namespace, or in the whole cluster. */
export interface ClusterRole {
    /** The API that defines this kind: `rbac.authorization.k8s.io/v1`. Default: `"rbac.authorization.k8s.io/v1"`. */
    apiVersion?: "rbac.authorization.k8s.io/v1";
    /** The kind of object: `ClusterRole`. Default: `"ClusterRole"`. */
    kind?: "ClusterRole";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** What it allows. */
    rules?: PolicyRule[];
    /** Fills the rules with those of other ClusterRoles. */
    aggregationRule?: AggregationRule;
}
/** Grants a ClusterRole's permissions in the whole cluster. */
export interface ClusterRoleBinding {
    /** The API that defines this kind: `rbac.authorization.k8s.io/v1`. Default: `"rbac.authorization.k8s.io/v1"`. */
    apiVersion?: "rbac.authorization.k8s.io/v1";
    /** The kind of object: `ClusterRoleBinding`. Default: `"ClusterRoleBinding"`. */
    kind?: "ClusterRoleBinding";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The role that is granted. It cannot change. */
    roleRef: RoleRef;
    /** Who gets it. */
    subjects?: Subject[];
}
/** Trusted certificates, as a file. */
export interface ClusterTrustBundleProjection {
    /** The file's path in the volume. */
    path: string;
    /** One bundle, by its name. */
    name?: string;
    /** The signer whose bundles are taken. */
    signerName?: string;
    /** Chooses among that signer's bundles. */
    labelSelector?: LabelSelector;
    /** Whether the Pod starts even if there is no bundle. */
    optional?: boolean;
}
export interface ComponentCondition {
    error?: string;
    message?: string;
    status: string;
    type: string;
}
export interface ComponentStatus {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `ComponentStatus`. Default: `"ComponentStatus"`. */
    kind?: "ComponentStatus";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    conditions?: ComponentCondition[];
}
export interface Condition {
    lastTransitionTime: Time;
    message: string;
    observedGeneration?: Int64;
    reason: string;
    status: string;
    type: string;
}
/** Settings that Pods can read as files or as variables. */
export interface ConfigMap {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `ConfigMap`. Default: `"ConfigMap"`. */
    kind?: "ConfigMap";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** Text, by the name of its file or variable. */
    data?: Record<string, string>;
    /** The same for what is no text, in base64. */
    binaryData?: Record<string, string>;
    /** Whether the data is fixed for good, so that nodes need not watch it. */
    immutable?: boolean;
}
/** A ConfigMap in the Pod's namespace. */
export interface ConfigMapEnvSource {
    /** The object's name. */
    name: string;
    /** Whether the container starts even if the object is missing. */
    optional?: boolean;
}
/** One key of a ConfigMap in the Pod's namespace. */
export interface ConfigMapKeySelector {
    /** The object's name. */
    name: string;
    /** The key whose value is taken. */
    key: string;
    /** Whether the container starts even if the object or the key is missing. */
    optional?: boolean;
}
/** The keys of a ConfigMap, as files. */
export interface ConfigMapProjection {
    /** The object's name. */
    name: string;
    /** The keys to take and the names of their files. Without this every key is taken. */
    items?: KeyToPath[];
    /** Whether the Pod starts even if the object or a key is missing. */
    optional?: boolean;
}
/** The keys of a ConfigMap, as files. */
export interface ConfigMapVolumeSource {
    /** The object's name. */
    name: string;
    /** The keys to take and the names of their files. Without this every key is taken. */
    items?: KeyToPath[];
    /** The permissions of the files. YAML reads `0644` as octal, and JSON needs `420`. Default: `420`. */
    defaultMode?: number;
    /** Whether the Pod starts even if the object or a key is missing. */
    optional?: boolean;
}
/** One program in a Pod, with its image and settings. */
export interface Container {
    /** Unique among the containers of the Pod. */
    name: string;
    /** The image to run, such as `nginx:1.27`. */
    image: string;
    /** When the node fetches the image. Default: `Always` for the tag `latest` or no tag, and otherwise `IfNotPresent`. */
    imagePullPolicy?: "Always" | "IfNotPresent" | "Never";
    /** The program and its first arguments, in place of the image's entry point. No shell reads them. */
    command?: string[];
    /** The arguments, in place of the image's own. */
    args?: string[];
    /** The folder that the program starts in. */
    workingDir?: string;
    /** The ports on which the program listens. */
    ports?: ContainerPort[];
    /** Environment variables. */
    env?: EnvVar[];
    /** ConfigMaps and Secrets of which every key becomes a variable. */
    envFrom?: EnvFromSource[];
    /** The CPU, memory and devices that the container needs, and the most that it may use. */
    resources?: ResourceRequirements;
    /** Whether a change of CPU or memory restarts the container. */
    resizePolicy?: ContainerResizePolicy[];
    /** Where the Pod's volumes appear in the container. */
    volumeMounts?: VolumeMount[];
    /** Claimed volumes that appear as raw block devices. */
    volumeDevices?: VolumeDevice[];
    /** A test that must pass once before the other probes begin. */
    startupProbe?: Probe;
    /** A test that decides whether the Pod gets traffic. */
    readinessProbe?: Probe;
    /** A test that restarts the container when it fails. */
    livenessProbe?: Probe;
    /** What to do after the container starts and before it stops. */
    lifecycle?: Lifecycle;
    /** The user and the restrictions of this container. They override the Pod's. */
    securityContext?: SecurityContext;
    /** With `Always`, an init container is a sidecar, which runs as long as the Pod does. */
    restartPolicy?: string;
    /** Restarts by exit code. The server drops them unless their feature is on. */
    restartPolicyRules?: ContainerRestartRule[];
    /** The file in which the program may say why it stopped. Default: `"/dev/termination-log"`. */
    terminationMessagePath?: string;
    /** Whether the end of the log stands in for an empty message. Default: `"File"`. */
    terminationMessagePolicy?: "FallbackToLogsOnError" | "File";
    /** Whether the program's input stays open for `kubectl attach`. */
    stdin?: boolean;
    /** Whether that input closes when the first client leaves. */
    stdinOnce?: boolean;
    /** Whether the program gets a terminal. */
    tty?: boolean;
}
export interface ContainerExtendedResourceRequest {
    containerName: string;
    requestName: string;
    resourceName: string;
}
/** A port of a container. */
export interface ContainerPort {
    /** The port on which the program listens. */
    containerPort: number;
    /** A name by which Services and probes can refer to it. */
    name?: string;
    /** The protocol of the port. Default: `"TCP"`. */
    protocol?: "SCTP" | "TCP" | "UDP";
    /** A port of the node that leads here. Only one Pod on a node can have it. */
    hostPort?: number;
    /** The address of the node on which the host port is opened. */
    hostIP?: string;
}
/** What a change of one resource does to a running container. */
export interface ContainerResizePolicy {
    /** The resource. */
    resourceName: "cpu" | "memory";
    /** Whether the container is restarted. */
    restartPolicy: "NotRequired" | "RestartContainer";
}
/** The use of a resource by one container of each Pod. */
export interface ContainerResourceMetricSource {
    /** The resource: `cpu` or `memory`. */
    name: string;
    /** The `averageUtilization` or the `averageValue` to aim for. */
    target: MetricTarget;
    /** The container's name. */
    container: string;
}
export interface ContainerResourceMetricStatus {
    container: string;
    current?: MetricValueStatus;
    name: string;
}
/** What to do when a container ends with certain codes. */
export interface ContainerRestartRule {
    /** What to do. */
    action: string;
    /** The codes that the rule is for. */
    exitCodes?: ContainerRestartRuleOnExitCodes;
}
/** A set of exit codes. */
export interface ContainerRestartRuleOnExitCodes {
    /** Whether the code must be among the values, or not. */
    operator: string;
    /** The codes. */
    values?: number[];
}
export interface ContainerState {
    running?: ContainerStateRunning;
    terminated?: ContainerStateTerminated;
    waiting?: ContainerStateWaiting;
}
export interface ContainerStateRunning {
    startedAt?: Time;
}
export interface ContainerStateTerminated {
    containerID?: string;
    exitCode: number;
    finishedAt?: Time;
    message?: string;
    reason?: string;
    signal?: number;
    startedAt?: Time;
}
export interface ContainerStateWaiting {
    message?: string;
    reason?: string;
}
export interface ContainerStatus {
    allocatedResources?: Record<string, Quantity>;
    allocatedResourcesStatus?: ResourceStatus[];
    containerID?: string;
    image: string;
    imageID: string;
    lastState?: ContainerState;
    name: string;
    ready: boolean;
    resources?: ResourceRequirements;
    restartCount: number;
    started?: boolean;
    state?: ContainerState;
    stopSignal?: "SIGABRT" | "SIGALRM" | "SIGBUS" | "SIGCHLD" | "SIGCLD" | "SIGCONT" | "SIGFPE" | "SIGHUP" | "SIGILL" | "SIGINT" | "SIGIO" | "SIGIOT" | "SIGKILL" | "SIGPIPE" | "SIGPOLL" | "SIGPROF" | "SIGPWR" | "SIGQUIT" | "SIGRTMAX" | "SIGRTMAX-1" | "SIGRTMAX-10" | "SIGRTMAX-11" | "SIGRTMAX-12" | "SIGRTMAX-13" | "SIGRTMAX-14" | "SIGRTMAX-2" | "SIGRTMAX-3" | "SIGRTMAX-4" | "SIGRTMAX-5" | "SIGRTMAX-6" | "SIGRTMAX-7" | "SIGRTMAX-8" | "SIGRTMAX-9" | "SIGRTMIN" | "SIGRTMIN+1" | "SIGRTMIN+10" | "SIGRTMIN+11" | "SIGRTMIN+12" | "SIGRTMIN+13" | "SIGRTMIN+14" | "SIGRTMIN+15" | "SIGRTMIN+2" | "SIGRTMIN+3" | "SIGRTMIN+4" | "SIGRTMIN+5" | "SIGRTMIN+6" | "SIGRTMIN+7" | "SIGRTMIN+8" | "SIGRTMIN+9" | "SIGSEGV" | "SIGSTKFLT" | "SIGSTOP" | "SIGSYS" | "SIGTERM" | "SIGTRAP" | "SIGTSTP" | "SIGTTIN" | "SIGTTOU" | "SIGURG" | "SIGUSR1" | "SIGUSR2" | "SIGVTALRM" | "SIGWINCH" | "SIGXCPU" | "SIGXFSZ";
    user?: ContainerUser;
    volumeMounts?: VolumeMountStatus[];
}
export interface ContainerUser {
    linux?: LinuxContainerUser;
}
export interface ControllerRevision {
    /** The API that defines this kind: `apps/v1`. Default: `"apps/v1"`. */
    apiVersion?: "apps/v1";
    /** The kind of object: `ControllerRevision`. Default: `"ControllerRevision"`. */
    kind?: "ControllerRevision";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    data?: Json;
    revision?: Int64;
}
export interface ConversionClientConfig {
    caBundle?: string;
    service?: ConversionServiceReference;
    url?: string;
}
export interface ConversionServiceReference {
    name: string;
    namespace: string;
    path?: string;
    port?: number;
}
export interface CoreEvent {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `Event`. Default: `"Event"`. */
    kind?: "Event";
    /** The name, namespace, labels and annotations. */
    metadata: ObjectMeta;
    action?: string;
    count?: number;
    eventTime?: Time;
    firstTimestamp?: Time;
    involvedObject?: ObjectReference;
    lastTimestamp?: Time;
    message?: string;
    reason?: string;
    related?: ObjectReference;
    reportingComponent?: string;
    reportingInstance?: string;
    series?: CoreEventSeries;
    source?: EventSource;
    type?: string;
}
export interface CoreEventSeries {
    count?: number;
    lastObservedTime?: Time;
}
export interface Counter {
    value: Quantity;
}
export interface CounterSet {
    counters: Record<string, Counter>;
    name: string;
}
/** Makes a Job at each time of a schedule. */
export interface CronJob {
    /** The API that defines this kind: `batch/v1`. Default: `"batch/v1"`. */
    apiVersion?: "batch/v1";
    /** The kind of object: `CronJob`. Default: `"CronJob"`. */
    kind?: "CronJob";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The schedule and the Job. */
    spec: CronJobSpec;
    /** What the cluster last reported. */
    status?: CronJobStatus;
}
/** What a CronJob runs and when. */
export interface CronJobSpec {
    /** The minute, hour, day of the month, month and weekday, such as `30 2 * * 1-5`. */
    schedule: string;
    /** The zone in which the schedule is read, such as `Europe/Paris`. It is the controller's otherwise. */
    timeZone?: string;
    /** The Job to make. */
    jobTemplate: JobTemplateSpec;
    /** What happens when a Job is due while the last still runs. Default: `"Allow"`. */
    concurrencyPolicy?: "Allow" | "Forbid" | "Replace";
    /** How late a Job may start before it is skipped. Unit: seconds. */
    startingDeadlineSeconds?: Int64;
    /** Whether new Jobs are held back. Default: `false`. */
    suspend?: boolean;
    /** How many Jobs that succeeded are kept. Default: `3`. */
    successfulJobsHistoryLimit?: number;
    /** How many Jobs that failed are kept. Default: `1`. */
    failedJobsHistoryLimit?: number;
}
export interface CronJobStatus {
    active?: ObjectReference[];
    lastScheduleTime?: Time;
    lastSuccessfulTime?: Time;
}
/** Names an object of any kind in the same namespace. */
export interface CrossVersionObjectReference {
    /** The API of its kind, such as `apps/v1`. */
    apiVersion?: string;
    /** Its kind, such as `Deployment`. */
    kind: string;
    /** Its name. */
    name: string;
}
/** Names an object of any kind in the same namespace. */
export interface CrossVersionObjectReferenceV1 {
    /** The API of its kind, such as `apps/v1`. */
    apiVersion?: string;
    /** Its kind, such as `Deployment`. */
    kind: string;
    /** Its name. */
    name: string;
}
export interface CustomResourceColumnDefinition {
    description?: string;
    format?: string;
    jsonPath: string;
    name: string;
    priority?: number;
    type: string;
}
export interface CustomResourceConversion {
    strategy: string;
    webhook?: WebhookConversion;
}
export interface CustomResourceDefinition {
    /** The API that defines this kind: `apiextensions.k8s.io/v1`. Default: `"apiextensions.k8s.io/v1"`. */
    apiVersion?: "apiextensions.k8s.io/v1";
    /** The kind of object: `CustomResourceDefinition`. Default: `"CustomResourceDefinition"`. */
    kind?: "CustomResourceDefinition";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: CustomResourceDefinitionSpec;
    /** What the cluster last reported. */
    status?: CustomResourceDefinitionStatus;
}
export interface CustomResourceDefinitionCondition {
    lastTransitionTime?: Time;
    message?: string;
    reason?: string;
    status: string;
    type: string;
}
export interface CustomResourceDefinitionNames {
    categories?: string[];
    kind: string;
    listKind?: string;
    plural: string;
    shortNames?: string[];
    singular?: string;
}
export interface CustomResourceDefinitionSpec {
    conversion?: CustomResourceConversion;
    group: string;
    names?: CustomResourceDefinitionNames;
    preserveUnknownFields?: boolean;
    scope: string;
    versions: CustomResourceDefinitionVersion[];
}
export interface CustomResourceDefinitionStatus {
    acceptedNames?: CustomResourceDefinitionNames;
    conditions?: CustomResourceDefinitionCondition[];
    storedVersions?: string[];
}
export interface CustomResourceDefinitionVersion {
    additionalPrinterColumns?: CustomResourceColumnDefinition[];
    deprecated?: boolean;
    deprecationWarning?: string;
    name: string;
    schema?: CustomResourceValidation;
    selectableFields?: SelectableField[];
    served: boolean;
    storage: boolean;
    subresources?: CustomResourceSubresources;
}
export interface CustomResourceSubresourceScale {
    labelSelectorPath?: string;
    specReplicasPath: string;
    statusReplicasPath: string;
}
export interface CustomResourceSubresources {
    scale?: CustomResourceSubresourceScale;
    status?: Json;
}
export interface CustomResourceValidation {
    openAPIV3Schema?: JSONSchemaProps;
}
/** Runs one Pod on each node that its template fits. */
export interface DaemonSet {
    /** The API that defines this kind: `apps/v1`. Default: `"apps/v1"`. */
    apiVersion?: "apps/v1";
    /** The kind of object: `DaemonSet`. Default: `"DaemonSet"`. */
    kind?: "DaemonSet";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The Pods and how they are replaced. */
    spec: DaemonSetSpec;
    /** What the cluster last reported. */
    status?: DaemonSetStatus;
}
export interface DaemonSetCondition {
    lastTransitionTime?: Time;
    message?: string;
    reason?: string;
    status: string;
    type: string;
}
/** What a DaemonSet runs on each node. */
export interface DaemonSetSpec {
    /** Chooses the Pods that it owns. It must match the template's labels and cannot change. */
    selector: LabelSelector;
    /** The Pods to make. */
    template: PodTemplateSpec;
    /** How long a new Pod must stay ready to count as available. Unit: seconds. */
    minReadySeconds?: number;
    /** How many earlier versions are kept for a rollback. Default: `10`. */
    revisionHistoryLimit?: number;
    /** How old Pods give way to new ones. */
    updateStrategy?: DaemonSetUpdateStrategy;
}
export interface DaemonSetStatus {
    collisionCount?: number;
    conditions?: DaemonSetCondition[];
    currentNumberScheduled: number;
    desiredNumberScheduled: number;
    numberAvailable?: number;
    numberMisscheduled: number;
    numberReady: number;
    numberUnavailable?: number;
    observedGeneration?: Int64;
    updatedNumberScheduled?: number;
}
/** How a DaemonSet replaces its Pods. */
export interface DaemonSetUpdateStrategy {
    /** A few nodes at a time, or each Pod once you delete it. Default: `"RollingUpdate"`. */
    type?: "OnDelete" | "RollingUpdate";
    /** How many nodes at a time. Default: depends on the other fields. */
    rollingUpdate?: RollingUpdateDaemonSet;
}
/** Keeps a number of equal Pods running, and replaces them step by step when their template changes. */
export interface Deployment {
    /** The API that defines this kind: `apps/v1`. Default: `"apps/v1"`. */
    apiVersion?: "apps/v1";
    /** The kind of object: `Deployment`. Default: `"Deployment"`. */
    kind?: "Deployment";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The Pods and how they are replaced. */
    spec: DeploymentSpec;
    /** What the cluster last reported. */
    status?: DeploymentStatus;
}
export interface DeploymentCondition {
    lastTransitionTime?: Time;
    lastUpdateTime?: Time;
    message?: string;
    reason?: string;
    status: string;
    type: string;
}
/** What a Deployment keeps running. */
export interface DeploymentSpec {
    /** How many Pods to run. Default: `1`. */
    replicas?: number;
    /** Chooses the Pods that it owns. It must match the template's labels and cannot change. */
    selector: LabelSelector;
    /** The Pods to make. */
    template: PodTemplateSpec;
    /** How old Pods give way to new ones. */
    strategy?: DeploymentStrategy;
    /** How long a new Pod must stay ready to count as available. Unit: seconds. */
    minReadySeconds?: number;
    /** How long a rollout may stand still before it counts as failed. Unit: seconds. Default: `600`. */
    progressDeadlineSeconds?: number;
    /** How many earlier versions are kept for a rollback. Default: `10`. */
    revisionHistoryLimit?: number;
    /** Whether changes to the template are held back. */
    paused?: boolean;
}
export interface DeploymentStatus {
    availableReplicas?: number;
    collisionCount?: number;
    conditions?: DeploymentCondition[];
    observedGeneration?: Int64;
    readyReplicas?: number;
    replicas?: number;
    terminatingReplicas?: number;
    unavailableReplicas?: number;
    updatedReplicas?: number;
}
/** How a Deployment replaces its Pods. */
export interface DeploymentStrategy {
    /** A few at a time, or all old ones before any new one. Default: `"RollingUpdate"`. */
    type?: "Recreate" | "RollingUpdate";
    /** How many at a time. Default: depends on the other fields. */
    rollingUpdate?: RollingUpdateDeployment;
}
export interface Device {
    allNodes?: boolean;
    allowMultipleAllocations?: boolean;
    attributes?: Record<string, DeviceAttribute>;
    bindingConditions?: string[];
    bindingFailureConditions?: string[];
    bindsToNode?: boolean;
    capacity?: Record<string, DeviceCapacity>;
    consumesCounters?: DeviceCounterConsumption[];
    name: string;
    nodeName?: string;
    nodeSelector?: NodeSelector;
    taints?: DeviceTaint[];
}
export interface DeviceAllocationConfiguration {
    opaque?: OpaqueDeviceConfiguration;
    requests?: string[];
    source: string;
}
export interface DeviceAllocationResult {
    config?: DeviceAllocationConfiguration[];
    results?: DeviceRequestAllocationResult[];
}
export interface DeviceAttribute {
    bool?: boolean;
    int?: Int64;
    string?: string;
    version?: string;
}
export interface DeviceCapacity {
    requestPolicy?: CapacityRequestPolicy;
    value: Quantity;
}
export interface DeviceClaim {
    config?: DeviceClaimConfiguration[];
    constraints?: DeviceConstraint[];
    requests?: DeviceRequest[];
}
export interface DeviceClaimConfiguration {
    opaque?: OpaqueDeviceConfiguration;
    requests?: string[];
}
export interface DeviceClass {
    /** The API that defines this kind: `resource.k8s.io/v1`. Default: `"resource.k8s.io/v1"`. */
    apiVersion?: "resource.k8s.io/v1";
    /** The kind of object: `DeviceClass`. Default: `"DeviceClass"`. */
    kind?: "DeviceClass";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: DeviceClassSpec;
}
export interface DeviceClassConfiguration {
    opaque?: OpaqueDeviceConfiguration;
}
export interface DeviceClassSpec {
    config?: DeviceClassConfiguration[];
    extendedResourceName?: string;
    selectors?: DeviceSelector[];
}
export interface DeviceConstraint {
    distinctAttribute?: string;
    matchAttribute?: string;
    requests?: string[];
}
export interface DeviceCounterConsumption {
    counterSet: string;
    counters: Record<string, Counter>;
}
export interface DeviceRequest {
    exactly?: ExactDeviceRequest;
    firstAvailable?: DeviceSubRequest[];
    name: string;
}
export interface DeviceRequestAllocationResult {
    adminAccess?: boolean;
    bindingConditions?: string[];
    bindingFailureConditions?: string[];
    consumedCapacity?: Record<string, Quantity>;
    device: string;
    driver: string;
    pool: string;
    request: string;
    shareID?: string;
    tolerations?: DeviceToleration[];
}
export interface DeviceSelector {
    cel?: CELDeviceSelector;
}
export interface DeviceSubRequest {
    allocationMode?: string;
    capacity?: CapacityRequirements;
    count?: Int64;
    deviceClassName: string;
    name: string;
    selectors?: DeviceSelector[];
    tolerations?: DeviceToleration[];
}
export interface DeviceTaint {
    effect: "NoExecute" | "NoSchedule";
    key: string;
    timeAdded?: Time;
    value?: string;
}
export interface DeviceToleration {
    effect?: "NoExecute" | "NoSchedule";
    key?: string;
    operator?: "Equal" | "Exists";
    tolerationSeconds?: Int64;
    value?: string;
}
/** Facts about the Pod, as files. */
export interface DownwardAPIProjection {
    /** The files. */
    items?: DownwardAPIVolumeFile[];
}
/** One fact about the Pod, and the file that it becomes. */
export interface DownwardAPIVolumeFile {
    /** The file's path in the volume. */
    path: string;
    /** The file's permissions, in place of `defaultMode`. */
    mode?: number;
    /** A field of the Pod's metadata. */
    fieldRef?: ObjectFieldSelector;
    /** A request or a limit of a container. */
    resourceFieldRef?: ResourceFieldSelector;
}
/** Facts about the Pod, as files. */
export interface DownwardAPIVolumeSource {
    /** The files. */
    items?: DownwardAPIVolumeFile[];
    /** The permissions of the files. YAML reads `0644` as octal, and JSON needs `420`. Default: `420`. */
    defaultMode?: number;
}
/** The pattern from which each Pod of a StatefulSet gets a claim. */
export interface EmbeddedPersistentVolumeClaim {
    /** The name under which it is mounted, and each claim's labels and annotations. */
    metadata?: TemplateMeta;
    /** The storage that each claim asks for. */
    spec: PersistentVolumeClaimSpec;
    /** The server sets this to `v1`. */
    apiVersion?: string;
    /** The server sets this to `PersistentVolumeClaim`. */
    kind?: string;
    /** It means nothing in a template. */
    status?: PersistentVolumeClaimStatus;
}
/** An empty folder that lasts as long as its Pod. */
export interface EmptyDirVolumeSource {
    /** With `Memory`, the files are kept in memory and count against the containers' limits. */
    medium?: string;
    /** The most that it may hold before the Pod is evicted. */
    sizeLimit?: Quantity;
}
export interface Endpoint {
    addresses: string[];
    conditions?: EndpointConditions;
    deprecatedTopology?: Record<string, string>;
    hints?: EndpointHints;
    hostname?: string;
    nodeName?: string;
    targetRef?: ObjectReference;
    zone?: string;
}
export interface EndpointAddress {
    hostname?: string;
    ip: string;
    nodeName?: string;
    targetRef?: ObjectReference;
}
export interface EndpointConditions {
    ready?: boolean;
    serving?: boolean;
    terminating?: boolean;
}
export interface EndpointHints {
    forNodes?: ForNode[];
    forZones?: ForZone[];
}
export interface EndpointPort {
    appProtocol?: string;
    name?: string;
    port: number;
    protocol?: "SCTP" | "TCP" | "UDP";
}
export interface EndpointSlice {
    /** The API that defines this kind: `discovery.k8s.io/v1`. Default: `"discovery.k8s.io/v1"`. */
    apiVersion?: "discovery.k8s.io/v1";
    /** The kind of object: `EndpointSlice`. Default: `"EndpointSlice"`. */
    kind?: "EndpointSlice";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    addressType: "FQDN" | "IPv4" | "IPv6";
    endpoints?: Endpoint[];
    ports?: EndpointSlicePort[];
}
export interface EndpointSlicePort {
    appProtocol?: string;
    name?: string;
    port?: number;
    protocol?: "SCTP" | "TCP" | "UDP";
}
export interface EndpointSubset {
    addresses?: EndpointAddress[];
    notReadyAddresses?: EndpointAddress[];
    ports?: EndpointPort[];
}
export interface Endpoints {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `Endpoints`. Default: `"Endpoints"`. */
    kind?: "Endpoints";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    subsets?: EndpointSubset[];
}
/** A ConfigMap or a Secret of which every key becomes a variable. */
export interface EnvFromSource {
    /** The ConfigMap. */
    configMapRef?: ConfigMapEnvSource;
    /** The Secret. */
    secretRef?: SecretEnvSource;
    /** Text to put before each name. */
    prefix?: string;
}
/** One environment variable. */
export interface EnvVar {
    /** The variable's name. */
    name: string;
    /** Its value, as text. `$(NAME)` stands for an earlier variable. */
    value?: string;
    /** Where its value comes from, in place of `value`. */
    valueFrom?: EnvVarSource;
}
/** The source of a variable's value. It needs exactly one of its fields. */
export interface EnvVarSource {
    /** A key of a Secret. */
    secretKeyRef?: SecretKeySelector;
    /** A key of a ConfigMap. */
    configMapKeyRef?: ConfigMapKeySelector;
    /** A field of the Pod itself. */
    fieldRef?: ObjectFieldSelector;
    /** A request or a limit of a container. */
    resourceFieldRef?: ResourceFieldSelector;
    /** A key in a file. The server drops this unless its feature is on. */
    fileKeyRef?: FileKeySelector;
}
/** A container that is added to a running Pod to look into it. */
export interface EphemeralContainer {
    /** Unique among the containers of the Pod. */
    name: string;
    /** The image to run, such as `nginx:1.27`. */
    image: string;
    /** When the node fetches the image. Default: `Always` for the tag `latest` or no tag, and otherwise `IfNotPresent`. */
    imagePullPolicy?: "Always" | "IfNotPresent" | "Never";
    /** The program and its first arguments, in place of the image's entry point. No shell reads them. */
    command?: string[];
    /** The arguments, in place of the image's own. */
    args?: string[];
    /** The folder that the program starts in. */
    workingDir?: string;
    /** The ports on which the program listens. */
    ports?: ContainerPort[];
    /** Environment variables. */
    env?: EnvVar[];
    /** ConfigMaps and Secrets of which every key becomes a variable. */
    envFrom?: EnvFromSource[];
    /** The CPU, memory and devices that the container needs, and the most that it may use. */
    resources?: ResourceRequirements;
    /** Whether a change of CPU or memory restarts the container. */
    resizePolicy?: ContainerResizePolicy[];
    /** Where the Pod's volumes appear in the container. */
    volumeMounts?: VolumeMount[];
    /** Claimed volumes that appear as raw block devices. */
    volumeDevices?: VolumeDevice[];
    /** A test that must pass once before the other probes begin. */
    startupProbe?: Probe;
    /** A test that decides whether the Pod gets traffic. */
    readinessProbe?: Probe;
    /** A test that restarts the container when it fails. */
    livenessProbe?: Probe;
    /** What to do after the container starts and before it stops. */
    lifecycle?: Lifecycle;
    /** The user and the restrictions of this container. They override the Pod's. */
    securityContext?: SecurityContext;
    /** With `Always`, an init container is a sidecar, which runs as long as the Pod does. */
    restartPolicy?: string;
    /** Restarts by exit code. The server drops them unless their feature is on. */
    restartPolicyRules?: ContainerRestartRule[];
    /** The file in which the program may say why it stopped. Default: `"/dev/termination-log"`. */
    terminationMessagePath?: string;
    /** Whether the end of the log stands in for an empty message. Default: `"File"`. */
    terminationMessagePolicy?: "FallbackToLogsOnError" | "File";
    /** Whether the program's input stays open for `kubectl attach`. */
    stdin?: boolean;
    /** Whether that input closes when the first client leaves. */
    stdinOnce?: boolean;
    /** Whether the program gets a terminal. */
    tty?: boolean;
    /** The container whose processes this one sees. */
    targetContainerName?: string;
}
/** Claimed storage that lasts as long as its Pod. */
export interface EphemeralVolumeSource {
    /** The claim that is made for each Pod. */
    volumeClaimTemplate: PersistentVolumeClaimTemplate;
}
export interface Event {
    /** The API that defines this kind: `events.k8s.io/v1`. Default: `"events.k8s.io/v1"`. */
    apiVersion?: "events.k8s.io/v1";
    /** The kind of object: `Event`. Default: `"Event"`. */
    kind?: "Event";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    action?: string;
    deprecatedCount?: number;
    deprecatedFirstTimestamp?: Time;
    deprecatedLastTimestamp?: Time;
    deprecatedSource?: EventSource;
    eventTime: Time;
    note?: string;
    reason?: string;
    regarding?: ObjectReference;
    related?: ObjectReference;
    reportingController?: string;
    reportingInstance?: string;
    series?: EventSeries;
    type?: string;
}
export interface EventSeries {
    count: number;
    lastObservedTime: Time;
}
export interface EventSource {
    component?: string;
    host?: string;
}
export interface ExactDeviceRequest {
    adminAccess?: boolean;
    allocationMode?: string;
    capacity?: CapacityRequirements;
    count?: Int64;
    deviceClassName: string;
    selectors?: DeviceSelector[];
    tolerations?: DeviceToleration[];
}
/** A command to run in the container. */
export interface ExecAction {
    /** The program and its arguments. No shell reads them. */
    command: string[];
}
export interface ExemptPriorityLevelConfiguration {
    lendablePercent?: number;
    nominalConcurrencyShares?: number;
}
export interface ExpressionWarning {
    fieldRef: string;
    warning: string;
}
export interface ExternalDocumentation {
    description?: string;
    url?: string;
}
/** A metric that belongs to no object, such as the length of a queue. */
export interface ExternalMetricSource {
    /** The metric to read. */
    metric: MetricIdentifier;
    /** The `value` or the `averageValue` to aim for. */
    target: MetricTarget;
}
export interface ExternalMetricStatus {
    current?: MetricValueStatus;
    metric: MetricIdentifier;
}
/** A disk on Fibre Channel, by its targets and number or by its identifiers. */
export interface FCVolumeSource {
    /** The world-wide names of the targets. */
    targetWWNs?: string[];
    /** The disk's number at those targets. */
    lun?: number;
    /** The disk's world-wide identifiers, in place of targets and a number. */
    wwids?: string[];
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
export interface FieldSelectorAttributes {
    rawSelector?: string;
    requirements?: FieldSelectorRequirement[];
}
export interface FieldSelectorRequirement {
    key: string;
    operator: string;
    values?: string[];
}
/** One key in a file of variables. */
export interface FileKeySelector {
    /** The volume that holds the file. */
    volumeName: string;
    /** The file's path in the volume. */
    path: string;
    /** The key whose value is taken. */
    key: string;
    /** Whether the container starts even if the file or the key is missing. */
    optional?: boolean;
}
/** Storage from a driver program on the node. */
export interface FlexPersistentVolumeSource {
    /** The driver's name. */
    driver: string;
    /** Settings that the driver defines. */
    options?: Record<string, string>;
    /** A Secret that the driver gets. */
    secretRef?: SecretReference;
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** Storage from a driver program on the node. */
export interface FlexVolumeSource {
    /** The driver's name. */
    driver: string;
    /** Settings that the driver defines. */
    options?: Record<string, string>;
    /** A Secret that the driver gets. */
    secretRef?: LocalObjectReference;
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** A Flocker data set, by its name or by its id. */
export interface FlockerVolumeSource {
    /** Its name. */
    datasetName?: string;
    /** Its id. */
    datasetUUID?: string;
}
export interface FlowDistinguisherMethod {
    type: string;
}
export interface FlowSchema {
    /** The API that defines this kind: `flowcontrol.apiserver.k8s.io/v1`. Default: `"flowcontrol.apiserver.k8s.io/v1"`. */
    apiVersion?: "flowcontrol.apiserver.k8s.io/v1";
    /** The kind of object: `FlowSchema`. Default: `"FlowSchema"`. */
    kind?: "FlowSchema";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: FlowSchemaSpec;
    /** What the cluster last reported. */
    status?: FlowSchemaStatus;
}
export interface FlowSchemaCondition {
    lastTransitionTime?: Time;
    message?: string;
    reason?: string;
    status?: string;
    type?: string;
}
export interface FlowSchemaSpec {
    distinguisherMethod?: FlowDistinguisherMethod;
    matchingPrecedence?: number;
    priorityLevelConfiguration?: PriorityLevelConfigurationReference;
    rules?: PolicyRulesWithSubjects[];
}
export interface FlowSchemaStatus {
    conditions?: FlowSchemaCondition[];
}
export interface FlowSubject {
    group?: GroupSubject;
    kind: string;
    serviceAccount?: ServiceAccountSubject;
    user?: UserSubject;
}
export interface ForNode {
    name: string;
}
export interface ForZone {
    name: string;
}
/** A Compute Engine disk. */
export interface GCEPersistentDiskVolumeSource {
    /** The disk's name. */
    pdName: string;
    /** The partition to mount. It is the whole disk otherwise. */
    partition?: number;
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** A call to the container's gRPC health service. */
export interface GRPCAction {
    /** The number of the port. A name is not taken here. */
    port: number;
    /** The service to ask about. Without it the server as a whole answers. */
    service?: string;
}
/** A clone of a Git repository. */
export interface GitRepoVolumeSource {
    /** The repository's URL. */
    repository: string;
    /** The commit to check out. */
    revision?: string;
    /** The folder to clone into. */
    directory?: string;
}
/** A Gluster volume. */
export interface GlusterfsPersistentVolumeSource {
    /** The Endpoints object that lists the servers. */
    endpoints: string;
    /** The volume's name. */
    path: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
    /** The namespace of that object. It is the claim's otherwise. */
    endpointsNamespace?: string;
}
/** A Gluster volume. */
export interface GlusterfsVolumeSource {
    /** The Endpoints object that lists the servers. */
    endpoints: string;
    /** The volume's name. */
    path: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
export interface GroupSubject {
    name: string;
}
/** The most that the replicas may change within a period. */
export interface HPAScalingPolicy {
    /** Whether the value counts Pods or is a percentage. */
    type: "Pods" | "Percent";
    /** The largest change. */
    value: number;
    /** The length of the period. Unit: seconds. */
    periodSeconds: number;
}
/** The pace of scaling in one direction. */
export interface HPAScalingRules {
    /** How long a change must have been called for before it is made. Unit: seconds. */
    stabilizationWindowSeconds?: number;
    /** Limits on the change within a period. */
    policies?: HPAScalingPolicy[];
    /** Whether the policy with the largest or the smallest change holds, or there is no change at all. Default: `"Max"`. */
    selectPolicy?: "Max" | "Min" | "Disabled";
    /** How far a metric may stray before anything is done. The server drops it unless its feature is on. */
    tolerance?: Quantity;
}
/** A GET request to the container. */
export interface HTTPGetAction {
    /** The path to ask for. Default: `"/"`. */
    path?: string;
    /** The number or the name of a port of the container. */
    port: number | string;
    /** Whether to use TLS. The certificate is not verified. Default: `"HTTP"`. */
    scheme?: "HTTP" | "HTTPS";
    /** The host to connect to, in place of the Pod's address. */
    host?: string;
    /** Headers to send. */
    httpHeaders?: HTTPHeader[];
}
/** One header of a request. */
export interface HTTPHeader {
    /** The header's name. */
    name: string;
    /** Its value. */
    value: string;
}
/** Sends the requests for one path to a backend. */
export interface HTTPIngressPath {
    /** The path of the URL, starting with a slash. */
    path?: string;
    /** Whether it matches exactly, by its leading segments, or as the controller decides. */
    pathType: "Exact" | "ImplementationSpecific" | "Prefix";
    /** Where the requests go. */
    backend?: IngressBackend;
}
/** The paths of one host. */
export interface HTTPIngressRuleValue {
    /** Each path with its backend. */
    paths: HTTPIngressPath[];
}
/** Raises and lowers a workload's replicas to keep its metrics near their targets. */
export interface HorizontalPodAutoscaler {
    /** The API that defines this kind: `autoscaling/v2`. Default: `"autoscaling/v2"`. */
    apiVersion?: "autoscaling/v2";
    /** The kind of object: `HorizontalPodAutoscaler`. Default: `"HorizontalPodAutoscaler"`. */
    kind?: "HorizontalPodAutoscaler";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The workload, its bounds and the metrics. */
    spec: HorizontalPodAutoscalerSpec;
    /** What the cluster last reported. */
    status?: HorizontalPodAutoscalerStatus;
}
/** The pace of scaling in each direction. */
export interface HorizontalPodAutoscalerBehavior {
    /** How fast replicas are added. */
    scaleUp?: HPAScalingRules;
    /** How fast replicas are taken away. */
    scaleDown?: HPAScalingRules;
}
export interface HorizontalPodAutoscalerCondition {
    lastTransitionTime?: Time;
    message?: string;
    reason?: string;
    status: string;
    type: string;
}
/** What an autoscaler scales and by what. */
export interface HorizontalPodAutoscalerSpec {
    /** The workload to scale, in the same namespace. */
    scaleTargetRef: CrossVersionObjectReference;
    /** The fewest replicas to run. Default: `1`. */
    minReplicas?: number;
    /** The most replicas to run. */
    maxReplicas: number;
    /** What to watch. The one that asks for the most replicas wins. Default: an average CPU use of 80%. */
    metrics?: MetricSpec[];
    /** How fast the replicas may rise and fall. */
    behavior?: HorizontalPodAutoscalerBehavior;
}
/** What an autoscaler scales and by what. */
export interface HorizontalPodAutoscalerSpecV1 {
    /** The workload to scale, in the same namespace. */
    scaleTargetRef: CrossVersionObjectReferenceV1;
    /** The fewest replicas to run. Default: `1`. */
    minReplicas?: number;
    /** The most replicas to run. */
    maxReplicas: number;
    /** The use of CPU to aim for as a share of the Pods' requests. Unit: percent. */
    targetCPUUtilizationPercentage?: number;
}
export interface HorizontalPodAutoscalerStatus {
    conditions?: HorizontalPodAutoscalerCondition[];
    currentMetrics?: MetricStatus[];
    currentReplicas?: number;
    desiredReplicas: number;
    lastScaleTime?: Time;
    observedGeneration?: Int64;
}
export interface HorizontalPodAutoscalerStatusV1 {
    currentCPUUtilizationPercentage?: number;
    currentReplicas: number;
    desiredReplicas: number;
    lastScaleTime?: Time;
    observedGeneration?: Int64;
}
/** Raises and lowers a workload's replicas by their use of CPU. `autoscaling/v2` has other metrics too. */
export interface HorizontalPodAutoscalerV1 {
    /** The API that defines this kind: `autoscaling/v1`. Default: `"autoscaling/v1"`. */
    apiVersion?: "autoscaling/v1";
    /** The kind of object: `HorizontalPodAutoscaler`. Default: `"HorizontalPodAutoscaler"`. */
    kind?: "HorizontalPodAutoscaler";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The workload, its bounds and the target. */
    spec: HorizontalPodAutoscalerSpecV1;
    /** What the cluster last reported. */
    status?: HorizontalPodAutoscalerStatusV1;
}
/** One line of `/etc/hosts`. */
export interface HostAlias {
    /** The address. */
    ip: string;
    /** The names that lead to it. */
    hostnames?: string[];
}
export interface HostIP {
    ip: string;
}
/** A file or folder of the node. */
export interface HostPathVolumeSource {
    /** Its path on the node. */
    path: string;
    /** What must be there, and whether it is made if it is missing. */
    type?: "" | "BlockDevice" | "CharDevice" | "Directory" | "DirectoryOrCreate" | "File" | "FileOrCreate" | "Socket";
}
export interface IPAddress {
    /** The API that defines this kind: `networking.k8s.io/v1`. Default: `"networking.k8s.io/v1"`. */
    apiVersion?: "networking.k8s.io/v1";
    /** The kind of object: `IPAddress`. Default: `"IPAddress"`. */
    kind?: "IPAddress";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: IPAddressSpec;
}
export interface IPAddressSpec {
    parentRef: ParentReference;
}
/** A range of addresses, less some parts of it. */
export interface IPBlock {
    /** The range, such as `10.0.0.0/8`. */
    cidr: string;
    /** Smaller ranges inside it that are left out. */
    except?: string[];
}
/** A disk on an iSCSI server. */
export interface ISCSIPersistentVolumeSource {
    /** The server's address, with a port unless that is 3260. */
    targetPortal: string;
    /** The target's name. */
    iqn: string;
    /** The disk's number at the target. */
    lun: number;
    /** More addresses of the same target. */
    portals?: string[];
    /** The node's iSCSI interface. Default: `"default"`. */
    iscsiInterface?: string;
    /** The name under which the node connects. */
    initiatorName?: string;
    /** Whether finding targets needs a CHAP login. */
    chapAuthDiscovery?: boolean;
    /** Whether a session needs a CHAP login. */
    chapAuthSession?: boolean;
    /** The Secret that holds that login. */
    secretRef?: SecretReference;
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** A disk on an iSCSI server. */
export interface ISCSIVolumeSource {
    /** The server's address, with a port unless that is 3260. */
    targetPortal: string;
    /** The target's name. */
    iqn: string;
    /** The disk's number at the target. */
    lun: number;
    /** More addresses of the same target. */
    portals?: string[];
    /** The node's iSCSI interface. Default: `"default"`. */
    iscsiInterface?: string;
    /** The name under which the node connects. */
    initiatorName?: string;
    /** Whether finding targets needs a CHAP login. */
    chapAuthDiscovery?: boolean;
    /** Whether a session needs a CHAP login. */
    chapAuthSession?: boolean;
    /** The Secret that holds that login. */
    secretRef?: LocalObjectReference;
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** The files of an image. */
export interface ImageVolumeSource {
    /** The image. */
    reference?: string;
    /** When the node fetches it. */
    pullPolicy?: "Always" | "IfNotPresent" | "Never";
}
/** Routes HTTP requests from outside the cluster to Services, by host and path. */
export interface Ingress {
    /** The API that defines this kind: `networking.k8s.io/v1`. Default: `"networking.k8s.io/v1"`. */
    apiVersion?: "networking.k8s.io/v1";
    /** The kind of object: `Ingress`. Default: `"Ingress"`. */
    kind?: "Ingress";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The routes and their certificates. */
    spec?: IngressSpec;
    /** What the cluster last reported. */
    status?: IngressStatus;
}
/** What answers requests. It is either a Service or another resource. */
export interface IngressBackend {
    /** A Service in the same namespace. */
    service?: IngressServiceBackend;
    /** Another object that the controller can serve from, such as a storage bucket. */
    resource?: TypedLocalObjectReference;
}
/** Names a controller that Ingresses can ask for. */
export interface IngressClass {
    /** The API that defines this kind: `networking.k8s.io/v1`. Default: `"networking.k8s.io/v1"`. */
    apiVersion?: "networking.k8s.io/v1";
    /** The kind of object: `IngressClass`. Default: `"IngressClass"`. */
    kind?: "IngressClass";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The controller and its settings. */
    spec: IngressClassSpec;
}
/** Names the object that holds a controller's settings. */
export interface IngressClassParametersReference {
    /** The API group of its kind. Leave it out for the core group. */
    apiGroup?: string;
    /** The object's kind. */
    kind: string;
    /** The object's name. */
    name: string;
    /** Whether it belongs to the cluster or to a namespace. Default: `"Cluster"`. */
    scope?: "Cluster" | "Namespace";
    /** Its namespace, with the scope `Namespace`. */
    namespace?: string;
}
/** The controller of a class of Ingresses. */
export interface IngressClassSpec {
    /** The name to which the controller answers, such as `example.com/ingress`. It cannot change. */
    controller: string;
    /** An object with more settings for the controller. */
    parameters?: IngressClassParametersReference;
}
export interface IngressLoadBalancerIngress {
    hostname?: string;
    ip?: string;
    ports?: IngressPortStatus[];
}
export interface IngressLoadBalancerStatus {
    ingress?: IngressLoadBalancerIngress[];
}
export interface IngressPortStatus {
    error?: string;
    port: number;
    protocol: "SCTP" | "TCP" | "UDP";
}
/** The routes of one host. */
export interface IngressRule {
    /** The host name, which may start with `*.`. Without it, the rule holds for every host. */
    host?: string;
    /** The paths and where they lead. */
    http?: HTTPIngressRuleValue;
}
/** One port of a Service. */
export interface IngressServiceBackend {
    /** The name of the Service. */
    name: string;
    /** The Service's port. */
    port?: ServiceBackendPort;
}
/** The routes of an Ingress. */
export interface IngressSpec {
    /** The IngressClass whose controller serves it. */
    ingressClassName?: string;
    /** The routes of each host. */
    rules?: IngressRule[];
    /** The certificates for HTTPS. */
    tls?: IngressTLS[];
    /** Where a request goes that no rule matches. */
    defaultBackend?: IngressBackend;
}
export interface IngressStatus {
    loadBalancer?: IngressLoadBalancerStatus;
}
/** One certificate, and the hosts that use it. */
export interface IngressTLS {
    /** The host names in the certificate. */
    hosts?: string[];
    /** The Secret that holds the certificate and its key. */
    secretName?: string;
}
export interface JSONSchemaProps {
    "$ref"?: string;
    "$schema"?: string;
    additionalItems?: Json;
    additionalProperties?: Json;
    allOf?: JSONSchemaProps[];
    anyOf?: JSONSchemaProps[];
    default?: Json;
    definitions?: Record<string, JSONSchemaProps>;
    dependencies?: Record<string, Json>;
    description?: string;
    enum?: Json[];
    example?: Json;
    exclusiveMaximum?: boolean;
    exclusiveMinimum?: boolean;
    externalDocs?: ExternalDocumentation;
    format?: string;
    id?: string;
    items?: Json;
    maxItems?: Int64;
    maxLength?: Int64;
    maxProperties?: Int64;
    maximum?: number;
    minItems?: Int64;
    minLength?: Int64;
    minProperties?: Int64;
    minimum?: number;
    multipleOf?: number;
    not?: JSONSchemaProps;
    nullable?: boolean;
    oneOf?: JSONSchemaProps[];
    pattern?: string;
    patternProperties?: Record<string, JSONSchemaProps>;
    properties?: Record<string, JSONSchemaProps>;
    required?: string[];
    title?: string;
    type?: string;
    uniqueItems?: boolean;
    "x-kubernetes-embedded-resource"?: boolean;
    "x-kubernetes-int-or-string"?: boolean;
    "x-kubernetes-list-map-keys"?: string[];
    "x-kubernetes-list-type"?: string;
    "x-kubernetes-map-type"?: string;
    "x-kubernetes-preserve-unknown-fields"?: boolean;
    "x-kubernetes-validations"?: ValidationRule[];
}
/** Runs Pods until enough of them have finished well. */
export interface Job {
    /** The API that defines this kind: `batch/v1`. Default: `"batch/v1"`. */
    apiVersion?: "batch/v1";
    /** The kind of object: `Job`. Default: `"Job"`. */
    kind?: "Job";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The Pods, how many must succeed, and when to give up. */
    spec: JobSpec;
    /** What the cluster last reported. */
    status?: JobStatus;
}
export interface JobCondition {
    lastProbeTime?: Time;
    lastTransitionTime?: Time;
    message?: string;
    reason?: string;
    status: string;
    type: string;
}
/** The work of a Job. */
export interface JobSpec {
    /** The Pods to make. Their `restartPolicy` must be `Never` or `OnFailure`. */
    template: PodTemplateSpec;
    /** How many Pods must succeed. */
    completions?: number;
    /** How many Pods may run at once. */
    parallelism?: number;
    /** With `Indexed`, each completion has a number, which its Pod can read. */
    completionMode?: "Indexed" | "NonIndexed";
    /** How many failures are retried before the Job fails. */
    backoffLimit?: number;
    /** How many failures of one index are retried before that index fails. */
    backoffLimitPerIndex?: number;
    /** How many indexes may fail before the rest are given up. */
    maxFailedIndexes?: number;
    /** How long the Job may run before it fails. Unit: seconds. */
    activeDeadlineSeconds?: Int64;
    /** How long a finished Job stays before it is deleted. Unit: seconds. */
    ttlSecondsAfterFinished?: number;
    /** Whether the Job is held back. Its running Pods are then deleted. */
    suspend?: boolean;
    /** What each sort of failure means for the Job. */
    podFailurePolicy?: PodFailurePolicy;
    /** When an indexed Job has succeeded although some indexes have not. */
    successPolicy?: SuccessPolicy;
    /** Whether a Pod is replaced as soon as it is being stopped, or only once it has failed. */
    podReplacementPolicy?: "Failed" | "TerminatingOrFailed";
    /** Chooses the Pods that it owns. Leave it out, and the server makes one. */
    selector?: LabelSelector;
    /** Whether the selector is yours and not the server's. */
    manualSelector?: boolean;
    /** The controller that runs the Job in place of the built-in one, such as `kueue.x-k8s.io/multikueue`. */
    managedBy?: string;
}
export interface JobStatus {
    active?: number;
    completedIndexes?: string;
    completionTime?: Time;
    conditions?: JobCondition[];
    failed?: number;
    failedIndexes?: string;
    ready?: number;
    startTime?: Time;
    succeeded?: number;
    terminating?: number;
    uncountedTerminatedPods?: UncountedTerminatedPods;
}
/** The pattern from which a CronJob makes its Jobs. */
export interface JobTemplateSpec {
    /** The labels and annotations of each Job. */
    metadata?: TemplateMeta;
    /** The work of each Job. */
    spec: JobSpec;
}
/** One key, and the file that it becomes. */
export interface KeyToPath {
    /** The key. */
    key: string;
    /** The file's path in the volume. */
    path: string;
    /** The file's permissions, in place of `defaultMode`. */
    mode?: number;
}
/** Chooses objects by their labels. Every part must hold. */
export interface LabelSelector {
    /** Labels that an object must have with exactly these values. */
    matchLabels?: Record<string, string>;
    /** Conditions on labels that a plain value cannot express. */
    matchExpressions?: LabelSelectorRequirement[];
}
export interface LabelSelectorAttributes {
    rawSelector?: string;
    requirements?: LabelSelectorRequirement[];
}
/** One condition on a label. */
export interface LabelSelectorRequirement {
    /** The label that the condition is about. */
    key: string;
    /** How the label must stand to the values. */
    operator: "In" | "NotIn" | "Exists" | "DoesNotExist";
    /** The values for `In` and `NotIn`. The other operators take none. */
    values?: string[];
}
export interface Lease {
    /** The API that defines this kind: `coordination.k8s.io/v1`. Default: `"coordination.k8s.io/v1"`. */
    apiVersion?: "coordination.k8s.io/v1";
    /** The kind of object: `Lease`. Default: `"Lease"`. */
    kind?: "Lease";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: LeaseSpec;
}
export interface LeaseSpec {
    acquireTime?: Time;
    holderIdentity?: string;
    leaseDurationSeconds?: number;
    leaseTransitions?: number;
    preferredHolder?: string;
    renewTime?: Time;
    strategy?: string;
}
/** What to do at the start and at the end of a container. */
export interface Lifecycle {
    /** Runs right after the container is created. */
    postStart?: LifecycleHandler;
    /** Runs before the container is told to stop. */
    preStop?: LifecycleHandler;
    /** The signal that stops it. The server drops this unless its feature is on. */
    stopSignal?: "SIGABRT" | "SIGALRM" | "SIGBUS" | "SIGCHLD" | "SIGCLD" | "SIGCONT" | "SIGFPE" | "SIGHUP" | "SIGILL" | "SIGINT" | "SIGIO" | "SIGIOT" | "SIGKILL" | "SIGPIPE" | "SIGPOLL" | "SIGPROF" | "SIGPWR" | "SIGQUIT" | "SIGRTMAX" | "SIGRTMAX-1" | "SIGRTMAX-10" | "SIGRTMAX-11" | "SIGRTMAX-12" | "SIGRTMAX-13" | "SIGRTMAX-14" | "SIGRTMAX-2" | "SIGRTMAX-3" | "SIGRTMAX-4" | "SIGRTMAX-5" | "SIGRTMAX-6" | "SIGRTMAX-7" | "SIGRTMAX-8" | "SIGRTMAX-9" | "SIGRTMIN" | "SIGRTMIN+1" | "SIGRTMIN+10" | "SIGRTMIN+11" | "SIGRTMIN+12" | "SIGRTMIN+13" | "SIGRTMIN+14" | "SIGRTMIN+15" | "SIGRTMIN+2" | "SIGRTMIN+3" | "SIGRTMIN+4" | "SIGRTMIN+5" | "SIGRTMIN+6" | "SIGRTMIN+7" | "SIGRTMIN+8" | "SIGRTMIN+9" | "SIGSEGV" | "SIGSTKFLT" | "SIGSTOP" | "SIGSYS" | "SIGTERM" | "SIGTRAP" | "SIGTSTP" | "SIGTTIN" | "SIGTTOU" | "SIGURG" | "SIGUSR1" | "SIGUSR2" | "SIGVTALRM" | "SIGWINCH" | "SIGXCPU" | "SIGXFSZ";
}
/** One action. It needs exactly one of `exec`, `httpGet` and `sleep`. */
export interface LifecycleHandler {
    /** Runs a command in the container. */
    exec?: ExecAction;
    /** Sends a request to the container. */
    httpGet?: HTTPGetAction;
    /** Waits. */
    sleep?: SleepAction;
    /** The server takes this, but a node cannot run it here. */
    tcpSocket?: TCPSocketAction;
}
/** Bounds and defaults for the resources of each container, Pod or claim in a namespace. */
export interface LimitRange {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `LimitRange`. Default: `"LimitRange"`. */
    kind?: "LimitRange";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The bounds and the defaults. */
    spec?: LimitRangeSpec;
}
/** The bounds and the defaults for one type of object. */
export interface LimitRangeItem {
    /** What they hold for: `Container`, `Pod` or `PersistentVolumeClaim`. */
    type: string;
    /** The least that one may request. */
    min?: Record<string, Quantity>;
    /** The highest limit that one may have. */
    max?: Record<string, Quantity>;
    /** The limits of a container that states none. They are `max` otherwise. */
    default?: Record<string, Quantity>;
    /** The requests of a container that states none. They are `default` otherwise, or else `min`. */
    defaultRequest?: Record<string, Quantity>;
    /** How many times its request a limit may be. */
    maxLimitRequestRatio?: Record<string, Quantity>;
}
/** The bounds and the defaults of a LimitRange. */
export interface LimitRangeSpec {
    /** One item for each type of object. */
    limits: LimitRangeItem[];
}
export interface LimitResponse {
    queuing?: QueuingConfiguration;
    type: string;
}
export interface LimitedPriorityLevelConfiguration {
    borrowingLimitPercent?: number;
    lendablePercent?: number;
    limitResponse?: LimitResponse;
    nominalConcurrencyShares?: number;
}
export interface LinuxContainerUser {
    gid: Int64;
    supplementalGroups?: Int64[];
    uid: Int64;
}
export interface LoadBalancerIngress {
    hostname?: string;
    ip?: string;
    ipMode?: string;
    ports?: PortStatus[];
}
export interface LoadBalancerStatus {
    ingress?: LoadBalancerIngress[];
}
/** Names an object in the same namespace. */
export interface LocalObjectReference {
    /** The object's name. */
    name?: string;
}
export interface LocalSubjectAccessReview {
    /** The API that defines this kind: `authorization.k8s.io/v1`. Default: `"authorization.k8s.io/v1"`. */
    apiVersion?: "authorization.k8s.io/v1";
    /** The kind of object: `LocalSubjectAccessReview`. Default: `"LocalSubjectAccessReview"`. */
    kind?: "LocalSubjectAccessReview";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: SubjectAccessReviewSpec;
    /** What the cluster last reported. */
    status?: SubjectAccessReviewStatus;
}
/** A disk or a folder of certain nodes. */
export interface LocalVolumeSource {
    /** Its path on the node. */
    path: string;
    /** The file system that a raw disk is given, such as `ext4`. */
    fsType?: string;
}
export interface MatchCondition {
    expression: string;
    name: string;
}
export interface MatchResources {
    excludeResourceRules?: NamedRuleWithOperations[];
    matchPolicy?: "Equivalent" | "Exact";
    namespaceSelector?: LabelSelector;
    objectSelector?: LabelSelector;
    resourceRules?: NamedRuleWithOperations[];
}
/** Names a metric. */
export interface MetricIdentifier {
    /** The name under which the metrics API serves it. */
    name: string;
    /** Narrows it to the series with certain labels. */
    selector?: LabelSelector;
}
/** One metric with its target. Set the field that `type` names and no other. */
export interface MetricSpec {
    /** Where the metric comes from. */
    type: "Resource" | "ContainerResource" | "Pods" | "Object" | "External";
    /** The CPU or memory that whole Pods use. */
    resource?: ResourceMetricSource;
    /** The CPU or memory that one container of each Pod uses. */
    containerResource?: ContainerResourceMetricSource;
    /** A custom metric that each Pod has. */
    pods?: PodsMetricSource;
    /** A custom metric of one other object. */
    object?: ObjectMetricSource;
    /** A metric from outside the cluster. */
    external?: ExternalMetricSource;
}
export interface MetricStatus {
    containerResource?: ContainerResourceMetricStatus;
    external?: ExternalMetricStatus;
    object?: ObjectMetricStatus;
    pods?: PodsMetricStatus;
    resource?: ResourceMetricStatus;
    type: string;
}
/** The level at which to keep a metric. */
export interface MetricTarget {
    /** Which of the three fields is meant. */
    type: "Utilization" | "AverageValue" | "Value";
    /** The Pods' use as a share of their requests. Unit: percent. */
    averageUtilization?: number;
    /** The amount for each Pod. */
    averageValue?: Quantity;
    /** The amount in all. */
    value?: Quantity;
}
export interface MetricValueStatus {
    averageUtilization?: number;
    averageValue?: Quantity;
    value?: Quantity;
}
export interface ModifyVolumeStatus {
    status: "InProgress" | "Infeasible" | "Pending";
    targetVolumeAttributesClassName?: string;
}
export interface MutatingWebhook {
    admissionReviewVersions: string[];
    clientConfig?: AdmissionClientConfig;
    failurePolicy?: "Fail" | "Ignore";
    matchConditions?: MatchCondition[];
    matchPolicy?: "Equivalent" | "Exact";
    name: string;
    namespaceSelector?: LabelSelector;
    objectSelector?: LabelSelector;
    reinvocationPolicy?: string;
    rules?: RuleWithOperations[];
    sideEffects: "None" | "NoneOnDryRun" | "Some" | "Unknown";
    timeoutSeconds?: number;
}
export interface MutatingWebhookConfiguration {
    /** The API that defines this kind: `admissionregistration.k8s.io/v1`. Default: `"admissionregistration.k8s.io/v1"`. */
    apiVersion?: "admissionregistration.k8s.io/v1";
    /** The kind of object: `MutatingWebhookConfiguration`. Default: `"MutatingWebhookConfiguration"`. */
    kind?: "MutatingWebhookConfiguration";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    webhooks?: MutatingWebhook[];
}
/** A folder on an NFS server. */
export interface NFSVolumeSource {
    /** The server's name or address. */
    server: string;
    /** The folder that it exports. */
    path: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
export interface NamedRuleWithOperations {
    apiGroups?: string[];
    apiVersions?: string[];
    operations?: ("*" | "CONNECT" | "CREATE" | "DELETE" | "UPDATE")[];
    resourceNames?: string[];
    resources?: string[];
    scope?: string;
}
/** A part of the cluster with names, permissions and quotas of its own. */
export interface Namespace {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `Namespace`. Default: `"Namespace"`. */
    kind?: "Namespace";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** What must happen before it is removed. */
    spec?: NamespaceSpec;
    /** What the cluster last reported. */
    status?: NamespaceStatus;
}
export interface NamespaceCondition {
    lastTransitionTime?: Time;
    message?: string;
    reason?: string;
    status: string;
    type: string;
}
/** What must happen before a namespace is removed. */
export interface NamespaceSpec {
    /** The jobs that must finish first. The server adds `kubernetes`, which deletes its objects. */
    finalizers?: string[];
}
export interface NamespaceStatus {
    conditions?: NamespaceCondition[];
    phase?: "Active" | "Terminating";
}
export interface NetworkDeviceData {
    hardwareAddress?: string;
    interfaceName?: string;
    ips?: string[];
}
/** Limits the connections of some Pods to those that it lists. */
export interface NetworkPolicy {
    /** The API that defines this kind: `networking.k8s.io/v1`. Default: `"networking.k8s.io/v1"`. */
    apiVersion?: "networking.k8s.io/v1";
    /** The kind of object: `NetworkPolicy`. Default: `"NetworkPolicy"`. */
    kind?: "NetworkPolicy";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The Pods and what is allowed them. */
    spec?: NetworkPolicySpec;
}
/** Allows connections to some ports of some peers. */
export interface NetworkPolicyEgressRule {
    /** Who may be reached. Without it anybody may. */
    to?: NetworkPolicyPeer[];
    /** On which ports. Without it all are open. */
    ports?: NetworkPolicyPort[];
}
/** Allows connections from some peers to some ports. */
export interface NetworkPolicyIngressRule {
    /** Who may connect. Without it anybody may. */
    from?: NetworkPolicyPeer[];
    /** To which ports. Without it all are open. */
    ports?: NetworkPolicyPort[];
}
/** The other end of a connection. It is either Pods or a range of addresses. */
export interface NetworkPolicyPeer {
    /** Pods by their labels, in the policy's namespace unless others are chosen. */
    podSelector?: LabelSelector;
    /** Namespaces by their labels. */
    namespaceSelector?: LabelSelector;
    /** A range of addresses. */
    ipBlock?: IPBlock;
}
/** A port, or a range of ports. */
export interface NetworkPolicyPort {
    /** The number or the name of a Pod's port. Without it, all ports of the protocol are meant. */
    port?: number | string;
    /** The last port of a range that starts at `port`. */
    endPort?: number;
    /** The protocol of the port. Default: `"TCP"`. */
    protocol?: "SCTP" | "TCP" | "UDP";
}
/** The connections that a NetworkPolicy allows. */
export interface NetworkPolicySpec {
    /** The Pods that it limits. An empty selector chooses all in the namespace. */
    podSelector?: LabelSelector;
    /** The directions that it limits. A direction without rules allows nothing. Default: `Ingress`, and `Egress` too if there are egress rules. */
    policyTypes?: ("Egress" | "Ingress")[];
    /** The connections that may come in. */
    ingress?: NetworkPolicyIngressRule[];
    /** The connections that may go out. */
    egress?: NetworkPolicyEgressRule[];
}
/** Chooses nodes by their labels. A Pod stays where it is when they change. */
export interface NodeAffinity {
    /** What a node must meet. */
    requiredDuringSchedulingIgnoredDuringExecution?: NodeSelector;
    /** What makes one node better than another. */
    preferredDuringSchedulingIgnoredDuringExecution?: PreferredSchedulingTerm[];
}
/** Chooses the nodes that meet any one of its terms. */
export interface NodeSelector {
    /** The terms. One is enough. */
    nodeSelectorTerms: NodeSelectorTerm[];
}
/** One condition on a node. */
export interface NodeSelectorRequirement {
    /** The label or the field that the condition is about. */
    key: string;
    /** How it must stand to the values. */
    operator: "DoesNotExist" | "Exists" | "Gt" | "In" | "Lt" | "NotIn";
    /** Any number for `In` and `NotIn`, and one for `Gt` and `Lt`. */
    values?: string[];
}
/** Conditions on a node. All must hold. */
export interface NodeSelectorTerm {
    /** Conditions on its labels. */
    matchExpressions?: NodeSelectorRequirement[];
    /** Conditions on its `metadata.name`. */
    matchFields?: NodeSelectorRequirement[];
}
export interface NonResourceAttributes {
    path?: string;
    verb?: string;
}
export interface NonResourcePolicyRule {
    nonResourceURLs: string[];
    verbs: string[];
}
export interface NonResourceRule {
    nonResourceURLs?: string[];
    verbs: string[];
}
/** A field of the Pod. */
export interface ObjectFieldSelector {
    /** The field, such as `metadata.name` or `metadata.labels['app']`. */
    fieldPath: string;
    /** The version in which the field is named. Only `v1` exists. Default: `"v1"`. */
    apiVersion?: string;
}
/** A custom metric of one object, such as an Ingress. */
export interface ObjectMetricSource {
    /** The metric to read. */
    metric: MetricIdentifier;
    /** The `value` or the `averageValue` to aim for. */
    target: MetricTarget;
    /** The object that has the metric. */
    describedObject: CrossVersionObjectReference;
}
export interface ObjectMetricStatus {
    current?: MetricValueStatus;
    describedObject: CrossVersionObjectReference;
    metric: MetricIdentifier;
}
/** Names an object of any kind. */
export interface ObjectReference {
    /** The object's name. */
    name?: string;
    /** The namespace that holds it. */
    namespace?: string;
    /** The object's kind. */
    kind?: string;
    /** The API of its kind. */
    apiVersion?: string;
    /** The object's uid, to tell it from another of the same name. */
    uid?: string;
    /** The revision that is meant. */
    resourceVersion?: string;
    /** The part of the object that is meant, such as one container. */
    fieldPath?: string;
}
export interface OpaqueDeviceConfiguration {
    driver: string;
    parameters: Json;
}
export interface Overhead {
    podFixed?: Record<string, Quantity>;
}
export interface ParamKind {
    apiVersion?: string;
    kind?: string;
}
export interface ParamRef {
    name?: string;
    namespace?: string;
    parameterNotFoundAction?: string;
    selector?: LabelSelector;
}
export interface ParentReference {
    group?: string;
    name: string;
    namespace?: string;
    resource: string;
}
/** A piece of storage in the cluster, which one claim can bind to. */
export interface PersistentVolume {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `PersistentVolume`. Default: `"PersistentVolume"`. */
    kind?: "PersistentVolume";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The storage, and how it may be used. */
    spec: PersistentVolumeSpec;
    /** What the cluster last reported. */
    status?: PersistentVolumeStatus;
}
/** A request for storage that outlasts the Pods that use it. */
export interface PersistentVolumeClaim {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `PersistentVolumeClaim`. Default: `"PersistentVolumeClaim"`. */
    kind?: "PersistentVolumeClaim";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The storage that is asked for. */
    spec: PersistentVolumeClaimSpec;
    /** What the cluster last reported. */
    status?: PersistentVolumeClaimStatus;
}
export interface PersistentVolumeClaimCondition {
    lastProbeTime?: Time;
    lastTransitionTime?: Time;
    message?: string;
    reason?: string;
    status: string;
    type: string;
}
/** The size and the sort of storage that a claim asks for. */
export interface PersistentVolumeClaimSpec {
    /** Who must be able to mount it at once, and whether they write. */
    accessModes: ("ReadOnlyMany" | "ReadWriteMany" | "ReadWriteOnce" | "ReadWriteOncePod")[];
    /** Its size. */
    resources: VolumeResourceRequirements;
    /** The StorageClass that makes the volume. Left out, it is the cluster's default, and `""` means none. */
    storageClassName?: string;
    /** Whether containers get a file system or a raw device. Default: `"Filesystem"`. */
    volumeMode?: "Block" | "Filesystem";
    /** The one PersistentVolume to bind to. */
    volumeName?: string;
    /** Chooses by label among the volumes that exist already. */
    selector?: LabelSelector;
    /** The claim or the VolumeSnapshot whose data the volume starts with. */
    dataSource?: TypedLocalObjectReference;
    /** The same, for any kind of object that the cluster can fill a volume from. */
    dataSourceRef?: TypedObjectReference;
    /** The VolumeAttributesClass with settings that can change later, such as speed. */
    volumeAttributesClassName?: string;
}
export interface PersistentVolumeClaimStatus {
    accessModes?: ("ReadOnlyMany" | "ReadWriteMany" | "ReadWriteOnce" | "ReadWriteOncePod")[];
    allocatedResourceStatuses?: Record<string, "ControllerResizeInProgress" | "ControllerResizeInfeasible" | "NodeResizeInProgress" | "NodeResizeInfeasible" | "NodeResizePending">;
    allocatedResources?: Record<string, Quantity>;
    capacity?: Record<string, Quantity>;
    conditions?: PersistentVolumeClaimCondition[];
    currentVolumeAttributesClassName?: string;
    modifyVolumeStatus?: ModifyVolumeStatus;
    phase?: "Bound" | "Lost" | "Pending";
}
/** The pattern from which a claim is made. */
export interface PersistentVolumeClaimTemplate {
    /** The claim's labels and annotations. Nothing else may be set. */
    metadata?: TemplateMeta;
    /** The storage that is asked for. */
    spec: PersistentVolumeClaimSpec;
}
/** Storage that a PersistentVolumeClaim holds. */
export interface PersistentVolumeClaimVolumeSource {
    /** The claim's name in the Pod's namespace. */
    claimName: string;
    /** Whether no container can write to it. */
    readOnly?: boolean;
}
/** The size of a volume, its one source, and how it may be used. */
export interface PersistentVolumeSpec {
    /** Its size, as in `storage: 10Gi`. */
    capacity?: Record<string, Quantity>;
    /** Who can mount it at once, and whether they may write. */
    accessModes: ("ReadOnlyMany" | "ReadWriteMany" | "ReadWriteOnce" | "ReadWriteOncePod")[];
    /** What becomes of the data when its claim is deleted. Default: `"Retain"`. */
    persistentVolumeReclaimPolicy?: "Delete" | "Recycle" | "Retain";
    /** The class that a claim must name to get it. */
    storageClassName?: string;
    /** Whether containers get a file system or a raw device. Default: `"Filesystem"`. */
    volumeMode?: "Block" | "Filesystem";
    /** Options for the mount command, such as `noatime`. */
    mountOptions?: string[];
    /** The nodes that can reach it. */
    nodeAffinity?: VolumeNodeAffinity;
    /** The claim that it is bound to, or kept for. */
    claimRef?: ObjectReference;
    /** The VolumeAttributesClass with settings that can change later, such as speed. */
    volumeAttributesClassName?: string;
    /** Storage that a CSI driver serves. */
    csi?: CSIPersistentVolumeSource;
    /** A folder on an NFS server. */
    nfs?: NFSVolumeSource;
    /** A disk or a folder of certain nodes. It needs `nodeAffinity`. */
    local?: LocalVolumeSource;
    /** A file or folder of whichever node the Pod runs on. */
    hostPath?: HostPathVolumeSource;
    /** A disk on an iSCSI server. */
    iscsi?: ISCSIPersistentVolumeSource;
    /** A disk on Fibre Channel. */
    fc?: FCVolumeSource;
    /** An EBS disk, served by its CSI driver. */
    awsElasticBlockStore?: AWSElasticBlockStoreVolumeSource;
    /** An Azure disk, served by its CSI driver. */
    azureDisk?: AzureDiskVolumeSource;
    /** An Azure file share, served by its CSI driver. */
    azureFile?: AzureFilePersistentVolumeSource;
    /** An OpenStack disk, served by its CSI driver. */
    cinder?: CinderPersistentVolumeSource;
    /** A Compute Engine disk, served by its CSI driver. */
    gcePersistentDisk?: GCEPersistentDiskVolumeSource;
    /** A Portworx volume, served by its CSI driver. */
    portworxVolume?: PortworxVolumeSource;
    /** A vSphere disk, served by its CSI driver. */
    vsphereVolume?: VsphereVirtualDiskVolumeSource;
    /** Storage from a driver program on the node. */
    flexVolume?: FlexPersistentVolumeSource;
    /** A Ceph file system. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    cephfs?: CephFSPersistentVolumeSource;
    /** A Ceph block device. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    rbd?: RBDPersistentVolumeSource;
    /** A Gluster volume. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    glusterfs?: GlusterfsPersistentVolumeSource;
    /** A Flocker data set. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    flocker?: FlockerVolumeSource;
    /** A Quobyte volume. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    quobyte?: QuobyteVolumeSource;
    /** A ScaleIO volume. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    scaleIO?: ScaleIOPersistentVolumeSource;
    /** A StorageOS volume. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    storageos?: StorageOSPersistentVolumeSource;
    /** A Photon disk. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    photonPersistentDisk?: PhotonPersistentDiskVolumeSource;
}
export interface PersistentVolumeStatus {
    lastPhaseTransitionTime?: Time;
    message?: string;
    phase?: "Available" | "Bound" | "Failed" | "Pending" | "Released";
    reason?: string;
}
/** A Photon disk. */
export interface PhotonPersistentDiskVolumeSource {
    /** The disk's id. */
    pdID: string;
    /** The file system, such as `ext4`. */
    fsType?: string;
}
/** One or more containers that run together on a node. */
export interface Pod {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `Pod`. Default: `"Pod"`. */
    kind?: "Pod";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** What to run and where. */
    spec: PodSpec;
    /** What the cluster last reported. */
    status?: PodStatus;
}
/** Places a Pod by the Pods that run already. */
export interface PodAffinity {
    /** Terms that must all hold. */
    requiredDuringSchedulingIgnoredDuringExecution?: PodAffinityTerm[];
    /** Terms that should hold if they can. */
    preferredDuringSchedulingIgnoredDuringExecution?: WeightedPodAffinityTerm[];
}
/** Some other Pods, and what counts as being near them. */
export interface PodAffinityTerm {
    /** Nodes with the same value of this label are one place. */
    topologyKey: string;
    /** Chooses the other Pods. */
    labelSelector?: LabelSelector;
    /** The namespaces to look in. It is the Pod's own otherwise. */
    namespaces?: string[];
    /** Chooses more namespaces by their labels. `{}` is all of them. */
    namespaceSelector?: LabelSelector;
    /** Labels in which the other Pods must equal this one. */
    matchLabelKeys?: string[];
    /** Labels in which they must differ from it. */
    mismatchLabelKeys?: string[];
}
/** Keeps a Pod away from Pods that run already. */
export interface PodAntiAffinity {
    /** Terms that must all hold. */
    requiredDuringSchedulingIgnoredDuringExecution?: PodAffinityTerm[];
    /** Terms that should hold if they can. */
    preferredDuringSchedulingIgnoredDuringExecution?: WeightedPodAffinityTerm[];
}
/** A key and a certificate that the node gets for the Pod. */
export interface PodCertificateProjection {
    /** Who is asked to sign. */
    signerName: string;
    /** The algorithm of the key. */
    keyType: string;
    /** The longest that a certificate may last. */
    maxExpirationSeconds?: number;
    /** A file for the key and the certificates together. */
    credentialBundlePath?: string;
    /** A file for the key alone. */
    keyPath?: string;
    /** A file for the certificates alone. */
    certificateChainPath?: string;
}
export interface PodCondition {
    lastProbeTime?: Time;
    lastTransitionTime?: Time;
    message?: string;
    observedGeneration?: Int64;
    reason?: string;
    status: string;
    type: string;
}
/** Settings for `/etc/resolv.conf`. */
export interface PodDNSConfig {
    /** The addresses of up to three name servers. */
    nameservers?: string[];
    /** Domains to try after a short name. */
    searches?: string[];
    /** Options of the resolver, such as `ndots`. */
    options?: PodDNSConfigOption[];
}
/** One option of the resolver. */
export interface PodDNSConfigOption {
    /** The option's name. */
    name: string;
    /** Its value if it takes one. Put a number in quotes. */
    value?: string;
}
/** Limits how many of some Pods may be evicted at once, as when a node is drained. */
export interface PodDisruptionBudget {
    /** The API that defines this kind: `policy/v1`. Default: `"policy/v1"`. */
    apiVersion?: "policy/v1";
    /** The kind of object: `PodDisruptionBudget`. Default: `"PodDisruptionBudget"`. */
    kind?: "PodDisruptionBudget";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The Pods and how many of them must stay. */
    spec?: PodDisruptionBudgetSpec;
    /** What the cluster last reported. */
    status?: PodDisruptionBudgetStatus;
}
/** What a budget protects. It has one of the two limits, as a count or a percentage. */
export interface PodDisruptionBudgetSpec {
    /** Chooses the Pods. An empty one chooses all of the namespace. */
    selector?: LabelSelector;
    /** How many must stay ready. */
    minAvailable?: number | string;
    /** How many may be missing. */
    maxUnavailable?: number | string;
    /** Whether a Pod that is not ready may be evicted even when the budget is used up. */
    unhealthyPodEvictionPolicy?: "AlwaysAllow" | "IfHealthyBudget";
}
export interface PodDisruptionBudgetStatus {
    conditions?: Condition[];
    currentHealthy: number;
    desiredHealthy: number;
    disruptedPods?: Record<string, Time>;
    disruptionsAllowed: number;
    expectedPods: number;
    observedGeneration?: Int64;
}
export interface PodExtendedResourceClaimStatus {
    requestMappings: ContainerExtendedResourceRequest[];
    resourceClaimName: string;
}
/** Tells failures that are worth a retry from those that are not. */
export interface PodFailurePolicy {
    /** The first that fits a failed Pod decides. */
    rules: PodFailurePolicyRule[];
}
/** A condition on the exit codes of a failed Pod. */
export interface PodFailurePolicyOnExitCodesRequirement {
    /** Whether the code must be among the values or not. */
    operator: "In" | "NotIn";
    /** The exit codes in rising order. */
    values: number[];
    /** The container that is meant. It is any of them otherwise. */
    containerName?: string;
}
/** A condition that a failed Pod may have. */
export interface PodFailurePolicyOnPodConditionsPattern {
    /** The condition's name, such as `DisruptionTarget`. */
    type: string;
    /** The state that it must be in. Default: `"True"`. */
    status?: "True" | "False" | "Unknown";
}
/** One sort of failure and what follows from it. */
export interface PodFailurePolicyRule {
    /** Whether the failure counts, is ignored, or fails its index or the whole Job. */
    action: "Count" | "FailIndex" | "FailJob" | "Ignore";
    /** Tells the failure by a container's exit code. */
    onExitCodes?: PodFailurePolicyOnExitCodesRequirement;
    /** Tells the failure by any of these conditions of the Pod. */
    onPodConditions?: PodFailurePolicyOnPodConditionsPattern[];
}
export interface PodIP {
    ip: string;
}
/** An operating system. */
export interface PodOS {
    /** The system that the images are built for. */
    name: "linux" | "windows";
}
/** A condition that a Pod needs to be ready. */
export interface PodReadinessGate {
    /** The type of a condition in the Pod's status. */
    conditionType: string;
}
/** A claim to devices, under a name that containers use. */
export interface PodResourceClaim {
    /** The name within this Pod. */
    name: string;
    /** A ResourceClaim that exists already. */
    resourceClaimName?: string;
    /** A template from which each Pod gets a claim of its own. */
    resourceClaimTemplateName?: string;
}
export interface PodResourceClaimStatus {
    name: string;
    resourceClaimName?: string;
}
/** A mark that holds a Pod back from scheduling. */
export interface PodSchedulingGate {
    /** Tells who is to remove the mark. */
    name: string;
}
/** The users and restrictions of all the containers of a Pod. */
export interface PodSecurityContext {
    /** Whether a container is refused its start if it would run as root. */
    runAsNonRoot?: boolean;
    /** The id of the user that programs run as. */
    runAsUser?: Int64;
    /** The id of their main group. */
    runAsGroup?: Int64;
    /** A group that is made the owner of the Pod's volumes. */
    fsGroup?: Int64;
    /** Whether the owner is set on every start, or only when the volume's top folder has another. */
    fsGroupChangePolicy?: "Always" | "OnRootMismatch";
    /** The ids of further groups. */
    supplementalGroups?: Int64[];
    /** Whether the groups that the image gives the user are added. */
    supplementalGroupsPolicy?: "Merge" | "Strict";
    /** Which system calls are allowed. */
    seccompProfile?: SeccompProfile;
    /** The AppArmor profile that confines the programs. */
    appArmorProfile?: AppArmorProfile;
    /** The SELinux label of the programs. */
    seLinuxOptions?: SELinuxOptions;
    /** How volumes get that label. A default cluster has one way. */
    seLinuxChangePolicy?: "Recursive";
    /** Kernel settings for the Pod. */
    sysctls?: Sysctl[];
    /** Settings for Windows containers. */
    windowsOptions?: WindowsSecurityContextOptions;
}
/** What a Pod runs, and where and how it runs. */
export interface PodSpec {
    /** The containers that run side by side. */
    containers: Container[];
    /** Containers that run to their end, one after another, before the others start. A sidecar stays running. */
    initContainers?: Container[];
    /** Storage that containers may mount by its name. */
    volumes?: Volume[];
    /** When a container that has stopped is started again. Default: `"Always"`. */
    restartPolicy?: "Always" | "Never" | "OnFailure";
    /** The identity under which the Pod talks to the API server. */
    serviceAccountName?: string;
    /** The old name of `serviceAccountName`. The server keeps the two equal. */
    serviceAccount?: string;
    /** Whether each container gets a token of the service account. */
    automountServiceAccountToken?: boolean;
    /** Secrets that hold the logins for private registries. */
    imagePullSecrets?: LocalObjectReference[];
    /** The users and restrictions that hold for every container. */
    securityContext?: PodSecurityContext;
    /** How long containers may take to stop before they are killed. Unit: seconds. Default: `30`. */
    terminationGracePeriodSeconds?: Int64;
    /** How long the Pod may run before it is ended. Unit: seconds. */
    activeDeadlineSeconds?: Int64;
    /** Labels that the Pod's node must have. */
    nodeSelector?: Record<string, string>;
    /** The node to run on. The scheduler is then not asked. */
    nodeName?: string;
    /** Which nodes and which neighbours the Pod needs or prefers. */
    affinity?: Affinity;
    /** The taints of nodes that do not keep this Pod away. */
    tolerations?: Toleration[];
    /** How evenly such Pods are spread over zones or nodes. */
    topologySpreadConstraints?: TopologySpreadConstraint[];
    /** The scheduler that places the Pod. Default: `"default-scheduler"`. */
    schedulerName?: string;
    /** Marks that hold the Pod back from scheduling until each is removed. */
    schedulingGates?: PodSchedulingGate[];
    /** The PriorityClass that ranks the Pod against others. */
    priorityClassName?: string;
    /** The rank that the priority class gives. The cluster fills it in. */
    priority?: number;
    /** Whether Pods of a lower rank are evicted to make room for this one. */
    preemptionPolicy?: "Never" | "PreemptLowerPriority";
    /** The RuntimeClass that runs the containers. */
    runtimeClassName?: string;
    /** What the runtime itself uses. The cluster fills it in from the runtime class. */
    overhead?: Record<string, Quantity>;
    /** The CPU, memory and huge pages of all the containers together. */
    resources?: ResourceRequirements;
    /** Devices that are set aside for the Pod, which containers use by name. */
    resourceClaims?: PodResourceClaim[];
    /** The host name inside the Pod. It is the Pod's name otherwise. */
    hostname?: string;
    /** The headless Service under which the Pod gets a DNS name. */
    subdomain?: string;
    /** Whether the host name includes the whole domain. */
    setHostnameAsFQDN?: boolean;
    /** A host name in place of all others. The server drops it unless its feature is on. */
    hostnameOverride?: string;
    /** Lines to add to `/etc/hosts`. */
    hostAliases?: HostAlias[];
    /** Where the Pod's DNS settings come from. Default: `"ClusterFirst"`. */
    dnsPolicy?: "ClusterFirst" | "ClusterFirstWithHostNet" | "Default" | "None";
    /** DNS settings to add to those of the policy. */
    dnsConfig?: PodDNSConfig;
    /** Whether each Service of the namespace is announced in environment variables. */
    enableServiceLinks?: boolean;
    /** Whether the Pod uses its node's network in place of its own. */
    hostNetwork?: boolean;
    /** Whether the containers see the node's processes. */
    hostPID?: boolean;
    /** Whether the containers share memory and queues with the node. */
    hostIPC?: boolean;
    /** With `false`, the Pod's users are not those of the node, so its root is nobody there. */
    hostUsers?: boolean;
    /** Whether the containers see each other's processes. */
    shareProcessNamespace?: boolean;
    /** The operating system of the containers. Fields of the other one are then refused. */
    os?: PodOS;
    /** Conditions that must hold too before the Pod counts as ready. */
    readinessGates?: PodReadinessGate[];
    /** Containers that `kubectl debug` adds to a running Pod. A manifest cannot have any. */
    ephemeralContainers?: EphemeralContainer[];
}
export interface PodStatus {
    conditions?: PodCondition[];
    containerStatuses?: ContainerStatus[];
    ephemeralContainerStatuses?: ContainerStatus[];
    extendedResourceClaimStatus?: PodExtendedResourceClaimStatus;
    hostIP?: string;
    hostIPs?: HostIP[];
    initContainerStatuses?: ContainerStatus[];
    message?: string;
    nominatedNodeName?: string;
    observedGeneration?: Int64;
    phase?: "Failed" | "Pending" | "Running" | "Succeeded" | "Unknown";
    podIP?: string;
    podIPs?: PodIP[];
    qosClass?: "BestEffort" | "Burstable" | "Guaranteed";
    reason?: string;
    resize?: string;
    resourceClaimStatuses?: PodResourceClaimStatus[];
    startTime?: Time;
}
export interface PodTemplate {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `PodTemplate`. Default: `"PodTemplate"`. */
    kind?: "PodTemplate";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    template: PodTemplateSpec;
}
/** The pattern from which Pods are made. */
export interface PodTemplateSpec {
    /** The labels and annotations of each Pod. */
    metadata?: TemplateMeta;
    /** What each Pod runs and where. */
    spec: PodSpec;
}
/** A custom metric, averaged over a workload's Pods. */
export interface PodsMetricSource {
    /** The metric to read. */
    metric: MetricIdentifier;
    /** The `averageValue` to aim for. */
    target: MetricTarget;
}
export interface PodsMetricStatus {
    current?: MetricValueStatus;
    metric: MetricIdentifier;
}
/** Allows some actions, either on resources or on other paths of the API server. */
export interface PolicyRule {
    /** The groups of the resources. The core group is `""`, and `*` is all. */
    apiGroups?: string[];
    /** Their plural names, such as `pods` or `pods/log`. */
    resources?: string[];
    /** The actions, such as `get`, `list` and `create`. */
    verbs: string[];
    /** The only objects for which the rule holds. */
    resourceNames?: string[];
    /** Paths such as `/healthz`, which only a ClusterRole can allow. */
    nonResourceURLs?: string[];
}
export interface PolicyRulesWithSubjects {
    nonResourceRules?: NonResourcePolicyRule[];
    resourceRules?: ResourcePolicyRule[];
    subjects: FlowSubject[];
}
export interface PortStatus {
    error?: string;
    port: number;
    protocol: "SCTP" | "TCP" | "UDP";
}
/** A Portworx volume. */
export interface PortworxVolumeSource {
    /** The volume's id. */
    volumeID: string;
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** A wish for certain nodes. */
export interface PreferredSchedulingTerm {
    /** How much it counts against other wishes. */
    weight: number;
    /** The nodes that are wished for. */
    preference?: NodeSelectorTerm;
}
/** A rank that Pods take by name. Those of a higher rank are scheduled first, and may displace others. */
export interface PriorityClass {
    /** The API that defines this kind: `scheduling.k8s.io/v1`. Default: `"scheduling.k8s.io/v1"`. */
    apiVersion?: "scheduling.k8s.io/v1";
    /** The kind of object: `PriorityClass`. Default: `"PriorityClass"`. */
    kind?: "PriorityClass";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The rank. It is at most one billion and cannot change. */
    value: number;
    /** Whether Pods that name no class get this one. */
    globalDefault?: boolean;
    /** Whether its Pods may displace those of a lower rank. Default: `"PreemptLowerPriority"`. */
    preemptionPolicy?: "Never" | "PreemptLowerPriority";
    /** Tells people when to use this class. */
    description?: string;
}
export interface PriorityLevelConfiguration {
    /** The API that defines this kind: `flowcontrol.apiserver.k8s.io/v1`. Default: `"flowcontrol.apiserver.k8s.io/v1"`. */
    apiVersion?: "flowcontrol.apiserver.k8s.io/v1";
    /** The kind of object: `PriorityLevelConfiguration`. Default: `"PriorityLevelConfiguration"`. */
    kind?: "PriorityLevelConfiguration";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: PriorityLevelConfigurationSpec;
    /** What the cluster last reported. */
    status?: PriorityLevelConfigurationStatus;
}
export interface PriorityLevelConfigurationCondition {
    lastTransitionTime?: Time;
    message?: string;
    reason?: string;
    status?: string;
    type?: string;
}
export interface PriorityLevelConfigurationReference {
    name: string;
}
export interface PriorityLevelConfigurationSpec {
    exempt?: ExemptPriorityLevelConfiguration;
    limited?: LimitedPriorityLevelConfiguration;
    type: string;
}
export interface PriorityLevelConfigurationStatus {
    conditions?: PriorityLevelConfigurationCondition[];
}
/** A test that the node runs on a container. It needs exactly one of `httpGet`, `tcpSocket`, `grpc` and `exec`. */
export interface Probe {
    /** Passes when a request gets a status from 200 to 399. */
    httpGet?: HTTPGetAction;
    /** Passes when a connection opens. */
    tcpSocket?: TCPSocketAction;
    /** Passes when the gRPC health service says so. */
    grpc?: GRPCAction;
    /** Passes when a command ends with 0. */
    exec?: ExecAction;
    /** The wait before the first test. Unit: seconds. */
    initialDelaySeconds?: number;
    /** The time between tests. Unit: seconds. Default: `10`. */
    periodSeconds?: number;
    /** How long one test may take. Unit: seconds. Default: `1`. */
    timeoutSeconds?: number;
    /** How many passes in a row end a failure. Default: `1`. */
    successThreshold?: number;
    /** How many failures in a row count as one. Default: `3`. */
    failureThreshold?: number;
    /** How long the container may take to stop when this probe fails. Unit: seconds. */
    terminationGracePeriodSeconds?: Int64;
}
/** Files from several sources in one folder. */
export interface ProjectedVolumeSource {
    /** The sources. Each item has one. */
    sources?: VolumeProjection[];
    /** The permissions of the files. YAML reads `0644` as octal, and JSON needs `420`. Default: `420`. */
    defaultMode?: number;
}
export interface QueuingConfiguration {
    handSize?: number;
    queueLengthLimit?: number;
    queues?: number;
}
/** A Quobyte volume. */
export interface QuobyteVolumeSource {
    /** The registries, as `host:port` with commas between them. */
    registry: string;
    /** The volume's name. */
    volume: string;
    /** The tenant that owns it. */
    tenant?: string;
    /** The user to act as. */
    user?: string;
    /** The group to act as. */
    group?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** A Ceph block device. */
export interface RBDPersistentVolumeSource {
    /** The addresses of the Ceph monitors. */
    monitors: string[];
    /** The device's name. */
    image: string;
    /** The pool that holds it. Default: `"rbd"`. */
    pool?: string;
    /** The Ceph user. Default: `"admin"`. */
    user?: string;
    /** A file on the node with that user's key. Default: `"/etc/ceph/keyring"`. */
    keyring?: string;
    /** The Secret with that key. */
    secretRef?: SecretReference;
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** A Ceph block device. */
export interface RBDVolumeSource {
    /** The addresses of the Ceph monitors. */
    monitors: string[];
    /** The device's name. */
    image: string;
    /** The pool that holds it. Default: `"rbd"`. */
    pool?: string;
    /** The Ceph user. Default: `"admin"`. */
    user?: string;
    /** A file on the node with that user's key. Default: `"/etc/ceph/keyring"`. */
    keyring?: string;
    /** The Secret with that key. */
    secretRef?: LocalObjectReference;
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** Keeps a number of equal Pods running. A Deployment makes one for each version of its template. */
export interface ReplicaSet {
    /** The API that defines this kind: `apps/v1`. Default: `"apps/v1"`. */
    apiVersion?: "apps/v1";
    /** The kind of object: `ReplicaSet`. Default: `"ReplicaSet"`. */
    kind?: "ReplicaSet";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The Pods and their number. */
    spec: ReplicaSetSpec;
    /** What the cluster last reported. */
    status?: ReplicaSetStatus;
}
export interface ReplicaSetCondition {
    lastTransitionTime?: Time;
    message?: string;
    reason?: string;
    status: string;
    type: string;
}
/** What a ReplicaSet keeps running. */
export interface ReplicaSetSpec {
    /** How many Pods to run. Default: `1`. */
    replicas?: number;
    /** Chooses the Pods that it owns. It must match the template's labels and cannot change. */
    selector: LabelSelector;
    /** The Pods to make. */
    template: PodTemplateSpec;
    /** How long a new Pod must stay ready to count as available. Unit: seconds. */
    minReadySeconds?: number;
}
export interface ReplicaSetStatus {
    availableReplicas?: number;
    conditions?: ReplicaSetCondition[];
    fullyLabeledReplicas?: number;
    observedGeneration?: Int64;
    readyReplicas?: number;
    replicas: number;
    terminatingReplicas?: number;
}
/** Keeps a number of equal Pods running. It is the forerunner of ReplicaSet and Deployment. */
export interface ReplicationController {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `ReplicationController`. Default: `"ReplicationController"`. */
    kind?: "ReplicationController";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The Pods and their number. */
    spec: ReplicationControllerSpec;
    /** What the cluster last reported. */
    status?: ReplicationControllerStatus;
}
export interface ReplicationControllerCondition {
    lastTransitionTime?: Time;
    message?: string;
    reason?: string;
    status: string;
    type: string;
}
/** What a ReplicationController keeps running. */
export interface ReplicationControllerSpec {
    /** How many Pods to run. Default: `1`. */
    replicas?: number;
    /** The labels of the Pods that it owns. They are the template's labels otherwise. */
    selector?: Record<string, string>;
    /** The Pods to make. */
    template: PodTemplateSpec;
    /** How long a new Pod must stay ready to count as available. Unit: seconds. */
    minReadySeconds?: number;
}
export interface ReplicationControllerStatus {
    availableReplicas?: number;
    conditions?: ReplicationControllerCondition[];
    fullyLabeledReplicas?: number;
    observedGeneration?: Int64;
    readyReplicas?: number;
    replicas: number;
}
export interface ResourceAttributes {
    fieldSelector?: FieldSelectorAttributes;
    group?: string;
    labelSelector?: LabelSelectorAttributes;
    name?: string;
    namespace?: string;
    resource?: string;
    subresource?: string;
    verb?: string;
    version?: string;
}
export interface ResourceClaim {
    /** The API that defines this kind: `resource.k8s.io/v1`. Default: `"resource.k8s.io/v1"`. */
    apiVersion?: "resource.k8s.io/v1";
    /** The kind of object: `ResourceClaim`. Default: `"ResourceClaim"`. */
    kind?: "ResourceClaim";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: ResourceClaimSpec;
    /** What the cluster last reported. */
    status?: ResourceClaimStatus;
}
export interface ResourceClaimConsumerReference {
    apiGroup?: string;
    name: string;
    resource: string;
    uid: string;
}
export interface ResourceClaimSpec {
    devices?: DeviceClaim;
}
export interface ResourceClaimStatus {
    allocation?: AllocationResult;
    devices?: AllocatedDeviceStatus[];
    reservedFor?: ResourceClaimConsumerReference[];
}
export interface ResourceClaimTemplate {
    /** The API that defines this kind: `resource.k8s.io/v1`. Default: `"resource.k8s.io/v1"`. */
    apiVersion?: "resource.k8s.io/v1";
    /** The kind of object: `ResourceClaimTemplate`. Default: `"ResourceClaimTemplate"`. */
    kind?: "ResourceClaimTemplate";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: ResourceClaimTemplateSpec;
}
export interface ResourceClaimTemplateSpec {
    metadata?: TemplateMeta;
    spec?: ResourceClaimSpec;
}
/** Names one of the Pod's resource claims. */
export interface ResourceClaimUse {
    /** The name under the Pod's `resourceClaims`. */
    name: string;
    /** One request of the claim. Without it the whole claim is used. */
    request?: string;
}
/** A request or a limit of a container. */
export interface ResourceFieldSelector {
    /** The amount, such as `limits.memory` or `requests.cpu`. */
    resource: string;
    /** The container that it is taken from. A volume must name one. */
    containerName?: string;
    /** The unit in which it is given, such as `1Mi` or `1m`. */
    divisor?: Quantity;
}
export interface ResourceHealth {
    health?: string;
    resourceID: string;
}
/** The use of a resource by a workload's Pods. */
export interface ResourceMetricSource {
    /** The resource: `cpu` or `memory`. */
    name: string;
    /** The `averageUtilization` or the `averageValue` to aim for. */
    target: MetricTarget;
}
export interface ResourceMetricStatus {
    current?: MetricValueStatus;
    name: string;
}
export interface ResourcePolicyRule {
    apiGroups: string[];
    clusterScope?: boolean;
    namespaces?: string[];
    resources: string[];
    verbs: string[];
}
export interface ResourcePool {
    generation: Int64;
    name: string;
    resourceSliceCount: Int64;
}
/** The most that all objects of a namespace may use together. */
export interface ResourceQuota {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `ResourceQuota`. Default: `"ResourceQuota"`. */
    kind?: "ResourceQuota";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The amounts, and which objects count. */
    spec?: ResourceQuotaSpec;
    /** What the cluster last reported. */
    status?: ResourceQuotaStatus;
}
/** The amounts of a quota, and which objects count. */
export interface ResourceQuotaSpec {
    /** The most of each resource, such as `requests.cpu` or `count/jobs.batch`. */
    hard?: Record<string, Quantity>;
    /** Only objects that are in all of these scopes count. */
    scopes?: ("BestEffort" | "CrossNamespacePodAffinity" | "NotBestEffort" | "NotTerminating" | "PriorityClass" | "Terminating" | "VolumeAttributesClass")[];
    /** The same, for scopes that have values. */
    scopeSelector?: ScopeSelector;
}
export interface ResourceQuotaStatus {
    hard?: Record<string, Quantity>;
    used?: Record<string, Quantity>;
}
/** The resources that something needs, and the most that it may use. */
export interface ResourceRequirements {
    /** What is set aside for it, such as `cpu: 250m` or `memory: 128Mi`. */
    requests?: Record<string, Quantity>;
    /** The most that it may use. Past it, CPU is throttled, and memory ends the container. */
    limits?: Record<string, Quantity>;
    /** The Pod's `resourceClaims` that it uses. */
    claims?: ResourceClaimUse[];
}
export interface ResourceRule {
    apiGroups?: string[];
    resourceNames?: string[];
    resources?: string[];
    verbs: string[];
}
export interface ResourceSlice {
    /** The API that defines this kind: `resource.k8s.io/v1`. Default: `"resource.k8s.io/v1"`. */
    apiVersion?: "resource.k8s.io/v1";
    /** The kind of object: `ResourceSlice`. Default: `"ResourceSlice"`. */
    kind?: "ResourceSlice";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: ResourceSliceSpec;
}
export interface ResourceSliceSpec {
    allNodes?: boolean;
    devices?: Device[];
    driver: string;
    nodeName?: string;
    nodeSelector?: NodeSelector;
    perDeviceNodeSelection?: boolean;
    pool?: ResourcePool;
    sharedCounters?: CounterSet[];
}
export interface ResourceStatus {
    name: string;
    resources?: ResourceHealth[];
}
/** A set of permissions within one namespace. */
export interface Role {
    /** The API that defines this kind: `rbac.authorization.k8s.io/v1`. Default: `"rbac.authorization.k8s.io/v1"`. */
    apiVersion?: "rbac.authorization.k8s.io/v1";
    /** The kind of object: `Role`. Default: `"Role"`. */
    kind?: "Role";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** What it allows. */
    rules?: PolicyRule[];
}
/** Grants a role's permissions within one namespace. */
export interface RoleBinding {
    /** The API that defines this kind: `rbac.authorization.k8s.io/v1`. Default: `"rbac.authorization.k8s.io/v1"`. */
    apiVersion?: "rbac.authorization.k8s.io/v1";
    /** The kind of object: `RoleBinding`. Default: `"RoleBinding"`. */
    kind?: "RoleBinding";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The role that is granted. It cannot change. */
    roleRef: RoleRef;
    /** Who gets it. */
    subjects?: Subject[];
}
/** Names a Role or a ClusterRole. */
export interface RoleRef {
    /** The API group of roles. Default: `"rbac.authorization.k8s.io"`. */
    apiGroup?: "rbac.authorization.k8s.io";
    /** The role's kind. */
    kind: "Role" | "ClusterRole";
    /** The role's name. */
    name: string;
}
/** The pace of a rolling update. Each is a count, or a percentage of the nodes. Exactly one is above zero. */
export interface RollingUpdateDaemonSet {
    /** How many nodes may lack their Pod. Default: `1`. */
    maxUnavailable?: number | string;
    /** How many nodes may run a new Pod beside the old. Default: `0`. */
    maxSurge?: number | string;
}
/** The pace of a rolling update. Each is a count, or a percentage of the replicas. */
export interface RollingUpdateDeployment {
    /** How many Pods may be missing. Default: `"25%"`. */
    maxUnavailable?: number | string;
    /** How many Pods there may be beyond the replicas. Default: `"25%"`. */
    maxSurge?: number | string;
}
/** The reach of a rolling update. */
export interface RollingUpdateStatefulSetStrategy {
    /** Pods with a lower number keep the old template. Default: `0`. */
    partition?: number;
    /** How many Pods may be missing at once. The server drops it unless its feature is on. */
    maxUnavailable?: number | string;
}
export interface RuleWithOperations {
    apiGroups?: string[];
    apiVersions?: string[];
    operations?: ("*" | "CONNECT" | "CREATE" | "DELETE" | "UPDATE")[];
    resources?: string[];
    scope?: string;
}
export interface RuntimeClass {
    /** The API that defines this kind: `node.k8s.io/v1`. Default: `"node.k8s.io/v1"`. */
    apiVersion?: "node.k8s.io/v1";
    /** The kind of object: `RuntimeClass`. Default: `"RuntimeClass"`. */
    kind?: "RuntimeClass";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    handler: string;
    overhead?: Overhead;
    scheduling?: Scheduling;
}
/** The parts of an SELinux label. */
export interface SELinuxOptions {
    /** The label's user. */
    user?: string;
    /** The label's role. */
    role?: string;
    /** The label's type. */
    type?: string;
    /** The label's level, such as `s0:c1,c2`. */
    level?: string;
}
/** A ScaleIO volume. */
export interface ScaleIOPersistentVolumeSource {
    /** The address of the API gateway. */
    gateway: string;
    /** The storage system's name. */
    system: string;
    /** The volume's name. */
    volumeName: string;
    /** The Secret with the login. */
    secretRef: SecretReference;
    /** The domain that holds the pool. */
    protectionDomain?: string;
    /** The pool that holds the volume. */
    storagePool?: string;
    /** Whether space is taken at once or as it is needed. Default: `"ThinProvisioned"`. */
    storageMode?: string;
    /** Whether the gateway is reached over TLS. */
    sslEnabled?: boolean;
    /** The file system, such as `ext4`. Default: `"xfs"`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** A ScaleIO volume. */
export interface ScaleIOVolumeSource {
    /** The address of the API gateway. */
    gateway: string;
    /** The storage system's name. */
    system: string;
    /** The volume's name. */
    volumeName: string;
    /** The Secret with the login. */
    secretRef: LocalObjectReference;
    /** The domain that holds the pool. */
    protectionDomain?: string;
    /** The pool that holds the volume. */
    storagePool?: string;
    /** Whether space is taken at once or as it is needed. Default: `"ThinProvisioned"`. */
    storageMode?: string;
    /** Whether the gateway is reached over TLS. */
    sslEnabled?: boolean;
    /** The file system, such as `ext4`. Default: `"xfs"`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
export interface Scheduling {
    nodeSelector?: Record<string, string>;
    tolerations?: Toleration[];
}
/** Chooses the objects that count against a quota. */
export interface ScopeSelector {
    /** The conditions. All must hold. */
    matchExpressions?: ScopedResourceSelectorRequirement[];
}
/** One condition on the objects that count against a quota. */
export interface ScopedResourceSelectorRequirement {
    /** The scope that the condition is about. */
    scopeName: "BestEffort" | "CrossNamespacePodAffinity" | "NotBestEffort" | "NotTerminating" | "PriorityClass" | "Terminating" | "VolumeAttributesClass";
    /** How an object must stand to the values. */
    operator: "DoesNotExist" | "Exists" | "In" | "NotIn";
    /** The names of classes, for `In` and `NotIn`. */
    values?: string[];
}
/** A filter for system calls. */
export interface SeccompProfile {
    /** The runtime's own profile, a file on the node, or none. */
    type: "Localhost" | "RuntimeDefault" | "Unconfined";
    /** With `Localhost`, the file's path under the node's folder of profiles. */
    localhostProfile?: string;
}
/** Passwords, keys and the like, which Pods can read as files or as variables. */
export interface Secret {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `Secret`. Default: `"Secret"`. */
    kind?: "Secret";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** What it is for. Some types need certain keys. Default: `"Opaque"`. */
    type?: string;
    /** Values as plain text. The server encodes them and moves them into `data`. */
    stringData?: Record<string, string>;
    /** Values in base64, by the name of their file or variable. */
    data?: Record<string, string>;
    /** Whether the data is fixed for good, so that nodes need not watch it. */
    immutable?: boolean;
}
/** A Secret in the Pod's namespace. */
export interface SecretEnvSource {
    /** The object's name. */
    name: string;
    /** Whether the container starts even if the object is missing. */
    optional?: boolean;
}
/** One key of a Secret in the Pod's namespace. */
export interface SecretKeySelector {
    /** The object's name. */
    name: string;
    /** The key whose value is taken. */
    key: string;
    /** Whether the container starts even if the object or the key is missing. */
    optional?: boolean;
}
/** The keys of a Secret, as files. */
export interface SecretProjection {
    /** The object's name. */
    name: string;
    /** The keys to take and the names of their files. Without this every key is taken. */
    items?: KeyToPath[];
    /** Whether the Pod starts even if the object or a key is missing. */
    optional?: boolean;
}
/** Names a Secret in any namespace. */
export interface SecretReference {
    /** The Secret's name. */
    name?: string;
    /** The namespace that holds it. */
    namespace?: string;
}
/** The keys of a Secret, as files. */
export interface SecretVolumeSource {
    /** The keys to take and the names of their files. Without this every key is taken. */
    items?: KeyToPath[];
    /** The permissions of the files. YAML reads `0644` as octal, and JSON needs `420`. Default: `420`. */
    defaultMode?: number;
    /** Whether the Pod starts even if the object or a key is missing. */
    optional?: boolean;
    /** The Secret's name. */
    secretName: string;
}
/** The user and the restrictions of one container. */
export interface SecurityContext {
    /** Whether a container is refused its start if it would run as root. */
    runAsNonRoot?: boolean;
    /** The id of the user that programs run as. */
    runAsUser?: Int64;
    /** The id of their main group. */
    runAsGroup?: Int64;
    /** Which system calls are allowed. */
    seccompProfile?: SeccompProfile;
    /** The AppArmor profile that confines the programs. */
    appArmorProfile?: AppArmorProfile;
    /** The SELinux label of the programs. */
    seLinuxOptions?: SELinuxOptions;
    /** Settings for Windows containers. */
    windowsOptions?: WindowsSecurityContextOptions;
    /** Whether a program may gain rights that its parent lacks, as `sudo` does. */
    allowPrivilegeEscalation?: boolean;
    /** Whether the container can write only to its volumes. */
    readOnlyRootFilesystem?: boolean;
    /** The Linux capabilities to add and to drop. */
    capabilities?: Capabilities;
    /** Whether the container has all the rights of root on its node. */
    privileged?: boolean;
    /** Whether the sensitive parts of `/proc` stay hidden. */
    procMount?: "Default" | "Unmasked";
}
export interface SelectableField {
    jsonPath: string;
}
export interface SelfSubjectAccessReview {
    /** The API that defines this kind: `authorization.k8s.io/v1`. Default: `"authorization.k8s.io/v1"`. */
    apiVersion?: "authorization.k8s.io/v1";
    /** The kind of object: `SelfSubjectAccessReview`. Default: `"SelfSubjectAccessReview"`. */
    kind?: "SelfSubjectAccessReview";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: SelfSubjectAccessReviewSpec;
    /** What the cluster last reported. */
    status?: SubjectAccessReviewStatus;
}
export interface SelfSubjectAccessReviewSpec {
    nonResourceAttributes?: NonResourceAttributes;
    resourceAttributes?: ResourceAttributes;
}
export interface SelfSubjectReview {
    /** The API that defines this kind: `authentication.k8s.io/v1`. Default: `"authentication.k8s.io/v1"`. */
    apiVersion?: "authentication.k8s.io/v1";
    /** The kind of object: `SelfSubjectReview`. Default: `"SelfSubjectReview"`. */
    kind?: "SelfSubjectReview";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** What the cluster last reported. */
    status?: SelfSubjectReviewStatus;
}
export interface SelfSubjectReviewStatus {
    userInfo?: UserInfo;
}
export interface SelfSubjectRulesReview {
    /** The API that defines this kind: `authorization.k8s.io/v1`. Default: `"authorization.k8s.io/v1"`. */
    apiVersion?: "authorization.k8s.io/v1";
    /** The kind of object: `SelfSubjectRulesReview`. Default: `"SelfSubjectRulesReview"`. */
    kind?: "SelfSubjectRulesReview";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: SelfSubjectRulesReviewSpec;
    /** What the cluster last reported. */
    status?: SubjectRulesReviewStatus;
}
export interface SelfSubjectRulesReviewSpec {
    namespace?: string;
}
/** Gives a set of Pods one name and address that stay the same. */
export interface Service {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `Service`. Default: `"Service"`. */
    kind?: "Service";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The Pods and how they are reached. */
    spec?: ServiceSpec;
    /** What the cluster last reported. */
    status?: ServiceStatus;
}
/** An identity under which Pods call the API server. */
export interface ServiceAccount {
    /** The API that defines this kind: `v1`. Default: `"v1"`. */
    apiVersion?: "v1";
    /** The kind of object: `ServiceAccount`. Default: `"ServiceAccount"`. */
    kind?: "ServiceAccount";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** Whether its Pods get a token, unless they say otherwise. */
    automountServiceAccountToken?: boolean;
    /** Secrets with logins for registries, which each of its Pods gets. */
    imagePullSecrets?: LocalObjectReference[];
    /** Secrets that belong to it. Tokens no longer need to be listed. */
    secrets?: ObjectReference[];
}
export interface ServiceAccountSubject {
    name: string;
    namespace: string;
}
/** A token of the Pod's service account, as a file. */
export interface ServiceAccountTokenProjection {
    /** The file's path in the volume. */
    path: string;
    /** Who the token is meant for. It is the API server otherwise. */
    audience?: string;
    /** How long each token lasts. Unit: seconds. Default: `3600`. */
    expirationSeconds?: Int64;
}
/** A Service's port, by either its number or its name. */
export interface ServiceBackendPort {
    /** The number on which the Service listens. */
    number?: number;
    /** The name that the Service gives the port. */
    name?: string;
}
export interface ServiceCIDR {
    /** The API that defines this kind: `networking.k8s.io/v1`. Default: `"networking.k8s.io/v1"`. */
    apiVersion?: "networking.k8s.io/v1";
    /** The kind of object: `ServiceCIDR`. Default: `"ServiceCIDR"`. */
    kind?: "ServiceCIDR";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: ServiceCIDRSpec;
    /** What the cluster last reported. */
    status?: ServiceCIDRStatus;
}
export interface ServiceCIDRSpec {
    cidrs?: string[];
}
export interface ServiceCIDRStatus {
    conditions?: Condition[];
}
/** One port of a Service. */
export interface ServicePort {
    /** Its name, which it needs if there are several. */
    name?: string;
    /** The port to which clients connect. */
    port: number;
    /** The number or the name of the Pod's port. It equals `port` if absent. Default: `port`. */
    targetPort?: number | string;
    /** The protocol of the port. Default: `"TCP"`. */
    protocol?: "SCTP" | "TCP" | "UDP";
    /** What is spoken on it, such as `http` or `kubernetes.io/h2c`. */
    appProtocol?: string;
    /** The port that every node opens for it, with the types `NodePort` and `LoadBalancer`. */
    nodePort?: number;
}
export interface ServiceReference {
    name?: string;
    namespace?: string;
    port?: number;
}
/** Where a Service listens, and where it sends the traffic. */
export interface ServiceSpec {
    /** From where it is reached. `ExternalName` makes it an alias in DNS. Default: `"ClusterIP"`. */
    type?: "ClusterIP" | "ExternalName" | "LoadBalancer" | "NodePort";
    /** The labels of the Pods that get the traffic. Without it, you supply the EndpointSlices. */
    selector?: Record<string, string>;
    /** The ports on which it listens. */
    ports?: ServicePort[];
    /** Its address in the cluster, which is chosen for you if absent. With `None`, DNS gives the Pods' addresses. */
    clusterIP?: string;
    /** Its address in each IP family. The first must equal `clusterIP`. */
    clusterIPs?: string[];
    /** The IP families of its addresses, in their order. */
    ipFamilies?: ("IPv4" | "IPv6")[];
    /** Whether it has an address in one IP family or in both. */
    ipFamilyPolicy?: "PreferDualStack" | "RequireDualStack" | "SingleStack";
    /** The host name for which a Service of type `ExternalName` is an alias. */
    externalName?: string;
    /** Addresses that you route to the nodes yourself, and on which it listens too. */
    externalIPs?: string[];
    /** Whether traffic from outside may go on to a Pod on another node. `Local` keeps the client's address. Default: `Cluster`, for a Service that is reached from outside. */
    externalTrafficPolicy?: "Cluster" | "Local";
    /** Whether traffic from inside the cluster may go to a Pod on another node. Default: `Cluster`, unless the type is `ExternalName`. */
    internalTrafficPolicy?: "Cluster" | "Local";
    /** Which Pods are preferred for being near the client. */
    trafficDistribution?: "PreferClose" | "PreferSameZone" | "PreferSameNode";
    /** Whether one client keeps reaching the same Pod. Default: `"None"`. */
    sessionAffinity?: "ClientIP" | "None";
    /** How long a client stays with its Pod. */
    sessionAffinityConfig?: SessionAffinityConfig;
    /** Whether Pods are listed before they are ready. */
    publishNotReadyAddresses?: boolean;
    /** The controller that makes the load balancer, if not the cloud's own. It cannot change. */
    loadBalancerClass?: string;
    /** The address to ask for the load balancer. Most clouds now take an annotation for this. */
    loadBalancerIP?: string;
    /** The address ranges of the clients that the load balancer lets in. */
    loadBalancerSourceRanges?: string[];
    /** Whether a load balancer's ports get node ports that you did not ask for. Default: `true` for a load balancer. */
    allocateLoadBalancerNodePorts?: boolean;
    /** The port on which a load balancer asks each node whether it has a Pod. It is chosen for you if absent. */
    healthCheckNodePort?: number;
}
export interface ServiceStatus {
    conditions?: Condition[];
    loadBalancer?: LoadBalancerStatus;
}
/** The settings of a Service's session affinity. */
export interface SessionAffinityConfig {
    /** Those for the affinity `ClientIP`. */
    clientIP?: ClientIPConfig;
}
/** A wait. */
export interface SleepAction {
    /** How long to wait. It cannot be longer than the Pod's grace period. Unit: seconds. */
    seconds: Int64;
}
/** Keeps numbered Pods running, each with a lasting name and storage of its own. */
export interface StatefulSet {
    /** The API that defines this kind: `apps/v1`. Default: `"apps/v1"`. */
    apiVersion?: "apps/v1";
    /** The kind of object: `StatefulSet`. Default: `"StatefulSet"`. */
    kind?: "StatefulSet";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The Pods and their storage. */
    spec: StatefulSetSpec;
    /** What the cluster last reported. */
    status?: StatefulSetStatus;
}
export interface StatefulSetCondition {
    lastTransitionTime?: Time;
    message?: string;
    reason?: string;
    status: string;
    type: string;
}
/** The numbering of a StatefulSet's Pods. */
export interface StatefulSetOrdinals {
    /** The number of the first Pod. */
    start?: number;
}
/** What becomes of the claims that a StatefulSet has made. */
export interface StatefulSetPersistentVolumeClaimRetentionPolicy {
    /** What becomes of all when the set is deleted. Default: `"Retain"`. */
    whenDeleted?: "Retain" | "Delete";
    /** What becomes of a Pod's when the set shrinks. Default: `"Retain"`. */
    whenScaled?: "Retain" | "Delete";
}
/** What a StatefulSet keeps running. */
export interface StatefulSetSpec {
    /** How many Pods to run. Default: `1`. */
    replicas?: number;
    /** Chooses the Pods that it owns. It must match the template's labels and cannot change. */
    selector: LabelSelector;
    /** The Pods to make. */
    template: PodTemplateSpec;
    /** How long a new Pod must stay ready to count as available. Unit: seconds. */
    minReadySeconds?: number;
    /** How many earlier versions are kept for a rollback. Default: `10`. */
    revisionHistoryLimit?: number;
    /** The headless Service under which each Pod gets a DNS name. */
    serviceName?: string;
    /** The claims that each Pod gets. A container mounts one by its name. They cannot change. */
    volumeClaimTemplates?: EmbeddedPersistentVolumeClaim[];
    /** Whether claims outlast their Pods. */
    persistentVolumeClaimRetentionPolicy?: StatefulSetPersistentVolumeClaimRetentionPolicy;
    /** Whether Pods start and stop one after another, or all at once. Default: `"OrderedReady"`. */
    podManagementPolicy?: "OrderedReady" | "Parallel";
    /** How old Pods give way to new ones. */
    updateStrategy?: StatefulSetUpdateStrategy;
    /** How the Pods are numbered. */
    ordinals?: StatefulSetOrdinals;
}
export interface StatefulSetStatus {
    availableReplicas?: number;
    collisionCount?: number;
    conditions?: StatefulSetCondition[];
    currentReplicas?: number;
    currentRevision?: string;
    observedGeneration?: Int64;
    readyReplicas?: number;
    replicas: number;
    updateRevision?: string;
    updatedReplicas?: number;
}
/** How a StatefulSet replaces its Pods. */
export interface StatefulSetUpdateStrategy {
    /** In turn from the highest number, or each once you delete it. Default: `"RollingUpdate"`. */
    type?: "OnDelete" | "RollingUpdate";
    /** Which Pods are replaced. Default: depends on the other fields. */
    rollingUpdate?: RollingUpdateStatefulSetStrategy;
}
/** A sort of storage that claims can name, and the driver that makes its volumes. */
export interface StorageClass {
    /** The API that defines this kind: `storage.k8s.io/v1`. Default: `"storage.k8s.io/v1"`. */
    apiVersion?: "storage.k8s.io/v1";
    /** The kind of object: `StorageClass`. Default: `"StorageClass"`. */
    kind?: "StorageClass";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    /** The driver that makes the volumes. */
    provisioner: string;
    /** Settings that the driver defines. */
    parameters?: Record<string, string>;
    /** Whether to `Delete` or `Retain` a volume when its claim is deleted. Default: `"Delete"`. */
    reclaimPolicy?: "Delete" | "Recycle" | "Retain";
    /** Whether a volume is made at once, or when a Pod needs it. Default: `"Immediate"`. */
    volumeBindingMode?: "Immediate" | "WaitForFirstConsumer";
    /** Whether a claim may be made larger later. */
    allowVolumeExpansion?: boolean;
    /** Options for the mount command, such as `noatime`. */
    mountOptions?: string[];
    /** Where volumes may be made. One item is enough. */
    allowedTopologies?: TopologySelectorTerm[];
}
/** A StorageOS volume. */
export interface StorageOSPersistentVolumeSource {
    /** The volume's name. */
    volumeName: string;
    /** Its namespace in StorageOS. */
    volumeNamespace?: string;
    /** The Secret with the login. */
    secretRef?: ObjectReference;
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** A StorageOS volume. */
export interface StorageOSVolumeSource {
    /** The volume's name. */
    volumeName: string;
    /** Its namespace in StorageOS. */
    volumeNamespace?: string;
    /** The Secret with the login. */
    secretRef?: LocalObjectReference;
    /** The file system, such as `ext4`. */
    fsType?: string;
    /** Whether it is mounted read-only. */
    readOnly?: boolean;
}
/** A service account, a user or a group that is granted a role. */
export interface Subject {
    /** Which of the three it is. */
    kind: "ServiceAccount" | "User" | "Group";
    /** Its name. */
    name: string;
    /** The namespace of a service account. */
    namespace?: string;
    /** The API group of its kind. A service account has none. Default: the RBAC group for a user or a group, and the core group for a service account. */
    apiGroup?: string;
}
export interface SubjectAccessReview {
    /** The API that defines this kind: `authorization.k8s.io/v1`. Default: `"authorization.k8s.io/v1"`. */
    apiVersion?: "authorization.k8s.io/v1";
    /** The kind of object: `SubjectAccessReview`. Default: `"SubjectAccessReview"`. */
    kind?: "SubjectAccessReview";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: SubjectAccessReviewSpec;
    /** What the cluster last reported. */
    status?: SubjectAccessReviewStatus;
}
export interface SubjectAccessReviewSpec {
    extra?: Record<string, Json>;
    groups?: string[];
    nonResourceAttributes?: NonResourceAttributes;
    resourceAttributes?: ResourceAttributes;
    uid?: string;
    user?: string;
}
export interface SubjectAccessReviewStatus {
    allowed: boolean;
    denied?: boolean;
    evaluationError?: string;
    reason?: string;
}
export interface SubjectRulesReviewStatus {
    evaluationError?: string;
    incomplete: boolean;
    nonResourceRules: NonResourceRule[];
    resourceRules: ResourceRule[];
}
/** Lets an indexed Job succeed early. */
export interface SuccessPolicy {
    /** The Job has succeeded once any of them holds. */
    rules: SuccessPolicyRule[];
}
/** The indexes that are enough for a Job. */
export interface SuccessPolicyRule {
    /** The indexes that must succeed, such as `0,2-4`. */
    succeededIndexes?: string;
    /** How many must succeed, of those indexes or of all. */
    succeededCount?: number;
}
/** One kernel setting. */
export interface Sysctl {
    /** The setting, such as `net.core.somaxconn`. */
    name: string;
    /** Its value. Put a number in quotes. */
    value: string;
}
/** A connection to the container. */
export interface TCPSocketAction {
    /** The number or the name of a port of the container. */
    port: number | string;
    /** The host to connect to, in place of the Pod's address. */
    host?: string;
}
export interface TemplateFieldManager {
    apiVersion?: string;
    fieldsType?: string;
    fieldsV1?: Json;
    manager?: string;
    operation?: string;
    subresource?: string;
    time?: Time;
}
/** The metadata of the objects that are made from a template. */
export interface TemplateMeta {
    /** The name, where the template's owner does not make one up. */
    name?: string;
    /** The labels that each object gets. */
    labels?: Record<string, string>;
    /** The annotations that each object gets. */
    annotations?: Record<string, string>;
    creationTimestamp?: Time;
    deletionGracePeriodSeconds?: Int64;
    deletionTimestamp?: Time;
    finalizers?: string[];
    generateName?: string;
    generation?: Int64;
    managedFields?: TemplateFieldManager[];
    namespace?: string;
    ownerReferences?: TemplateOwner[];
    resourceVersion?: string;
    selfLink?: string;
    uid?: string;
}
export interface TemplateOwner {
    apiVersion: string;
    blockOwnerDeletion?: boolean;
    controller?: boolean;
    kind: string;
    name: string;
    uid: string;
}
export interface TokenRequest {
    audience: string;
    expirationSeconds?: Int64;
}
export interface TokenReview {
    /** The API that defines this kind: `authentication.k8s.io/v1`. Default: `"authentication.k8s.io/v1"`. */
    apiVersion?: "authentication.k8s.io/v1";
    /** The kind of object: `TokenReview`. Default: `"TokenReview"`. */
    kind?: "TokenReview";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: TokenReviewSpec;
    /** What the cluster last reported. */
    status?: TokenReviewStatus;
}
export interface TokenReviewSpec {
    audiences?: string[];
    token?: string;
}
export interface TokenReviewStatus {
    audiences?: string[];
    authenticated?: boolean;
    error?: string;
    user?: UserInfo;
}
/** Lets a Pod run on nodes with a matching taint. */
export interface Toleration {
    /** The taint's key. Without one, `Exists` matches every taint. */
    key?: string;
    /** `Equal`, the default, compares the value. `Exists` takes any. */
    operator?: "Equal" | "Exists";
    /** The taint's value, for `Equal`. */
    value?: string;
    /** The taint's effect. Without one every effect matches. */
    effect?: "NoExecute" | "NoSchedule" | "PreferNoSchedule";
    /** How long the Pod stays after a `NoExecute` taint appears. Unit: seconds. */
    tolerationSeconds?: Int64;
}
/** The values that one label of a node may have. */
export interface TopologySelectorLabelRequirement {
    /** The label. */
    key: string;
    /** Its allowed values. */
    values: string[];
}
/** A part of the cluster, such as some zones. */
export interface TopologySelectorTerm {
    /** Conditions on the labels of its nodes. All must hold. */
    matchLabelExpressions: TopologySelectorLabelRequirement[];
}
/** Spreads similar Pods evenly over places, such as zones. */
export interface TopologySpreadConstraint {
    /** By how many Pods two places may differ. */
    maxSkew: number;
    /** Nodes with the same value of this label are one place. */
    topologyKey: string;
    /** Whether a Pod that would break the balance waits. */
    whenUnsatisfiable: "DoNotSchedule" | "ScheduleAnyway";
    /** Chooses the Pods that are counted. */
    labelSelector?: LabelSelector;
    /** Labels in which counted Pods must equal this one. */
    matchLabelKeys?: string[];
    /** The fewest places. Missing ones count as empty. */
    minDomains?: number;
    /** Whether only the nodes count that the Pod's own selectors allow. */
    nodeAffinityPolicy?: "Honor" | "Ignore";
    /** Whether only the nodes count whose taints the Pod tolerates. */
    nodeTaintsPolicy?: "Honor" | "Ignore";
}
export interface TypeChecking {
    expressionWarnings?: ExpressionWarning[];
}
/** Names an object of any kind in the same namespace. */
export interface TypedLocalObjectReference {
    /** The API group of its kind. Leave it out for the core group. */
    apiGroup?: string;
    /** The object's kind. */
    kind: string;
    /** The object's name. */
    name: string;
}
/** Names an object of any kind. */
export interface TypedObjectReference {
    /** The API group of its kind. Leave it out for the core group. */
    apiGroup?: string;
    /** The object's kind. */
    kind: string;
    /** The object's name. */
    name: string;
    /** The namespace that holds it. This needs a feature that is off by default. */
    namespace?: string;
}
export interface UncountedTerminatedPods {
    failed?: string[];
    succeeded?: string[];
}
export interface UserInfo {
    extra?: Record<string, Json>;
    groups?: string[];
    uid?: string;
    username?: string;
}
export interface UserSubject {
    name: string;
}
export interface ValidatingAdmissionPolicy {
    /** The API that defines this kind: `admissionregistration.k8s.io/v1`. Default: `"admissionregistration.k8s.io/v1"`. */
    apiVersion?: "admissionregistration.k8s.io/v1";
    /** The kind of object: `ValidatingAdmissionPolicy`. Default: `"ValidatingAdmissionPolicy"`. */
    kind?: "ValidatingAdmissionPolicy";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: ValidatingAdmissionPolicySpec;
    /** What the cluster last reported. */
    status?: ValidatingAdmissionPolicyStatus;
}
export interface ValidatingAdmissionPolicyBinding {
    /** The API that defines this kind: `admissionregistration.k8s.io/v1`. Default: `"admissionregistration.k8s.io/v1"`. */
    apiVersion?: "admissionregistration.k8s.io/v1";
    /** The kind of object: `ValidatingAdmissionPolicyBinding`. Default: `"ValidatingAdmissionPolicyBinding"`. */
    kind?: "ValidatingAdmissionPolicyBinding";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: ValidatingAdmissionPolicyBindingSpec;
}
export interface ValidatingAdmissionPolicyBindingSpec {
    matchResources?: MatchResources;
    paramRef?: ParamRef;
    policyName?: string;
    validationActions?: ("Audit" | "Deny" | "Warn")[];
}
export interface ValidatingAdmissionPolicySpec {
    auditAnnotations?: AuditAnnotation[];
    failurePolicy?: "Fail" | "Ignore";
    matchConditions?: MatchCondition[];
    matchConstraints?: MatchResources;
    paramKind?: ParamKind;
    validations?: Validation[];
    variables?: Variable[];
}
export interface ValidatingAdmissionPolicyStatus {
    conditions?: Condition[];
    observedGeneration?: Int64;
    typeChecking?: TypeChecking;
}
export interface ValidatingWebhook {
    admissionReviewVersions: string[];
    clientConfig?: AdmissionClientConfig;
    failurePolicy?: "Fail" | "Ignore";
    matchConditions?: MatchCondition[];
    matchPolicy?: "Equivalent" | "Exact";
    name: string;
    namespaceSelector?: LabelSelector;
    objectSelector?: LabelSelector;
    rules?: RuleWithOperations[];
    sideEffects: "None" | "NoneOnDryRun" | "Some" | "Unknown";
    timeoutSeconds?: number;
}
export interface ValidatingWebhookConfiguration {
    /** The API that defines this kind: `admissionregistration.k8s.io/v1`. Default: `"admissionregistration.k8s.io/v1"`. */
    apiVersion?: "admissionregistration.k8s.io/v1";
    /** The kind of object: `ValidatingWebhookConfiguration`. Default: `"ValidatingWebhookConfiguration"`. */
    kind?: "ValidatingWebhookConfiguration";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    webhooks?: ValidatingWebhook[];
}
export interface Validation {
    expression: string;
    message?: string;
    messageExpression?: string;
    reason?: string;
}
export interface ValidationRule {
    fieldPath?: string;
    message?: string;
    messageExpression?: string;
    optionalOldSelf?: boolean;
    reason?: "FieldValueDuplicate" | "FieldValueForbidden" | "FieldValueInvalid" | "FieldValueRequired";
    rule: string;
}
export interface Variable {
    expression: string;
    name: string;
}
/** Storage that a Pod's containers may mount. It has a name and one source. */
export interface Volume {
    /** The name that mounts refer to. */
    name: string;
    /** An empty folder that lasts as long as the Pod. Default: `{}`, where the volume has no other source. */
    emptyDir?: EmptyDirVolumeSource;
    /** The keys of a ConfigMap, as files. */
    configMap?: ConfigMapVolumeSource;
    /** The keys of a Secret, as files. */
    secret?: SecretVolumeSource;
    /** Storage that outlasts the Pod, by its claim. */
    persistentVolumeClaim?: PersistentVolumeClaimVolumeSource;
    /** Claimed storage that is made for the Pod and deleted with it. */
    ephemeral?: EphemeralVolumeSource;
    /** Files from several sources in one folder. */
    projected?: ProjectedVolumeSource;
    /** Facts about the Pod itself, as files. */
    downwardAPI?: DownwardAPIVolumeSource;
    /** A file or folder of the node. */
    hostPath?: HostPathVolumeSource;
    /** A folder on an NFS server. */
    nfs?: NFSVolumeSource;
    /** Storage that a CSI driver makes for the Pod. */
    csi?: CSIVolumeSource;
    /** The files of an image. The server drops this volume unless its feature is on. */
    image?: ImageVolumeSource;
    /** A disk on an iSCSI server. */
    iscsi?: ISCSIVolumeSource;
    /** A disk on Fibre Channel. */
    fc?: FCVolumeSource;
    /** An EBS disk, served by its CSI driver. */
    awsElasticBlockStore?: AWSElasticBlockStoreVolumeSource;
    /** An Azure disk, served by its CSI driver. */
    azureDisk?: AzureDiskVolumeSource;
    /** An Azure file share, served by its CSI driver. */
    azureFile?: AzureFileVolumeSource;
    /** An OpenStack disk, served by its CSI driver. */
    cinder?: CinderVolumeSource;
    /** A Compute Engine disk, served by its CSI driver. */
    gcePersistentDisk?: GCEPersistentDiskVolumeSource;
    /** A Portworx volume, served by its CSI driver. */
    portworxVolume?: PortworxVolumeSource;
    /** A vSphere disk, served by its CSI driver. */
    vsphereVolume?: VsphereVirtualDiskVolumeSource;
    /** Storage from a driver program on the node. */
    flexVolume?: FlexVolumeSource;
    /** A clone of a Git repository. @deprecated Nodes no longer mount it. Clone into an emptyDir from an init container. */
    gitRepo?: GitRepoVolumeSource;
    /** A Ceph file system. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    cephfs?: CephFSVolumeSource;
    /** A Ceph block device. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    rbd?: RBDVolumeSource;
    /** A Gluster volume. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    glusterfs?: GlusterfsVolumeSource;
    /** A Flocker data set. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    flocker?: FlockerVolumeSource;
    /** A Quobyte volume. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    quobyte?: QuobyteVolumeSource;
    /** A ScaleIO volume. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    scaleIO?: ScaleIOVolumeSource;
    /** A StorageOS volume. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    storageos?: StorageOSVolumeSource;
    /** A Photon disk. @deprecated Nodes no longer mount it. Use the CSI driver of this storage. */
    photonPersistentDisk?: PhotonPersistentDiskVolumeSource;
}
export interface VolumeAttachment {
    /** The API that defines this kind: `storage.k8s.io/v1`. Default: `"storage.k8s.io/v1"`. */
    apiVersion?: "storage.k8s.io/v1";
    /** The kind of object: `VolumeAttachment`. Default: `"VolumeAttachment"`. */
    kind?: "VolumeAttachment";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    spec?: VolumeAttachmentSpec;
    /** What the cluster last reported. */
    status?: VolumeAttachmentStatus;
}
export interface VolumeAttachmentSource {
    inlineVolumeSpec?: PersistentVolumeSpec;
    persistentVolumeName?: string;
}
export interface VolumeAttachmentSpec {
    attacher: string;
    nodeName: string;
    source?: VolumeAttachmentSource;
}
export interface VolumeAttachmentStatus {
    attachError?: VolumeError;
    attached: boolean;
    attachmentMetadata?: Record<string, string>;
    detachError?: VolumeError;
}
export interface VolumeAttributesClass {
    /** The API that defines this kind: `storage.k8s.io/v1`. Default: `"storage.k8s.io/v1"`. */
    apiVersion?: "storage.k8s.io/v1";
    /** The kind of object: `VolumeAttributesClass`. Default: `"VolumeAttributesClass"`. */
    kind?: "VolumeAttributesClass";
    /** The name, namespace, labels and annotations. */
    metadata?: ObjectMeta;
    driverName: string;
    parameters?: Record<string, string>;
}
/** Makes a claimed volume appear as a block device. */
export interface VolumeDevice {
    /** The name of a volume that comes from a claim. */
    name: string;
    /** Where the device appears. */
    devicePath: string;
}
export interface VolumeError {
    errorCode?: number;
    message?: string;
    time?: Time;
}
/** Makes a volume appear in a container. */
export interface VolumeMount {
    /** The name of one of the Pod's volumes. */
    name: string;
    /** Where it appears. */
    mountPath: string;
    /** Whether the container cannot write to it. */
    readOnly?: boolean;
    /** One file or folder of the volume to mount in place of all of it. */
    subPath?: string;
    /** Like `subPath`, with `$(NAME)` for environment variables. */
    subPathExpr?: string;
    /** Whether later mounts inside it pass between the node and the container. */
    mountPropagation?: "Bidirectional" | "HostToContainer" | "None";
    /** Whether mounts inside it are read-only too. */
    recursiveReadOnly?: "Disabled" | "IfPossible" | "Enabled";
}
export interface VolumeMountStatus {
    mountPath: string;
    name: string;
    readOnly?: boolean;
    recursiveReadOnly?: string;
}
/** The nodes from which a volume can be reached. */
export interface VolumeNodeAffinity {
    /** What such a node must meet. */
    required: NodeSelector;
}
export interface VolumeNodeResources {
    count?: number;
}
/** One source of a projected volume. */
export interface VolumeProjection {
    /** The keys of a ConfigMap. */
    configMap?: ConfigMapProjection;
    /** The keys of a Secret. */
    secret?: SecretProjection;
    /** Facts about the Pod. */
    downwardAPI?: DownwardAPIProjection;
    /** A token of the Pod's service account, which the node renews. */
    serviceAccountToken?: ServiceAccountTokenProjection;
    /** Trusted certificates. The server drops this unless its feature is on. */
    clusterTrustBundle?: ClusterTrustBundleProjection;
    /** A key and a certificate for the Pod. The server drops this unless its feature is on. */
    podCertificate?: PodCertificateProjection;
}
/** The size of a claim. */
export interface VolumeResourceRequirements {
    /** The least size, as in `storage: 10Gi`. */
    requests: Record<string, Quantity>;
    /** The greatest size. Few drivers heed it. */
    limits?: Record<string, Quantity>;
}
/** A vSphere disk. */
export interface VsphereVirtualDiskVolumeSource {
    /** The path of the disk's file in its data store. */
    volumePath: string;
    /** The name of its storage policy. */
    storagePolicyName?: string;
    /** The id of that policy. */
    storagePolicyID?: string;
    /** The file system, such as `ext4`. */
    fsType?: string;
}
export interface WebhookConversion {
    clientConfig?: ConversionClientConfig;
    conversionReviewVersions: string[];
}
/** A wish about a Pod's neighbours. */
export interface WeightedPodAffinityTerm {
    /** How much it counts against other wishes. */
    weight: number;
    /** The neighbours that it is about. */
    podAffinityTerm: PodAffinityTerm;
}
/** Settings for Windows containers. */
export interface WindowsSecurityContextOptions {
    /** The account that programs run as. */
    runAsUserName?: string;
    /** Whether the container runs directly on its node. */
    hostProcess?: boolean;
    /** The object that describes a managed service account. */
    gmsaCredentialSpecName?: string;
    /** That description itself. A webhook fills it in. */
    gmsaCredentialSpec?: string;
}
/** The type of each kind, by its API version and its name. */
export interface KindValues {
    "apiregistration.k8s.io/v1 APIService": APIService;
    "v1 Binding": Binding;
    "storage.k8s.io/v1 CSIDriver": CSIDriver;
    "storage.k8s.io/v1 CSINode": CSINode;
    "storage.k8s.io/v1 CSIStorageCapacity": CSIStorageCapacity;
    "certificates.k8s.io/v1 CertificateSigningRequest": CertificateSigningRequest;
    "rbac.authorization.k8s.io/v1 ClusterRole": ClusterRole;
    "rbac.authorization.k8s.io/v1 ClusterRoleBinding": ClusterRoleBinding;
    "v1 ComponentStatus": ComponentStatus;
    "v1 ConfigMap": ConfigMap;
    "apps/v1 ControllerRevision": ControllerRevision;
    "v1 Event": CoreEvent;
    "batch/v1 CronJob": CronJob;
    "apiextensions.k8s.io/v1 CustomResourceDefinition": CustomResourceDefinition;
    "apps/v1 DaemonSet": DaemonSet;
    "apps/v1 Deployment": Deployment;
    "resource.k8s.io/v1 DeviceClass": DeviceClass;
    "discovery.k8s.io/v1 EndpointSlice": EndpointSlice;
    "v1 Endpoints": Endpoints;
    "events.k8s.io/v1 Event": Event;
    "flowcontrol.apiserver.k8s.io/v1 FlowSchema": FlowSchema;
    "autoscaling/v2 HorizontalPodAutoscaler": HorizontalPodAutoscaler;
    "autoscaling/v1 HorizontalPodAutoscaler": HorizontalPodAutoscalerV1;
    "networking.k8s.io/v1 IPAddress": IPAddress;
    "networking.k8s.io/v1 Ingress": Ingress;
    "networking.k8s.io/v1 IngressClass": IngressClass;
    "batch/v1 Job": Job;
    "coordination.k8s.io/v1 Lease": Lease;
    "v1 LimitRange": LimitRange;
    "authorization.k8s.io/v1 LocalSubjectAccessReview": LocalSubjectAccessReview;
    "admissionregistration.k8s.io/v1 MutatingWebhookConfiguration": MutatingWebhookConfiguration;
    "v1 Namespace": Namespace;
    "networking.k8s.io/v1 NetworkPolicy": NetworkPolicy;
    "v1 PersistentVolume": PersistentVolume;
    "v1 PersistentVolumeClaim": PersistentVolumeClaim;
    "v1 Pod": Pod;
    "policy/v1 PodDisruptionBudget": PodDisruptionBudget;
    "v1 PodTemplate": PodTemplate;
    "scheduling.k8s.io/v1 PriorityClass": PriorityClass;
    "flowcontrol.apiserver.k8s.io/v1 PriorityLevelConfiguration": PriorityLevelConfiguration;
    "apps/v1 ReplicaSet": ReplicaSet;
    "v1 ReplicationController": ReplicationController;
    "resource.k8s.io/v1 ResourceClaim": ResourceClaim;
    "resource.k8s.io/v1 ResourceClaimTemplate": ResourceClaimTemplate;
    "v1 ResourceQuota": ResourceQuota;
    "resource.k8s.io/v1 ResourceSlice": ResourceSlice;
    "rbac.authorization.k8s.io/v1 Role": Role;
    "rbac.authorization.k8s.io/v1 RoleBinding": RoleBinding;
    "node.k8s.io/v1 RuntimeClass": RuntimeClass;
    "v1 Secret": Secret;
    "authorization.k8s.io/v1 SelfSubjectAccessReview": SelfSubjectAccessReview;
    "authentication.k8s.io/v1 SelfSubjectReview": SelfSubjectReview;
    "authorization.k8s.io/v1 SelfSubjectRulesReview": SelfSubjectRulesReview;
    "v1 Service": Service;
    "v1 ServiceAccount": ServiceAccount;
    "networking.k8s.io/v1 ServiceCIDR": ServiceCIDR;
    "apps/v1 StatefulSet": StatefulSet;
    "storage.k8s.io/v1 StorageClass": StorageClass;
    "authorization.k8s.io/v1 SubjectAccessReview": SubjectAccessReview;
    "authentication.k8s.io/v1 TokenReview": TokenReview;
    "admissionregistration.k8s.io/v1 ValidatingAdmissionPolicy": ValidatingAdmissionPolicy;
    "admissionregistration.k8s.io/v1 ValidatingAdmissionPolicyBinding": ValidatingAdmissionPolicyBinding;
    "admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration": ValidatingWebhookConfiguration;
    "storage.k8s.io/v1 VolumeAttachment": VolumeAttachment;
    "storage.k8s.io/v1 VolumeAttributesClass": VolumeAttributesClass;
}
