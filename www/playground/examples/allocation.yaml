# One running task group of a Nomad job.
id: 5b1c7e02-93ad-4f68-b0d4-1e7a62c9f835
evalId: e8a40d17-2c5f-71b9-63de-90f4b7a1c256
name: checkout.api[0]
namespace: shop
jobId: checkout
jobType: service
jobVersion: 3
taskGroup: api
nodeId: 0d92f6b4-7a31-c8e5-5f20-b46c13e8d97a
nodeName: client-04
desiredStatus: run
clientStatus: running
createIndex: 4810
modifyIndex: 4822
# Nanoseconds: all 19 digits are kept.
createTime: 1767225600123456789
modifyTime: 1767225612987654321
