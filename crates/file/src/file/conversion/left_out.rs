//! Warns of each thing in a file that the code for its values lacks.

use super::super::results::{Found, Skipped};
use super::layout::{self, Role};
use crate::Model;
use crate::codes::LEFT_OUT;
use plumbline_convert::export::Variable;
use plumbline_convert::import::FileFormat;
use plumbline_schema::shape::{Shape, Type};
use plumbline_syntax::problem::{Findings, Place};
use plumbline_syntax::text::{Quoted, Span};
use plumbline_syntax::tree::{Path, Value, pointer};
use std::collections::{BTreeMap, BTreeSet};

const ADD_IT: &str = "Add it to the code by hand. Or convert with --part, and paste that into a resource of your own.";

/// What is known of a place before the document is walked.
#[derive(Clone, Copy, PartialEq)]
enum Known {
    /// It lies around something that is known.
    OnTheWay,
    /// It is converted, or has a warning of its own.
    Settled,
    /// It lies in a converted value, whose type has no such field.
    Dropped,
}

/// Where the walk is.
#[derive(Clone, Copy, Default)]
struct Depth {
    /// How many keys lead to the converted resource around it.
    resource: Option<usize>,
    is_in_value: bool,
}

/// The places of one document. They are pointers, so a repeated HCL block counts as one with its namesakes.
pub struct LeftOut<'v> {
    format: FileFormat,
    /// Whether the whole file was to be converted.
    is_whole: bool,
    /// Whether only blocks were, without their resources.
    is_part: bool,
    places: BTreeMap<String, Known>,
    skipped: BTreeMap<&'v str, &'v Skipped>,
    resources: BTreeSet<String>,
    variables: BTreeSet<String>,
    /// What the resource at hand has lost so far, in a format that gets one warning for all of it.
    gathered: Vec<String>,
}

impl<'v> LeftOut<'v> {
    pub fn new(format: FileFormat, is_whole: bool, is_part: bool) -> Self {
        let (places, skipped, resources, variables, gathered) = Default::default();
        Self { format, is_whole, is_part, places, skipped, resources, variables, gathered }
    }

    pub fn keep(&mut self, Found { origin, dropped, .. }: &Found, variables: &[Variable]) {
        self.note(&origin.pointer, Known::Settled);
        dropped.iter().for_each(|inner| self.note(&format!("{}{inner}", origin.pointer), Known::Dropped));
        self.resources.insert(layout::resource_around(self.format, &origin.pointer));
        self.variables.extend(variables.iter().map(|variable| variable.name.clone()));
    }

    pub fn pass_over(&mut self, skipped: &'v Skipped) {
        self.note(&skipped.origin.pointer, Known::Settled);
        self.skipped.insert(&skipped.origin.pointer, skipped);
    }

    fn note(&mut self, place: &str, known: Known) {
        self.places.insert(place.to_owned(), known);
        for outer in pointer::ancestors(place) {
            self.places.entry(outer.to_owned()).or_insert(Known::OnTheWay);
        }
    }

    pub fn report(mut self, document: &Value, findings: &mut Findings) {
        self.visit(document, &Path::ROOT, &[], Depth::default(), findings);
        for skipped in self.skipped.values() {
            warn_of_skipped(skipped, heading(document, &Path::ROOT), findings);
        }
    }

    /// `keys` are those of `path`, without its indices.
    fn visit(&mut self, value: &Value, path: &Path, keys: &[&str], mut depth: Depth, findings: &mut Findings) {
        let (path, place) = (&path.hiding(value.secret), path.full_pointer());
        if let Some(skipped) = self.skipped.remove(&*place) {
            return warn_of_skipped(skipped, heading(value, path), findings);
        }
        let known = self.places.get(&place).copied();
        let is_resource = depth.resource.is_none() && self.resources.contains(&place);
        depth.resource = depth.resource.or(is_resource.then_some(keys.len()));
        depth.is_in_value |= known == Some(Known::Settled);
        let role = match (known, depth.resource) {
            (Some(Known::Dropped), _) => Role::Content,
            (Some(_), _) => Role::Section,
            _ if depth.is_in_value || self.is_part => Role::Layout,
            (None, Some(outer)) => layout::role_in_resource(self.format, &keys[outer..]),
            (None, None) if self.is_whole && layout::is_source(self.format) => {
                layout::role_in_file(self.format, keys, value, |name| self.variables.contains(name))
            }
            (None, None) => Role::Layout,
        };
        match role {
            Role::Layout => {}
            Role::Content => self.lose(value, path, &keys[depth.resource.unwrap_or(0)..], depth, findings),
            Role::Section => {
                for (index, item) in value.items().iter().enumerate() {
                    self.visit(item, &path.index(index), keys, depth, findings);
                }
                for entry in value.entries() {
                    let keys = [keys, &[&*entry.key]].concat();
                    self.visit(&entry.value, &path.key(&entry.key, entry.key_span), &keys, depth, findings);
                }
            }
        }
        if is_resource && !self.gathered.is_empty() {
            let place = heading(value, path);
            let lost = std::mem::take(&mut self.gathered).join(", ");
            findings
                .add(&LEFT_OUT, place, format_args!("the code leaves out these of this resource: {lost}"))
                .help(ADD_IT);
        }
    }

    fn lose(&mut self, value: &Value, path: &Path, keys: &[&str], depth: Depth, findings: &mut Findings) {
        let is_source = layout::is_source(self.format);
        // A tool writes a zero for what nobody set.
        if value.is_null() || (value.is_zero() && !is_source) {
            return;
        }
        let keys = if let ["properties" | "inputs" | "outputs" | "values" | "attributes", inner @ ..] = keys
            && depth.resource.is_some()
            && !inner.is_empty()
        {
            inner
        } else {
            keys
        };
        let name =
            if path.has_secret_key() { "a part of a secret".to_owned() } else { Quoted(&keys.join(".")).to_string() };
        if !is_source {
            if !self.gathered.contains(&name) {
                self.gathered.push(name);
            }
            return;
        }
        let place = heading(value, path);
        let help = if depth.resource.is_some() { ADD_IT } else { "Add it to the code by hand, if you need it there." };
        findings.add(&LEFT_OUT, place, format_args!("the code leaves out {name}")).help(help);
    }
}

fn warn_of_skipped(Skipped { origin, reason }: &Skipped, place: Place, findings: &mut Findings) {
    let name = if origin.name.is_empty() { "this".to_owned() } else { Quoted(&origin.name).to_string() };
    findings
        .add(&LEFT_OUT, place, format_args!("the code leaves out {name}: {reason}"))
        .help("Add it to the code by hand.");
}

fn heading(value: &Value, path: &Path) -> Place {
    Place { span: Place::heading(path.key_span, value), ..Place::value(path, value) }
}

/// One warning for the fields that the system writes, which are no inputs.
pub fn warn_of_read_only(Found { value, origin, .. }: &Found, model: &Model, findings: &mut Findings) {
    let mut fields = Vec::new();
    if let Some(value) = value.as_ref().filter(|_| model.becomes_resource()) {
        gather_read_only(value, model.root_shape(), model, "", &mut fields);
    }
    let Some(&(_, span)) = fields.first() else { return };
    let names: Vec<&str> = fields.iter().map(|(name, _)| &**name).collect();
    let place = Place { pointer: origin.pointer.clone(), span, secret: false };
    findings
        .add(&LEFT_OUT, place, format_args!("the code leaves out what the system writes itself: {}", names.join(", ")))
        .help("No resource takes these as inputs, so nothing needs to be done.");
}

fn gather_read_only(object: &Value, shape: &Shape, model: &Model, prefix: &str, fields: &mut Vec<(String, Span)>) {
    for entry in object.entries().iter().filter(|entry| !entry.value.filled && !entry.value.is_zero()) {
        let Some(field) = shape.field(&entry.key) else { continue };
        let name = format!("{prefix}{}", field.name);
        if field.storage.read_only {
            fields.push((name, entry.key_span.or(entry.value.span)));
        } else if let Type::Object(inner) = &*field.ty {
            gather_read_only(&entry.value, model.shape(*inner), model, &format!("{name}."), fields);
        }
    }
}
