// The forms of Kubernetes kinds: what they open on, and fields of which only one may be set.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { kinds, stringify } from "plumbline-iac/kubernetes";
import { recordedManifests } from "../support/manifests.js";
import { embedded, show } from "./embedded.js";
import { eventually, UNKNOWN } from "./user.js";

const CONTAINER = "/spec/template/spec/containers/0";
const WEB = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers:
        - name: web
          image: nginx:1.27
          ports:
            - containerPort: 80
          env:
            - name: MODE
              value: "1.10" # as the app wants it
`;
const POD = `metadata:
  name: web
spec:
  containers:
    - name: web
      image: nginx:1.27
      readinessProbe:
        httpGet:
          port: 80
        periodSeconds: 5
  volumes:
    - name: conf
      # Made by the chart.
      configMap:
        name: web # not the shared one
        defaultMode: 0644
    - name: tmp
      emptyDir: {}
`;

const menu = (user, name) => user.form.getByRole("combobox", { name, exact: true });
const dataOf = async (user) => await user.get("value");

embedded("a Deployment opens on what people set, on the first screen and at most two boxes deep", async (user) => {
  await show("Deployment", WEB, { panes: "form text preview problems" });
  const inContainer = [
    "image",
    "ports/0/containerPort",
    "env/0/value",
    "resources/requests/cpu",
    "resources/limits/memory",
  ];
  const help = await user.form.locator(".help-bar").boundingBox();
  for (const pointer of ["/metadata/name", "/spec/replicas", ...inContainer.map((rest) => `${CONTAINER}/${rest}`)]) {
    const { y, height } = await user.field(pointer).boundingBox();
    assert.ok(y + height <= help.y, pointer);
    assert.ok((await user.field(pointer).locator("xpath=ancestor::div[@class='group']").count()) <= 2, pointer);
  }
  assert.equal(await user.field(`${CONTAINER}/terminationMessagePath`).count(), 0);
});

embedded("a Deployment can be made from nothing", async (user) => {
  await show("Deployment", "");
  await user.field("/metadata/name").fill("web");
  await user.field(`${CONTAINER}/name`).fill("web");
  await user.field(`${CONTAINER}/image`).fill("nginx:1.27");
  await user.field(`${CONTAINER}/resources/limits/memory`).fill("1Gi");
  await user.click("Add port");
  await user.type("8080");
  for (const map of ["/spec/selector/matchLabels", "/spec/template/metadata/labels"]) {
    await user.form.locator(`[data-add="${map}"]`).click();
    await user.type("app");
    await user.field(`${map}/app`).fill("web");
  }
  await user.sees(user.verdict, /^Valid/);
  const container = {
    name: "web",
    image: "nginx:1.27",
    resources: { limits: { memory: "1Gi" } },
    ports: [{ containerPort: 8080 }],
  };
  assert.deepEqual((await dataOf(user)).spec.template.spec.containers, [container]);

  await user.field(`${CONTAINER}/resources/limits/memory`).fill("");
  await user.press("Tab");
  await eventually(async () => assert.doesNotMatch(await user.get("text"), /memory/));
});

embedded("a volume's source is one menu, and switching back gives the very same lines", async (user) => {
  await show("Pod", POD);
  const source = menu(user, "volume 1 source");
  assert.equal(await source.inputValue(), "configMap");
  assert.equal(await user.form.getByText("awsElasticBlockStore").filter({ visible: true }).count(), 0);

  await source.selectOption("secret");
  await user.sees(user.form, /configMap was taken out of the text/);
  await user.field("/spec/volumes/0/secret/secretName").fill("tls");
  await user.hasText(/ {6}secret:\n {8}secretName: tls\n/);
  assert.deepEqual((await dataOf(user)).spec.volumes[0], { name: "conf", secret: { secretName: "tls" } });

  await user.field("/metadata/name").fill("website");
  await source.selectOption("nfs");
  await source.selectOption("configMap");
  await user.hasText(POD.replace("name: web\n", "name: website\n"));
  await source.selectOption("secret");
  assert.equal(await user.field("/spec/volumes/0/secret/secretName").inputValue(), "tls");
  await user.click("Undo");
  await user.hasText(POD.replace("name: web\n", "name: website\n"));
});

embedded("what one volume set aside does not pass to the next", async (user) => {
  await show("Pod", POD);
  await menu(user, "volume 1 source").selectOption("nfs");
  await user.click("Remove volume 1");
  await menu(user, "volume 1 source").selectOption("configMap");
  assert.deepEqual((await dataOf(user)).spec.volumes, [{ name: "tmp", configMap: {} }]);
});

embedded("a probe's handler is one menu, and its other fields stay", async (user) => {
  await show("Pod", POD);
  await menu(user, "handler").selectOption("tcpSocket");
  await user.field("/spec/containers/0/readinessProbe/tcpSocket/port").fill("81");
  await user.sees(user.verdict, /^Valid/);
  assert.deepEqual((await dataOf(user)).spec.containers[0].readinessProbe, {
    periodSeconds: 5,
    tcpSocket: { port: 81 },
  });
});

embedded("a variable has one menu for its value and all its sources", async (user) => {
  await show("Deployment", WEB);
  const source = menu(user, "env item 1 source");
  const variable = async () => (await dataOf(user)).spec.template.spec.containers[0].env[0];
  await source.selectOption("secretKeyRef");
  await user.field(`${CONTAINER}/env/0/valueFrom/secretKeyRef/name`).fill("db");
  await source.selectOption("fieldRef");
  assert.deepEqual(await variable(), { name: "MODE", valueFrom: { fieldRef: {} } });
  await source.selectOption("secretKeyRef");
  assert.deepEqual(await variable(), { name: "MODE", valueFrom: { secretKeyRef: { name: "db" } } });
  await source.selectOption("value");
  await user.hasText(WEB);
});

embedded("two sources at once are both shown, until one is removed", async (user) => {
  await show("Pod", POD.replace("      emptyDir: {}\n", "      emptyDir: {}\n      hostPath: { path: /tmp }\n"));
  assert.equal(await user.field("/spec/volumes/1/hostPath/path").inputValue(), "/tmp");
  await user.sees(user.verdict, /error/);
  await user.form.getByLabel("Remove hostPath").click();
  await user.hasText(POD);
  assert.equal(await menu(user, "volume 2 source").inputValue(), "emptyDir");
});

embedded("a choice that holds an unknown cannot be switched away", async (user) => {
  await show("Pod", POD.replace("name: web # not", `name: ${UNKNOWN} # not`));
  assert.equal(await menu(user, "volume 1 source").isDisabled(), true);
});

embedded("a metric's type brings its own fields, and keeps the others for later", async (user) => {
  const text = `metadata: { name: web }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }
  maxReplicas: 5
  metrics:
    - type: Resource
      resource:
        name: cpu # not memory
        target: { type: Utilization, averageUtilization: 70 }
`;
  await show("HorizontalPodAutoscaler", text);
  await user.field("/spec/metrics/0/type").selectOption("Pods");
  await user.sees(user.form, /resource was taken out/);
  await user.field("/spec/metrics/0/pods/metric/name").fill("requests");
  await user.field("/spec/metrics/0/pods/target/type").selectOption("AverageValue");
  await user.field("/spec/metrics/0/pods/target/averageValue").fill("10");
  await user.sees(user.verdict, /^Valid/);
  assert.equal(await user.field("/spec/metrics/0/resource/name").count(), 0);
  await user.field("/spec/metrics/0/type").selectOption("Resource");
  await user.hasText(text);
});

embedded("an empty selector and the core API group can be written", async (user) => {
  await show("NetworkPolicy", "metadata: { name: a }\nspec:\n  ingress:\n    - from:\n        - podSelector: {}\n");
  await user.click("Write namespaceSelector as {}");
  await user.click("Remove podSelector");
  assert.deepEqual((await dataOf(user)).spec.ingress, [{ from: [{ namespaceSelector: {} }] }]);

  await show("Role", "metadata: { name: a }\nrules:\n  - { verbs: [get], resources: [pods] }\n");
  await user.click("Add apiGroup");
  await user.click('Write apiGroup 1 as ""');
  await user.sees(user.verdict, /^Valid/);
});

embedded("a custom resource's oneOf is one menu too", async (user, page) => {
  const place = (name) => ({ type: "object", required: [name], properties: { [name]: { type: "string" } } });
  const properties = { s3: place("bucket"), disk: place("path") };
  const spec = { type: "object", properties, oneOf: [{ required: ["s3"] }, { required: ["disk"] }] };
  const crd = {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "backups.acme.dev" },
    spec: {
      group: "acme.dev",
      scope: "Namespaced",
      names: { kind: "Backup", plural: "backups" },
      versions: [
        {
          name: "v1",
          served: true,
          storage: true,
          schema: { openAPIV3Schema: { type: "object", properties: { spec } } },
        },
      ],
    },
  };
  const text = "metadata:\n  name: a\nspec:\n  s3:\n    bucket: b\n";
  await page.evaluate(
    ([crd, text]) => embed({ model: api.loadCrds(crd).models[0], text }),
    [JSON.stringify(crd), text],
  );
  await menu(user, "one of").selectOption("disk");
  await user.field("/spec/disk/path").fill("/backups");
  await user.hasText("metadata:\n  name: a\nspec:\n  disk:\n    path: /backups\n");
});

/** For each kind with rules, the largest manifest that the server took and the largest that it refused. */
function largestManifests() {
  const recorded = recordedManifests().filter(({ input }) => input?.kind && input.kind !== "Node");
  const texts = recorded.map(({ input, accepted }) => ({ input, accepted, text: stringify(input, "yaml") }));
  texts.sort((a, b) => b.text.length - a.text.length);
  const ruled = kinds.filter(({ checks, name }) => checks === "rules" && name !== "Node");
  return ruled.flatMap(({ name, apiVersion, kind }) => {
    const own = texts.filter(
      ({ input, text }) => input.apiVersion === apiVersion && input.kind === kind && text.length < 4000,
    );
    return [true, false].map((verdict) => [name, own.find(({ accepted }) => accepted === verdict)?.text ?? ""]);
  });
}

const PHONE = { width: 375, height: 700 };

embedded(
  "on a phone, every kind shows each of its problems, and no control is cramped or cut off",
  async (user) => {
    for (const [name, text] of largestManifests()) {
      await show(name, text);
      const seen = await user.editor.evaluate((editor) => {
        const form = editor.shadowRoot.querySelector(".pane.form");
        const isBad = (control) => {
          const { width, right } = control.getBoundingClientRect();
          return width < 40 || right > innerWidth;
        };
        const names = [...form.querySelectorAll("[name]")].map((control) => control.name);
        const own = editor.report.problems.filter(({ pointer }) => !pointer.startsWith("/status"));
        return {
          cramped: [...form.querySelectorAll("input, select, textarea")]
            .filter(isBad)
            .map((control) => control.outerHTML),
          unseen: own.filter(({ message }) => !form.textContent.includes(message)).map(({ pointer }) => pointer),
          twice: names.filter((one, index) => names.indexOf(one) !== index),
        };
      });
      assert.deepEqual(seen, { cramped: [], unseen: [], twice: [] }, `${name}\n${text}`);
    }
  },
  PHONE,
);

embedded("a kind's form passes axe", async (_, page) => {
  await show("Pod", POD.replace("      readinessProbe", "      env: [{ name: A, value: b }]\n      readinessProbe"));
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate(() => axe.run("plumbline-editor"));
  assert.deepEqual(
    violations.map(({ id, nodes }) => [id, nodes[0].html]),
    [],
  );
});
