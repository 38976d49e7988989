// Terraform source and Pulumi programs in the element.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These are the templates of Terraform and Pulumi.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { scenario } from "./whole-file.js";

const fixture = (path) => readFile(new URL(`../${path}`, import.meta.url), "utf8");

const MAIN_TF = `variable "cpus" { default = 4 }

# Cheap machines
resource "google_compute_instance" "batch" {
  name = "batch"

  scheduling {
    provisioning_model = "SPOT" # for the price
    preemptible        = true
    automatic_restart  = false
    min_node_cpus      = var.cpus
  }
}

resource "google_compute_instance_group_manager" "web" {
  name               = "web" # as in DNS
  base_instance_name = "web"
  zone               = "europe-west1-b"

  version {
    instance_template = google_compute_instance_template.web.id
  }

  named_port {
    name = "http"
    port = 80
  }
}

resource "aws_vpc" "main" {}
`;

scenario("a .tf is edited in its own names and blocks, and its expressions are left alone", async (user) => {
  await user.open(MAIN_TF, "main.tf");
  await user.seesOutline([
    "batch › scheduling google_compute_instance 1 warning",
    "web google_compute_instance_group_manager Partly checked",
    "main aws_vpc Not checked",
  ]);
  await user.sees(
    user.verdict,
    /^No errors, 1 warning, 1 resource and 1 value not checked, 1 resource checked in part$/,
  );
  assert.equal(await user.field("/minNodeCpus").inputValue(), "var.cpus");
  assert.equal(await user.field("/minNodeCpus").isEditable(), false);
  await user.field("/instanceTerminationAction").selectOption("STOP");
  let text = MAIN_TF.replace("var.cpus\n", 'var.cpus\n    instance_termination_action = "STOP"\n');
  await user.hasText(text);

  await user.goToLine("base_instance_name");
  await user.isOn("web");
  await user.field("/name").fill("");
  await user.field("/targetSize").pressSequentially("12");
  await user.field("/name").pressSequentially("shop");
  text = text.replace('"web" #', '"shop" #').replace('-b"\n', '-b"\n  target_size        = 12\n');
  await user.hasText(text);

  await user.field("/namedPorts/0/port").press("Enter");
  await user.type("https");
  await user.press("Tab");
  await user.type("443");
  await user.hasText(text.replace("80\n  }\n", '80\n  }\n\n  named_port {\n    name = "https"\n    port = 443\n  }\n'));
  await user.click("Diff", user.preview);
  await user.sees(user.preview, /targetSize\s+\+ 12/);
  await user.goToLine("instance_template");
  await user.press("Backspace");
  await user.sees(user.preview, /- "\${google_compute_instance_template\.web\.id}"\s+\+ "\${.*web\.i}"/);
  assert.match(await user.copyAs("TypeScript"), /targetSize: 12/);
});

scenario("a .tf has problems, fixes, completion and hover", async (user, page) => {
  await user.open(MAIN_TF.replace("preemptible ", "preemtible  "), "main.tf");
  await user.sees(user.row("batch › scheduling"), /1 error/);
  await user.goToLine("preemtible");
  await user.press("ControlOrMeta+.");
  await user.hasText(MAIN_TF.replace("preemptible ", "preemptible  "));

  await user.goToLine("min_node_cpus");
  await user.type("\non_h");
  await page.getByRole("option", { name: /on_host_maintenance/ }).click();
  await user.type("T");
  await page.getByRole("option", { name: /^TERMINATE/ }).click();
  await user.hasText(/var\.cpus\n {4}on_host_maintenance = "TERMINATE"\n/);

  await user.textPane.getByText("base_instance_name").hover();
  await user.sees(page.locator(".hover-help"), /baseInstanceName/);
});

scenario("a program's resources get forms from the host's packages", async (user) => {
  const program = await fixture("packages/fixtures/Pulumi.yaml");
  await user.open(program, "Pulumi.yaml");
  await user.row("oven").click();
  await user.sees(user.form, /not checked, and has no form: the package/);
  await user.editor.evaluate(
    (editor, schema) => {
      editor.packages = [window.api.loadPackage(schema)];
    },
    await fixture("packages/fixtures/bakery.json"),
  );
  await user.isOn("oven");
  assert.equal(await user.field("/name").inputValue(), "${shop.street}-oven");
  assert.equal(await user.field("/doorCode").getAttribute("type"), "password");
  await user.field("/trays").fill("5");
  await user.field("/doorCode").fill("0815");
  await user.hasText(program.replace("trays: 4", "trays: 5").replace("4711", "0815"));
  assert.doesNotMatch(await user.preview.innerText(), /0815/);

  const config = "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: shop }\n";
  await user.editor.evaluate((editor, text) => editor.addDocument(text), config);
  await user.isOn("shop-2");
  await user.hasText(/ {2}shop-2:\n {4}type: kubernetes:core\/v1:ConfigMap\n/);
});

scenario("a reply of a cloud's API is edited where it stands", async (user) => {
  const reply = await fixture("extract/fixtures/group.json");
  await user.open(reply, "group.json");
  await user.field("/targetSize").fill("9");
  await user.hasText(reply.replace(/(?<=\n {2}"targetSize": )\d+/, "9"));
});

scenario("an input method types over a selection, in both panes, under the strict policy", async (user, page) => {
  const devtools = await page.context().newCDPSession(page);
  const compose = async (steps, result) => {
    for (const text of steps) {
      await devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    }
    await devtools.send("Input.insertText", { text: result });
  };
  const config = (value) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n  city: "${value}"\n`;
  await user.open(config("x"));
  await user.field("/data/city").selectText();
  await compose(["t", "と", "とうきょう"], "東京");
  await user.hasText(config("東京"));

  await user.goToLine("city");
  await user.press("ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowLeft");
  await compose(["お", "おおさか"], "大阪");
  await user.hasText(config("大阪"));

  await user.press("ControlOrMeta+a");
  await compose(["な", "なまえ"], "名前");
  await user.hasText("名前");
  await user.press("ControlOrMeta+Home", "Shift+End");
  await user.paste(config("y"));
  await user.goToLine("city");
  await user.press("Shift+Home");
  await compose(["か"], "鍵");
  await user.hasText(config("y").replace('city: "y"', "鍵"));
});
