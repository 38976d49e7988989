//! What the names in a program's expressions stand for.

use super::interpolation::Step;
use super::{functions, meant_as, member, outline, section, text_at};
use crate::packages::{Lookup, ModelRef, Packages, invocation};
use crate::{Model, tokens};
use plumbline_schema::shape::{Decoding, Origin, Schema, Type};
use plumbline_syntax::tree::{Entry, Value};
use std::collections::BTreeMap;

/// The one name that every program has.
pub(super) const PULUMI: &str = "pulumi";

static CONTEXT: Model = Model::new(Schema::of::<outline::Context>(PULUMI, Decoding::Pulumi, &[]));

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Setting,
    Variable,
    Resource,
}

impl Kind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Setting => "setting",
            Self::Variable => "variable",
            Self::Resource => "resource",
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Definition<'v> {
    pub name: &'v str,
    pub kind: Kind,
    pub entry: &'v Entry<'v>,
}

pub(super) struct Names<'v> {
    pub all: Vec<Definition<'v>>,
    /// Of two with one name, it has the later.
    positions: BTreeMap<&'v str, usize>,
    /// False where a part of the program could not be read, which may define more.
    pub is_complete: bool,
}

impl<'v> Names<'v> {
    /// `body` is a program or a component.
    pub fn of(body: &'v Value<'v>) -> Self {
        let sections = [
            ("config", Kind::Setting),
            ("configuration", Kind::Setting),
            ("inputs", Kind::Setting),
            ("variables", Kind::Variable),
            ("resources", Kind::Resource),
        ];
        let project = format!("{}:", body.str_at("name"));
        let mut names = Self { all: Vec::new(), positions: BTreeMap::new(), is_complete: !body.incomplete };
        for (key, kind) in sections {
            // A slip in the key is reported once, and not again at each use of what it defines.
            let Some(Entry { value: definitions, .. }) = meant_as(body, key) else { continue };
            names.is_complete &= (definitions.is_map() || definitions.is_null()) && !definitions.incomplete;
            for entry in definitions.entries() {
                // A setting's name may start with the project's.
                let own = entry.key.strip_prefix(&*project).filter(|_| kind == Kind::Setting);
                let name = own.unwrap_or(&entry.key);
                names.positions.insert(name, names.all.len());
                names.all.push(Definition { name, kind, entry });
            }
        }
        names
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.positions.get(name).copied()
    }

    pub fn get(&self, name: &str) -> Option<Definition<'v>> {
        Some(self.all[self.position(name)?])
    }

    pub fn is_resource(&self, name: &str) -> bool {
        self.get(name).is_some_and(|definition| definition.kind == Kind::Resource)
    }

    /// The model of what a name stands for, where that is an object with a schema.
    pub fn outputs(&self, name: &str, packages: Option<Packages>) -> Option<ModelRef> {
        if name == PULUMI {
            return Some(ModelRef::BuiltIn(&CONTEXT));
        }
        let Definition { kind, entry, .. } = self.get(name)?;
        match kind {
            Kind::Resource => outputs_of(text_at(&entry.value, "type"), Origin::Resource, packages?),
            Kind::Variable => {
                let call = functions::call_in(&entry.value)?;
                let (token, arguments) = invocation(&call.key, &call.value)?;
                let keeps_one = arguments.is_some() && member(&call.value, "return").is_some();
                outputs_of(token, Origin::Function, packages.filter(|_| !keeps_one)?)
            }
            Kind::Setting => None,
        }
    }
}

/// The model of the outputs of a loaded resource or function.
pub(super) fn outputs_of(token: &str, origin: Origin, packages: Packages) -> Option<ModelRef> {
    let Lookup::Found(inputs) = packages(token, origin) else { return None };
    let Lookup::Found(outputs) = packages(&inputs.name, Origin::Data) else { return None };
    // The model wraps a function's result that is no object, and a program sees it bare.
    let is_wrapped =
        origin == Origin::Function && matches!(&*outputs.root_shape().fields, [only] if only.name == "result");
    // A provider's outputs are its settings, which a schema need not list again.
    (outputs.origin == Origin::Data && !is_wrapped && !tokens::is_provider(token)).then_some(outputs)
}

/// Takes as many of `steps` from the root of `model` as its types allow. Gives the type reached, and the steps left.
pub(super) fn follow<'s>(model: &Model, mut steps: &'s [Step]) -> (Type, &'s [Step]) {
    let mut ty = &Type::Object(model.root);
    while let [step, rest @ ..] = steps {
        ty = match (ty, &step.name) {
            (Type::Object(shape), Some(name)) if let Some(field) = model.shape(*shape).field(name) => &field.ty,
            (Type::List(item), None) | (Type::Map(item), Some(_)) => item,
            _ => break,
        };
        steps = rest;
    }
    (ty.clone(), steps)
}

/// The program, or the one of its components, that the byte `at` lies in.
pub(super) fn body_around<'v, 't>(document: &'v Value<'t>, at: usize) -> &'v Value<'t> {
    let starts_before = |entry: &&Entry| entry.key_span.start as usize <= at;
    let is_among_components =
        document.entries().iter().rfind(starts_before).is_some_and(|top| top.key.eq_ignore_ascii_case("components"));
    let component = section(document, "components").iter().rfind(starts_before).filter(|_| is_among_components);
    component.map_or(document, |component| &component.value)
}
