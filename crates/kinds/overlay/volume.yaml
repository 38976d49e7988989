Volume:
  help: Storage that a Pod's containers may mount. It has a name and one source.
  fields:
    name: { help: The name that mounts refer to., required: true, format: DNS_LABEL }
    emptyDir: { help: An empty folder that lasts as long as the Pod., defaultWith: pod::volumes::default_source }
    configMap: The keys of a ConfigMap, as files.
    secret: The keys of a Secret, as files.
    persistentVolumeClaim: Storage that outlasts the Pod, by its claim.
    ephemeral: Claimed storage that is made for the Pod and deleted with it.
    projected: Files from several sources in one folder.
    downwardAPI: Facts about the Pod itself, as files.
    hostPath: A file or folder of the node.
    nfs: A folder on an NFS server.
    csi: Storage that a CSI driver makes for the Pod.
    image: The files of an image. The server drops this volume unless its feature is on.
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
    gitRepo:
      {
        help: A clone of a Git repository.,
        deprecated: "Nodes no longer mount it. Clone into an emptyDir from an init container.",
      }
    cephfs:
      {
        help: A Ceph file system.,
        deprecated: &removed "Nodes no longer mount it. Use the CSI driver of this storage.",
      }
    rbd: { help: A Ceph block device., deprecated: *removed }
    glusterfs: { help: A Gluster volume., deprecated: *removed }
    flocker: { help: A Flocker data set., deprecated: *removed }
    quobyte: { help: A Quobyte volume., deprecated: *removed }
    scaleIO: { help: A ScaleIO volume., deprecated: *removed }
    storageos: { help: A StorageOS volume., deprecated: *removed }
    photonPersistentDisk: { help: A Photon disk., deprecated: *removed }

EmptyDirVolumeSource:
  help: An empty folder that lasts as long as its Pod.
  fields:
    medium: With `Memory`, the files are kept in memory and count against the containers' limits.
    sizeLimit: The most that it may hold before the Pod is evicted.

ConfigMapVolumeSource:
  help: The keys of a ConfigMap, as files.
  fields:
    name: { help: The object's name., required: true }
    items: The keys to take and the names of their files. Without this every key is taken.
    defaultMode: &mode
      help: The permissions of the files. YAML reads `0644` as octal, and JSON needs `420`.
      min: 0
      max: 511
      default: 420
    optional: Whether the Pod starts even if the object or a key is missing.

SecretVolumeSource:
  help: The keys of a Secret, as files.
  like: ConfigMapVolumeSource
  fields:
    secretName: { help: The Secret's name., required: true }

ConfigMapProjection: { help: "The keys of a ConfigMap, as files.", like: ConfigMapVolumeSource }
SecretProjection: { help: "The keys of a Secret, as files.", like: ConfigMapVolumeSource }

KeyToPath:
  help: One key, and the file that it becomes.
  fields:
    key: { help: The key., required: true }
    path: { help: The file's path in the volume., required: true, format: pod::files::FILE_PATH }
    mode: { help: "The file's permissions, in place of `defaultMode`.", min: 0, max: 511 }

DownwardAPIVolumeSource:
  help: Facts about the Pod, as files.
  fields:
    items: { help: The files., primary: true }
    defaultMode: *mode

DownwardAPIProjection: { help: "Facts about the Pod, as files.", like: DownwardAPIVolumeSource }

DownwardAPIVolumeFile:
  help: One fact about the Pod, and the file that it becomes.
  like: KeyToPath
  fields:
    fieldRef: { help: A field of the Pod's metadata., primary: true }
    resourceFieldRef: A request or a limit of a container.

ProjectedVolumeSource:
  help: Files from several sources in one folder.
  fields:
    sources: { help: The sources. Each item has one., primary: true }
    defaultMode: *mode

VolumeProjection:
  help: One source of a projected volume.
  fields:
    configMap: The keys of a ConfigMap.
    secret: The keys of a Secret.
    downwardAPI: Facts about the Pod.
    serviceAccountToken: A token of the Pod's service account, which the node renews.
    clusterTrustBundle: Trusted certificates. The server drops this unless its feature is on.
    podCertificate: A key and a certificate for the Pod. The server drops this unless its feature is on.

ServiceAccountTokenProjection:
  help: A token of the Pod's service account, as a file.
  fields:
    path: { help: The file's path in the volume., required: true, format: pod::files::FILE_PATH }
    audience: Who the token is meant for. It is the API server otherwise.
    expirationSeconds: { help: How long each token lasts., default: 3600, min: 600, max: 4294967296, unit: seconds }

ClusterTrustBundleProjection:
  help: Trusted certificates, as a file.
  fields:
    path: The file's path in the volume.
    name: One bundle, by its name.
    signerName: The signer whose bundles are taken.
    labelSelector: Chooses among that signer's bundles.
    optional: Whether the Pod starts even if there is no bundle.

PodCertificateProjection:
  help: A key and a certificate that the node gets for the Pod.
  fields:
    signerName: Who is asked to sign.
    keyType: The algorithm of the key.
    maxExpirationSeconds: The longest that a certificate may last.
    credentialBundlePath: A file for the key and the certificates together.
    keyPath: A file for the key alone.
    certificateChainPath: A file for the certificates alone.

PersistentVolumeClaimVolumeSource:
  help: Storage that a PersistentVolumeClaim holds.
  fields:
    claimName: { help: The claim's name in the Pod's namespace., required: true }
    readOnly: Whether no container can write to it.

EphemeralVolumeSource:
  help: Claimed storage that lasts as long as its Pod.
  fields:
    volumeClaimTemplate: { help: The claim that is made for each Pod., required: true }

PersistentVolumeClaimTemplate:
  help: The pattern from which a claim is made.
  fields:
    metadata: The claim's labels and annotations. Nothing else may be set.
    spec: { help: The storage that is asked for., primary: true }

HostPathVolumeSource:
  help: A file or folder of the node.
  fields:
    path: { help: Its path on the node., required: true, format: PATH_WITHOUT_BACKSTEPS }
    type: What must be there, and whether it is made if it is missing.

ImageVolumeSource:
  help: The files of an image.
  fields:
    reference: The image.
    pullPolicy: When the node fetches it.

GitRepoVolumeSource:
  help: A clone of a Git repository.
  fields:
    repository: { help: The repository's URL., required: true }
    revision: The commit to check out.
    directory: { help: The folder to clone into., format: DESCENDING_PATH }
