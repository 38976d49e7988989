name: batch
runtime: yaml
resources:
  workers:
    type: gcp:compute:InstanceGroupManager
    properties:
      name: workers
      baseInstanceName: Worker
      zone: europe-west4-a
      versions:
        - instanceTemplate: global/instanceTemplates/worker-v1
      updatePolicy:
        type: PROACTIV
        minimalAction: REPLACE
        maxSurgeFixed: 1
