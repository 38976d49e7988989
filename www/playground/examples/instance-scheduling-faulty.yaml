# A Spot VM can neither restart nor migrate.
provisioningModel: SPOT
automaticRestart: true
onHostMaintenance: MIGRATE
maxRunDurations:
  - seconds: 10
nodeAffinities:
  - key: workload
    operator: In # Kubernetes' spelling
    values: [batch]
