//! The lists and objects of a resource as the interpreter sees them. Unlike its own, they are shared and not copied,
//! and they may hold parts that cannot be read.

use super::meter::{Outcome, failure, steps_for_bytes, undecided, unknown};
use super::operators::{contains, equal};
use cel::ExecutionError;
use cel::common::traits::{self, Container, Indexer, Iterable, Sizer};
use cel::common::types::{
    CelBytes, CelInt, CelList, CelMap, CelNull, CelOptional, CelString, Kind, LIST_TYPE, MAP_TYPE, Type,
};
use cel::common::value::{CowVal, StaticVal, Val};
use std::sync::Arc;

pub type Boxed = Box<dyn Val>;

/// Makes a Rust type a CEL value of the given type. Further methods of `Val` follow in braces.
macro_rules! cel_value {
    ($name:ty, $cel_type:expr, { $($method:item)* }) => {
        impl cel::common::value::StaticVal for $name {}

        impl cel::common::value::Val for $name {
            fn get_type(&self) -> &cel::common::types::Type {
                Self::cel_type()
            }

            fn cel_type() -> &'static cel::common::types::Type {
                static TYPE: cel::common::types::Type = $cel_type;
                &TYPE
            }

            fn clone_as_boxed<'v>(&self) -> Box<dyn cel::common::value::Val + 'v> {
                Box::new(self.clone())
            }

            fn as_any(&self) -> Option<&dyn std::any::Any> {
                Some(self)
            }

            $($method)*
        }
    };
}
pub(super) use cel_value;

/// A list or an object, with each operator that those have.
macro_rules! cel_collection {
    ($name:ty, $cel_type:expr) => {
        cel_value!($name, $cel_type, {
            fn as_container(&self) -> Option<&dyn Container> {
                Some(self)
            }
            fn as_indexer<'b, 'v>(&'b self) -> Option<&'b (dyn Indexer + 'v)>
            where
                Self: 'v,
            {
                Some(self)
            }
            fn as_iterable<'b, 'v>(&'b self) -> Option<&'b (dyn Iterable + 'v)>
            where
                Self: 'v,
            {
                Some(self)
            }
            fn as_sizer(&self) -> Option<&dyn Sizer> {
                Some(self)
            }
            fn equals(&self, other: &dyn Val) -> bool {
                equal(self, other).unwrap_or(false)
            }
        });
    };
}

/// Stands where reading must fail. It fails no rule that does not read it.
#[derive(Clone, Debug)]
pub enum Unreadable {
    Unknown,
    /// The server cannot make a CEL value of it either.
    Invalid(String),
}

cel_value!(Unreadable, Type::simple_type(Kind::Error, "error"), {
    fn as_indexer<'b, 'v>(&'b self) -> Option<&'b (dyn Indexer + 'v)>
    where
        Self: 'v,
    {
        Some(self)
    }
});

pub fn usable<'b, 'v>(value: &'b (dyn Val + 'v)) -> Outcome<&'b (dyn Val + 'v)> {
    match value.downcast_ref::<Unreadable>() {
        None => Ok(value),
        Some(Unreadable::Unknown) => Err(unknown()),
        Some(Unreadable::Invalid(cause)) => Err(failure(cause)),
    }
}

/// What is known of a whole value without walking it again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub steps: u64,
    pub has_unknown: bool,
    pub depth: usize,
}

impl Extent {
    pub fn of(value: &dyn Val) -> Self {
        if let Some(list) = value.downcast_ref::<List>() {
            list.extent
        } else if let Some(object) = value.downcast_ref::<Object>() {
            object.extent
        } else {
            let has_unknown = matches!(value.downcast_ref(), Some(Unreadable::Unknown));
            Self::total(own_parts(value)).and(Self { steps: own_steps(value) - 1, has_unknown, depth: 0 }).enclosed()
        }
    }

    pub fn total<'b, 'v: 'b>(values: impl IntoIterator<Item = &'b (dyn Val + 'v)>) -> Self {
        values.into_iter().fold(Self::default(), |total, value| total.and(Self::of(value)))
    }

    fn enclosed(self) -> Self {
        Self { steps: self.steps.saturating_add(1), depth: self.depth + 1, ..self }
    }

    fn and(self, other: Self) -> Self {
        Self {
            steps: self.steps.saturating_add(other.steps),
            has_unknown: self.has_unknown || other.has_unknown,
            depth: self.depth.max(other.depth),
        }
    }
}

/// What one of the interpreter's own values holds, and so copies with itself.
fn own_parts<'b, 'v>(value: &'b (dyn Val + 'v)) -> Vec<&'b (dyn Val + 'v)> {
    if let Some(list) = value.downcast_ref::<CelList>() {
        items(list)
    } else if let Some(map) = value.downcast_ref::<CelMap>() {
        map.inner().iter().flat_map(|(key, value)| [key.inner(), &**value]).collect()
    } else {
        value.downcast_ref::<CelOptional>().and_then(CelOptional::option).into_iter().collect()
    }
}

fn own_steps(value: &dyn Val) -> u64 {
    let text = value.downcast_ref::<CelString>().map(|text| text.len());
    let bytes = || value.downcast_ref::<CelBytes>().map(|bytes| bytes.inner().len());
    steps_for_bytes(text.or_else(bytes).or_else(|| super::library::length_of(value)).unwrap_or(0))
}

pub fn steps_to_copy(value: &dyn Val) -> u64 {
    own_steps(value) + own_parts(value).into_iter().map(steps_to_copy).sum::<u64>()
}

/// A loop copies each item or key into its variable, and the value at a key into its second one.
pub fn steps_to_visit(range: &dyn Val, for_each_item: u64) -> u64 {
    let members = range.downcast_ref::<Object>().map_or(&[][..], |object| &object.members);
    let values: u64 = members.iter().map(|member| steps_to_copy(&*member.value)).sum();
    values + items(range).into_iter().map(|item| for_each_item + steps_to_copy(item)).sum::<u64>()
}

/// The items of any list, or the keys of any map.
pub fn items<'b, 'v>(collection: &'b (dyn Val + 'v)) -> Vec<&'b (dyn Val + 'v)> {
    let Some(mut items) = collection.as_iterable().map(Iterable::iter) else { return Vec::new() };
    std::iter::from_fn(|| items.next()).collect()
}

/// A copy that borrows nothing from the running rule.
pub fn detached(value: &dyn Val) -> Outcome<Boxed> {
    fn shared<T: StaticVal + Clone>(value: &dyn Val) -> Option<Boxed> {
        Some(Box::new(value.downcast_ref::<T>()?.clone()))
    }
    let copied = || Boxed::try_from(cel::Value::try_from(value)?);
    let copy = shared::<Object>(value).or_else(|| shared::<List>(value)).or_else(|| shared::<Unreadable>(value));
    copy.map_or_else(copied, Ok).map_err(|_| undecided("joins lists in a way that Plumbline cannot follow"))
}

#[derive(Clone, Debug)]
pub struct List {
    pub items: Arc<[Boxed]>,
    /// The fields that identify an item, where order does not count. In a set there are none: the item is its own key.
    pub keys: Option<Arc<[String]>>,
    /// What the schema says of the items, for the sum of none.
    pub item_kind: Kind,
    extent: Extent,
}

impl List {
    pub fn new(items: Vec<Boxed>, keys: Option<Arc<[String]>>, item_kind: Kind) -> Self {
        let extent = Extent::total(items.iter().map(|item| &**item)).enclosed();
        Self { items: items.into(), keys, item_kind, extent }
    }
}

#[derive(Debug)]
pub struct Member {
    pub key: CelString<'static>,
    pub value: Boxed,
    /// A field without a schema counts only when objects are compared.
    pub is_declared: bool,
}

#[derive(Clone, Debug)]
pub struct Object {
    /// In the order of their keys.
    pub members: Arc<[Member]>,
    /// Whether it has fields, and is not a map.
    has_fields: bool,
    extent: Extent,
}

impl Object {
    pub fn new(mut members: Vec<Member>, has_fields: bool) -> Self {
        members.sort_by(|left, right| left.key.cmp(&right.key));
        let parts = members.iter().flat_map(|member| [&member.key as &dyn Val, &*member.value]);
        let extent = Extent::total(parts).enclosed();
        Self { members: members.into(), has_fields, extent }
    }

    pub fn member(&self, key: &str) -> Option<&Member> {
        self.members.binary_search_by(|member| member.key.inner().cmp(key)).ok().map(|index| &self.members[index])
    }

    /// The value at a key as a rule spells it.
    fn find(&self, key: &dyn Val) -> Outcome<Option<&(dyn Val + 'static)>> {
        let key = key.downcast_ref::<CelString>().ok_or_else(|| failure("a key must be text"))?.inner();
        let member = if self.has_fields && key.contains("__") { self.member(&unescape(key)) } else { self.member(key) };
        member.filter(|member| !self.hides(member)).map(|member| usable(&*member.value)).transpose()
    }

    /// A field that is null counts as absent.
    fn hides(&self, member: &Member) -> bool {
        !member.is_declared || (self.has_fields && member.value.downcast_ref::<CelNull>().is_some())
    }
}

const RESERVED_WORDS: [&str; 21] = [
    "as",
    "break",
    "const",
    "continue",
    "else",
    "false",
    "for",
    "function",
    "if",
    "import",
    "in",
    "let",
    "loop",
    "namespace",
    "null",
    "package",
    "return",
    "true",
    "var",
    "void",
    "while",
];

/// The name of the field that a rule spells as `x__dash__y` or `__if__`.
fn unescape(name: &str) -> String {
    const MARKS: [(&str, &str); 4] =
        [("__underscores__", "__"), ("__dot__", "."), ("__dash__", "-"), ("__slash__", "/")];
    let word = name.strip_prefix("__").and_then(|rest| rest.strip_suffix("__"));
    if let Some(word) = word.filter(|word| RESERVED_WORDS.contains(word)) {
        return word.to_owned();
    }
    let (mut rest, mut field) = (name, String::new());
    while let Some(first) = rest.chars().next() {
        let plain = &rest[..first.len_utf8()];
        let (spelling, meaning) = MARKS.into_iter().find(|(mark, _)| rest.starts_with(mark)).unwrap_or((plain, plain));
        field += meaning;
        rest = &rest[spelling.len()..];
    }
    field
}

cel_collection!(List, LIST_TYPE);
cel_collection!(Object, MAP_TYPE);

/// Implements indexing by a function that borrows the member.
macro_rules! indexer {
    ($name:ty, |$this:ident, $index:ident| $find:expr) => {
        impl Indexer for $name {
            fn get<'b, 'v>(&'b self, $index: &dyn Val) -> Outcome<CowVal<'b, 'v>>
            where
                Self: 'v,
            {
                let $this = self;
                let found: Outcome<&'b (dyn Val + 'static)> = $find;
                Ok(CowVal::Borrowed(found?))
            }

            fn steal<'v>(self: Box<Self>, index: &dyn Val) -> Outcome<Box<dyn Val + 'v>>
            where
                Self: 'v,
            {
                self.get(index).map(CowVal::into_owned)
            }
        }
    };
}

indexer!(Unreadable, |this, _index| usable(this));

indexer!(List, |list, index| {
    let index = *index.downcast_ref::<CelInt>().ok_or_else(|| failure("an index must be an int"))?.inner();
    let item = usize::try_from(index).ok().and_then(|index| list.items.get(index));
    usable(&**item.ok_or(ExecutionError::IndexOutOfBounds(index.into()))?)
});

indexer!(Object, |object, key| {
    object.find(key)?.ok_or_else(|| ExecutionError::no_such_key(key.downcast_ref().map_or("", CelString::inner)))
});

impl Container for List {
    fn contains(&self, value: &dyn Val) -> Outcome<bool> {
        contains(self, value)
    }
}

impl Container for Object {
    fn contains(&self, key: &dyn Val) -> Outcome<bool> {
        // The key of a map is there whatever its value turns out to be.
        let is_entry =
            !self.has_fields && key.downcast_ref::<CelString>().is_some_and(|key| self.member(key).is_some());
        Ok(is_entry || self.find(key)?.is_some())
    }
}

impl Sizer for List {
    fn size(&self) -> CelInt {
        (self.items.len() as i64).into()
    }
}

impl Sizer for Object {
    fn size(&self) -> CelInt {
        (self.members.len() as i64).into()
    }
}

struct Walk<I>(I);

impl<'b, 'v, I: Iterator<Item = &'b (dyn Val + 'static)>> traits::Iterator<'b, 'v> for Walk<I> {
    fn next(&mut self) -> Option<&'b (dyn Val + 'v)> {
        self.0.next().map(|item| item as &(dyn Val + 'v))
    }
}

impl Iterable for List {
    fn iter<'b, 'v>(&'b self) -> Box<dyn traits::Iterator<'b, 'v> + 'b>
    where
        Self: 'v,
    {
        Box::new(Walk(self.items.iter().map(|item| &**item)))
    }
}

impl Iterable for Object {
    fn iter<'b, 'v>(&'b self) -> Box<dyn traits::Iterator<'b, 'v> + 'b>
    where
        Self: 'v,
    {
        Box::new(Walk(self.members.iter().filter(|member| member.is_declared).map(|member| &member.key as &dyn Val)))
    }
}
