// `plumbline.yaml`, and the comments that hide problems.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: placeholders look like that

import assert from "node:assert/strict";
import { test } from "node:test";
import { configMap, problemsIn, service, verdictsOn, workload, yaml } from "./support.js";

const FAULTY = configMap("dta: {}\n");

test("excludes and severities hold by path, and the nearest settings win", () => {
  const settings = `exclude: [./vendor, "*.gen.yaml"]
severity: { value/unknown-field: warning }
overrides:
  - { paths: [legacy/], severity: { value/unknown-field: off } }
  - { paths: [legacy/new/**], severity: { value/unknown-field: error } }
`;
  const paths = ["a.yaml", "vendor/a.yaml", "x/a.gen.yaml", "legacy/a.yaml", "legacy/new/a.yaml", "team/a.yaml"];
  const files = {
    ...Object.fromEntries(paths.map((path) => [path, FAULTY])),
    "plumbline.yaml": settings,
    "team/plumbline.yaml": "",
  };
  assert.deepEqual(problemsIn(files), [
    "a.yaml:5 value/unknown-field",
    "legacy/new/a.yaml:5 value/unknown-field!",
    "team/a.yaml:5 value/unknown-field!",
  ]);
  const { valid, found } = verdictsOn(files)["a.yaml"];
  assert.deepEqual([valid, found[0].valid], [true, true]);
});

const BAD_SETTINGS = {
  "exlude: [a]": /did you mean exclude\?/,
  "exclude: vendor": /must be a list/,
  "rules: [./run-me.js]": /no field "rules"/,
  "severity: {value/unknown-feld: off}": /did you mean value\/unknown-field\?/,
  "severity: {value/wrong-type: warn}": /"warn" is not a choice/,
  "overrides: [{severity: {}}]": /paths is required/,
  "crds: [absent]": /cannot read .*absent: no such file/,
  "packages: [a.yaml]": /cannot load .*a\.yaml/,
  "placeholders: ['\\$\\{\\w+\\}']": /no regular expression/,
  "placeholders: ['*']": /must start with fixed text/,
  "exclude: [a": /bracket is never closed/,
};

for (const [line, message] of Object.entries(BAD_SETTINGS)) {
  test(`the setting ${line} is an error at its line, and the files are still checked`, () => {
    const verdicts = verdictsOn({ "plumbline.yaml": `# ours\n${line}\n`, "a.yaml": FAULTY });
    const [problem] = verdicts["plumbline.yaml"].problems;
    assert.deepEqual([problem.severity, problem.range.start.line], ["error", 2]);
    assert.match(problem.message, message);
    assert.equal(verdicts["a.yaml"].problems.length, 1);
  });
}

const TEMPLATED = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: &name web-\${ENV}
  labels: { "\${PREFIX}/é": a }
  annotations: { note: "é \${Ü}", copy: *name }
spec:
  replicas: \${COUNT}
  minReadySeconds: {{ seconds }}
  selector: { matchLabels: { app: *name } }
  template:
    metadata: { labels: { app: __APP__ } }
    spec:
      containers:
        - { name: main, image: \${IMAGE}:\${TAG}, tty: 7 }
`;
const PLACEHOLDERS = { "plumbline.yaml": 'placeholders: ["${VAR}", "{{*}}", __*__]\n' };

test("a placeholder is an unknown wherever it stands, and the rest is checked at its place", () => {
  const { problems, unchecked } = verdictsOn({ ...PLACEHOLDERS, "a.yaml": TEMPLATED })["a.yaml"];
  assert.deepEqual(
    problems.map(({ range }) => TEMPLATED.slice(range.start.offset, range.end.offset)),
    ["7"],
  );
  assert.equal(unchecked.length, 9);

  const json = '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}, "immutable": ${FIXED}}';
  const lines = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec:\n  containers:\n  ${CONTAINERS}\n";
  assert.deepEqual(problemsIn({ ...PLACEHOLDERS, "a.json": json, "b.yaml": lines }), []);
  assert.notDeepEqual(problemsIn({ "a.yaml": configMap("immutable: ${FIXED}\n") }), []);
});

test("Pulumi's own references are no placeholders", () => {
  const program = "name: a\nruntime: yaml\noutputs:\n  a: ${absent.id}\n";
  assert.equal(problemsIn({ ...PLACEHOLDERS, "Pulumi.yaml": program }).length, 1);
});

const ERROR = (line) => `a.yaml:${line} value/unknown-field!`;
const UNUSED = (line) => `a.yaml:${line} ignore/unused`;

/** What follows four lines of a ConfigMap, and its problems. */
const IGNORES = {
  "dta: {} # plumbline-ignore value/unknown-field": [],
  "# plumbline-ignore value/unknown-field -- our fork takes it\n\n# more\ndta: {}": [],
  "#plumbline-ignore value/unknown-field: why\r\ndta: {}\r\nother: 1\r\n": [ERROR(7)],
  "dta: | # plumbline-ignore value/unknown-field\n  a": [],
  "dta: {} # plumbline-ignore value/unknown-field, value/wrong-type": [UNUSED(5)],
  "data: {} # plumbline-ignore value/unknown-field\ndta: {}": [UNUSED(5), ERROR(6)],
  "dta: {} # plumbline-ignore": [ERROR(5), UNUSED(5)],
  "dta: {} # plumbline-ignore unknown-field": [ERROR(5), UNUSED(5)],
  "# plumbline-ignore-next-line value/unknown-field\ndta: {}": [UNUSED(5), ERROR(6)],
  "dta: {}\nimmutable: 7\n# plumbline-ignore-file": [],
  "dta: {}\nimmutable: 7\n# plumbline-ignore-file value/wrong-type": [ERROR(5)],
  "# plumbline-ignore-file": [UNUSED(5)],
  "data:\n  a: |\n    # plumbline-ignore-file\n  b: '# plumbline-ignore-file'\ndta: {}": [ERROR(9)],
  "data: {} # plumbline-ignore acme/not-loaded-here": [],
};

for (const [rest, expected] of Object.entries(IGNORES)) {
  test(`ignores: ${JSON.stringify(rest)}`, () => assert.deepEqual(problemsIn({ "a.yaml": configMap(rest) }), expected));
}

test("a comment hides a warning across objects, and a problem in Terraform", () => {
  const hidden = yaml(service("web", { app: "wbe" })).replace("wbe", "wbe # plumbline-ignore link/selector");
  assert.deepEqual(problemsIn({ "a.yaml": yaml(workload("web")), "b.yaml": hidden }), []);
  const source =
    'resource "google_compute_instance" "a" {\n  scheduling {\n    // plumbline-ignore value/unknown-field\n    nonsense = 1\n  }\n}\n';
  assert.deepEqual(problemsIn({ "main.tf": source }), []);
});

test("errors past the limit of a report are not lost with those that are switched off", () => {
  const many = configMap(`data:\n${Array.from({ length: 1100 }, (_, index) => `  k${index}: 1\n`).join("")}dta: {}\n`);
  const files = { "plumbline.yaml": "severity: {value/wrong-type: off}", "a.yaml": many };
  assert.equal(verdictsOn(files)["a.yaml"].valid, false);
});
