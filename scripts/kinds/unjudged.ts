/**
 * The fields whose content the server does not always judge: it drops them first, or never looks. JSON Schema can ask
 * only for the right types in them. `npm run test:oracles -- apiserver` finds one that this list lacks.
 */
const UNJUDGED = `
  Container.restartPolicy Container.restartPolicyRules Container.volumeMounts
  EphemeralContainer.restartPolicy EphemeralContainer.restartPolicyRules EphemeralContainer.volumeMounts
  EnvVarSource.fileKeyRef Lifecycle.stopSignal PodSpec.hostnameOverride PodSpec.volumes
  DaemonSetUpdateStrategy.rollingUpdate RollingUpdateStatefulSetStrategy.maxUnavailable
  MetricIdentifier.selector HPAScalingRules.tolerance
  PersistentVolumeClaimSpec.dataSource PersistentVolumeClaimSpec.dataSourceRef
  ServiceSpec.internalTrafficPolicy ServiceSpec.sessionAffinityConfig
`.split(/\s+/);

export const mayGoUnjudged = (type: string, field: string): boolean => UNJUDGED.includes(`${type}.${field}`);
