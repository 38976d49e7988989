samples:
  Ingress:
    - spec: &fallback { defaultBackend: &numbered { service: { name: web, port: { number: 80 } } } }
    - spec: &routed
        ingressClassName: nginx
        tls: [{ hosts: [shop.example.com], secretName: shop }]
        rules: [{ host: shop.example.com, http: { paths: [&route { path: /, pathType: Prefix, backend: *numbered }] } }]
  IngressSpec: [*fallback, *routed]
  IngressBackend:
    - *numbered
    - &named { service: { name: web, port: { name: http } } }
    - &bucket { resource: { apiGroup: example.com, kind: Bucket, name: files } }
  IngressServiceBackend: [{ name: web, port: { number: 80 } }, { name: api, port: { name: http } }]
  ServiceBackendPort: [{ number: 80 }, { name: http }]
  HTTPIngressPath:
    - *route
    - { path: /a, pathType: Exact, backend: *bucket }
    - { pathType: ImplementationSpecific, backend: *named }
  IngressClassSpec: [{ controller: example.com/ingress }, { controller: example.com/other }]
  IngressClassParametersReference:
    [{ kind: Settings, name: a }, { kind: Settings, name: a, scope: Namespace, namespace: b }]
  NetworkPolicyPeer:
    - { podSelector: {} }
    - { podSelector: { matchLabels: { app: web } }, namespaceSelector: {} }
    - { ipBlock: { cidr: 10.0.0.0/8 } }
  IPBlock: [{ cidr: 10.0.0.0/8, except: [10.1.0.0/16] }, { cidr: "::/0" }, { cidr: 0.0.0.0/0 }]
  NetworkPolicyPort: [{ port: 80 }, { port: http }, { port: 80, endPort: 90 }, { protocol: UDP }]

words:
  host: &hosts [a.example.com, "*.example.com", "*.*.example.com", "a*.example.com", "*.", "a.example.com:80", 10.0.0.1]
  hosts: *hosts
  path: [/a/, /a//b, /a/./b, /a/., /a%2fb, /a%2Fb, /a/..b, "/a(.*)"]
  controller: [example.com/a, example.com/a/b%c, example.com/, /a, "example.com/a b", example.com/a@b]
  cidr: &ranges [10.0.0.0/8, 10.1.0.0/16, 10.1.1.1/16, 11.0.0.0/16, 010.2.0.0/16, 0.0.0.0/0, "fd00::/64", "::/0"]
  except: *ranges
  endPort: [79, 80, 81]
  annotations: [{ kubernetes.io/ingress.class: nginx }, { kubernetes.io/ingress.class: other }]
