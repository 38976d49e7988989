// The life of the wasm instance: loading, traps and memory. The slim entry lets a test see each instance.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { InstanceScheduling, InternalError, init, Node, ready } from "plumbline-iac/slim";

const wasm = readFileSync(new URL(import.meta.resolve("plumbline-iac/plumbline.wasm")));
const GOOD = "metadata:\n  name: n1\n";

/** The memory of each instance so far. */
const memories = [];
/** While true, every import that the wasm calls throws, which unwinds Rust's frames as a trap does. */
let sabotaged = false;

WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(module, imports) {
    const guarded =
      (imported) =>
      (...args) => {
        if (sabotaged) throw new WebAssembly.RuntimeError("unreachable");
        return imported(...args);
      };
    for (const members of Object.values(imports)) {
      for (const [name, member] of Object.entries(members)) {
        if (typeof member === "function") members[name] = guarded(member);
      }
    }
    super(module, imports);
    memories.push(this.exports.memory);
  }
};

test("a call before init says what to do, and ready waits", async () => {
  assert.throws(() => Node.check(GOOD), /await init\(source\)/);
  assert.equal(await Promise.race([ready, "waiting"]), "waiting");
});

test("init names what is wrong with a source, and takes every right one", async (t) => {
  const answers = { "/wasm": "application/wasm", "/bytes": "application/octet-stream", "/page": "text/html" };
  const server = createServer(({ url }, response) => {
    response.writeHead(url in answers ? 200 : 404, { "content-type": answers[url] ?? "text/plain" }).end(wasm);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const at = (path) => `http://127.0.0.1:${server.address().port}${path}`;

  await assert.rejects(init(), /takes the URL, response, bytes or module/);
  await assert.rejects(init(at("/absent")), /status 404/);
  await assert.rejects(init(at("/page")), /a web page/);
  await assert.rejects(init(new URL(import.meta.url)), /give init\(\) its bytes/);
  await assert.rejects(init(new Uint8Array(8)), WebAssembly.CompileError);

  const sources = [at("/wasm"), new URL(at("/bytes")), fetch(at("/wasm")), wasm, new Uint8Array(wasm).buffer];
  for (const source of [...sources, new WebAssembly.Module(wasm)]) await init(source);
  await ready;
  assert.equal(Node.check(GOOD).valid, true);
});

test("a trap fails its own call, and the next call works", () => {
  // An instance that is kept after its traps runs out of stack within a few thousand of them.
  for (let round = 0; round < 3_000; round++) {
    assert.equal(Node.check(GOOD).valid, true);
    memories.length = 0;
    sabotaged = true;
    assert.throws(
      () => Node.check(GOOD),
      (error) => error instanceof InternalError && /unreachable/.test(error.message),
    );
    sabotaged = false;
  }
  assert.equal(Node.check(GOOD).valid, true);
  assert.equal(memories.length, 1);
});

test("a Rust panic arrives with its message and its place, and the next call works", (t) => {
  for (let round = 0; round < 2; round++) {
    // No input is known to cause one. An encoder that claims to have read past the end of the text does.
    const overread = (text) => ({ read: text.length + 1, written: 0 });
    const faulty = t.mock.method(TextEncoder.prototype, "encodeInto", overread);
    assert.throws(
      () => Node.check(GOOD),
      (error) => {
        assert.ok(error instanceof InternalError);
        assert.match(error.message, /panicked at [\w./-]+\.rs:\d+:\d+: (capacity|attempt to subtract with) overflow/);
        return true;
      },
    );
    faulty.mock.restore();
    memories.length = 0;
    assert.equal(Node.check(GOOD).valid, true);
    assert.equal(memories.length, 1);
  }
});

test("100,000 bad calls give the same answer and leave memory flat (tsify#65)", () => {
  const text = '{"preemptible":"maybe","nodeAffinities":7}';
  const value = JSON.parse(text);
  const calls = [
    () => InstanceScheduling.check(text, { defaults: true }),
    () => InstanceScheduling.validate(value, { defaults: true }),
    () => InstanceScheduling.validate({ ...value, minNodeCpus: Number.NaN }, { defaults: "yes" }),
    () => assert.throws(() => InstanceScheduling.create(value), { name: "ValidationError" }),
  ];
  const round = () => JSON.stringify(calls.map((call) => call()));
  const first = round();
  for (let warming = 0; warming < 100; warming++) round();
  const [instances, bytes] = [memories.length, memories.at(-1).buffer.byteLength];

  for (let count = 0; count < 100_000; count += calls.length) assert.equal(round(), first);
  assert.deepEqual([memories.length, memories.at(-1).buffer.byteLength], [instances, bytes]);
  assert.equal(InstanceScheduling.create({ preemptible: true }).automaticRestart, false);
});

test("the memory that a huge text took is given up", () => {
  assert.equal(Node.check(GOOD + "\n".repeat(70 << 20)).valid, true);
  Node.check(GOOD);
  assert.ok(memories.at(-1).buffer.byteLength < 8 << 20);
});
