// The types that every schema may name, written in the schema language itself. Each takes the forms that Pulumi YAML
// writes, and the one that a stack export does.

import { SIGNATURE } from "../generated/constants.ts";
import type { Spec } from "./schema.ts";

const text = (description: string) => ({ type: "string", description });
const contents = {
  type: "object",
  additionalProperties: { $ref: "pulumi.json#/Asset" },
  description: "The assets and archives inside, by file name.",
};

const written = (call: string, argument: Spec) => ({ properties: { [call]: argument }, required: [call] });

const stored = (signature: string, properties: Spec) => ({
  properties: {
    [SIGNATURE]: { enum: [{ value: signature }], description: "Tells Pulumi what kind of value this is." },
    ...properties,
  },
  required: [SIGNATURE],
});

const source = { path: text("A local path."), uri: text("A URL."), hash: text("The SHA-256 of the contents.") };

const ASSETS = {
  FileAsset: written("fn::fileAsset", text("The path of a file.")),
  StringAsset: written("fn::stringAsset", text("The contents of the file.")),
  RemoteAsset: written("fn::remoteAsset", text("The URL of a file.")),
  StoredAsset: stored("c44067f5952c0a294b673a41bacd8c17", { text: text("The contents."), ...source }),
};

const ARCHIVES = {
  FileArchive: written("fn::fileArchive", text("The path of a folder, or of a .tar, .tgz, .zip or .jar file.")),
  RemoteArchive: written("fn::remoteArchive", text("The URL of an archive.")),
  AssetArchive: written("fn::assetArchive", contents),
  StoredArchive: stored("0def7320c3a5731c473e5ecbe6d01bc7", { assets: contents, ...source }),
};

const ResourceReference = stored("5cf8f73096256a8f31e491e813e4eb8e", {
  urn: text("The URN of the resource."),
  id: text("The ID of the resource."),
  name: text("The name of the resource."),
  type: text("The type of the resource."),
  packageVersion: text("The version of its package."),
});

const referencesTo = (types: Spec) => Object.keys(types).map((name) => ({ $ref: `pulumi.json#/${name}` }));

/** By the name that follows `pulumi.json#/`. Any and Json are the crate's. */
export const PULUMI_TYPES = new Map<string, Spec>(
  Object.entries({
    ...ASSETS,
    ...ARCHIVES,
    ResourceReference,
    // As in the SDKs, an archive may stand where an asset is asked for.
    Asset: { oneOf: referencesTo({ ...ASSETS, ...ARCHIVES }) },
    Archive: { oneOf: referencesTo(ARCHIVES) },
  }),
);

/** A resource as a value. A provider that takes no references gets its ID or URN as text. */
export const RESOURCE: Spec = { oneOf: [{ type: "string" }, ...referencesTo({ ResourceReference })] };
