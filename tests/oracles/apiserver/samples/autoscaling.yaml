samples:
  CrossVersionObjectReference: &targets
    - { apiVersion: apps/v1, kind: Deployment, name: web }
    - { apiVersion: v1, kind: ReplicationController, name: web }
  CrossVersionObjectReferenceV1: *targets
  MetricSpec:
    - { type: Resource, resource: &resource { name: cpu, target: { type: Utilization, averageUtilization: 50 } } }
    - { type: ContainerResource, containerResource: &container { <<: *resource, container: web } }
    - { type: Pods, pods: &pods { metric: { name: hits }, target: { type: AverageValue, averageValue: 1k } } }
    - { type: External, external: &external { metric: { name: queue }, target: { type: Value, value: "30" } } }
    - { type: Object, object: &object { <<: *external, describedObject: { kind: Service, name: web } } }
  ResourceMetricSource: [*resource]
  ContainerResourceMetricSource: [*container]
  PodsMetricSource: [*pods]
  ExternalMetricSource: [*external]
  ObjectMetricSource: [*object]
  PodDisruptionBudgetSpec:
    - { minAvailable: 1, selector: { matchLabels: { app: web } } }
    - { maxUnavailable: 10%, selector: {} }
  PriorityClass: [{ value: 1000 }, { value: 1000000000, preemptionPolicy: Never }]
words:
  apiVersion: [apps/v1, v1, /v1, apps/, a/b/c]
