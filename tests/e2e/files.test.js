import assert from "node:assert/strict";
import { scenario } from "./playground.js";

const TERRAFORM = `resource "google_compute_instance" "batch" {
  name = "batch"
  scheduling {
    provisioning_model = "SPOT"
    automatic_restart  = true
  }
}

resource "google_compute_instance" "web" {
  name = "web"
  scheduling {
    on_host_maintenance = var.maintenance
  }
}
`;
const NODE = "# rack 4\napiVersion: v1\nkind: Node\nmetadata:\n  name: worker-09\n";

scenario("drop a Terraform file, see what it holds, open one value, mend it and copy it", async (user, page) => {
  await user.drop("main.tf", TERRAFORM);
  const panel = page.getByRole("region", { name: "main.tf" });
  await user.sees(panel, /Found 2 values, 1 with errors/);
  await panel.getByRole("button", { name: /batch/ }).click();
  await user.sees(panel, /Line 5 of the file/);

  await user.field("/automaticRestart").selectOption("false");
  await user.click("Copy as…");
  await user.click("Terraform");
  await user.click("Copy");
  assert.match(await user.clipboard(), /automatic_restart += false/);
});

scenario("another tool's file is recognised when it is pasted into the text pane", async (user, page) => {
  await user.pasteDocument(TERRAFORM);
  await page.getByRole("button", { name: /web.*InstanceScheduling/ }).click();
  await user.sees(user.problems, /1 value could not be checked/);
});

scenario("one Node opens as it is, from a UTF-16 file too", async (user, page) => {
  await user.chooseModel("AckConfig");
  const buffer = Buffer.from(`\ufeff${NODE}`, "utf16le");
  await page.locator("input[type=file]").setInputFiles({ name: "node.yaml", mimeType: "text/plain", buffer });
  await user.hasText(NODE);
  await user.sees(user.verdict, /^Valid$/);
});

scenario("a file with none of the types says what it seems to be, and the draft stays", async (user, page) => {
  await page.getByRole("heading").click();
  await user.paste("apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\n");
  await user.sees(page.getByRole("region", { name: "Pasted text" }), /nothing to check.*Deployment/s);
  await user.hasText(/gpu-worker-07/);
});

scenario("a large dump is read off the main thread with progress, and can be searched", async (user, page) => {
  const annotations = { note: "n".repeat(2000) };
  const node = (_, index) => ({
    kind: "Node",
    metadata: { name: index === 2500 ? "Odd_One" : `worker-${index}`, annotations },
  });
  await page.evaluate(() => {
    window.shown = [];
    new MutationObserver(() => window.shown.push(document.querySelector("progress")?.value)).observe(document.body, {
      subtree: true,
      attributes: true,
    });
  });
  await user.drop("nodes.json", JSON.stringify({ kind: "List", items: Array.from({ length: 3000 }, node) }));
  const panel = page.getByRole("region", { name: "nodes.json" });
  await user.sees(panel, /Found 3,000 values, 1 with errors/);
  assert.equal(page.workers().length, 1);
  assert.ok(await page.evaluate(() => window.shown.some((fraction) => fraction > 0 && fraction < 1)));

  await panel.getByLabel("Only those with problems").check();
  await panel.locator(".choice").click();
  await user.hasText(/Odd_One/);
  await Promise.all([page.workers()[0].waitForEvent("close"), user.click("Close nodes.json")]);
});
