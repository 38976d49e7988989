// Takes out of a stored object what the server made up or allocated, which no offline check can know.

const VOLATILE = ["uid", "creationTimestamp", "managedFields", "resourceVersion", "generation"];
const JOB_LABELS = ["controller-uid", "job-name"].flatMap((name) => [name, `batch.kubernetes.io/${name}`]);

const at = (value, path) => path.reduce((inner, step) => inner?.[step], value);

export function withoutInventions({ status: _, ...answer }, sent) {
  const stored = structuredClone(answer);
  const isGiven = (path) => at(sent, path) && !isEmpty(at(sent, path));
  const isEmpty = (value) => typeof value === "object" && Object.keys(value ?? {}).length === 0;
  const drop = (...path) => isGiven(path) || delete at(stored, path.slice(0, -1))?.[path.at(-1)];
  const dropIfEmpty = (...path) => isEmpty(at(stored, path)) && drop(...path);

  for (const key of VOLATILE) delete stored.metadata[key];
  drop("metadata", "namespace");
  if (stored.kind === "Service") {
    const addresses = sent.spec.clusterIPs?.length || (sent.spec.clusterIP ? 1 : 0);
    for (const [key, given] of Object.entries({
      clusterIPs: addresses,
      ipFamilies: sent.spec.ipFamilies?.length ?? 0,
    })) {
      stored.spec[key] = stored.spec[key]?.slice(0, given) ?? [];
      if (stored.spec[key].length === 0) delete stored.spec[key];
    }
    if (addresses === 0) drop("spec", "clusterIP");
    drop("spec", "healthCheckNodePort");
    for (const index of (stored.spec.ports ?? []).keys()) drop("spec", "ports", index, "nodePort");
  } else if (stored.kind === "Job" && !stored.spec.manualSelector) {
    for (const path of ["metadata.labels", "spec.template.metadata.labels", "spec.selector.matchLabels"]) {
      for (const label of JOB_LABELS) drop(...path.split("."), label);
      dropIfEmpty(...path.split("."));
    }
    dropIfEmpty("spec", "selector");
  } else if (stored.kind === "DaemonSet") {
    drop("metadata", "annotations", "deprecated.daemonset.template.generation");
    dropIfEmpty("metadata", "annotations");
  }
  return stored;
}
