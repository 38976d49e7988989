//! Reads plain data that `js/api/fast-lane.ts` has recorded. That is faster than writing and reading JSON,
//! since nothing is escaped or searched for.
//!
//! The tape is a word for each key and value, in order, and one text that joins all their texts. A word's low three
//! bits give the kind. The rest is the length of its text in UTF-16 units, or the number of a container's members.

use super::heap;
use super::text_in::encode;
use crate::api::Input;
use crate::limits;
use crate::problem::Findings;
use crate::text::Span;
use crate::tree::{Data, Entry, KeyOrigin, Style, Value, pulumi};
use js_sys::{Array, JsString, Reflect, Symbol, Uint32Array};
use wasm_bindgen::prelude::*;

thread_local! {
    /// Under this key the package passes `[words, text, the value itself]`.
    static KEY: Symbol = Symbol::for_("plumbline.tape");
}

const KIND_BITS: u32 = 3;

const NULL: u32 = 0;
const FALSE: u32 = 1;
const TRUE: u32 = 2;
const DOUBLE: u32 = 3;
const BIGINT: u32 = 4;
const STRING: u32 = 5;
const LIST: u32 = 6;
const MAP: u32 = 7;

pub struct Tape {
    words: Vec<u32>,
    text: String,
    is_ascii: bool,
}

impl Tape {
    /// The value that an argument stands for, and its tape if it has one.
    pub fn unpack(argument: JsValue) -> (JsValue, Option<Self>) {
        let packed = argument.is_object().then(|| KEY.with(|key| Reflect::get(&argument, key).ok())).flatten();
        let Some(packed) = packed.and_then(|packed| packed.dyn_into::<Array>().ok()) else { return (argument, None) };
        let tape = || {
            let joined: JsString = packed.get(1).dyn_into().ok()?;
            let text = String::from_utf8(encode(&joined)?).ok()?;
            let is_ascii = text.len() == joined.length() as usize;
            // Encoding turns half a surrogate pair into this character. The walk can tell which it was, and where.
            let is_exact = is_ascii || !text.contains('\u{fffd}');
            let words: Uint32Array = packed.get(0).dyn_into().ok()?;
            is_exact.then(|| Self { words: words.to_vec(), text, is_ascii })
        };
        (packed.get(2), tape())
    }

    pub fn read(&self) -> Option<Input<'_>> {
        heap::reserve(self.words.len() * size_of::<Value>());
        let mut reader =
            Reader { words: &self.words, next: 0, text: &self.text, is_ascii: self.is_ascii, encoded: false };
        let value = reader.value(0)?;
        // An object repeats no key, so without one of Pulumi's encodings there is nothing to normalise.
        Some(if reader.encoded { Input::new(value) } else { Input { value, findings: Findings::default() } })
    }
}

struct Reader<'t> {
    words: &'t [u32],
    next: usize,
    /// What has not been taken yet.
    text: &'t str,
    is_ascii: bool,
    /// Whether a string was met that marks an unknown or a secret.
    encoded: bool,
}

impl<'t> Reader<'t> {
    /// The kind, the length or count, and a span that gives the order.
    #[inline(always)]
    fn peek(&self) -> Option<(u32, usize, Span)> {
        let word = *self.words.get(self.next)?;
        Some((word % (1 << KIND_BITS), word as usize >> KIND_BITS, Span::new(self.next + 1, self.next + 2)))
    }

    #[inline(always)]
    fn word(&mut self) -> Option<(u32, usize, Span)> {
        self.peek().inspect(|_| self.next += 1)
    }

    /// The next `units` UTF-16 units of the text.
    #[inline(always)]
    fn take(&mut self, units: usize) -> Option<&'t str> {
        let bytes = if self.is_ascii { units } else { utf8_length(self.text, units)? };
        let (taken, rest) = self.text.split_at_checked(bytes)?;
        self.text = rest;
        if pulumi::is_unknown(taken) || taken == pulumi::SIGNATURE {
            self.encoded = true;
        }
        Some(taken)
    }

    /// Reads a string, if one is next. Most values are, and on a branch of their own they are built in place.
    #[inline(always)]
    fn string(&mut self) -> Option<Value<'t>> {
        let (kind, units, span) = self.peek()?;
        let text = if kind == STRING { self.take(units)? } else { return None };
        self.next += 1;
        Some(Value::new(Data::String(text.into()), span, Style::Plain))
    }

    fn value(&mut self, depth: usize) -> Option<Value<'t>> {
        let (kind, size, span) = self.word()?;
        let data = match kind {
            NULL => Data::Null,
            FALSE | TRUE => Data::Bool(kind == TRUE),
            DOUBLE | BIGINT if size <= limits::NUMBER_LENGTH => Data::Number(self.take(size)?.into()),
            STRING => Data::String(self.take(size)?.into()),
            _ if depth == limits::DEPTH || size > self.words.len() - self.next => return None,
            LIST => Data::List(self.items(size, depth + 1)?),
            MAP => Data::Map(self.entries(size, depth + 1)?),
            _ => return None,
        };
        Some(Value::new(data, span, if kind == DOUBLE { Style::Double } else { Style::Plain }))
    }

    fn items(&mut self, count: usize, depth: usize) -> Option<Vec<Value<'t>>> {
        let mut items = Vec::with_capacity(count);
        for _ in 0..count {
            match self.string() {
                Some(string) => items.push(string),
                None => items.push(self.value(depth)?),
            }
        }
        Some(items)
    }

    fn entries(&mut self, count: usize, depth: usize) -> Option<Vec<Entry<'t>>> {
        let mut entries = Vec::with_capacity(count);
        for _ in 0..count {
            let (_, units, key_span) = self.word()?;
            let key = self.take(units)?.into();
            let entry = |value| Entry { key, key_span, origin: KeyOrigin::Written, value };
            match self.string() {
                Some(string) => entries.push(entry(string)),
                None => entries.push(entry(self.value(depth)?)),
            }
        }
        Some(entries)
    }
}

/// How many bytes the first `units` UTF-16 units of `text` take.
fn utf8_length(text: &str, mut units: usize) -> Option<usize> {
    let mut characters = text.chars();
    while units > 0 {
        units = units.checked_sub(characters.next()?.len_utf16())?;
    }
    Some(text.len() - characters.as_str().len())
}
