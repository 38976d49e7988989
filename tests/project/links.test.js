// The checks across objects: each speaks on evidence, and is quiet without it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { object, service, verdictsOn, workload, yaml } from "./support.js";

const inNamespace = (namespace, one) => ({ ...one, metadata: { ...one.metadata, namespace } });
const WEB = workload("web", { container: { ports: [{ name: "http", containerPort: 8080 }] } });
const CONFIG = object("v1", "ConfigMap", "app", { data: { LOG_LEVEL: "info" } });
const SECRET = object("v1", "Secret", "app", { stringData: { password: "hunter2" } });
const HTTP = service("web", { app: "web" }, [{ name: "http", port: 80, targetPort: 8080 }]);

const ingress = (port, name = "web") =>
  object("networking.k8s.io/v1", "Ingress", "in", {
    spec: { rules: [{ http: { paths: [{ path: "/", pathType: "Prefix", backend: { service: { name, port } } }] } }] },
  });
const autoscaler = (kind, name) =>
  object("autoscaling/v2", "HorizontalPodAutoscaler", "a", {
    spec: { maxReplicas: 3, scaleTargetRef: { apiVersion: "apps/v1", kind, name } },
  });
const reading = (valueFrom) => workload("web", { container: { env: [{ name: "A", valueFrom }] } });
const mounting = (volume) => workload("web", { pod: { volumes: [{ name: "v", ...volume }] } });
const withPort = (targetPort) => service("web", { app: "web" }, [{ port: 80, targetPort }]);
const KEY = [{ key: "other", path: "p" }];

/** The other end, the object at fault, the code, and the text at the problem's place. */
const FAULTS = {
  "the same object": [WEB, workload("web"), "duplicate-object", "web"],
  "a slip in a label's value": [
    workload("front", { labels: { app: "frontend" } }),
    service("s", { app: "fronted" }),
    "selector",
    "fronted",
  ],
  "a slip in a label's key": [WEB, service("s", { App: "web" }), "selector", "web"],
  "a namesake with another label": [WEB, service("web", { app: "shop" }), "selector", "shop"],
  "a port's name": [WEB, withPort("metrics"), "target-port", "metrics"],
  "an Ingress with the targetPort": [HTTP, ingress({ number: 8080 }), "ingress-port", "8080"],
  "an Ingress with another name": [HTTP, ingress({ name: "https" }), "ingress-port", "https"],
  "a variable's key": [
    CONFIG,
    reading({ configMapKeyRef: { name: "app", key: "LOGLEVEL" } }),
    "missing-key",
    "LOGLEVEL",
  ],
  "a Secret's key": [SECRET, reading({ secretKeyRef: { name: "app", key: "token" } }), "missing-key", "token"],
  "a volume's key": [SECRET, mounting({ secret: { secretName: "app", items: KEY } }), "missing-key", "other"],
  "a projected key": [
    CONFIG,
    mounting({ projected: { sources: [{ configMap: { name: "app", items: KEY } }] } }),
    "missing-key",
    "other",
  ],
  "a slip in a target": [WEB, autoscaler("Deployment", "wbe"), "scale-target", "wbe"],
  "a target of another kind": [WEB, autoscaler("StatefulSet", "web"), "scale-target", "StatefulSet"],
};

const problemsOf = (files) => Object.values(verdictsOn(files)).flatMap(({ problems }) => problems);

for (const [title, [other, faulty, code, covered]] of Object.entries(FAULTS)) {
  test(`${title} is a warning within one folder and namespace, and nowhere else`, () => {
    const text = yaml(faulty);
    const [problem, ...further] = problemsOf({ "a.yaml": yaml(other), "b.yaml": text });
    assert.deepEqual([problem.code, problem.severity, further], [`link/${code}`, "warning", []]);
    assert.equal(text.slice(problem.range.start.offset, problem.range.end.offset), covered);
    assert.match(problem.related[0].file, /a\.yaml$/);
    assert.ok(problem.related[0].range);
    assert.doesNotMatch(JSON.stringify(problem), /hunter2/);

    const [inList] = problemsOf({ "a.yaml": yaml({ apiVersion: "v1", kind: "List", items: [other, faulty] }) });
    assert.deepEqual([inList.code, inList.related[0].file], [problem.code, undefined]);
    assert.deepEqual(problemsOf({ "x/a.yaml": yaml(other), "y/b.yaml": text }), []);
    assert.deepEqual(problemsOf({ "a.yaml": yaml(inNamespace("other", other), faulty) }), []);
  });
}

const HEALTHY = {
  "references that hold": [WEB, withPort("http"), ingress({ number: 80 }), autoscaler("Deployment", "web")],
  "ends that live elsewhere": [
    WEB,
    service("db", { app: "postgres" }),
    ingress({ number: 1 }, "api"),
    autoscaler("Deployment", "api"),
  ],
  "a numbered series": [
    workload("web-1"),
    workload("zone-a"),
    service("a", { app: "web-2" }),
    service("b", { app: "zone-b" }),
    autoscaler("Deployment", "web-2"),
  ],
  "a label that an operator adds": [WEB, service("web", { app: "web", role: "primary" })],
  "a port in one of several workloads": [WEB, workload("canary", { labels: { app: "web" } }), withPort("http")],
  "an optional key": [CONFIG, reading({ configMapKeyRef: { name: "app", key: "other", optional: true } })],
  "a Secret that something else fills": [
    object("v1", "Secret", "app"),
    reading({ secretKeyRef: { name: "app", key: "token" } }),
  ],
  "a backend from an annotation": [HTTP, ingress({ name: "use-annotation" })],
  "a name that stands for another host": [
    object("v1", "Service", "web", { spec: { type: "ExternalName", externalName: "a.example.com" } }),
    ingress({ number: 80 }),
  ],
};

for (const [title, objects] of Object.entries(HEALTHY)) {
  test(`quiet on ${title}`, () => assert.deepEqual(problemsOf({ "a.yaml": yaml(...objects) }), []));
}

test("files that are variants of each other may repeat an object, unless they are the same or both are listed", () => {
  const variants = { "web.yaml": yaml(WEB), "web-small.yaml": yaml(workload("web")) };
  assert.equal(problemsOf(variants).length, 0);
  const refused = problemsOf({ "a.yaml": yaml(WEB), "b.yaml": yaml({ ...WEB, nonsense: 1 }) });
  assert.deepEqual(
    refused.map(({ code }) => code),
    ["value/unknown-field"],
  );
  assert.equal(problemsOf({ "dev.yaml": yaml(WEB), "prod.yaml": yaml(workload("web")) }).length, 0);
  assert.equal(problemsOf({ "web.yaml": yaml(WEB), "web.json": JSON.stringify(WEB) }).length, 0);
  assert.equal(problemsOf({ "web.yaml": yaml(WEB), "web copy.yaml": yaml(workload("web")) }).length, 1);
  assert.equal(problemsOf({ ...variants, "web-small.yaml": yaml(WEB) }).length, 1);
  assert.equal(problemsOf({ ...variants, "kustomization.yaml": "resources: [web.yaml, web-small.yaml]" }).length, 1);
  for (const kustomization of ["resources: [a.yaml]", "resources: [a.yaml]\npatches: [{path: b.yaml}]"]) {
    assert.equal(
      problemsOf({ "a.yaml": yaml(WEB), "b.yaml": yaml(WEB), "kustomization.yaml": kustomization }).length,
      0,
    );
  }
});

test("an overlay may add the key that a base lacks", () => {
  const base = {
    "base/kustomization.yaml": "resources: [a.yaml]",
    "base/a.yaml": yaml(CONFIG, reading({ configMapKeyRef: { name: "app", key: "URL" } })),
    "prod/kustomization.yaml": "resources: [../base]\npatches: [{path: p.yaml}]",
  };
  assert.equal(problemsOf({ ...base, "prod/p.yaml": yaml({ ...CONFIG, data: { URL: "a" } }) }).length, 0);
  assert.equal(problemsOf({ ...base, "prod/p.yaml": yaml({ ...CONFIG, data: { OTHER: "a" } }) }).length, 1);
});

test("a placeholder may be anything", () => {
  const open = workload("web", {
    labels: { app: "$NAME" },
    container: { ports: [{ name: "$PORT", containerPort: 1 }] },
  });
  const files = { "plumbline.yaml": "placeholders: [$*]", "a.yaml": yaml(open, withPort("http")) };
  assert.deepEqual(problemsOf(files), []);
});
