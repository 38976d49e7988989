samples:
  ConfigMap: [{ data: { a: b } }, { immutable: true }, { immutable: true, data: { a: b }, binaryData: { b: YQ== } }]
  Secret:
    - { data: { a: YQ== } }
    - { immutable: true }
    - { immutable: true, data: { a: YQ== }, stringData: { b: b } }
    - { type: kubernetes.io/tls, data: { tls.crt: YQ== }, stringData: { tls.key: a } }
    - { type: kubernetes.io/dockerconfigjson, data: { .dockerconfigjson: e30= } }
    - { type: kubernetes.io/dockercfg, stringData: { .dockercfg: "{}" } }
    - { type: kubernetes.io/basic-auth, stringData: { username: a } }
    - { type: kubernetes.io/ssh-auth, data: { ssh-privatekey: YQ== } }
  ResourceQuota:
    - spec: { hard: { pods: 1 } }
    - spec: { hard: { requests.cpu: 1, count/jobs.batch: 2 }, scopes: [Terminating] }
    - spec: { hard: { requests.storage: 1Gi } }
  ScopedResourceSelectorRequirement:
    - { scopeName: PriorityClass, operator: In, values: [a] }
    - { scopeName: VolumeAttributesClass, operator: Exists }
    - { scopeName: BestEffort, operator: Exists }
    - { scopeName: NotBestEffort, operator: Exists }
  LimitRangeItem:
    - { type: Container, min: { cpu: 100m }, max: { cpu: 2, a.io/b: 2 } }
    - { type: Container, default: { cpu: 1, memory: 1Gi }, defaultRequest: { cpu: 500m } }
    - { type: Pod, min: { cpu: 1 }, max: { cpu: 2 }, maxLimitRequestRatio: { cpu: 2 } }
    - { type: PersistentVolumeClaim, max: { storage: 1Gi } }

words:
  data: &keys [a, b, tls.crt, tls.key, .dockerconfigjson, .dockercfg, username, password, ssh-privatekey]
  binaryData: [a, b]
  stringData: *keys
  type:
    - Container
    - Pod
    - PersistentVolumeClaim
    - kubernetes.io/tls
    - kubernetes.io/basic-auth
    - kubernetes.io/service-account-token
  annotations:
    - { kubernetes.io/service-account.name: a }
    - { kubernetes.io/enforce-mountable-secrets: "true" }
  labels: [kubernetes.io/metadata.name]
  finalizers: [kubernetes, a.io/b]
  hard:
    - pods
    - cpu
    - storage
    - limits.memory
    - requests.storage
    - limits.storage
    - requests.ephemeral-storage
    - persistentvolumeclaims
    - services.nodeports
    - count/pods
    - hugepages-2Mi
    - requests.hugepages-2Mi
    - limits.hugepages-2Mi
    - requests.a.io/b
  min: &bounded [cpu, cpu, memory, storage, pods, a.io/b, hugepages-2Mi, requests.a.io/b]
  max: *bounded
  default: *bounded
  defaultRequest: *bounded
  maxLimitRequestRatio: *bounded
