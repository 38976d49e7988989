import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { InstanceScheduling, rules } from "plumbline-iac";
import * as slim from "plumbline-iac/slim";

test("a problem's code leads to its manual", () => {
  const [problem] = InstanceScheduling.check("hostErrorTimeoutSeconds: 100", { defaults: true }).problems;
  const rule = rules.find(({ code }) => code === problem.code);
  assert.equal(rule.severity, problem.severity);
  assert.match(rule.summary, /^`hostErrorTimeoutSeconds` is neither 0 nor/);
  assert.match(rule.manual, /hostErrorTimeoutSeconds: 100\n.*hostErrorTimeoutSeconds: 120\n/s);
});

test("a code with both severities is listed once", () => {
  const listed = rules.filter(({ code }) => code === "paste/curly-quotes");
  assert.deepEqual(
    listed.map(({ severity, sometimesWarning }) => [severity, sometimesWarning]),
    [["error", true]],
  );
});

test("the slim entry has the rules before init", () => {
  assert.throws(() => slim.unknown(), /not ready/);
  assert.deepEqual(slim.rules, rules);
});

test("only a bundle that uses the rules holds their manuals", () => {
  const holdsRules = (name) => {
    const stdin = { contents: `export { ${name} } from "plumbline-iac/slim";`, resolveDir: process.cwd() };
    return buildSync({ stdin, bundle: true, format: "esm", write: false }).outputFiles[0].text.includes(
      "sometimesWarning",
    );
  };
  assert.deepEqual(["rules", "Node"].map(holdsRules), [true, false]);
});
