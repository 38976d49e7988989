//! The functions that Pulumi YAML has built in.

use plumbline_syntax::tree::{Entry, Value};

pub(super) const PREFIX: &str = "fn::";

pub(super) struct Function {
    pub key: &'static str,
    pub help: &'static str,
    /// What the two items are, if it takes a list of two.
    pub pair: Option<&'static str>,
}

const fn function(key: &'static str, help: &'static str) -> Function {
    Function { key, help, pair: None }
}

const fn of_pair(key: &'static str, help: &'static str, pair: &'static str) -> Function {
    Function { key, help, pair: Some(pair) }
}

pub(super) const INVOKE: &str = "fn::invoke";
pub(super) const DEPRECATED: &str = "fn::stackReference";

pub(super) const ALL: &[Function] = &[
    function(INVOKE, "Calls a function of a package."),
    of_pair("fn::join", "Joins a list of texts.", "the separator, then the list"),
    of_pair("fn::split", "Splits a text into a list.", "the separator, then the text"),
    of_pair("fn::select", "Takes one item of a list.", "the index, then the list"),
    function("fn::length", "Counts what a value holds."),
    function("fn::singleOrNone", "Takes the only item of a list, if it has one."),
    function("fn::secret", "Makes a value secret."),
    function("fn::unsecret", "Makes a secret plain."),
    function("fn::toJSON", "Writes a value as JSON."),
    function("fn::toBase64", "Encodes a text in Base64."),
    function("fn::fromBase64", "Decodes a text from Base64."),
    function("fn::sha1", "Hashes a text with SHA-1."),
    function("fn::readFile", "Reads a file as text."),
    function("fn::filebase64", "Reads a file as Base64."),
    function("fn::filebase64sha256", "Hashes a file with SHA-256, in Base64."),
    function("fn::fileAsset", "An asset from a file."),
    function("fn::stringAsset", "An asset from a text."),
    function("fn::remoteAsset", "An asset from a URL."),
    function("fn::fileArchive", "An archive from a folder or a file."),
    function("fn::remoteArchive", "An archive from a URL."),
    function("fn::assetArchive", "An archive of assets and archives."),
    function("fn::pulumiResourceName", "The name of a resource."),
    function("fn::pulumiResourceType", "The type of a resource."),
    of_pair(DEPRECATED, "Reads an output of another stack.", "the stack, then the output"),
];

pub(super) fn named(key: &str) -> Option<&'static Function> {
    ALL.iter().find(|function| function.key.eq_ignore_ascii_case(key))
}

/// Whether a key has the form of a call, and names none of the built-in functions.
pub(crate) fn is_unknown_function(key: &str) -> bool {
    after_prefix(key).is_some() && named(key).is_none()
}

/// What follows `fn::` in a key.
pub(crate) fn after_prefix(key: &str) -> Option<&str> {
    key.split_at_checked(PREFIX.len()).filter(|(start, _)| start.eq_ignore_ascii_case(PREFIX)).map(|(_, rest)| rest)
}

/// The one entry of an object that has the form of a call.
pub(crate) fn call_in<'v, 't>(value: &'v Value<'t>) -> Option<&'v Entry<'t>> {
    match value.entries() {
        [call] if after_prefix(&call.key).is_some() => Some(call),
        _ => None,
    }
}

/// Whether the object is meant to make its content secret, be the call sound or not.
pub(crate) fn is_secret(value: &Value) -> bool {
    super::member(value, "fn::secret").is_some()
}
