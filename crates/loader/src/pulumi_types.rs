//! The types that every schema may name, written in the schema language itself. Each takes the forms that Pulumi YAML
//! writes, and the one that a stack export does.

use crate::spec::{object, text};
use plumbline_syntax::tree::pulumi::{RESOURCE, SIGNATURE};
use plumbline_syntax::tree::{Json, Value};

/// What a reference to one of them begins with.
pub(crate) const PREFIX: &str = "pulumi.json#/";
/// What the token of one of them begins with.
pub(crate) const MODULE: &str = "pulumi:pulumi:";

const ASSET_SIGNATURE: &str = "c44067f5952c0a294b673a41bacd8c17";
const ARCHIVE_SIGNATURE: &str = "0def7320c3a5731c473e5ecbe6d01bc7";
const ASSETS: [&str; 4] = ["FileAsset", "StringAsset", "RemoteAsset", "StoredAsset"];
const ARCHIVES: [&str; 4] = ["FileArchive", "RemoteArchive", "AssetArchive", "StoredArchive"];

/// The type whose name follows [`PREFIX`]. `Any` and `Json` have no definition: the shape table knows them.
pub(crate) fn definition(name: &str) -> Option<Json> {
    Some(match name {
        // As in the SDKs, an archive may stand where an asset is asked for.
        "Asset" => one_of(ASSETS.into_iter().chain(ARCHIVES).map(reference)),
        "FileAsset" => written("fn::fileAsset", string("The path of a file.")),
        "StringAsset" => written("fn::stringAsset", string("The contents of the file.")),
        "RemoteAsset" => written("fn::remoteAsset", string("The URL of a file.")),
        "StoredAsset" => stored_file(ASSET_SIGNATURE, ("text", string("The contents."))),
        "Archive" => one_of(ARCHIVES.map(reference)),
        "FileArchive" => {
            written("fn::fileArchive", string("The path of a folder, or of a .tar, .tgz, .zip or .jar file."))
        }
        "RemoteArchive" => written("fn::remoteArchive", string("The URL of an archive.")),
        "AssetArchive" => written("fn::assetArchive", contents()),
        "StoredArchive" => stored_file(ARCHIVE_SIGNATURE, ("assets", contents())),
        "ResourceReference" => stored(
            RESOURCE,
            vec![
                ("urn", string("The URN of the resource.")),
                ("id", string("The ID of the resource.")),
                ("name", string("The name of the resource.")),
                ("type", string("The type of the resource.")),
                ("packageVersion", string("The version of its package.")),
            ],
        ),
        _ => return None,
    })
}

/// A resource as a value. A provider that takes no references gets its ID or URN as text.
pub(crate) fn resource() -> Json {
    one_of([object([("type", text("string"))]), reference("ResourceReference")])
}

/// A call in Pulumi YAML.
fn written(function: &'static str, argument: Json) -> Json {
    object([("properties", object([(function, argument)])), ("required", Value::list(vec![text(function)]))])
}

/// An object in a stack export, which its signature marks.
fn stored(signature: &str, mut properties: Vec<(&'static str, Json)>) -> Json {
    let mark = object([
        ("enum", Value::list(vec![object([("value", text(signature))])])),
        ("description", text("Tells Pulumi what kind of value this is.")),
    ]);
    properties.insert(0, (SIGNATURE, mark));
    object([("properties", object(properties)), ("required", Value::list(vec![text(SIGNATURE)]))])
}

fn stored_file(signature: &str, inline: (&'static str, Json)) -> Json {
    let (path, uri, hash) = (string("A local path."), string("A URL."), string("The SHA-256 of the contents."));
    stored(signature, vec![inline, ("path", path), ("uri", uri), ("hash", hash)])
}

fn contents() -> Json {
    object([
        ("type", text("object")),
        ("additionalProperties", reference("Asset")),
        ("description", text("The assets and archives inside, by file name.")),
    ])
}

fn string(description: &str) -> Json {
    object([("type", text("string")), ("description", text(description))])
}

fn reference(name: &str) -> Json {
    object([("$ref", text(&format!("{PREFIX}{name}")))])
}

fn one_of(members: impl IntoIterator<Item = Json>) -> Json {
    object([("oneOf", Value::list(members.into_iter().collect()))])
}
