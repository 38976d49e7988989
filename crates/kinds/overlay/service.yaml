Service:
  help: Gives a set of Pods one name and address that stay the same.
  fields:
    spec: { help: The Pods and how they are reached., primary: true }

ServiceSpec:
  help: Where a Service listens, and where it sends the traffic.
  fields:
    type:
      help: From where it is reached. `ExternalName` makes it an alias in DNS.
      default: ClusterIP
      primary: true
    selector:
      help: The labels of the Pods that get the traffic. Without it, you supply the EndpointSlices.
      keys: QUALIFIED_NAME
      format: LABEL_VALUE
      primary: true
    ports: { help: The ports on which it listens., primary: true }
    clusterIP: Its address in the cluster, which is chosen for you if absent. With `None`, DNS gives the Pods' addresses.
    clusterIPs: Its address in each IP family. The first must equal `clusterIP`.
    ipFamilies: { help: "The IP families of its addresses, in their order.", choices: [IPv4, IPv6] }
    ipFamilyPolicy: Whether it has an address in one IP family or in both.
    externalName: The host name for which a Service of type `ExternalName` is an alias.
    externalIPs:
      help: Addresses that you route to the nodes yourself, and on which it listens too.
      format: service::formats::EXTERNAL_IP
      notEmpty: true
    externalTrafficPolicy:
      help: Whether traffic from outside may go on to a Pod on another node. `Local` keeps the client's address.
      defaultWith: service::defaults::external_traffic_policy
    internalTrafficPolicy:
      help: Whether traffic from inside the cluster may go to a Pod on another node.
      defaultWith: service::defaults::internal_traffic_policy
    trafficDistribution:
      {
        help: Which Pods are preferred for being near the client.,
        choices: [PreferClose, PreferSameZone, PreferSameNode],
      }
    sessionAffinity: { help: Whether one client keeps reaching the same Pod., default: None }
    sessionAffinityConfig: How long a client stays with its Pod.
    publishNotReadyAddresses: Whether Pods are listed before they are ready.
    loadBalancerClass:
      help: The controller that makes the load balancer, if not the cloud's own. It cannot change.
      format: QUALIFIED_NAME
      notEmpty: true
    loadBalancerIP: The address to ask for the load balancer. Most clouds now take an annotation for this.
    loadBalancerSourceRanges:
      help: The address ranges of the clients that the load balancer lets in.
      format: service::formats::SOURCE_RANGE
      notEmpty: true
    allocateLoadBalancerNodePorts:
      help: Whether a load balancer's ports get node ports that you did not ask for.
      defaultWith: service::defaults::allocate_node_ports
    healthCheckNodePort:
      help: The port on which a load balancer asks each node whether it has a Pod. It is chosen for you if absent.
      min: 0
      max: 65535

ServicePort:
  help: One port of a Service.
  fields:
    name: { help: "Its name, which it needs if there are several.", format: DNS_LABEL, primary: true }
    port: { help: The port to which clients connect., required: true, min: 1, max: 65535 }
    targetPort:
      help: The number or the name of the Pod's port. It equals `port` if absent.
      min: 1
      max: 65535
      format: PORT_NAME
      defaultWith: service::defaults::target_port
      primary: true
    protocol: { help: The protocol of the port., default: TCP }
    appProtocol:
      { help: "What is spoken on it, such as `http` or `kubernetes.io/h2c`.", format: QUALIFIED_NAME, notEmpty: true }
    nodePort: The port that every node opens for it, with the types `NodePort` and `LoadBalancer`.

SessionAffinityConfig:
  help: The settings of a Service's session affinity.
  fields:
    clientIP: { help: Those for the affinity `ClientIP`., primary: true }

ClientIPConfig:
  help: The settings of affinity by the client's address.
  fields:
    timeoutSeconds:
      help: How long a silent client keeps its Pod. It is three hours if absent.
      min: 1
      max: 86400
      unit: seconds
      primary: true
