samples:
  DeploymentStrategy: [{ type: RollingUpdate }, { type: Recreate }]
  DaemonSetUpdateStrategy: [{ type: RollingUpdate }, { type: RollingUpdate }, { type: OnDelete }]
  RollingUpdateDaemonSet: [{}, { maxUnavailable: 0, maxSurge: 10% }]
  StatefulSetUpdateStrategy: [{}, { type: RollingUpdate }, { type: OnDelete }]
  EmbeddedPersistentVolumeClaim:
    - metadata: { name: data }
      spec: &claim { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
    - { metadata: { name: logs }, spec: *claim }
words:
  annotations: [{ deprecated.daemonset.template.generation: "3" }]
