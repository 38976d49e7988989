//! Cuts from a package what one token reaches, as a linked schema.

use crate::descriptions::plain_text;
use crate::references::{Reference, follow};
use crate::root::{self, Side, is_object_type, named_type};
use crate::spec::{member, object, pick, string, text};
use crate::{Package, Table, Target, errors, pulumi_types};
use plumbline_file::tokens;
use plumbline_syntax::json;
use plumbline_syntax::problem::Refusal;
use plumbline_syntax::tree::{Entry, Json, Value};
use std::collections::HashMap;

/// The members of a property that are passed on as they are.
const FACTS: [&str; 6] = ["const", "default", "defaultInfo", "secret", "replaceOnChanges", "willReplaceOnChanges"];
/// The `$ref` of a type in a package that is not loaded.
const UNCHECKED: &str = "unchecked";

/// The linked schema of `target`, for [`crate::load`]. References into `others` are followed.
pub fn link<'p>(target: &Target<'p>, side: Side, others: &[&'p dyn Package]) -> Result<String, Refusal> {
    let mut linker = Linker { others, objects: Vec::new(), named: HashMap::new() };
    let root =
        Definition { package: target.package, token: target.token.clone(), spec: root::object_type(target, side)? };
    let reference = linker.add_object(&root);
    if target.table == Table::Types {
        linker.named.insert(target.token.clone(), reference);
    }
    let is_call = target.table != Table::Types && side == Side::Inputs;
    let mut first_line = linker.object(&root)?;
    first_line.set("kind", text(if is_call { target.table.noun() } else { "data" }));
    let mut linked = json::compact(&first_line);
    // The list grows while it is walked.
    let mut line = 1;
    while let Some(Object { package, token, .. }) = linker.objects.get(line) {
        let definition = Definition::read(*package, token)?;
        linked.push('\n');
        json::write_compact(&mut linked, &linker.object(&definition)?);
        line += 1;
    }
    Ok(linked)
}

/// A type, with the package that its references start from.
struct Definition<'p> {
    package: &'p dyn Package,
    token: String,
    spec: Json,
}

impl<'p> Definition<'p> {
    /// One of Pulumi's own types, or one of the package's.
    fn read(package: &'p dyn Package, token: &str) -> Result<Self, Refusal> {
        let spec = match token.strip_prefix(pulumi_types::MODULE).and_then(pulumi_types::definition) {
            Some(spec) => spec,
            None => named_type(Target { package, table: Table::Types, token: token.to_owned() }.read()?),
        };
        Ok(Self { package, token: token.to_owned(), spec })
    }
}

/// An object type that has been reached. Its definition is read again when its line is written: one token may reach
/// thousands, and they should not all be in memory at once.
struct Object<'p> {
    package: &'p dyn Package,
    token: String,
    /// The properties that are a constant text, each with that text.
    constants: HashMap<String, String>,
}

struct Linker<'l, 'p> {
    others: &'l [&'p dyn Package],
    /// The object types that have been reached, each at the number of its line.
    objects: Vec<Object<'p>>,
    /// What stands in place of a reference, by the token that it names.
    named: HashMap<String, Json>,
}

impl<'p> Linker<'_, 'p> {
    /// Gives the type the next line, and returns the reference to it.
    fn add_object(&mut self, definition: &Definition<'p>) -> Json {
        let line = Value::integer(self.objects.len() as i64);
        let properties = definition.spec.get("properties").map_or(&[][..], Value::entries);
        let constant =
            |entry: &Entry<'static>| Some((entry.key.to_string(), string(&entry.value, "const")?.to_owned()));
        let constants = properties.iter().filter_map(constant).collect();
        self.objects.push(Object { package: definition.package, token: definition.token.clone(), constants });
        object([("$ref", line)])
    }

    fn object(&mut self, owner: &Definition<'p>) -> Result<Json, Refusal> {
        let Definition { token, spec, .. } = owner;
        let properties = match member(spec, "properties") {
            Some(properties) if !properties.is_map() => {
                return Err(errors::not_a_schema(&format!("the properties of {token} are not an object")));
            }
            properties => properties.map_or(&[][..], Value::entries),
        };
        let mut linked_properties = Vec::new();
        for Entry { key, value: property, .. } in properties {
            let mut linked = with_notes(self.ty(property, owner)?, property);
            for fact in FACTS {
                if let Some(value) = property.get(fact) {
                    linked.set(fact, value.clone());
                }
            }
            linked_properties.push(Entry::new(key.clone(), linked));
        }
        let mut line = with_notes(pick(spec, &["required"]), spec);
        line.set("token", text(token));
        line.set("name", text(if tokens::is_provider(token) { "Provider" } else { tokens::last_part(token) }));
        line.set("properties", Value::map(linked_properties));
        Ok(line)
    }

    fn ty(&mut self, spec: &Json, owner: &Definition<'p>) -> Result<Json, Refusal> {
        let list = |key| spec.get(key).filter(|value| value.is_list()).map(Value::items);
        if let Some(reference) = string(spec, "$ref") {
            return self.reference(reference, owner);
        }
        if let Some(members) = list("oneOf") {
            let members = members.iter().map(|member| self.ty(member, owner)).collect::<Result<Vec<_>, _>>()?;
            let discriminator = spec.get("discriminator").and_then(|spec| self.discriminator(spec, &members, owner));
            let discriminator = discriminator.map(|discriminator| ("discriminator", discriminator));
            return Ok(object([("oneOf", Value::list(members))].into_iter().chain(discriminator)));
        }
        if let Some(choices) = list("enum") {
            let choices = choices.iter().map(|choice| with_notes(pick(choice, &["value"]), choice));
            return Ok(object([("enum", Value::list(choices.collect()))]));
        }
        let mut linked = pick(spec, &["type"]);
        for key in ["items", "additionalProperties"] {
            if let Some(inner) = spec.get(key).filter(|inner| inner.is_map()) {
                linked.set(key, self.ty(inner, owner)?);
            }
        }
        Ok(linked)
    }

    fn reference(&mut self, reference: &str, owner: &Definition<'p>) -> Result<Json, Refusal> {
        if let Some(name) = reference.strip_prefix(pulumi_types::PREFIX) {
            if matches!(name, "Any" | "Json") {
                return Ok(object([("$ref", text(reference))]));
            }
            if pulumi_types::definition(name).is_some() {
                return self.named(owner.package, &format!("{}{name}", pulumi_types::MODULE));
            }
        }
        let unchecked = || Ok(object([("$ref", text(UNCHECKED))]));
        let target = match follow(reference, owner.package, self.others) {
            Reference::To(target) => target,
            Reference::Elsewhere => return unchecked(),
            Reference::Malformed => return Err(errors::dangling_reference(&owner.token, reference, None)),
        };
        match (target.exists(), target.table) {
            (true, Table::Resources) => self.ty(&pulumi_types::resource(), owner),
            (true, _) => self.named(target.package, &target.token),
            // The other package may be loaded in another version than the one that was referred to.
            (false, _) if target.package.name() != owner.package.name() => unchecked(),
            (false, table) => {
                let nearest = tokens::nearest(&target.token, &target.package.tokens(table, "")).map(str::to_owned);
                Err(errors::dangling_reference(&owner.token, reference, nearest))
            }
        }
    }

    /// An object type gets a line, and any other stands in place of its reference.
    fn named(&mut self, package: &'p dyn Package, token: &str) -> Result<Json, Refusal> {
        if let Some(linked) = self.named.get(token) {
            return Ok(linked.clone());
        }
        let definition = Definition::read(package, token)?;
        let linked = match is_object_type(&definition.spec) {
            true => self.add_object(&definition),
            false => self.ty(&definition.spec, &definition)?,
        };
        self.named.insert(token.to_owned(), linked.clone());
        Ok(linked)
    }

    /// Maps each tag to its member's line. A member that the schema's mapping leaves out has the tag that is its own
    /// constant. Unless every member then has one, no tag can be called wrong, and the union goes by best fit.
    fn discriminator(&self, spec: &Json, members: &[Json], owner: &Definition<'p>) -> Option<Json> {
        let property = string(spec, "propertyName")?;
        let mut tags_by_name: HashMap<String, Vec<&str>> = HashMap::new();
        for Entry { key: tag, value, .. } in spec.get("mapping").map_or(&[][..], Value::entries) {
            // A mapping names a member by a reference, by its token, or by the token's last part.
            let Some(name) = value.as_str() else { continue };
            let name = match follow(name, owner.package, self.others) {
                Reference::To(target) => target.token,
                _ => name.to_owned(),
            };
            tags_by_name.entry(name).or_default().push(tag);
        }
        let mut mapping = Value::map(Vec::new());
        for reference in members.iter().filter_map(|member| member.get("$ref")) {
            if reference.as_str() == Some(UNCHECKED) {
                return None;
            }
            let Some(line) = reference.as_number().and_then(|line| line.whole()) else { continue };
            let Object { token, constants, .. } = &self.objects[line as usize];
            let names = [token.as_str(), tokens::last_part(token)];
            let mut tags: Vec<&str> =
                names.iter().filter_map(|name| tags_by_name.get(*name)).flatten().copied().collect();
            if tags.is_empty() {
                tags.push(constants.get(property)?);
            }
            for tag in tags {
                if mapping.get(tag).is_some() {
                    return None;
                }
                mapping.set(tag, reference.clone());
            }
        }
        (!mapping.entries().is_empty()).then(|| object([("propertyName", text(property)), ("mapping", mapping)]))
    }
}

/// `linked`, with what `spec` says to its readers as plain text.
fn with_notes(mut linked: Json, spec: &Json) -> Json {
    for key in ["description", "deprecationMessage"] {
        if let Some(markdown) = string(spec, key) {
            linked.set(key, Value::string(plain_text(markdown)));
        }
    }
    linked
}
