// `model.input`, by itself and in TanStack Form.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FieldApi, FormApi } from "@tanstack/form-core";
import { AckConfig, InstanceScheduling, loadPackage, models } from "plumbline-iac/kubernetes";

test("it takes what create takes, and gives what create gives", () => {
  const spot = { provisioningModel: "SPOT" };
  assert.deepEqual(InstanceScheduling.input["~standard"].validate(spot), { value: InstanceScheduling.create(spot) });
  assert.ok(InstanceScheduling["~standard"].validate(spot).issues.length > 0);
  const { issues } = AckConfig.input["~standard"].validate({ limitCpu: 1, limitMemory: 1 });
  assert.deepEqual(
    issues.map(({ path }) => path),
    [["ackInstanceId"], ["namespace"]],
  );
});

test("its JSON Schema requires only what has no default", () => {
  const { input, output } = AckConfig.input["~standard"].jsonSchema;
  const draft = { target: "draft-07" };
  assert.deepEqual(input(draft).required, ["ackInstanceId", "namespace", "limitCpu", "limitMemory"]);
  assert.deepEqual(output(draft), AckConfig["~standard"].jsonSchema.output(draft));

  const size = { type: "integer", default: 1 };
  const schema = {
    name: "shop",
    resources: { "shop:index:Store": { inputProperties: { size }, requiredInputs: ["size"] } },
  };
  for (const model of [...Object.values(models), loadPackage(JSON.stringify(schema)).model("shop:Store")]) {
    const needed = model.describe().shapes[0].fields.filter(({ required }) => required);
    assert.deepEqual(
      model.input.jsonSchema().required,
      needed.map(({ name }) => name),
      model.name,
    );
  }
});

test("TanStack Form shows each fault at its field, an organisation's too, and submits a sound value", async () => {
  const check = ({ maxRunDurations: [limit] }) =>
    limit?.seconds > 3600 ? [{ pointer: "/maxRunDurations/0/seconds", message: "an hour at most" }] : [];
  const { input } = InstanceScheduling.extend({ rules: [{ code: "acme/short-runs", check }] });
  const submitted = [];
  const form = new FormApi({
    defaultValues: { provisioningModel: "SPOT", maxRunDurations: [{ seconds: 60 }] },
    validators: { onChange: input },
    onSubmit: ({ value }) => submitted.push(input["~standard"].validate(value).value),
  });
  const [model, seconds] = ["provisioningModel", "maxRunDurations[0].seconds"].map(
    (name) => new FieldApi({ form, name }),
  );
  const unmounts = [form, model, seconds].map((part) => part.mount());
  const errorsOf = (field) => field.state.meta.errors.map(({ message }) => message);

  model.handleChange("CHEAP");
  seconds.handleChange(7200);
  assert.match(errorsOf(model).join(), /CHEAP/);
  assert.deepEqual(errorsOf(seconds), ["an hour at most"]);
  await form.handleSubmit();
  assert.deepEqual(submitted, []);

  model.handleChange("SPOT");
  seconds.handleChange(600);
  await form.handleSubmit();
  assert.deepEqual(
    submitted.map(({ automaticRestart }) => automaticRestart),
    [false],
  );
  for (const unmount of unmounts) unmount?.();
});
