Ingress:
  help: Routes HTTP requests from outside the cluster to Services, by host and path.
  fields:
    spec: { help: The routes and their certificates., primary: true }

IngressSpec:
  help: The routes of an Ingress.
  fields:
    ingressClassName:
      { help: The IngressClass whose controller serves it., format: DNS_SUBDOMAIN, notEmpty: true, primary: true }
    rules: { help: The routes of each host., primary: true }
    tls: { help: The certificates for HTTPS., primary: true }
    defaultBackend: Where a request goes that no rule matches.

IngressRule:
  help: The routes of one host.
  fields:
    host:
      help: The host name, which may start with `*.`. Without it, the rule holds for every host.
      format: networking::formats::RULE_HOST
      primary: true
    http: { help: The paths and where they lead., primary: true }

HTTPIngressRuleValue:
  help: The paths of one host.
  fields:
    paths: { help: Each path with its backend., required: true }

HTTPIngressPath:
  help: Sends the requests for one path to a backend.
  fields:
    path: { help: "The path of the URL, starting with a slash.", primary: true }
    pathType:
      { help: "Whether it matches exactly, by its leading segments, or as the controller decides.", required: true }
    backend: { help: Where the requests go., primary: true }

IngressBackend:
  help: What answers requests. It is either a Service or another resource.
  fields:
    service: { help: A Service in the same namespace., primary: true }
    resource: Another object that the controller can serve from, such as a storage bucket.

IngressServiceBackend:
  help: One port of a Service.
  fields:
    name: { help: The name of the Service., required: true, format: service::formats::SERVICE_NAME }
    port: { help: The Service's port., primary: true }

ServiceBackendPort:
  help: A Service's port, by either its number or its name.
  fields:
    number: { help: The number on which the Service listens., min: 0, max: 65535, primary: true }
    name: { help: The name that the Service gives the port., format: PORT_NAME }

IngressTLS:
  help: One certificate, and the hosts that use it.
  fields:
    hosts:
      { help: The host names in the certificate., format: networking::formats::HOST, notEmpty: true, primary: true }
    secretName: { help: The Secret that holds the certificate and its key., format: DNS_SUBDOMAIN, primary: true }

IngressClass:
  help: Names a controller that Ingresses can ask for.
  fields:
    spec: { help: The controller and its settings., primary: true }

IngressClassSpec:
  help: The controller of a class of Ingresses.
  fields:
    controller:
      help: The name to which the controller answers, such as `example.com/ingress`. It cannot change.
      required: true
      format: networking::formats::CONTROLLER
    parameters: An object with more settings for the controller.

IngressClassParametersReference:
  help: Names the object that holds a controller's settings.
  fields:
    apiGroup:
      { help: The API group of its kind. Leave it out for the core group., format: DNS_SUBDOMAIN, notEmpty: true }
    kind: { help: The object's kind., required: true, format: PATH_SEGMENT }
    name: { help: The object's name., required: true, format: PATH_SEGMENT }
    scope:
      { help: Whether it belongs to the cluster or to a namespace., choices: [Cluster, Namespace], default: Cluster }
    namespace: Its namespace, with the scope `Namespace`.

NetworkPolicy:
  help: Limits the connections of some Pods to those that it lists.
  fields:
    spec: { help: The Pods and what is allowed them., primary: true }

NetworkPolicySpec:
  help: The connections that a NetworkPolicy allows.
  fields:
    podSelector: { help: The Pods that it limits. An empty selector chooses all in the namespace., primary: true }
    policyTypes:
      help: The directions that it limits. A direction without rules allows nothing.
      maxItems: 2
      defaultWith: networking::policy::default_types
      primary: true
    ingress: { help: The connections that may come in., primary: true }
    egress: { help: The connections that may go out., primary: true }

NetworkPolicyIngressRule:
  help: Allows connections from some peers to some ports.
  fields:
    from: { help: Who may connect. Without it anybody may., primary: true }
    ports: { help: To which ports. Without it all are open., primary: true }

NetworkPolicyEgressRule:
  help: Allows connections to some ports of some peers.
  fields:
    to: { help: Who may be reached. Without it anybody may., primary: true }
    ports: { help: On which ports. Without it all are open., primary: true }

NetworkPolicyPeer:
  help: The other end of a connection. It is either Pods or a range of addresses.
  fields:
    podSelector: { help: "Pods by their labels, in the policy's namespace unless others are chosen.", primary: true }
    namespaceSelector: { help: Namespaces by their labels., primary: true }
    ipBlock: A range of addresses.

IPBlock:
  help: A range of addresses, less some parts of it.
  fields:
    cidr: { help: "The range, such as `10.0.0.0/8`.", required: true, format: CIDR }
    except: { help: Smaller ranges inside it that are left out., format: CIDR, notEmpty: true }

NetworkPolicyPort:
  help: A port, or a range of ports.
  fields:
    port:
      help: The number or the name of a Pod's port. Without it, all ports of the protocol are meant.
      min: 1
      max: 65535
      format: PORT_NAME
      notEmpty: true
      primary: true
    endPort: { help: The last port of a range that starts at `port`., min: 1, max: 65535 }
    protocol: { help: The protocol of the port., default: TCP }
