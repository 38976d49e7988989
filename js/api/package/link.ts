// Cuts from a schema what one token reaches, as the linked schema that `src/loader` converts.

import { plainText } from "./descriptions.ts";
import { danglingReference, notASchema } from "./errors.ts";
import { PULUMI_TYPES, RESOURCE } from "./pulumi-types.ts";
import { follow } from "./references.ts";
import { isSpec, type Schema, type Spec } from "./schema.ts";
import { lastPart, nearestToken, type Target } from "./tokens.ts";

export type Side = "inputs" | "outputs";

/** A definition, with the package that its references start from. */
interface Definition {
  schema: Schema;
  token: string;
  spec: Spec;
}

const PULUMI = "pulumi.json#/";
const FACTS = ["const", "default", "defaultInfo", "secret", "replaceOnChanges", "willReplaceOnChanges"];
const UNCHECKED: Spec = { $ref: "unchecked" };

const specOf = (value: unknown): Spec => (isSpec(value) ? value : {});
const prose = (value: unknown) => (typeof value === "string" ? plainText(value) : undefined);
const notes = (spec: Spec) => ({
  description: prose(spec.description),
  deprecationMessage: prose(spec.deprecationMessage),
});
const isObjectType = (spec: Spec) =>
  !(spec.enum || spec.$ref || spec.oneOf || spec.additionalProperties) && (spec.type ?? "object") === "object";
const mapValues = (spec: Spec, change: (value: unknown) => unknown) =>
  Object.fromEntries(Object.entries(spec).map(([key, value]) => [key, change(value)]));

/** A package's types are objects and enums. Pulumi takes any other for its bare `type`, so none can contain itself. */
function namedType(spec: Spec): Spec {
  const { type, enum: choices, properties, required, description } = spec;
  return { type, enum: choices, properties, required, description };
}

export function link(target: Target, side: Side, others: readonly Schema[]): string {
  return new Linker(others).link(target, side);
}

class Linker {
  /** The object types, each at its line. */
  readonly #objects: Definition[] = [];
  /** What stands in place of a reference, by the token that it names. */
  readonly #linked = new Map<string, Spec>();

  constructor(readonly others: readonly Schema[]) {}

  link(target: Target, side: Side): string {
    const { schema, table, token } = target;
    const isCalled = table !== "types" && side === "inputs";
    const kind = isCalled ? { resources: "resource", functions: "function" }[table] : "data";
    this.#objects.push({ schema, token, spec: this.#root(target, side) });
    if (table === "types") this.#linked.set(token, { $ref: 0 });
    const lines: string[] = [];
    // The list grows while it is walked.
    for (const object of this.#objects) {
      lines.push(JSON.stringify({ kind: lines.length === 0 ? kind : undefined, ...this.#object(object) }));
    }
    return lines.join("\n");
  }

  #root({ schema, table, token }: Target, side: Side): Spec {
    const spec = schema.definition(table, token);
    const { description, deprecationMessage } = spec;
    if (table === "types") return namedType(spec);
    if (side === "outputs") {
      return { ...(table === "resources" ? spec : this.#result(spec, schema)), description, deprecationMessage: "" };
    }
    const inputs =
      table === "resources" ? { properties: spec.inputProperties, required: spec.requiredInputs } : spec.inputs;
    const { properties, required } = specOf(inputs);
    // The SDKs set a resource's constants, such as a Kubernetes kind, themselves.
    const mustBeGiven = (name: string) => specOf(specOf(properties)[name]).const === undefined;
    return {
      description,
      deprecationMessage,
      properties,
      required: Array.isArray(required) && required.filter(mustBeGiven),
    };
  }

  /** A function that returns something else than an object sends it as the one property of an object. */
  #result(called: Spec, schema: Schema): Spec {
    const result = specOf(called.outputs ?? called.returnType);
    const target = typeof result.$ref === "string" ? follow(result.$ref, schema, []) : undefined;
    const named = target?.table === "types" ? schema.definition("types", target.token) : undefined;
    if (named?.properties) return named;
    const isMap = result.type === "object" && !result.properties && called.returnType;
    return isObjectType(result) && !isMap ? result : { properties: { result }, required: ["result"] };
  }

  #object(owner: Definition): Spec {
    const { token, spec } = owner;
    if (!isSpec(spec.properties ?? {})) throw notASchema(`the properties of ${token} are not an object`);
    const properties = mapValues(specOf(spec.properties), (value) => {
      const property = specOf(value);
      // Spreading would take most of the time that linking does.
      const linked: Spec = Object.assign({}, this.#type(property, owner), notes(property));
      for (const fact of FACTS) if (fact in property) linked[fact] = property[fact];
      return linked;
    });
    const name = token.startsWith("pulumi:providers:") && !token.includes("/") ? "Provider" : lastPart(token);
    return { token, name, ...notes(spec), properties, required: spec.required };
  }

  #type(spec: Spec, owner: Definition): Spec {
    const inner = (value: unknown) => (isSpec(value) ? this.#type(value, owner) : undefined);
    if (typeof spec.$ref === "string") return this.#reference(spec.$ref, owner);
    if (Array.isArray(spec.oneOf)) {
      const oneOf = spec.oneOf.map((member) => inner(member) ?? {});
      return { oneOf, discriminator: this.#discriminator(specOf(spec.discriminator), oneOf, owner) };
    }
    if (Array.isArray(spec.enum)) {
      return { enum: spec.enum.map(specOf).map((choice) => ({ value: choice.value, ...notes(choice) })) };
    }
    return { type: spec.type, items: inner(spec.items), additionalProperties: inner(spec.additionalProperties) };
  }

  #reference(reference: string, owner: Definition): Spec {
    if (reference === `${PULUMI}Any` || reference === `${PULUMI}Json`) return { $ref: reference };
    const name = reference.startsWith(PULUMI) ? reference.slice(PULUMI.length) : "";
    const builtIn = PULUMI_TYPES.get(name);
    if (builtIn) return this.#named(owner.schema, `pulumi:pulumi:${name}`, () => builtIn);

    const target = follow(reference, owner.schema, this.others);
    if (target?.schema.has(target.table, target.token)) {
      const { schema, table, token } = target;
      if (table === "resources") return this.#type(RESOURCE, owner);
      return this.#named(schema, token, () => namedType(schema.definition(table, token)));
    }
    // The other package may be loaded in another version than the one that was referred to.
    if (target === undefined || (target && target.schema !== owner.schema)) return UNCHECKED;
    const nearest = target ? nearestToken(target.token, [...target.schema.tables[target.table].keys()]) : undefined;
    throw danglingReference(owner.token, reference, nearest);
  }

  #named(schema: Schema, token: string, read: () => Spec): Spec {
    let linked = this.#linked.get(token);
    if (!linked) {
      const definition = { schema, token, spec: read() };
      linked = isObjectType(definition.spec)
        ? { $ref: this.#objects.push(definition) - 1 }
        : this.#type(definition.spec, definition);
      this.#linked.set(token, linked);
    }
    return linked;
  }

  /**
   * Maps each tag to its member's line. A member that the schema's mapping leaves out has the tag that is its own
   * constant. Unless every member then has one, no tag can be called wrong, and the union goes by best fit.
   */
  #discriminator({ propertyName, mapping }: Spec, members: Spec[], owner: Definition): Spec | undefined {
    if (typeof propertyName !== "string") return undefined;
    const tags = new Map<string, unknown>();
    for (const member of members) {
      const object = typeof member.$ref === "number" ? this.#objects[member.$ref] : undefined;
      if (member === UNCHECKED) return undefined;
      if (!object) continue;
      const isNamedBy = (name: unknown) =>
        typeof name === "string" &&
        [object.token, lastPart(object.token)].includes(follow(name, owner.schema, this.others)?.token ?? name);
      const mapped = Object.entries(specOf(mapping)).flatMap(([tag, name]) => (isNamedBy(name) ? [tag] : []));
      const constant = specOf(specOf(object.spec.properties)[propertyName]).const;
      if (mapped.length === 0 && typeof constant === "string") mapped.push(constant);
      if (mapped.length === 0 || mapped.some((tag) => tags.has(tag))) return undefined;
      for (const tag of mapped) tags.set(tag, member.$ref);
    }
    return tags.size > 0 ? { propertyName, mapping: Object.fromEntries(tags) } : undefined;
  }
}
