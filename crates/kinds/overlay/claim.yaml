# A claim's spec also stands in a Pod's ephemeral volume and in a StatefulSet, and is judged alike in all three.

PersistentVolumeClaim:
  help: A request for storage that outlasts the Pods that use it.
  fields:
    spec: { help: The storage that is asked for., primary: true }

PersistentVolumeClaimSpec:
  help: The size and the sort of storage that a claim asks for.
  fields:
    accessModes: { help: "Who must be able to mount it at once, and whether they write.", required: true }
    resources: Its size.
    storageClassName:
      help: The StorageClass that makes the volume. Left out, it is the cluster's default, and `""` means none.
      format: DNS_SUBDOMAIN
      primary: true
    volumeMode: { help: Whether containers get a file system or a raw device., default: Filesystem }
    volumeName: The one PersistentVolume to bind to.
    selector: Chooses by label among the volumes that exist already.
    dataSource: The claim or the VolumeSnapshot whose data the volume starts with.
    dataSourceRef: The same, for any kind of object that the cluster can fill a volume from.
    volumeAttributesClassName:
      help: The VolumeAttributesClass with settings that can change later, such as speed.
      format: DNS_SUBDOMAIN

VolumeResourceRequirements:
  help: The size of a claim.
  fields:
    requests: { help: "The least size, as in `storage: 10Gi`.", required: true }
    limits: The greatest size. Few drivers heed it.

TypedObjectReference:
  help: Names an object of any kind.
  fields:
    apiGroup: The API group of its kind. Leave it out for the core group.
    kind: { help: The object's kind., primary: true }
    name: { help: The object's name., primary: true }
    namespace: The namespace that holds it. This needs a feature that is off by default.
