# Where an EMR node group runs on ACK.
ackInstanceId: c7d41f09b2e6a48c3915d0e8f6ab27c54
namespace: spark-jobs
requestCpu: 2
requestMemory: 8
limitCpu: 4
limitMemory: 16
nodeSelectors:
  - key: example.com/pool
    value: analytics
tolerations:
  - key: dedicated
    operator: Equal
    value: spark
    effect: NoSchedule
pvcs:
  - name: shuffle
    path: /mnt/shuffle
    dataDiskStorageClass: alicloud-disk-essd
    dataDiskSize: 200
