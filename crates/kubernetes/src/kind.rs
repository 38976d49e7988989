//! What is particular to one kind of object.

use crate::metadata::name::NameRules;
use crate::prelude::*;
use crate::type_meta::ReportRetired;
use plumbline_schema::shape::{Checks, Shaped};

/// What a server's discovery says of a kind.
pub trait Named: Shaped + Sized + 'static {
    /// The name of its model. It is the kind, unless another API has a kind of that name too.
    const MODEL: &'static str;
    /// The group and the version, as a manifest writes them.
    const API_VERSION: &'static str;
    const KIND: &'static str;
    /// The Pulumi resources that create such an object, and that change one.
    const PULUMI_TOKENS: [&'static str; 2];
    const SDKS: Sdks = Sdks::All;
    const IS_NAMESPACED: bool;
    const REPORT_RETIRED: ReportRetired = |_, _, _, _| false;
}

/// Which of Pulumi's SDKs code can be written for.
pub enum Sdks {
    All,
    AllButKotlin,
    None,
}

/// A kind's row. Its shape, with its defaults, is the struct that implements this. The steps are in the server's order.
#[allow(unused_variables, reason = "a step that a kind leaves out does nothing")]
pub trait Kind: Named {
    const CHECKS: Checks = Checks::Rules;
    const NAME: NameRules;
    /// Some kinds hold an update only to the rules that every kind shares.
    const NAME_IN_UPDATE: NameRules = Self::NAME;
    /// Whether a create keeps the status that it is given.
    const KEEPS_STATUS: bool = false;
    /// Whether emitted code states the defaults. A program that does owns those fields, and is much longer.
    const EMITS_DEFAULTS: bool = false;
    /// Whether a finalizer needs a domain. Those kinds ask it that use the core API's validation of metadata.
    const FINALIZERS_NEED_DOMAIN: bool = matches!(Self::CHECKS, Checks::Rules);

    /// Marks what is secret in an object, beyond what the table says, before anything is reported.
    fn receive(object: &mut Value) {}
    /// Moves what is written in a field that the server never stores to the one that it does, where a patch must name it.
    fn convert(object: &mut Value) {}
    /// The defaults that the table cannot give, since they depend on where a type stands.
    fn default(object: At<Self>, changes: &mut Changes) {}
    /// Says what the server drops or rewrites before it validates.
    fn prepare(object: At<Self>, changes: &mut Changes, findings: &mut Findings) {}
    /// Says what more it changes in an object that replaces the `stored` one.
    fn prepare_update<'a>(stored: At<'a, Self>, object: At<'a, Self>, changes: &mut Changes) {}
    fn validate(object: At<Self>, findings: &mut Findings) {}
    /// What the server asks only of a new object.
    fn validate_create(object: At<Self>, findings: &mut Findings) {}
    /// What it asks only of an object that replaces the `stored` one.
    fn validate_update<'a>(stored: At<'a, Self>, object: At<'a, Self>, findings: &mut Findings) {}
    /// Changes a valid object as storing it does.
    fn store(object: &mut Value) {}
}

/// A kind's name with its article, for a message: `a Pod`, `an Ingress`.
pub(crate) fn a_kind(kind: &str) -> impl std::fmt::Display {
    let article = if kind.starts_with(['A', 'E', 'I', 'O']) { "an" } else { "a" };
    std::fmt::from_fn(move |out| write!(out, "{article} {kind}"))
}
