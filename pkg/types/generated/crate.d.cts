/* tslint:disable */
/* eslint-disable */

/** A Node less what the server writes. */
export interface NodeInputs extends Omit<Node, "metadata" | "status"> {
    metadata?: Pick<ObjectMeta, "name" | "generateName" | "namespace" | "labels" | "annotations" | "finalizers" | "ownerReferences">;
}



/** A `number` while that is exact, and a `bigint` beyond. */
export type Int64 = number | bigint;

export type Json = null | boolean | number | bigint | string | Json[] | { [key: string]: Json };

/** A value that Pulumi has not computed yet. */
export type Unknown = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

/** A value that is checked, but never shown. */
export interface Secret<T> {
    "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270";
    value: T;
}

/** A live Pulumi `Output`, which counts as unknown. */
export interface LiveOutput<T> {
    apply: unknown;
    get(): T;
}

/** A `T` in which an unknown or a secret may stand anywhere. */
export type Input<T> = Filled<T> | Unknown | Secret<Filled<T> | Unknown> | LiveOutput<T>;

/** A `T` that is there itself, and whose parts are inputs. */
export type Filled<T> = Json extends T
    ? T
    : T extends readonly (infer Item)[]
    ? readonly Input<Item>[]
    : T extends object
    ? { [Key in keyof T]: Input<T[Key]> }
    : T;

/** A kind of file. */
export type Format = FileFormat;

/** A string, or a file's bytes: UTF-8, or UTF-16 with a byte order mark. */
export type Source = string | Uint8Array;



/** A file, as the exports take it. Two with the same `id` are the same. */
export interface FileArgument {
    id: number;
    text: Source;
    name: string | undefined;
    model: ModelName | LinkedModel | undefined;
    definitions: DefinitionLookup | undefined;
    unfinished: UnfinishedOptions | undefined;
}



/** A loaded model, as the exports take it in place of a name. */
export interface LinkedModel {
    id: number;
    linked: string;
    /** Whether it is a version of a CustomResourceDefinition, and not a type of a Pulumi package. */
    isCustom?: boolean;
}



/** How the crate asks for a model. It answers `undefined` if the token's package is not loaded, and never throws. */
export type ModelLookup = (token: string, isFunction: boolean, packageName: string, wantsOutputs: boolean) => LinkedModel | Problem | undefined;



/** How the crate calls an organisation's rules. Neither member may throw. */
export interface RuleHost {
    appliesTo(name: string, apiVersion: string, kind: string): boolean;
    /** Gives findings and unchecked places as plain data. */
    judge(name: string, apiVersion: string, kind: string, subject: RuleSubject): unknown[];
}



/** How the crate reads a package's schema: one definition at a time. No member throws. */
export interface SchemaIndex {
    readonly name: string;
    readonly version: string | undefined;
    /** Each has a line. */
    tokensEndingIn(table: string, ending: string): string;
    has(table: string, token: string): boolean;
    isEnum(table: string, token: string): boolean;
    /** Its JSON, or the line at which it starts if it is malformed. */
    definition(table: string, token: string): string | number | undefined;
    provider(): string | number | undefined;
}



/** One version of a custom kind. */
export interface CustomVersion {
    apiVersion: string;
    kind: string;
    isServed: boolean;
    /** Absent where the definition is too faulty to judge by. */
    model: LinkedModel | undefined;
}

/** How the crate asks for the versions of an API group. It never throws. */
export type DefinitionLookup = (group: string) => CustomVersion[];



/** Takes the values of a file, in order. */
export interface FoundSink {
    add(found: FoundValue): void;
    addManifest(
    model: string, hasRules: boolean, valid: boolean, name: string, pointer: string | undefined,
    document: number | undefined, ...range: [number, number, number, number, number, number]
    ): void;
    cleanReport(documents: number): FileReport;
}



/** The arguments in Pulumi's input shape; for a part of a resource, that block alone. Throws a `ValidationError`. */
export function toArgs<M extends keyof ModelArgs>(model: M, value: unknown): ModelArgs[M];



/** The value with its defaults. Throws a `ValidationError` that lists every fault. */
export function create<M extends ModelName>(model: M, init: ModelInits[M]): ModelValues[M];
export function create<M extends ModelName>(model: M, init: Input<ModelInits[M]>): Input<ModelValues[M]>;
/** Checks one document, and gives its value if it is valid. */
export function parse<M extends ModelName>(model: M, text: Source, options?: Options): Outcome<ModelValues[M]>;
/** Fills in what is absent, and says what and why. It works on an invalid value too. */
export function withDefaults<M extends ModelName>(model: M, value: unknown): Defaulted<ModelValues[M]>;
/** Marks a value as secret, in Pulumi's own encoding. */
export function secret<const T>(value: T): Secret<T>;


/**
 * A Terraform variable or a Pulumi setting, where a value reads it.
 */
export interface Variable {
    /**
     * The place of the unknown that stands for it in the value.
     */
    pointer: string;
    name: string;
    /**
     * Whether it is declared as sensitive or secret.
     */
    secret: boolean;
}

/**
 * A container image on the machine.
 */
export interface ContainerImage {
    /**
     * Its tags and digests.
     */
    names?: string[];
    /**
     * Its size.
     * Unit: bytes.
     */
    sizeBytes?: Int64;
}

/**
 * A disk that each pod claims.
 */
export interface AckPvc {
    /**
     * The name by which a mount refers to it.
     */
    name: string;
    /**
     * An absolute path.
     */
    path: string;
    /**
     * The Kubernetes storage class, such as `alicloud-disk-essd`.
     */
    dataDiskStorageClass: string;
    /**
     * The disk's size.
     * Unit: GiB.
     */
    dataDiskSize: number;
}

/**
 * A disk that outlives a VM's replacement.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface StatefulDiskInit {
    /**
     * The disk's device name in the template.
     */
    deviceName?: string;
    /**
     * Whether it goes when its VM is deleted for good.
     * Default: `"NEVER"`.
     */
    deleteRule?: DeleteRule;
}

/**
 * A disk that outlives a VM's replacement.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface StatefulDiskArgs {
    /**
     * The disk's device name in the template.
     */
    deviceName: string;
    /**
     * Whether it goes when its VM is deleted for good.
     * Default: `"NEVER"`.
     */
    deleteRule?: DeleteRule;
}

/**
 * A disk that outlives a VM's replacement.
 */
export interface StatefulDisk {
    /**
     * The disk's device name in the template.
     */
    deviceName: string;
    /**
     * Whether it goes when its VM is deleted for good.
     * Default: `"NEVER"`.
     */
    deleteRule: DeleteRule;
}

/**
 * A file without its secrets.
 */
export interface Redaction {
    text: string;
    /**
     * What was taken out, in file order.
     */
    gaps: Gap[];
    /**
     * The parts of which nothing tells whether they hold secrets, in file order.
     */
    unchecked: UncheckedPart[];
}

/**
 * A group of like VMs in one zone, which Compute Engine keeps at a set size.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface InstanceGroupManagerInit {
    /**
     * The group's name.
     */
    name?: string;
    /**
     * What each VM's name starts with. `web-###` numbers them.
     */
    baseInstanceName: string;
    /**
     * Where the VMs run, such as `europe-west4-a`.
     */
    zone?: string;
    /**
     * The project's ID, if it is not the provider's.
     */
    project?: string;
    /**
     * A note for people.
     */
    description?: string;
    /**
     * How many VMs should run.
     */
    targetSize?: number;
    /**
     * The templates that VMs are made from. A second one is a canary.
     */
    versions: GroupVersionInit[];
    /**
     * Names by which a load balancer finds ports.
     */
    namedPorts?: NamedPortInit[];
    /**
     * The URLs of target pools that new VMs join.
     */
    targetPools?: string[];
    /**
     * Recreates VMs that fail a health check.
     */
    autoHealingPolicies?: AutoHealingPolicyInit[];
    /**
     * How changes reach running VMs.
     */
    updatePolicies?: UpdatePolicyInit[];
    /**
     * How failed VMs are repaired.
     */
    instanceLifecyclePolicies?: InstanceLifecyclePolicyInit[];
    /**
     * Labels and metadata for every VM, over those of the template.
     */
    allInstancesConfigs?: AllInstancesConfigInit[];
    /**
     * Disks that outlive a VM's replacement.
     */
    statefulDisks?: StatefulDiskInit[];
    /**
     * Internal addresses that outlive a VM's replacement.
     */
    statefulInternalIps?: StatefulInternalIpInit[];
    /**
     * External addresses that outlive a VM's replacement.
     */
    statefulExternalIps?: StatefulExternalIpInit[];
    /**
     * Whether the API lists the VMs in pages.
     * Default: `"PAGELESS"`.
     */
    listManagedInstancesResults?: Pagination;
    /**
     * Makes a deployment wait for the VMs.
     */
    waitForInstances?: boolean;
    /**
     * What the deployment waits for.
     * Default: `"STABLE"`.
     */
    waitForInstancesStatus?: AwaitedStatus;
    /**
     * How many VMs are kept stopped.
     */
    targetStoppedSize?: number;
    /**
     * How many VMs are kept suspended.
     */
    targetSuspendedSize?: number;
    /**
     * How stopped and suspended VMs are used.
     */
    standbyPolicies?: StandbyPolicyInit[];
    /**
     * How VMs are created to reach the target size.
     */
    targetSizePolicies?: TargetSizePolicyInit[];
    /**
     * Resource policies that apply to the group.
     */
    resourcePolicies?: GroupResourcePolicyInit[];
    /**
     * Extras that are sent on creation and not stored.
     */
    params?: GroupParamsInit[];
    /**
     * What destroying the resource does: `DELETE`, `PREVENT` or `ABANDON`.
     */
    deletionPolicy?: string;
    /**
     * The group's path in the API.
     */
    id?: string;
    /**
     * The group's URL.
     */
    selfLink?: string;
    /**
     * The URL of the instance group that holds the VMs.
     */
    instanceGroup?: string;
    /**
     * Changes whenever the group does.
     */
    fingerprint?: string;
    /**
     * An operation that is still running.
     */
    operation?: string;
    /**
     * How far the group is from what was asked.
     */
    statuses?: GroupStatusInit[];
    /**
     * When the group was made.
     */
    creationTimestamp?: string;
    /**
     * The number that Google gave the group.
     */
    instanceGroupManagerId?: Int64;
}

/**
 * A group of like VMs in one zone, which Compute Engine keeps at a set size.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface InstanceGroupManagerArgs {
    /**
     * The group's name.
     */
    name?: string;
    /**
     * What each VM's name starts with. `web-###` numbers them.
     */
    baseInstanceName: string;
    /**
     * Where the VMs run, such as `europe-west4-a`.
     */
    zone?: string;
    /**
     * The project's ID, if it is not the provider's.
     */
    project?: string;
    /**
     * A note for people.
     */
    description?: string;
    /**
     * How many VMs should run.
     */
    targetSize?: number;
    /**
     * The templates that VMs are made from. A second one is a canary.
     */
    versions: GroupVersionArgs[];
    /**
     * Names by which a load balancer finds ports.
     */
    namedPorts?: NamedPortArgs[];
    /**
     * The URLs of target pools that new VMs join.
     */
    targetPools?: string[];
    /**
     * Recreates VMs that fail a health check.
     */
    autoHealingPolicies?: AutoHealingPolicyArgs;
    /**
     * How changes reach running VMs.
     */
    updatePolicy?: UpdatePolicyArgs;
    /**
     * How failed VMs are repaired.
     */
    instanceLifecyclePolicy?: InstanceLifecyclePolicyArgs;
    /**
     * Labels and metadata for every VM, over those of the template.
     */
    allInstancesConfig?: AllInstancesConfigArgs;
    /**
     * Disks that outlive a VM's replacement.
     */
    statefulDisks?: StatefulDiskArgs[];
    /**
     * Internal addresses that outlive a VM's replacement.
     */
    statefulInternalIps?: StatefulInternalIpArgs[];
    /**
     * External addresses that outlive a VM's replacement.
     */
    statefulExternalIps?: StatefulExternalIpArgs[];
    /**
     * Whether the API lists the VMs in pages.
     * Default: `"PAGELESS"`.
     */
    listManagedInstancesResults?: Pagination;
    /**
     * Makes a deployment wait for the VMs.
     */
    waitForInstances?: boolean;
    /**
     * What the deployment waits for.
     * Default: `"STABLE"`.
     */
    waitForInstancesStatus?: AwaitedStatus;
    /**
     * How many VMs are kept stopped.
     */
    targetStoppedSize?: number;
    /**
     * How many VMs are kept suspended.
     */
    targetSuspendedSize?: number;
    /**
     * How stopped and suspended VMs are used.
     */
    standbyPolicy?: StandbyPolicyArgs;
    /**
     * How VMs are created to reach the target size.
     */
    targetSizePolicies?: TargetSizePolicyArgs[];
    /**
     * Resource policies that apply to the group.
     */
    resourcePolicies?: GroupResourcePolicyArgs;
    /**
     * Extras that are sent on creation and not stored.
     */
    params?: GroupParamsArgs;
    /**
     * What destroying the resource does: `DELETE`, `PREVENT` or `ABANDON`.
     */
    deletionPolicy?: string;
}

/**
 * A group of like VMs in one zone, which Compute Engine keeps at a set size.
 */
export interface InstanceGroupManager {
    /**
     * The group's name.
     */
    name?: string;
    /**
     * What each VM's name starts with. `web-###` numbers them.
     */
    baseInstanceName: string;
    /**
     * Where the VMs run, such as `europe-west4-a`.
     */
    zone?: string;
    /**
     * The project's ID, if it is not the provider's.
     */
    project?: string;
    /**
     * A note for people.
     */
    description: string;
    /**
     * How many VMs should run.
     */
    targetSize: number;
    /**
     * The templates that VMs are made from. A second one is a canary.
     */
    versions: GroupVersion[];
    /**
     * Names by which a load balancer finds ports.
     */
    namedPorts: NamedPort[];
    /**
     * The URLs of target pools that new VMs join.
     */
    targetPools: string[];
    /**
     * Recreates VMs that fail a health check.
     */
    autoHealingPolicies: AutoHealingPolicy[];
    /**
     * How changes reach running VMs.
     */
    updatePolicies: UpdatePolicy[];
    /**
     * How failed VMs are repaired.
     */
    instanceLifecyclePolicies: InstanceLifecyclePolicy[];
    /**
     * Labels and metadata for every VM, over those of the template.
     */
    allInstancesConfigs: AllInstancesConfig[];
    /**
     * Disks that outlive a VM's replacement.
     */
    statefulDisks: StatefulDisk[];
    /**
     * Internal addresses that outlive a VM's replacement.
     */
    statefulInternalIps: StatefulInternalIp[];
    /**
     * External addresses that outlive a VM's replacement.
     */
    statefulExternalIps: StatefulExternalIp[];
    /**
     * Whether the API lists the VMs in pages.
     * Default: `"PAGELESS"`.
     */
    listManagedInstancesResults: Pagination;
    /**
     * Makes a deployment wait for the VMs.
     */
    waitForInstances: boolean;
    /**
     * What the deployment waits for.
     * Default: `"STABLE"`.
     */
    waitForInstancesStatus: AwaitedStatus;
    /**
     * How many VMs are kept stopped.
     */
    targetStoppedSize?: number;
    /**
     * How many VMs are kept suspended.
     */
    targetSuspendedSize?: number;
    /**
     * How stopped and suspended VMs are used.
     */
    standbyPolicies?: StandbyPolicy[];
    /**
     * How VMs are created to reach the target size.
     */
    targetSizePolicies?: TargetSizePolicy[];
    /**
     * Resource policies that apply to the group.
     */
    resourcePolicies?: GroupResourcePolicy[];
    /**
     * Extras that are sent on creation and not stored.
     */
    params?: GroupParams[];
    /**
     * What destroying the resource does: `DELETE`, `PREVENT` or `ABANDON`.
     */
    deletionPolicy?: string;
    /**
     * The group's path in the API.
     */
    id: string;
    /**
     * The group's URL.
     */
    selfLink?: string;
    /**
     * The URL of the instance group that holds the VMs.
     */
    instanceGroup: string;
    /**
     * Changes whenever the group does.
     */
    fingerprint: string;
    /**
     * An operation that is still running.
     */
    operation: string;
    /**
     * How far the group is from what was asked.
     */
    statuses: GroupStatus[];
    /**
     * When the group was made.
     */
    creationTimestamp?: string;
    /**
     * The number that Google gave the group.
     */
    instanceGroupManagerId?: Int64;
}

/**
 * A group of like VMs in several zones of a region, which Compute Engine keeps at a set size.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface RegionInstanceGroupManagerInit {
    /**
     * The group's name.
     */
    name?: string;
    /**
     * What each VM's name starts with. `web-###` numbers them.
     */
    baseInstanceName: string;
    /**
     * Where the VMs run, such as `europe-west4`.
     */
    region?: string;
    /**
     * The zones of the region that the VMs are spread over. By default, three that Google picks.
     */
    distributionPolicyZones?: string[];
    /**
     * How the VMs are spread over the zones.
     */
    distributionPolicyTargetShape?: TargetShape;
    /**
     * Machine types that the group may use in place of the template's.
     */
    instanceFlexibilityPolicies?: InstanceFlexibilityPolicyInit[];
    /**
     * The project's ID, if it is not the provider's.
     */
    project?: string;
    /**
     * A note for people.
     */
    description?: string;
    /**
     * How many VMs should run.
     */
    targetSize?: number;
    /**
     * The templates that VMs are made from. A second one is a canary.
     */
    versions: GroupVersionInit[];
    /**
     * Names by which a load balancer finds ports.
     */
    namedPorts?: NamedPortInit[];
    /**
     * The URLs of target pools that new VMs join.
     */
    targetPools?: string[];
    /**
     * Recreates VMs that fail a health check.
     */
    autoHealingPolicies?: AutoHealingPolicyInit[];
    /**
     * How changes reach running VMs.
     */
    updatePolicies?: RegionUpdatePolicyInit[];
    /**
     * How failed VMs are repaired.
     */
    instanceLifecyclePolicies?: InstanceLifecyclePolicyInit[];
    /**
     * Labels and metadata for every VM, over those of the template.
     */
    allInstancesConfigs?: AllInstancesConfigInit[];
    /**
     * Disks that outlive a VM's replacement.
     */
    statefulDisks?: StatefulDiskInit[];
    /**
     * Internal addresses that outlive a VM's replacement.
     */
    statefulInternalIps?: StatefulInternalIpInit[];
    /**
     * External addresses that outlive a VM's replacement.
     */
    statefulExternalIps?: StatefulExternalIpInit[];
    /**
     * Whether the API lists the VMs in pages.
     * Default: `"PAGELESS"`.
     */
    listManagedInstancesResults?: Pagination;
    /**
     * Makes a deployment wait for the VMs.
     */
    waitForInstances?: boolean;
    /**
     * What the deployment waits for.
     * Default: `"STABLE"`.
     */
    waitForInstancesStatus?: AwaitedStatus;
    /**
     * How many VMs are kept stopped.
     */
    targetStoppedSize?: number;
    /**
     * How many VMs are kept suspended.
     */
    targetSuspendedSize?: number;
    /**
     * How stopped and suspended VMs are used.
     */
    standbyPolicies?: StandbyPolicyInit[];
    /**
     * How VMs are created to reach the target size.
     */
    targetSizePolicies?: TargetSizePolicyInit[];
    /**
     * Resource policies that apply to the group.
     */
    resourcePolicies?: GroupResourcePolicyInit[];
    /**
     * Extras that are sent on creation and not stored.
     */
    params?: GroupParamsInit[];
    /**
     * What destroying the resource does: `DELETE`, `PREVENT` or `ABANDON`.
     */
    deletionPolicy?: string;
    /**
     * The group's path in the API.
     */
    id?: string;
    /**
     * The group's URL.
     */
    selfLink?: string;
    /**
     * The URL of the instance group that holds the VMs.
     */
    instanceGroup?: string;
    /**
     * Changes whenever the group does.
     */
    fingerprint?: string;
    /**
     * How far the group is from what was asked.
     */
    statuses?: GroupStatusInit[];
    /**
     * When the group was made.
     */
    creationTimestamp?: string;
    /**
     * The number that Google gave the group.
     */
    instanceGroupManagerId?: Int64;
}

/**
 * A group of like VMs in several zones of a region, which Compute Engine keeps at a set size.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface RegionInstanceGroupManagerArgs {
    /**
     * The group's name.
     */
    name?: string;
    /**
     * What each VM's name starts with. `web-###` numbers them.
     */
    baseInstanceName: string;
    /**
     * Where the VMs run, such as `europe-west4`.
     */
    region?: string;
    /**
     * The zones of the region that the VMs are spread over. By default, three that Google picks.
     */
    distributionPolicyZones?: string[];
    /**
     * How the VMs are spread over the zones.
     */
    distributionPolicyTargetShape?: TargetShape;
    /**
     * Machine types that the group may use in place of the template's.
     */
    instanceFlexibilityPolicy?: InstanceFlexibilityPolicyArgs;
    /**
     * The project's ID, if it is not the provider's.
     */
    project?: string;
    /**
     * A note for people.
     */
    description?: string;
    /**
     * How many VMs should run.
     */
    targetSize?: number;
    /**
     * The templates that VMs are made from. A second one is a canary.
     */
    versions: GroupVersionArgs[];
    /**
     * Names by which a load balancer finds ports.
     */
    namedPorts?: NamedPortArgs[];
    /**
     * The URLs of target pools that new VMs join.
     */
    targetPools?: string[];
    /**
     * Recreates VMs that fail a health check.
     */
    autoHealingPolicies?: AutoHealingPolicyArgs;
    /**
     * How changes reach running VMs.
     */
    updatePolicy?: RegionUpdatePolicyArgs;
    /**
     * How failed VMs are repaired.
     */
    instanceLifecyclePolicy?: InstanceLifecyclePolicyArgs;
    /**
     * Labels and metadata for every VM, over those of the template.
     */
    allInstancesConfig?: AllInstancesConfigArgs;
    /**
     * Disks that outlive a VM's replacement.
     */
    statefulDisks?: StatefulDiskArgs[];
    /**
     * Internal addresses that outlive a VM's replacement.
     */
    statefulInternalIps?: StatefulInternalIpArgs[];
    /**
     * External addresses that outlive a VM's replacement.
     */
    statefulExternalIps?: StatefulExternalIpArgs[];
    /**
     * Whether the API lists the VMs in pages.
     * Default: `"PAGELESS"`.
     */
    listManagedInstancesResults?: Pagination;
    /**
     * Makes a deployment wait for the VMs.
     */
    waitForInstances?: boolean;
    /**
     * What the deployment waits for.
     * Default: `"STABLE"`.
     */
    waitForInstancesStatus?: AwaitedStatus;
    /**
     * How many VMs are kept stopped.
     */
    targetStoppedSize?: number;
    /**
     * How many VMs are kept suspended.
     */
    targetSuspendedSize?: number;
    /**
     * How stopped and suspended VMs are used.
     */
    standbyPolicy?: StandbyPolicyArgs;
    /**
     * How VMs are created to reach the target size.
     */
    targetSizePolicies?: TargetSizePolicyArgs[];
    /**
     * Resource policies that apply to the group.
     */
    resourcePolicies?: GroupResourcePolicyArgs;
    /**
     * Extras that are sent on creation and not stored.
     */
    params?: GroupParamsArgs;
    /**
     * What destroying the resource does: `DELETE`, `PREVENT` or `ABANDON`.
     */
    deletionPolicy?: string;
}

/**
 * A group of like VMs in several zones of a region, which Compute Engine keeps at a set size.
 */
export interface RegionInstanceGroupManager {
    /**
     * The group's name.
     */
    name?: string;
    /**
     * What each VM's name starts with. `web-###` numbers them.
     */
    baseInstanceName: string;
    /**
     * Where the VMs run, such as `europe-west4`.
     */
    region?: string;
    /**
     * The zones of the region that the VMs are spread over. By default, three that Google picks.
     */
    distributionPolicyZones: string[];
    /**
     * How the VMs are spread over the zones.
     */
    distributionPolicyTargetShape: TargetShape;
    /**
     * Machine types that the group may use in place of the template's.
     */
    instanceFlexibilityPolicies?: InstanceFlexibilityPolicy[];
    /**
     * The project's ID, if it is not the provider's.
     */
    project?: string;
    /**
     * A note for people.
     */
    description: string;
    /**
     * How many VMs should run.
     */
    targetSize: number;
    /**
     * The templates that VMs are made from. A second one is a canary.
     */
    versions: GroupVersion[];
    /**
     * Names by which a load balancer finds ports.
     */
    namedPorts: NamedPort[];
    /**
     * The URLs of target pools that new VMs join.
     */
    targetPools: string[];
    /**
     * Recreates VMs that fail a health check.
     */
    autoHealingPolicies: AutoHealingPolicy[];
    /**
     * How changes reach running VMs.
     */
    updatePolicies: RegionUpdatePolicy[];
    /**
     * How failed VMs are repaired.
     */
    instanceLifecyclePolicies: InstanceLifecyclePolicy[];
    /**
     * Labels and metadata for every VM, over those of the template.
     */
    allInstancesConfigs: AllInstancesConfig[];
    /**
     * Disks that outlive a VM's replacement.
     */
    statefulDisks: StatefulDisk[];
    /**
     * Internal addresses that outlive a VM's replacement.
     */
    statefulInternalIps: StatefulInternalIp[];
    /**
     * External addresses that outlive a VM's replacement.
     */
    statefulExternalIps: StatefulExternalIp[];
    /**
     * Whether the API lists the VMs in pages.
     * Default: `"PAGELESS"`.
     */
    listManagedInstancesResults: Pagination;
    /**
     * Makes a deployment wait for the VMs.
     */
    waitForInstances: boolean;
    /**
     * What the deployment waits for.
     * Default: `"STABLE"`.
     */
    waitForInstancesStatus: AwaitedStatus;
    /**
     * How many VMs are kept stopped.
     */
    targetStoppedSize?: number;
    /**
     * How many VMs are kept suspended.
     */
    targetSuspendedSize?: number;
    /**
     * How stopped and suspended VMs are used.
     */
    standbyPolicies?: StandbyPolicy[];
    /**
     * How VMs are created to reach the target size.
     */
    targetSizePolicies?: TargetSizePolicy[];
    /**
     * Resource policies that apply to the group.
     */
    resourcePolicies?: GroupResourcePolicy[];
    /**
     * Extras that are sent on creation and not stored.
     */
    params?: GroupParams[];
    /**
     * What destroying the resource does: `DELETE`, `PREVENT` or `ABANDON`.
     */
    deletionPolicy?: string;
    /**
     * The group's path in the API.
     */
    id: string;
    /**
     * The group's URL.
     */
    selfLink?: string;
    /**
     * The URL of the instance group that holds the VMs.
     */
    instanceGroup: string;
    /**
     * Changes whenever the group does.
     */
    fingerprint: string;
    /**
     * How far the group is from what was asked.
     */
    statuses: GroupStatus[];
    /**
     * When the group was made.
     */
    creationTimestamp?: string;
    /**
     * The number that Google gave the group.
     */
    instanceGroupManagerId?: Int64;
}

/**
 * A kind of file. `value` is a bare value, with nothing around it that names its type.
 */
export type FileFormat = "kubectl" | "gcloud" | "nomad" | "emr" | "terraform" | "terraform-state" | "terraform-plan" | "pulumi-yaml" | "pulumi-state" | "pulumi-preview" | "value";

/**
 * A kubelet configuration in a ConfigMap.
 */
export interface ConfigMapNodeConfigSource {
    /**
     * The ConfigMap's name.
     */
    name: string;
    /**
     * The ConfigMap's namespace.
     */
    namespace: string;
    /**
     * The key that holds the configuration.
     */
    kubeletConfigKey: string;
    /**
     * The ConfigMap's uid.
     */
    uid?: string;
    /**
     * The ConfigMap's revision.
     */
    resourceVersion?: string;
}

/**
 * A label for the pods.
 */
export interface AckLabel {
    /**
     * The key, such as `example.com/team`.
     */
    key: string;
    /**
     * The value, which may be empty.
     */
    value?: string;
}

/**
 * A label that a node must have.
 */
export interface AckNodeSelector {
    /**
     * The key, such as `example.com/team`.
     */
    key: string;
    /**
     * The value, which may be empty.
     */
    value?: string;
}

/**
 * A language that `emit` writes.
 */
export type Target = "kotlin" | "typescript" | "pulumi-yaml" | "terraform" | "python";

/**
 * A limit on a VM's run time.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface MaxRunDurationInit {
    /**
     * From 30 seconds to 120 days.
     * Unit: seconds.
     */
    seconds: number;
    /**
     * A fraction of a second to add.
     * Unit: nanoseconds.
     */
    nanos?: number;
}

/**
 * A limit on a VM's run time.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface MaxRunDurationArgs {
    /**
     * From 30 seconds to 120 days.
     * Unit: seconds.
     */
    seconds: number;
    /**
     * A fraction of a second to add.
     * Unit: nanoseconds.
     */
    nanos?: number;
}

/**
 * A limit on a VM's run time.
 */
export interface MaxRunDuration {
    /**
     * From 30 seconds to 120 days.
     * Unit: seconds.
     */
    seconds: number;
    /**
     * A fraction of a second to add.
     * Unit: nanoseconds.
     */
    nanos: number;
}

/**
 * A limit on a graceful shutdown.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface GracefulShutdownDurationInit {
    /**
     * Up to one hour.
     * Unit: seconds.
     */
    seconds: number;
    /**
     * A fraction of a second to add.
     * Unit: nanoseconds.
     */
    nanos?: number;
}

/**
 * A limit on a graceful shutdown.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface GracefulShutdownDurationArgs {
    /**
     * Up to one hour.
     * Unit: seconds.
     */
    seconds: number;
    /**
     * A fraction of a second to add.
     * Unit: nanoseconds.
     */
    nanos?: number;
}

/**
 * A limit on a graceful shutdown.
 */
export interface GracefulShutdownDuration {
    /**
     * Up to one hour.
     * Unit: seconds.
     */
    seconds: number;
    /**
     * A fraction of a second to add.
     * Unit: nanoseconds.
     */
    nanos: number;
}

/**
 * A limit on the recovery of local SSD data.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface LocalSsdRecoveryTimeoutInit {
    /**
     * Whole hours, up to 168, counted in seconds.
     * Unit: seconds.
     * Default: `3600`.
     */
    seconds?: number;
    /**
     * A fraction of a second to add.
     * Unit: nanoseconds.
     */
    nanos?: number;
}

/**
 * A limit on the recovery of local SSD data.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface LocalSsdRecoveryTimeoutArgs {
    /**
     * Whole hours, up to 168, counted in seconds.
     * Unit: seconds.
     * Default: `3600`.
     */
    seconds: number;
    /**
     * A fraction of a second to add.
     * Unit: nanoseconds.
     */
    nanos?: number;
}

/**
 * A limit on the recovery of local SSD data.
 */
export interface LocalSsdRecoveryTimeout {
    /**
     * Whole hours, up to 168, counted in seconds.
     * Unit: seconds.
     * Default: `3600`.
     */
    seconds: number;
    /**
     * A fraction of a second to add.
     * Unit: nanoseconds.
     */
    nanos: number;
}

/**
 * A machine on which Kubernetes runs pods.
 */
export interface Node {
    /**
     * The API that defines a Node: `v1`.
     * Default: `"v1"`.
     */
    apiVersion?: "v1";
    /**
     * The kind of object: `Node`.
     * Default: `"Node"`.
     */
    kind?: "Node";
    /**
     * The name, labels and annotations.
     */
    metadata?: ObjectMeta;
    /**
     * How the cluster should use this machine.
     */
    spec?: NodeSpec;
    /**
     * What the kubelet last reported.
     */
    status?: NodeStatus;
}

/**
 * A name for a port.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface NamedPortInit {
    /**
     * The name, such as `http`.
     */
    name: string;
    /**
     * The port's number.
     */
    port: number;
}

/**
 * A name for a port.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface NamedPortArgs {
    /**
     * The name, such as `http`.
     */
    name: string;
    /**
     * The port's number.
     */
    port: number;
}

/**
 * A name for a port.
 */
export interface NamedPort {
    /**
     * The name, such as `http`.
     */
    name: string;
    /**
     * The port's number.
     */
    port: number;
}

/**
 * A path on the node.
 */
export interface AckVolume {
    /**
     * The name by which a mount refers to it.
     */
    name: string;
    /**
     * An absolute path.
     */
    path: string;
    /**
     * A Kubernetes `hostPath` type, such as `DirectoryOrCreate`. It may be empty.
     */
    type: string;
}

/**
 * A place in a text, in UTF-16 units.
 */
export interface Position {
    /**
     * From 0.
     */
    offset: number;
    /**
     * From 1.
     */
    line: number;
    /**
     * From 1.
     */
    column: number;
}

/**
 * A report, with a value if it is valid.
 */
export interface Outcome<T> extends Report {
    value?: T;
}

/**
 * A switch that Compute Engine spells as text.
 */
export type YesOrNo = "" | "YES" | "NO";

/**
 * A template, and how many VMs use it.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface GroupVersionInit {
    /**
     * The template's URL or path.
     */
    instanceTemplate: string;
    /**
     * Tells this version from the others.
     */
    name?: string;
    /**
     * This version's share. The one version without it takes the rest.
     */
    targetSizes?: VersionTargetSizeInit[];
}

/**
 * A template, and how many VMs use it.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface GroupVersionArgs {
    /**
     * The template's URL or path.
     */
    instanceTemplate: string;
    /**
     * Tells this version from the others.
     */
    name?: string;
    /**
     * This version's share. The one version without it takes the rest.
     */
    targetSize?: VersionTargetSizeArgs;
}

/**
 * A template, and how many VMs use it.
 */
export interface GroupVersion {
    /**
     * The template's URL or path.
     */
    instanceTemplate: string;
    /**
     * Tells this version from the others.
     */
    name: string;
    /**
     * This version's share. The one version without it takes the rest.
     */
    targetSizes: VersionTargetSize[];
}

/**
 * A test on the labels of sole-tenant nodes.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface SchedulingNodeAffinityInit {
    /**
     * The label, such as `compute.googleapis.com/node-group-name`.
     */
    key?: string;
    /**
     * Whether the label must have one of the values, or none.
     */
    operator: AffinityOperator;
    /**
     * The values to look for.
     */
    values?: string[];
}

/**
 * A test on the labels of sole-tenant nodes.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface SchedulingNodeAffinityArgs {
    /**
     * The label, such as `compute.googleapis.com/node-group-name`.
     */
    key: string;
    /**
     * Whether the label must have one of the values, or none.
     */
    operator: AffinityOperator;
    /**
     * The values to look for.
     */
    values: string[];
}

/**
 * A test on the labels of sole-tenant nodes.
 */
export interface SchedulingNodeAffinity {
    /**
     * The label, such as `compute.googleapis.com/node-group-name`.
     */
    key: string;
    /**
     * Whether the label must have one of the values, or none.
     */
    operator: AffinityOperator;
    /**
     * The values to look for.
     */
    values: string[];
}

/**
 * A timestamp, such as `"2026-01-15T09:30:00Z"`.
 */
export type Time = string;

/**
 * A value as an organisation's rules get it. The pointers have every step, so they must not be shown.
 */
export interface RuleSubject {
    /**
     * With its defaults. A secret is plain here, and what cannot be read is null.
     */
    value: Json;
    secrets: string[];
    /**
     * The places that are unknown, or malformed and reported already.
     */
    opaque: string[];
    /**
     * The objects that may have more keys than can be seen.
     */
    incomplete: string[];
    /**
     * Whether the model itself has found an error in the value.
     */
    hasErrors: boolean;
}

/**
 * A value that defaulting filled in.
 */
export interface Applied {
    pointer: string;
    value: Json;
    reason: string;
}

/**
 * A value with its defaults, and what was filled in.
 */
export interface Defaulted<T> {
    value: T;
    applied: Applied[];
}

/**
 * A version's share of the group.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface VersionTargetSizeInit {
    /**
     * A number of VMs.
     */
    fixed?: number;
    /**
     * A share of the group, rounded up.
     * Unit: percent.
     */
    percent?: number;
}

/**
 * A version's share of the group.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface VersionTargetSizeArgs {
    /**
     * A number of VMs.
     */
    fixed?: number;
    /**
     * A share of the group, rounded up.
     * Unit: percent.
     */
    percent?: number;
}

/**
 * A version's share of the group.
 */
export interface VersionTargetSize {
    /**
     * A number of VMs.
     */
    fixed: number;
    /**
     * A share of the group, rounded up.
     * Unit: percent.
     */
    percent: number;
}

/**
 * A volume that is attached.
 */
export interface AttachedVolume {
    /**
     * The volume's name.
     */
    name: string;
    /**
     * The device that it appears as.
     */
    devicePath: string;
}

/**
 * An amount of a resource, such as `"500m"`, `"32Gi"` or `110`.
 */
export type Quantity = string | number;

/**
 * An annotation for the pods.
 */
export interface AckAnnotation {
    /**
     * The key, such as `example.com/team`.
     */
    key: string;
    /**
     * Any text.
     */
    value?: string;
}

/**
 * An error means that the real system refuses the value, or that it cannot work. A warning is a likely mistake.
 */
export type Severity = "error" | "warning";

/**
 * An external address that outlives a VM's replacement.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface StatefulExternalIpInit {
    /**
     * The network interface, such as `nic0`.
     */
    interfaceName?: string;
    /**
     * Whether it goes when its VM is deleted for good.
     * Default: `"NEVER"`.
     */
    deleteRule?: DeleteRule;
}

/**
 * An external address that outlives a VM's replacement.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface StatefulExternalIpArgs {
    /**
     * The network interface, such as `nic0`.
     */
    interfaceName?: string;
    /**
     * Whether it goes when its VM is deleted for good.
     * Default: `"NEVER"`.
     */
    deleteRule?: DeleteRule;
}

/**
 * An external address that outlives a VM's replacement.
 */
export interface StatefulExternalIp {
    /**
     * The network interface, such as `nic0`.
     */
    interfaceName: string;
    /**
     * Whether it goes when its VM is deleted for good.
     * Default: `"NEVER"`.
     */
    deleteRule: DeleteRule;
}

/**
 * An internal address that outlives a VM's replacement.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface StatefulInternalIpInit {
    /**
     * The network interface, such as `nic0`.
     */
    interfaceName?: string;
    /**
     * Whether it goes when its VM is deleted for good.
     * Default: `"NEVER"`.
     */
    deleteRule?: DeleteRule;
}

/**
 * An internal address that outlives a VM's replacement.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface StatefulInternalIpArgs {
    /**
     * The network interface, such as `nic0`.
     */
    interfaceName?: string;
    /**
     * Whether it goes when its VM is deleted for good.
     * Default: `"NEVER"`.
     */
    deleteRule?: DeleteRule;
}

/**
 * An internal address that outlives a VM's replacement.
 */
export interface StatefulInternalIp {
    /**
     * The network interface, such as `nic0`.
     */
    interfaceName: string;
    /**
     * Whether it goes when its VM is deleted for good.
     * Default: `"NEVER"`.
     */
    deleteRule: DeleteRule;
}

/**
 * An object that owns this one.
 */
export interface OwnerReference {
    /**
     * The owner's API, such as `apps/v1`.
     */
    apiVersion: string;
    /**
     * The owner's kind.
     */
    kind: string;
    /**
     * The owner's name.
     */
    name: string;
    /**
     * The owner's uid.
     */
    uid: string;
    /**
     * Whether this owner manages the object. At most one does.
     */
    controller?: boolean;
    /**
     * Whether deleting the owner in the foreground waits for this object.
     */
    blockOwnerDeletion?: boolean;
}

/**
 * An owner reference, of which the server checks only `controller`.
 */
export interface PodController {
    /**
     * The owner's API, such as `apps/v1`.
     */
    apiVersion?: string;
    /**
     * The owner's kind.
     */
    kind?: string;
    /**
     * The owner's name.
     */
    name?: string;
    /**
     * The owner's uid.
     */
    uid?: string;
    /**
     * Must be true.
     */
    controller?: boolean;
    /**
     * Not used here.
     */
    blockOwnerDeletion?: boolean;
}

/**
 * Another place that plays a part in a problem.
 */
export interface Related {
    pointer: string;
    message: string;
    range?: Range;
}

/**
 * Extras that are sent when a group is created.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface GroupParamsInit {
    /**
     * Tags to bind, as `tagKeys/123` to `tagValues/456`.
     */
    resourceManagerTags?: Record<string, string>;
}

/**
 * Extras that are sent when a group is created.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface GroupParamsArgs {
    /**
     * Tags to bind, as `tagKeys/123` to `tagValues/456`.
     */
    resourceManagerTags?: Record<string, string>;
}

/**
 * Extras that are sent when a group is created.
 */
export interface GroupParams {
    /**
     * Tags to bind, as `tagKeys/123` to `tagValues/456`.
     */
    resourceManagerTags: Record<string, string>;
}

/**
 * Generated code, with the problems of the value and those of the target.
 */
export interface Emitted {
    /**
     * A whole file, or the `part` that was asked for. It is empty if any problem is an error.
     */
    code: string;
    problems: Problem[];
}

/**
 * How VMs are created to reach the target size.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface TargetSizePolicyInit {
    /**
     * All at once, or one by one.
     */
    mode?: TargetSizeMode;
}

/**
 * How VMs are created to reach the target size.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface TargetSizePolicyArgs {
    /**
     * All at once, or one by one.
     */
    mode: TargetSizeMode;
}

/**
 * How VMs are created to reach the target size.
 */
export interface TargetSizePolicy {
    /**
     * All at once, or one by one.
     */
    mode: TargetSizeMode;
}

/**
 * How VMs are spread over a region's zones.
 */
export type TargetShape = "" | "EVEN" | "BALANCED" | "ANY" | "ANY_SINGLE_ZONE";

/**
 * How a VM is obtained and billed.
 */
export type ProvisioningModel = "" | "STANDARD" | "SPOT" | "FLEX_START" | "RESERVATION_BOUND";

/**
 * How a node's label is compared.
 */
export type AffinityOperator = "IN" | "NOT_IN";

/**
 * How a taint's value is compared.
 */
export type TolerationOperator = "" | "Equal" | "Exists" | "Lt" | "Gt";

/**
 * How an EMR node group runs as pods on an ACK Kubernetes cluster.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface AckConfigInit {
    /**
     * The ID of the ACK cluster.
     */
    ackInstanceId: string;
    /**
     * The Kubernetes namespace for the pods.
     */
    namespace: string;
    /**
     * The most CPU that a pod may use.
     * Unit: cores.
     */
    limitCpu: number;
    /**
     * The most memory that a pod may use.
     * Unit: GiB.
     */
    limitMemory: number;
    /**
     * The CPU reserved for each pod.
     * Unit: cores.
     * Default: `limitCpu`.
     */
    requestCpu?: number;
    /**
     * The memory reserved for each pod.
     * Unit: GiB.
     * Default: `limitMemory`.
     */
    requestMemory?: number;
    /**
     * Labels that a node must have to run the pods.
     */
    nodeSelectors?: AckNodeSelector[];
    /**
     * The node taints that the pods put up with.
     */
    tolerations?: AckToleration[];
    /**
     * Labels for the pods.
     */
    customLabels?: AckLabel[];
    /**
     * Annotations for the pods.
     */
    customAnnotations?: AckAnnotation[];
    /**
     * Disks that each pod claims.
     */
    pvcs?: AckPvc[];
    /**
     * Paths on the node that the pods may mount.
     */
    volumes?: AckVolume[];
    /**
     * Where volumes and claims appear in a pod.
     */
    volumeMounts?: AckVolumeMount[];
    /**
     * Commands to run before a pod starts its work.
     */
    preStartCommands?: string[];
    /**
     * The inside of a Kubernetes `nodeAffinity`, as YAML text.
     */
    nodeAffinity?: string;
    /**
     * The inside of a Kubernetes `podAffinity`, as YAML text.
     */
    podAffinity?: string;
    /**
     * The inside of a Kubernetes `podAntiAffinity`, as YAML text.
     */
    podAntiAffinity?: string;
}

/**
 * How an EMR node group runs as pods on an ACK Kubernetes cluster.
 */
export interface AckConfig {
    /**
     * The ID of the ACK cluster.
     */
    ackInstanceId: string;
    /**
     * The Kubernetes namespace for the pods.
     */
    namespace: string;
    /**
     * The most CPU that a pod may use.
     * Unit: cores.
     */
    limitCpu: number;
    /**
     * The most memory that a pod may use.
     * Unit: GiB.
     */
    limitMemory: number;
    /**
     * The CPU reserved for each pod.
     * Unit: cores.
     * Default: `limitCpu`.
     */
    requestCpu: number;
    /**
     * The memory reserved for each pod.
     * Unit: GiB.
     * Default: `limitMemory`.
     */
    requestMemory: number;
    /**
     * Labels that a node must have to run the pods.
     */
    nodeSelectors?: AckNodeSelector[];
    /**
     * The node taints that the pods put up with.
     */
    tolerations?: AckToleration[];
    /**
     * Labels for the pods.
     */
    customLabels?: AckLabel[];
    /**
     * Annotations for the pods.
     */
    customAnnotations?: AckAnnotation[];
    /**
     * Disks that each pod claims.
     */
    pvcs?: AckPvc[];
    /**
     * Paths on the node that the pods may mount.
     */
    volumes?: AckVolume[];
    /**
     * Where volumes and claims appear in a pod.
     */
    volumeMounts?: AckVolumeMount[];
    /**
     * Commands to run before a pod starts its work.
     */
    preStartCommands?: string[];
    /**
     * The inside of a Kubernetes `nodeAffinity`, as YAML text.
     */
    nodeAffinity?: string;
    /**
     * The inside of a Kubernetes `podAffinity`, as YAML text.
     */
    podAffinity?: string;
    /**
     * The inside of a Kubernetes `podAntiAffinity`, as YAML text.
     */
    podAntiAffinity?: string;
}

/**
 * How changes reach running VMs.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface UpdatePolicyInit {
    /**
     * Whether the group rolls changes out by itself.
     */
    type?: UpdateType;
    /**
     * The least that an update does to a VM.
     */
    minimalAction?: UpdateAction;
    /**
     * The most that an update may do to a VM.
     */
    mostDisruptiveAllowedAction?: UpdateAction;
    /**
     * Whether a replaced VM keeps its name.
     * Default: `"SUBSTITUTE"`.
     */
    replacementMethod?: ReplacementMethod;
    /**
     * How many extra VMs an update may add.
     * Default: 1, or 0 with a percentage or with RECREATE.
     */
    maxSurgeFixed?: number;
    /**
     * Extra VMs as a share of the group, for groups of 10 or more.
     * Unit: percent.
     * Default: 0.
     */
    maxSurgePercent?: number;
    /**
     * How many VMs an update may take down at once.
     * Default: 1, or 0 with a percentage.
     */
    maxUnavailableFixed?: number;
    /**
     * VMs down as a share of the group, for groups of 10 or more.
     * Unit: percent.
     */
    maxUnavailablePercent?: number;
    /**
     * How long a new VM must be up to count as available.
     * Unit: seconds.
     */
    minReadySec?: number;
}

/**
 * How changes reach running VMs.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface UpdatePolicyArgs {
    /**
     * Whether the group rolls changes out by itself.
     */
    type: UpdateType;
    /**
     * The least that an update does to a VM.
     */
    minimalAction: UpdateAction;
    /**
     * The most that an update may do to a VM.
     */
    mostDisruptiveAllowedAction?: UpdateAction;
    /**
     * Whether a replaced VM keeps its name.
     * Default: `"SUBSTITUTE"`.
     */
    replacementMethod?: ReplacementMethod;
    /**
     * How many extra VMs an update may add.
     * Default: 1, or 0 with a percentage or with RECREATE.
     */
    maxSurgeFixed?: number;
    /**
     * Extra VMs as a share of the group, for groups of 10 or more.
     * Unit: percent.
     * Default: 0.
     */
    maxSurgePercent?: number;
    /**
     * How many VMs an update may take down at once.
     * Default: 1, or 0 with a percentage.
     */
    maxUnavailableFixed?: number;
    /**
     * VMs down as a share of the group, for groups of 10 or more.
     * Unit: percent.
     */
    maxUnavailablePercent?: number;
    /**
     * How long a new VM must be up to count as available.
     * Unit: seconds.
     */
    minReadySec?: number;
}

/**
 * How changes reach running VMs.
 */
export interface UpdatePolicy {
    /**
     * Whether the group rolls changes out by itself.
     */
    type: UpdateType;
    /**
     * The least that an update does to a VM.
     */
    minimalAction: UpdateAction;
    /**
     * The most that an update may do to a VM.
     */
    mostDisruptiveAllowedAction: UpdateAction;
    /**
     * Whether a replaced VM keeps its name.
     * Default: `"SUBSTITUTE"`.
     */
    replacementMethod: ReplacementMethod;
    /**
     * How many extra VMs an update may add.
     * Default: 1, or 0 with a percentage or with RECREATE.
     */
    maxSurgeFixed: number;
    /**
     * Extra VMs as a share of the group, for groups of 10 or more.
     * Unit: percent.
     * Default: 0.
     */
    maxSurgePercent: number;
    /**
     * How many VMs an update may take down at once.
     * Default: 1, or 0 with a percentage.
     */
    maxUnavailableFixed: number;
    /**
     * VMs down as a share of the group, for groups of 10 or more.
     * Unit: percent.
     */
    maxUnavailablePercent: number;
    /**
     * How long a new VM must be up to count as available.
     * Unit: seconds.
     */
    minReadySec: number;
}

/**
 * How changes reach the running VMs of a regional group.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface RegionUpdatePolicyInit {
    /**
     * Whether the group rolls changes out by itself.
     */
    type?: UpdateType;
    /**
     * The least that an update does to a VM.
     */
    minimalAction?: UpdateAction;
    /**
     * The most that an update may do to a VM.
     */
    mostDisruptiveAllowedAction?: UpdateAction;
    /**
     * Whether a replaced VM keeps its name.
     * Default: `"SUBSTITUTE"`.
     */
    replacementMethod?: ReplacementMethod;
    /**
     * Whether the group moves VMs between zones to keep them even.
     */
    instanceRedistributionType?: RedistributionType;
    /**
     * How many extra VMs an update may add: 0, or at least one for each zone.
     * Default: 3, or 0 with a percentage or with RECREATE.
     */
    maxSurgeFixed?: number;
    /**
     * Extra VMs as a share of the group, for groups of 10 or more.
     * Unit: percent.
     * Default: 0.
     */
    maxSurgePercent?: number;
    /**
     * How many VMs an update may take down at once: 0, or at least one for each zone.
     * Default: 3, or 0 with a percentage.
     */
    maxUnavailableFixed?: number;
    /**
     * VMs down as a share of the group, for groups of 10 or more.
     * Unit: percent.
     */
    maxUnavailablePercent?: number;
    /**
     * How long a new VM must be up to count as available.
     * Unit: seconds.
     */
    minReadySec?: number;
}

/**
 * How changes reach the running VMs of a regional group.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface RegionUpdatePolicyArgs {
    /**
     * Whether the group rolls changes out by itself.
     */
    type: UpdateType;
    /**
     * The least that an update does to a VM.
     */
    minimalAction: UpdateAction;
    /**
     * The most that an update may do to a VM.
     */
    mostDisruptiveAllowedAction?: UpdateAction;
    /**
     * Whether a replaced VM keeps its name.
     * Default: `"SUBSTITUTE"`.
     */
    replacementMethod?: ReplacementMethod;
    /**
     * Whether the group moves VMs between zones to keep them even.
     */
    instanceRedistributionType?: RedistributionType;
    /**
     * How many extra VMs an update may add: 0, or at least one for each zone.
     * Default: 3, or 0 with a percentage or with RECREATE.
     */
    maxSurgeFixed?: number;
    /**
     * Extra VMs as a share of the group, for groups of 10 or more.
     * Unit: percent.
     * Default: 0.
     */
    maxSurgePercent?: number;
    /**
     * How many VMs an update may take down at once: 0, or at least one for each zone.
     * Default: 3, or 0 with a percentage.
     */
    maxUnavailableFixed?: number;
    /**
     * VMs down as a share of the group, for groups of 10 or more.
     * Unit: percent.
     */
    maxUnavailablePercent?: number;
    /**
     * How long a new VM must be up to count as available.
     * Unit: seconds.
     */
    minReadySec?: number;
}

/**
 * How changes reach the running VMs of a regional group.
 */
export interface RegionUpdatePolicy {
    /**
     * Whether the group rolls changes out by itself.
     */
    type: UpdateType;
    /**
     * The least that an update does to a VM.
     */
    minimalAction: UpdateAction;
    /**
     * The most that an update may do to a VM.
     */
    mostDisruptiveAllowedAction: UpdateAction;
    /**
     * Whether a replaced VM keeps its name.
     * Default: `"SUBSTITUTE"`.
     */
    replacementMethod: ReplacementMethod;
    /**
     * Whether the group moves VMs between zones to keep them even.
     */
    instanceRedistributionType: RedistributionType;
    /**
     * How many extra VMs an update may add: 0, or at least one for each zone.
     * Default: 3, or 0 with a percentage or with RECREATE.
     */
    maxSurgeFixed: number;
    /**
     * Extra VMs as a share of the group, for groups of 10 or more.
     * Unit: percent.
     * Default: 0.
     */
    maxSurgePercent: number;
    /**
     * How many VMs an update may take down at once: 0, or at least one for each zone.
     * Default: 3, or 0 with a percentage.
     */
    maxUnavailableFixed: number;
    /**
     * VMs down as a share of the group, for groups of 10 or more.
     * Unit: percent.
     */
    maxUnavailablePercent: number;
    /**
     * How long a new VM must be up to count as available.
     * Unit: seconds.
     */
    minReadySec: number;
}

/**
 * How deeply the objects of a kind are checked.
 */
export type Checks = "rules" | "shape";

/**
 * How failed VMs are repaired.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface InstanceLifecyclePolicyInit {
    /**
     * Whether a repair also applies the newest configuration.
     * Default: `"NO"`.
     */
    forceUpdateOnRepair?: YesOrNo;
    /**
     * What happens to a VM that fails.
     * Default: `"REPAIR"`.
     */
    defaultActionOnFailure?: FailureAction;
    /**
     * What happens to a VM that fails its health check.
     * Default: `"DEFAULT_ACTION"`.
     */
    onFailedHealthCheck?: HealthCheckAction;
    /**
     * What a repair may change.
     */
    onRepairs?: OnRepairInit[];
}

/**
 * How failed VMs are repaired.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface InstanceLifecyclePolicyArgs {
    /**
     * Whether a repair also applies the newest configuration.
     * Default: `"NO"`.
     */
    forceUpdateOnRepair?: YesOrNo;
    /**
     * What happens to a VM that fails.
     * Default: `"REPAIR"`.
     */
    defaultActionOnFailure?: FailureAction;
    /**
     * What happens to a VM that fails its health check.
     * Default: `"DEFAULT_ACTION"`.
     */
    onFailedHealthCheck?: HealthCheckAction;
    /**
     * What a repair may change.
     */
    onRepair?: OnRepairArgs;
}

/**
 * How failed VMs are repaired.
 */
export interface InstanceLifecyclePolicy {
    /**
     * Whether a repair also applies the newest configuration.
     * Default: `"NO"`.
     */
    forceUpdateOnRepair: YesOrNo;
    /**
     * What happens to a VM that fails.
     * Default: `"REPAIR"`.
     */
    defaultActionOnFailure?: FailureAction;
    /**
     * What happens to a VM that fails its health check.
     * Default: `"DEFAULT_ACTION"`.
     */
    onFailedHealthCheck?: HealthCheckAction;
    /**
     * What a repair may change.
     */
    onRepairs?: OnRepair[];
}

/**
 * How far a group is from what was asked.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface GroupStatusInit {
    /**
     * No VM is being changed, or waits to be.
     */
    isStable?: boolean;
    /**
     * The progress of versions.
     */
    versionTargets?: VersionTargetStatusInit[];
    /**
     * The progress of the labels and metadata for every VM.
     */
    allInstancesConfigs?: AllInstancesConfigStatusInit[];
    /**
     * The progress of preserved disks and addresses.
     */
    statefuls?: StatefulStatusInit[];
}

/**
 * How far a group is from what was asked.
 */
export interface GroupStatus {
    /**
     * No VM is being changed, or waits to be.
     */
    isStable: boolean;
    /**
     * The progress of versions.
     */
    versionTargets: VersionTargetStatus[];
    /**
     * The progress of the labels and metadata for every VM.
     */
    allInstancesConfigs: AllInstancesConfigStatus[];
    /**
     * The progress of preserved disks and addresses.
     */
    statefuls: StatefulStatus[];
}

/**
 * How often planned maintenance comes.
 */
export type MaintenanceInterval = "" | "PERIODIC" | "AS_NEEDED" | "RECURRENT";

/**
 * How stopped and suspended VMs are used.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface StandbyPolicyInit {
    /**
     * Who wakes them.
     * Default: `"MANUAL"`.
     */
    mode?: StandbyMode;
    /**
     * How long a new VM runs before it is stopped or suspended.
     * Unit: seconds.
     */
    initialDelaySec?: number;
}

/**
 * How stopped and suspended VMs are used.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface StandbyPolicyArgs {
    /**
     * Who wakes them.
     * Default: `"MANUAL"`.
     */
    mode?: StandbyMode;
    /**
     * How long a new VM runs before it is stopped or suspended.
     * Unit: seconds.
     */
    initialDelaySec?: number;
}

/**
 * How stopped and suspended VMs are used.
 */
export interface StandbyPolicy {
    /**
     * Who wakes them.
     * Default: `"MANUAL"`.
     */
    mode: StandbyMode;
    /**
     * How long a new VM runs before it is stopped or suspended.
     * Unit: seconds.
     */
    initialDelaySec: number;
}

/**
 * How the cluster should use a machine.
 */
export interface NodeSpec {
    /**
     * Marks that keep pods away unless they tolerate them.
     */
    taints?: Taint[];
    /**
     * Keeps new pods off the node, as `kubectl cordon` does.
     */
    unschedulable?: boolean;
    /**
     * The address range of this node's pods, such as `10.244.1.0/24`. It can be set only once.
     * Default: the first of `podCIDRs`.
     */
    podCIDR?: string;
    /**
     * The pods' address ranges: at most one IPv4 and one IPv6, starting with `podCIDR`.
     * Default: a list of `podCIDR`.
     */
    podCIDRs?: string[];
    /**
     * The cloud's id for the machine, such as `aws:///eu-west-1a/i-0abc`. It can be set only once.
     */
    providerID?: string;
    /**
     * An old id that nothing reads any more.
     */
    externalID?: string;
    /**
     * A kubelet configuration from a feature that was removed. The server drops it.
     */
    configSource?: NodeConfigSource;
    /**
     * Limits on preempting pods here. Newer than Kubernetes 1.34.
     */
    podPreemptionPolicy?: NodePodPreemptionPolicy;
}

/**
 * Keeps pods off a node unless they tolerate it.
 */
export interface Taint {
    /**
     * The name a toleration must match, such as `example.com/gpu`.
     */
    key: string;
    /**
     * Narrows the match to tolerations with this value.
     */
    value?: string;
    /**
     * What happens to a pod that does not tolerate the taint.
     */
    effect: TaintEffect;
    /**
     * When the taint was put on.
     */
    timeAdded?: Time;
}

/**
 * Labels and metadata for every VM.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface AllInstancesConfigInit {
    /**
     * Labels, in lower case.
     */
    labels?: Record<string, string>;
    /**
     * Entries that a VM can read from the metadata server.
     */
    metadata?: Record<string, string>;
}

/**
 * Labels and metadata for every VM.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface AllInstancesConfigArgs {
    /**
     * Labels, in lower case.
     */
    labels?: Record<string, string>;
    /**
     * Entries that a VM can read from the metadata server.
     */
    metadata?: Record<string, string>;
}

/**
 * Labels and metadata for every VM.
 */
export interface AllInstancesConfig {
    /**
     * Labels, in lower case.
     */
    labels: Record<string, string>;
    /**
     * Entries that a VM can read from the metadata server.
     */
    metadata: Record<string, string>;
}

/**
 * Lets the pods run on nodes with a matching taint.
 */
export interface AckToleration {
    /**
     * The taint's key. With `Exists`, leave it out to match every taint.
     */
    key?: string;
    /**
     * How the taint's value is compared.
     * Default: `"Equal"`.
     */
    operator?: TolerationOperator;
    /**
     * The taint's value.
     */
    value?: string;
    /**
     * The taint's effect. Leave it out to match all three.
     */
    effect?: TolerationEffect;
}

/**
 * Limits on preempting a node's pods.
 */
export interface NodePodPreemptionPolicy {
    /**
     * Who asked that resizing a pod should not preempt others.
     */
    disableResizePreemption?: string[];
}

/**
 * Machine types that a group may use in place of its template's.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface InstanceFlexibilityPolicyInit {
    /**
     * The sets of machine types to choose from.
     */
    instanceSelections?: InstanceSelectionInit[];
}

/**
 * Machine types that a group may use in place of its template's.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface InstanceFlexibilityPolicyArgs {
    /**
     * The sets of machine types to choose from.
     */
    instanceSelections?: InstanceSelectionArgs[];
}

/**
 * Machine types that a group may use in place of its template's.
 */
export interface InstanceFlexibilityPolicy {
    /**
     * The sets of machine types to choose from.
     */
    instanceSelections: InstanceSelection[];
}

/**
 * Machine types that are equally welcome.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface InstanceSelectionInit {
    /**
     * Tells this selection from the others.
     */
    name: string;
    /**
     * Names such as `n2-standard-4`.
     */
    machineTypes?: string[];
    /**
     * The group prefers a lower rank.
     */
    rank?: number;
    /**
     * The oldest CPU platform that will do.
     */
    minCpuPlatform?: string;
}

/**
 * Machine types that are equally welcome.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface InstanceSelectionArgs {
    /**
     * Tells this selection from the others.
     */
    name: string;
    /**
     * Names such as `n2-standard-4`.
     */
    machineTypes: string[];
    /**
     * The group prefers a lower rank.
     */
    rank?: number;
    /**
     * The oldest CPU platform that will do.
     */
    minCpuPlatform?: string;
}

/**
 * Machine types that are equally welcome.
 */
export interface InstanceSelection {
    /**
     * Tells this selection from the others.
     */
    name: string;
    /**
     * Names such as `n2-standard-4`.
     */
    machineTypes: string[];
    /**
     * The group prefers a lower rank.
     */
    rank: number;
    /**
     * The oldest CPU platform that will do.
     */
    minCpuPlatform?: string;
}

/**
 * One RFC 6902 operation. A move inside one map renames the key in place.
 */
export type Patch = { op: "add"; path: string; value: Json } | { op: "remove"; path: string } | { op: "replace"; path: string; value: Json } | { op: "move"; from: string; path: string };

/**
 * One address of the machine.
 */
export interface NodeAddress {
    /**
     * Such as `InternalIP`, `ExternalIP` or `Hostname`.
     */
    type: string;
    /**
     * The IP address or name.
     */
    address: string;
}

/**
 * One controller's pods.
 */
export interface PreferAvoidPodsEntry {
    /**
     * Which pods.
     */
    podSignature?: PodSignature;
    /**
     * When the entry was added.
     */
    evictionTime?: Time;
    /**
     * Why, in one word.
     */
    reason?: string;
    /**
     * Why, for people.
     */
    message?: string;
}

/**
 * One health check.
 */
export interface NodeCondition {
    /**
     * What is checked, such as `Ready`.
     */
    type: string;
    /**
     * `True`, `False` or `Unknown`.
     */
    status: string;
    /**
     * When it was last reported.
     */
    lastHeartbeatTime?: Time;
    /**
     * When the status last changed.
     */
    lastTransitionTime?: Time;
    /**
     * Why, in one word.
     */
    reason?: string;
    /**
     * Why, for people.
     */
    message?: string;
}

/**
 * One replacement in a text.
 */
export interface TextEdit {
    /**
     * What is replaced, in the text as it was before any edit.
     */
    range: Range;
    text: string;
}

/**
 * One resource in the documented shape of its model. Every pointer starts at its value.
 */
export interface ResourceInspection {
    /**
     * As written, valid or not, with an unknown for each expression. A resource that is not checked is as the file
     * has it, and in Terraform source it is absent.
     */
    value?: Json;
    /**
     * What its provider or server would fill in.
     */
    defaults: Applied[];
    /**
     * The numbers and booleans that are typed otherwise than JSON prints them.
     */
    spellings: Spelling[];
    /**
     * The pointers of the secrets that the text does not spell as such.
     */
    secrets: string[];
    expressions: Expression[];
}

/**
 * One row of an outline.
 */
export interface OutlineResource {
    id: ResourceId;
    /**
     * What the file calls it. It may be empty.
     */
    name: string;
    namespace?: string;
    /**
     * A manifest's `kind`, a Pulumi or Terraform type as the file spells it, or else the name of its model.
     */
    kind: string;
    /**
     * That of a manifest.
     */
    apiVersion?: string;
    /**
     * The block that the value is, where the rest of the resource is not part of it.
     */
    block?: string;
    /**
     * The name of a built-in model, or the token of a loaded one. Absent if it was not checked.
     */
    model?: string;
    /**
     * How deeply it was checked, if it is a Kubernetes object.
     */
    checks?: Checks;
    /**
     * Why it was not checked.
     */
    reason?: string;
    format: FileFormat;
    /**
     * The whole resource, with its heading. Several values in one resource share it.
     */
    range: Range;
    /**
     * The value that was judged, or what names a resource that was not.
     */
    valueRange: Range;
    /**
     * True when it has no error, which says nothing of one that was not checked.
     */
    valid: boolean;
    /**
     * How many places inside it could not be judged.
     */
    unchecked: number;
}

/**
 * One task group of a Nomad job, placed on one node.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface AllocationInit {
    /**
     * The allocation's full UUID.
     */
    id: string;
    /**
     * The job that it belongs to.
     */
    jobId: string;
    /**
     * The group of tasks that it runs.
     */
    taskGroup: string;
    /**
     * Job, group and index, as in `shop.web[0]`.
     * Default: the job and the group, with the index 0.
     */
    name?: string;
    /**
     * The job's namespace.
     * Default: `"default"`.
     */
    namespace?: string;
    /**
     * The scheduler that placed it.
     * Default: `"service"`.
     */
    jobType?: JobType;
    /**
     * The job's version, counted from 0.
     */
    jobVersion?: number;
    /**
     * What the servers want of it.
     * Default: run, or evict if it was preempted.
     */
    desiredStatus?: DesiredStatus;
    /**
     * What its node last reported.
     * Default: `"pending"`.
     */
    clientStatus?: ClientStatus;
    /**
     * The UUID of its node.
     */
    nodeId?: string;
    /**
     * The name of its node.
     */
    nodeName?: string;
    /**
     * The evaluation that placed it.
     */
    evalId?: string;
    /**
     * The evaluation that will reschedule it.
     */
    followupEvalId?: string;
    /**
     * The allocation that replaced it.
     */
    nextAllocation?: string;
    /**
     * The allocation that it had to make room for.
     */
    preemptedByAllocation?: string;
    /**
     * The Raft index at which it was made.
     */
    createIndex?: Int64;
    /**
     * The Raft index of its last change.
     * Default: `createIndex`.
     */
    modifyIndex?: Int64;
    /**
     * When it was made, counted from 1970.
     * Unit: nanoseconds.
     */
    createTime?: Int64;
    /**
     * When it last changed, counted from 1970.
     * Unit: nanoseconds.
     */
    modifyTime?: Int64;
}

/**
 * One task group of a Nomad job, placed on one node.
 */
export interface Allocation {
    /**
     * The allocation's full UUID.
     */
    id: string;
    /**
     * The job that it belongs to.
     */
    jobId: string;
    /**
     * The group of tasks that it runs.
     */
    taskGroup: string;
    /**
     * Job, group and index, as in `shop.web[0]`.
     * Default: the job and the group, with the index 0.
     */
    name: string;
    /**
     * The job's namespace.
     * Default: `"default"`.
     */
    namespace: string;
    /**
     * The scheduler that placed it.
     * Default: `"service"`.
     */
    jobType: JobType;
    /**
     * The job's version, counted from 0.
     */
    jobVersion: number;
    /**
     * What the servers want of it.
     * Default: run, or evict if it was preempted.
     */
    desiredStatus: DesiredStatus;
    /**
     * What its node last reported.
     * Default: `"pending"`.
     */
    clientStatus: ClientStatus;
    /**
     * The UUID of its node.
     */
    nodeId: string;
    /**
     * The name of its node.
     */
    nodeName: string;
    /**
     * The evaluation that placed it.
     */
    evalId: string;
    /**
     * The evaluation that will reschedule it.
     */
    followupEvalId: string;
    /**
     * The allocation that replaced it.
     */
    nextAllocation: string;
    /**
     * The allocation that it had to make room for.
     */
    preemptedByAllocation: string;
    /**
     * The Raft index at which it was made.
     */
    createIndex: Int64;
    /**
     * The Raft index of its last change.
     * Default: `createIndex`.
     */
    modifyIndex: Int64;
    /**
     * When it was made, counted from 1970.
     * Unit: nanoseconds.
     */
    createTime: Int64;
    /**
     * When it last changed, counted from 1970.
     * Unit: nanoseconds.
     */
    modifyTime: Int64;
}

/**
 * One value in a file, and the report on it. Pointers lead into `value`; ranges and fixes fit the file.
 */
export interface Found {
    /**
     * The name of a built-in model, or the token of a loaded one.
     */
    model: ModelName | (string & {});
    /**
     * How deeply it was checked, if it is a Kubernetes object.
     */
    checks?: Checks;
    origin: Provenance;
    /**
     * True when there is no error. Warnings do not count.
     */
    valid: boolean;
    problems: Problem[];
    unchecked: Unchecked[];
    /**
     * What the file has and the type lacks, as pointers from `origin.pointer` on.
     */
    dropped: string[];
    /**
     * In the documented shape, valid or not. Absent only with the option `values: false`.
     */
    value?: Json;
}

/**
 * One value in a file.
 */
export interface FoundValue {
    /**
     * The name of a built-in model, or the token of a loaded one.
     */
    model: ModelName | (string & {});
    /**
     * How deeply it was checked, if it is a Kubernetes object.
     */
    checks?: Checks;
    origin: Provenance;
    /**
     * True when it has no error.
     */
    valid: boolean;
    /**
     * What the file has and the type lacks, as pointers from `origin.pointer` on.
     */
    dropped: string[];
    /**
     * In the documented shape, valid or not. Absent only with the option `values: false`.
     */
    value?: Json;
}

/**
 * One way in which the container runtime can run a pod.
 */
export interface NodeRuntimeHandler {
    /**
     * The handler's name. The default one's is empty.
     */
    name?: string;
    /**
     * What the handler supports.
     */
    features?: NodeRuntimeHandlerFeatures;
}

/**
 * Pods to keep off a node.
 */
export interface AvoidPods {
    /**
     * One entry for each controller.
     */
    preferAvoidPods?: PreferAvoidPodsEntry[];
}

/**
 * Recreates VMs that fail a health check.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface AutoHealingPolicyInit {
    /**
     * The health check's URL or path.
     */
    healthCheck?: string;
    /**
     * How long a new VM has before it is judged.
     * Unit: seconds.
     */
    initialDelaySec?: number;
}

/**
 * Recreates VMs that fail a health check.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface AutoHealingPolicyArgs {
    /**
     * The health check's URL or path.
     */
    healthCheck: string;
    /**
     * How long a new VM has before it is judged.
     * Unit: seconds.
     */
    initialDelaySec: number;
}

/**
 * Recreates VMs that fail a health check.
 */
export interface AutoHealingPolicy {
    /**
     * The health check's URL or path.
     */
    healthCheck: string;
    /**
     * How long a new VM has before it is judged.
     * Unit: seconds.
     */
    initialDelaySec: number;
}

/**
 * Resource policies that apply to a group.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface GroupResourcePolicyInit {
    /**
     * The workload policy's URL or path.
     */
    workloadPolicy?: string;
}

/**
 * Resource policies that apply to a group.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface GroupResourcePolicyArgs {
    /**
     * The workload policy's URL or path.
     */
    workloadPolicy?: string;
}

/**
 * Resource policies that apply to a group.
 */
export interface GroupResourcePolicy {
    /**
     * The workload policy's URL or path.
     */
    workloadPolicy: string;
}

/**
 * The effect of the taints that a toleration matches.
 */
export type TolerationEffect = "" | "NoSchedule" | "PreferNoSchedule" | "NoExecute";

/**
 * The fields that one client wrote.
 */
export interface ManagedFieldsEntry {
    /**
     * The client's name.
     */
    manager?: string;
    /**
     * `Apply` or `Update`.
     */
    operation?: string;
    /**
     * The API that the client used.
     */
    apiVersion?: string;
    /**
     * When it last changed a field.
     */
    time?: Time;
    /**
     * The notation of the fields: `FieldsV1`.
     */
    fieldsType?: string;
    /**
     * The fields, as a tree of their names.
     */
    fieldsV1?: Json;
    /**
     * The part that the client wrote to, such as `status`.
     */
    subresource?: string;
}

/**
 * The machine's swap space.
 */
export interface NodeSwapStatus {
    /**
     * Its size.
     * Unit: bytes.
     */
    capacity?: Int64;
}

/**
 * The machine's system and versions.
 */
export interface NodeSystemInfo {
    /**
     * The operating system's id for the machine.
     */
    machineID: string;
    /**
     * The firmware's id for the machine.
     */
    systemUUID: string;
    /**
     * Changes at every start.
     */
    bootID: string;
    /**
     * The kernel's version.
     */
    kernelVersion: string;
    /**
     * The distribution and its release.
     */
    osImage: string;
    /**
     * The container runtime and its version.
     */
    containerRuntimeVersion: string;
    /**
     * The kubelet's version.
     */
    kubeletVersion: string;
    /**
     * The version of kube-proxy, often empty.
     */
    kubeProxyVersion: string;
    /**
     * Such as `linux`.
     */
    operatingSystem: string;
    /**
     * Such as `amd64`.
     */
    architecture: string;
    /**
     * The machine's swap space.
     */
    swap?: NodeSwapStatus;
    /**
     * Whether the kubelet runs in a user namespace. Newer than Kubernetes 1.34.
     */
    runningInUserNamespace?: boolean;
}

/**
 * The notice that a Spot VM gets.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface PreemptionNoticeDurationInit {
    /**
     * The length of the notice.
     * Unit: seconds.
     */
    seconds?: number;
    /**
     * A fraction of a second to add.
     * Unit: nanoseconds.
     */
    nanos?: number;
}

/**
 * The notice that a Spot VM gets.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface PreemptionNoticeDurationArgs {
    /**
     * The length of the notice.
     * Unit: seconds.
     */
    seconds: number;
    /**
     * A fraction of a second to add.
     * Unit: nanoseconds.
     */
    nanos?: number;
}

/**
 * The notice that a Spot VM gets.
 */
export interface PreemptionNoticeDuration {
    /**
     * The length of the notice.
     * Unit: seconds.
     */
    seconds: number;
    /**
     * A fraction of a second to add.
     * Unit: nanoseconds.
     */
    nanos: number;
}

/**
 * The progress of preserved disks and addresses.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface StatefulStatusInit {
    /**
     * The group preserves something.
     */
    hasStatefulConfig?: boolean;
    /**
     * The progress of settings for single VMs.
     */
    perInstanceConfigs?: PerInstanceConfigStatusInit[];
}

/**
 * The progress of preserved disks and addresses.
 */
export interface StatefulStatus {
    /**
     * The group preserves something.
     */
    hasStatefulConfig: boolean;
    /**
     * The progress of settings for single VMs.
     */
    perInstanceConfigs: PerInstanceConfigStatus[];
}

/**
 * The progress of settings for single VMs.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface PerInstanceConfigStatusInit {
    /**
     * Every VM has its own.
     */
    allEffective?: boolean;
}

/**
 * The progress of settings for single VMs.
 */
export interface PerInstanceConfigStatus {
    /**
     * Every VM has its own.
     */
    allEffective: boolean;
}

/**
 * The progress of the labels and metadata for every VM.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface AllInstancesConfigStatusInit {
    /**
     * Every VM has them.
     */
    effective?: boolean;
    /**
     * When they last changed.
     */
    currentRevision?: string;
}

/**
 * The progress of the labels and metadata for every VM.
 */
export interface AllInstancesConfigStatus {
    /**
     * Every VM has them.
     */
    effective: boolean;
    /**
     * When they last changed.
     */
    currentRevision?: string;
}

/**
 * The progress of versions.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface VersionTargetStatusInit {
    /**
     * Every VM has its target version.
     */
    isReached?: boolean;
}

/**
 * The progress of versions.
 */
export interface VersionTargetStatus {
    /**
     * Every VM has its target version.
     */
    isReached: boolean;
}

/**
 * The report on a whole text, judged with defaults, and what one of its documents holds.
 */
export interface Inspection<T> extends Report {
    /**
     * As written, valid or not. Absent for an empty text, which is judged as an empty object.
     */
    value?: T;
    syntax: Syntax;
    /**
     * False while the text has a syntax error.
     */
    readable: boolean;
    /**
     * How many documents the text holds.
     */
    documents: number;
    /**
     * Whether the document is a list. Pointers then start with `/items/N`.
     */
    list: boolean;
    /**
     * What defaulting would fill in.
     */
    defaults: Applied[];
    /**
     * The numbers and booleans that are typed otherwise than JSON prints them.
     */
    spellings: Spelling[];
    /**
     * The pointers of plain values in secret fields and in a Kubernetes Secret, and of the copies that aliases make.
     */
    secrets: string[];
}

/**
 * The scheduler that places a job.
 */
export type JobType = "" | "service" | "batch" | "system" | "sysbatch" | "_core";

/**
 * The state of a kubelet's configuration.
 */
export interface NodeConfigStatus {
    /**
     * The configuration in use.
     */
    active?: NodeConfigSource;
    /**
     * The configuration that should be in use.
     */
    assigned?: NodeConfigSource;
    /**
     * The configuration to fall back on.
     */
    lastKnownGood?: NodeConfigSource;
    /**
     * Why the assigned one is not in use.
     */
    error?: string;
}

/**
 * The text from `start` up to, but not including, `end`.
 */
export interface Range {
    start: Position;
    end: Position;
}

/**
 * The verdict on a value or a text.
 */
export interface Report {
    /**
     * True when there is no error. Warnings do not count.
     */
    valid: boolean;
    /**
     * In document order.
     */
    problems: Problem[];
    /**
     * The unknowns, which could not be judged.
     */
    unchecked: Unchecked[];
}

/**
 * The verdict on a whole file, and what it holds.
 */
export interface FileReport {
    /**
     * True when there is no error anywhere. Warnings do not count.
     */
    valid: boolean;
    /**
     * False where the file holds nothing that a model judged. Such a file is not known to be valid.
     */
    checked: boolean;
    /**
     * In file order. Ranges and fixes fit the file.
     */
    problems: FileProblem[];
    /**
     * The unknowns inside what was judged. What was not judged at all is in `skipped`.
     */
    unchecked: Unchecked[];
    /**
     * Absent under one model, and where the file is in no format that is known.
     */
    format?: FileFormat;
    /**
     * With the option `passOver`: what the file seems to be, if it is not meant for Plumbline. It then has no problem.
     */
    passedOver?: string;
    syntax: Syntax;
    /**
     * False while the text has a syntax error.
     */
    readable: boolean;
    /**
     * How many documents the text holds.
     */
    documents: number;
    /**
     * The values that were recognised, in file order. Under one model it is empty, unless `values: true` asks for it.
     */
    found: FoundValue[];
    /**
     * What was seen but could not be judged.
     */
    skipped: Skipped[];
    /**
     * The parts of the file that hold secrets, and must not be shown. One range may cover the whole file.
     */
    secrets: Range[];
    /**
     * The plain values in secret fields and in a Kubernetes Secret, and the copies that aliases make of any secret.
     */
    secretFields: SecretPointer[];
}

/**
 * The verdict on a whole file, with every resource that it holds, checked or not.
 */
export interface Outline {
    /**
     * True when there is no error anywhere. Warnings do not count.
     */
    valid: boolean;
    /**
     * In file order. Every pointer starts at its document.
     */
    problems: OutlineProblem[];
    /**
     * The unknowns inside what was judged, and the resources that were not.
     */
    unchecked: Unchecked[];
    /**
     * In file order.
     */
    resources: OutlineResource[];
    language: Language;
    /**
     * False while the text has a syntax error.
     */
    readable: boolean;
    /**
     * How many documents the text holds.
     */
    documents: number;
}

/**
 * Time for programs to finish before a VM stops.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface GracefulShutdownInit {
    /**
     * Turns graceful shutdown on.
     */
    enabled?: boolean;
    /**
     * How long to wait.
     */
    maxDurations?: GracefulShutdownDurationInit[];
}

/**
 * Time for programs to finish before a VM stops.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface GracefulShutdownArgs {
    /**
     * Turns graceful shutdown on.
     */
    enabled: boolean;
    /**
     * How long to wait.
     */
    maxDuration?: GracefulShutdownDurationArgs;
}

/**
 * Time for programs to finish before a VM stops.
 */
export interface GracefulShutdown {
    /**
     * Turns graceful shutdown on.
     */
    enabled: boolean;
    /**
     * How long to wait.
     */
    maxDurations: GracefulShutdownDuration[];
}

/**
 * What a conversion of a file keeps and loses.
 */
export interface Conversion {
    /**
     * One for each value in the report's `found`, to give to `emit` as its `source`.
     */
    sources: SourceNames[];
    /**
     * A warning for each thing in the file that code written from its values lacks.
     */
    problems: Problem[];
}

/**
 * What a deployment waits for.
 */
export type AwaitedStatus = "" | "STABLE" | "UPDATED";

/**
 * What a file calls a value, and the variables that the value reads.
 */
export interface SourceNames {
    /**
     * The name of the resource that holds it.
     */
    resource?: string;
    /**
     * The name of the Pulumi project.
     */
    project?: string;
    variables: Variable[];
    /**
     * The pointers of the unknowns that the file does not have: defaults that depend on a variable.
     */
    unwritten: string[];
}

/**
 * What a file holds, with a report on each value.
 */
export interface Extraction {
    /**
     * Absent where the file is in no format that is known.
     */
    format?: FileFormat;
    /**
     * In file order.
     */
    found: Found[];
    /**
     * What was seen but could not be judged, such as an unknown block, or a resource whose package is not loaded.
     */
    skipped: Skipped[];
    /**
     * The same places, as a report lists them.
     */
    unchecked: Unchecked[];
    /**
     * The problems that lie in no found value, such as syntax errors.
     */
    problems: Problem[];
    /**
     * The parts of the file that hold secrets, and must not be shown. One range may cover the whole file.
     */
    secrets: Range[];
}

/**
 * What a program computes: a whole value, or more members for a list or a map, as a `dynamic` block does.
 */
export interface Expression {
    pointer: string;
    /**
     * Its source, or `[secret]` if that holds one.
     */
    text: string;
}

/**
 * What a repair may change.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface OnRepairInit {
    /**
     * Whether the VM may come back in another zone.
     * Default: `"NO"`.
     */
    allowChangingZone?: YesOrNo;
}

/**
 * What a repair may change.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface OnRepairArgs {
    /**
     * Whether the VM may come back in another zone.
     * Default: `"NO"`.
     */
    allowChangingZone?: YesOrNo;
}

/**
 * What a repair may change.
 */
export interface OnRepair {
    /**
     * Whether the VM may come back in another zone.
     * Default: `"NO"`.
     */
    allowChangingZone: YesOrNo;
}

/**
 * What an allocation's node last reported.
 */
export type ClientStatus = "" | "pending" | "running" | "complete" | "failed" | "lost" | "unknown";

/**
 * What an update does to a VM, from least to most disruptive.
 */
export type UpdateAction = "" | "NONE" | "REFRESH" | "RESTART" | "REPLACE" | "RESTART_IN_PLACE";

/**
 * What else happens when a VM is stopped.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface OnInstanceStopActionInit {
    /**
     * Throws away the data on local SSDs.
     */
    discardLocalSsd?: boolean;
}

/**
 * What else happens when a VM is stopped.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface OnInstanceStopActionArgs {
    /**
     * Throws away the data on local SSDs.
     */
    discardLocalSsd?: boolean;
}

/**
 * What else happens when a VM is stopped.
 */
export interface OnInstanceStopAction {
    /**
     * Throws away the data on local SSDs.
     */
    discardLocalSsd: boolean;
}

/**
 * What happens to a VM that fails its health check.
 */
export type HealthCheckAction = "" | "DEFAULT_ACTION" | "REPAIR" | "DO_NOTHING";

/**
 * What happens to a VM that fails.
 */
export type FailureAction = "" | "REPAIR" | "DO_NOTHING" | "DELETE";

/**
 * What happens to a VM that is preempted or out of time.
 */
export type TerminationAction = "" | "STOP" | "DELETE" | "INSTANCE_TERMINATION_ACTION_UNSPECIFIED";

/**
 * What happens to a VM while its host is serviced.
 */
export type OnHostMaintenance = "" | "MIGRATE" | "TERMINATE";

/**
 * What happens to a pod that does not tolerate a taint.
 */
export type TaintEffect = "NoSchedule" | "PreferNoSchedule" | "NoExecute";

/**
 * What identifies and describes an object.
 */
export interface ObjectMeta {
    /**
     * Unique among the objects of its kind and namespace, and fixed once created.
     */
    name?: string;
    /**
     * Short pairs that selectors match, such as `topology.kubernetes.io/zone`.
     */
    labels?: Record<string, string>;
    /**
     * Free text for tools and people, 256 KiB in all.
     */
    annotations?: Record<string, string>;
    /**
     * A prefix to which the server adds five random characters, if there is no name.
     */
    generateName?: string;
    /**
     * The namespace that holds the object, for the kinds that live in one.
     */
    namespace?: string;
    /**
     * Clean-up jobs that must finish before the object is removed.
     */
    finalizers?: string[];
    /**
     * Objects whose removal takes this one with them.
     */
    ownerReferences?: OwnerReference[];
    /**
     * Tells this object from earlier ones of the same name.
     */
    uid?: string;
    /**
     * The stored revision. An update based on an older one is refused.
     */
    resourceVersion?: string;
    /**
     * Counts changes to the spec, for kinds that keep count.
     */
    generation?: Int64;
    /**
     * When the object was created.
     */
    creationTimestamp?: Time;
    /**
     * Set once the object is being deleted.
     */
    deletionTimestamp?: Time;
    /**
     * How long deletion waits.
     * Unit: seconds.
     */
    deletionGracePeriodSeconds?: Int64;
    /**
     * Which client wrote which field.
     */
    managedFields?: ManagedFieldsEntry[];
    /**
     * The object's URL, on old servers.
     */
    selfLink?: string;
    /**
     * Pulumi still declares this, but Kubernetes has removed it.
     */
    clusterName?: string;
}

/**
 * What other tools will still do to a file.
 */
export interface UnfinishedOptions {
    /**
     * Patterns such as `${*}`, where `*` is any text within the line. A value that holds a match is an unknown.
     */
    placeholders?: string[];
    /**
     * Judges each Kubernetes object as a part, from which nothing is missing.
     */
    partial?: Partiality;
}

/**
 * What the Kubernetes objects of a file leave to others.
 */
export type Partiality = "patch" | "kustomize-patch" | "kustomize-labels";

/**
 * What the container runtime supports.
 */
export interface NodeFeatures {
    /**
     * Whether a pod can choose how its groups are worked out.
     */
    supplementalGroupsPolicy?: boolean;
}

/**
 * What the handler supports.
 */
export interface NodeRuntimeHandlerFeatures {
    /**
     * Whether a read-only mount can cover the mounts below it.
     */
    recursiveReadOnlyMounts?: boolean;
    /**
     * Whether a pod can have its own user namespace.
     */
    userNamespaces?: boolean;
}

/**
 * What the kubelet last reported.
 */
export interface NodeStatus {
    /**
     * All of each resource that the machine has, such as `cpu`, `memory` and `pods`.
     */
    capacity?: Record<string, Quantity>;
    /**
     * How much of each resource pods may use.
     * Default: `capacity`.
     */
    allocatable?: Record<string, Quantity>;
    /**
     * Health checks, such as `Ready` and `DiskPressure`.
     */
    conditions?: NodeCondition[];
    /**
     * Where the machine can be reached.
     */
    addresses?: NodeAddress[];
    /**
     * The machine's system and versions.
     */
    nodeInfo?: NodeSystemInfo;
    /**
     * Where the machine's daemons listen.
     */
    daemonEndpoints?: NodeDaemonEndpoints;
    /**
     * The container images on the machine.
     */
    images?: ContainerImage[];
    /**
     * The volumes that are mounted.
     */
    volumesInUse?: string[];
    /**
     * The volumes that are attached.
     */
    volumesAttached?: AttachedVolume[];
    /**
     * The ways in which the container runtime can run a pod.
     */
    runtimeHandlers?: NodeRuntimeHandler[];
    /**
     * What the container runtime supports.
     */
    features?: NodeFeatures;
    /**
     * The feature gates that the node supports. Newer than Kubernetes 1.34.
     */
    declaredFeatures?: string[];
    /**
     * `Pending`, `Running` or `Terminated`. Nothing sets it any more.
     */
    phase?: string;
    /**
     * The state of a configuration feature that was removed. The server drops it.
     */
    config?: NodeConfigStatus;
}

/**
 * What the servers want of an allocation.
 */
export type DesiredStatus = "" | "run" | "stop" | "evict";

/**
 * When a Compute Engine VM runs, stops and moves.
 *
 * As `create` takes it: a field with a default or a zero value may be left out.
 */
export interface InstanceSchedulingInit {
    /**
     * How the VM is obtained and billed.
     * Default: STANDARD, or unset for a preemptible VM.
     */
    provisioningModel?: ProvisioningModel;
    /**
     * Lets Google stop the VM at any time, for a lower price.
     * Default: true for a Spot VM, and otherwise false.
     */
    preemptible?: boolean;
    /**
     * Starts the VM again after a crash or maintenance.
     * Default: true, or false for a Spot, preemptible or flex-start VM.
     */
    automaticRestart?: boolean;
    /**
     * What happens to the VM while its host is serviced.
     * Default: MIGRATE, or TERMINATE for a Spot, preemptible or flex-start VM.
     */
    onHostMaintenance?: OnHostMaintenance;
    /**
     * What happens when the VM is preempted or its time is up.
     * Default: STOP for a Spot VM.
     */
    instanceTerminationAction?: TerminationAction;
    /**
     * How long the VM may run.
     */
    maxRunDurations?: MaxRunDurationInit[];
    /**
     * When the VM must end, such as `2030-01-31T18:00:00Z`.
     */
    terminationTime?: string;
    /**
     * What else happens when the termination action is `STOP`.
     */
    onInstanceStopActions?: OnInstanceStopActionInit[];
    /**
     * How long to try to recover local SSD data after a host error.
     */
    localSsdRecoveryTimeouts?: LocalSsdRecoveryTimeoutInit[];
    /**
     * How often planned maintenance comes.
     */
    maintenanceInterval?: MaintenanceInterval;
    /**
     * Chooses the sole-tenant nodes that may host the VM.
     */
    nodeAffinities?: SchedulingNodeAffinityInit[];
    /**
     * The fewest vCPUs the VM gets on an overcommitted sole-tenant node.
     */
    minNodeCpus?: number;
    /**
     * The VM's domain in a spread placement policy.
     */
    availabilityDomain?: number;
    /**
     * How long a silent host has before it counts as failed: 90 to 330, in steps of 30.
     * Unit: seconds.
     */
    hostErrorTimeoutSeconds?: number;
    /**
     * Stops the VM without waiting for its operating system.
     */
    skipGuestOsShutdown?: boolean;
    /**
     * Gives programs time to finish before the VM stops.
     */
    gracefulShutdowns?: GracefulShutdownInit[];
    /**
     * How much notice a Spot VM gets before it is preempted.
     */
    preemptionNoticeDurations?: PreemptionNoticeDurationInit[];
}

/**
 * When a Compute Engine VM runs, stops and moves.
 *
 * As a Pulumi resource takes it, and as `toArgs` gives it.
 */
export interface InstanceSchedulingArgs {
    /**
     * How the VM is obtained and billed.
     * Default: STANDARD, or unset for a preemptible VM.
     */
    provisioningModel?: ProvisioningModel;
    /**
     * Lets Google stop the VM at any time, for a lower price.
     * Default: true for a Spot VM, and otherwise false.
     */
    preemptible?: boolean;
    /**
     * Starts the VM again after a crash or maintenance.
     * Default: true, or false for a Spot, preemptible or flex-start VM.
     */
    automaticRestart?: boolean;
    /**
     * What happens to the VM while its host is serviced.
     * Default: MIGRATE, or TERMINATE for a Spot, preemptible or flex-start VM.
     */
    onHostMaintenance?: OnHostMaintenance;
    /**
     * What happens when the VM is preempted or its time is up.
     * Default: STOP for a Spot VM.
     */
    instanceTerminationAction?: TerminationAction;
    /**
     * How long the VM may run.
     */
    maxRunDuration?: MaxRunDurationArgs;
    /**
     * When the VM must end, such as `2030-01-31T18:00:00Z`.
     */
    terminationTime?: string;
    /**
     * What else happens when the termination action is `STOP`.
     */
    onInstanceStopAction?: OnInstanceStopActionArgs;
    /**
     * How long to try to recover local SSD data after a host error.
     */
    localSsdRecoveryTimeout?: LocalSsdRecoveryTimeoutArgs;
    /**
     * How often planned maintenance comes.
     */
    maintenanceInterval?: MaintenanceInterval;
    /**
     * Chooses the sole-tenant nodes that may host the VM.
     */
    nodeAffinities?: SchedulingNodeAffinityArgs[];
    /**
     * The fewest vCPUs the VM gets on an overcommitted sole-tenant node.
     */
    minNodeCpus?: number;
    /**
     * The VM's domain in a spread placement policy.
     */
    availabilityDomain?: number;
    /**
     * How long a silent host has before it counts as failed: 90 to 330, in steps of 30.
     * Unit: seconds.
     */
    hostErrorTimeoutSeconds?: number;
    /**
     * Stops the VM without waiting for its operating system.
     */
    skipGuestOsShutdown?: boolean;
    /**
     * Gives programs time to finish before the VM stops.
     */
    gracefulShutdown?: GracefulShutdownArgs;
    /**
     * How much notice a Spot VM gets before it is preempted.
     */
    preemptionNoticeDuration?: PreemptionNoticeDurationArgs;
}

/**
 * When a Compute Engine VM runs, stops and moves.
 */
export interface InstanceScheduling {
    /**
     * How the VM is obtained and billed.
     * Default: STANDARD, or unset for a preemptible VM.
     */
    provisioningModel: ProvisioningModel;
    /**
     * Lets Google stop the VM at any time, for a lower price.
     * Default: true for a Spot VM, and otherwise false.
     */
    preemptible: boolean;
    /**
     * Starts the VM again after a crash or maintenance.
     * Default: true, or false for a Spot, preemptible or flex-start VM.
     */
    automaticRestart: boolean;
    /**
     * What happens to the VM while its host is serviced.
     * Default: MIGRATE, or TERMINATE for a Spot, preemptible or flex-start VM.
     */
    onHostMaintenance: OnHostMaintenance;
    /**
     * What happens when the VM is preempted or its time is up.
     * Default: STOP for a Spot VM.
     */
    instanceTerminationAction: TerminationAction;
    /**
     * How long the VM may run.
     */
    maxRunDurations: MaxRunDuration[];
    /**
     * When the VM must end, such as `2030-01-31T18:00:00Z`.
     */
    terminationTime?: string;
    /**
     * What else happens when the termination action is `STOP`.
     */
    onInstanceStopActions: OnInstanceStopAction[];
    /**
     * How long to try to recover local SSD data after a host error.
     */
    localSsdRecoveryTimeouts: LocalSsdRecoveryTimeout[];
    /**
     * How often planned maintenance comes.
     */
    maintenanceInterval: MaintenanceInterval;
    /**
     * Chooses the sole-tenant nodes that may host the VM.
     */
    nodeAffinities: SchedulingNodeAffinity[];
    /**
     * The fewest vCPUs the VM gets on an overcommitted sole-tenant node.
     */
    minNodeCpus: number;
    /**
     * The VM's domain in a spread placement policy.
     */
    availabilityDomain?: number;
    /**
     * How long a silent host has before it counts as failed: 90 to 330, in steps of 30.
     * Unit: seconds.
     */
    hostErrorTimeoutSeconds?: number;
    /**
     * Stops the VM without waiting for its operating system.
     */
    skipGuestOsShutdown?: boolean;
    /**
     * Gives programs time to finish before the VM stops.
     */
    gracefulShutdowns?: GracefulShutdown[];
    /**
     * How much notice a Spot VM gets before it is preempted.
     */
    preemptionNoticeDurations?: PreemptionNoticeDuration[];
}

/**
 * Where a daemon listens.
 */
export interface DaemonEndpoint {
    /**
     * The port. The field's name has a capital P.
     */
    Port: number;
}

/**
 * Where a kubelet's configuration came from.
 */
export interface NodeConfigSource {
    /**
     * The ConfigMap that holds it.
     */
    configMap?: ConfigMapNodeConfigSource;
}

/**
 * Where a resource lies. It stays the same while the resource's value is edited.
 */
export interface ResourceId {
    /**
     * From 0.
     */
    document: number;
    /**
     * RFC 6901, in the file's own structure.
     */
    pointer: string;
    /**
     * From 0, among those with the same pointer. Terraform's blocks may repeat.
     */
    occurrence: number;
}

/**
 * Where a volume or claim appears in a pod.
 */
export interface AckVolumeMount {
    /**
     * The name of one of `volumes` or `pvcs`.
     */
    name: string;
    /**
     * An absolute path.
     */
    path: string;
}

/**
 * Where in a file a value lies.
 */
export interface Provenance {
    format: FileFormat;
    /**
     * What the file calls it, such as a resource's address. It may be empty.
     */
    name: string;
    /**
     * The type of the Pulumi or Terraform resource that it lies in, as the file spells it.
     */
    type?: string;
    /**
     * RFC 6901, in the file's own structure.
     */
    pointer: string;
    /**
     * From 0, where the text holds several documents.
     */
    document?: number;
    range: Range;
    /**
     * Beside the `value` of a lookup result: its fields that are zero only because the file leaves them out.
     */
    unset?: string[];
}

/**
 * Where the machine's daemons listen.
 */
export interface NodeDaemonEndpoints {
    /**
     * Where the kubelet listens.
     */
    kubeletEndpoint?: DaemonEndpoint;
}

/**
 * Whether VMs are created all at once or one by one.
 */
export type TargetSizeMode = "" | "BULK" | "INDIVIDUAL" | "UNSPECIFIED_MODE";

/**
 * Whether a disk or address goes when its VM is deleted for good.
 */
export type DeleteRule = "" | "NEVER" | "ON_PERMANENT_INSTANCE_DELETION";

/**
 * Whether a group moves VMs between zones to keep them even.
 */
export type RedistributionType = "" | "PROACTIVE" | "NONE";

/**
 * Whether a group rolls changes out by itself.
 */
export type UpdateType = "" | "OPPORTUNISTIC" | "PROACTIVE";

/**
 * Whether a replaced VM keeps its name.
 */
export type ReplacementMethod = "" | "SUBSTITUTE" | "RECREATE";

/**
 * Whether the API lists VMs in pages.
 */
export type Pagination = "" | "PAGELESS" | "PAGINATED";

/**
 * Which pods.
 */
export interface PodSignature {
    /**
     * Their controller.
     */
    podController?: PodController;
}

/**
 * Who wakes stopped and suspended VMs.
 */
export type StandbyMode = "" | "MANUAL" | "SCALE_OUT_POOL";

/**
 * Why something was taken out.
 */
export type GapReason = "secret" | "likely" | "unchecked" | "broken";

export interface ChoiceDescription {
    value: Json;
    help: string;
}

export interface Completion {
    label: string;
    kind: CompletionKind;
    /**
     * With the quotes, colon or dash that the text needs.
     */
    insert: string;
    /**
     * What `insert` replaces: the whole word at the caret, with its quotes.
     */
    range: Range;
    type: string;
    help: string;
}

export interface ConversionOptions {
    /**
     * The index in `found` of the only value that is converted. The rest of the file is then not missed.
     */
    select?: number;
    /**
     * Only each value's own block is wanted, so the resource around it is not missed.
     */
    part?: boolean;
    /**
     * The other files of a Terraform file's folder, as `check` takes them.
     */
    siblings?: Record<string, Source | null>;
}

export interface DocumentOptions {
    /**
     * Which document of the text, from 0. Empty ones are not counted.
     */
    document?: number;
}

export interface Edited {
    /**
     * The new text, or the old one if there is a problem.
     */
    text: string;
    /**
     * In order, apart from one another, and against the old text.
     */
    edits: TextEdit[];
    /**
     * Why the patches were not applied.
     */
    problems: Problem[];
}

export interface EmitOptions {
    /**
     * The resource's name in the program. By default, the value's own name, or `example`.
     */
    name?: string;
    /**
     * Change an object that already exists, and create none. The model's provider must have a resource for that.
     */
    patch?: boolean;
    /**
     * Write only the value's own block or arguments, to paste into a resource of your own.
     */
    part?: boolean;
    /**
     * The names to keep from the file that the value was found in, as `openFile(text).conversion()` gives them.
     */
    source?: SourceNames;
}

export interface ExtractOptions {
    /**
     * The name or path of the file. It settles what the text cannot, such as what an empty `.tf` is.
     */
    fileName?: string;
    /**
     * The other files of a Terraform file's folder, by name: `.tf`, `.tfvars` and their JSON forms. Variables and locals
     * are followed into them. Give `null` for a file that is there and cannot be read.
     */
    siblings?: Record<string, Source | null>;
    /**
     * `false` leaves `value` out of each found, which saves time and memory where only the verdicts are wanted.
     */
    values?: boolean;
    /**
     * For a file that was met in a folder and not named. If it is not meant for Plumbline, or holds nothing to check,
     * that is no problem, and a file's report says in `passedOver` what it seems to be.
     */
    passOver?: boolean;
    /**
     * Hears how far the work on a large text has come, from 0 to 1.
     */
    onProgress?: (fraction: number) => void;
}

export interface FieldCondition {
    field: string;
    value: string;
}

export interface FieldDescription {
    name: string;
    help: string;
    type: TypeDescription;
    /**
     * The user must give it: it has no default and no zero value.
     */
    required: boolean;
    /**
     * Worth showing even when it is absent.
     */
    primary: boolean;
    /**
     * The real system writes it.
     */
    readOnly: boolean;
    secret: boolean;
    multiline: boolean;
    deprecated?: string;
    unit?: string;
    min?: number;
    max?: number;
    maxItems?: number;
    /**
     * The sibling that may be set in its place, never both.
     */
    alternative?: string;
    /**
     * An object's fields, or a list's items, stand among its siblings, with no box around them.
     */
    inline?: boolean;
    /**
     * Among fields that are gathered from inline objects, it comes last.
     */
    late?: boolean;
    /**
     * The name of a choice. Of the siblings that share it, only one may be set.
     */
    oneOf?: string;
    /**
     * It applies only while a sibling has a value.
     */
    when?: FieldCondition;
    /**
     * The keys of a map that are worth a control each, set or not.
     */
    usualKeys?: string[];
}

export interface FileProblem extends Problem {
    /**
     * The index in `found` of the value that it lies in. Its pointers then lead into that value.
     */
    found?: number;
}

export interface Fix {
    title: string;
    /**
     * Whether it may be applied unasked.
     */
    safe: boolean;
    /**
     * Empty where only text can say it.
     */
    patches: Patch[];
    /**
     * Given where `patches` is empty.
     */
    edits?: TextEdit[];
}

export interface Gap {
    /**
     * In the text as it was.
     */
    range: Range;
    /**
     * The key that the value stood under. It may be empty.
     */
    name: string;
    reason: GapReason;
}

export interface Hover {
    /**
     * Inside a secret, the pointer of the secret.
     */
    pointer: string;
    /**
     * The key or value that is described.
     */
    range: Range;
    type: string;
    help: string;
}

export interface ModelDescription {
    name: string;
    /**
     * The root comes first. Loaded types may be recursive.
     */
    shapes: ShapeDescription[];
    /**
     * The kind of object that an API server stores its values as.
     */
    kind?: string;
    /**
     * The Pulumi resource that `emit` writes with the option `patch`.
     */
    patchResource?: string;
    /**
     * True where a server adds the defaults, so that generated code holds none of them.
     */
    serverAddsDefaults?: boolean;
}

export interface Options {
    /**
     * Judge the input as `create` would, so that a field which would be filled in is not missing.
     */
    defaults?: boolean;
    /**
     * Hears how far the check of a large text has come, from 0 to 1.
     */
    onProgress?: (fraction: number) => void;
}

export interface OutlineProblem extends Problem {
    /**
     * The index in `resources` of the one that it lies in.
     */
    resource?: number;
}

export interface Problem {
    /**
     * Stable across releases, such as `kubernetes/duplicate-taint`.
     */
    code: ProblemCode | (string & {});
    severity: Severity;
    /**
     * What is wrong.
     */
    message: string;
    /**
     * What to do about it.
     */
    help?: string;
    /**
     * RFC 6901. It ends at a secret map, whose keys are part of the secret.
     */
    pointer: string;
    /**
     * From 0, where the text holds several documents. Empty ones are not counted.
     */
    document?: number;
    /**
     * The whole value, quotes included, or the key where the key is at fault. Only for text.
     */
    range?: Range;
    related?: Related[];
    fix?: Fix;
    /**
     * True where one of its places holds a secret or shares a line with one, so that no line of it may be shown.
     */
    secret?: boolean;
}

export interface RedactOptions {
    /**
     * Leaves in the values of the parts that could not be checked, but for those that look like secrets.
     */
    keepUnchecked?: boolean;
}

export interface Redacted {
    text: string;
    /**
     * How many secrets became unknowns.
     */
    removed: number;
}

export interface SecretPointer {
    /**
     * RFC 6901, from the start of the document.
     */
    pointer: string;
    /**
     * From 0, where the text holds several documents.
     */
    document?: number;
}

export interface ShapeDescription {
    name: string;
    token: string;
    help: string;
    fields: FieldDescription[];
    /**
     * A one-line form by field names, such as `key=value:effect`.
     */
    shorthand?: string;
}

export interface Skipped {
    origin: Provenance;
    reason: string;
}

export interface Spelling {
    pointer: string;
    text: string;
}

export interface Unchecked {
    pointer: string;
    document?: number;
    /**
     * Why a rule could not be run here. An unknown value needs no reason.
     */
    reason?: string;
}

export interface UncheckedPart {
    /**
     * Such as a resource's address. It may be empty.
     */
    name: string;
    /**
     * In the text as it was.
     */
    range: Range;
}

export type CompletionKind = "field" | "value";

export type Language = "yaml" | "json" | "hcl";

export type Syntax = "json" | "yaml";

export type TypeDescription = { kind: "any" } | { kind: "boolean" } | { kind: "integer" } | { kind: "number" } | { kind: "string" } | { kind: "quantity" } | { kind: "unchecked" } | { kind: "enum"; choices: ChoiceDescription[] } | { kind: "list"; item: TypeDescription } | { kind: "map"; item: TypeDescription } | { kind: "object"; shape: number } | { kind: "union"; members: TypeDescription[] };


/**
 * The kinds that the large build adds.
 */
export function builtInKinds(): unknown;

export function builtInModels(): unknown;

/**
 * The verdict on JSON or YAML text, each problem with its range.
 */
export function check(model: ModelName, text: Source, options?: Options | null): Report;

/**
 * One report on a whole file. What belongs in its `found` goes to `sink`.
 */
export function checkFile(file: FileArgument, lookup: ModelLookup, sink: FoundSink, options?: ExtractOptions | null): FileReport;

export function commentsInFile(file: FileArgument, word: string): Range[];

/**
 * The field names or values that may stand at a UTF-16 offset. They are not filtered by what has been typed.
 */
export function complete(model: ModelName, text: Source, offset: number): Completion[];

export function completeFile(file: FileArgument, lookup: ModelLookup, resources: string, functions: string, offset: number): Completion[];

export function completeProgram(lookup: ModelLookup, resources: string, functions: string, text: Source, offset: number): Completion[];

export function constants(): Record<string, Json>;

export function conversionOfFile(file: FileArgument, lookup: ModelLookup, options?: ConversionOptions | null): Conversion;

/**
 * The text that every other export reads in these bytes, with its byte order mark. Throws a `ValidationError`.
 */
export function decode(bytes: Source): string;

/**
 * The model's fields and types, as a form needs them.
 */
export function describe(model: ModelName): ModelDescription;

/**
 * The verdict on creating an object, and the object as the server would store it, less what the server invents.
 */
export function dryRun(model: ModelName, value: unknown): Outcome<unknown>;

/**
 * The smallest change to JSON or YAML text that has the effect of all the patches. Comments, order and quoting
 * stay. A value `{ $number: "2.50" }` is written with that spelling.
 */
export function edit(text: Source, patches: readonly Patch[], options?: DocumentOptions | null): Edited;

export function editResource(file: FileArgument, lookup: ModelLookup, id: ResourceId | null | undefined, patches: readonly Patch[]): Edited;

/**
 * Code that declares the value, or the problems that prevent it.
 */
export function emit(model: ModelName, value: unknown, target: Target, options?: EmitOptions | null): Emitted;

/**
 * One program that declares all the values, or the problems that prevent it.
 */
export function emitAll(resources: readonly unknown[], target: Target): Emitted;

/**
 * Every check obeys these rules too, until the next call.
 */
export function enforceRules(host?: RuleHost | null): void;

/**
 * The text of a smaller schema that holds only what these tokens reach.
 */
export function excerptSchema(schema: SchemaIndex, tokens: string[]): string;

/**
 * Finds every value of the known types in a file from another tool, brings it into its documented shape, and checks it.
 */
export function extract(text: Source, options: ExtractOptions | null | undefined, lookup?: ModelLookup, definitions?: DefinitionLookup): Extraction;

export function forgetModel(id: number): void;

/**
 * The type and help of the field at a UTF-16 offset.
 */
export function hover(model: ModelName, text: Source, offset: number): Hover | undefined;

export function hoverFile(file: FileArgument, lookup: ModelLookup, resources: string, functions: string, offset: number): Hover | undefined;

export function hoverProgram(lookup: ModelLookup, resources: string, functions: string, text: Source, offset: number): Hover | undefined;

/**
 * The same for what `create` takes.
 */
export function inputJsonSchema(model: ModelName): Record<string, Json>;

/**
 * What an editor needs to know about a text.
 */
export function inspect(model: ModelName, text: Source, options?: DocumentOptions | null): Inspection<Json>;

/**
 * What an editor needs to know about a whole file.
 */
export function inspectFile(file: FileArgument, lookup: ModelLookup, options?: DocumentOptions | null): Inspection<Json>;

export function inspectResource(file: FileArgument, lookup: ModelLookup, id?: ResourceId | null): ResourceInspection;

/**
 * JSON Schema 2020-12. It never refuses what `validate` accepts as plain JSON.
 */
export function jsonSchema(model: ModelName): Record<string, Json>;

/**
 * What a full or short token names, if anything.
 */
export function kindOfToken(schema: SchemaIndex, typed: string): "resource" | "function" | "type" | undefined;

/**
 * The linked schema of a token.
 */
export function linkToken(schema: SchemaIndex, table: string, token: string, side: "inputs" | "outputs", others: SchemaIndex[]): string;

/**
 * Converts a linked schema now, and throws if that cannot be done.
 */
export function loadModel(model: LinkedModel): void;

/**
 * The range of the value at a pointer, or else of its nearest parent that is there.
 */
export function locate(model: ModelName, text: Source, pointer: string, options?: DocumentOptions | null): Range | undefined;

export function locateInFile(file: FileArgument, pointer: string, options?: DocumentOptions | null): Range | undefined;

export function locateInResource(file: FileArgument, lookup: ModelLookup, id: ResourceId | null | undefined, pointer: string): Range | undefined;

export function outlineFile(file: FileArgument, lookup: ModelLookup): Outline;

/**
 * The JSON merge patch for `kubectl patch --type merge`.
 */
export function patch(model: ModelName, before: unknown, after: unknown): Record<string, Json>;

/**
 * The value that a form's controls hold, each converted by the type at the pointer that is its name.
 * A blank control is absent, unless it has the attribute `data-keep-empty`.
 */
export function readForm(model: ModelName, form: ParentNode): { [field: string]: Json };

export function redactFile(file: FileArgument, lookup: ModelLookup, options?: RedactOptions | null): Redaction;

/**
 * Replaces each secret by an unknown, in broken text and in comments too.
 */
export function removeSecrets(text: Source): Redacted;

/**
 * Gives each control the errors at its pointer as its native validity, and clears the others. A warning marks no
 * control, since that would block the form. Returns the problems that match no control.
 */
export function reportToForm(form: ParentNode, problems: readonly Problem[]): Problem[];

/**
 * The table and the full token that a full or short token names. Throws if there is none, and if it
 * `suggests`, names the nearest.
 */
export function resolveToken(schema: SchemaIndex, typed: string, table: string | null | undefined, suggests: boolean): [table: string, token: string];

/**
 * Text with exact integers, which YAML 1.1 and 1.2 readers read alike. The value need not be valid.
 */
export function stringify(value: unknown, format: Syntax): string;

/**
 * A value that is not computed yet, in Pulumi's own encoding.
 */
export function unknown(): Unknown;

/**
 * The verdict on any JavaScript value.
 */
export function validate(model: ModelName, value: unknown, options?: Options | null): Report;

/**
 * The verdict on replacing `before` by `after`.
 */
export function validateUpdate(model: ModelName | LinkedModel, before: unknown, after: unknown): Report;

// From the registry of models.
/** The value of each model. */
export interface ModelValues {
    Node: Node;
    NodeArgs: Node;
    AckConfig: AckConfig;
    InstanceScheduling: InstanceScheduling;
    InstanceGroupManager: InstanceGroupManager;
    RegionInstanceGroupManager: RegionInstanceGroupManager;
    Allocation: Allocation;
}

/** What each model's `create` takes. */
export interface ModelInits {
    Node: Node;
    NodeArgs: Node;
    AckConfig: AckConfigInit;
    InstanceScheduling: InstanceSchedulingInit;
    InstanceGroupManager: InstanceGroupManagerInit;
    RegionInstanceGroupManager: RegionInstanceGroupManagerInit;
    Allocation: AllocationInit;
}

/** What each model's `toArgs` gives. */
export interface ModelArgs {
    Node: NodeInputs;
    NodeArgs: NodeInputs;
    AckConfig: AckConfig;
    InstanceScheduling: InstanceSchedulingArgs;
    InstanceGroupManager: InstanceGroupManagerArgs;
    RegionInstanceGroupManager: RegionInstanceGroupManagerArgs;
}

export type ModelName = keyof ModelValues;

/** The code of each of Plumbline's own rules. */
export type ProblemCode = "alicloud/affinity" | "alicloud/blank-storage" | "alicloud/cluster-id" | "alicloud/exists-with-value" | "alicloud/gated-operator" | "alicloud/relative-path" | "alicloud/repeated-entry" | "alicloud/request-above-limit" | "alicloud/toleration-without-key" | "alicloud/unknown-volume" | "alicloud/volume-name" | "alicloud/volume-type" | "alicloud/wrong-unit" | "alicloud/zero-amount" | "convert/left-out" | "crd/definition" | "crd/rule" | "crd/rule-error" | "crd/schema" | "crd/unchanged-fault" | "edit/no-target" | "edit/shared" | "edit/unwritable" | "editor/duplicate-key" | "editor/missing-key" | "editor/not-checked" | "editor/removed-secret" | "editor/unwritten-key" | "export/cannot-hold" | "export/check-by-hand" | "export/no-resource" | "export/required" | "extend/rule-failed" | "extract/both-set" | "extract/misspelt-field" | "extract/misspelt-type" | "extract/nothing-found" | "extract/template" | "extract/unrecognised" | "format/annotation-key" | "format/cidr" | "format/dns-label" | "format/dns-subdomain" | "format/key" | "format/label-value" | "format/quantity" | "format/time" | "gcp/action-order" | "gcp/all-versions-sized" | "gcp/api-only-value" | "gcp/base-instance-name" | "gcp/creation-timestamp" | "gcp/deletion-policy" | "gcp/duplicate-disk" | "gcp/duplicate-version" | "gcp/e2-terminate" | "gcp/empty-affinity" | "gcp/fixed-and-percent" | "gcp/flex-start" | "gcp/gpu-migrate" | "gcp/graceful-shutdown-off" | "gcp/host-error-timeout" | "gcp/label-case" | "gcp/limit-below-zones" | "gcp/link-mismatch" | "gcp/maintenance-interval" | "gcp/migrate-conflict" | "gcp/name" | "gcp/needless-termination-action" | "gcp/no-health-check" | "gcp/no-initial-delay" | "gcp/percent-of-small-group" | "gcp/preemptible-mismatch" | "gcp/recovery-hours" | "gcp/recreate-with-surge" | "gcp/redistribution" | "gcp/region-as-zone" | "gcp/restart-conflict" | "gcp/stateful-update" | "gcp/stuck-update" | "gcp/time-limit-on-preemptible" | "gcp/time-limit-without-action" | "gcp/too-many-versions" | "gcp/two-time-limits" | "gcp/unnamed-group" | "gcp/unset-argument" | "gcp/unsized-versions" | "gcp/unused-setting" | "gcp/version-size-twice" | "gcp/zone-outside-region" | "ignore/unused" | "input/argument" | "input/empty" | "input/encoding" | "input/several-documents" | "input/unreadable" | "kubernetes/annotations-size" | "kubernetes/api-version" | "kubernetes/avoid-pods-annotation" | "kubernetes/cidr-families" | "kubernetes/cidr-spelling" | "kubernetes/cidrs-replaced" | "kubernetes/doubtful-value" | "kubernetes/dropped-field" | "kubernetes/duplicate" | "kubernetes/duplicate-address" | "kubernetes/duplicate-owner" | "kubernetes/duplicate-taint" | "kubernetes/event-owner" | "kubernetes/fails-on-node" | "kubernetes/field-manager" | "kubernetes/finalizer-conflict" | "kubernetes/finalizer-name" | "kubernetes/forbidden" | "kubernetes/fractional-quantity" | "kubernetes/generate-name" | "kubernetes/immutable" | "kubernetes/invalid" | "kubernetes/misread-quantity" | "kubernetes/misspelt-group" | "kubernetes/name-required" | "kubernetes/negative-generation" | "kubernetes/negative-quantity" | "kubernetes/no-effect" | "kubernetes/node-port-range" | "kubernetes/not-found" | "kubernetes/not-in-version" | "kubernetes/overlap" | "kubernetes/pods-refused" | "kubernetes/removed-api" | "kubernetes/required" | "kubernetes/several-controllers" | "kubernetes/status-read-only" | "kubernetes/swap-capacity" | "kubernetes/taints-annotation" | "kubernetes/too-long" | "kubernetes/update-conflict" | "kubernetes/wrong-kind" | "limit/aliases" | "limit/depth" | "limit/number" | "limit/problems" | "limit/size" | "link/duplicate-object" | "link/ingress-port" | "link/missing-key" | "link/scale-target" | "link/selector" | "link/target-port" | "nomad/allocation-name" | "nomad/id" | "nomad/job-id" | "nomad/modified-before-created" | "nomad/namespace" | "nomad/preempted-but-running" | "nomad/self-reference" | "nomad/task-group" | "nomad/time-unit" | "package/dangling-reference" | "package/not-a-schema" | "package/replaces-resource" | "package/unknown-token" | "paste/curly-quotes" | "paste/fence" | "paste/indented" | "paste/non-breaking-space" | "pulumi/cycle" | "pulumi/get-with-properties" | "pulumi/ignored-key" | "pulumi/interpolation" | "pulumi/malformed-token" | "pulumi/name-taken" | "pulumi/not-a-call" | "pulumi/undefined-name" | "pulumi/unknown-output" | "pulumi/unsupported-yaml" | "settings/invalid" | "syntax/ambiguous" | "syntax/hcl" | "syntax/ignored-text" | "syntax/json" | "syntax/repeated-key" | "syntax/yaml" | "terraform/beta-argument" | "value/deprecated" | "value/empty" | "value/foreign-document" | "value/letter-case" | "value/maybe-rounded" | "value/missing-field" | "value/not-a-choice" | "value/not-text" | "value/out-of-range" | "value/too-many-items" | "value/unknown-field" | "value/wrong-type";
