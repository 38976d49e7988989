//! Where a field belongs that stands at the wrong depth: the nearest object of the table that has one of its name.

use crate::shape::{Schema, Shape, Type};
use plumbline_syntax::tree::{Path, pointer};

/// How many levels a field may be out of place, up and down together.
const FARTHEST: usize = 4;

/// An object type, with the way to it from the root.
#[derive(Clone)]
struct Stop<'s> {
    shape: &'s Shape,
    /// As a message shows it: `spec.containers[].`, or nothing for the root.
    route: String,
}

/// `path` leads to an object of `shape`, which has no field `name`. Gives a route such as `spec.template.spec`.
pub fn home_of(name: &str, schema: &Schema, shape: &Shape, path: &Path) -> Option<String> {
    let mut above = way_to(shape, schema, path)?;
    let mut seen: Vec<&Shape> = above.iter().map(|stop| stop.shape).collect();
    let mut ring = vec![above.pop()?];
    for _ in 0..FARTHEST {
        // One level up goes before one level down, since a line that is indented too far is the likelier slip.
        let below = ring.iter().flat_map(|stop| children(stop, schema)).filter(|child| {
            let is_new = !seen.iter().any(|shape| std::ptr::eq(*shape, child.shape));
            seen.extend(is_new.then_some(child.shape));
            is_new
        });
        ring = above.pop().into_iter().chain(below).collect();
        if let Some(Stop { route, .. }) = ring.iter().find(|stop| stop.shape.field(name).is_some()) {
            return Some(if route.is_empty() { "the top level".to_owned() } else { format!("{route}{name}") });
        }
    }
    None
}

/// The objects from the root to `shape`. The root may lie anywhere on the path, as a List's item does.
fn way_to<'s>(shape: &Shape, schema: &'s Schema, path: &Path) -> Option<Vec<Stop<'s>>> {
    let steps = pointer::split(&path.full_pointer());
    (0..=steps.len()).rev().find_map(|start| {
        let mut way = vec![Stop { shape: schema.root_shape(), route: String::new() }];
        let mut next = start;
        while let Some(name) = steps.get(next) {
            let parent = way.last()?;
            let (shape, is_list) = held_by(&parent.shape.field(name)?.ty, schema)?;
            next += 1 + usize::from(is_list);
            let route = format!("{}{name}{}.", parent.route, if is_list { "[]" } else { "" });
            way.push(Stop { shape, route });
        }
        std::ptr::eq(way.last()?.shape, shape).then_some(way)
    })
}

fn children<'s>(stop: &Stop<'s>, schema: &'s Schema) -> Vec<Stop<'s>> {
    let child = |field: &crate::shape::Field| {
        let (shape, is_list) = held_by(&field.ty, schema)?;
        let route = format!("{}{}{}.", stop.route, field.name, if is_list { "[]" } else { "" });
        Some(Stop { shape, route })
    };
    // What the system writes is the last place that somebody meant.
    let (written, inputs): (Vec<_>, Vec<_>) = stop.shape.fields.iter().partition(|field| field.storage.read_only);
    inputs.into_iter().chain(written).filter_map(child).collect()
}

/// The object type of a field, and whether the field is a list of those.
fn held_by<'s>(ty: &Type, schema: &'s Schema) -> Option<(&'s Shape, bool)> {
    match ty {
        Type::Object(shape) => Some((schema.shape(*shape), false)),
        Type::List(item) if let Type::Object(shape) = **item => Some((schema.shape(shape), true)),
        _ => None,
    }
}
