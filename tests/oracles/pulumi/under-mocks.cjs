// Runs the programs that run.json names under Pulumi's mocks, and prints each resource's inputs by its name.

const { createRequire } = require("node:module");
const { resolve } = require("node:path");

const load = createRequire(resolve("run.json"));
const { runtime } = load("@pulumi/pulumi");
const { programs, config } = load("./run.json");

const seen = {};
const mocks = {
  newResource({ name, inputs }) {
    seen[name] = inputs;
    return { id: name, state: inputs };
  },
  call: ({ inputs }) => inputs,
};

runtime.setMocks(mocks, "project").then(() => {
  runtime.setAllConfig(config);
  for (const program of programs) load(`./${program}.js`);
  process.once("beforeExit", () => process.stdout.write(JSON.stringify(seen)));
});
