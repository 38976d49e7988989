name: Web_Pool
zone: europe-west4 # a region
baseInstanceName: web
targetSize: 3
versions:
  - instanceTemplate: global/instanceTemplates/web-v2
namedPorts:
  - name: http
    port: 80800
updatePolicies:
  - type: PROACTIVE
    minimalAction: REPLACE
    replacementMethod: RECREATE # allows no surge
    maxSurgeFixed: 2
    maxUnavailableFixed: 1
