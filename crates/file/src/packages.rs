//! How a whole program finds the models of its resources.

use crate::{Model, program};
use plumbline_schema::shape::Origin;
use plumbline_syntax::problem::Code;
use plumbline_syntax::tree::Value;
use std::ops::Deref;
use std::rc::Rc;

plumbline_syntax::codes! {
    /// The file is not JSON, or not in Pulumi's schema language.
    pub const NOT_A_SCHEMA = error("package/not-a-schema");

    /// A schema refers to a type or resource that it does not define.
    pub const DANGLING_REFERENCE = error("package/dangling-reference");

    /// A loaded package has no such resource, function or type.
    pub const UNKNOWN_TOKEN = error("package/unknown-token");
}

#[derive(Clone)]
pub enum ModelRef {
    BuiltIn(&'static Model),
    Loaded(Rc<Model>),
}

impl Deref for ModelRef {
    type Target = Model;

    fn deref(&self) -> &Model {
        match self {
            ModelRef::BuiltIn(model) => model,
            ModelRef::Loaded(model) => model,
        }
    }
}

pub enum Lookup {
    Found(ModelRef),
    NotLoaded,
    /// With the message.
    Failed(&'static Code, String),
}

/// Gives the model for the inputs of a resource or a function, by its full or short token. With [`Origin::Data`] and
/// a full token, it gives the model for the outputs.
pub type Packages<'p> = &'p dyn Fn(&str, Origin) -> Lookup;

/// The token of the function that `key: call` calls in Pulumi YAML, and the key within `call` of its arguments.
/// The short form, `fn::aws:getRegion`, has no such key.
pub fn invocation<'v>(key: &'v str, call: &'v Value) -> Option<(&'v str, Option<&'v str>)> {
    let name = program::after_prefix(key)?;
    if !name.eq_ignore_ascii_case("invoke") {
        // `fn::secret:x` lacks a space, and x is no token to be shown.
        let is_secret = name.split_once(':')?.0.eq_ignore_ascii_case("secret");
        return (!is_secret).then_some((name, None));
    }
    let arguments = program::meant_as(call, "arguments").map_or("arguments", |entry| &entry.key);
    Some((program::text_at(call, "function"), Some(arguments)))
}
