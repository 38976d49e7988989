samples:
  Pod:
    - spec: &plain { serviceAccountName: web, containers: [{ name: web, image: "web:1" }] }
    - metadata: { name: walk, labels: { app: web, a: b } }
      spec: &rich
        serviceAccountName: web
        initContainers: [{ name: setup, image: setup }, { name: proxy, image: "proxy:1", restartPolicy: Always }]
        containers:
          - name: web
            image: "web:1"
            ports: [{ name: http, containerPort: 80 }]
            resources: { requests: { cpu: 100m, memory: 1Gi }, limits: { cpu: "1", memory: 1Gi } }
            volumeMounts: [{ name: data, mountPath: /data }]
        volumes: [{ name: data, emptyDir: {} }, { name: disk, persistentVolumeClaim: { claimName: disk } }]
        resourceClaims: [{ name: gpu, resourceClaimName: gpu }]
    - spec: &host
        serviceAccountName: web
        hostNetwork: true
        hostIPC: true
        containers: [{ name: web, image: web, ports: [{ containerPort: 80 }], securityContext: { privileged: true } }]
    - spec: &whole
        serviceAccountName: web
        hostUsers: false
        schedulingGates: [{ name: wait }]
        resources: { limits: { cpu: "2", memory: 2Gi } }
        containers: [{ name: web, image: "web:1", resources: { limits: { cpu: "1" } } }]
  PodTemplateSpec:
    - &template { metadata: { labels: { app: web } }, spec: *plain }
    - { metadata: { labels: { app: web, a: b } }, spec: *rich }
    - { metadata: { labels: { app: web } }, spec: *host }
    - { metadata: { labels: { app: web } }, spec: *whole }
    - { metadata: { labels: { app: web } }, spec: { <<: *plain, os: { name: windows } } }
  LabelSelector:
    - { matchLabels: { app: web } }
    - { matchExpressions: [{ key: app, operator: In, values: [web] }] }
  LabelSelectorRequirement: &conditions
    - { key: app, operator: In, values: [web] }
    - { key: app, operator: Exists }
  NodeSelectorRequirement:
    - { key: metadata.name, operator: In, values: [a] }
    - { key: size, operator: Gt, values: ["1"] }
  OwnerReference: [{ apiVersion: v1, kind: Pod, name: a, uid: a }]
  LocalObjectReference: [{ name: a }]
  Probe: [{ exec: { command: [a] } }, { httpGet: { port: 80 } }]
  LifecycleHandler: [{ exec: { command: [a] } }, { sleep: { seconds: 5 } }]
  EnvVarSource: [{ fieldRef: { fieldPath: metadata.name } }]
  EnvFromSource: [{ configMapRef: { name: a } }]
  ObjectFieldSelector: [{ fieldPath: metadata.name }]
  ResourceFieldSelector:
    [{ resource: limits.cpu, containerName: web }, { resource: requests.memory, containerName: web }]
  ResourceClaimUse: [{ name: gpu }, { name: gpu, request: a }]
  PodResourceClaim: [{ name: a, resourceClaimTemplateName: a }]
  VolumeMount: [{ name: data, mountPath: /a }, { name: disk, mountPath: /b, readOnly: true }]
  VolumeDevice: [{ name: disk, devicePath: /dev/a }]
  HostAlias: [{ ip: 10.0.0.1, hostnames: [a] }]
  Toleration: [{ key: a, value: b }, { operator: Exists, effect: NoExecute }]
  PodAffinityTerm:
    [{ topologyKey: zone, labelSelector: { matchLabels: { app: web } } }, { topologyKey: zone, labelSelector: {} }]
  TopologySpreadConstraint:
    - { maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: { matchLabels: { app: web } } }
  SeccompProfile: &profiles [{ type: RuntimeDefault }, { type: Localhost, localhostProfile: a }]
  AppArmorProfile: *profiles
  DownwardAPIVolumeFile: [{ path: a, fieldRef: { fieldPath: metadata.name } }]
  VolumeProjection: [{ secret: { name: a, items: [{ key: a, path: a }] } }]
  PersistentVolumeClaimTemplate: [{ spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } } }]
  NFSVolumeSource: [{ server: a, path: /a }]
  ISCSIVolumeSource: [{ targetPortal: 10.0.0.1, iqn: "iqn.2001-04.com.example:a" }]
  FCVolumeSource: [{ wwids: [a] }, { targetWWNs: [a], lun: 0 }]
  AzureDiskVolumeSource:
    [{ diskName: a, diskURI: "https://a" }, { diskName: a, diskURI: /subscriptions/a, kind: Managed }]
  FlockerVolumeSource: [{ datasetName: a }]
  QuobyteVolumeSource: [{ registry: "a:1", volume: a }]

words:
  name:
    [
      web,
      data,
      disk,
      gpu,
      http,
      setup,
      net.core.somaxconn,
      net/ipv4/a,
      kernel.shmmax,
      kernel.sem,
      kernel.shmx,
      fs.mqueue.a,
      kernel.msg,
    ]
  image:
    [
      web,
      "web:latest",
      "Web:1",
      "a.io:5000/web",
      "A.io/web",
      "web:",
      "web@sha256:0",
      "a__b",
      "a___b",
      "web:1 ",
      "localhost/a",
      "${A}",
    ]
  fieldPath:
    [
      metadata.name,
      metadata.labels,
      metadata.annotations,
      "metadata.labels['a']",
      "metadata.labels['A.io/b']",
      "metadata.labels['']",
      "metadata.annotations['A.io/b']",
      "metadata.name['a']",
      spec.host,
      spec.nodeName,
      spec.restartPolicy,
      status.podIPs,
      status.phase,
    ]
  resource:
    [limits.cpu, requests.memory, limits.ephemeral-storage, limits.hugepages-2Mi, requests.hugepages-, limits.gpu, cpu]
  apiVersion: [v1, v2]
  limits:
    &resources [
      cpu,
      memory,
      ephemeral-storage,
      storage,
      pods,
      hugepages-2Mi,
      hugepages-1Gi,
      hugepages-a,
      hugepages-0,
      a.io/gpu,
      requests.a.io/gpu,
      kubernetes.io/a,
      { cpu: 10m },
      { memory: 4Gi },
      { hugepages-2Mi: 4Mi },
    ]
  requests: *resources
  overhead: *resources
  annotations:
    - { kubernetes.io/config.mirror: a }
    - { controller.kubernetes.io/pod-deletion-cost: "-1" }
    - { controller.kubernetes.io/pod-deletion-cost: "+1" }
    - { controller.kubernetes.io/pod-deletion-cost: "01" }
    - { scheduler.alpha.kubernetes.io/tolerations: "[{}]" }
    - { scheduler.alpha.kubernetes.io/tolerations: '[{"key":"a"}]' }
    - { scheduler.alpha.kubernetes.io/critical-pod: "" }
    - { seccomp.security.alpha.kubernetes.io/pod: docker/default }
    - { container.seccomp.security.alpha.kubernetes.io/web: localhost/../a }
    - { container.seccomp.security.alpha.kubernetes.io/web: unconfined }
    - { container.apparmor.security.beta.kubernetes.io/web: runtime/default }
    - { container.apparmor.security.beta.kubernetes.io/web: localhost/a }
    - { container.apparmor.security.beta.kubernetes.io/web: localhost/ }
    - { container.apparmor.security.beta.kubernetes.io/other: unconfined }
    - { pod.beta.kubernetes.io/init-containers: "[]" }
    - container.apparmor.security.beta.kubernetes.io/web
  nodeSelector: [kubernetes.io/os, beta.kubernetes.io/os]
  key: [app, metadata.name, beta.kubernetes.io/arch]
  topologyKey: [zone, failure-domain.beta.kubernetes.io/zone]
  matchLabelKeys: [app, a]
  mismatchLabelKeys: [app, a]
  restartPolicy: [Always, Never, OnFailure]
  mountPath: [/data, /dev/a]
  devicePath: [/data]
  medium: [Memory, HugePages, HugePages-2Mi]
  add: [CAP_SYS_ADMIN, SYS_ADMIN]
  runAsUserName: ['a\b', 'a\b\c', '.a\b', 'a.example.com\b', '\b', 'a\', a@b, ". ."]
  iqn:
    &iscsi [
      "iqn.2001-04.com.example:a",
      "iqn.2001-04.com.example",
      eui.0123456789abcdef,
      euiX0123456789abcdef,
      naa.0123,
      iqn,
    ]
  initiatorName: *iscsi
  registry: ["a:1,b:2", "a:1,", "[::1]:1", "::1", ":"]
  options: [k8s.io/a, A.K8s.io, kubernetes.io]
  hostPort: [80]
  containerPort: [80]
