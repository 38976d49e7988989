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
