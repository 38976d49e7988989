# The sources of storage outside the node. Pods and PersistentVolumes share most of them.

NFSVolumeSource:
  help: A folder on an NFS server.
  fields:
    server: { help: The server's name or address., required: true }
    path: { help: The folder that it exports., required: true, format: pod::drivers::ABSOLUTE_PATH }
    readOnly: &readOnly Whether it is mounted read-only.

CSIVolumeSource:
  help: Storage that a CSI driver makes for one Pod.
  fields:
    driver: { help: The driver's name., required: true, format: pod::drivers::CSI_DRIVER }
    volumeAttributes: Settings that the driver defines.
    nodePublishSecretRef: A Secret that the driver gets when it mounts the volume.
    fsType: &fsType The file system, such as `ext4`.
    readOnly: *readOnly

ISCSIVolumeSource:
  help: A disk on an iSCSI server.
  fields:
    targetPortal: { help: "The server's address, with a port unless that is 3260.", required: true }
    iqn: { help: The target's name., required: true, format: pod::drivers::ISCSI_NAME }
    lun: { help: The disk's number at the target., min: 0, max: 255 }
    portals: More addresses of the same target.
    iscsiInterface: { help: The node's iSCSI interface., default: default }
    initiatorName: { help: The name under which the node connects., format: pod::drivers::ISCSI_NAME, notEmpty: true }
    chapAuthDiscovery: Whether finding targets needs a CHAP login.
    chapAuthSession: Whether a session needs a CHAP login.
    secretRef: The Secret that holds that login.
    fsType: *fsType
    readOnly: *readOnly

FCVolumeSource:
  help: A disk on Fibre Channel, by its targets and number or by its identifiers.
  fields:
    targetWWNs: The world-wide names of the targets.
    lun: The disk's number at those targets.
    wwids: The disk's world-wide identifiers, in place of targets and a number.
    fsType: *fsType
    readOnly: *readOnly

AWSElasticBlockStoreVolumeSource:
  help: An EBS disk.
  fields:
    volumeID: { help: The disk's id., required: true }
    partition: &partition { help: The partition to mount. It is the whole disk otherwise., min: 0, max: 255 }
    fsType: *fsType
    readOnly: *readOnly

GCEPersistentDiskVolumeSource:
  help: A Compute Engine disk.
  fields:
    pdName: { help: The disk's name., required: true }
    partition: *partition
    fsType: *fsType
    readOnly: *readOnly

AzureDiskVolumeSource:
  help: An Azure disk.
  fields:
    diskName: { help: The disk's name., required: true }
    diskURI: { help: "The resource id of a managed disk, or the URL of a blob.", required: true }
    kind: { help: Whether the disk is managed or a blob., default: Shared }
    cachingMode: { help: What the host caches., default: ReadWrite }
    fsType: { help: *fsType, default: ext4 }
    readOnly: *readOnly

AzureFileVolumeSource:
  help: An Azure file share.
  fields:
    shareName: { help: The share's name., required: true }
    secretName: { help: The Secret with the storage account's name and key., required: true }
    readOnly: *readOnly

CinderVolumeSource:
  help: An OpenStack disk.
  fields:
    volumeID: { help: The disk's id., required: true }
    secretRef: The Secret with the login for OpenStack.
    fsType: *fsType
    readOnly: *readOnly

PortworxVolumeSource:
  help: A Portworx volume.
  fields:
    volumeID: { help: The volume's id., required: true }
    fsType: *fsType
    readOnly: *readOnly

VsphereVirtualDiskVolumeSource:
  help: A vSphere disk.
  fields:
    volumePath: { help: The path of the disk's file in its data store., required: true }
    storagePolicyName: The name of its storage policy.
    storagePolicyID: The id of that policy.
    fsType: *fsType

FlexVolumeSource:
  help: Storage from a driver program on the node.
  fields:
    driver: { help: The driver's name., required: true }
    options: { help: Settings that the driver defines., keys: pod::drivers::FLEX_OPTION }
    secretRef: A Secret that the driver gets.
    fsType: *fsType
    readOnly: *readOnly

CephFSVolumeSource:
  help: A Ceph file system.
  fields:
    monitors: { help: The addresses of the Ceph monitors., required: true }
    path: The folder to mount.
    user: The Ceph user.
    secretRef: The Secret with that user's key.
    secretFile: A file on the node with that key.
    readOnly: *readOnly

RBDVolumeSource:
  help: A Ceph block device.
  fields:
    monitors: { help: The addresses of the Ceph monitors., required: true }
    image: { help: The device's name., required: true }
    pool: { help: The pool that holds it., default: rbd }
    user: { help: The Ceph user., default: admin }
    keyring: { help: A file on the node with that user's key., default: /etc/ceph/keyring }
    secretRef: The Secret with that key.
    fsType: *fsType
    readOnly: *readOnly

GlusterfsVolumeSource:
  help: A Gluster volume.
  fields:
    endpoints: { help: The Endpoints object that lists the servers., required: true }
    path: { help: The volume's name., required: true }
    readOnly: *readOnly

FlockerVolumeSource:
  help: A Flocker data set, by its name or by its id.
  fields:
    datasetName: { help: Its name., format: pod::drivers::DATASET_NAME }
    datasetUUID: Its id.

QuobyteVolumeSource:
  help: A Quobyte volume.
  fields:
    registry:
      {
        help: "The registries, as `host:port` with commas between them.",
        required: true,
        format: pod::drivers::HOSTS_AND_PORTS,
      }
    volume: { help: The volume's name., required: true }
    tenant: The tenant that owns it.
    user: The user to act as.
    group: The group to act as.
    readOnly: *readOnly

ScaleIOVolumeSource:
  help: A ScaleIO volume.
  fields:
    gateway: { help: The address of the API gateway., required: true }
    system: { help: The storage system's name., required: true }
    volumeName: { help: The volume's name., required: true }
    secretRef: The Secret with the login.
    protectionDomain: The domain that holds the pool.
    storagePool: The pool that holds the volume.
    storageMode: { help: Whether space is taken at once or as it is needed., default: ThinProvisioned }
    sslEnabled: Whether the gateway is reached over TLS.
    fsType: { help: *fsType, default: xfs }
    readOnly: *readOnly

StorageOSVolumeSource:
  help: A StorageOS volume.
  fields:
    volumeName: { help: The volume's name., required: true, format: DNS_LABEL }
    volumeNamespace: { help: Its namespace in StorageOS., format: DNS_LABEL }
    secretRef: The Secret with the login.
    fsType: *fsType
    readOnly: *readOnly

PhotonPersistentDiskVolumeSource:
  help: A Photon disk.
  fields:
    pdID: { help: The disk's id., required: true }
    fsType: *fsType
