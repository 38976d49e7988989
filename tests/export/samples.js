// Values to export, shared with the oracles that give the generated code to the real tools.

import { models, secret, unknown } from "../../pkg/index.js";
import { recorded } from "../api/recorded.js";
import { Random } from "../support/random.js";

/** Text that one language or another would take for code. */
export const AWKWARD = [
  // biome-ignore-start lint/suspicious/noTemplateCurlyInString: surviving these is the point
  "echo \"${HOME}\" `date`\nprintf 'a\\tb'",
  "$${a} $$${b} $$ $ %{if} %%{c} %%%{d} $\\ $\n$",
  // biome-ignore-end lint/suspicious/noTemplateCurlyInString: surviving these is the point
  "#!/bin/sh\n\n  set -e\n",
  ' """ */ // # EOT\r\n\t',
  "\u0000\u001b\u007f\u0085\u00a0\u2028\ufeff",
  "héllo 世界 🙂",
  "yes",
  "1.10",
  "null",
  "for",
  "__proto__",
  "a: b",
  "\\u0041 \\",
];

const awkwardMap = Object.fromEntries(AWKWARD.map((text, index) => [text, AWKWARD.at(index - 1)]));

const scheduling = {
  provisioningModel: "SPOT",
  instanceTerminationAction: "STOP",
  maxRunDurations: [{ seconds: 3600, nanos: 5 }],
  terminationTime: "2030-01-31T18:00:00Z",
  onInstanceStopActions: [{ discardLocalSsd: true }],
  localSsdRecoveryTimeouts: [{ seconds: 7200 }],
  nodeAffinities: [
    { key: "workload", operator: "IN", values: AWKWARD },
    { key: "tier", operator: "NOT_IN", values: ["db"] },
  ],
  minNodeCpus: 2,
  availabilityDomain: 1,
};

const updatePolicy = { type: "OPPORTUNISTIC", minimalAction: "RESTART", mostDisruptiveAllowedAction: "REPLACE" };

const group = {
  name: "web",
  baseInstanceName: "web-###",
  zone: "europe-west4-a",
  project: "demo",
  description: AWKWARD[0],
  targetSize: 12,
  versions: [
    { name: "stable", instanceTemplate: "web-v1" },
    { name: "canary", instanceTemplate: "web-v2", targetSizes: [{ percent: 10 }] },
  ],
  namedPorts: [{ name: "http", port: 8080 }],
  targetPools: ["pool-a", "pool-b"],
  autoHealingPolicies: [{ healthCheck: "web-health", initialDelaySec: 0 }],
  updatePolicies: [{ ...updatePolicy, maxSurgePercent: 20, maxUnavailableFixed: 0 }],
  instanceLifecyclePolicies: [{ forceUpdateOnRepair: "YES" }],
  allInstancesConfigs: [{ labels: { team: "core" }, metadata: awkwardMap }],
  statefulDisks: [{ deviceName: "data" }],
  statefulInternalIps: [{ interfaceName: "nic0" }],
  statefulExternalIps: [{ interfaceName: "nic0", deleteRule: "ON_PERMANENT_INSTANCE_DELETION" }],
  waitForInstances: true,
  targetStoppedSize: 1,
  targetSuspendedSize: 2,
  standbyPolicies: [{ mode: "SCALE_OUT_POOL", initialDelaySec: 30 }],
  targetSizePolicies: [{ mode: "BULK" }],
  resourcePolicies: [{ workloadPolicy: "compact" }],
  deletionPolicy: "ABANDON",
  fingerprint: "q3Xn0c7TbE4=",
};

const { zone: _, ...groupWithoutZone } = group;

const regionalGroup = {
  ...groupWithoutZone,
  region: "europe-west4",
  distributionPolicyZones: ["europe-west4-a", "europe-west4-b"],
  distributionPolicyTargetShape: "BALANCED",
  instanceFlexibilityPolicies: [{ instanceSelections: [{ name: "small", machineTypes: ["n2-standard-2"], rank: 1 }] }],
  updatePolicies: [{ ...updatePolicy, maxSurgeFixed: 2, maxUnavailablePercent: 0, instanceRedistributionType: "NONE" }],
};

const ack = {
  ackInstanceId: "c0a1b2c3d4e5f60718293a4b5c6d7e8f9",
  namespace: "spark",
  limitCpu: 4,
  limitMemory: 8.5,
  requestCpu: 0.05,
  nodeSelectors: [{ key: "pool", value: "emr" }],
  tolerations: [{ key: "gpu", value: "true", effect: "NoSchedule" }, { operator: "Exists" }],
  customLabels: [{ key: "team" }],
  customAnnotations: [{ key: "note", value: AWKWARD[1] }],
  pvcs: [{ name: "data", path: "/data", dataDiskStorageClass: "essd", dataDiskSize: 40 }],
  volumes: [{ name: "logs", path: "/var/log", type: "" }],
  volumeMounts: [{ name: "logs", path: "/logs" }],
  preStartCommands: AWKWARD,
  nodeAffinity: "requiredDuringSchedulingIgnoredDuringExecution:\n  nodeSelectorTerms: []\n",
  podAffinity: '{"preferredDuringSchedulingIgnoredDuringExecution": []}',
  podAntiAffinity: "",
};

const node = {
  metadata: {
    name: "worker-1",
    uid: "d7a0",
    labels: { "example.com/zone": "a" },
    annotations: Object.fromEntries(AWKWARD.map((text, index) => [`note-${index}`, text])),
    finalizers: ["example.com/drain"],
    ownerReferences: [{ apiVersion: "v1", kind: "Pool", name: "a", uid: "1", controller: false }],
  },
  spec: { unschedulable: true, podCIDR: "10.0.0.0/24", taints: [{ key: "gpu", effect: "NoSchedule" }] },
  status: { capacity: { cpu: "4" } },
};

/** Between them, these set every field that a resource takes. The last two need Terraform's beta provider. */
export const FULL = [
  { model: "InstanceScheduling", value: scheduling },
  { model: "InstanceGroupManager", value: group },
  { model: "AckConfig", value: ack },
  { model: "Node", value: node },
  { model: "RegionInstanceGroupManager", value: regionalGroup },
  {
    model: "InstanceScheduling",
    value: {
      provisioningModel: "SPOT",
      maintenanceInterval: "PERIODIC",
      hostErrorTimeoutSeconds: 120,
      skipGuestOsShutdown: true,
      gracefulShutdowns: [{ enabled: false, maxDurations: [{ seconds: 600 }] }],
      preemptionNoticeDurations: [{ seconds: 120 }],
    },
  },
  {
    model: "InstanceGroupManager",
    value: {
      name: "beta",
      baseInstanceName: "beta",
      versions: [{ instanceTemplate: "v1" }, { instanceTemplate: "v2", targetSizes: [{ fixed: 1 }] }],
      updatePolicies: [{ ...updatePolicy, replacementMethod: "RECREATE", minReadySec: 30 }],
      instanceLifecyclePolicies: [{ onFailedHealthCheck: "REPAIR", onRepairs: [{ allowChangingZone: "YES" }] }],
      params: [{ resourceManagerTags: { "tagKeys/1": "tagValues/2" } }],
    },
  },
];

export const ALLOCATION = { id: "3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4", jobId: "shop", taskGroup: AWKWARD[0] };

/** The full samples, and every accepted case of a model that has a resource. */
export const KNOWN = [
  ...FULL,
  ...recorded("cloud")
    .filter(({ accepted, type }) => accepted && type !== "Allocation")
    .map(({ type, input }) => ({ model: type, value: input })),
];

export const SECRET = FULL.map(({ model, value }) => ({ model, value: secret(value) }));

const isContainer = (value) => typeof value === "object" && value !== null;

/** A copy in which `change` has replaced each member. It drops a field by giving `undefined`. */
function mapMembers(container, change) {
  if (Array.isArray(container)) return container.map(change);
  return Object.fromEntries(Object.entries(container).map(([key, member]) => [key, change(member, key)]));
}

/** Every value that differs from `value` by having `stand` in one place. Of many like members, two are enough. */
function withOneReplaced(value, stand) {
  const keys = isContainer(value) ? Object.keys(value) : [];
  return (keys.length === AWKWARD.length ? keys.slice(0, 2) : keys).flatMap((key) =>
    [stand, ...withOneReplaced(value[key], stand)].map((replaced) =>
      mapMembers(value, (member, own) => (String(own) === key ? replaced : member)),
    ),
  );
}

export const UNKNOWN = FULL.flatMap(({ model, value }) =>
  [
    ...withOneReplaced(value, unknown()),
    ...Object.keys(value).map((key) => ({ ...value, [key]: secret(unknown()) })),
  ].map((changed) => ({ model, value: changed })),
);

/** The full samples with fields dropped, numbers changed and text made awkward, where that leaves them exportable. */
export function generated(seed, count) {
  const random = new Random(seed);
  const text = () => random.some(4, () => random.slip(random.pick(...AWKWARD), [...'$%{}\\"\n '])).join("");
  const vary = (value) => {
    if (isContainer(value)) {
      return mapMembers(value, (member) => (!Array.isArray(value) && random.oneIn(8) ? undefined : vary(member)));
    }
    if (AWKWARD.includes(value)) return text();
    if (typeof value === "number" && random.oneIn(4)) return random.pick(0, 1, 90);
    return typeof value === "boolean" ? random.oneIn(2) : value;
  };
  const samples = [];
  while (samples.length < count) {
    const { model, value } = random.pick(...FULL);
    const varied = vary(value);
    if (models[model].emit(varied, "typescript").code) samples.push({ model, value: varied });
  }
  return samples;
}

/** Each sample that `target` can hold, with a name of its own and its code. */
export function emitted(samples, target, prefix) {
  return samples
    .map((sample, index) => ({ ...sample, name: `${prefix}${index}` }))
    .map((sample) => ({ ...sample, code: models[sample.model].emit(sample.value, target, { name: sample.name }).code }))
    .filter(({ code }) => code);
}

/** The part of a resource's inputs that is the model's. */
export function ownPart(model, inputs) {
  if (model === "AckConfig") return inputs.nodeGroups[0].ackConfig;
  return model === "InstanceScheduling" ? inputs.scheduling : inputs;
}

/** What a wholly secret value reads from configuration, in order: every scalar, and each list or map of scalars. */
export function settingsOf(value, key) {
  const isMap = ["labels", "annotations", "resourceManagerTags"].includes(key) || "for" in Object(value);
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || isMap || typeof value[0] === "string") return [JSON.stringify(value)];
  return Object.entries(value).flatMap(([name, member]) => settingsOf(member, name));
}
