samples:
  Service:
    - spec: &plain { selector: { app: web }, ports: [{ port: 80 }] }
    - spec:
        &dns { type: NodePort, ports: [{ name: a, port: 53, nodePort: 30053 }, { name: b, port: 53, protocol: UDP }] }
    - spec:
        &local { type: LoadBalancer, externalTrafficPolicy: Local, ports: [{ name: http, port: 80, targetPort: http }] }
    - spec:
        { type: LoadBalancer, loadBalancerClass: a.io/b, loadBalancerSourceRanges: [10.0.0.0/8], ports: [{ port: 80 }] }
    - spec: &headless { clusterIP: None, selector: { app: web } }
    - spec: { clusterIP: None }
    - spec: &alias { type: ExternalName, externalName: db.example.com }
    - spec: { sessionAffinity: ClientIP, externalIPs: [192.0.2.1], ports: [{ name: a, port: 80 }] }
    - spec: { clusterIP: 10.77.0.1, ports: [{ name: a, port: 80 }, { name: b, port: 81 }] }
    - spec:
        clusterIP: 10.77.0.2
        clusterIPs: [10.77.0.2, "fd00::77:2"]
        ipFamilies: [IPv4, IPv6]
        ipFamilyPolicy: RequireDualStack
        ports: [{ port: 80 }]
  ServiceSpec: [*plain, *dns, *local, *headless, *alias]
  ServicePort: [{ port: 80 }, { name: c, port: 82 }, { name: d, port: 83, nodePort: 30053 }]

words:
  clusterIP: &addresses [None, None, none, 10.77.0.1, 10.77.0.2, 010.77.0.3, "fd00::77:2", "FD00::77:3", 10.77.0]
  clusterIPs: *addresses
  externalIPs:
    [192.0.2.1, 192.0.02.1, 127.0.0.1, 0.0.0.0, 169.254.0.1, 224.0.0.1, 224.0.1.1, "::1", "fe80::1", "ff02::1"]
  externalName: [db.example.com, db.example.com., db.example.com.., "https://db.example.com", DB.example.com]
  loadBalancerSourceRanges: [10.0.0.0/8, " 10.0.0.0/8 ", 10.1.1.1/8, 10.0.0.0/33, "fd00::/64", "FD00::/64"]
  nodePort: [30053, 30054, 80]
  healthCheckNodePort: [30055, 30056]
  timeoutSeconds: [86400, 86401]
  annotations:
    - { service.beta.kubernetes.io/load-balancer-source-ranges: "10.0.0.0/8, 192.168.0.0/16" }
    - { service.beta.kubernetes.io/load-balancer-source-ranges: "10.0.0.0/8," }
    - { service.beta.kubernetes.io/load-balancer-source-ranges: "" }
    - { service.kubernetes.io/topology-aware-hints: auto }
    - { service.kubernetes.io/topology-aware-hints: auto, service.kubernetes.io/topology-mode: Auto }
