//! A position in a value that knows how it was reached. All the work of typed cursors happens here, once.
//!
//! A position is **known**, **absent** or **opaque**. Opaque means unknown, or already reported as malformed.
//! There is no "not known" test on purpose: "A requires B" must stay quiet when B is merely unknown.

use super::arena::Arena;
use super::faults::{Faults, step_name};
use super::key_set::KeySet;
use plumbline_syntax::problem::Place;
use plumbline_syntax::text::{Quoted, Span};
use plumbline_syntax::tree::{Data, Json, Path, Step, Value};
use std::cell::Cell;
use std::fmt::{self, Display, Formatter};

/// The positions visited from one object. Keeping them here makes a cursor one word, and `Copy`.
pub struct Scope<'a> {
    path: &'a Path<'a>,
    value: &'a Value<'a>,
    faults: Option<&'a Faults>,
    spots: Arena,
    sending: Option<Sending<'a>>,
}

/// Says that a tool will send a value to its API as it stands. An API returns some things that it refuses to be sent.
#[derive(Clone, Copy, Default)]
pub struct Sending<'a> {
    /// The parts that an update leaves as they are, which the API has taken already.
    pub unchanged: &'a [Span],
}

impl Sending<'_> {
    pub fn includes(self, span: Span) -> bool {
        !self.unchanged.iter().any(|part| part.start <= span.start && span.end <= part.end)
    }
}

struct Spot<'a> {
    scope: &'a Scope<'a>,
    parent: Option<Cursor<'a>>,
    step: Step<'a>,
    key_span: &'a Span,
    written: Option<&'a Value<'a>>,
    /// What is written, unless that is null or opaque.
    known: Option<&'a Value<'a>>,
    /// Those here and inside.
    faults: Option<&'a Faults>,
    /// A field that is not among these is plainly absent.
    keys: KeySet,
    opaque: bool,
    secret: bool,
    /// Whether a key of a secret map lies on the way here.
    under_secret_key: Cell<bool>,
    /// Whether the real system tells a zero value here from none.
    keeps_zero: Cell<bool>,
}

impl<'a> Spot<'a> {
    #[inline(always)]
    fn holding(self, written: Option<&'a Value<'a>>) -> Self {
        let opaque = self.opaque
            || self.faults.is_some_and(Faults::is_here)
            || written.is_some_and(|value| matches!(value.data, Data::Unknown(_) | Data::Broken));
        let secret = self.secret || written.is_some_and(|value| value.secret);
        let keys = match written {
            // What is absent may then be opaque, whatever its name.
            _ if self.faults.is_some() || written.is_some_and(|value| value.incomplete) => KeySet::ANY,
            Some(value) => KeySet::of(value.entries()),
            None => KeySet::EMPTY,
        };
        let known = written.filter(|value| !opaque && !value.is_null());
        Self { written, known, keys, opaque, secret, ..self }
    }
}

impl<'a> Scope<'a> {
    /// For a value in which no fault has been found.
    pub fn new(path: &'a Path<'a>, value: &'a Value<'a>) -> Self {
        Self { path, value, faults: None, spots: Arena::new(), sending: None }
    }

    pub fn with_faults(path: &'a Path<'a>, value: &'a Value<'a>, faults: &'a Faults) -> Self {
        Self { faults: faults.at(path), ..Self::new(path, value) }
    }

    pub fn sending(self, sending: Option<Sending<'a>>) -> Self {
        Self { sending, ..self }
    }

    pub fn cursor(&'a self) -> Cursor<'a> {
        let root = Spot {
            scope: self,
            parent: None,
            step: self.path.step,
            key_span: &self.path.key_span,
            written: None,
            known: None,
            faults: self.faults,
            keys: KeySet::EMPTY,
            opaque: false,
            secret: self.path.secret,
            under_secret_key: self.path.has_secret_key().into(),
            keeps_zero: false.into(),
        };
        Cursor { spot: self.spots.alloc(root.holding(Some(self.value))) }
    }
}

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    spot: &'a Spot<'a>,
}

impl<'a> Cursor<'a> {
    #[inline(always)]
    fn child(self, step: Step<'a>, key_span: &'a Span, value: Option<&'a Value<'a>>) -> Self {
        let parent = self.spot;
        let unread = value.is_none() && parent.written.is_some_and(|parent| parent.incomplete);
        let spot = Spot {
            parent: Some(self),
            step,
            key_span,
            faults: parent.faults.and_then(|faults| faults.child(step)),
            opaque: parent.opaque || unread,
            under_secret_key: parent.under_secret_key.clone(),
            keeps_zero: false.into(),
            ..*parent
        };
        Self { spot: parent.scope.spots.alloc(spot.holding(value)) }
    }

    /// A field of an object, or an entry of a map whose key is no word of the user's.
    #[inline(never)]
    pub fn field(self, name: &'a str) -> Self {
        let parent = self.spot;
        if parent.keys.may_have(name) {
            return self.look_for(name);
        }
        let absent = Spot {
            parent: Some(self),
            step: Step::Key(name),
            key_span: &Span::NONE,
            written: None,
            known: None,
            faults: None,
            keys: KeySet::EMPTY,
            under_secret_key: parent.under_secret_key.clone(),
            keeps_zero: false.into(),
            ..*parent
        };
        Self { spot: parent.scope.spots.alloc(absent) }
    }

    #[inline(never)]
    fn look_for(self, name: &'a str) -> Self {
        match self.value().and_then(|object| object.find(name)) {
            Some(entry) => self.child(Step::Key(name), &entry.key_span, Some(&entry.value)),
            None => self.child(Step::Key(name), &Span::NONE, None),
        }
    }

    /// Whether this is a known map with an entry of that key, even a null one.
    #[inline]
    pub fn has(self, key: &str) -> bool {
        self.spot.keys.may_have(key) && self.value().is_some_and(|map| map.entry(key).is_some())
    }

    /// The entry of a map at a key that the user wrote.
    pub fn entry(self, key: &'a str) -> Self {
        self.with_own_key(self.field(key))
    }

    /// The keys of a secret map are part of the secret, so pointers stop before them.
    fn with_own_key(self, entry: Self) -> Self {
        if self.is_secret() {
            entry.spot.under_secret_key.set(true);
        }
        entry
    }

    /// For the accessor of a field that `keeps_zero`.
    pub fn keeping_zero(self) -> Self {
        self.spot.keeps_zero.set(true);
        self
    }

    /// The item of a list, or the entry of a map, at an index.
    pub fn member(self, index: usize) -> Self {
        match self.value().and_then(|map| map.entries().get(index)) {
            Some(entry) => self.with_own_key(self.child(Step::Key(&entry.key), &entry.key_span, Some(&entry.value))),
            None => self.child(Step::Index(index), &Span::NONE, self.value().and_then(|list| list.items().get(index))),
        }
    }

    /// How many items or entries can be seen. An opaque list shows none.
    pub fn visible(self) -> usize {
        self.value().map_or(0, |value| value.items().len() + value.entries().len())
    }

    /// How many items or entries there are, if that is certain. An absent list has none.
    pub fn count(self) -> Option<usize> {
        (!self.is_opaque() && !self.value().is_some_and(|value| value.incomplete)).then(|| self.visible())
    }

    /// The value, if it is known. What it holds may still be opaque.
    pub fn value(self) -> Option<&'a Value<'a>> {
        self.spot.known
    }

    /// The value, if every part of it is known.
    pub fn certain(self) -> Option<&'a Value<'a>> {
        self.value().filter(|value| self.spot.faults.is_none() && value.is_certain())
    }

    /// A copy for a default or a fix, if every part is known. The copy of a secret is a secret.
    pub fn copy(self) -> Option<Json> {
        Some(Value { secret: self.is_secret(), ..self.certain()?.to_json() })
    }

    /// A copy of whatever stands here, even an unknown, for what the real system copies without looking.
    pub fn copy_unseen(self) -> Option<Json> {
        Some(Value { secret: self.is_secret(), ..self.spot.written?.to_json() })
    }

    pub fn is_opaque(self) -> bool {
        self.spot.opaque
    }

    /// Left out, or null.
    pub fn is_absent(self) -> bool {
        !self.is_opaque() && self.value().is_none()
    }

    /// Absent, or a zero value such as `""`, `0`, `false` or `[]`.
    pub fn is_unset(self) -> bool {
        !self.is_opaque() && self.value().is_none_or(|value| value.is_zero() && !value.incomplete)
    }

    /// Known, and not a zero value.
    pub fn is_set(self) -> bool {
        self.value().is_some_and(|value| !value.is_zero())
    }

    /// Known, and there as far as the real system can tell: `0` and `{}` count only in a field that `keeps_zero`.
    pub fn is_given(self) -> bool {
        self.value().is_some_and(|value| self.spot.keeps_zero.get() || !value.is_zero())
    }

    /// Surely not [given](Self::is_given).
    pub fn is_omitted(self) -> bool {
        if self.spot.keeps_zero.get() { self.is_absent() } else { self.is_unset() }
    }

    /// What stands here, even if it has been reported. It is for naming a fault's consequences, not for judging it.
    pub fn as_written(self) -> Option<&'a Value<'a>> {
        self.spot.written.filter(|value| !value.is_null())
    }

    /// Supplied by defaulting, so that the user's text has no such place.
    pub fn is_filled(self) -> bool {
        self.spot.written.is_some_and(|value| value.filled)
    }

    /// Whether this place is part of what a tool is about to send, and not of a record or a bare value.
    pub fn is_sent(self) -> bool {
        self.spot.scope.sending.is_some_and(|sending| sending.includes(self.place().span))
    }

    pub fn is_secret(self) -> bool {
        self.spot.secret
    }

    /// The field name or map key that leads here. It is the user's text in a map, so show it with [`Self::show`].
    pub fn label(self) -> &'a str {
        if let Step::Key(key) = self.spot.step { key } else { "" }
    }

    /// Whether the map that holds this entry has one of another key too.
    pub fn has_sibling(self, key: &str) -> bool {
        self.spot.parent.is_some_and(|map| map.has(key))
    }

    /// The position of an item in its list.
    pub fn index(self) -> usize {
        if let Step::Index(index) = self.spot.step { index } else { 0 }
    }

    /// Shows text that was taken from this value, unless the value is secret.
    pub fn show(self, text: &str) -> String {
        if self.is_secret() { "[secret]".to_owned() } else { Quoted(text).to_string() }
    }

    /// The unescaped steps that lead here from the start of the scope.
    pub fn steps(self) -> Vec<String> {
        let Some(parent) = self.spot.parent else { return Vec::with_capacity(8) };
        let mut steps = parent.steps();
        steps.push(step_name(self.spot.step));
        steps
    }

    pub fn pointer(self) -> String {
        let Some(parent) = self.spot.parent else { return self.spot.scope.path.pointer() };
        let mut pointer = parent.pointer();
        if !self.spot.under_secret_key.get() {
            self.spot.step.write(&mut pointer);
        }
        pointer
    }

    /// The place of the value. What was never written is shown at the nearest thing that was.
    pub fn place(self) -> Place {
        let spot = self.spot;
        let span = spot.written.map_or(Span::NONE, |value| value.span.or(*spot.key_span));
        Place { pointer: self.pointer(), span: if span.is_none() { self.heading() } else { span }, secret: spot.secret }
    }

    /// The place of the key, for a problem with the key itself or with a large value as a whole.
    pub fn key_place(self) -> Place {
        Place { span: self.heading(), ..self.place() }
    }

    fn heading(self) -> Span {
        let spot = self.spot;
        let span = spot.written.map_or(Span::NONE, |value| Place::heading(*spot.key_span, value));
        self.spot.parent.filter(|_| span.is_none()).map_or(span, Self::heading)
    }
}

impl From<Cursor<'_>> for Place {
    fn from(cursor: Cursor) -> Self {
        cursor.place()
    }
}

/// The value as a message shows it. A secret is never shown.
impl Display for Cursor<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let spot = self.spot;
        match spot.written.map(|value| &value.data) {
            _ if spot.secret => out.write_str("[secret]"),
            Some(Data::String(text)) => Quoted(text).fmt(out),
            Some(Data::Number(text)) if text.len() <= 32 => out.write_str(text),
            Some(Data::Bool(truth)) => truth.fmt(out),
            _ => out.write_str(spot.written.map_or("nothing", Value::kind)),
        }
    }
}
