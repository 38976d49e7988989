id: 5b1c7e02 # the CLI's short form
name: checkout.api[0]
namespace: shop_eu
jobId: checkout
jobType: Service
taskGroup: api
desiredStatus: run
clientStatus: runing
createIndex: 4810
modifyIndex: 4822
createTime: 1767225600 # seconds
