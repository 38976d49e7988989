ConfigMap:
  help: Settings that Pods can read as files or as variables.
  fields:
    data: { help: "Text, by the name of its file or variable.", keys: CONFIG_KEY, primary: true, multiline: true }
    binaryData: { help: "The same for what is no text, in base64.", keys: CONFIG_KEY }
    immutable: &immutable Whether the data is fixed for good, so that nodes need not watch it.

Secret:
  help: Passwords, keys and the like, which Pods can read as files or as variables.
  fields:
    type: { help: What it is for. Some types need certain keys., default: Opaque, primary: true }
    stringData:
      help: Values as plain text. The server encodes them and moves them into `data`.
      keys: CONFIG_KEY
      primary: true
      secret: true
    data: { help: "Values in base64, by the name of their file or variable.", keys: CONFIG_KEY, secret: true }
    immutable: *immutable

Namespace:
  help: A part of the cluster with names, permissions and quotas of its own.
  fields:
    spec: { help: What must happen before it is removed., primary: false }

NamespaceSpec:
  help: What must happen before a namespace is removed.
  fields:
    finalizers: The jobs that must finish first. The server adds `kubernetes`, which deletes its objects.

ServiceAccount:
  help: An identity under which Pods call the API server.
  fields:
    automountServiceAccountToken: { help: "Whether its Pods get a token, unless they say otherwise.", primary: true }
    imagePullSecrets: Secrets with logins for registries, which each of its Pods gets.
    secrets: Secrets that belong to it. Tokens no longer need to be listed.

ResourceQuota:
  help: The most that all objects of a namespace may use together.
  fields:
    spec: { help: "The amounts, and which objects count.", primary: true }

ResourceQuotaSpec:
  help: The amounts of a quota, and which objects count.
  fields:
    hard: { help: "The most of each resource, such as `requests.cpu` or `count/jobs.batch`.", primary: true }
    scopes: Only objects that are in all of these scopes count.
    scopeSelector: The same, for scopes that have values.

ScopeSelector:
  help: Chooses the objects that count against a quota.
  fields:
    matchExpressions: { help: The conditions. All must hold., primary: true }

ScopedResourceSelectorRequirement:
  help: One condition on the objects that count against a quota.
  fields:
    scopeName: { help: The scope that the condition is about., required: true }
    operator: { help: How an object must stand to the values., required: true }
    values: { help: "The names of classes, for `In` and `NotIn`.", primary: true }

LimitRange:
  help: Bounds and defaults for the resources of each container, Pod or claim in a namespace.
  fields:
    spec: { help: The bounds and the defaults., primary: true }

LimitRangeSpec:
  help: The bounds and the defaults of a LimitRange.
  fields:
    limits: { help: One item for each type of object., primary: true }

LimitRangeItem:
  help: The bounds and the defaults for one type of object.
  fields:
    type:
      help: "What they hold for: `Container`, `Pod` or `PersistentVolumeClaim`."
      required: true
      format: config::limit_range::LIMIT_TYPE
    min: { help: The least that one may request., primary: true }
    max: { help: The highest limit that one may have., primary: true }
    default: The limits of a container that states none. They are `max` otherwise.
    defaultRequest: The requests of a container that states none. They are `default` otherwise, or else `min`.
    maxLimitRequestRatio: How many times its request a limit may be.
