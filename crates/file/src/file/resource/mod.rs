//! One resource of a file, as a form needs it: in the documented shape whatever the file's own is, and open to edits
//! in that shape.

mod complete;
mod edit;
mod in_data;
mod in_hcl;
mod mirror;
mod spelling;
mod view;

pub(super) use complete::{complete_in_hcl, complete_respelt};
pub use view::{Expression, ResourceInspection};

use super::{File, Models, contents_of};
use crate::find::{Finder, Part};
use crate::packages::Packages;
use mirror::Mirror;
use plumbline_convert::import::Naming;
use plumbline_macros::wire;
use plumbline_syntax::problem::Findings;
use plumbline_syntax::text::{Lines, Range, Span};
use plumbline_syntax::tree::{Data, Value, pointer};
use spelling::Spelling;
use std::borrow::Cow;

/// Where a resource lies. It stays the same while the resource's value is edited.
#[wire]
#[derive(Default, serde::Deserialize)]
pub struct ResourceId {
    /// From 0.
    pub document: u32,
    /// RFC 6901, in the file's own structure.
    pub pointer: String,
    /// From 0, among those with the same pointer. Terraform's blocks may repeat.
    pub occurrence: u32,
}

/// A value that a model judges, with the document that it was found in.
struct Subject<'t> {
    text: &'t str,
    /// As written, with its expressions and references.
    document: Value<'t>,
    part: Part<'t>,
}

/// One value on the way from a document to a place in it.
struct Stop<'v> {
    pointer: String,
    value: &'v Value<'v>,
}

impl<'t> File<'t, '_> {
    /// The range of the value at a pointer into a resource, or else of its nearest parent that is there.
    pub fn locate_in_resource(&self, id: &ResourceId, path: &str, packages: Option<Packages>) -> Option<Range> {
        let Some(subject) = self.subject(id, packages) else {
            return self.locate(&format!("{}{path}", id.pointer), id.document as usize);
        };
        let span = subject.with_mirror(|root| root.nearest(&pointer::split(path)).written.span);
        Lines::new(self.text).range(span.unwrap_or(subject.part.site.span))
    }

    /// `None` if the file has no such resource, or does not check it.
    fn subject(&self, id: &ResourceId, packages: Option<Packages>) -> Option<Subject<'t>> {
        let Models::Recognised(registry) = self.models else { return None };
        let (document, mut ignored) = (self.normalised(id.document as usize)?, Findings::default());
        let finder = Finder::new(registry, packages, &mut ignored).in_file(self.name).knowing(&self.definitions);
        let contents = contents_of(finder, document.clone(), self.parsed.is_hcl);
        let omitted = contents.omitted.iter().filter(|(site, _)| site.pointer == id.pointer);
        let parts = contents.parts.into_iter().filter(|part| part.site.pointer == id.pointer);
        let mut here: Vec<_> = parts.map(|part| (part.site.span.start, Some(part))).collect();
        here.extend(omitted.map(|(site, _)| (site.span.start, None)));
        here.sort_by_cached_key(|&(start, _)| start);
        let part = here.into_iter().nth(id.occurrence as usize)?.1?;
        Some(Subject { text: self.text, document, part })
    }
}

impl Subject<'_> {
    fn spelling(&self) -> Spelling<'_> {
        Spelling { schema: &self.part.model, conventions: &self.part.conventions, text: self.text }
    }

    /// The value as the file has it. A resource with no `properties`, or a block that is judged by its defaults, has none.
    fn written(&self) -> Option<Stop<'_>> {
        let Part { site, conventions, written, .. } = &self.part;
        if written.filled {
            return None;
        }
        // A pointer cannot tell repeated blocks apart, and does not lead through `fn::secret`.
        let by_pointer = self.document.at(&site.pointer).filter(|_| !conventions.is_hcl());
        let stop = match by_pointer {
            Some(value) => Stop { pointer: site.pointer.clone(), value },
            None => way_to(&self.document, site.span).pop().filter(|stop| stop.value.span == site.span)?,
        };
        Some(stop).filter(|stop| !stop.value.is_null())
    }

    fn with_mirror<R>(&self, work: impl FnOnce(&Mirror) -> R) -> Option<R> {
        let Stop { pointer, value } = self.written()?;
        let mut value = Cow::Borrowed(value);
        if self.part.conventions.naming == Naming::Other {
            (self.part.conventions.reshape)(value.to_mut());
        }
        Some(work(&Mirror::root(&value, pointer, self.spelling())))
    }
}

/// The values that hold a span, from the document inwards.
fn way_to<'v>(document: &'v Value<'v>, span: Span) -> Vec<Stop<'v>> {
    let holds = |value: &Value| !value.aliased && value.span.start <= span.start && span.end <= value.span.end;
    let mut way = vec![Stop { pointer: String::new(), value: document }];
    while let Some(Stop { pointer: path, value }) = way.last() {
        // The content of a dynamic block lies inside an unknown.
        let items = if let Data::Unknown(written) = &value.data { written.items() } else { value.items() };
        let item = items.iter().position(holds).map(|index| (index.to_string(), &items[index]));
        let entry = || value.entries().iter().find(|entry| holds(&entry.value));
        let Some((step, value)) = item.or_else(|| entry().map(|entry| (entry.key.to_string(), &entry.value))) else {
            break;
        };
        way.push(Stop { pointer: pointer::child(path, &step), value });
    }
    way
}
