import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenario } from "./playground.js";
import { eventually } from "./user.js";

const SCHEMA = readFileSync(new URL("../packages/fixtures/bakery.json", import.meta.url), "utf8");
const OVEN = "bakery:kitchen/oven:Oven";
const PROGRAM = `name: shop
runtime: yaml
resources:
  oven:
    type: bakery:kitchen:Oven
    properties:
      name: main
      doorCode: hunter2
      trais: 3
`;

async function openOven(user, text) {
  await user.drop("schema.json", SCHEMA);
  await user.page.getByLabel("Search kinds and types").fill("bakery:kitchen:oven");
  await user.page.getByRole("button", { name: OVEN }).click();
  await user.sees(user.form, new RegExp(OVEN));
  await user.load(text);
}

scenario("every token of a dropped schema gets a form", async (user, page) => {
  await user.drop("schema.json", SCHEMA);
  await page.locator(".choice").first().waitFor();
  const tokens = await user.dialog.locator(".choice code").allInnerTexts();
  assert.ok(tokens.includes(OVEN));
  await user.press("Escape");
  for (const token of tokens) {
    await user.chooseModel(token);
    await page.getByRole("form", { name: `${token} form` }).waitFor();
  }
});

scenario("a union shows the member that fits, and can change to another", async (user, page) => {
  await openOven(user, "name: a\nsize: 3\ndoor:\n  rails: 2\nheater:\n  kind: coil\n  volts: 230\n");
  assert.equal(await user.field("/door/rails").inputValue(), "2");
  await page.getByLabel("Type of size").selectOption("string");
  await page.getByLabel("Type of heater").selectOption("Burner");
  await user.field("/heater/jets").fill("4");
  assert.deepEqual(await user.get("value"), {
    name: "a",
    size: "3",
    door: { rails: 2 },
    heater: { kind: "burner", jets: 4 },
  });
});

scenario("a recursive type opens as deep as the user goes, and Any takes any shape", async (user, page) => {
  await openOven(user, "name: a\nrecipe:\n  title: rye\nnotes: x\n");
  await user.click("basedOn");
  await user.field("/recipe/basedOn/title").fill("sourdough");
  await user.click("basedOn", page.getByRole("group", { name: "basedOn" }).first().locator(".group-body"));
  await user.field("/recipe/basedOn/basedOn/title").fill("starter");

  await page.getByLabel("Type of notes").selectOption("map");
  await user.click("Add note");
  await user.type("hours");
  await page.getByLabel("Type of hours").selectOption("number");
  await user.field("/notes/hours").fill("1.5");
  const { recipe, notes } = await user.get("value");
  assert.deepEqual([recipe.basedOn.basedOn, notes], [{ title: "starter" }, { hours: 1.5 }]);
});

scenario(
  "a field that the schema marks secret is masked, and stays out of the link and the draft",
  async (user, page) => {
    await openOven(user, "name: a\ndoorCode: hunter2\n");
    assert.equal(await user.field("/doorCode").getAttribute("type"), "password");
    assert.doesNotMatch(await user.preview.innerText(), /hunter2/);

    await user.field("/name").fill("mine");
    await user.hasSaved(/name: mine/);
    assert.doesNotMatch(await user.stored(), /hunter2/);

    await user.visit(await user.shareLink());
    await user.hasText("name: mine\ndoorCode: SecretWasRemoved\n");
    await page.getByRole("form", { name: `${OVEN} form` }).waitFor();
    await user.sees(user.problems, /taken out here/);
  },
);

scenario("a whole program gets problems, fixes, completion and hover from a loaded package", async (user, page) => {
  await user.drop("Pulumi.yaml", PROGRAM);
  await user.sees(user.problems, /could not be checked/);
  await user.drop("schema.json", SCHEMA);
  await user.sees(user.problems, /oven: trais\s+line 9/);
  await user.problems.locator('li:has-text("trais") .fix').click();
  await user.hasText(PROGRAM.replace("trais", "trays"));

  await user.textPane.getByText("trays").hover();
  await user.sees(page.locator(".hover-help"), /integer/);
  await user.textPane.focus();
  await user.press("ControlOrMeta+End");
  await user.type("  shop:\ntype: bakery:Sho");
  await page.locator(".cm-tooltip-autocomplete").getByText(/Shop$/).click();
  await user.hasText(/type: bakery:(index:)?Shop$/);
  await user.sees(user.problems, /street/);

  await user.click("Share");
  await user.sees(user.dialog, /Taken out: 1 value\s+Line 8\s+doorCode is a secret/);
});

scenario("a schema that is cut short gets a message", async (user) => {
  await user.drop("schema.json", SCHEMA.slice(0, -200));
  await user.sees(user.notices, /schema\.json was not opened: .*schema/);
});

scenario("a schema is kept across a reload until it is removed", async (user) => {
  await user.open("Pulumi.yaml", PROGRAM);
  await user.drop("schema.json", SCHEMA);
  await user.sees(user.problems, /trais/);
  await user.reload();
  assert.doesNotMatch(await user.verdict.innerText(), /Valid/);
  await user.sees(user.problems, /trais/);
  // The draft was first saved while nothing told of this field.
  await eventually(async () => assert.doesNotMatch(await user.stored(), /hunter2/));

  await user.chooseModel(OVEN);
  await user.typeAtEnd("name: a\n");
  await user.click("Schemas");
  await user.dialog.getByRole("button", { name: /^Remove bakery/ }).click();
  await user.sees(user.problems, /whose schema is not loaded/);
  await user.reload();
  await user.hasText("name: a\n");
  await user.sees(user.problems, /whose schema is not loaded/);
  await user.switchTo("Pulumi.yaml");
  await user.sees(user.verdict, /not checked/);
});
