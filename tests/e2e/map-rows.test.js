import assert from "node:assert/strict";
import { scenario } from "./playground.js";

const LABELLED = "metadata:\n  name: worker-07\n  labels:\n    team: data\n    disk: hdd # slow\n    zone: b\n";

scenario("a key with dots and a slash is one key, and its problem is tied to its row", async (user) => {
  await user.load('metadata:\n  name: worker-07\n  labels:\n    topology.kubernetes.io/zone: "zone b"\n');
  const field = user.field("/metadata/labels/topology.kubernetes.io~1zone");
  const { problems } = await user.get("report");
  const { described, validity, invalid } = await field.evaluate((input) => ({
    described: input.ariaDescribedByElements.map((element) => element.textContent).join(),
    validity: input.validationMessage,
    invalid: input.ariaInvalid,
  }));
  assert.equal(problems.length, 1);
  assert.ok(described.includes(problems[0].message) && validity.includes(problems[0].message));
  assert.equal(invalid, "true");

  await field.fill("zone-b");
  assert.deepEqual((await user.get("value")).metadata.labels, { "topology.kubernetes.io/zone": "zone-b" });
  assert.notEqual(await field.getAttribute("aria-invalid"), "true");
});

scenario("renaming a key and pressing Tab reaches the same row's value, and the row stays", async (user) => {
  await user.load(LABELLED);
  await user.keyOf("/metadata/labels/disk").fill("");
  await user.type("1st");
  await user.press("Backspace", "Backspace", "Tab");
  await user.isIn(user.field("/metadata/labels/1"));
  assert.deepEqual(await user.rowKeys(), ["team", "1", "zone"]);
  await user.hasText(LABELLED.replace("disk", '"1"'));
});

scenario("a key that is taken is an error, and overwrites nothing", async (user) => {
  await user.load(LABELLED);
  await user.keyOf("/metadata/labels/disk").selectText();
  await user.type("team");
  await user.sees(user.form, /duplicate key/);
  assert.equal((await user.get("report")).valid, false);
  assert.deepEqual((await user.get("value")).metadata.labels, { team: "data", disk: "hdd", zone: "b" });

  await user.type("-2");
  await user.sees(user.verdict, /^Valid$/);
  assert.deepEqual((await user.get("value")).metadata.labels, { team: "data", "team-2": "hdd", zone: "b" });
});

scenario("a new row with a taken key is written once the other row goes", async (user) => {
  await user.load(LABELLED);
  await user.field("/metadata/labels/zone").press("Enter");
  await user.type("team");
  await user.press("Tab");
  await user.type("web");
  await user.hasText(LABELLED);
  await user.button("Remove label team").first().click();
  assert.deepEqual((await user.get("value")).metadata.labels, { disk: "hdd", zone: "b", team: "web" });
});

scenario("what a key or a value passes through while it is typed leaves no quotes behind", async (user) => {
  await user.load(LABELLED);
  await user.keyOf("/metadata/labels/disk").selectText();
  await user.type("node-disk");
  await user.press("Tab");
  await user.type("1-fast");
  await user.hasText(LABELLED.replace("disk: hdd", "node-disk: 1-fast"));
});

scenario("pasted lines fill rows, as strings", async (user) => {
  await user.load("metadata:\n  name: worker-07\n");
  await user.click("Add label");
  await user.paste('spot=true\ndriver: "1.10"\n__proto__=x\nspot=no');
  assert.deepEqual(await user.rowKeys(), ["spot", "driver", "__proto__", "spot"]);
  await user.hasText(/labels:\n {4}spot: "true"\n {4}driver: "1.10"\n {4}__proto__: x\n$/);
  await user.sees(user.problems, /duplicate key/);
});
