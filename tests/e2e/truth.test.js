import assert from "node:assert/strict";
import { scenario } from "./playground.js";
import { UNKNOWN } from "./user.js";

const NAMED = "metadata:\n  name: worker-07\n";

scenario("what was not checked is named, and never called valid", async (user) => {
  await user.load(`metadata:\n  name: ${UNKNOWN}\n`);
  await user.sees(user.verdict, /^No errors, 1 value not checked$/);
  await user.sees(user.problems, /Not checked: metadata\.name/);

  await user.chooseModel("Pulumi.yaml");
  await user.load("name: a\nruntime: yaml\nresources:\n  b:\n    type: aws:s3:Bucket\n");
  await user.sees(user.verdict, /^No errors, .*1 value not checked$/);
});

scenario("a file is not called valid beside an error, or over what was skipped", async (user, page) => {
  const summary = page.locator(".panel").getByRole("status");
  const nodes = ["a", "b"].map((name) => `apiVersion: v1\nkind: Node\nmetadata: {name: ${name}}\n---\n`).join("");
  await user.drop("mixed.yaml", `${nodes}apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\n`);
  await user.sees(summary, /no errors in what was checked/);

  await user.drop("broken.yaml", `${nodes}metadata: [\n`);
  await user.sees(page.locator(".panel"), /broken\.yaml.*Found/s);
  assert.doesNotMatch(await summary.innerText(), /valid/);
});
