//! The functions that Kubernetes 1.34 gives to a rule. The crate has CEL's own, and those for strings, lists, sets and
//! addresses. The modules here add the rest, and stand in where the crate and the server differ.

mod conversions;
mod formats;
mod lists;
mod patterns;
mod quantity;
mod text;
pub mod time;
mod url;
mod version;

use super::meter::{Outcome, charge, mismatch, unknown};
use super::operators::{OPERATORS, operate};
use super::values::{Extent, items, usable};
use cel::common::types::{CelBool, CelDouble, CelInt, CelList, CelOptional, CelString, Kind};
use cel::common::value::{CowVal, Val};
use cel::{Env, extensions};
use std::cmp::Ordering;
use std::sync::{Arc, LazyLock};

pub static ENVIRONMENT: LazyLock<Arc<Env>> = LazyLock::new(|| {
    let mut environment = Env::stdlib();
    environment.set_error_on_duplicate_map_keys(false);
    for extension in [extensions::strings, extensions::lists, extensions::sets, extensions::network] {
        extension(&mut environment).expect("the crate's extensions go together");
    }
    Arc::new(environment)
});

/// An argument, in a form that a pattern can match. The receiver of a method is the first.
#[derive(Clone, Copy)]
enum Arg<'a, 'v> {
    Bool(bool),
    Int(i64),
    Double(f64),
    Text(&'a str),
    List(&'a (dyn Val + 'v)),
    Other(&'a (dyn Val + 'v)),
}

/// A function's result, or `None` from a module that has no function for these arguments.
type Answer<'v> = Outcome<Option<Box<dyn Val + 'v>>>;
type Module = for<'a, 'v> fn(&str, &[Arg<'a, 'v>]) -> Answer<'v>;

/// Each module, with the names that it answers to.
const MODULES: [(&[&str], Module); 9] = [
    (conversions::NAMES, conversions::call),
    (formats::NAMES, formats::call),
    (lists::NAMES, lists::call),
    (patterns::NAMES, patterns::call),
    (quantity::NAMES, quantity::call),
    (text::NAMES, text::call),
    (time::NAMES, time::call),
    (url::NAMES, url::call),
    (version::NAMES, version::call),
];

/// Finding a function and making its result cost about as much as this many operators.
const STEPS_TO_CALL: u64 = 8;

/// These look at no item of a list and no member of an object.
const SHALLOW: [&str; 11] = [
    "size",
    "hasValue",
    "value",
    "or",
    "orValue",
    "optional.of",
    "optional.ofNonZeroValue",
    "dyn",
    "type",
    "first",
    "last",
];

pub fn has(name: &str) -> bool {
    OPERATORS.contains(&name)
        || ENVIRONMENT.function(name).is_some()
        || MODULES.iter().any(|(names, _)| names.contains(&name))
}

/// The bytes that a value of a module's own type holds.
pub fn length_of(value: &dyn Val) -> Option<usize> {
    let url = value.downcast_ref::<url::Url>().map(url::Url::length);
    url.or_else(|| value.downcast_ref::<version::Version>().map(version::Version::length))
}

pub fn call<'b, 'v>(name: &str, args: Vec<CowVal<'b, 'v>>) -> Outcome<CowVal<'b, 'v>> {
    if let [left, right] = &args[..]
        && OPERATORS.contains(&name)
    {
        return operate(name, &**left, &**right);
    } else if !SHALLOW.contains(&name) {
        pay(name, &args)?;
    }
    let plain: Vec<Arg> = args.iter().map(|arg| Arg::of(&**arg)).collect();
    for (_, module) in MODULES.iter().filter(|(names, _)| names.contains(&name)) {
        if let Some(result) = module(name, &plain)? {
            return Ok(CowVal::Owned(result));
        }
    }
    let function = ENVIRONMENT.function(name);
    match function
        .and_then(|function| function.find_overload(true, &args).or_else(|| function.find_overload(false, &args)))
    {
        Some(overload) => overload(args),
        None => Err(mismatch(name, args.iter().map(|arg| &**arg))),
    }
}

/// Pays for a function that reads all of its arguments, which must therefore be known.
fn pay(name: &str, args: &[CowVal]) -> Outcome<()> {
    let all = Extent::total(args.iter().map(|arg| &**arg));
    let steps = |index: usize| args.get(index).map_or(1, |arg| Extent::of(&**arg).steps);
    charge(STEPS_TO_CALL)?;
    charge(match name {
        _ if all.has_unknown => return Err(unknown()),
        "sets.contains" | "sets.equivalent" | "sets.intersects" | "join" => steps(0).saturating_mul(steps(1)),
        "distinct" => steps(0).saturating_pow(2) / 2,
        "sort" | super::macros::SORT_BY_KEYS => all.steps.saturating_mul(all.steps.max(2).ilog2().into()),
        _ => all.steps,
    })?;
    let lists = args.iter().filter(|arg| arg.get_type().kind() == Kind::List);
    lists.flat_map(|list| items(&**list)).try_for_each(|item| usable(item).map(drop))
}

impl<'a, 'v> Arg<'a, 'v> {
    fn of(value: &'a (dyn Val + 'v)) -> Self {
        let plain = match value.get_type().kind() {
            Kind::Boolean => value.downcast_ref::<CelBool>().map(|truth| Self::Bool(*truth.inner())),
            Kind::Int => value.downcast_ref::<CelInt>().map(|number| Self::Int(*number.inner())),
            Kind::Double => value.downcast_ref::<CelDouble>().map(|number| Self::Double(*number.inner())),
            Kind::String => value.downcast_ref::<CelString>().map(|text| Self::Text(text.inner())),
            Kind::List => Some(Self::List(value)),
            _ => None,
        };
        plain.unwrap_or(Self::Other(value))
    }

    /// The argument as a value of a module's own type.
    fn get<T: cel::common::value::StaticVal>(self) -> Option<&'a T> {
        if let Self::Other(value) = self { value.downcast_ref() } else { None }
    }

    fn to_value(self) -> Box<dyn Val + 'v> {
        match self {
            Self::Bool(value) => truth(value),
            Self::Int(value) => int(value),
            Self::Double(value) => Box::new(CelDouble::from(value)),
            Self::Text(value) => string(value),
            Self::List(value) | Self::Other(value) => value.clone_as_boxed(),
        }
    }
}

fn truth(value: bool) -> Box<dyn Val> {
    Box::new(CelBool::from(value))
}

fn int(value: i64) -> Box<dyn Val> {
    Box::new(CelInt::from(value))
}

fn string(value: impl Into<String>) -> Box<dyn Val> {
    Box::new(CelString::from(value.into()))
}

fn strings<T: Into<String>>(values: impl IntoIterator<Item = T>) -> Box<dyn Val> {
    Box::new(CelList::from(values.into_iter().map(string).collect::<Vec<_>>()))
}

fn optional<'v>(value: Option<Box<dyn Val + 'v>>) -> Box<dyn Val + 'v> {
    Box::new(CelOptional::from(value))
}

/// The three comparisons that quantities and versions share.
fn comparison(name: &str, order: Ordering) -> Option<Box<dyn Val>> {
    match name {
        "isLessThan" => Some(truth(order.is_lt())),
        "isGreaterThan" => Some(truth(order.is_gt())),
        "compareTo" => Some(int(order as i64)),
        _ => None,
    }
}
