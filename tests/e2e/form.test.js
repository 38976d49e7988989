import assert from "node:assert/strict";
import { edit } from "../../pkg/index.js";
import { scenario } from "./playground.js";
import { eventually, SECRET, UNKNOWN } from "./user.js";

const NAMED = "metadata:\n  name: worker-07\n";

scenario("a form edit changes one line, and a text edit shows in the form at once", async (user) => {
  const text = `# owned by the storage team\n${NAMED}  labels:\n    tier: cold # until the migration ends\n    disk: hdd`;
  await user.load(text);
  await user.field("/metadata/labels/disk").fill("ssd");
  await user.hasText(text.replace("hdd", "ssd"));
  await user.textPane.focus();
  await user.press("ControlOrMeta+End");
  await user.type("2");
  assert.equal(await user.field("/metadata/labels/disk").inputValue(), "ssd2");
});

scenario("each key leaves the text that one edit to the same value would", async (user) => {
  const texts = ["a # note", "'a'", '"a"', "&kept a"].map((value) => `metadata:\n  name: ${value}\n`);
  for (const text of [...texts, '{"metadata": {"name": "a"}}', "metadata: {name: a, labels: {}}"]) {
    await user.load(text);
    await user.field("/metadata/name").selectText();
    let typed = "";
    for (const key of "none, b") {
      await user.type(key);
      typed += key;
      assert.equal(await user.get("text"), edit(text, [{ op: "replace", path: "/metadata/name", value: typed }]).text);
    }
  }
});

scenario("numbers keep what was typed, key by key", async (user) => {
  await user.chooseModel("AckConfig");
  const field = user.field("/requestCpu");
  for (const number of ["0.05", "2.50"]) {
    await field.fill("");
    for (let length = 1; length <= number.length; length++) {
      await user.type(number[length - 1]);
      assert.equal(await field.inputValue(), number.slice(0, length));
    }
    await user.press("Tab");
    assert.equal(await field.inputValue(), number);
    await user.hasText(new RegExp(`spark-jobs\nrequestCpu: ${number}\n`));
  }
  await user.sees(user.form.locator('[data-pointer="/requestMemory"]'), /GiB/);

  await user.chooseModel("Allocation");
  await user.field("/createTime").fill("1767225600123456781");
  await user.sees(user.preview, /"createTime": 1767225600123456781,/);
});

scenario("a cleared field keeps its comment while it is retyped, and goes when it is left", async (user) => {
  await user.load(`${NAMED}spec:\n  providerID: a # from the cloud\n  unschedulable: true\n`);
  const field = user.field("/spec/providerID");
  await field.fill("");
  await user.type("b");
  await user.hasText(/providerID: b # from the cloud/);
  await field.fill("");
  await user.press("Tab");
  await eventually(async () => assert.deepEqual((await user.get("value")).spec, { unschedulable: true }));
  assert.ok(await field.isVisible());
});

scenario("an empty list item gets a problem, and can be filled in", async (user) => {
  await user.load(`${NAMED}spec:\n  taints:\n    -\n    - key: dedicated\n      effect: NoSchedule\n`);
  await user.sees(user.problems, /spec\.taints\[0\]/);
  await user.field("/spec/taints/0/key").fill("gpu");
  await user.field("/spec/taints/0/effect").selectOption("NoExecute");
  await user.sees(user.verdict, /^Valid$/);
});

scenario("pasted shorthands fill taint rows", async (user) => {
  await user.load(NAMED);
  await user.click("Add taint");
  await user.paste("dedicated=gpu:NoSchedule\nexample.com/spot:NoExecute\n");
  await user.click("Add taint");
  await user.paste("last=1:PreferNoSchedule");
  assert.deepEqual((await user.get("value")).spec.taints, [
    { key: "dedicated", value: "gpu", effect: "NoSchedule" },
    { key: "example.com/spot", effect: "NoExecute" },
    { key: "last", value: "1", effect: "PreferNoSchedule" },
  ]);
  await user.click("Remove taint 2");
  assert.deepEqual(
    (await user.get("value")).spec.taints.map(({ key }) => key),
    ["dedicated", "last"],
  );
  await user.isIn(user.button("Add taint"));
});

scenario("broken text is kept, and the form says so and waits", async (user) => {
  await user.load(NAMED);
  await user.textPane.focus();
  await user.press("ControlOrMeta+End");
  await user.type('spec: {podCIDR: "10');
  await user.sees(user.form, /cannot be read at line 3/);
  assert.ok(await user.field("/metadata/name").isDisabled());
  assert.equal(await user.field("/metadata/name").inputValue(), "worker-07");
  await user.type('.0.0.0/24"}');
  assert.equal(await user.field("/spec/podCIDR").inputValue(), "10.0.0.0/24");
  assert.ok(await user.field("/metadata/name").isEnabled());
});

scenario("a default is a placeholder with its reason, and is written only on request", async (user) => {
  await user.chooseModel("InstanceScheduling");
  await user.load("preemptible: true\n");
  await user.sees(user.form.locator('[data-pointer="/onHostMaintenance"]'), /TERMINATE \(default\).*preemptible/is);
  await user.hasText("preemptible: true\n");
  await user.click("Write default for onHostMaintenance");
  await user.hasText("preemptible: true\nonHostMaintenance: TERMINATE\n");
});

scenario("fixed or percent is one control", async (user, page) => {
  await user.chooseModel("InstanceGroupManager");
  assert.equal(await user.field("/updatePolicies/0/maxSurgeFixed").count(), 0);
  await page.getByLabel("Kind of maxSurge").selectOption("fixed");
  await user.hasText(/REPLACE\n {4}maxSurgeFixed: 25\n/);
  assert.equal(await user.field("/updatePolicies/0/maxSurgeFixed").inputValue(), "25");
});

scenario("a secret is masked, an unknown says so, and a stray field comes with its fix", async (user) => {
  await user.load(`metadata:\n  name: ${UNKNOWN}\nspec:\n  providerID: {${SECRET}, value: hunter2}\n  taint: []\n`);
  assert.equal(await user.field("/spec/providerID").getAttribute("type"), "password");
  assert.doesNotMatch(await user.preview.innerText(), /hunter2/);
  await user.field("/spec/providerID").fill("hunter3");
  await user.hasText(/1b47061264138c4ac30d75fd1eb44270", value: hunter3\}/);

  assert.equal(await user.field("/metadata/name").inputValue(), "");
  await user.sees(user.form.locator('[data-pointer="/metadata/name"]'), /Not yet known/);

  await user.form.locator('[data-pointer="/spec/taint"] .fix').click();
  await user.hasText(/taints: \[\]/);
});

scenario("a string with line breaks keeps them when it is edited", async (user) => {
  await user.load(`${NAMED}  annotations:\n    note: |\n      one\n      two\n`);
  await user.field("/metadata/annotations/note").focus();
  await user.press("ControlOrMeta+Home");
  await user.type("0 ");
  assert.equal((await user.get("value")).metadata.annotations.note, "0 one\ntwo\n");
});

scenario(
  "a large Node has its name, labels and taints on the first screen, and the rest undrawn",
  async (user, page) => {
    const entries = (length) =>
      Object.fromEntries(Array.from({ length }, (_, index) => [`example.com/key-${index}`, "value"]));
    const node = {
      metadata: { name: "worker-07", uid: "u", labels: { ...entries(400), "late key": "x" }, annotations: entries(12) },
      spec: {
        podCIDR: "10.0.0.0/24",
        taints: ["NoSchedule", "NoExecute"].map((effect) => ({ key: "dedicated", effect })),
      },
      status: {
        images: Array.from({ length: 500 }, (_, index) => ({
          names: [`image-${index}`],
          sizeBytes: index ? 1 : "big",
        })),
      },
    };
    await user.load(JSON.stringify(node, null, 2));
    const bottomOf = (locator) => locator.boundingBox().then(({ y, height }) => y + height);
    const hidden = (await bottomOf(user.field("/spec/taints/1/key"))) - (await bottomOf(user.form.locator("form")));
    assert.ok(hidden <= 0, `the last taint ends ${hidden} px below the first screen`);
    assert.ok((await user.form.locator("input").count()) < 40);
    assert.equal(await page.locator('[name^="/status"]').count(), 0);

    await user.click("status.images[0].sizeBytes");
    await user.isIn(user.field("/status/images/0/sizeBytes"));
    assert.equal(await user.field("/status/images/0/sizeBytes").isEditable(), false);

    await user.click("Show 394 more");
    await user.field("/metadata/labels/example.com~1key-399").focus();
    await user.sees(page.locator(".cm-line.followed"), /key-399/);
    await user.sees(page.getByRole("note"), /labels/);
  },
);

scenario("each item of a list and each YAML document can be edited", async (user, page) => {
  await user.load("kind: List\nitems:\n  - metadata: {name: a}\n  - metadata: {name: B}\n");
  await user.click("items[1].metadata.name");
  await user.isIn(user.field("/items/1/metadata/name"));
  await user.field("/items/1/metadata/name").fill("b");
  await user.sees(user.verdict, /^Valid$/);

  await user.load("metadata: {name: a}\n---\nmetadata: {name: B}\n");
  await page.getByLabel("Document to show").selectOption({ index: 1 });
  await user.field("/metadata/name").fill("b");
  await user.hasText("metadata: {name: a}\n---\nmetadata: {name: b}\n");
});

scenario("an edit that the text cannot take is refused with a reason", async (user, page) => {
  const text = `${NAMED}  labels: &shared\n    a: b\n  annotations: *shared\n`;
  await user.load(text);
  await user.field("/metadata/annotations/a").fill("c");
  await user.sees(page.getByRole("alert"), /anchor/);
  assert.equal(await user.field("/metadata/annotations/a").inputValue(), "b");
  await user.hasText(text);
});
