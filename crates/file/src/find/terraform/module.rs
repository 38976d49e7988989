//! What the files of one folder, which Terraform reads as one module, declare for each other.

use super::json::{blocks, members, read_expressions};
use crate::find::base_name;
use plumbline_syntax::tree::{Entry, Json, Value};
use plumbline_syntax::{ReadOptions, parse_any};
use std::collections::BTreeMap;

/// Another file in the folder of the one that is checked.
#[derive(Clone, Debug)]
pub struct Sibling {
    /// Its name or path.
    pub name: String,
    /// `None` if the file could not be read.
    pub text: Option<String>,
}

/// A value is copied for each reference to it, so a longer one is not followed. That keeps the cost linear.
const LONGEST_FOLLOWED: u32 = 4096;

/// The kinds of file, in the order in which Terraform lets one replace what another says.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Source,
    Override,
    /// `terraform.tfvars`.
    Values,
    /// `*.auto.tfvars`.
    AutoValues,
    /// Any other `.tfvars`, which Terraform reads only if `-var-file` names it.
    OptionalValues,
}

impl Role {
    fn of(file_name: &str) -> Option<Self> {
        let name = file_name.strip_suffix(".json").unwrap_or(file_name);
        Some(match name {
            _ if name.starts_with('.') && !name.ends_with(".auto.tfvars") => return None,
            _ if name == "override.tf" || name.ends_with("_override.tf") => Self::Override,
            _ if name.ends_with(".tf") => Self::Source,
            "terraform.tfvars" => Self::Values,
            _ if name.ends_with(".auto.tfvars") => Self::AutoValues,
            _ if name.ends_with(".tfvars") => Self::OptionalValues,
            _ => return None,
        })
    }
}

pub fn is_override_file(name: &str) -> bool {
    Role::of(name) == Some(Role::Override)
}

/// The names of the variables that a file's module declares as sensitive.
pub fn sensitive_variables(own_name: &str, body: &Value, is_json: bool, siblings: &[Sibling]) -> Vec<String> {
    let definitions = Module::new(base_name(own_name), body, is_json, siblings).definitions.into_iter();
    let sensitive = definitions.filter(|(_, definition)| definition.is_sensitive);
    sensitive.filter_map(|(reference, _)| Some(reference.strip_prefix("var.")?.to_owned())).collect()
}

/// The variables and locals that get a value in another file of the module, each with that file's name.
pub fn given_by_siblings(own_name: &str, body: &Value, is_json: bool, siblings: &[Sibling]) -> Vec<(String, String)> {
    let definitions = Module::new(base_name(own_name), body, is_json, siblings).definitions.into_iter();
    definitions.filter_map(|(reference, definition)| Some((reference, definition.given_in?))).collect()
}

/// What is known of one variable or local.
#[derive(Default)]
pub struct Definition {
    pub value: Option<Json>,
    /// Where the value comes from, as the end of a sentence.
    pub origin: String,
    /// It is sensitive, or declared twice, so no value of it is used.
    is_withheld: bool,
    is_sensitive: bool,
    /// The last sibling that gives it a value or a default, even one that is not followed.
    given_in: Option<String>,
}

#[derive(Default)]
pub struct Module {
    /// By the reference to each: `var.zone`, `local.size`.
    definitions: BTreeMap<String, Definition>,
    /// By the address of a resource: the arguments and blocks that another file replaces.
    overridden: BTreeMap<String, Vec<String>>,
    /// The `source` of each required provider, after its local name.
    providers: Vec<(String, String)>,
    /// A file that may change any value could not be read.
    is_uncertain: bool,
}

impl Module {
    /// `body` is that of the file being checked, which replaces a sibling of the same name.
    pub fn new(own_name: &str, body: &Value, is_json: bool, siblings: &[Sibling]) -> Self {
        let mut files = vec![(Role::of(own_name).unwrap_or(Role::Source), own_name, None)];
        for Sibling { name, text } in siblings {
            let name = base_name(name);
            files.extend(Role::of(name).filter(|_| name != own_name).map(|role| (role, name, text.as_deref())));
        }
        files.sort_unstable();
        let mut module = Self::default();
        for (role, name, text) in files {
            match text {
                None if name == own_name => module.declare(body, role, is_json, None),
                None => module.is_uncertain |= role != Role::Source,
                Some(text) => module.read_sibling(name, text, role),
            }
        }
        module
    }

    pub fn definition(&self, reference: &str) -> Option<&Definition> {
        self.definitions.get(reference).filter(|definition| !definition.is_withheld && !self.is_uncertain)
    }

    pub fn overridden(&self, address: &str) -> Option<&[String]> {
        self.overridden.get(address).map(Vec::as_slice)
    }

    pub fn source_of(&self, provider: &str) -> Option<&str> {
        self.providers.iter().rev().find(|(name, _)| name == provider).map(|(_, source)| &**source)
    }

    fn read_sibling(&mut self, name: &str, text: &str, role: Role) {
        let declares = || ["variable", "locals", "required_providers"].iter().any(|word| text.contains(word));
        if role == Role::Source && !declares() {
            return;
        }
        let (parsed, _) = parse_any(text, ReadOptions { file_name: name, ..ReadOptions::default() });
        self.is_uncertain |= !parsed.readable && role != Role::Source;
        let Some(body) = parsed.documents.first() else { return };
        match role {
            Role::Source | Role::Override => self.declare(body, role, !parsed.is_hcl, Some(name)),
            _ => members(body).for_each(|assignment| self.assign(assignment, role, name)),
        }
        if role == Role::Override {
            self.note_overrides(body);
        }
    }

    fn declare(&mut self, body: &Value, role: Role, is_json: bool, sibling: Option<&str>) {
        for Entry { key: name, value: block, .. } in blocks(body, "variable").flat_map(members) {
            let definition = self.define(format!("var.{name}"), role);
            let is_on = |flag| blocks(block, flag).any(|flag| !flag.is_zero());
            definition.is_sensitive |= is_on("sensitive") || is_on("ephemeral");
            definition.is_withheld |= definition.is_sensitive || block.incomplete;
            if let Some(default) = blocks(block, "default").last() {
                // These two stand for "the caller decides" far more often than for themselves.
                let is_placeholder = default.is_null() || default.as_str() == Some("");
                definition.value = copy(default).filter(|_| !is_placeholder);
                definition.origin = " by default".to_owned();
                definition.given_in = sibling.map(str::to_owned);
            }
        }
        for Entry { key: name, value, .. } in blocks(body, "locals").flat_map(members) {
            let definition = self.define(format!("local.{name}"), role);
            definition.value = copy(value);
            definition.given_in = sibling.map(str::to_owned);
            definition.value.iter_mut().filter(|_| is_json).for_each(read_expressions);
        }
        let required = blocks(body, "terraform").flat_map(|settings| blocks(settings, "required_providers"));
        for Entry { key: name, value, .. } in required.flat_map(members) {
            self.providers.push((name.to_string(), value.str_at("source").to_owned()));
        }
    }

    fn define(&mut self, reference: String, role: Role) -> &mut Definition {
        let is_repeat = role == Role::Source && self.definitions.contains_key(&reference);
        let definition = self.definitions.entry(reference).or_default();
        definition.is_withheld |= is_repeat;
        definition
    }

    fn assign(&mut self, Entry { key: name, value, .. }: &Entry, role: Role, file_name: &str) {
        let Some(definition) = self.definitions.get_mut(&format!("var.{name}")) else { return };
        let value = copy(value).filter(|value| !value.is_null());
        definition.given_in = Some(file_name.to_owned());
        if role != Role::OptionalValues {
            (definition.value, definition.origin) = (value, format!(" in {file_name}"));
        } else if definition.value != value {
            definition.value = None;
        }
    }

    fn note_overrides(&mut self, body: &Value) {
        for ty in blocks(body, "resource").flat_map(members) {
            for resource in members(&ty.value) {
                let keys = self.overridden.entry(format!("{}.{}", ty.key, resource.key)).or_default();
                keys.extend(members(&resource.value).map(|argument| argument.key.to_string()));
            }
        }
    }
}

fn copy(value: &Value) -> Option<Json> {
    (value.span.end - value.span.start <= LONGEST_FOLLOWED).then(|| value.to_json())
}
