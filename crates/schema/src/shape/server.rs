//! A system that stores objects, and changes them on their way in: an API server.

use super::{Cursor, Schema};
use plumbline_macros::wire;
use plumbline_syntax::problem::Findings;
use plumbline_syntax::tree::{Entry, Json, Value};

/// How deeply the objects of a kind are checked.
#[wire]
#[derive(Copy)]
pub enum Checks {
    /// The verdict is the server's.
    Rules,
    /// Only fields, types and metadata are checked.
    Shape,
}

/// What a server does with one kind of object, beyond what the table says.
pub trait Server: Sync {
    /// The `apiVersion` and `kind` by which a document says that it is such an object.
    fn type_name(&self) -> (&str, &str);

    fn checks(&self) -> Checks;

    /// Marks what is unknown or secret in an object before it is decoded. The entries that it takes out are for another
    /// tool, and are put back unjudged.
    fn receive<'t>(&self, object: &mut Value<'t>) -> Vec<Entry<'t>>;

    /// Gives the defaults that the table cannot, since they depend on where a type stands. A stored object gets them too.
    fn default<'a>(&'a self, object: Cursor<'a>, changes: &mut Changes);

    /// Says what the server changes before it validates, and warns where that loses something that the user wrote.
    fn prepare(&self, request: Request, changes: &mut Changes, findings: &mut Findings);

    /// Reports what the server refuses in the prepared object.
    fn validate<'a>(&'a self, request: Request<'a>, findings: &mut Findings);

    /// Turns a valid, prepared object into what the server gives back, less what it invents.
    fn encode(&self, schema: &Schema, object: &mut Value);

    /// The patch that asks the server to turn one object into another.
    fn patch<'t>(&self, before: Value<'t>, after: Value<'t>) -> Value<'t>;
}

/// One that is compiled in, or one that was built from a definition.
pub enum ServerRef {
    Static(&'static dyn Server),
    Loaded(Box<dyn Server>),
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub object: Cursor<'a>,
    /// In an update, the object that is replaced.
    pub stored: Option<Cursor<'a>>,
}

/// Changes to an object, by the cursors of their places. They are made after the last one is known, so every step of
/// preparing sees the same object.
#[derive(Default)]
pub struct Changes {
    /// The steps to each field, and its new value if it is to have one.
    pub(crate) fields: Vec<(Vec<String>, Option<Json>)>,
    pub(crate) dropped_items: Vec<Vec<String>>,
    pub(crate) passed_over: Vec<Vec<String>>,
}

impl Changes {
    /// Gives a field a value. The objects on the way to it are made if they are absent.
    pub fn set(&mut self, field: Cursor, value: Json) {
        self.fields.push((field.steps(), Some(value)));
    }

    pub fn remove(&mut self, field: Cursor) {
        if !field.is_absent() {
            self.fields.push((field.steps(), None));
        }
    }

    /// For a part that the server stores without judging it. Validation finds it opaque.
    pub fn pass_over(&mut self, part: Cursor) {
        if part.value().is_some() {
            self.passed_over.push(part.steps());
        }
    }

    /// Removes a field that is null, which [`Self::remove`] takes for absent.
    pub fn remove_null(&mut self, field: Cursor) {
        self.fields.push((field.steps(), None));
    }

    /// Takes an item out of its list. Validation finds it opaque, and the later items where the user wrote them.
    pub fn drop_item(&mut self, item: Cursor) {
        self.dropped_items.push(item.steps());
    }
}
