// The element as a platform team uses it: an extended model, inside a form of their own.

import assert from "node:assert/strict";
import { embedded } from "./embedded.js";
import { eventually } from "./user.js";

const ID = `c${"0".repeat(32)}`;
const TEXT = `ackInstanceId: ${ID} # ours\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\n`;

function requestForm(page, properties) {
  return page.evaluate((properties) => {
    const check = ({ limitCpu }) =>
      limitCpu > 16 ? [{ pointer: "/limitCpu", message: "our ceiling is 16 CPUs" }] : [];
    const model = api.AckConfig.extend({
      rules: [{ code: "acme/cpu-ceiling", check }],
      fields: {
        "/ackInstanceId": { hidden: true },
        "/namespace": { readOnly: true, label: "Team namespace", help: "Ask the platform team." },
        "/volumes/*/type": { hidden: true },
      },
    });
    document.body.innerHTML = '<form><fieldset></fieldset><button id="send">Send</button><input type="reset"></form>';
    const [form] = document.forms;
    window.sent = [];
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      sent.push(Object.fromEntries(new FormData(form)));
    });
    return embed({ model, name: "config", ...properties }, form.firstChild);
  }, properties);
}

embedded(
  "fields are hidden, locked and relabelled, and a hidden one keeps its value and shows its problem",
  async (user) => {
    await requestForm(user.page, { text: TEXT });
    assert.equal(await user.field("/ackInstanceId").count(), 0);
    const namespace = user.form.getByLabel("Team namespace");
    assert.equal(await namespace.isEditable(), false);
    await namespace.focus();
    await user.sees(user.form.locator(".help-bar"), /Ask the platform team/);
    await user.field("/limitCpu").fill("8");
    await user.hasText(TEXT.replace("Cpu: 2", "Cpu: 8"));

    await user.load(`${TEXT.replace(ID, "analytics")}volumes: [{ name: a, path: /a }]\n`);
    await user.sees(user.form, /In ackInstanceId, which this form does not show/);
    await user.sees(user.form, /type is required/);
    assert.equal(await user.field("/volumes/0/type").count(), 0);
  },
);

embedded("a rule shows at its field, and stops the code and the submission", async (user, page) => {
  await requestForm(page, { text: TEXT });
  await user.field("/limitCpu").fill("32");
  await user.sees(user.form, /our ceiling is 16 CPUs/);
  await page.click("#send");
  await user.isIn(user.field("/limitCpu"));
  assert.equal(await user.get("validationMessage"), "limitCpu: our ceiling is 16 CPUs");

  await user.click("Copy as…");
  await page.locator("dialog").getByText("Terraform").click();
  await user.sees(page.locator("dialog .output"), /our ceiling/);
  assert.equal(await user.button("Copy").isDisabled(), true);
  await user.press("Escape");

  await user.field("/limitCpu").fill("16");
  await page.click("#send");
  assert.deepEqual(await page.evaluate(() => sent), [{ config: TEXT.replace("Cpu: 2", "Cpu: 16") }]);
});

embedded("the form sees a new text at once, resets it, and disables it", async (user, page) => {
  await requestForm(page, { text: TEXT });
  const afterSetting = await user.editor.evaluate((editor, text) => {
    editor.text = "limitCpu: [";
    const broken = [editor.form.checkValidity(), new FormData(editor.form).get("config")];
    editor.text = text;
    editor.setCustomValidity("taken");
    const custom = editor.form.checkValidity();
    editor.setCustomValidity("");
    return [...broken, custom, editor.form.checkValidity(), editor.form.elements.config === editor];
  }, TEXT);
  assert.deepEqual(afterSetting, [false, "limitCpu: [", false, true, true]);

  await user.field("/limitCpu").fill("32");
  await page.click("[type=reset]");
  await user.hasText(TEXT);
  assert.equal(await user.field("/limitCpu").inputValue(), "2");

  await page.evaluate(() => document.querySelector("fieldset").toggleAttribute("disabled"));
  await eventually(async () => assert.equal(await user.field("/limitCpu").getAttribute("readonly"), ""));
  await page.click("#send");
  assert.deepEqual(await page.evaluate(() => sent), [{}]);
});

embedded("the host chooses what Copy as offers", async (user, page) => {
  await requestForm(page, { text: TEXT, targets: ["terraform", "json"] });
  await user.click("Copy as…");
  await user.sees(page.getByRole("dialog").getByLabel("Format"), /^Terraform\s+JSON$/);
  await user.sees(page.locator("dialog .output"), /ack_config/);
  await user.press("Escape");

  await user.editor.evaluate((editor) => editor.setAttribute("targets", ""));
  await user.button("Copy as…").waitFor({ state: "detached" });
  await user.editor.evaluate((editor) => editor.setAttribute("targets", "teraform"));
  await user.sees(user.editor.getByRole("alert"), /no target named "teraform"/);
});

embedded(
  "a whole file obeys the host's models, and a locked value cannot be removed with its object",
  async (user, page) => {
    const text = `apiVersion: v1
kind: Pod
metadata:
  name: web
  labels: { team: data, tier: web }
spec:
  securityContext: { runAsUser: 1000 }
  containers: [{ name: web, image: "nginx:1.27" }]
  volumes: [{ name: a, secret: { secretName: tls } }]
`;
    await page.evaluate((text) => {
      const check = ({ spec }) =>
        spec.containers.flatMap(({ image }, index) =>
          image.startsWith("acme/")
            ? []
            : [{ pointer: `/spec/containers/${index}/image`, message: "use our registry" }],
        );
      const locked = ["/metadata/labels/team", "/spec/securityContext/runAsUser", "/spec/volumes/*/secret/secretName"];
      const fields = Object.fromEntries(locked.map((pointer) => [pointer, { readOnly: true }]));
      return embed({
        model: "auto",
        models: [api.Pod.extend({ rules: [{ code: "acme/registry", check }], fields })],
        text,
      });
    }, text);
    await user.sees(user.form, /use our registry/);
    assert.equal(await user.field("/metadata/labels/team").isEditable(), false);
    assert.equal(await user.keyOf("/metadata/labels/team").isEditable(), false);
    assert.equal(await user.field("/metadata/labels/tier").isEditable(), true);
    assert.equal(await user.button("Remove securityContext").count(), 0);
    assert.equal(await user.form.getByLabel("volume 1 source").isDisabled(), true);
    await user.field("/spec/containers/0/image").fill("acme/web:1");
    await user.sees(user.verdict, /^Valid/);
  },
);
