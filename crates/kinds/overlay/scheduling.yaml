Affinity:
  help: Which nodes and which neighbours a Pod needs or prefers.
  fields:
    nodeAffinity: Chooses nodes by their labels.
    podAffinity: Places the Pod near certain others.
    podAntiAffinity: Keeps the Pod away from certain others.

NodeAffinity:
  help: Chooses nodes by their labels. A Pod stays where it is when they change.
  fields:
    requiredDuringSchedulingIgnoredDuringExecution: What a node must meet.
    preferredDuringSchedulingIgnoredDuringExecution: What makes one node better than another.

NodeSelector:
  help: Chooses the nodes that meet any one of its terms.
  fields:
    nodeSelectorTerms: { help: The terms. One is enough., required: true }

NodeSelectorTerm:
  help: Conditions on a node. All must hold.
  fields:
    matchExpressions: { help: Conditions on its labels., primary: true }
    matchFields: Conditions on its `metadata.name`.

NodeSelectorRequirement:
  help: One condition on a node.
  fields:
    key: { help: The label or the field that the condition is about., required: true, format: QUALIFIED_NAME }
    operator: { help: How it must stand to the values., required: true }
    values: { help: "Any number for `In` and `NotIn`, and one for `Gt` and `Lt`.", primary: true }

PreferredSchedulingTerm:
  help: A wish for certain nodes.
  fields:
    weight: { help: How much it counts against other wishes., required: true, min: 1, max: 100 }
    preference: The nodes that are wished for.

PodAffinity:
  help: Places a Pod by the Pods that run already.
  fields:
    requiredDuringSchedulingIgnoredDuringExecution: Terms that must all hold.
    preferredDuringSchedulingIgnoredDuringExecution: Terms that should hold if they can.

PodAntiAffinity:
  help: Keeps a Pod away from Pods that run already.
  like: PodAffinity

WeightedPodAffinityTerm:
  help: A wish about a Pod's neighbours.
  fields:
    weight: { help: How much it counts against other wishes., required: true, min: 1, max: 100 }
    podAffinityTerm: The neighbours that it is about.

PodAffinityTerm:
  help: Some other Pods, and what counts as being near them.
  fields:
    topologyKey:
      { help: Nodes with the same value of this label are one place., required: true, format: QUALIFIED_NAME }
    labelSelector: { help: Chooses the other Pods., primary: true }
    namespaces: { help: The namespaces to look in. It is the Pod's own otherwise., format: DNS_LABEL, notEmpty: true }
    namespaceSelector: Chooses more namespaces by their labels. `{}` is all of them.
    matchLabelKeys:
      { help: Labels in which the other Pods must equal this one., format: QUALIFIED_NAME, notEmpty: true }
    mismatchLabelKeys: { help: Labels in which they must differ from it., format: QUALIFIED_NAME, notEmpty: true }

TopologySpreadConstraint:
  help: Spreads similar Pods evenly over places, such as zones.
  fields:
    maxSkew: { help: By how many Pods two places may differ., required: true, min: 1 }
    topologyKey: { help: Nodes with the same value of this label are one place., required: true }
    whenUnsatisfiable: { help: Whether a Pod that would break the balance waits., required: true }
    labelSelector: { help: Chooses the Pods that are counted., primary: true }
    matchLabelKeys: { help: Labels in which counted Pods must equal this one., format: QUALIFIED_NAME, notEmpty: true }
    minDomains: { help: The fewest places. Missing ones count as empty., min: 1 }
    nodeAffinityPolicy: Whether only the nodes count that the Pod's own selectors allow.
    nodeTaintsPolicy: Whether only the nodes count whose taints the Pod tolerates.

Toleration:
  help: Lets a Pod run on nodes with a matching taint.
  fields:
    key: { help: "The taint's key. Without one, `Exists` matches every taint.", format: QUALIFIED_NAME, primary: true }
    operator: { help: "`Equal`, the default, compares the value. `Exists` takes any.", primary: true }
    value: The taint's value, for `Equal`.
    effect: { help: The taint's effect. Without one every effect matches., primary: true }
    tolerationSeconds: { help: How long the Pod stays after a `NoExecute` taint appears., unit: seconds }

PodSchedulingGate:
  help: A mark that holds a Pod back from scheduling.
  fields:
    name: { help: Tells who is to remove the mark., required: true, format: QUALIFIED_NAME }
