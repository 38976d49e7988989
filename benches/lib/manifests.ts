/** The manifests of one application, as people write them. */

export function application(name: string): string[] {
  const metadata = `metadata:
  name: ${name}
  namespace: shop
  labels:
    app.kubernetes.io/name: ${name}
    app.kubernetes.io/part-of: shop`;
  return [
    `apiVersion: apps/v1
kind: Deployment
${metadata}
spec:
  replicas: 3
  selector:
    matchLabels:
      app.kubernetes.io/name: ${name}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: ${name}
      annotations:
        prometheus.io/scrape: "true"
    spec:
      serviceAccountName: ${name}
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
      containers:
        - name: server
          image: registry.example.com/shop/${name}:1.42.0
          args: ["--config", "/etc/app/config.toml"]
          ports:
            - name: http
              containerPort: 8080
          env:
            - name: LOG_LEVEL
              value: info
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef:
                  name: ${name}-database
                  key: url
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
            limits:
              memory: 256Mi
          readinessProbe:
            httpGet:
              path: /ready
              port: http
          livenessProbe:
            httpGet:
              path: /alive
              port: http
            initialDelaySeconds: 10
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: config
              mountPath: /etc/app
              readOnly: true
      volumes:
        - name: config
          configMap:
            name: ${name}
`,
    `apiVersion: v1
kind: Service
${metadata}
spec:
  selector:
    app.kubernetes.io/name: ${name}
  ports:
    - name: http
      port: 80
      targetPort: http
`,
    `apiVersion: v1
kind: ConfigMap
${metadata}
data:
  config.toml: |
    listen = "0.0.0.0:8080"
    workers = 4
`,
    `apiVersion: networking.k8s.io/v1
kind: Ingress
${metadata}
spec:
  ingressClassName: nginx
  rules:
    - host: ${name}.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: ${name}
                port:
                  name: http
`,
    `apiVersion: v1
kind: ServiceAccount
${metadata}
`,
  ];
}

/** One file with so many documents. */
export function manifests(count: number): string {
  const applications = Array.from({ length: Math.ceil(count / 5) }, (_, index) => application(`app-${index}`));
  return applications.flat().slice(0, count).join("---\n");
}
