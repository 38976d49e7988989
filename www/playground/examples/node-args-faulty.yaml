metadata:
  labels:
    example.com/team: data/platform
    example.com/driver: 1.10 # read as 1.1
spec:
  unschedulabel: true
  taints:
    - key: dedicated
      value: ingress
      effect: NoSchedule
    - key: dedicated
      value: egress
      effect: NoSchedule
