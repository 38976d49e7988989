//! The operators that the crate cannot be left with: they go by the type of a list, must not pass over an unknown, or
//! fail on the server where the crate gives a result.

use super::library::time::within_range;
use super::meter::{Outcome, charge, failure, mismatch, unknown};
use super::values::{Extent, List, Object, detached, items, steps_to_copy, steps_to_visit, usable};
use cel::common::ast::operators::{ADD, EQUALS, GREATER, GREATER_EQUALS, IN, LESS, LESS_EQUALS, NOT_EQUALS, SUBSTRACT};
use cel::common::types::{CelBool, CelDouble, CelOptional, CelString, Kind};
use cel::common::value::{CowVal, Val};
use std::collections::BTreeMap;

pub const OPERATORS: [&str; 9] = [EQUALS, NOT_EQUALS, IN, ADD, SUBSTRACT, LESS, LESS_EQUALS, GREATER, GREATER_EQUALS];

pub fn operate<'b, 'v>(operator: &str, left: &(dyn Val + 'v), right: &(dyn Val + 'v)) -> Outcome<CowVal<'b, 'v>> {
    let unfit = || mismatch(operator.trim_matches('_'), [left, right]);
    // Unlike the interpreter's own operator, this fails on NaN.
    let order = || left.as_comparer().ok_or_else(unfit)?.compare(right);
    let owned = |result: CowVal<'_, 'v>| within_range(result.into_owned()).map(CowVal::Owned);
    let truth = match operator {
        ADD if let Some(list) = left.downcast_ref().filter(|_| right.get_type().kind() == Kind::List) => {
            return concatenate(list, right);
        }
        ADD => {
            charge(steps_to_visit(right, 1))?;
            return owned(left.as_adder().ok_or_else(unfit)?.add(right)?);
        }
        SUBSTRACT => return owned(left.as_subtractor().ok_or_else(unfit)?.sub(right)?),
        EQUALS => equal(left, right)?,
        NOT_EQUALS => !equal(left, right)?,
        IN => contains(right, left)?,
        LESS => order()?.is_lt(),
        LESS_EQUALS => order()?.is_le(),
        GREATER => order()?.is_gt(),
        _ => order()?.is_ge(),
    };
    Ok(CowVal::owned(CelBool::from(truth)))
}

pub fn equal(left: &dyn Val, right: &dyn Val) -> Outcome<bool> {
    let (left, right) = (usable(left)?, usable(right)?);
    let size = |value: &dyn Val| value.as_sizer().map(|sized| *sized.size().inner());
    match (left.get_type().kind(), right.get_type().kind()) {
        (Kind::List, Kind::List) | (Kind::Map, Kind::Map) if size(left) != size(right) => Ok(false),
        (Kind::List, Kind::List) => equal_lists(left, right),
        (Kind::Map, Kind::Map) => equal_maps(left, right),
        // The server checks types first, so this int is our stand-in for the sum of no durations.
        (Kind::Int, Kind::Duration) | (Kind::Duration, Kind::Int) => Err(failure("a duration is compared with an int")),
        (Kind::List | Kind::Map, _) => Ok(false),
        _ => match [left, right].map(|side| side.downcast_ref::<CelOptional>().and_then(CelOptional::option)) {
            [Some(left), Some(right)] => equal(left, right),
            _ => charge(steps_to_copy(left).min(steps_to_copy(right))).map(|()| left.equals(right)),
        },
    }
}

/// Whether any result is the wanted one. If none is, an error among them stands, since it might have been.
fn any_is(wanted: bool, results: impl Iterator<Item = Outcome<bool>>) -> Outcome<bool> {
    let mut otherwise = Ok(false);
    for result in results {
        match result {
            Ok(found) if found == wanted => return Ok(true),
            Ok(_) => {}
            Err(error) => otherwise = Err(error),
        }
        charge(1)?;
    }
    otherwise
}

fn all(results: impl Iterator<Item = Outcome<bool>>) -> Outcome<bool> {
    any_is(false, results).map(|differs| !differs)
}

/// As on the server, the left list decides whether order counts.
fn equal_lists(left: &dyn Val, right: &dyn Val) -> Outcome<bool> {
    let keys = left.downcast_ref::<List>().and_then(|list| list.keys.as_deref());
    let (left, right) = (items(left), items(right));
    charge(left.len() as u64)?;
    let Some(keys) = keys else {
        return all(left.into_iter().zip(right).map(|(left, right)| equal(left, right)));
    };
    if keys.is_empty() && left.iter().any(|item| is_converted(*item)) {
        return Ok(false);
    }
    let by_key: BTreeMap<_, _> =
        left.into_iter().map(|item| Ok((identity(item, keys)?, item))).collect::<Outcome<_>>()?;
    all(right.into_iter().map(|item| by_key.get(&identity(item, keys)?).map_or(Ok(false), |own| equal(*own, item))))
}

/// The server looks for the CEL values of one set among the JSON values of the other, and so never finds these.
fn is_converted(item: &dyn Val) -> bool {
    let is_whole = |number: &CelDouble| number.inner().fract() == 0.0 && number.inner().abs() < i64::MAX as f64;
    matches!(item.get_type().kind(), Kind::Timestamp | Kind::Duration) || item.downcast_ref().is_some_and(is_whole)
}

fn equal_maps(left: &dyn Val, right: &dyn Val) -> Outcome<bool> {
    if let (Some(left), Some(right)) = (left.downcast_ref::<Object>(), right.downcast_ref::<Object>()) {
        return all(left.members.iter().map(|member| {
            charge(steps_to_copy(&member.key))?;
            match right.member(&member.key) {
                Some(other) => equal(&*member.value, &*other.value),
                None => Ok(!member.is_declared),
            }
        }));
    }
    let (Some(own), Some(other)) = (left.as_indexer(), right.as_indexer()) else { return Ok(false) };
    all(items(left).into_iter().map(|key| Ok(contains(right, key)? && equal(&*own.get(key)?, &*other.get(key)?)?)))
}

/// Text that is the same for two items that a set or a keyed list takes for one.
fn identity(item: &dyn Val, keys: &[String]) -> Outcome<String> {
    let spell = |value: &dyn Val| {
        let extent = Extent::of(value);
        charge(extent.steps.saturating_mul(8))?;
        if extent.has_unknown { Err(unknown()) } else { Ok(format!("{value:?}")) }
    };
    let key = |name: &String| match usable(item)?.downcast_ref::<Object>() {
        Some(object) => object.member(name).map_or(Ok(String::new()), |member| spell(&*member.value)),
        None => {
            spell(&*item.as_indexer().ok_or_else(|| failure("an item has no keys"))?.get(&CelString::from(&**name))?)
        }
    };
    if keys.is_empty() { spell(item) } else { Ok(keys.iter().map(key).collect::<Outcome<Vec<_>>>()?.join(",")) }
}

pub fn contains(collection: &dyn Val, value: &dyn Val) -> Outcome<bool> {
    if collection.get_type().kind() != Kind::List {
        return collection.as_container().ok_or_else(|| failure("in needs a list or a map"))?.contains(value);
    }
    let Some(mut items) = collection.as_iterable().map(|list| list.iter()) else { return Ok(false) };
    any_is(true, std::iter::from_fn(|| items.next()).map(|item| equal(item, value)))
}

/// A set takes only the items that it lacks. In a keyed list, an item replaces the one with its key.
fn concatenate<'b, 'v>(left: &List, right: &(dyn Val + 'v)) -> Outcome<CowVal<'b, 'v>> {
    charge(steps_to_visit(left, 1) + steps_to_visit(right, 1))?;
    let mut joined = left.items.to_vec();
    let mut positions = BTreeMap::new();
    if let Some(keys) = &left.keys {
        for (index, item) in joined.iter().enumerate() {
            positions.insert(identity(&**item, keys)?, index);
        }
    }
    for item in items(right) {
        let key = left.keys.as_ref().map(|keys| identity(item, keys)).transpose()?;
        match key.as_ref().and_then(|key| positions.get(key)) {
            Some(&index) => joined[index] = detached(item)?,
            None => {
                // The server looks for a repeat among the new items only in a set.
                if left.keys.as_ref().is_some_and(|keys| keys.is_empty()) {
                    positions.extend(key.map(|key| (key, joined.len())));
                }
                joined.push(detached(item)?);
            }
        }
    }
    Ok(CowVal::owned(List::new(joined, left.keys.clone(), left.item_kind)))
}
