# The API server would refuse this Node.
# Most of its faults have a one-click fix.
apiVersion: v1
kind: Node
metadata:
  name: gpu-worker-07
  labels:
    kubernetes.io/arch: amd64
    cost centre: research
    example.com/spot: yes # not a string
spec:
  podCIDR: 10.244.7.0/33
  taints:
    - key: nvidia.com/gpu
      effect: NoSchedule
    - key: dedicated
      value: training
      effect: NoSchedul
status:
  capacity:
    cpu: "16"
    memory: 64GB
