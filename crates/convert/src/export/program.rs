//! Puts the arguments into their resource, and hands the whole to a language.

use super::arg::Arg;
use super::lower::Lowering;
use super::names::Token;
use super::writer::Writer;
use super::{
    Destination, EmitOptions, Form, NO_RESOURCE, REQUIRED, Target, kotlin, pulumi_yaml, terraform, typescript,
};
use plumbline_schema::formats::names::{LOWER, tidy};
use plumbline_schema::shape::{Origin, Schema, Type};
use plumbline_syntax::json;
use plumbline_syntax::problem::{Findings, Place, codes};
use plumbline_syntax::text::search::cut;
use plumbline_syntax::tree::{Value, pointer};

const EXAMPLE: &str = "example";

pub(super) struct Program<'a> {
    pub schema: &'a Schema,
    pub destination: Destination<'a>,
    pub token: Token<'a>,
    /// Any text.
    pub name: &'a str,
    pub arguments: Arg<'a>,
    pub needs_beta: bool,
}

/// The code for a valid value. It is of use only if no error was added to `findings`.
pub fn write<'a>(
    schema: &'a Schema,
    mut destination: Destination<'a>,
    value: &Value,
    target: Target,
    options: &EmitOptions,
    findings: &mut Findings,
) -> String {
    if options.patch == Some(true) {
        let is_named = value.at(destination.name_at).is_some_and(|name| !name.is_zero());
        use_patch(&mut destination, is_named, findings);
    }
    if !has_resource(schema, &destination, target, findings) {
        return String::new();
    }
    if !value.is_map() && destination.todo.is_empty() {
        findings.add(&super::CANNOT_HOLD, Place::ROOT, "the whole value is unknown").help("Give its fields.");
    }
    let name = match &options.name {
        Some(name) if !name.is_empty() => name,
        _ => public_text(value, destination.name_at).unwrap_or(EXAMPLE),
    };
    let (root, frame) =
        (Type::Object(schema.root), json::parse_strict(destination.frame).unwrap_or(Value::bool(false)));
    let physical_name = physical_name(name);
    let mut lowering = Lowering::new(schema, destination, Some(target), findings);
    let arguments = framed("", &frame, &root, &physical_name, &mut Some(lowering.arguments(&root, value)));
    let token = Token::new(destination.token);
    let program = Program { schema, destination, token, name, arguments, needs_beta: lowering.needs_beta };
    let mut writer = Writer::new(&program);
    match target {
        Target::Kotlin => kotlin::write(&mut writer),
        Target::TypeScript => typescript::write(&mut writer),
        Target::PulumiYaml => pulumi_yaml::write(&mut writer),
        Target::Terraform => terraform::write(&mut writer),
    }
    writer.out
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
        Target::PulumiYaml if is_literal => "Pulumi YAML",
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

/// `name` as a cloud takes it: in lower case, with a letter first.
fn physical_name(name: &str) -> Value<'static> {
    let name = tidy(name, &LOWER);
    let fits = name.is_ascii() && name.len() < 64 && matches!(name.as_bytes(), [b'a'..=b'z', ..]);
    if fits { Value::string(name) } else { Value::string(EXAMPLE) }
}

/// The frame as arguments, with `core` in its place. Every map of a frame is an object, like `object`.
fn framed<'a>(
    key: &'a str,
    frame: &'a Value,
    object: &'a Type,
    name: &'a Value,
    core: &mut Option<Arg<'a>>,
) -> Arg<'a> {
    let mut arg = match core.take_if(|_| frame.is_null()) {
        Some(core) => core,
        None if frame.as_str() == Some("") => Arg::new(key, None, &Type::Any, name),
        None if frame.items().first().unwrap_or(frame).is_map() => Arg::new(key, None, object, frame),
        None => Arg::new(key, None, &Type::Any, frame),
    };
    (arg.name, arg.terraform) = cut(key, " ").map_or((key, None), |(name, terraform)| (name, Some(terraform)));
    for item in frame.items() {
        arg.members.push(framed(key, item, object, name, core));
    }
    for entry in frame.entries() {
        arg.members.push(framed(&entry.key, &entry.value, object, name, core));
    }
    arg
}
