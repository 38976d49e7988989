//! A root type, with the rules that judge it and the way its real system reads input.

use super::{At, Cursor, Field, Server, ServerRef, Shape, ShapeRef, Shaped, Text, Type};
use plumbline_syntax::Dialect;
use plumbline_syntax::problem::Findings;

pub struct Schema {
    pub name: Text,
    pub root: ShapeRef,
    pub origin: Origin,
    /// What [`ShapeRef::Loaded`] counts in: the root, then every type that it reaches.
    pub loaded: Vec<Shape>,
    pub rules: &'static [&'static [Rule]],
    pub decoding: Decoding,
    pub server: Option<ServerRef>,
}

/// What a model stands for. The name of a loaded one is its token.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    BuiltIn,
    /// The inputs of a loaded resource.
    Resource,
    /// The inputs of a loaded function.
    Function,
    /// A loaded object type, or outputs.
    Data,
}

/// How the real system turns JSON into its own types.
#[derive(Clone, Copy, PartialEq)]
pub enum Decoding {
    /// As a provider does: a value is held to its field's constraints as it is read, required fields must be there, a
    /// list or map holds no null, and `3.0` is a whole number.
    Pulumi,
    /// As a Go server does: constraints wait for validation, what is absent or null is the zero value, and `3.0` is no
    /// integer.
    Go,
}

/// A fact that spans fields, and holds wherever its type stands. It runs on every object of the type with this token,
/// after that object's fields have been validated.
pub struct Rule {
    pub token: &'static str,
    pub check: fn(Cursor, &mut Findings),
}

/// The token of the type that a rule's function takes.
pub const fn token_of<T: Shaped>(_: fn(At<T>, &mut Findings)) -> &'static str {
    T::TOKEN
}

impl Schema {
    /// The schema of a `#[model]` struct.
    pub const fn of<T: Shaped>(name: &'static str, decoding: Decoding, rules: &'static [&'static [Rule]]) -> Self {
        Self {
            name: Text::Borrowed(name),
            root: T::SHAPE,
            origin: Origin::BuiltIn,
            loaded: Vec::new(),
            rules,
            decoding,
            server: None,
        }
    }

    pub const fn served_by(mut self, server: &'static dyn Server) -> Self {
        // An assignment would drop the old value, which a constant may not do.
        std::mem::forget(self.server.replace(ServerRef::Static(server)));
        self
    }

    pub fn server(&self) -> Option<&dyn Server> {
        self.server.as_ref().map(|server| match server {
            ServerRef::Static(server) => *server,
            ServerRef::Loaded(server) => &**server,
        })
    }

    /// The same built-in table before another server.
    pub fn judged_by(&self, server: &'static dyn Server) -> Self {
        Self { name: self.name.clone(), loaded: Vec::new(), server: Some(ServerRef::Static(server)), ..*self }
    }

    pub fn shape(&self, shape: ShapeRef) -> &Shape {
        match shape {
            ShapeRef::Static(shape) => shape,
            ShapeRef::Loaded(index) => &self.loaded[index],
        }
    }

    pub fn root_shape(&self) -> &Shape {
        self.shape(self.root)
    }

    pub fn dialect(&self) -> Dialect {
        if self.decoding == Decoding::Go { Dialect::Kubectl } else { Dialect::Pulumi }
    }

    /// Whether a value without this field is refused.
    pub fn requires(&self, field: &Field) -> bool {
        let refuses_zero = || field.constraints.not_empty || field.constraints.min_items.is_some();
        field.required && (self.decoding == Decoding::Pulumi || refuses_zero())
    }

    /// Every object type that the root reaches, each once, the root first.
    pub fn shapes(&self) -> Vec<&Shape> {
        if !self.loaded.is_empty() {
            return self.loaded.iter().collect();
        }
        self.with_inner_shapes(vec![self.root_shape()])
    }

    /// The types inside the fields that may go unjudged.
    pub(super) fn unjudged_shapes(&self) -> Vec<&Shape> {
        let mut shapes = Vec::new();
        for field in self.shapes().iter().flat_map(|shape| shape.fields.iter()) {
            if field.storage.may_go_unjudged {
                self.collect(&field.ty, &mut shapes);
            }
        }
        self.with_inner_shapes(shapes)
    }

    fn with_inner_shapes<'m>(&'m self, mut shapes: Vec<&'m Shape>) -> Vec<&'m Shape> {
        let mut next = 0;
        while let Some(&shape) = shapes.get(next) {
            shape.fields.iter().for_each(|field| self.collect(&field.ty, &mut shapes));
            next += 1;
        }
        shapes
    }

    /// Where a type is in the list that [`Self::shapes`] gave.
    pub fn position(&self, shapes: &[&Shape], shape: ShapeRef) -> Option<usize> {
        match shape {
            ShapeRef::Static(shape) => shapes.iter().position(|&known| std::ptr::eq(known, shape)),
            ShapeRef::Loaded(index) => Some(index),
        }
    }

    fn collect<'m>(&'m self, ty: &Type, shapes: &mut Vec<&'m Shape>) {
        match ty {
            Type::List(item) | Type::Map(item) => self.collect(item, shapes),
            Type::Union(union) => union.members.iter().for_each(|member| self.collect(member, shapes)),
            Type::Object(shape) if self.position(shapes, *shape).is_none() => shapes.push(self.shape(*shape)),
            _ => {}
        }
    }
}
