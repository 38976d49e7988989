samples:
  PolicyRule:
    - { apiGroups: [""], resources: [pods], verbs: [get] }
    - { apiGroups: [apps], resources: [deployments, statefulsets], resourceNames: [web], verbs: ["*"] }
    - { nonResourceURLs: [/healthz], verbs: [get] }
  RoleRef: [{ kind: ClusterRole, name: view }, { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "a:b" }]
  Subject:
    [{ kind: ServiceAccount, name: web, namespace: shop }, { kind: User, name: A B }, { kind: Group, name: "a:b" }]

words:
  apiGroup: [rbac.authorization.k8s.io, rbac.authorization.k8s.io/v1]
