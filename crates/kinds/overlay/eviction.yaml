PodDisruptionBudget:
  help: Limits how many of some Pods may be evicted at once, as when a node is drained.
  fields:
    spec: { help: The Pods and how many of them must stay., primary: true }

PodDisruptionBudgetSpec:
  help: What a budget protects. It has one of the two limits, as a count or a percentage.
  fields:
    selector: { help: Chooses the Pods. An empty one chooses all of the namespace., primary: true }
    minAvailable: { help: How many must stay ready., min: 0, format: PERCENT, notEmpty: true, primary: true }
    maxUnavailable: { help: How many may be missing., min: 0, format: PERCENT, notEmpty: true, primary: true }
    unhealthyPodEvictionPolicy: Whether a Pod that is not ready may be evicted even when the budget is used up.

PriorityClass:
  help: A rank that Pods take by name. Those of a higher rank are scheduled first, and may displace others.
  fields:
    value: { help: The rank. It is at most one billion and cannot change., primary: true }
    globalDefault: Whether Pods that name no class get this one.
    preemptionPolicy: { help: Whether its Pods may displace those of a lower rank., default: PreemptLowerPriority }
    description: { help: Tells people when to use this class., primary: true }
