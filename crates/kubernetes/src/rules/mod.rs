//! The rules, by when they hold.

/// Always.
pub mod common;
/// For what an update ignores: the status and the generation.
pub mod create;
/// When the Node goes through Pulumi.
pub mod pulumi;
/// When the Node goes straight to the API server.
pub mod server;
