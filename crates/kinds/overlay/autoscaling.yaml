HorizontalPodAutoscaler:
  help: Raises and lowers a workload's replicas to keep its metrics near their targets.
  fields:
    spec: { help: "The workload, its bounds and the metrics.", primary: true }

HorizontalPodAutoscalerSpec:
  help: What an autoscaler scales and by what.
  fields:
    scaleTargetRef: The workload to scale, in the same namespace.
    minReplicas: { help: The fewest replicas to run., min: 1, default: 1, primary: true }
    maxReplicas: { help: The most replicas to run., required: true, min: 1 }
    metrics:
      help: What to watch. The one that asks for the most replicas wins.
      defaultWith: autoscaling::metrics::default
      primary: true
    behavior: How fast the replicas may rise and fall.

CrossVersionObjectReference:
  help: Names an object of any kind in the same namespace.
  fields:
    apiVersion: { help: "The API of its kind, such as `apps/v1`.", primary: true }
    kind: { help: "Its kind, such as `Deployment`.", required: true, format: PATH_SEGMENT }
    name: { help: Its name., required: true, format: PATH_SEGMENT }

MetricSpec:
  help: One metric with its target. Set the field that `type` names and no other.
  fields:
    type:
      {
        help: Where the metric comes from.,
        required: true,
        choices: [Resource, ContainerResource, Pods, Object, External],
      }
    resource: { help: The CPU or memory that whole Pods use., primary: true }
    containerResource: The CPU or memory that one container of each Pod uses.
    pods: A custom metric that each Pod has.
    object: A custom metric of one other object.
    external: A metric from outside the cluster.

ResourceMetricSource:
  help: The use of a resource by a workload's Pods.
  fields:
    name: { help: "The resource: `cpu` or `memory`.", required: true }
    target: The `averageUtilization` or the `averageValue` to aim for.

ContainerResourceMetricSource:
  help: The use of a resource by one container of each Pod.
  like: ResourceMetricSource
  fields:
    name: { help: "The resource: `cpu` or `memory`.", required: true, format: pod::resources::CONTAINER_RESOURCE }
    container: { help: The container's name., required: true, format: DNS_LABEL }

PodsMetricSource:
  help: A custom metric, averaged over a workload's Pods.
  fields:
    metric: The metric to read.
    target: The `averageValue` to aim for.

ObjectMetricSource:
  help: A custom metric of one object, such as an Ingress.
  like: ExternalMetricSource
  fields:
    describedObject: The object that has the metric.

ExternalMetricSource:
  help: A metric that belongs to no object, such as the length of a queue.
  fields:
    metric: The metric to read.
    target: The `value` or the `averageValue` to aim for.

MetricIdentifier:
  help: Names a metric.
  fields:
    name: { help: The name under which the metrics API serves it., required: true, format: PATH_SEGMENT }
    selector: Narrows it to the series with certain labels.

MetricTarget:
  help: The level at which to keep a metric.
  fields:
    type: { help: Which of the three fields is meant., required: true, choices: [Utilization, AverageValue, Value] }
    averageUtilization: { help: The Pods' use as a share of their requests., min: 1, unit: percent, primary: true }
    averageValue: The amount for each Pod.
    value: The amount in all.

HorizontalPodAutoscalerBehavior:
  help: The pace of scaling in each direction.
  fields:
    scaleUp: { help: How fast replicas are added., default: {}, primary: true }
    scaleDown: { help: How fast replicas are taken away., default: {}, primary: true }

HPAScalingRules:
  help: The pace of scaling in one direction.
  fields:
    stabilizationWindowSeconds:
      { help: How long a change must have been called for before it is made., min: 0, max: 3600, unit: seconds }
    policies: { help: Limits on the change within a period., primary: true }
    selectPolicy:
      {
        help: "Whether the policy with the largest or the smallest change holds, or there is no change at all.",
        choices: [Max, Min, Disabled],
        default: Max,
      }
    tolerance: How far a metric may stray before anything is done. The server drops it unless its feature is on.

HPAScalingPolicy:
  help: The most that the replicas may change within a period.
  fields:
    type: { help: Whether the value counts Pods or is a percentage., required: true, choices: [Pods, Percent] }
    value: { help: The largest change., required: true, min: 1 }
    periodSeconds: { help: The length of the period., required: true, min: 1, max: 1800, unit: seconds }

HorizontalPodAutoscalerV1:
  help: Raises and lowers a workload's replicas by their use of CPU. `autoscaling/v2` has other metrics too.
  fields:
    spec: { help: "The workload, its bounds and the target.", primary: true }

HorizontalPodAutoscalerSpecV1:
  help: What an autoscaler scales and by what.
  like: HorizontalPodAutoscalerSpec
  fields:
    targetCPUUtilizationPercentage:
      { help: The use of CPU to aim for as a share of the Pods' requests., min: 1, unit: percent, primary: true }

CrossVersionObjectReferenceV1:
  help: Names an object of any kind in the same namespace.
  like: CrossVersionObjectReference
