Container:
  help: One program in a Pod, with its image and settings.
  fields:
    name: { help: Unique among the containers of the Pod., required: true, format: DNS_LABEL }
    image: { help: "The image to run, such as `nginx:1.27`.", required: true }
    imagePullPolicy: { help: When the node fetches the image., defaultWith: pod::image::default_pull_policy }
    command: The program and its first arguments, in place of the image's entry point. No shell reads them.
    args: The arguments, in place of the image's own.
    workingDir: The folder that the program starts in.
    ports: The ports on which the program listens.
    env: Environment variables.
    envFrom: ConfigMaps and Secrets of which every key becomes a variable.
    resources: The CPU, memory and devices that the container needs, and the most that it may use.
    resizePolicy: Whether a change of CPU or memory restarts the container.
    volumeMounts: Where the Pod's volumes appear in the container.
    volumeDevices: Claimed volumes that appear as raw block devices.
    startupProbe: A test that must pass once before the other probes begin.
    readinessProbe: A test that decides whether the Pod gets traffic.
    livenessProbe: A test that restarts the container when it fails.
    lifecycle: What to do after the container starts and before it stops.
    securityContext: The user and the restrictions of this container. They override the Pod's.
    restartPolicy: With `Always`, an init container is a sidecar, which runs as long as the Pod does.
    restartPolicyRules: Restarts by exit code. The server drops them unless their feature is on.
    terminationMessagePath:
      { help: The file in which the program may say why it stopped., default: /dev/termination-log }
    terminationMessagePolicy: { help: Whether the end of the log stands in for an empty message., default: File }
    stdin: Whether the program's input stays open for `kubectl attach`.
    stdinOnce: Whether that input closes when the first client leaves.
    tty: Whether the program gets a terminal.

EphemeralContainer:
  help: A container that is added to a running Pod to look into it.
  like: Container
  fields:
    targetContainerName: The container whose processes this one sees.

ContainerRestartRule:
  help: What to do when a container ends with certain codes.
  fields:
    action: What to do.
    exitCodes: The codes that the rule is for.

ContainerRestartRuleOnExitCodes:
  help: A set of exit codes.
  fields:
    operator: Whether the code must be among the values, or not.
    values: The codes.

ContainerPort:
  help: A port of a container.
  fields:
    containerPort: { help: The port on which the program listens., required: true, min: 1, max: 65535 }
    name: { help: A name by which Services and probes can refer to it., format: PORT_NAME, primary: true }
    protocol: { help: The protocol of the port., default: TCP }
    hostPort: { help: A port of the node that leads here. Only one Pod on a node can have it., min: 0, max: 65535 }
    hostIP: The address of the node on which the host port is opened.

ContainerResizePolicy:
  help: What a change of one resource does to a running container.
  fields:
    resourceName: { help: The resource., required: true, choices: [cpu, memory] }
    restartPolicy:
      { help: Whether the container is restarted., required: true, choices: [NotRequired, RestartContainer] }

ResourceRequirements:
  help: The resources that something needs, and the most that it may use.
  fields:
    requests: { help: "What is set aside for it, such as `cpu: 250m` or `memory: 128Mi`.", primary: true }
    limits:
      { help: "The most that it may use. Past it, CPU is throttled, and memory ends the container.", primary: true }
    claims: The Pod's `resourceClaims` that it uses.

ResourceClaimUse:
  help: Names one of the Pod's resource claims.
  fields:
    name: { help: The name under the Pod's `resourceClaims`., required: true }
    request: { help: One request of the claim. Without it the whole claim is used., format: DNS_LABEL }

VolumeMount:
  help: Makes a volume appear in a container.
  fields:
    name: { help: The name of one of the Pod's volumes., required: true }
    mountPath: { help: Where it appears., required: true }
    readOnly: Whether the container cannot write to it.
    subPath: { help: One file or folder of the volume to mount in place of all of it., format: DESCENDING_PATH }
    subPathExpr: { help: "Like `subPath`, with `$(NAME)` for environment variables.", format: DESCENDING_PATH }
    mountPropagation: Whether later mounts inside it pass between the node and the container.
    recursiveReadOnly: { help: Whether mounts inside it are read-only too., choices: [Disabled, IfPossible, Enabled] }

VolumeDevice:
  help: Makes a claimed volume appear as a block device.
  fields:
    name: { help: The name of a volume that comes from a claim., required: true }
    devicePath: { help: Where the device appears., required: true, format: PATH_WITHOUT_BACKSTEPS }

Probe:
  help: A test that the node runs on a container. It needs exactly one of `httpGet`, `tcpSocket`, `grpc` and `exec`.
  fields:
    httpGet: { help: Passes when a request gets a status from 200 to 399., primary: true }
    tcpSocket: Passes when a connection opens.
    grpc: Passes when the gRPC health service says so.
    exec: Passes when a command ends with 0.
    initialDelaySeconds: { help: The wait before the first test., min: 0, unit: seconds }
    periodSeconds: { help: The time between tests., min: 0, default: 10, unit: seconds }
    timeoutSeconds: { help: How long one test may take., min: 0, default: 1, unit: seconds }
    successThreshold: { help: How many passes in a row end a failure., min: 0, default: 1 }
    failureThreshold: { help: How many failures in a row count as one., min: 0, default: 3 }
    terminationGracePeriodSeconds:
      { help: How long the container may take to stop when this probe fails., min: 1, unit: seconds }

Lifecycle:
  help: What to do at the start and at the end of a container.
  fields:
    postStart: Runs right after the container is created.
    preStop: Runs before the container is told to stop.
    stopSignal: { help: The signal that stops it. The server drops this unless its feature is on., choices: false }

LifecycleHandler:
  help: One action. It needs exactly one of `exec`, `httpGet` and `sleep`.
  fields:
    exec: Runs a command in the container.
    httpGet: Sends a request to the container.
    sleep: Waits.
    tcpSocket: The server takes this, but a node cannot run it here.

ExecAction:
  help: A command to run in the container.
  fields:
    command: { help: The program and its arguments. No shell reads them., required: true }

HTTPGetAction:
  help: A GET request to the container.
  fields:
    path: { help: The path to ask for., default: /, primary: true }
    port:
      {
        help: The number or the name of a port of the container.,
        required: true,
        min: 1,
        max: 65535,
        format: PORT_NAME,
      }
    scheme: { help: Whether to use TLS. The certificate is not verified., default: HTTP }
    host: The host to connect to, in place of the Pod's address.
    httpHeaders: Headers to send.

HTTPHeader:
  help: One header of a request.
  fields:
    name: { help: The header's name., required: true, format: pod::probes::HEADER_NAME }
    value: Its value.

TCPSocketAction:
  help: A connection to the container.
  like: HTTPGetAction

GRPCAction:
  help: A call to the container's gRPC health service.
  fields:
    port: { help: The number of the port. A name is not taken here., required: true, min: 1, max: 65535 }
    service: The service to ask about. Without it the server as a whole answers.

SleepAction:
  help: A wait.
  fields:
    seconds: { help: How long to wait. It cannot be longer than the Pod's grace period., min: 0, unit: seconds }

EnvVar:
  help: One environment variable.
  fields:
    name: { help: The variable's name., required: true, format: pod::env::VARIABLE_NAME }
    value: { help: "Its value, as text. `$(NAME)` stands for an earlier variable.", primary: true }
    valueFrom: Where its value comes from, in place of `value`.

EnvVarSource:
  help: The source of a variable's value. It needs exactly one of its fields.
  fields:
    secretKeyRef: A key of a Secret.
    configMapKeyRef: A key of a ConfigMap.
    fieldRef: A field of the Pod itself.
    resourceFieldRef: A request or a limit of a container.
    fileKeyRef: A key in a file. The server drops this unless its feature is on.

SecretKeySelector:
  help: One key of a Secret in the Pod's namespace.
  fields:
    name: { help: The object's name., required: true, format: DNS_SUBDOMAIN }
    key: { help: The key whose value is taken., required: true, format: CONFIG_KEY }
    optional: Whether the container starts even if the object or the key is missing.

ConfigMapKeySelector:
  help: One key of a ConfigMap in the Pod's namespace.
  like: SecretKeySelector

FileKeySelector:
  help: One key in a file of variables.
  fields:
    volumeName: The volume that holds the file.
    path: The file's path in the volume.
    key: The key whose value is taken.
    optional: Whether the container starts even if the file or the key is missing.

ObjectFieldSelector:
  help: A field of the Pod.
  fields:
    fieldPath: { help: "The field, such as `metadata.name` or `metadata.labels['app']`.", required: true }
    apiVersion: { help: The version in which the field is named. Only `v1` exists., default: v1 }

ResourceFieldSelector:
  help: A request or a limit of a container.
  fields:
    resource: { help: "The amount, such as `limits.memory` or `requests.cpu`.", required: true }
    containerName: The container that it is taken from. A volume must name one.
    divisor: The unit in which it is given, such as `1Mi` or `1m`.

EnvFromSource:
  help: A ConfigMap or a Secret of which every key becomes a variable.
  fields:
    configMapRef: The ConfigMap.
    secretRef: The Secret.
    prefix: { help: Text to put before each name., format: pod::env::VARIABLE_NAME }

ConfigMapEnvSource:
  help: A ConfigMap in the Pod's namespace.
  fields:
    name: { help: The object's name., required: true, format: pod::env::SOURCE_NAME }
    optional: Whether the container starts even if the object is missing.

SecretEnvSource:
  help: A Secret in the Pod's namespace.
  like: ConfigMapEnvSource
