Deployment:
  help: Keeps a number of equal Pods running, and replaces them step by step when their template changes.
  fields:
    spec: { help: The Pods and how they are replaced., primary: true }

DeploymentSpec:
  help: What a Deployment keeps running.
  fields:
    replicas: { help: How many Pods to run., min: 0, default: 1, primary: true }
    selector:
      { help: Chooses the Pods that it owns. It must match the template's labels and cannot change., required: true }
    template: The Pods to make.
    strategy: How old Pods give way to new ones.
    minReadySeconds: { help: How long a new Pod must stay ready to count as available., min: 0, unit: seconds }
    progressDeadlineSeconds:
      { help: How long a rollout may stand still before it counts as failed., min: 0, default: 600, unit: seconds }
    revisionHistoryLimit: { help: How many earlier versions are kept for a rollback., min: 0, default: 10 }
    paused: Whether changes to the template are held back.

DeploymentStrategy:
  help: How a Deployment replaces its Pods.
  fields:
    type: { help: "A few at a time, or all old ones before any new one.", default: RollingUpdate, primary: true }
    rollingUpdate: { help: How many at a time., defaultWith: apps::deployment::default_rolling_update }

RollingUpdateDeployment:
  help: The pace of a rolling update. Each is a count, or a percentage of the replicas.
  fields:
    maxUnavailable:
      { help: How many Pods may be missing., min: 0, format: PERCENT, notEmpty: true, default: 25%, primary: true }
    maxSurge:
      {
        help: How many Pods there may be beyond the replicas.,
        min: 0,
        format: PERCENT,
        notEmpty: true,
        default: 25%,
        primary: true,
      }

ReplicaSet:
  help: Keeps a number of equal Pods running. A Deployment makes one for each version of its template.
  fields:
    spec: { help: The Pods and their number., primary: true }

ReplicaSetSpec:
  help: What a ReplicaSet keeps running.
  like: DeploymentSpec

ReplicationController:
  help: Keeps a number of equal Pods running. It is the forerunner of ReplicaSet and Deployment.
  fields:
    spec: { help: The Pods and their number., primary: true }

ReplicationControllerSpec:
  help: What a ReplicationController keeps running.
  like: DeploymentSpec
  fields:
    selector: The labels of the Pods that it owns. They are the template's labels otherwise.
    template: { help: The Pods to make., required: true }

DaemonSet:
  help: Runs one Pod on each node that its template fits.
  fields:
    spec: { help: The Pods and how they are replaced., primary: true }

DaemonSetSpec:
  help: What a DaemonSet runs on each node.
  like: DeploymentSpec
  fields:
    updateStrategy: How old Pods give way to new ones.

DaemonSetUpdateStrategy:
  help: How a DaemonSet replaces its Pods.
  fields:
    type: { help: "A few nodes at a time, or each Pod once you delete it.", default: RollingUpdate, primary: true }
    rollingUpdate: { help: How many nodes at a time., defaultWith: apps::daemon_set::default_rolling_update }

RollingUpdateDaemonSet:
  help: The pace of a rolling update. Each is a count, or a percentage of the nodes. Exactly one is above zero.
  fields:
    maxUnavailable:
      { help: How many nodes may lack their Pod., min: 0, format: PERCENT, notEmpty: true, default: 1, primary: true }
    maxSurge:
      { help: How many nodes may run a new Pod beside the old., min: 0, format: PERCENT, notEmpty: true, default: 0 }

StatefulSet:
  help: Keeps numbered Pods running, each with a lasting name and storage of its own.
  fields:
    spec: { help: The Pods and their storage., primary: true }

StatefulSetSpec:
  help: What a StatefulSet keeps running.
  like: DeploymentSpec
  fields:
    serviceName: { help: The headless Service under which each Pod gets a DNS name., format: DNS_LABEL, primary: true }
    volumeClaimTemplates:
      { help: The claims that each Pod gets. A container mounts one by its name. They cannot change., primary: true }
    persistentVolumeClaimRetentionPolicy: { help: Whether claims outlast their Pods., default: {} }
    podManagementPolicy:
      { help: "Whether Pods start and stop one after another, or all at once.", default: OrderedReady }
    updateStrategy: How old Pods give way to new ones.
    revisionHistoryLimit: { help: How many earlier versions are kept for a rollback., default: 10 }
    ordinals: How the Pods are numbered.

StatefulSetOrdinals:
  help: The numbering of a StatefulSet's Pods.
  fields:
    start: { help: The number of the first Pod., min: 0, primary: true }

StatefulSetPersistentVolumeClaimRetentionPolicy:
  help: What becomes of the claims that a StatefulSet has made.
  fields:
    whenDeleted: { help: What becomes of all when the set is deleted., choices: [Retain, Delete], default: Retain }
    whenScaled: { help: What becomes of a Pod's when the set shrinks., choices: [Retain, Delete], default: Retain }

StatefulSetUpdateStrategy:
  help: How a StatefulSet replaces its Pods.
  fields:
    type:
      { help: "In turn from the highest number, or each once you delete it.", default: RollingUpdate, primary: true }
    rollingUpdate: { help: Which Pods are replaced., defaultWith: apps::stateful_set::default_rolling_update }

RollingUpdateStatefulSetStrategy:
  help: The reach of a rolling update.
  fields:
    partition: { help: Pods with a lower number keep the old template., min: 0, default: 0, primary: true }
    maxUnavailable: How many Pods may be missing at once. The server drops it unless its feature is on.

EmbeddedPersistentVolumeClaim:
  help: The pattern from which each Pod of a StatefulSet gets a claim.
  fields:
    metadata: { help: "The name under which it is mounted, and each claim's labels and annotations.", primary: true }
    spec: { help: The storage that each claim asks for., primary: true }
    apiVersion: The server sets this to `v1`.
    kind: The server sets this to `PersistentVolumeClaim`.
    status: It means nothing in a template.
