// A draft from which the secrets were taken out must not pass for the real file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openFile, secretGap } from "plumbline-iac/kubernetes";
import { plumbline } from "../cli/support.js";
import { configMap, problemsIn, verdictsOn } from "./support.js";

const SECRET = "apiVersion: v1\nkind: Secret\nmetadata: { name: db }\ndata:\n  password: aHVudGVyMg==\n";
const draftOf = (text, fileName) => openFile(text, { fileName }).redact().text;

test("each gap is an error, in checked and unchecked parts of every format", () => {
  const files = {
    "Pulumi.yaml":
      "name: a\nruntime: yaml\nresources:\n  db:\n    type: acme:Db\n    properties: { pw: { fn::secret: x } }\n",
    "db.yaml": SECRET,
    "variables.tf": 'variable "pw" {\n  sensitive = true\n  default   = "x"\n}\n',
  };
  assert.deepEqual(problemsIn(files), []);
  const drafts = Object.entries(files).map(([name, text]) => [name, draftOf(text, name)]);
  assert.deepEqual(problemsIn(Object.fromEntries(drafts)), [
    "Pulumi.yaml:6 editor/removed-secret!",
    "db.yaml:5 editor/removed-secret!",
    "variables.tf:3 editor/removed-secret!",
  ]);
});

test("a gap has the range that the engine gives its value, however the file was saved", () => {
  const text = `\ufeff${configMap()}---\n${configMap(`data: { é: "😀", b: ${secretGap} }\n`).replace("app", "b")}`;
  const oneLine = `\ufeff{ apiVersion: v1, kind: ConfigMap, metadata: { name: a }, data: { b: ${secretGap} } }`;
  const samples = [
    text,
    text.replaceAll("\n", "\r\n"),
    text.replaceAll("\n", "\r"),
    Buffer.from(text, "utf16le"),
    oneLine,
  ];
  for (const source of samples) {
    const { problems, found } = verdictsOn({ "a.yaml": source })["a.yaml"];
    const gap = problems.find(({ code }) => code === "editor/removed-secret");
    assert.deepEqual(gap.range, openFile(source).locate("/data/b", { document: found.length - 1 }));
    assert.deepEqual(
      found.map(({ valid }) => valid),
      source === oneLine ? [false] : [true, false],
    );
  }
});

test("the word is no fault in a comment, in a file of another tool, or where it is ignored", () => {
  const files = {
    "a.yaml": configMap(`# password: ${secretGap}\n`),
    "b/a.yaml": configMap(`data: { a: ${secretGap} } # plumbline-ignore editor/removed-secret\n`),
    "package.json": `{ "description": "${secretGap}" }`,
  };
  assert.deepEqual(problemsIn(files), []);
});

test("check and convert refuse a draft, and show no other secret of the gap's line", () => {
  const draft = SECRET.replace(/^data:.*/ms, `stringData: { a: ${secretGap}, b: hunter2 }\n`);
  const files = { "a.yaml": `${configMap()}---\n${draft}` };
  for (const args of ["check a.yaml", "convert a.yaml --to python", "convert a.yaml --to python --select 2"]) {
    const { status, stdout, stderr } = plumbline(args, files);
    assert.equal(status, 1, args);
    assert.match(stdout + stderr, /a\.yaml:9:18: error: .*\[editor\/removed-secret\]/);
    assert.doesNotMatch(stdout + stderr, /hunter2/);
  }
  assert.equal(plumbline("convert a.yaml --to python --select 1", files).status, 0);
});
