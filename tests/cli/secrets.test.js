// No output of the command line shows a secret. In the samples, each secret holds Hunter2 or 47114711.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/shell.ts";
import { Random } from "../support/random.js";
import { node, plumbline } from "./support.js";

const FIXTURES = join(ROOT, "tests/secrets/fixtures");
const PACKAGE = ["--package", join(FIXTURES, "schema.json")];
const SAMPLES = readdirSync(FIXTURES)
  .filter((name) => name !== "schema.json")
  .map((name) => [name, readFileSync(join(FIXTURES, name), "utf8")]);
const TARGETS = ["typescript", "kotlin", "pulumi-yaml", "terraform"];

/** The text with one secret that its field may refuse, and one slip. */
function damaged(random, sample) {
  const somewhere = (text, pattern, change) => {
    const { index, 0: found } = random.pick(...text.matchAll(pattern));
    return text.slice(0, index) + change(found) + text.slice(index + found.length);
  };
  const text = somewhere(sample, /Hunter2/g, () => random.pick("Hunter2 !", "*Hunter2", "[Hunter2]", "47114711"));
  return random.pick(
    () => text,
    () => text.slice(0, random.below(text.length)),
    () => somewhere(text, /["[\]{}:,=]/g, () => ""),
    () => somewhere(text, /["[\]{}:,=]/g, (mark) => random.pick('"', "[", "}", "\t") + mark),
    () => somewhere(text, /^.+\n/gm, (line) => random.pick(line + line, `  ${line}`, line.replace(/^ {2}/, ""))),
    () => somewhere(text, /\w(?="?: )|\w(?= +=)/g, (last) => `${last}x`),
  )();
}

function assertHidden({ stdout, stderr }) {
  const leaks = (stdout + stderr).split("\n").filter((line) => /hunter|47114711/i.test(line));
  assert.deepEqual(leaks, []);
}

test("no format of check shows a secret of a damaged file", () => {
  const random = new Random(1);
  const files = Object.fromEntries(
    Array.from({ length: 900 }, (_, index) => {
      const [name, sample] = SAMPLES[index % SAMPLES.length];
      return [`${index}-${name}`, damaged(random, sample)];
    }),
  );
  const names = Object.keys(files);
  for (const format of ["pretty", "json", "github"]) {
    for (const reading of [PACKAGE, [...PACKAGE, "--model", "Node"]]) {
      // One model knows nothing of the secret fields of another.
      const given = reading === PACKAGE ? names : names.filter((name) => /manifests|list|node/.test(name));
      for (let from = 0; from < given.length; from += 300) {
        const result = plumbline(["check", ...given.slice(from, from + 300), ...reading, "--format", format], files);
        assert.equal(result.status, 1, result.stderr);
        assertHidden(result);
      }
    }
  }
});

test("convert writes a secret neither into code nor into its problems", () => {
  const random = new Random(2);
  for (const [name, sample] of SAMPLES) {
    const convert = (text, target) => plumbline(["convert", name, "--to", target, ...PACKAGE], { [name]: text });
    const sound = convert(sample, "typescript");
    // Pulumi refuses a program with aliases.
    assert.equal(sound.status, name === "aliases.yaml" ? 1 : 0, sound.stderr);
    assertHidden(sound);
    for (const target of TARGETS) assertHidden(convert(damaged(random, sample), target));
  }
});

test("a problem in a secret says so, and keeps its pointer", () => {
  const input = node("a", "  labels:\n    token: {fn::secret: Hunter2}\n");
  const [problem] = JSON.parse(plumbline("check - --format json", {}, { input }).stdout).files[0].problems;
  assert.deepEqual([problem.secret, problem.pointer], [true, "/metadata/labels/token"]);
  assert.match(plumbline("check -", {}, { input }).stdout, /\]\n +=.* \/metadata\/labels\/token\n/);
});

test("the words of a value hide nothing", () => {
  for (const words of ["this secret", "part of a secret", "'[secret]'"]) {
    const { stdout } = plumbline("check -", {}, { input: node("a", `  labels:\n    note: ${words}\n`) });
    assert.ok(stdout.includes(` 6 |     note: ${words}\n`), stdout);
  }
});
