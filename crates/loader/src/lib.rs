//! Builds a model from a Pulumi package's schema at run time.
//!
//! The input is a **linked schema**, which `js/api/package/link.ts` cuts from the package so that 50 MB never enter
//! wasm memory. Each line is one object type in Pulumi's own schema language, with its `token` and `name`. The first
//! is the root, and has a `kind`. A `$ref` to an object type is that type's line, from 0, and enums stand in place.

mod convert;
mod known;

use convert::Converter;
use plumbline_file::Model;
use plumbline_file::Registry;
use plumbline_file::packages::NOT_A_SCHEMA;
use plumbline_schema::shape::{Decoding, Origin, Schema, ShapeRef};
use plumbline_syntax::json;
use plumbline_syntax::problem::{Findings, Place, Refusal};
use plumbline_syntax::text::Quoted;

pub fn load(linked: &str, registry: &Registry) -> Result<Model, Refusal> {
    let converter = Converter { count: linked.split('\n').count() };
    let built_in = known::shapes(registry);
    let (mut loaded, mut origin) = (Vec::with_capacity(converter.count), Origin::Data);
    for line in linked.split('\n') {
        let definition = json::parse_strict(line).ok_or_else(|| refusal(&"a definition is not JSON"))?;
        match definition.str_at("kind") {
            "resource" => origin = Origin::Resource,
            "function" => origin = Origin::Function,
            _ => {}
        }
        let mut shape = converter.shape(&definition).map_err(|property| {
            let (property, token) = (Quoted(&property), Quoted(definition.str_at("token")));
            refusal(&format_args!("the property {property} of {token} has no type that Pulumi knows"))
        })?;
        if let Some(known) = built_in.iter().find(|known| known.token == shape.token) {
            known::inherit(&mut shape, known);
        }
        loaded.push(shape);
    }
    Ok(Model::new(Schema {
        name: loaded[0].token.clone(),
        root: ShapeRef::Loaded(0),
        origin,
        loaded,
        rules: (registry.rules_by_token)(origin),
        decoding: Decoding::Pulumi,
    }))
}

fn refusal(message: &dyn std::fmt::Display) -> Refusal {
    let mut findings = Findings::default();
    findings.add(&NOT_A_SCHEMA, Place::ROOT, message).help("Mend the schema, or get it again.");
    findings.finish(None).into()
}
