import assert from "node:assert/strict";
import { scenario } from "./playground.js";

const TERRAFORM = `# Nightly work
resource "google_compute_instance" "batch" {
  name = "batch"
  scheduling {
    provisioning_model = "SPOT"
    automatic_restart  = true # for now
  }
}

resource "google_compute_instance" "web" {
  name = "web"
  scheduling {
    on_host_maintenance = var.maintenance
  }
}
`;
const NODE = "# räck 4 😀\napiVersion: v1\nkind: Node\nmetadata:\n  name: worker-09\n  labels: {version: '1.10'}\n";
const SETTINGS = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: app\ndata:\n  version: 1.10\n";

scenario("drop a Terraform file, mend it in the form, and download that very file", async (user) => {
  await user.drop("main.tf", TERRAFORM);
  await user.hasText(TERRAFORM);
  await user.sees(user.verdict, /^\d errors?/);
  await user.field("/automaticRestart").selectOption("false");
  const { name, bytes } = await user.download();
  assert.deepEqual([name, String(bytes)], ["main.tf", TERRAFORM.replace("= true", "= false")]);
});

scenario("a download has the encoding, the mark and the line ends of the file, after a reload too", async (user) => {
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const forms = {
    "bom.yaml": (text) => Buffer.from(`\ufeff${crlf(text)}`),
    "little.yaml": (text) => Buffer.from(`\ufeff${crlf(text)}`, "utf16le"),
    "big.yml": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    "mixed ends": (text) => Buffer.from(text.replace("v1\n", "v1\r\n").trimEnd()),
  };
  for (const [name, bytesOf] of Object.entries(forms)) {
    await user.open(name, bytesOf(NODE));
    await user.field("/metadata/name").fill("b");
  }
  await user.reload();
  await user.switchTo("node.yaml");
  for (const [name, bytesOf] of Object.entries(forms)) {
    await user.switchTo(name);
    assert.deepEqual(await user.download(), { name, bytes: bytesOf(NODE.replace("worker-09", "b")) });
  }

  await user.switchTo("big.yml");
  await user.click("Copy as…");
  const { bytes } = await user.download("Download", user.dialog);
  assert.deepEqual(bytes, forms["big.yml"](NODE.replace("worker-09", "b")));
});

scenario("a file that is not text is refused by name, and the others open", async (user, page) => {
  const file = (name, buffer) => ({ name, mimeType: "text/plain", buffer });
  const files = [file("latin.yaml", Buffer.from("a: 1\nb: é\n", "latin1")), file("good.yaml", Buffer.from(NODE))];
  await page.locator("input[type=file]").setInputFiles(files);
  await user.isOn("good.yaml");
  await user.sees(user.notices, /latin\.yaml was not opened: .*line 2/);
});

scenario("several files stay open, each with its own history, and closing one asks about edits", async (user) => {
  await user.field("/metadata/name").fill("mine");
  await user.open("a.yaml", NODE);
  await user.field("/metadata/name").fill("a");
  await user.open("b.yaml", NODE);
  await user.field("/metadata/name").fill("b");
  await user.switchTo("a.yaml");
  await user.click("Undo");
  await user.hasText(NODE);
  await user.click("Close a.yaml");
  await user.hasText(NODE.replace("worker-09", "b"));

  await user.click("Close b.yaml");
  await user.click("Cancel");
  assert.deepEqual(await user.fileNames(), ["node.yaml", "b.yaml"]);
  await user.click("Close b.yaml");
  await user.click("Discard the edits");
  await user.hasText(/name: mine\n/);
  await user.reload();
  assert.deepEqual(await user.fileNames(), ["node.yaml"]);
});

scenario("a pasted text is a file of its own, which can be renamed", async (user, page) => {
  const example = await user.get("text");
  await user.pasteDocument(TERRAFORM);
  await user.isOn("pasted.tf");
  await user.field("/automaticRestart").waitFor();
  await user.click("Undo");
  await user.isOn("node.yaml");
  await user.hasText(example);

  await page.getByRole("heading", { name: "Plumbline" }).click();
  await user.paste(SETTINGS);
  await user.isOn("pasted.yaml");
  await user.sees(user.problems, /must be text/);
  await user.click("pasted.yaml");
  await page.getByLabel("File name").fill("app.yaml");
  await user.press("Enter");
  assert.deepEqual(await user.download(), { name: "app.yaml", bytes: Buffer.from(SETTINGS) });
  assert.deepEqual(await user.fileNames(), ["node.yaml", "app.yaml"]);
});

scenario("a large dump is listed off the main thread, says why, and keeps its spelling", async (user, page) => {
  const lines = (name) => ["metadata:", `  name: ${name} # old`, "  labels: {version: 1.10}", "  annotations:"];
  const item = (_, index) => {
    const own = index === 2500 ? lines("Odd_One") : lines(`worker-${index}`).toSpliced(2, 1);
    return `- ${[...own, `    note: ${"n".repeat(1000)}`].join("\n  ")}\n`;
  };
  await page.evaluate(() => {
    window.shown = [];
    new MutationObserver(() => window.shown.push(document.querySelector("progress")?.value)).observe(document.body, {
      subtree: true,
      attributes: true,
    });
  });
  await user.drop(
    "nodes.yaml",
    `apiVersion: v1\nkind: NodeList\nitems:\n${Array.from({ length: 3000 }, item).join("")}`,
  );
  const panel = page.getByRole("region", { name: "nodes.yaml" });
  await user.sees(panel, /Found 3,000 values, 1 with errors.*too large to edit as a whole/s);
  assert.equal(page.workers().length, 1);
  assert.ok(await page.evaluate(() => window.shown.some((fraction) => fraction > 0 && fraction < 1)));

  await panel.getByLabel("Only those with problems").check();
  await panel.locator(".choice").click();
  await user.hasText(`${lines("Odd_One").join("\n")}\n    note: ${"n".repeat(1000)}\n`);
  await user.sees(user.verdict, /^2 errors/);
  await Promise.all([page.workers()[0].waitForEvent("close"), user.click("Close nodes.yaml")]);
});
