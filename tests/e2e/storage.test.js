import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenario } from "./playground.js";
import { eventually, UNKNOWN } from "./user.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8").trim();
const PROGRAM = `name: shop
runtime: yaml
config:
  door:
    secret: true
    default: hunter2
variables:
  again:
    fn::secret: \${door}
`;

scenario("each file survives a reload and a new tab, with what its diff starts from", async (user) => {
  await user.field("/metadata/name").fill("mine");
  await user.chooseModel("AckConfig");
  await user.field("/namespace").fill("ours");
  await user.reload();
  for (const tab of [user, await user.newTab()]) {
    await tab.chooseModel("AckConfig");
    assert.equal(await tab.field("/namespace").inputValue(), "ours");
    await tab.chooseModel("Node");
    await tab.click("Diff");
    await tab.sees(tab.preview, /- "gpu-worker-07"\s+\+ "mine"/);
  }
});

scenario("a tab keeps its exact text, and a draft has a gap for each secret", async (user) => {
  await user.open("Pulumi.yaml", PROGRAM);
  await user.sees(user.fileBar, /1 secret in this tab only/);
  await user.typeAtEnd("outputs: [");
  await user.reload();
  await user.hasText(`${PROGRAM}outputs: [`);
  await user.sees(user.fileBar, /until its syntax is mended/);
  assert.doesNotMatch(await user.stored(), /hunter2/);

  const later = await user.newTab();
  const withGap = PROGRAM.replace("hunter2", "SecretWasRemoved");
  await later.hasText(withGap);
  await later.sees(later.problems, /taken out here.*line 6/s);
  await later.sees(later.verdict, /^1 error/);
  await later.click("Download");
  await later.sees(later.dialog, /lacks 1 value.*line 6/s);
  assert.equal(String((await later.download("Download anyway")).bytes), withGap);

  await later.textPane.getByText("SecretWasRemoved").dblclick();
  await later.type("hunter3");
  assert.equal(String((await later.download()).bytes), PROGRAM.replace("hunter2", "hunter3"));
  assert.equal((await later.get("report")).valid, true);
});

scenario("the YAML behind a switch to JSON survives a reload", async (user) => {
  const yaml = await user.get("text");
  await user.click("JSON");
  await user.reload();
  await user.click("YAML");
  await user.hasText(yaml);
});

scenario("a tab follows another that goes on from its text, and says so", async (user) => {
  const other = await user.newTab();
  await user.field("/metadata/name").fill("first");
  await other.hasText(/name: first\n/);
  await other.field("/metadata/name").fill("second");
  await user.hasText(/name: second\n/);
  await user.sees(user.notices, /another tab/);
  await user.click("Undo");
  await user.hasText(/name: first\n/);
});

scenario("two tabs that each change a draft keep both versions", async (user) => {
  const other = await user.newTab();
  // With its timers held, the first tab still has an unsaved edit when the second one saves.
  await user.page.evaluate(() => {
    window.setTimeout = () => 0;
  });
  await user.field("/metadata/name").fill("first");
  await other.field("/metadata/name").fill("second");
  await user.sees(user.notices, /also changed in another tab/);
  await user.hasText(/name: first\n/);
  await other.hasText(/name: second\n/);
  assert.deepEqual(await (await user.newTab()).fileNames(), ["node.yaml", "node-2.yaml"]);

  await user.click("Discard mine");
  await user.hasText(/name: second\n/);
  assert.doesNotMatch(await user.stored(), /first/);
});

scenario("a tab does not give up its secrets to follow another", async (user) => {
  await user.open("Pulumi.yaml", PROGRAM);
  const other = await user.newTab();
  await other.typeAtEnd("# theirs");
  await user.click("Open both");
  await user.hasText(/SecretWasRemoved.*# theirs/s);
  await user.switchTo("Pulumi.yaml");
  await user.hasText(PROGRAM);
});

scenario("an example takes the place of another, and never of the user's work", async (user) => {
  await user.click("With faults");
  await user.sees(user.verdict, /errors/);
  await user.field("/metadata/name").fill("mine");
  await user.click("Clean");
  await user.sees(user.verdict, /^Valid$/);
  assert.deepEqual(await user.fileNames(), ["node.yaml", "node-2.yaml"]);
  await user.switchTo("node.yaml");
  await user.hasText(/name: mine\n/);
});

scenario("storage that is full is reported, the tab keeps the text, and saving resumes", async (user, page) => {
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await user.field("/metadata/name").fill("mine");
  await user.sees(user.notices, /node\.yaml could not be saved.*before you close/);
  await user.reload();
  await user.hasText(/name: mine\n/);

  await page.evaluate(() => localStorage.clear());
  await user.field("/metadata/name").fill("again");
  await user.hasSaved(/name: again/);
  await user.sees(user.notices, /^\s*$/);
});

scenario("with all storage refused, the page works, says so, and warns before it is left", async (user, page) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Refused", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get: refuse });
  });
  await user.reload();
  await user.field("/metadata/name").click();
  await user.type("-mine");
  await user.sees(user.notices, /before you reload or close/);
  await user.drop("crds.yaml", fixture("kiln-crd.yaml"));
  await user.sees(user.notices, /a reload will forget this/);
  await user.dialog.getByRole("button", { name: /^Kiln/ }).waitFor();

  const [prompt] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(prompt.type(), "beforeunload");
  await prompt.accept();
});

scenario("every version of what is stored still opens whole", async (user, page) => {
  const program = `name: a\nruntime: yaml\nvariables:\n  b: ${UNKNOWN}\n`;
  const local = {
    "plumbline:draft:InstanceScheduling": fixture("draft-v1.json"),
    "plumbline:draft:Pulumi.yaml": JSON.stringify({ version: 1, text: program, baseline: "", secretsRemoved: 1 }),
    "plumbline:draft:f2": fixture("draft-v2.json"),
  };
  await page.evaluate((local) => {
    localStorage.clear();
    Object.assign(localStorage, local, { "plumbline:model": "InstanceScheduling" });
  }, local);
  const later = await user.newTab();
  await later.hasText("preemptible: true\n");
  assert.equal(await later.get("baseline"), "preemptible: false\n");
  await later.switchTo("Pulumi.yaml");
  await later.hasText(program);
  await later.sees(later.problems, /taken out here.*line 4/s);
  await later.switchTo("app.yaml");
  assert.equal(String((await later.download()).bytes), `\ufeff${JSON.parse(fixture("draft-v2.json")).text}`);

  await page.evaluate(
    async ([tab, record, crd]) => {
      for (const [key, value] of Object.entries(tab)) sessionStorage.setItem(key, JSON.stringify(value));
      const done = (target, event) => new Promise((resolve) => target.addEventListener(event, resolve));
      const opening = indexedDB.open("plumbline");
      await done(opening, "success");
      const writing = opening.result.transaction("schemas", "readwrite");
      writing.objectStore("schemas").put({ ...record, file: new Blob([crd]) }, record.key);
      await done(writing, "complete");
    },
    [JSON.parse(fixture("tab-v1.json")), JSON.parse(fixture("schema-v1.json")), fixture("kiln-crd.yaml")],
  );
  await user.reload();
  await user.hasText("kind: [broken\n");
  await user.click("Schemas");
  await user.sees(user.dialog, /example\.com\s+CRDs · Kiln/);
});

scenario("a draft from a newer playground is set aside, not destroyed", async (user, page) => {
  const draft = '{"version":3,"body":"later"}';
  await page.evaluate((draft) => localStorage.setItem("plumbline:draft:Node", draft), draft);
  await user.reload();
  await user.sees(user.notices, /newer playground/);
  await user.field("/metadata/name").fill("mine");
  await user.hasSaved(/name: mine/);
  await eventually(async () =>
    assert.equal(await page.evaluate(() => localStorage.getItem("plumbline:draft:Node:unreadable")), draft),
  );
});

scenario("a tab says so when another has discarded its draft", async (user, page) => {
  await user.open("a.yaml", "apiVersion: v1\nkind: Node\nmetadata: {name: a}\n");
  await user.typeAtEnd("# mine\n");
  await user.hasSaved(/mine/);
  const other = await user.newTab();
  await other.open("b.yaml", "apiVersion: v1\nkind: Node\nmetadata: {name: b}\n");
  await other.click("Close a.yaml");
  await other.click("Discard the edits");
  await user.sees(user.notices, /draft of a\.yaml was discarded in another tab/);
  await page.getByText("Kept in this tab only", { exact: true }).waitFor();
  await user.typeAtEnd("# more\n");
  await user.hasSaved(/mine.*more/);
});

scenario("what is typed in a gap of the form takes its whole place", async (user) => {
  await user.open("a.yaml", "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  a: SecretWasRemoved\n");
  await user.field("/stringData/a").click();
  await user.type("hunter2");
  await user.hasText(/ a: hunter2\n$/);
});

scenario("the browser asks before a tab closes whose draft waits for the syntax to be mended", async (user, page) => {
  await user.open("Pulumi.yaml", PROGRAM);
  await user.hasSaved(/SecretWasRemoved/);
  await user.typeAtEnd("broken: [");
  await page.getByText("until its syntax is mended").waitFor();
  const [prompt] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(prompt.type(), "beforeunload");
  await prompt.dismiss();
});
