//! Options objects. They are read member by member, and not by serde-wasm-bindgen: its deserialiser links the code
//! that prints floats, for its error messages, and that alone is a fourteenth of the size budget.

use super::arguments::bad_argument;
use crate::problem::Report;
use crate::syntax::Progress;
use js_sys::{Function, Reflect};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// An options type: a tsify struct that knows how to read itself.
pub trait FromOptions: Tsify + Sized {
    fn read(given: &Given) -> Result<Self, Report>;
}

/// Anything but an object counts as no options, so that `texts.map(Node.check)` works.
pub fn options<T: FromOptions>(given: Option<Ts<T>>) -> Result<T, Report> {
    T::read(&Given(given.map(JsValue::from).filter(JsValue::is_object)))
}

/// The object that the caller gave. A member that is `undefined` or `null` is absent.
pub struct Given(Option<JsValue>);

impl Given {
    pub fn any(&self, name: &str) -> Option<JsValue> {
        Reflect::get(self.0.as_ref()?, &name.into()).ok().filter(|member| !member.is_null_or_undefined())
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>, Report> {
        self.typed(name, "true or false", JsValue::as_bool)
    }

    pub fn text(&self, name: &str) -> Result<Option<String>, Report> {
        self.typed(name, "a string", JsValue::as_string)
    }

    pub fn index(&self, name: &str) -> Result<Option<u32>, Report> {
        let whole = |member: &JsValue| member.as_f64().filter(|&number| f64::from(number as u32) == number);
        self.typed(name, "a whole number from 0", |member| whole(member).map(|number| number as u32))
    }

    pub fn function(&self, name: &str) -> Result<Option<Function>, Report> {
        self.typed(name, "a function", |member| member.dyn_ref().cloned())
    }

    fn typed<T>(&self, name: &str, noun: &str, read: impl Fn(&JsValue) -> Option<T>) -> Result<Option<T>, Report> {
        self.any(name).map(|member| read(&member).ok_or_else(|| wrong_type(name, noun))).transpose()
    }
}

fn wrong_type(name: &str, noun: &str) -> Report {
    bad_argument(&format_args!("the option {name} must be {noun}"), "Correct it, or leave it out.")
}

#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// Judge the input as `create` would, so that a field which would be filled in is not missing.
    #[tsify(optional)]
    pub defaults: Option<bool>,
    /// Hears how far the check of a large text has come, from 0 to 1.
    #[tsify(optional, type = "(fraction: number) => void")]
    pub on_progress: Option<Function>,
}

impl FromOptions for Options {
    fn read(given: &Given) -> Result<Self, Report> {
        Ok(Self { defaults: given.flag("defaults")?, on_progress: given.function("onProgress")? })
    }
}

impl Options {
    pub fn judging(&self) -> crate::api::Options {
        crate::api::Options { defaults: self.defaults == Some(true) }
    }
}

#[derive(Tsify)]
pub struct DocumentOptions {
    /// Which document of the text, from 0. Empty ones are not counted.
    #[tsify(optional)]
    pub document: Option<u32>,
}

impl FromOptions for DocumentOptions {
    fn read(given: &Given) -> Result<Self, Report> {
        Ok(Self { document: given.index("document")? })
    }
}

impl DocumentOptions {
    pub fn index(&self) -> usize {
        self.document.unwrap_or(0) as usize
    }
}

/// Runs `job` with its progress going to `listener`. What the listener throws is ignored.
pub fn with_progress<R>(listener: &Option<Function>, job: impl FnOnce(Progress) -> R) -> R {
    let report = |fraction: f64| drop(listener.as_ref().map(|hear| hear.call1(&JsValue::UNDEFINED, &fraction.into())));
    job(Progress::new(&report))
}
