// Generated Terraform, given to `terraform fmt` and `terraform validate`. Neither needs credentials or a network.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { InstanceGroupManager, InstanceScheduling, unknown } from "../../../pkg/index.js";
import { condaTools } from "../../../scripts/lib/toolchain.ts";
import { AWKWARD, emitted, generated, KNOWN, SECRET, UNKNOWN } from "../../export/samples.js";
import { Random } from "../../support/random.js";
import { scratch } from "../../support/scratch.js";

const tools = condaTools("terraform", ["terraform", "terraform-provider-google=7.33.0"]);
const terraform = join(tools, "terraform");
const OFFLINE = { CHECKPOINT_DISABLE: "1" };

const samples = [
  ...KNOWN,
  ...generated(2, 100),
  ...SECRET,
  ...UNKNOWN,
  { model: "InstanceScheduling", value: unknown() },
];
const programs = emitted(samples, "terraform", "r");
const moduleOf = (files) =>
  scratch(
    files.map(({ name, code }) => [`${name}.tf`, code]),
    OFFLINE,
  );

function diagnostics(files) {
  const { run, attempt } = moduleOf(files);
  run(terraform, "init", "-plugin-dir", join(tools, "../plugins"));
  const { diagnostics } = JSON.parse(attempt(terraform, "validate", "-json").stdout);
  return diagnostics.map(({ range, summary, detail }) => `${range?.filename}: ${summary}: ${detail}`);
}

test("terraform fmt changes nothing", (context) => {
  moduleOf(programs).run(terraform, "fmt", "-check", "-diff");
  context.diagnostic(`${programs.length} files`);
});

test("the Google provider takes every file that does not ask for the beta one", (context) => {
  const stable = programs.filter(({ model, code }) => model !== "AckConfig" && !code.includes("google-beta"));
  assert.ok(stable.length > 100);
  assert.deepEqual(diagnostics(stable), []);
  context.diagnostic(`${stable.length} files`);
});

test("it refuses a field for which the beta provider is asked", () => {
  const { code } = InstanceScheduling.emit({ maintenanceInterval: "PERIODIC" }, "terraform");
  const [refusal] = diagnostics([{ name: "beta", code: code.replace("provider = google-beta", "") }]);
  assert.match(refusal, /Unsupported argument.*maintenance_interval/);
});

test("Terraform reads each string as the text that it was", () => {
  const random = new Random(3);
  const texts = [
    ...AWKWARD,
    ...Array.from({ length: 500 }, () => `a${random.some(8, () => random.pick(...'$%{}\\"\n~')).join("")}`),
  ];
  // validate evaluates locals, and `tonumber` fails on the text that a mismatch gives it.
  const comparison = (description, text, index) => {
    const { code } = InstanceGroupManager.emit(
      { baseInstanceName: "a", versions: [{ instanceTemplate: "a" }], description },
      "terraform",
    );
    const [, literal] = code.match(/description += ([^\n]*)/);
    return `same${index} = tonumber(base64encode(${literal}) == "${Buffer.from(text).toString("base64")}" ? "0" : "differs")`;
  };
  const mismatches = (lines) => diagnostics([{ name: "strings", code: `locals {\n${lines.join("\n")}\n}\n` }]);
  assert.deepEqual(mismatches(texts.map((text, index) => comparison(text, text, index))), []);
  assert.equal(mismatches([comparison("a", "b", 0)]).length, 1);
});
