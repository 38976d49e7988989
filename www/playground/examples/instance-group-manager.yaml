# A web tier with a canary on one VM.
name: web-pool
project: demo-project
zone: europe-west4-a
baseInstanceName: web
targetSize: 12
versions:
  - name: stable
    instanceTemplate: global/instanceTemplates/web-v1
  - name: canary
    instanceTemplate: global/instanceTemplates/web-v2
    targetSizes:
      - fixed: 1
namedPorts:
  - name: http
    port: 8080
updatePolicies:
  - type: PROACTIVE
    minimalAction: REPLACE
    maxSurgePercent: 25
    maxUnavailableFixed: 0
