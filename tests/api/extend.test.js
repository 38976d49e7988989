// An organisation's own rules, in every member of every sort of model, and in whole files.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as small from "plumbline-iac";
import {
  AckConfig,
  Deployment,
  edit,
  emitAll,
  extract,
  InstanceScheduling,
  kind,
  loadCrds,
  loadPackage,
  Node,
  openFile,
  Secret,
  secret,
  unknown,
  ValidationError,
} from "plumbline-iac/kubernetes";

const ceiling = {
  code: "acme/cpu-ceiling",
  check: (value) => {
    if (value.limitCpu <= 16) return [];
    const fix = { title: "Use 16", patches: [{ op: "replace", path: "/limitCpu", value: 16 }] };
    return [{ pointer: "/limitCpu", message: "our ceiling is 16 CPUs", help: "Ask for less.", fix }];
  },
};
const Ours = AckConfig.extend({ rules: [ceiling] });
const good = { ackInstanceId: `c${"0".repeat(32)}`, namespace: "spark", limitCpu: 2, limitMemory: 4 };
const bad = { ...good, limitCpu: 32 };
const yaml = (value) => AckConfig.stringify(value, "yaml");

const brief = ({ problems }) => problems.map(({ code, pointer }) => `${code} ${pointer}`);
const marked = (text, { range }) => text.slice(range.start.offset, range.end.offset);
const withRule = (model, check, more) => model.extend({ rules: [{ code: "acme/rule", check, ...more }] });
const needsTeam = ({ metadata }) =>
  metadata.labels?.team ? [] : [{ pointer: "/metadata/labels/team", message: "name a team" }];
const AT_CEILING = ["acme/cpu-ceiling /limitCpu"];

function refusalOf(work) {
  try {
    work();
  } catch (error) {
    assert.ok(error instanceof ValidationError, error.stack);
    return error;
  }
  assert.fail("nothing was thrown");
}

const labels = { app: "web" };
const web = (container = {}) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name: "web" },
  spec: {
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: { containers: [{ name: "web", image: "nginx:1.27", ...container }] } },
  },
});

const CRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: deployments.acme.dev }
spec:
  group: acme.dev
  scope: Namespaced
  names: { kind: Deployment, plural: deployments }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: { type: object, properties: { size: { type: integer, default: 9 } } }
`;
const SCHEMA = JSON.stringify({
  name: "shop",
  resources: {
    "shop:db/store:Store": {
      inputProperties: { size: { type: "integer" }, password: { type: "string", secret: true } },
    },
  },
});

describe("a rule", () => {
  test("holds in every member that gives a verdict, and leaves the original alone", () => {
    const text = yaml(bad);
    const verdicts = {
      validate: Ours.validate(bad, { defaults: true }),
      check: Ours.check(text, { defaults: true }),
      parse: Ours.parse(text, { defaults: true }),
      inspect: Ours.inspect(text),
      create: refusalOf(() => Ours.create(bad)),
      toArgs: refusalOf(() => Ours.toArgs(bad)),
      emit: Ours.emit(bad, "terraform"),
      openFile: openFile(text, { model: Ours }).check(),
    };
    for (const [member, verdict] of Object.entries(verdicts)) assert.deepEqual(brief(verdict), AT_CEILING, member);
    assert.equal(verdicts.parse.value, undefined);
    assert.equal(verdicts.emit.code, "");
    const issues = [{ message: "our ceiling is 16 CPUs", path: ["limitCpu"] }];
    assert.deepEqual(Ours["~standard"].validate(AckConfig.create(bad)), { issues });
    assert.deepEqual(Ours.input["~standard"].validate(bad), { issues });
    assert.deepEqual(Ours.create(good), AckConfig.create(good));
    assert.equal(AckConfig.validate(bad, { defaults: true }).valid, true);
  });

  test("holds in a kind's dry run and update", () => {
    const Teams = withRule(Deployment, needsTeam);
    for (const verdict of [Teams.dryRun(web()), Teams.validateUpdate(web(), web()), Teams.emit(web(), "typescript")]) {
      assert.deepEqual(brief(verdict), ["acme/rule /metadata/labels/team"]);
    }
    assert.equal(Teams.dryRun(web()).value, undefined);
    assert.equal(Teams.kind, "Deployment");
    const Leases = withRule(kind("coordination.k8s.io/v1", "Lease"), needsTeam);
    assert.equal(Leases.validate({ metadata: { name: "a" } }).valid, false);
  });

  test("has a range and a fix in each document and list item", () => {
    const text = `${yaml(good)}---\n${yaml({ items: [good, bad] })}`;
    const [problem, ...others] = Ours.check(text, { defaults: true }).problems;
    assert.deepEqual(
      [problem.pointer, problem.document, marked(text, problem), others],
      ["/items/1/limitCpu", 1, "32", []],
    );
    assert.equal(edit(text, problem.fix.patches, { document: 1 }).text, text.replace("32\n", "16\n"));
  });

  test("sees defaults, and its fix writes what the text lacks", () => {
    const path = "/spec/strategy/type";
    const fix = { title: "Recreate", patches: [{ op: "replace", path, value: "Recreate" }] };
    const Strict = withRule(Deployment, ({ spec }) =>
      spec.strategy.type === "Recreate" ? [] : [{ pointer: path, message: "recreate it", fix }],
    );
    const text = yaml(web());
    const [problem] = Strict.check(text).problems;
    assert.equal(marked(text, problem), "spec");
    assert.deepEqual(Strict.check(edit(text, problem.fix.patches).text).problems, []);
  });

  test("that warns refuses nothing", () => {
    const Mild = AckConfig.extend({ rules: [{ ...ceiling, severity: "warning" }] });
    const { code, problems } = Mild.emit(bad, "terraform");
    assert.deepEqual([code !== "", problems[0].severity, Mild.create(bad).limitCpu], [true, "warning", 32]);
  });

  test("adds to those of an earlier extension", () => {
    const first = Ours.extend({ fields: { "/namespace": { readOnly: true } } });
    const check = () => [{ pointer: "/namespace", message: "no" }];
    const second = first.extend({ rules: [{ code: "team/no", check }], fields: { "/namespace": { label: "Team" } } });
    assert.deepEqual(brief(second.inspect(yaml(bad))), ["team/no /namespace", ...AT_CEILING]);
    assert.deepEqual(brief(first.inspect(yaml(bad))), AT_CEILING);
    assert.deepEqual(second.describe().fields, { "/namespace": { readOnly: true, label: "Team" } });
    assert.deepEqual(
      second.ownRules.map(({ code }) => code),
      ["acme/cpu-ceiling", "team/no"],
    );
  });

  test("holds only for its own value in emitAll", () => {
    const resources = [AckConfig, Ours].map((model, index) => ({ model, value: bad, name: `group${index}` }));
    const { code, problems } = emitAll(resources, "typescript");
    assert.deepEqual([code, problems.map(({ document }) => document)], ["", [1]]);
  });

  test("may call Plumbline, and change its copy of the value", () => {
    const meddle = (value) => {
      value.limitCpu = 1;
      return AckConfig.validate(value, { defaults: true }).problems.filter(({ code }) => code.startsWith("acme/"));
    };
    const Both = withRule(AckConfig, meddle).extend({ rules: [ceiling] });
    assert.deepEqual(brief(Both.inspect(`${yaml(bad)}---\n${yaml(bad)}`)), [...AT_CEILING, ...AT_CEILING]);
    assert.equal(Both.create(good).limitCpu, 2);
  });

  test("that fails is an error which names it", () => {
    const failures = [
      [() => JSON.parse("{"), /JSON/],
      [() => undefined, /must return an array/],
      [() => [{ message: "x" }], /needs a pointer/],
      [() => [{ pointer: "" }], /needs a message/],
      [() => [{ pointer: "", message: "x", fix: { title: "x", patches: [{ op: "copy" }] } }], /each patch/],
    ];
    for (const [check, cause] of failures) {
      const { valid, problems } = withRule(AckConfig, check, { severity: "warning" }).inspect(yaml(good));
      assert.deepEqual([valid, problems.map(({ code }) => code)], [false, ["extend/rule-failed"]]);
      assert.match(problems[0].message, /^the rule acme\/rule failed: /);
      assert.match(problems[0].message, cause);
    }
  });

  test("adds nothing to a fault in what it reads, and still runs beside any other", () => {
    const Prefixed = withRule(Ours, ({ namespace }) =>
      namespace.startsWith("s") ? [] : [{ pointer: "", message: "x" }],
    );
    const judge = (value) => brief(Prefixed.validate(value, { defaults: true }));
    assert.equal(judge({ ...good, limitCpu: "lots" }).length, 1);
    assert.deepEqual(
      judge({ ...bad, namespace: undefined }).filter((line) => /^(acme|extend)/.test(line)),
      AT_CEILING,
    );
    assert.equal(judge(null).length, 1);
  });
});

describe("an unknown", () => {
  test("stops only the rules that read it, which the report lists", () => {
    const { valid, unchecked } = Ours.validate({ ...good, limitCpu: unknown() }, { defaults: true });
    assert.equal(valid, true);
    assert.match(unchecked.find(({ pointer }) => pointer === "/limitCpu").reason, /acme\/cpu-ceiling/);
    assert.deepEqual(brief(Ours.validate({ ...bad, namespace: unknown() }, { defaults: true })), AT_CEILING);
    assert.equal(Ours.validate(unknown()).valid, true);
  });

  test("stops a rule that catches, or that reads a default which depends on it", () => {
    const finding = [{ pointer: "", message: "no" }];
    const first = (value) => value.spec.template.spec.containers[0];
    const catching = (value) => {
      try {
        return first(value).image.startsWith("acme/") ? [] : finding;
      } catch {
        return finding;
      }
    };
    for (const check of [catching, (value) => (first(value).imagePullPolicy === "Always" ? [] : finding)]) {
      assert.equal(withRule(Deployment, check).validate(web()).valid, false);
      assert.deepEqual(withRule(Deployment, check).validate(web({ image: unknown() })).problems, []);
    }
  });

  test("is what a patch leaves out", () => {
    const program = (type) =>
      `name: p\nruntime: yaml\nresources:\n  n:\n    type: kubernetes:core/v1:${type}\n    properties:\n      metadata: { name: a }\n`;
    const models = [withRule(Node, needsTeam)];
    assert.deepEqual(brief(openFile(program("Node"), { models }).check()), ["acme/rule /metadata/labels/team"]);
    assert.deepEqual(brief(openFile(program("NodePatch"), { models }).check()), []);
  });
});

describe("a secret", () => {
  test("is judged, and a message that cannot hold it stays", () => {
    const [problem] = Ours.validate({ ...good, limitCpu: secret(48) }, { defaults: true }).problems;
    assert.deepEqual([problem.message, problem.secret, problem.fix], ["our ceiling is 16 CPUs", true, undefined]);
  });

  test("is in no message, help, pointer or fix, however the rule changed it", () => {
    const tells = ({ stringData: { password } }) => [
      { pointer: "/stringData/password", message: `the password ${password} is too weak for us` },
      { pointer: `/metadata/labels/${password}`, message: `it starts with ${password.slice(0, 5).toUpperCase()}` },
      { pointer: "/type", message: btoa(password), help: password },
      {
        pointer: "/type",
        message: "move it",
        fix: { title: password, patches: [{ op: "add", path: "/type", value: password }] },
      },
    ];
    const throws = ({ stringData }) => {
      throw new Error(`cannot take ${JSON.stringify(stringData)}`);
    };
    const value = {
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name: "db" },
      stringData: { password: "hunter2-%%" },
    };
    for (const [check, count] of [
      [tells, 4],
      [throws, 1],
    ]) {
      const model = withRule(Secret, check);
      const text = yaml(value);
      for (const { problems } of [
        model.validate(value),
        model.check(text),
        openFile(text, { models: [model] }).check(),
      ]) {
        assert.equal(problems.length, count);
        assert.doesNotMatch(JSON.stringify(problems), /hunte|%%|aHVud/i);
      }
    }
    const messages = withRule(Secret, tells)
      .validate(value)
      .problems.map(({ message }) => message);
    assert.ok(messages.includes("the password [secret] is too weak for us"), messages.join("\n"));
  });
});

test("a secret of Terraform or Pulumi stays out of a rule's words", () => {
  const check = ({ terminationTime }) => [
    { pointer: "/terminationTime", message: `we never stop at ${terminationTime}` },
  ];
  const models = [withRule(InstanceScheduling, check)];
  const time = "2031-07-19T00:00:00Z";
  const vm =
    "name: p\nruntime: yaml\nresources:\n  vm:\n    type: gcp:compute:Instance\n    properties:\n      scheduling:\n";
  const texts = [
    `variable "end" {\n  default = "${time}"\n  sensitive = true\n}\nresource "google_compute_instance" "vm" {\n  scheduling {\n    termination_time = var.end\n  }\n}\n`,
    `${vm}        terminationTime: { fn::secret: "${time}" }\n`,
  ];
  const [terraform, pulumi] = texts.map((text) => openFile(text, { models }).check());
  // Terraform's sensitive values are not followed, so they are unknowns.
  assert.deepEqual([terraform.problems, terraform.unchecked.length], [[], 1]);
  assert.ok(pulumi.problems.some(({ message }) => message === "we never stop at [secret]"));
});

describe("a whole file", () => {
  const noSpot = ({ provisioningModel }) => {
    const fix = { title: "Use STANDARD", patches: [{ op: "replace", path: "/provisioningModel", value: "STANDARD" }] };
    return provisioningModel === "SPOT" ? [{ pointer: "/provisioningModel", message: "no Spot VMs", fix }] : [];
  };
  // The file of rules may import another entry than the one that checks.
  const models = [withRule(small.InstanceScheduling, noSpot), withRule(Deployment, needsTeam)];
  const own = (text, options) =>
    openFile(text, options)
      .check()
      .problems.filter(({ code }) => code === "acme/rule");
  const terraform = (value) =>
    `resource "google_compute_instance" "vm" {\n  scheduling {\n    provisioning_model = ${value}\n  }\n}\n`;

  test("of Terraform gets ranges and fixes in its own terms", () => {
    const text = terraform('"SPOT"');
    const [problem] = own(text, { models });
    assert.equal(marked(text, problem), '"SPOT"');
    assert.equal(openFile(text).fix(problem).text, terraform('"STANDARD"'));
    assert.deepEqual(own(terraform("local.elsewhere"), { models }), []);
    assert.deepEqual(own(text, { models: [InstanceScheduling] }), []);
    assert.ok(brief(extract(text, { models, values: false }).found[0]).includes("acme/rule /provisioningModel"));
  });

  test("of Pulumi does too", () => {
    const text = `name: p\nruntime: yaml\nresources:\n  vm:\n    type: gcp:compute:Instance\n    properties:\n      scheduling: { provisioningModel: SPOT }\n`;
    const [problem] = own(text, { models });
    assert.equal(marked(text, problem), "SPOT");
    assert.equal(openFile(text).fix(problem).text, text.replace("SPOT", "STANDARD"));
  });

  test("tells a custom kind from a built-in one of its name, and needs no crds", () => {
    const small = ({ spec }) => (spec.size > 5 ? [{ pointer: "/spec/size", message: "too large" }] : []);
    const Custom = withRule(loadCrds(CRD).kind("acme.dev/v1", "Deployment"), small);
    const custom = { apiVersion: "acme.dev/v1", kind: "Deployment", metadata: { name: "a" }, spec: {} };
    assert.deepEqual(brief(Custom.dryRun(custom)), ["acme/rule /spec/size"]);
    const problems = own(`${yaml(web())}---\n${yaml(custom)}`, { models: [...models, Custom] });
    assert.deepEqual(
      problems.map(({ document, message }) => [document, message]),
      [
        [0, "name a team"],
        [1, "too large"],
      ],
    );
  });

  test("finds a package's resource, with or without the package", () => {
    const check = ({ size, password }) =>
      size > 5 ? [{ pointer: "/size", message: `too large for ${password}` }] : [];
    const Store = withRule(small.loadPackage(SCHEMA).model("shop:db:Store"), check);
    const text =
      "name: p\nruntime: yaml\nresources:\n  s:\n    type: shop:db:Store\n    properties:\n      size: 9\n      password: hunter2\n";
    for (const packages of [[], [loadPackage(SCHEMA)]]) {
      const [problem] = own(text, { models: [Store], packages });
      assert.deepEqual([marked(text, problem), problem.message], ["9", "too large for [secret]"]);
    }
    assert.equal(Store.validateUpdate({ size: 1 }, { size: 9 }).valid, false);
  });

  test("refuses what is no model", () => {
    assert.match(refusalOf(() => openFile("", { models: [ceiling] })).message, /array of models/);
    assert.equal(extract("", { models: Ours }).problems[0].code, "input/argument");
  });
});

test("a bad rule or an unknown pointer is an error at once", () => {
  const check = () => [];
  const mistakes = [
    [undefined, /must be an object/],
    [{ rule: [] }, /unknown key "rule"/],
    [{ rules: ceiling }, /must be an array/],
    [{ rules: [check] }, /rules\[0\] must be an object/],
    [{ rules: [{ check }] }, /needs a code/],
    [{ rules: [{ code: "a/b" }] }, /"a\/b" needs a function/],
    [{ rules: [{ code: "a/b", check: async () => [] }] }, /is async/],
    [{ rules: [{ code: "a/b", check, severity: "fatal" }] }, /severity/],
    [{ rules: [ceiling, ceiling] }, /another rule has the code/],
    [{ rules: [{ code: "input/empty", check }] }, /another rule has the code/],
    [{ fields: { limitCpu: {} } }, /not the JSON pointer/],
    [{ fields: { "/limitCPU": {} } }, /no field "\/limitCPU".*limitCpu/],
    [{ fields: { "/limitCpu/x": {} } }, /no field/],
    [{ fields: { "/volumes/name": {} } }, /\/volumes\/\*/],
    [{ fields: { "/limitCpu": { readonly: true } } }, /unknown key "readonly"/],
    [{ fields: { "/limitCpu": { hidden: "yes" } } }, /true or false/],
  ];
  for (const [extension, words] of mistakes) {
    const { message, problems } = refusalOf(() => AckConfig.extend(extension));
    assert.match(`${message} ${problems[0].help}`, words);
  }
  const fields = { "/metadata/labels/acme.dev~1team": { readOnly: true }, "/spec/taints/*/key": { help: "Ask us." } };
  const text = "spec:\n  taints:\n    - key: a\n";
  assert.equal(Node.extend({ fields }).hover(text, text.indexOf("key")).help, "Ask us.");
});
