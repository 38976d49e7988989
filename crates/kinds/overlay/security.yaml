PodSecurityContext:
  help: The users and restrictions of all the containers of a Pod.
  fields:
    runAsNonRoot: { help: Whether a container is refused its start if it would run as root., primary: true }
    runAsUser: { help: The id of the user that programs run as., min: 0, max: 2147483647 }
    runAsGroup: { help: The id of their main group., min: 0, max: 2147483647 }
    fsGroup: { help: A group that is made the owner of the Pod's volumes., min: 0, max: 2147483647 }
    fsGroupChangePolicy: Whether the owner is set on every start, or only when the volume's top folder has another.
    supplementalGroups: { help: The ids of further groups., min: 0, max: 2147483647 }
    supplementalGroupsPolicy: Whether the groups that the image gives the user are added.
    seccompProfile: Which system calls are allowed.
    appArmorProfile: The AppArmor profile that confines the programs.
    seLinuxOptions: The SELinux label of the programs.
    seLinuxChangePolicy: { help: How volumes get that label. A default cluster has one way., choices: [Recursive] }
    sysctls: Kernel settings for the Pod.
    windowsOptions: Settings for Windows containers.

SecurityContext:
  help: The user and the restrictions of one container.
  like: PodSecurityContext
  fields:
    allowPrivilegeEscalation:
      { help: "Whether a program may gain rights that its parent lacks, as `sudo` does.", primary: true }
    readOnlyRootFilesystem: Whether the container can write only to its volumes.
    capabilities: The Linux capabilities to add and to drop.
    privileged: Whether the container has all the rights of root on its node.
    procMount: Whether the sensitive parts of `/proc` stay hidden.

Capabilities:
  help: Changes to the Linux capabilities that a container gets.
  fields:
    drop: { help: "Those to take away, or `ALL`.", primary: true }
    add: Those to give, such as `NET_BIND_SERVICE`.

SeccompProfile:
  help: A filter for system calls.
  fields:
    type: { help: "The runtime's own profile, a file on the node, or none.", required: true }
    localhostProfile:
      { help: "With `Localhost`, the file's path under the node's folder of profiles.", format: DESCENDING_PATH }

AppArmorProfile:
  help: An AppArmor profile.
  fields:
    type: { help: "The runtime's own profile, one that is loaded on the node, or none.", required: true }
    localhostProfile:
      { help: "With `Localhost`, the profile's name.", format: pod::profiles::APP_ARMOR_NAME, notEmpty: true }

SELinuxOptions:
  help: The parts of an SELinux label.
  fields:
    user: The label's user.
    role: The label's role.
    type: The label's type.
    level: The label's level, such as `s0:c1,c2`.

Sysctl:
  help: One kernel setting.
  fields:
    name: { help: "The setting, such as `net.core.somaxconn`.", required: true, format: pod::security::SYSCTL_NAME }
    value: Its value. Put a number in quotes.

WindowsSecurityContextOptions:
  help: Settings for Windows containers.
  fields:
    runAsUserName: { help: The account that programs run as., format: pod::windows::USER_NAME, notEmpty: true }
    hostProcess: Whether the container runs directly on its node.
    gmsaCredentialSpecName:
      { help: The object that describes a managed service account., format: DNS_SUBDOMAIN, notEmpty: true }
    gmsaCredentialSpec: { help: That description itself. A webhook fills it in., notEmpty: true, multiline: true }
