// Turns the server's account of a refusal into pointers into the object that was sent.

import { isDeepStrictEqual } from "node:util";

/** Fields that the server reports at a place where no Node has them. */
const MISPLACED = { "metadata.taints": "spec.taints", "metadata.nodeSwapStatus": "status.nodeInfo.swap" };
/** Collections whose faults the server reports without saying which member is wrong. */
const COARSE = ["labels", "annotations", "finalizers", "ownerReferences"];

export async function errorsOf(server, node, answer) {
  const paths = [];
  if (answer.code === 400) paths.push(...(await undecodable((part) => server.tryCreate(part), node, [])));
  for (const cause of answer.details?.causes ?? []) paths.push(...(await places(server, node, cause)));
  // An update that decodes is refused without a cause only when its name is not the one in the URL.
  if (paths.length === 0) paths.push(follow(node, ".metadata.name"));
  return [...new Set(paths.map(pointerOf))].map((pointer) => ({ pointer }));
}

export function pointerOf(path) {
  return path.map((step) => `/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

function members(value) {
  if (Array.isArray(value)) return [...value.entries()];
  return value && typeof value === "object" ? Object.entries(value) : [];
}

/** The smallest document that holds `value` at `path`. */
const alone = (path, value) =>
  path.reduceRight((inner, step) => (typeof step === "number" ? [inner] : { [step]: inner }), value);

/** Follows the server's name for a field as far as the object goes. Map keys may hold dots, so the longest wins. */
export function follow(value, field) {
  const steps = members(value).flatMap(([key, child]) => [`[${key}]`, `.${key}`].map((text) => ({ key, child, text })));
  const fits = ({ text }) => field.startsWith(text) && /^($|[.[])/.test(field.slice(text.length));
  const step = steps.sort((left, right) => right.text.length - left.text.length).find(fits);
  return step ? [step.key, ...follow(step.child, field.slice(step.text.length))] : [];
}

/** A decode error has no usable path, so each part is sent alone until the culprits remain. */
export async function undecodable(send, value, path) {
  const fails = async (part) => (await send(alone(path, part))).status === 400;
  if (!(await fails(value))) return [];
  if (members(value).length === 0 || (await fails(Array.isArray(value) ? [] : {}))) return [path];
  const found = [];
  for (const [key, child] of members(value)) found.push(...(await undecodable(send, child, [...path, key])));
  return found.length > 0 ? found : [path];
}

async function places(server, node, cause) {
  let field = cause.field ?? "";
  for (const [wrong, right] of Object.entries(MISPLACED)) field = field.replace(wrong, right);
  // The server numbers these entries after it has dropped some and sorted the rest.
  if (field.startsWith("metadata.managedFields")) field = "metadata.managedFields";
  if (members(node.status?.allocatable).length === 0) field = field.replace("status.allocatable", "status.capacity");
  if (field === "metadata.name" && !node.metadata?.name && node.metadata?.generateName) field = "metadata.generateName";
  const path = follow(node, `.${field}`);
  if (path.length !== 2 || !COARSE.includes(path[1]) || cause.reason === "FieldValueTooLong") return [path];

  const culprits = [];
  const collection = node.metadata[path[1]];
  for (const [key, child] of members(collection)) {
    // Alone, a repeated owner would be refused too, but the server drops it before it validates.
    const isRepeat =
      path[1] === "ownerReferences" && collection.findIndex((one) => isDeepStrictEqual(one, child)) < key;
    if (isRepeat) continue;
    const { answer } = await server.tryCreate(alone([...path, key], child));
    if (answer.details?.causes?.some(({ message }) => message === cause.message)) culprits.push([...path, key]);
  }
  return culprits.length > 0 ? culprits : [path];
}
