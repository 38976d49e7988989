//! A file of one or more resources, in one language.

use super::lower::Lowering;
use super::names::{Scope, Token, camel};
use super::resource::{EXAMPLE, Frame, Resource};
use super::writer::{Declaration, Scopes, Writer, declare_settings_once, joined};
use super::{CANNOT_HOLD, CHECK_BY_HAND, Destination, EmitOptions, Form, NO_RESOURCE, REQUIRED, Target};
use super::{kotlin, pulumi_yaml, python, terraform, typescript};
use plumbline_schema::shape::{Origin, Schema, Type};
use plumbline_syntax::problem::{Findings, Place, codes};
use plumbline_syntax::text::Quoted;
use plumbline_syntax::tree::order::gather;
use plumbline_syntax::tree::{Value, pointer};
use std::collections::BTreeSet;

/// Takes valid values one by one, and then gives the code. That is of use only if no error was found on the way.
pub struct Program {
    target: Target,
    /// A Pulumi project's: that of the file which the first resource came from, or else that resource's.
    name: Option<String>,
    declarations: Vec<Declaration>,
    /// The resources' names so far, as identifiers. Names that differ only in punctuation come out the same in code.
    resources: Scope,
    /// The names that the caller chose, which a resource that is named after its value leaves free.
    chosen: BTreeSet<String>,
    /// Those that the resources have in the files that they came from.
    of_sources: BTreeSet<String>,
    scopes: Scopes,
    /// Whether the code is to be pasted, and so has no file around it.
    is_part: bool,
}

impl Program {
    /// `options` are those of all the resources to come.
    pub fn new<'o>(target: Target, options: impl IntoIterator<Item = &'o EmitOptions>) -> Self {
        let options: Vec<&EmitOptions> = options.into_iter().collect();
        let sources = || options.iter().filter_map(|options| options.source.as_ref());
        let mut scopes = Scopes::default();
        sources().flat_map(|source| &source.variables).for_each(|variable| scopes.reserve_setting(&variable.name));
        Self {
            target,
            name: None,
            declarations: Vec::new(),
            resources: Scope::default(),
            chosen: gather(options.iter().filter_map(|options| options.chosen_name()).map(identity)),
            of_sources: gather(sources().filter_map(|source| source.resource.clone())),
            scopes,
            is_part: options.first().is_some_and(|first| first.part == Some(true)),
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
        self.refuse_odd_part(&destination, options, findings);
        let name = self.name_for(public_text(value, destination.name_at), options, findings);
        let project = options.source.as_ref().and_then(|source| source.project.as_ref());
        self.name.get_or_insert_with(|| project.unwrap_or(&name).clone());

        let root = Type::Object(schema.root);
        let frame = Frame::new(&destination, &name, &root);
        let mut lowering = Lowering::new(schema, destination, Some(self.target), findings);
        for variable in options.source.iter().flat_map(|source| &source.variables) {
            let is_resource = |wanted: &str| {
                wanted == name || self.of_sources.contains(wanted) || self.chosen.contains(&identity(wanted))
            };
            lowering.variables.insert(&variable.pointer, (variable, variable.can_keep_name(self.target, is_resource)));
        }
        let core = lowering.arguments(&root, value);
        let (arguments, is_nested) = if self.is_part { frame.only(core) } else { (frame.around(core), false) };
        let (token, needs_beta) = (Token::new(destination.token), lowering.needs_beta);
        let resource = Resource { schema, destination, token, name: &name, arguments, needs_beta };
        if self.is_part { self.write_part(&resource, is_nested, findings) } else { self.declare(&resource) }
    }

    pub fn finish(mut self) -> String {
        if self.is_part {
            return joined(&self.declarations).trim_start().to_owned() + "\n";
        }
        declare_settings_once(&mut self.declarations);
        match self.target {
            Target::Kotlin => kotlin::file(&self.declarations),
            Target::TypeScript => typescript::file(&self.declarations),
            Target::Python => python::file(&self.declarations),
            Target::PulumiYaml => pulumi_yaml::file(self.name.as_deref().unwrap_or(EXAMPLE), &self.declarations),
            Target::Terraform => terraform::file(&self.declarations),
        }
    }

    fn declare(&mut self, resource: &Resource) {
        let mut code = Writer::new(resource, &mut self.scopes);
        match self.target {
            Target::Kotlin => kotlin::declare(&mut code),
            Target::TypeScript => typescript::declare(&mut code),
            Target::Python => python::declare(&mut code),
            Target::PulumiYaml => pulumi_yaml::declare(&mut code),
            Target::Terraform => terraform::declare(&mut code),
        }
        self.declarations.push(code.declaration);
    }

    /// `is_nested` tells that the block does not stand among the resource's own arguments.
    fn write_part(&mut self, resource: &Resource, is_nested: bool, findings: &mut Findings) {
        let mut code = Writer::new(resource, &mut self.scopes);
        match self.target {
            Target::Kotlin => kotlin::part(&mut code),
            Target::TypeScript => typescript::part(&mut code),
            Target::Python => python::part(&mut code, is_nested),
            Target::PulumiYaml => pulumi_yaml::part(&mut code),
            Target::Terraform => terraform::part(&mut code),
        }
        if code.declaration.settings.iter().any(|setting| !setting.is_kept) {
            findings
                .add(&CHECK_BY_HAND, Place::ROOT, "this part reads settings that it does not declare")
                .help("Declare them in your program. The code for the whole resource shows how.");
        }
        self.declarations.push(code.declaration);
    }

    fn refuse_odd_part(&self, destination: &Destination, options: &EmitOptions, findings: &mut Findings) {
        if (options.part == Some(true)) != self.is_part {
            findings
                .add(&codes::ARGUMENT, Place::ROOT, "one piece of code cannot hold both parts and whole resources")
                .help("Set part for every value, or for none.");
        } else if self.is_part && destination.form == Form::Literal {
            findings
                .add(&NO_RESOURCE, Place::ROOT, "no resource takes this value, so it is no part of one")
                .help("Leave out the option part, to get it as a constant.");
        }
    }

    /// The caller's choice, or else the name in the value's file, or else the value's `own`.
    fn name_for(&mut self, own: Option<&str>, options: &EmitOptions, findings: &mut Findings) -> String {
        if let Some(chosen) = options.chosen_name() {
            return self.take_name(chosen, findings);
        }
        let kept =
            options.source.as_ref().and_then(|source| source.resource.as_deref()).filter(|name| !name.is_empty());
        let name = self.free_name(kept.or(own).unwrap_or(EXAMPLE));
        if kept.is_some_and(|kept| kept != name) && !self.is_part {
            let message =
                format_args!("an earlier resource has a name like this one's, so it becomes {}", Quoted(&name));
            findings.add(&CHECK_BY_HAND, Place::ROOT, message).help("Rename it in the code, if you prefer another.");
        }
        name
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
        while self.chosen.contains(&identity(&name))
            || (name != wanted && self.of_sources.contains(&name))
            || !self.resources.take(&identity(&name))
        {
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
