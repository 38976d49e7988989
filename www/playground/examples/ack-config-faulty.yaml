ackInstanceId: c7d41f09b2e6a48c3915d0e8f6ab27c54
namespace: Spark_Jobs
requestCpu: 8 # more than the limit
requestMemory: 8
limitCpu: 4
limitMemory: 16384 # the unit is GiB
tolerations:
  - key: dedicated
    operator: Exists
    value: spark
volumeMounts:
  - name: scratch
    path: /mnt/scratch
