/** Nodes as a cluster reports them. */

import { createHash } from "node:crypto";

const SEEN = "2026-03-02T09:14:07Z";

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function labels(count: number): Record<string, string> {
  return Object.fromEntries(times(count, (index) => [`feature.example.com/cpu-flag-${index}`, `level-${index % 7}`]));
}

function image(index: number) {
  const repository = `registry.example.com/platform/service-${index}`;
  const digest = createHash("sha256").update(repository).digest("hex");
  return {
    names: [`${repository}@sha256:${digest}`, `${repository}:v1.${index}.0`],
    sizeBytes: 48_213_907 + index * 91_733,
  };
}

function condition(type: string, status: string, reason: string, message: string) {
  return { type, status, lastHeartbeatTime: SEEN, lastTransitionTime: SEEN, reason, message };
}

/** A valid Node with 40 labels and 50 images, times `scale`. */
export function realisticNode(scale = 1, name = "worker-07") {
  return {
    apiVersion: "v1",
    kind: "Node",
    metadata: {
      name,
      uid: "6f1c0b52-3d0e-4f7a-9a41-0c5f8f1d2e77",
      resourceVersion: "48211907",
      creationTimestamp: SEEN,
      labels: labels(40 * scale),
      annotations: {
        "node.alpha.kubernetes.io/ttl": "0",
        "volumes.kubernetes.io/controller-managed-attach-detach": "true",
      },
    },
    spec: {
      podCIDR: "10.244.7.0/24",
      podCIDRs: ["10.244.7.0/24"],
      providerID: `gce://demo-project/europe-west4-a/${name}`,
      taints: [
        { key: "dedicated", value: "batch", effect: "NoSchedule" },
        { key: "example.com/spot", value: "true", effect: "PreferNoSchedule" },
      ],
    },
    status: {
      capacity: { cpu: "8", memory: "32863160Ki", "ephemeral-storage": "98831908Ki", pods: "110" },
      allocatable: { cpu: "7910m", memory: "29068216Ki", "ephemeral-storage": "47060071478", pods: "110" },
      conditions: [
        condition("MemoryPressure", "False", "KubeletHasSufficientMemory", "kubelet has sufficient memory available"),
        condition("DiskPressure", "False", "KubeletHasNoDiskPressure", "kubelet has no disk pressure"),
        condition("PIDPressure", "False", "KubeletHasSufficientPID", "kubelet has sufficient PID available"),
        condition("Ready", "True", "KubeletReady", "kubelet is posting ready status"),
      ],
      addresses: [
        { type: "InternalIP", address: "10.164.0.17" },
        { type: "Hostname", address: name },
      ],
      daemonEndpoints: { kubeletEndpoint: { Port: 10250 } },
      nodeInfo: {
        machineID: "b1946ac92492d2347c6235b4d2611184",
        systemUUID: "b1946ac9-2492-d234-7c62-35b4d2611184",
        bootID: "0d7c5a1e-88f3-4b6a-b2f0-5e9a7c31d4aa",
        kernelVersion: "6.8.0-1021-gcp",
        osImage: "Ubuntu 24.04.2 LTS",
        containerRuntimeVersion: "containerd://2.0.4",
        kubeletVersion: "v1.34.3",
        kubeProxyVersion: "",
        operatingSystem: "linux",
        architecture: "amd64",
      },
      images: times(50 * scale, image),
    },
  };
}

/** What `kubectl get nodes` prints. */
export function nodeList(count: number) {
  return { apiVersion: "v1", kind: "List", items: times(count, (index) => realisticNode(1, `worker-${index}`)) };
}
