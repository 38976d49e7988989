import assert from "node:assert/strict";
import { scenario } from "./playground.js";

const NODE = "metadata:\n  name: worker-07\n";
const POD =
  "apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\nspec:\n  containers:\n    - name: web\n      image: nginx:1.27\n";

/** Pastes into a new row of `start`, and gives the value that results. */
async function pasteRow(user, start, button, pasted) {
  await user.load(start);
  await user.click(button);
  await user.paste(pasted);
  await user.sees(user.verdict, /^Valid$/);
  return user.get("value");
}

scenario("entries are pasted as other files and tools write them", async (user) => {
  for (const pasted of [
    "labels:\r\n  version: 1.10\r\n  spot: True\r\n",
    "version: 1.10\n    spot: 'True'",
    '{"version":"1.10","spot":"True"}',
    '    "version": "1.10",\n    "spot": "True",\n',
    "version\t1.10\r\nspot\tTrue\r\n",
    "export version=\"1.10\"\nspot='True'\n",
  ]) {
    const { metadata } = await pasteRow(user, NODE, "Add label", pasted);
    assert.deepEqual(metadata.labels, { version: "1.10", spot: "True" }, pasted);
  }

  const annotated = `${NODE}  annotations:\n    a: b\n`;
  const script = "# setup\nscript: | # once\n  # not a comment\n  run\n2: 'x # y' # two\n";
  const { metadata } = await pasteRow(user, annotated, "Add annotation", script);
  assert.deepEqual(metadata.annotations, { a: "b", script: "# not a comment\nrun\n", 2: "x # y" });
  await user.hasText(/# setup\n {4}script: \| # once\n.*x # y" # two\n$/s);
  const sentence = await pasteRow(user, annotated, "Add annotation", "note=to do: this");
  assert.equal(sentence.metadata.annotations.note, "to do: this");
  await pasteRow(user, annotated.replaceAll("\n", "\r"), "Add annotation", "c=d # why");
  await user.hasText(`${annotated}    c: d # why\n`.replaceAll("\n", "\r"));
});

scenario("items are pasted as other files and tools write them", async (user) => {
  const taints = [
    { key: "gpu", value: "1.10", effect: "NoSchedule" },
    { key: "spot", effect: "NoExecute" },
  ];
  for (const pasted of [
    "- key: gpu\n      value: 1.10\n      effect: NoSchedule\n    - key: spot\n      effect: NoExecute",
    JSON.stringify(taints, null, 2).slice(1, -1),
    "gpu\t1.10\tNoSchedule\r\nspot\t\tNoExecute\r\n",
    "  taints:\n  # ours\n  - key: gpu\n    value: 1.10 # driver\n    effect: NoSchedule\n  - {key: spot, effect: NoExecute}\n",
  ]) {
    assert.deepEqual((await pasteRow(user, NODE, "Add taint", pasted)).spec.taints, taints, pasted);
  }
  await user.hasText(/# ours\n +- key: gpu\n +value: "1.10" # driver\n/);
});

scenario("a container takes pasted variables, ports and arguments", async (user) => {
  await user.open("pod.yaml", POD);
  const container = async (...paste) => (await pasteRow(user, ...paste)).spec.containers[0];
  const env = [
    { name: "WORKERS", value: "4" },
    { name: "URL", value: "http://db:80/?a=b c" },
  ];
  assert.deepEqual(
    (await container(POD, "Add env item", 'WORKERS=4 # few\nexport URL="http://db:80/?a=b c"')).env,
    env,
  );
  await user.hasText(/- name: WORKERS # few\n/);
  const fromField = { name: "NODE", valueFrom: { fieldRef: { fieldPath: "spec.nodeName" } } };
  const yaml = "- name: WORKERS\n  value: 4\n- name: NODE\n  valueFrom:\n    fieldRef: {fieldPath: spec.nodeName}";
  assert.deepEqual((await container(POD, "Add env item", yaml)).env, [env[0], fromField]);
  assert.deepEqual((await container(POD, "Add env item", "WORKERS")).env, [{ name: "WORKERS" }]);

  const { ports } = await container(POD, "Add port", "80\n443\n");
  assert.deepEqual(ports, [{ containerPort: 80 }, { containerPort: 443 }]);
  await user.field("/spec/containers/0/ports/0/containerPort").selectText();
  await user.paste("containerPort: 8080\nname: http");
  await user.hasText(/- containerPort: 8080\n +name: http\n +- containerPort: 443\n/);

  const { args } = await container(`${POD}      args:\n        - serve\n`, "Add arg", '- "--name=a b"\n- 010\n');
  assert.deepEqual(args, ["serve", "--name=a b", "010"]);
});

scenario("lines that are pasted into a value stay lines, in a secret too", async (user) => {
  await user.open("pod.yaml", `${POD}      env:\n        - name: A\n          value: ab\n`);
  const value = user.field("/spec/containers/0/env/0/value");
  await value.focus();
  await user.press("End", "ArrowLeft");
  await user.paste("# one\r\ntwo\r\n");
  await user.hasText(/value: \|-\n +a# one\n +two\n +b\n$/);
  await user.isIn(value);

  await user.open("secret.yaml", "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData:\n  key: old\n");
  const key = user.field("/stringData/key");
  await key.selectText();
  await user.paste("-----BEGIN-----\nabc\n");
  await user.isIn(key);
  await user.type("def");
  await user.hasText(/key: \|-\n +-----BEGIN-----\n +abc\n +def\n$/);
  assert.equal(await key.evaluate((area) => getComputedStyle(area).webkitTextSecurity), "disc");
});

scenario("lines are refused where they cannot stay lines, and a word loses its line break", async (user) => {
  await user.load(NODE);
  await user.field("/metadata/name").selectText();
  await user.paste("worker-08\n");
  await user.hasText("metadata:\n  name: worker-08\n");

  await user.click("Add label");
  const value = user.form.getByLabel("New label value");
  await value.focus();
  await user.paste("one\ntwo");
  await user.sees(user.editor.getByRole("alert"), /several lines/);
  assert.equal(await value.inputValue(), "");
});

scenario("a quoted value of a .env file may take several lines", async (user) => {
  const { metadata } = await pasteRow(
    user,
    `${NODE}  annotations: {Z: z}\n`,
    "Add annotation",
    `A="one # 1\ntwo" # why\nB="open\nC='c'\n`,
  );
  assert.deepEqual(metadata.annotations, { Z: "z", A: "one # 1\ntwo", B: '"open', C: "c" });
});

scenario("a script that was split into items can be made one item", async (user) => {
  await user.open("pod.yaml", `${POD}      command:\n        - sh\n        - -c\n        - x\n`);
  await user.field("/spec/containers/0/command/2").selectText();
  await user.paste("if true; then\n  echo a # why\nfi\n");
  await user.sees(user.editor.getByRole("alert"), /3 items/);
  await user.click("Make it one item");
  assert.deepEqual((await user.get("value")).spec.containers[0].command, [
    "sh",
    "-c",
    "if true; then\n  echo a # why\nfi\n",
  ]);
});
