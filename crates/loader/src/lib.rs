//! Builds a model from a Pulumi package's schema at run time.
//!
//! It takes two steps. [`link`] reads from a [`Package`] only what one token reaches, and writes it as a **linked
//! schema**. [`load`] turns that text into a model. The text is all that a caller must keep to make the model again, as
//! JavaScript does once the package is disposed of or the wasm instance is replaced.
//!
//! Each line of a linked schema is one object type in Pulumi's own schema language, with its `token` and `name`. The
//! first is the root, and has a `kind`. A `$ref` to an object type is that type's line, from 0, and enums stand in place.

mod convert;
mod descriptions;
mod errors;
mod excerpt;
mod known;
mod link;
mod package;
mod parsed;
mod pulumi_types;
mod references;
mod root;
mod spec;

pub use errors::not_a_schema;
pub use excerpt::excerpt;
pub use link::link;
pub use package::{Package, Table, Target};
pub use parsed::ParsedPackage;
pub use root::Side;

use convert::Converter;
use errors::faulty_definition;
use plumbline_file::{Model, Registry};
use plumbline_schema::shape::{Decoding, Origin, Schema, ShapeRef};
use plumbline_syntax::json;
use plumbline_syntax::problem::Refusal;
use plumbline_syntax::text::Quoted;

/// The model of a linked schema. What the registry's types know holds for its types with the same tokens.
pub fn load(linked: &str, registry: &Registry) -> Result<Model, Refusal> {
    let converter = Converter { count: linked.split('\n').count() };
    let built_in = known::shapes(registry);
    let (mut loaded, mut origin) = (Vec::with_capacity(converter.count), Origin::Data);
    for line in linked.split('\n') {
        let definition = json::parse_strict(line).ok_or_else(|| faulty_definition("a definition is not JSON"))?;
        match definition.str_at("kind") {
            "resource" => origin = Origin::Resource,
            "function" => origin = Origin::Function,
            _ => {}
        }
        let mut shape = converter.shape(&definition).map_err(|property| {
            let (property, token) = (Quoted(&property), Quoted(definition.str_at("token")));
            faulty_definition(&format!("the property {property} of {token} has no type that Pulumi knows"))
        })?;
        if let Some(known) = built_in.iter().find(|known| known.token == shape.token) {
            known::inherit(&mut shape, known);
        }
        loaded.push(shape);
    }
    if let Some(kind) = known::kind(&loaded[0].token, registry).filter(|_| origin == Origin::Resource) {
        return Ok(kind);
    }
    let mut schema = Schema {
        name: loaded[0].token.clone(),
        root: ShapeRef::Loaded(0),
        origin,
        loaded,
        rules: (registry.rules_by_token)(origin),
        decoding: Decoding::Pulumi,
        server: None,
    };
    note_secret_holders(&mut schema);
    Ok(Model::new(schema))
}

/// A type holds secrets if it has a secret field, or reaches a type that does. Most types come after their holders.
fn note_secret_holders(schema: &mut Schema) {
    let mut is_settled = false;
    while !is_settled {
        is_settled = true;
        for index in (0..schema.loaded.len()).rev() {
            let shape = &schema.loaded[index];
            if !shape.needs.secrets && shape.fields.iter().any(|field| field.secret || schema.has_secrets_in(&field.ty))
            {
                (schema.loaded[index].needs.secrets, is_settled) = (true, false);
            }
        }
    }
}
