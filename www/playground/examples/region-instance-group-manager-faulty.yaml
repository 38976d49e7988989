name: Web_Pool
region: europe-west4
distributionPolicyZones: [europe-west4-a, europe-west4-b, europe-west4-c]
baseInstanceName: web
targetSize: 12
versions:
  - instanceTemplate: global/instanceTemplates/web-v2
updatePolicies:
  - type: PROACTIVE
    minimalAction: REPLACE
    maxSurgeFixed: 1 # fewer than the zones
    maxUnavailableFixed: 0
