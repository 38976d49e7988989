# How a form lays the types out. `scripts/kinds/form.ts` explains the keys. Nothing here changes a verdict.

# Workloads
DeploymentSpec: { inline: [template] }
ReplicaSetSpec: { inline: [template] }
ReplicationControllerSpec: { inline: [template], primary: [selector], late: [selector] }
DaemonSetSpec: { inline: [template] }
StatefulSetSpec: { inline: [template] }
JobSpec: { inline: [template] }
CronJobSpec: { inline: [jobTemplate] }
JobTemplateSpec: { inline: [metadata, spec] }
DeploymentStrategy: { when: { rollingUpdate: type=RollingUpdate }, inline: [rollingUpdate] }
DaemonSetUpdateStrategy: { when: { rollingUpdate: type=RollingUpdate }, inline: [rollingUpdate] }
StatefulSetUpdateStrategy: { when: { rollingUpdate: type=RollingUpdate }, inline: [rollingUpdate] }
PodFailurePolicyRule: { oneOf: { condition: [onExitCodes, onPodConditions] } }
TemplateMeta: { late: [labels, annotations] }

# Pods
PodTemplateSpec: { inline: [metadata, spec] }
PodSpec: { inline: [containers] }
PodResourceClaim: { oneOf: { source: [resourceClaimName, resourceClaimTemplateName] } }
Container: { primary: [ports, env, resources] }
ContainerPort: { primary: [protocol] }
ResourceRequirements: { usualKeys: { requests: [cpu, memory], limits: [cpu, memory] } }
VolumeMount: { primary: [readOnly], oneOf: { part: [subPath, subPathExpr] } }
Probe: { oneOf: { handler: [httpGet, tcpSocket, grpc, exec] } }
LifecycleHandler: { oneOf: { handler: [exec, httpGet, sleep, tcpSocket] } }
EnvVar: { oneOf: { source: [value, valueFrom] } }
EnvVarSource: { oneOf: { source: [secretKeyRef, configMapKeyRef, fieldRef, resourceFieldRef, fileKeyRef] } }
EnvFromSource: { oneOf: { source: [configMapRef, secretRef] }, primary: [configMapRef] }
SeccompProfile: { when: { localhostProfile: type=Localhost } }
AppArmorProfile: { when: { localhostProfile: type=Localhost } }
Toleration: { primary: [value] }
WeightedPodAffinityTerm: { inline: [podAffinityTerm] }
PreferredSchedulingTerm: { inline: [preference] }

# Volumes
Volume:
  primary: [emptyDir]
  oneOf:
    source:
      [
        emptyDir,
        configMap,
        secret,
        persistentVolumeClaim,
        ephemeral,
        projected,
        downwardAPI,
        hostPath,
        nfs,
        csi,
        image,
        iscsi,
        fc,
        awsElasticBlockStore,
        azureDisk,
        azureFile,
        cinder,
        gcePersistentDisk,
        portworxVolume,
        vsphereVolume,
        flexVolume,
        gitRepo,
        cephfs,
        rbd,
        glusterfs,
        flocker,
        quobyte,
        scaleIO,
        storageos,
        photonPersistentDisk,
      ]
VolumeProjection:
  primary: [configMap]
  oneOf: { source: [configMap, secret, downwardAPI, serviceAccountToken, clusterTrustBundle, podCertificate] }
ClusterTrustBundleProjection: { primary: [path, name], oneOf: { bundle: [name, signerName] } }
DownwardAPIVolumeFile: { oneOf: { source: [fieldRef, resourceFieldRef] } }
FlockerVolumeSource: { oneOf: { dataset: [datasetName, datasetUUID] } }
FCVolumeSource: { primary: [targetWWNs, lun], oneOf: { disk: [targetWWNs, wwids] } }
EphemeralVolumeSource: { inline: [volumeClaimTemplate] }
PersistentVolumeClaimTemplate: { inline: [metadata, spec] }
EmbeddedPersistentVolumeClaim: { inline: [metadata, spec] }
PersistentVolumeClaimSpec: { inline: [resources], primary: [accessModes] }
VolumeResourceRequirements: { primary: [requests], usualKeys: { requests: [storage] } }
PersistentVolumeSpec:
  primary: [csi]
  usualKeys: { capacity: [storage] }
  oneOf:
    source:
      [
        csi,
        nfs,
        local,
        hostPath,
        iscsi,
        fc,
        awsElasticBlockStore,
        azureDisk,
        azureFile,
        cinder,
        gcePersistentDisk,
        portworxVolume,
        vsphereVolume,
        flexVolume,
        cephfs,
        rbd,
        glusterfs,
        flocker,
        quobyte,
        scaleIO,
        storageos,
        photonPersistentDisk,
      ]
StorageClass: { primary: [reclaimPolicy, volumeBindingMode, allowVolumeExpansion] }

# Networking
ServiceSpec: { when: { externalName: type=ExternalName } }
ServicePort: { primary: [protocol] }
IngressSpec: { inline: [rules] }
IngressRule: { inline: [http] }
HTTPIngressRuleValue: { inline: [paths] }
HTTPIngressPath: { inline: [backend] }
IngressBackend: { oneOf: { backend: [service, resource] } }
IngressServiceBackend: { inline: [port] }
ServiceBackendPort: { oneOf: { port: [number, name] } }
NetworkPolicySpec: { inline: [ingress, egress] }
NetworkPolicyPort: { primary: [protocol] }

# Access
Role: { inline: [rules] }
ClusterRole: { inline: [rules] }

# Scaling and limits
HorizontalPodAutoscalerSpec: { primary: [scaleTargetRef], inline: [metrics] }
LimitRangeSpec: { inline: [limits] }
MetricSpec:
  inline: [resource, containerResource, pods, object, external]
  when:
    resource: type=Resource
    containerResource: type=ContainerResource
    pods: type=Pods
    object: type=Object
    external: type=External
MetricTarget:
  when: { averageUtilization: type=Utilization, averageValue: type=AverageValue, value: type=Value }
PodDisruptionBudgetSpec: { oneOf: { limit: [minAvailable, maxUnavailable] } }
LimitRangeItem:
  primary: [default, defaultRequest]
  usualKeys: { min: [cpu, memory], max: [cpu, memory], default: [cpu, memory], defaultRequest: [cpu, memory] }
