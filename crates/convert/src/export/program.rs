//! A file of one or more resources, in one language.

use super::lower::Lowering;
use super::names::{Scope, Token, camel};
use super::resource::{EXAMPLE, Frame, Resource};
use super::writer::{Declaration, Scopes, Writer};
use super::{CANNOT_HOLD, Destination, EmitOptions, Form, NO_RESOURCE, REQUIRED, Target};
use super::{kotlin, pulumi_yaml, terraform, typescript};
use plumbline_schema::shape::{Origin, Schema, Type};
use plumbline_syntax::problem::{Findings, Place, codes};
use plumbline_syntax::text::Quoted;
use plumbline_syntax::tree::order::gather;
use plumbline_syntax::tree::{Value, pointer};
use std::collections::BTreeSet;

/// Takes valid values one by one, and then gives the code. That is of use only if no error was found on the way.
pub struct Program {
    target: Target,
    /// The first resource's, which names a Pulumi project too.
    name: Option<String>,
    declarations: Vec<Declaration>,
    /// The resources' names so far, as identifiers. Names that differ only in punctuation come out the same in code.
    resources: Scope,
    /// The names that the caller chose, which a resource that is named after its value leaves free.
    chosen: BTreeSet<String>,
    scopes: Scopes,
}

impl Program {
    /// `options` are those of all the resources to come.
    pub fn new<'o>(target: Target, options: impl IntoIterator<Item = &'o EmitOptions>) -> Self {
        Self {
            target,
            name: None,
            declarations: Vec::new(),
            resources: Scope::default(),
            chosen: gather(options.into_iter().filter_map(EmitOptions::chosen_name).map(identity)),
            scopes: Scopes::default(),
        }
    }

    pub fn add<'a>(
        &mut self,
        schema: &'a Schema,
        mut destination: Destination<'a>,
        value: &Value,
        options: &EmitOptions,
        findings: &mut Findings,
    ) {
        if options.patch == Some(true) {
            let is_named = value.at(destination.name_at).is_some_and(|name| !name.is_zero());
            use_patch(&mut destination, is_named, findings);
        }
        if !has_resource(schema, &destination, self.target, findings) {
            return;
        }
        if !value.is_map() && destination.todo.is_empty() {
            findings.add(&CANNOT_HOLD, Place::ROOT, "the whole value is unknown").help("Give its fields.");
        }
        let name = match options.chosen_name() {
            Some(chosen) => self.take_name(chosen, findings),
            None => self.free_name(public_text(value, destination.name_at).unwrap_or(EXAMPLE)),
        };
        self.name.get_or_insert_with(|| name.clone());

        let root = Type::Object(schema.root);
        let frame = Frame::new(&destination, &name, &root);
        let mut lowering = Lowering::new(schema, destination, Some(self.target), findings);
        let arguments = frame.around(lowering.arguments(&root, value));
        let token = Token::new(destination.token);
        self.declare(&Resource { schema, destination, token, name: &name, arguments, needs_beta: lowering.needs_beta });
    }

    pub fn finish(self) -> String {
        match self.target {
            Target::Kotlin => kotlin::file(&self.declarations),
            Target::TypeScript => typescript::file(&self.declarations),
            Target::PulumiYaml => pulumi_yaml::file(self.name.as_deref().unwrap_or(EXAMPLE), &self.declarations),
            Target::Terraform => terraform::file(&self.declarations),
        }
    }

    fn declare(&mut self, resource: &Resource) {
        let mut code = Writer::new(resource, &mut self.scopes);
        match self.target {
            Target::Kotlin => kotlin::declare(&mut code),
            Target::TypeScript => typescript::declare(&mut code),
            Target::PulumiYaml => pulumi_yaml::declare(&mut code),
            Target::Terraform => terraform::declare(&mut code),
        }
        self.declarations.push(code.declaration);
    }

    /// A name that the caller chose is never changed, so one that is taken is an error.
    fn take_name(&mut self, name: &str, findings: &mut Findings) -> String {
        if !self.resources.take(&identity(name)) {
            findings
                .add(&codes::ARGUMENT, Place::ROOT, format!("an earlier resource has a name like {}", Quoted(name)))
                .help("Give each resource a name whose ASCII letters and digits differ from the others'.");
        }
        name.to_owned()
    }

    /// `wanted`, with the resource's position after it if another resource has that name.
    fn free_name(&mut self, wanted: &str) -> String {
        let (mut name, mut number) = (wanted.to_owned(), self.declarations.len());
        while self.chosen.contains(&identity(&name)) || !self.resources.take(&identity(&name)) {
            number += 1;
            name = format!("{wanted}-{number}");
        }
        name
    }
}

/// What is left of a resource's name in every language.
fn identity(name: &str) -> String {
    camel(name).to_ascii_lowercase()
}

fn use_patch(destination: &mut Destination, is_named: bool, findings: &mut Findings) {
    let Some(token) = destination.patch_token else {
        findings
            .add(&codes::ARGUMENT, Place::ROOT, "this model has no patch resource")
            .help("Leave out the option patch.");
        return;
    };
    destination.token = token;
    if !is_named {
        let place = Place { pointer: destination.name_at.to_owned(), ..Place::ROOT };
        findings.add(&REQUIRED, place, "a patch requires a name").help("Name the object that is to change.");
    }
}

fn has_resource(schema: &Schema, destination: &Destination, target: Target, findings: &mut Findings) -> bool {
    let is_literal = destination.form == Form::Literal;
    let language = match target {
        Target::Terraform if destination.terraform.is_none() => "Terraform",
        Target::PulumiYaml if is_literal || destination.is_untyped => "Pulumi YAML",
        Target::Kotlin if destination.is_untyped => "Kotlin",
        // A schema does not say which of the SDK's classes a type or an output becomes.
        Target::Kotlin if is_literal && schema.origin != Origin::BuiltIn => "Kotlin",
        _ => return true,
    };
    findings
        .add(&NO_RESOURCE, Place::ROOT, format_args!("no {language} resource is known for {}", schema.name))
        .help("Choose another target, such as typescript.");
    false
}

/// The text at a pointer, unless it is empty or any part of a secret.
fn public_text<'v>(mut value: &'v Value, at: &str) -> Option<&'v str> {
    for step in pointer::steps(at) {
        value = value.get(&step).filter(|_| !value.secret)?;
    }
    value.as_str().filter(|text| !text.is_empty() && !value.secret)
}
