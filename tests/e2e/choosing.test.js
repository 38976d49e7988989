import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { kinds, openFile } from "plumbline-iac/kubernetes";
import { skeleton } from "../../www/playground/library/skeleton.ts";
import { scenario, server } from "./playground.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const CRD = read("fixtures/kiln-crd.yaml");
const KILN = "apiVersion: example.com/v1\nkind: Kiln\nmetadata:\n  name: example\nspec:\n  fuel: gas\n  degrees: 1\n";
const FAULTY = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: Not A Name\n";
const EXAMPLES = openFile(read("../../www/playground/examples/kinds.yaml")).check();

const hasExample = ({ name }) => EXAMPLES.found.some(({ model }) => model === name);

test("each kind with rules has an example, and no example has a problem or anything unchecked", () => {
  assert.deepEqual([...EXAMPLES.problems, ...EXAMPLES.unchecked, ...EXAMPLES.skipped], []);
  assert.deepEqual(
    kinds.filter((kind) => kind.checks === "rules" && !hasExample(kind)),
    [],
  );
});

test("every other kind starts from a skeleton that has no error", () => {
  for (const kind of kinds.filter((kind) => !hasExample(kind))) {
    const { problems, found } = openFile(skeleton(kind)).check();
    assert.deepEqual(
      [found.map(({ model }) => model), problems.filter(({ severity }) => severity === "error")],
      [[kind.name], []],
    );
  }
});

scenario("the first view is a Node, and fetches no large build", async (user, page) => {
  await user.sees(user.verdict, /^Valid$/);
  await user.field("/metadata/name").fill("mine");
  await user.hasSaved(/mine/);
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    fetched.filter((url) => url.endsWith(".wasm")),
    [`${server.url}plumbline.wasm`],
  );
});

scenario("a kind is found by search, and others are added to its file", async (user) => {
  await user.chooseModel("Deployment");
  await user.sees(user.verdict, /^Valid$/);
  await user.field("/spec/replicas").fill("5");
  const deployment = await user.get("text");

  await user.search("svc");
  await user.press("Shift+Enter");
  await user.field("/spec/ports/0/port").waitFor();
  await user.search("one address");
  await user.click("Add Service (v1) to deployment.yaml");
  await user.hasText(/kind: Service\nmetadata:\n {2}name: web\n.*kind: Service\nmetadata:\n {2}name: web-2\n/s);
  await user.sees(user.verdict, /^Valid$/);
  await user.click("Undo");
  await user.click("Undo");
  await user.hasText(deployment);

  await user.switchTo("node.yaml");
  await user.search("Lease");
  await user.press("Shift+Enter");
  await user.hasText(/^# A GPU worker.*\n---\napiVersion: coordination\.k8s\.io\/v1\nkind: Lease\n/s);
  assert.deepEqual((await user.get("report")).problems, []);
});

scenario("a kind is added to a Pulumi program as a resource, and is not offered for Terraform", async (user) => {
  await user.open("Pulumi.yaml", "name: shop\nruntime: yaml\n");
  await user.search("ConfigMap");
  await user.press("Shift+Enter");
  await user.hasText(/^name: shop\nruntime: yaml\nresources:\n.*type: kubernetes:core\/v1:ConfigMap/s);

  await user.open("main.tf", 'variable "zone" {}\n');
  await user.search("ConfigMap");
  await user.dialog.getByRole("button", { name: /^ConfigMap/ }).waitFor();
  assert.equal(await user.dialog.getByRole("button", { name: /^Add/ }).count(), 0);
});

scenario("typing goes on while the large build arrives, or fails to", async (user, page) => {
  const routes = [];
  await page.route("**/kubernetes.wasm", (route) => routes.push(route));
  await user.open("app.yaml", FAULTY);
  await user.sees(user.fileBar, /Loading the Kubernetes kinds/);
  await user.sees(user.verdict, /not checked/);
  await user.typeAtEnd("# one");

  await routes[0].fulfill({ contentType: "application/wasm", body: "not wasm" });
  await user.sees(user.notices, /could not be downloaded/);
  await user.type(" two");
  await user.sees(user.verdict, /not checked/);
  assert.equal(routes.length, 1);

  await user.click("Try again");
  await user.typeAtEnd(" three");
  await routes[1].continue();
  await user.sees(user.verdict, /^1 error/);
  await user.type(" four");
  await user.hasText(`${FAULTY}# one two three four`);
  while ((await user.get("text")) !== FAULTY) await user.click("Undo");
});

scenario("CRDs load as schemas do, are kept across a reload, and can be removed", async (user) => {
  await user.drop("crds.yaml", CRD);
  await user.dialog.getByRole("button", { name: /^Kiln/ }).click();
  await user.hasText(KILN);
  await user.sees(user.verdict, /^Valid$/);
  await user.field("/spec/degrees").fill("2000");
  await user.reload();
  await user.sees(user.problems, /at most 1,?400/);

  await user.click("Schemas");
  await user.click("Remove example.com");
  await user.sees(user.verdict, /not checked/);
  await user.reload();
  await user.sees(user.verdict, /not checked/);
});

scenario("definitions among other documents open as a file, and only they are loaded on request", async (user) => {
  await user.open(
    "all.yaml",
    `${CRD}---\napiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData: {b: hunter2}\n`,
  );
  await user.click("Load for all files");
  await user.sees(user.notices, /Loaded 1 custom kind/);
  await user.dialog.getByRole("button", { name: /^Kiln/ }).click();
  await user.isOn("kiln.yaml");
  await user.sees(user.verdict, /^Valid$/);
  const kept = await user.page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("plumbline"));
    const [{ file }] = await result(database.transaction("schemas").objectStore("schemas").getAll());
    return file.text();
  });
  assert.ok(kept.includes("kilns.example.com") && !kept.includes("hunter2"), kept);
});

scenario("an example in which another kind is typed offers to check that kind", async (user) => {
  await user.typeAtEnd(`---\n${FAULTY}`);
  await user.click("Check each kind that it names");
  await user.sees(user.problems, /ConfigMap Not A Name: metadata\.name/);
  assert.equal(await user.button("Check each kind that it names").count(), 0);
});

scenario("adding a kind leaves the value that ends the file as it was", async (user) => {
  await user.open("a.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  k: |\n    x\n    y");
  await user.search("svc");
  await user.press("Shift+Enter");
  await user.hasText(/k: \|-\n {4}x\n {4}y\n---\napiVersion: v1\nkind: Service\n/);
});

scenario("every open tab has the schemas that one of them loads or removes", async (user) => {
  await user.open("kiln.yaml", KILN.replace("degrees: 1", "degrees: 900"));
  await user.sees(user.verdict, /not checked/);
  const other = await user.newTab();
  await other.drop("crds.yaml", CRD);
  await user.sees(user.verdict, /^Valid$/);
  await other.press("Escape");
  await other.drop("crds.yaml", CRD.replace("1400", "800"));
  await user.sees(user.problems, /at most 800/);

  await user.click("Schemas");
  await user.click("Remove example.com");
  await user.isIn(user.button("Open a schema"));
  await other.press("Escape");
  await other.open("other.yaml", KILN);
  await other.sees(other.verdict, /not checked/);
});

scenario("a type that cannot be added says that it opens apart, and closing it keeps the focus", async (user) => {
  await user.search("AckConfig");
  await user.press("Shift+Enter");
  await user.sees(user.notices, /AckConfig cannot be added to that file/);
  await user.click("Close ack-config.yaml");
  await user.isIn(user.fileBar.locator('[aria-current="true"]'));
});
