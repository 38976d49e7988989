import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { plumbline } from "./support.js";

test("the README's first example gives the lines that it shows", () => {
  const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
  const [, manifest] = /```yaml\n(.*?)```/s.exec(readme);
  const firstLines = (text) => text.match(/^web\.yaml:\d.*/gm);
  assert.deepEqual(firstLines(plumbline("check web.yaml", { "web.yaml": manifest }).stdout), firstLines(readme));
});
