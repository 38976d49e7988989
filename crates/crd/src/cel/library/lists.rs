//! Kubernetes' functions on lists, and those of the optional library that the crate lacks.

use super::time::within_range;
use super::{Answer, Arg, int, optional, truth};
use crate::cel::meter::{Outcome, charge, failure, note_untyped_zero};
use crate::cel::operators::equal;
use crate::cel::values::{List, items, steps_to_copy, usable};
use cel::common::types::{CelDouble, CelDuration, CelList, CelOptional, Kind};
use cel::common::value::Val;
use std::cmp::Ordering;

pub const NAMES: &[&str] = &[
    "isSorted",
    "sum",
    "min",
    "max",
    "indexOf",
    "lastIndexOf",
    "first",
    "last",
    "unwrapOpt",
    "optional.unwrap",
    "lists.range",
];

pub fn call<'v>(name: &str, args: &[Arg<'_, 'v>]) -> Answer<'v> {
    if let ("lists.range", &[Arg::Int(end)]) = (name, args) {
        charge(end.try_into().map_err(|_| failure("a range cannot have a negative size"))?)?;
        return Ok(Some(Box::new(CelList::from((0..end).map(int).collect::<Vec<_>>()))));
    }
    let [Arg::List(list), rest @ ..] = args else { return Ok(None) };
    let items = items(*list);
    charge(items.len() as u64)?;
    Ok(Some(match (name, rest) {
        ("isSorted", []) => truth(is_sorted(&items)?),
        ("sum", []) if items.is_empty() => zero(*list),
        ("sum", []) => sum(&items)?,
        ("min", []) => extreme(&items, Ordering::Less)?,
        ("max", []) => extreme(&items, Ordering::Greater)?,
        ("indexOf", [wanted]) => position(items.into_iter().enumerate(), &*wanted.to_value())?,
        ("lastIndexOf", [wanted]) => position(items.into_iter().enumerate().rev(), &*wanted.to_value())?,
        ("first", []) => optional(items.first().map(|item| copy(*item)).transpose()?),
        ("last", []) => optional(items.last().map(|item| copy(*item)).transpose()?),
        ("unwrapOpt" | "optional.unwrap", []) => {
            let present = items.into_iter().filter_map(|item| item.downcast_ref::<CelOptional>()?.option());
            Box::new(CelList::from(present.map(copy).collect::<Outcome<Vec<_>>>()?))
        }
        _ => return Ok(None),
    }))
}

fn copy<'v>(item: &(dyn Val + 'v)) -> Outcome<Box<dyn Val + 'v>> {
    charge(steps_to_copy(usable(item)?)).map(|()| item.clone_as_boxed())
}

fn order(left: &dyn Val, right: &dyn Val) -> Outcome<Ordering> {
    left.as_comparer().ok_or_else(|| failure("the items of the list have no order"))?.compare(right)
}

fn is_sorted(items: &[&(dyn Val + '_)]) -> Outcome<bool> {
    for pair in items.windows(2) {
        if order(pair[0], pair[1])?.is_gt() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The sum of no items has the type that items would have. Only a schema tells that, since we check no types.
fn zero(list: &dyn Val) -> Box<dyn Val> {
    match list.downcast_ref::<List>().map(|list| list.item_kind) {
        Some(Kind::Int) => int(0),
        Some(Kind::Double) => Box::new(CelDouble::from(0.0)),
        Some(Kind::Duration) => Box::new(CelDuration::from(chrono::TimeDelta::zero())),
        _ => {
            note_untyped_zero();
            int(0)
        }
    }
}

fn sum<'v>(items: &[&(dyn Val + 'v)]) -> Outcome<Box<dyn Val + 'v>> {
    items[1..].iter().try_fold(items[0].clone_as_boxed(), |total, item| {
        let adder = total.as_adder().filter(|_| total.as_sizer().is_none());
        within_range(adder.ok_or_else(|| failure("the items of the list have no sum"))?.add(*item)?.into_owned())
    })
}

fn extreme<'v>(items: &[&(dyn Val + 'v)], wanted: Ordering) -> Outcome<Box<dyn Val + 'v>> {
    let mut best = *items.first().ok_or_else(|| failure("an empty list has no least or greatest item"))?;
    for item in items {
        if order(*item, best)? == wanted {
            best = *item;
        }
    }
    copy(best)
}

fn position<'b, 'v: 'b>(
    items: impl Iterator<Item = (usize, &'b (dyn Val + 'v))>,
    wanted: &dyn Val,
) -> Outcome<Box<dyn Val>> {
    for (index, item) in items {
        if equal(item, wanted)? {
            return Ok(int(index as i64));
        }
    }
    Ok(int(-1))
}
