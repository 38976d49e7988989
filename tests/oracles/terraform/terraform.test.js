// Generated Terraform, whole and damaged, given to `terraform fmt` and `terraform validate`. Neither needs credentials or a network.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { extract, InstanceGroupManager, InstanceScheduling, unknown } from "../../../pkg/index.js";
import { condaTools } from "../../../scripts/lib/toolchain.ts";
import { AWKWARD, emitted, FULL, generated, KNOWN, SECRET, UNKNOWN } from "../../export/samples.js";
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

/** Each text that differs from `code` by one argument of its resource. */
function* withOneChanged(code) {
  const lines = code.split("\n");
  for (const [index, line] of lines.entries()) {
    const [, key] = line.match(/^( +[a-z_]+) += .*[^{[]$/) ?? [];
    if (!key) continue;
    const values = ["null", '""', '"none"', '"7"', "0", "-1", "1.5", "101", "3601", "true", "[]", "{}"];
    for (const changed of ["", line.replace(key, `${key}x`), ...values.map((value) => `${key} = ${value}`)]) {
      yield { change: `${line.trim()} -> ${changed.trim()}`, code: lines.with(index, changed).join("\n") };
    }
  }
}

test("what the provider refuses in a checked block is an error here too", (context) => {
  const isStable = ({ model, code }) => model !== "AckConfig" && !code.includes("google-beta");
  const changes = emitted(FULL, "terraform", "r")
    .filter(isStable)
    .flatMap(({ model, name, code }) => {
      const start = model === "InstanceScheduling" ? code.indexOf("scheduling {") : 0;
      const inPlace = (one) => ({ ...one, code: code.slice(0, start) + one.code, label: `"${name}"` });
      return [...withOneChanged(code.slice(start))].map(inPlace);
    })
    .map((one, index) => ({ ...one, name: `c${index}`, code: one.code.replace(one.label, `"c${index}"`) }));
  const refused = new Set(diagnostics(changes).map((line) => line.split(".")[0]));
  const passes = ({ code }) => extract(code).found.every(({ valid }) => valid);
  const missed = changes.filter((one) => refused.has(one.name) && passes(one));
  assert.ok(refused.size > 300);
  assert.deepEqual(
    missed.map(({ change }) => change),
    [],
  );
  context.diagnostic(`${changes.length} files, of which the provider refuses ${refused.size}`);
});
