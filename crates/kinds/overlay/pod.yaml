Pod:
  help: One or more containers that run together on a node.
  fields:
    spec: { help: What to run and where., primary: true }

PodTemplateSpec:
  help: The pattern from which Pods are made.
  fields:
    metadata: { help: The labels and annotations of each Pod., primary: true }
    spec: { help: What each Pod runs and where., primary: true }

PodSpec:
  help: What a Pod runs, and where and how it runs.
  fields:
    containers: { help: The containers that run side by side., required: true, primary: true }
    initContainers: Containers that run to their end, one after another, before the others start. A sidecar stays running.
    volumes: Storage that containers may mount by its name.
    restartPolicy: { help: When a container that has stopped is started again., default: Always }
    serviceAccountName: The identity under which the Pod talks to the API server.
    serviceAccount: The old name of `serviceAccountName`. The server keeps the two equal.
    automountServiceAccountToken: Whether each container gets a token of the service account.
    imagePullSecrets: Secrets that hold the logins for private registries.
    securityContext: { help: The users and restrictions that hold for every container., default: {} }
    terminationGracePeriodSeconds:
      { help: How long containers may take to stop before they are killed., default: 30, unit: seconds }
    activeDeadlineSeconds:
      { help: How long the Pod may run before it is ended., min: 1, max: 2147483647, unit: seconds }
    nodeSelector: { help: Labels that the Pod's node must have., keys: QUALIFIED_NAME, format: LABEL_VALUE }
    nodeName: { help: The node to run on. The scheduler is then not asked., format: DNS_SUBDOMAIN }
    affinity: Which nodes and which neighbours the Pod needs or prefers.
    tolerations: The taints of nodes that do not keep this Pod away.
    topologySpreadConstraints: How evenly such Pods are spread over zones or nodes.
    schedulerName: { help: The scheduler that places the Pod., default: default-scheduler }
    schedulingGates: Marks that hold the Pod back from scheduling until each is removed.
    priorityClassName: { help: The PriorityClass that ranks the Pod against others., format: DNS_SUBDOMAIN }
    priority: The rank that the priority class gives. The cluster fills it in.
    preemptionPolicy: Whether Pods of a lower rank are evicted to make room for this one.
    runtimeClassName: { help: The RuntimeClass that runs the containers., format: DNS_SUBDOMAIN, notEmpty: true }
    overhead: What the runtime itself uses. The cluster fills it in from the runtime class.
    resources: The CPU, memory and huge pages of all the containers together.
    resourceClaims: Devices that are set aside for the Pod, which containers use by name.
    hostname: { help: The host name inside the Pod. It is the Pod's name otherwise., format: DNS_LABEL }
    subdomain: { help: The headless Service under which the Pod gets a DNS name., format: DNS_LABEL }
    setHostnameAsFQDN: Whether the host name includes the whole domain.
    hostnameOverride: A host name in place of all others. The server drops it unless its feature is on.
    hostAliases: Lines to add to `/etc/hosts`.
    dnsPolicy: { help: Where the Pod's DNS settings come from., default: ClusterFirst }
    dnsConfig: DNS settings to add to those of the policy.
    enableServiceLinks: Whether each Service of the namespace is announced in environment variables.
    hostNetwork: Whether the Pod uses its node's network in place of its own.
    hostPID: Whether the containers see the node's processes.
    hostIPC: Whether the containers share memory and queues with the node.
    hostUsers: With `false`, the Pod's users are not those of the node, so its root is nobody there.
    shareProcessNamespace: Whether the containers see each other's processes.
    os: The operating system of the containers. Fields of the other one are then refused.
    readinessGates: Conditions that must hold too before the Pod counts as ready.
    ephemeralContainers: Containers that `kubectl debug` adds to a running Pod. A manifest cannot have any.

PodOS:
  help: An operating system.
  fields:
    name: { help: The system that the images are built for., required: true, choices: [linux, windows] }

PodReadinessGate:
  help: A condition that a Pod needs to be ready.
  fields:
    conditionType: { help: The type of a condition in the Pod's status., required: true, format: QUALIFIED_NAME }

PodResourceClaim:
  help: A claim to devices, under a name that containers use.
  fields:
    name: { help: The name within this Pod., required: true, format: DNS_LABEL }
    resourceClaimName: { help: A ResourceClaim that exists already., format: DNS_SUBDOMAIN, notEmpty: true }
    resourceClaimTemplateName:
      { help: A template from which each Pod gets a claim of its own., format: DNS_SUBDOMAIN, notEmpty: true }

HostAlias:
  help: One line of `/etc/hosts`.
  fields:
    ip: { help: The address., required: true, format: IP_ADDRESS }
    hostnames: { help: The names that lead to it., format: DNS_SUBDOMAIN, notEmpty: true, primary: true }

PodDNSConfig:
  help: Settings for `/etc/resolv.conf`.
  fields:
    nameservers: { help: The addresses of up to three name servers., format: IP_ADDRESS, notEmpty: true }
    searches: { help: Domains to try after a short name., format: pod::dns::SEARCH_DOMAIN, notEmpty: true }
    options: Options of the resolver, such as `ndots`.

PodDNSConfigOption:
  help: One option of the resolver.
  fields:
    name: { help: The option's name., required: true }
    value: { help: Its value if it takes one. Put a number in quotes., primary: true }
