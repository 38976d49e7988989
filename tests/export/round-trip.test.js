// Code that is read again gives the arguments that it was written from.

import assert from "node:assert/strict";
import { test } from "node:test";
import { extract, models } from "plumbline-iac";
import { emitted, FULL, generated, UNKNOWN } from "./samples.js";

const samples = [...FULL, ...generated(4, 400)];

for (const target of ["terraform", "pulumi-yaml"]) {
  test(`${target} gives the same arguments again`, () => {
    // Terraform reads a missing name from a variable, which comes back as an unknown.
    const named = samples.filter(({ model, value }) => !model.endsWith("GroupManager") || value.name);
    const programs = emitted(named, target, "r");
    assert.ok(programs.length > 250);
    for (const { model, value, code } of programs) {
      const { found, problems } = extract(code);
      assert.deepEqual([problems, found.length], [[], 1], code);
      const [again, first] = [models[found[0].model].toArgs(found[0].value), models[model].toArgs(value)];
      // A completed value has a size of 0 whether or not it was stated. Its origin tells which.
      if (again.targetSize === undefined && found[0].origin.unset?.includes("targetSize") === false)
        again.targetSize = 0;
      assert.deepEqual(again, first, code);
    }
  });

  test(`${target} with references is read back with no error`, () => {
    for (const { code } of emitted(UNKNOWN, target, "u")) {
      const { found, problems } = extract(code);
      assert.deepEqual([problems, found.map(({ valid }) => valid)], [[], [true]], code);
    }
  });
}
