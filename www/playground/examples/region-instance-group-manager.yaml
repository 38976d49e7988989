# A web tier that is spread over three zones.
name: web-pool
project: demo-project
region: europe-west4
distributionPolicyZones: [europe-west4-a, europe-west4-b, europe-west4-c]
baseInstanceName: web
targetSize: 12
versions:
  - name: stable
    instanceTemplate: global/instanceTemplates/web-v1
updatePolicies:
  - type: PROACTIVE
    minimalAction: REPLACE
    maxSurgeFixed: 3
    maxUnavailableFixed: 0
