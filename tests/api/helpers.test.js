// The small exports that tools around the API need: the decoder, the limit, Pulumi's sentinels and pointers.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as plumbline from "plumbline-iac";
import * as slim from "plumbline-iac/slim";

const { childPointer, decodeText, isSecret, isUnknown, limits, Node, pointerKeys, secret, unknown } = plumbline;

test("decodeText gives the text that a problem's offsets count in", () => {
  const text = "\ufeff# é😀\nmetadata: {name: Bad}";
  const little = Buffer.from(text, "utf16le");
  for (const bytes of [Buffer.from(text), little, Buffer.from(little).swap16()]) {
    assert.equal(decodeText(bytes), text);
    const { start, end } = Node.check(bytes).problems[0].range;
    assert.equal(text.slice(start.offset, end.offset), "Bad");
  }
  for (const empty of [[], [0xff, 0xfe], [0xfe, 0xff]]) assert.match(decodeText(Uint8Array.from(empty)), /^\ufeff?$/);
});

test("decodeText names the line of a bad byte", () => {
  const cases = [
    [Buffer.from("a\nb\n\xe9", "latin1"), 3],
    [Buffer.from("\ufeffa\n\ud800b", "utf16le"), 2],
    [Uint8Array.of(0xff, 0xfe, 0, 0, 0x61, 0, 0, 0), 1], // UTF-32
  ];
  for (const [bytes, line] of cases) {
    assert.throws(
      () => decodeText(bytes),
      ({ problems: [{ code, message }] }) => code === "input/encoding" && message.startsWith(`line ${line} `),
    );
  }
});

test("the limit is the one that the checks apply", () => {
  assert.equal(limits.textBytes, 128 * 1024 * 1024);
  assert.equal(Node.check(new Uint8Array(limits.textBytes + 1)).problems[0].code, "limit/size");

  const labels = Object.fromEntries(Array.from({ length: 2 * limits.problems }, (_, index) => [`a ${index}`, "b"]));
  const { problems } = Node.validate({ metadata: { name: "a", labels } });
  assert.equal(problems.length, limits.problems);
});

test("secrets and unknowns are told from other values, before init too", () => {
  const typedUnknown = "3eeb2bf0-c639-47a8-9e75-3b44932eb421";
  const asset = { [slim.sentinels.signatureKey]: "c44067f5952c0a294b673a41bacd8c17" };
  const values = [secret("a"), unknown(), typedUnknown, asset, null, undefined, "a", [], {}];
  assert.deepEqual(values.filter(isSecret), [secret("a")]);
  assert.deepEqual(values.filter(isUnknown), [unknown(), typedUnknown]);
  assert.deepEqual(values.filter(slim.isSecret), [secret("a")]);
});

test("pointers are escaped as those of problems are", () => {
  const key = "a/~1";
  const [{ pointer }] = Node.validate({ metadata: { name: "n1", labels: { [key]: "" } } }).problems;
  assert.equal(childPointer("/metadata/labels", key), pointer);
  assert.deepEqual(pointerKeys(pointer), ["metadata", "labels", key]);
  assert.deepEqual(pointerKeys(""), []);
});
