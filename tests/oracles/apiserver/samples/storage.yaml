samples:
  PersistentVolumeClaimSpec:
    - &claim { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
    - { <<: *claim, storageClassName: fast, dataSource: &clone { kind: PersistentVolumeClaim, name: a } }
    - { <<: *claim, volumeName: a, volumeAttributesClassName: a, dataSourceRef: *clone }
  VolumeResourceRequirements: [{ requests: { storage: 1Gi } }, { requests: { storage: 2Gi }, limits: { storage: 3Gi } }]
  TypedObjectReference:
    - *clone
    - { apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: a }
    - { apiGroup: example.com, kind: Backup, name: a }
  PersistentVolumeSpec:
    - &volume { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], csi: { driver: a.io, volumeHandle: a } }
    - { <<: *volume, volumeAttributesClassName: a }
    - { <<: *volume, csi: null, hostPath: { path: / } }
    - capacity: { storage: 1Gi }
      accessModes: [ReadWriteOncePod]
      local: { path: /mnt/a }
      nodeAffinity: &affinity
        required:
          nodeSelectorTerms: [{ matchExpressions: [{ key: beta.kubernetes.io/os, operator: In, values: [linux] }] }]
  VolumeNodeAffinity:
    - *affinity
    - required:
        { nodeSelectorTerms: [{ matchExpressions: [{ key: kubernetes.io/os, operator: In, values: [linux] }] }] }
  SecretReference: [{ name: a, namespace: a }, { name: b, namespace: a }]
  CSIPersistentVolumeSource: [{ driver: a.io, volumeHandle: a }]
  ISCSIPersistentVolumeSource: [{ targetPortal: 10.0.0.1, iqn: "iqn.2001-04.com.example:disk" }]
  StorageClass:
    - { provisioner: a.io/b }
    - provisioner: a.io
      parameters: { a: b }
      allowedTopologies: [{ matchLabelExpressions: [{ key: a, values: [a] }] }]

words:
  capacity: [storage, storage, Storage, cpu]
  requests: [storage]
  limits: [storage]
  kind: [PersistentVolumeClaim, VolumeSnapshot]
  apiGroup: [snapshot.storage.k8s.io, ""]
  annotations:
    - { volume.beta.kubernetes.io/storage-class: a }
    - { volume.beta.kubernetes.io/mount-options: ro }
