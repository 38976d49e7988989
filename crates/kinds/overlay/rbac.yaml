Role:
  help: A set of permissions within one namespace.
  fields:
    rules: { help: What it allows., primary: true }

ClusterRole:
  help: A set of permissions that can be granted in any namespace, or in the whole cluster.
  fields:
    rules: { help: What it allows., primary: true }
    aggregationRule: Fills the rules with those of other ClusterRoles.

AggregationRule:
  help: Gathers the rules of other ClusterRoles.
  fields:
    clusterRoleSelectors: { help: Chooses them by their labels. One match is enough., required: true }

PolicyRule:
  help: Allows some actions, either on resources or on other paths of the API server.
  fields:
    apiGroups: { help: 'The groups of the resources. The core group is `""`, and `*` is all.', primary: true }
    resources: { help: "Their plural names, such as `pods` or `pods/log`.", primary: true }
    verbs: { help: "The actions, such as `get`, `list` and `create`.", required: true }
    resourceNames: The only objects for which the rule holds.
    nonResourceURLs: Paths such as `/healthz`, which only a ClusterRole can allow.

RoleBinding:
  help: Grants a role's permissions within one namespace.
  fields:
    roleRef: { help: The role that is granted. It cannot change., primary: true }
    subjects: { help: Who gets it., primary: true }

ClusterRoleBinding:
  help: Grants a ClusterRole's permissions in the whole cluster.
  like: RoleBinding

RoleRef:
  help: Names a Role or a ClusterRole.
  fields:
    apiGroup:
      { help: The API group of roles., choices: [rbac.authorization.k8s.io], default: rbac.authorization.k8s.io }
    kind: { help: The role's kind., required: true, choices: [Role, ClusterRole] }
    name: { help: The role's name., required: true, format: PATH_SEGMENT }

Subject:
  help: A service account, a user or a group that is granted a role.
  fields:
    kind: { help: Which of the three it is., required: true, choices: [ServiceAccount, User, Group] }
    name: { help: Its name., required: true }
    namespace: { help: The namespace of a service account., primary: true }
    apiGroup:
      { help: The API group of its kind. A service account has none., defaultWith: rbac::binding::default_group }
