PersistentVolume:
  help: A piece of storage in the cluster, which one claim can bind to.
  fields:
    spec: { help: "The storage, and how it may be used.", primary: true }

# A VolumeAttachment has this type too, without a capacity, so a rule asks for that.
PersistentVolumeSpec:
  help: The size of a volume, its one source, and how it may be used.
  fields:
    capacity: { help: "Its size, as in `storage: 10Gi`.", primary: true }
    accessModes: { help: "Who can mount it at once, and whether they may write.", required: true }
    persistentVolumeReclaimPolicy: { help: What becomes of the data when its claim is deleted., default: Retain }
    storageClassName: { help: The class that a claim must name to get it., format: DNS_SUBDOMAIN, primary: true }
    volumeMode: { help: Whether containers get a file system or a raw device., default: Filesystem }
    mountOptions: Options for the mount command, such as `noatime`.
    nodeAffinity: The nodes that can reach it.
    claimRef: The claim that it is bound to, or kept for.
    volumeAttributesClassName:
      help: The VolumeAttributesClass with settings that can change later, such as speed.
      format: DNS_SUBDOMAIN
      notEmpty: true
    csi: Storage that a CSI driver serves.
    nfs: A folder on an NFS server.
    local: A disk or a folder of certain nodes. It needs `nodeAffinity`.
    hostPath: A file or folder of whichever node the Pod runs on.
    iscsi: A disk on an iSCSI server.
    fc: A disk on Fibre Channel.
    awsElasticBlockStore: An EBS disk, served by its CSI driver.
    azureDisk: An Azure disk, served by its CSI driver.
    azureFile: An Azure file share, served by its CSI driver.
    cinder: An OpenStack disk, served by its CSI driver.
    gcePersistentDisk: A Compute Engine disk, served by its CSI driver.
    portworxVolume: A Portworx volume, served by its CSI driver.
    vsphereVolume: A vSphere disk, served by its CSI driver.
    flexVolume: Storage from a driver program on the node.
    cephfs:
      help: A Ceph file system.
      deprecated: &removed Nodes no longer mount it. Use the CSI driver of this storage.
    rbd: { help: A Ceph block device., deprecated: *removed }
    glusterfs: { help: A Gluster volume., deprecated: *removed }
    flocker: { help: A Flocker data set., deprecated: *removed }
    quobyte: { help: A Quobyte volume., deprecated: *removed }
    scaleIO: { help: A ScaleIO volume., deprecated: *removed }
    storageos: { help: A StorageOS volume., deprecated: *removed }
    photonPersistentDisk: { help: A Photon disk., deprecated: *removed }

VolumeNodeAffinity:
  help: The nodes from which a volume can be reached.
  fields:
    required: { help: What such a node must meet., required: true }

SecretReference:
  help: Names a Secret in any namespace.
  fields:
    name: { help: The Secret's name., primary: true }
    namespace: { help: The namespace that holds it., primary: true }

LocalVolumeSource:
  help: A disk or a folder of certain nodes.
  fields:
    path: { help: Its path on the node., required: true, format: PATH_WITHOUT_BACKSTEPS }
    fsType: The file system that a raw disk is given, such as `ext4`.

CSIPersistentVolumeSource:
  help: Storage that a CSI driver serves.
  like: CSIVolumeSource
  fields:
    volumeHandle: { help: The id by which the driver knows the volume., required: true }
    controllerPublishSecretRef: A Secret that the driver gets when it attaches the volume to a node.
    nodeStageSecretRef: A Secret that the driver gets when it readies the volume on a node.
    controllerExpandSecretRef: A Secret that the driver gets when it enlarges the volume.
    nodeExpandSecretRef: A Secret that the driver gets when it enlarges the file system.

AzureFilePersistentVolumeSource:
  help: An Azure file share.
  like: AzureFileVolumeSource
  fields:
    secretNamespace: { help: The namespace of that Secret. It is the Pod's otherwise., notEmpty: true }

GlusterfsPersistentVolumeSource:
  help: A Gluster volume.
  like: GlusterfsVolumeSource
  fields:
    endpointsNamespace:
      { help: The namespace of that object. It is the claim's otherwise., format: DNS_LABEL, notEmpty: true }

ISCSIPersistentVolumeSource: { help: A disk on an iSCSI server., like: ISCSIVolumeSource }
CinderPersistentVolumeSource: { help: An OpenStack disk., like: CinderVolumeSource }
FlexPersistentVolumeSource: { help: Storage from a driver program on the node., like: FlexVolumeSource }
CephFSPersistentVolumeSource: { help: A Ceph file system., like: CephFSVolumeSource }
RBDPersistentVolumeSource: { help: A Ceph block device., like: RBDVolumeSource }
ScaleIOPersistentVolumeSource: { help: A ScaleIO volume., like: ScaleIOVolumeSource }
StorageOSPersistentVolumeSource: { help: A StorageOS volume., like: StorageOSVolumeSource }

StorageClass:
  help: A sort of storage that claims can name, and the driver that makes its volumes.
  fields:
    provisioner: { help: The driver that makes the volumes., required: true, format: storage::class::PROVISIONER }
    parameters: { help: Settings that the driver defines., primary: true }
    reclaimPolicy:
      { help: "Whether to `Delete` or `Retain` a volume when its claim is deleted.", choices: false, default: Delete }
    volumeBindingMode: { help: "Whether a volume is made at once, or when a Pod needs it.", default: Immediate }
    allowVolumeExpansion: Whether a claim may be made larger later.
    mountOptions: Options for the mount command, such as `noatime`.
    allowedTopologies: Where volumes may be made. One item is enough.

TopologySelectorTerm:
  help: A part of the cluster, such as some zones.
  fields:
    matchLabelExpressions: { help: Conditions on the labels of its nodes. All must hold., required: true }

TopologySelectorLabelRequirement:
  help: The values that one label of a node may have.
  fields:
    key: { help: The label., required: true, format: QUALIFIED_NAME }
    values: { help: Its allowed values., required: true }
