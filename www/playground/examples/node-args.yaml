# The arguments of a Pulumi Node resource.
# Pulumi makes up a name if there is none.
metadata:
  labels:
    node-role.kubernetes.io/ingress: ""
    example.com/team: platform
spec:
  taints:
    - key: dedicated
      value: ingress
      effect: NoSchedule
