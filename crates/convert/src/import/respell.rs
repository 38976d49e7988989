//! Copies a value from another tool's spelling into the documented shape, led by the table. Spans are kept.

use super::codes::{BETA_ARGUMENT, NEAR_FIELD};
use super::{Conventions, FileFormat, Naming, Purpose, names_field};
use plumbline_schema::check::{Checker, Settings};
use plumbline_schema::shape::{Faults, Field, Schema, Sending, Shape, Type};
use plumbline_syntax::problem::{Findings, Place, codes};
use plumbline_syntax::text::{Quoted, Span, TextEdit, is_one_slip, nearest, same_words};
use plumbline_syntax::tree::{Data, Entry, Number, Path, Style, Value, pulumi};
use plumbline_syntax::{hcl, json};

pub struct Respeller<'r> {
    pub schema: &'r Schema,
    pub conventions: &'r Conventions,
    pub text: &'r str,
    pub findings: &'r mut Findings,
    /// Absent fields that are reported here, so that the check neither reports them again nor reasons about them.
    pub faults: &'r mut Faults,
}

impl Respeller<'_> {
    #[inline(never)]
    pub fn root<'t>(&mut self, written: &Value<'t>, path: &Path) -> Value<'t> {
        let mut value = written.clone();
        (self.conventions.reshape)(&mut value);
        if let Data::Map(entries) = &mut value.data {
            entries.retain(|entry| !self.conventions.reserved.contains(&&*entry.key));
        }
        self.refuse_empty_block(&value, path);
        self.value(&mut value, &Type::Object(self.schema.root), path);
        value
    }

    fn refuse_empty_block(&mut self, block: &Value, path: &Path) {
        if self.conventions.habits.needs_an_argument
            && self.conventions.format == FileFormat::Terraform
            && block.is_map()
            && !(block.filled || block.incomplete)
            && block.entries().iter().all(|argument| argument.value.is_null())
        {
            self.findings
                .add(&codes::EMPTY_VALUE, Place::key(path), "the provider refuses this block when it sets nothing")
                .help("Set an argument, or remove the block.");
        }
    }

    fn value(&mut self, value: &mut Value, ty: &Type, path: &Path) {
        let path = &path.hiding(value.secret);
        match (ty, &mut value.data) {
            (Type::Object(shape), Data::Map(_)) => self.object(value, self.schema.shape(*shape), path),
            (Type::List(item), Data::List(items)) => {
                for (index, member) in items.iter_mut().enumerate() {
                    self.value(member, item, &path.index(index));
                }
            }
            (Type::Map(item), Data::Map(entries)) => {
                // Terraform leaves a null out of a map.
                entries.retain(|entry| self.conventions.naming != Naming::Terraform || !entry.value.is_null());
                for entry in entries {
                    self.value(&mut entry.value, item, path);
                }
            }
            _ => self.convert(value, ty),
        }
    }

    /// Terraform converts between text, numbers and booleans, Pulumi only to text, and APIs quote large numbers.
    fn convert(&self, value: &mut Value, ty: &Type) {
        let is_request = self.conventions.purpose == Purpose::Request;
        let unquotes = !is_request || self.conventions.naming == Naming::Terraform;
        value.data = match (ty, &value.data) {
            (Type::Integer(_) | Type::Number, Data::String(text)) if unquotes && hcl::is_number(text) => {
                Data::Number(if json::is_number(text) { text.clone() } else { Number::new(text).to_string().into() })
            }
            (Type::Boolean, Data::String(text)) if unquotes && matches!(&**text, "true" | "false" | "1" | "0") => {
                Data::Bool(text == "true" || text == "1")
            }
            (Type::String, Data::Number(_)) if is_request => {
                Data::String(value.as_number().map(|number| number.to_string()).unwrap_or_default().into())
            }
            (Type::String, Data::Bool(truth)) if is_request => Data::String(truth.to_string().into()),
            _ => return,
        };
        value.style = Style::Plain;
    }

    fn object(&mut self, object: &mut Value, shape: &Shape, path: &Path) {
        let heading = Place::heading(path.key_span, object);
        let Data::Map(written) = std::mem::replace(&mut object.data, Data::Map(Vec::new())) else { return };
        let mut strays = Vec::new();
        for entry in written {
            match shape.fields.iter().find(|field| self.is_key_of(&entry.key, field)) {
                Some(_) if entry.value.is_null() => {}
                Some(field) => self.add(object, entry, field, path),
                None if self.conventions.habits.passes_over(shape, &entry.key) => {
                    self.findings.leave_unchecked(path.key(&entry.key, entry.key_span).pointer());
                }
                None if entry.key.starts_with("__") => {}
                None if entry.value.is_null() && self.conventions.purpose != Purpose::Request => {}
                None => strays.push(entry),
            }
        }
        // Two keys that were both renamed to one field would overwrite each other.
        let mut claimed = Vec::new();
        for stray in strays {
            match self.conventions.purpose {
                Purpose::Record => self.warn_of_slip(object, &stray, shape, &mut claimed, path),
                Purpose::Request | Purpose::Value => self.stray(object, &stray, shape, &mut claimed, path),
            }
        }
        for field in shape.fields.iter() {
            if let Some(index) = object.entries().iter().position(|entry| entry.key == field.name) {
                let entry = &mut object.entries_mut()[index];
                let path = &path.key(&field.name, entry.key_span);
                self.value(&mut entry.value, &field.ty, path);
                self.refuse_empty(&entry.value, field, path);
            } else if !object.incomplete && !self.faults.is_marked(&path.key(&field.name, Span::NONE)) {
                self.absent(object, field, heading, path);
            }
        }
        for field in shape.fields.iter() {
            self.refuse_both(object, field, path);
            self.drop_carried_over(object, field);
        }
    }

    /// In the documented shape `""` makes no choice, so no rule sees this fault.
    fn refuse_empty(&mut self, value: &Value, field: &Field, path: &Path) {
        if self.conventions.purpose == Purpose::Request
            && field.tools.refuses_empty
            && value.as_str() == Some("")
            && let Some(argument) = self.argument(field)
        {
            let mut draft = self.findings.add(
                &codes::EMPTY_VALUE,
                Place::value(path, value),
                format_args!("{argument} cannot be empty"),
            );
            match field.tools.input_required {
                true => draft.help(format_args!("Make a choice. {}", field.help)),
                false => draft.help("Make a choice, or leave the argument out.").fix_remove("Remove it"),
            };
            self.faults.mark(path);
        }
    }

    /// A plan keeps the state's number beside a new percentage. The provider sends only the percentage.
    fn drop_carried_over(&self, object: &mut Value, field: &Field) {
        if self.conventions.format == FileFormat::TerraformPlan
            && self.conventions.habits.exclusive.contains(&&*field.name)
            && let Some(other) = field.storage.alternative.and_then(|name| object.get(name))
            && !other.is_zero()
            && let is_known = other.is_certain()
            && let Some(carried) = object.get_mut(&field.name).filter(|carried| !carried.is_zero())
        {
            carried.data = if is_known { field.ty.zero().data } else { pulumi::unknown().data };
        }
    }

    /// In the documented shape a 0 is unset, so no rule sees this conflict.
    fn refuse_both(&mut self, object: &Value, field: &Field, path: &Path) {
        if self.conventions.purpose == Purpose::Request
            && self.conventions.habits.exclusive.contains(&&*field.name)
            && let Some(one) = object.entry(&field.name).filter(|one| !one.value.filled)
            && let Some(other) = field.storage.alternative.and_then(|name| object.entry(name))
            // An unknown may turn out to be null.
            && one.value.is_certain()
            && other.value.is_certain()
            && let Some(zero) = [other, one].into_iter().find(|entry| entry.value.is_zero())
        {
            let place = Place::value(&path.key(&zero.key, zero.key_span), &zero.value);
            self.findings
                .add(&codes::BOTH_SET, place, format_args!("{} and {} cannot both be set", one.key, other.key))
                .help("The provider refuses that even where one of them is 0.")
                .fix_remove("Remove this one");
        }
    }

    /// The key that a request must use for a field, if it may set the field at all.
    fn argument(&self, field: &Field) -> Option<String> {
        let stays_list = self.conventions.naming == Naming::Pulumi && field.name == self.conventions.habits.stays_list;
        let naming = if stays_list { Naming::Documented } else { self.conventions.naming };
        naming.key(field).filter(|_| !field.storage.read_only)
    }

    fn is_key_of(&self, key: &str, field: &Field) -> bool {
        names_field(key, field)
            && (self.conventions.purpose != Purpose::Request || self.argument(field).as_deref() == Some(key))
    }

    /// Puts an entry under its documented name, and a block or a lone object into its list.
    fn add<'t>(&mut self, object: &mut Value<'t>, mut entry: Entry<'t>, field: &Field, path: &Path) {
        let takes_objects = matches!(&*field.ty, Type::List(item) if matches!(**item, Type::Object(_)));
        let is_hcl = self.conventions.is_hcl();
        let is_block = is_hcl && hcl::is_block(&entry.value);
        let is_lone = match self.conventions.purpose {
            Purpose::Request if !self.conventions.is_json => {
                !is_hcl && field.is_single() && field.name != self.conventions.habits.stays_list
            }
            _ => takes_objects && entry.value.is_map(),
        };
        let (key, place) = (&entry.key, Place::key(&path.key(&field.name, entry.key_span)));
        if let Some(beta) = self.conventions.lacking_beta.filter(|_| field.tools.terraform_beta) {
            self.findings
                .add(&BETA_ARGUMENT, place.clone(), format_args!("only the provider {beta} has the argument {key}"))
                .help(format_args!("Add provider = {beta} to the resource, or remove the argument."));
        }
        if is_hcl && takes_objects && !is_block {
            not_a_block(self.findings, place, key, &entry.value, self.text);
        } else if is_block && !takes_objects {
            self.findings
                .add(&codes::WRONG_TYPE, place, format_args!("{key} is an argument, not a block"))
                .help("Put = after its name.")
                .fix_edits("Add the =", vec![TextEdit::new(entry.key_span, &format!("{key} ="))]);
        } else if is_lone && entry.value.is_list() {
            self.findings
                .add(&codes::WRONG_TYPE, place, format_args!("{key} must be an object, but this is a list"))
                .help("Write the item without the list.");
        }
        if let Type::List(item) = &*field.ty
            && takes_objects
            && let Some(content) = hcl::dynamic_content(&mut entry.value)
        {
            self.content(content, item, field, &path.key(&field.name, entry.key_span));
        }
        if takes_objects && (is_hcl || is_lone) && !matches!(entry.value.data, Data::List(_) | Data::Unknown(_)) {
            let span = if is_block { entry.key_span } else { entry.value.span };
            entry.value = Value { span, ..Value::list(vec![entry.value]) };
        }
        match (object.get_mut(&field.name), &mut entry.value.data) {
            (Some(Value { data: Data::List(earlier), .. }), Data::List(more)) if is_block => earlier.append(more),
            // Beside a dynamic block, the literal ones are only a part of the list.
            (Some(earlier), more) if is_block && takes_objects => {
                if matches!(more, Data::List(_)) {
                    *earlier = entry.value;
                }
                (earlier.incomplete, earlier.style) = (true, Style::Expression);
            }
            (Some(earlier), _) => *earlier = entry.value,
            (None, _) => push(object, Entry { key: field.name.clone(), ..entry }),
        }
    }

    /// Checks a dynamic block's content apart from its list, where it may come any number of times, or not at all.
    fn content(&mut self, content: &mut Value, ty: &Type, field: &Field, path: &Path) {
        let (problems, unchecked) = (self.findings.problems.len(), self.findings.unchecked.len());
        let mut faults = Faults::default();
        Respeller { faults: &mut faults, findings: self.findings, ..*self }.value(content, ty, path);
        let sending = self.conventions.is_sent.then(Sending::default);
        let settings = Settings { text: self.text, defaults: true, sending, ..Settings::default() };
        Checker::new(self.schema, settings, self.findings).knowing(faults).check_part(
            content,
            ty,
            &field.constraints,
            path,
        );
        self.findings.unchecked.truncate(unchecked);
        for problem in self.findings.problems.iter_mut().skip(problems) {
            (problem.pointer, problem.fix) = (path.pointer(), None);
        }
    }

    /// A record may have keys that are newer than the table, so only a near miss of an absent field is reported.
    fn warn_of_slip(&mut self, object: &Value, entry: &Entry, shape: &Shape, claimed: &mut Vec<usize>, path: &Path) {
        /// Shorter words differ by one letter too often.
        const SHORTEST: usize = 4;
        let is_meant = |field: &Field| {
            let names = [Some(&*field.name), field.tools.input, field.tools.terraform];
            names.iter().flatten().any(|name| is_one_slip(&entry.key, name))
                && object.get(&field.name).is_none_or(|set| set.filled)
        };
        if entry.key.len() < SHORTEST || path.secret {
            return;
        }
        let Some(index) = shape.fields.iter().position(is_meant) else { return };
        let field = &shape.fields[index];
        let spelt = self.conventions.naming.key(field);
        let (key, meant) = (Quoted(&entry.key), spelt.as_deref().unwrap_or(field.input_name()));
        let place = Place::key(&path.key(&entry.key, entry.key_span));
        let mut draft =
            self.findings.add(&NEAR_FIELD, place, format_args!("{key} is not checked; did you mean {meant}?"));
        draft.help(format_args!("Rename it to {meant}."));
        if spelt.is_some() && object.get(&field.name).is_none() && !claimed.contains(&index) {
            draft.fix_rename(meant);
            claimed.push(index);
        }
    }

    /// Reports a key that the tool would refuse. `claimed` holds the indices of the fields that earlier keys stand for.
    fn stray(&mut self, object: &Value, entry: &Entry, shape: &Shape, claimed: &mut Vec<usize>, path: &Path) {
        let (mut meant, mut arguments) = (None, Vec::new());
        // Past the limit on problems they are only counted.
        for field in if self.findings.is_full() { &[] } else { &*shape.fields } {
            arguments.push(self.argument(field).unwrap_or_else(|| field.name.to_string()));
            meant = meant.or(names_field(&entry.key, field).then_some(arguments.len() - 1));
        }
        let similar = nearest(&entry.key, &mut arguments.iter().map(String::as_str));
        let meant = meant.or_else(|| arguments.iter().position(|argument| Some(&**argument) == similar));
        let key = if path.secret { "of this name".to_owned() } else { Quoted(&entry.key).to_string() };
        let place = Place::key(&path.key(&entry.key, entry.key_span));
        let Some(index) = meant.filter(|&index| !shape.fields[index].storage.read_only && !path.secret) else {
            let help = if meant.is_some() { "The provider sets it." } else { "Remove it, or correct its name." };
            let message = format_args!("there is no argument {key}");
            self.findings.add(&codes::UNKNOWN_FIELD, place, message).help(help).fix_remove("Remove it");
            return;
        };
        let (field, argument) = (&shape.fields[index], &arguments[index]);
        let message = format_args!("there is no argument {key}; did you mean {argument}?");
        let mut draft = self.findings.add(&codes::UNKNOWN_FIELD, place, message);
        let is_free = object.get(&field.name).is_none_or(|set| set.filled) && !claimed.contains(&index);
        claimed.push(index);
        // Blocks may repeat.
        if is_free || (self.conventions.is_hcl() && hcl::is_block(&entry.value)) {
            draft.help(format_args!("Rename it to {argument}.")).fix_rename(argument);
            if same_words(&entry.key, argument) {
                draft.safe();
            }
        } else {
            draft.help(format_args!("Another key stands for {argument} too. Merge the two, or remove one."));
        }
        if object.get(&field.name).is_none() {
            self.faults.mark(&path.key(&field.name, Span::NONE));
        }
    }

    fn absent(&mut self, object: &mut Value, field: &Field, heading: Span, path: &Path) {
        if self.conventions.purpose == Purpose::Record && field.required {
            push(object, Entry::new(field.name.clone(), Value { span: heading, filled: true, ..field.ty.zero() }));
        } else if self.conventions.purpose == Purpose::Request
            && self.is_required(field)
            && let Some(argument) = self.argument(field)
        {
            let place = Place { span: heading, ..Place::missing(path, object, &field.name) };
            self.findings
                .add(&codes::MISSING_FIELD, place, format_args!("{argument} is required"))
                .help(format_args!("Add it. {}", field.help));
            self.faults.mark(&path.key(&field.name, Span::NONE));
        } else if self.conventions.is_sent
            && let Some(default) = field.tools.provider_default.and_then(json::parse_strict)
        {
            push(object, Entry::new(field.name.clone(), Value { span: Span::NONE, filled: true, ..default }));
        }
    }

    fn is_required(&self, field: &Field) -> bool {
        field.tools.input_required
            || (field.required && !field.has_default())
            || (field.tools.terraform_required && self.conventions.naming == Naming::Terraform)
    }
}

fn push<'t>(object: &mut Value<'t>, entry: Entry<'t>) {
    if let Data::Map(entries) = &mut object.data {
        entries.push(entry);
    }
}

/// Reports `name = …` where Terraform wants `name { … }`.
pub fn not_a_block(findings: &mut Findings, place: Place, name: &str, value: &Value, text: &str) {
    let equals = Span { start: place.span.end, end: value.span.start };
    let mut draft = findings.add(&codes::WRONG_TYPE, place, format_args!("{name} is a block, not an argument"));
    draft.help(format_args!("Write {name} {{ … }}, with no =, and each argument on a line of its own."));
    // An object in parentheses, or one that a variable gives, has no braces after the sign.
    if value.is_map() && value.style != Style::Plain && is_also_block(value.span.of(text)) {
        draft.fix_edits("Remove the =", vec![TextEdit::new(equals, " ")]);
    }
}

/// An object may have commas, colons and quoted keys, and a block may not.
fn is_also_block(braces: &str) -> bool {
    let mut findings = Findings::default();
    hcl::parse(&format!("block {braces}"), Default::default(), &mut findings);
    findings.errors() == 0
}
