# A GPU worker. Edit it here or in the form:
# comments and key order stay as they are.
apiVersion: v1
kind: Node
metadata:
  name: gpu-worker-07
  labels:
    kubernetes.io/arch: amd64
    topology.kubernetes.io/zone: eu-west-1a
    example.com/team: ml # pays for it
    example.com/spot: "false"
spec:
  podCIDR: 10.244.7.0/24
  taints:
    # Only GPU jobs may run here.
    - key: nvidia.com/gpu
      value: present
      effect: NoSchedule
status:
  capacity:
    cpu: "16"
    memory: 64Gi
    nvidia.com/gpu: "2"
    pods: "110"
