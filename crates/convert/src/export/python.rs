//! A program for Pulumi's Python SDK. Objects are dictionaries, which the SDK types field by field.

use super::Form;
use super::arg::{Arg, Kind, SettingType};
use super::lower::Limit;
use super::names::{pascal, quoted};
use super::python_names::{parameter, python_name};
use super::writer::{Declaration, Writer, imports, joined, reads_configuration};
use plumbline_schema::shape::{Link, Type};

const INDENT: usize = 4;
const PULUMI: &str = "import pulumi";
/// All that the SDK's `CustomResource` takes. The one for TypeScript takes any field.
const OF_CUSTOM_RESOURCE: [&str; 4] = ["apiVersion", "kind", "metadata", "spec"];

/// For a field at the top of a custom resource.
pub(super) fn limit_untyped(arg: &Arg) -> Option<Limit> {
    (!OF_CUSTOM_RESOURCE.contains(&arg.name)).then_some(Limit::Refuses(
        "Pulumi's Python SDK takes only the metadata and the spec of a custom resource",
        "Choose another target, such as typescript.",
    ))
}

pub(super) fn file(declarations: &[Declaration]) -> String {
    let mut lines: Vec<String> = imports(declarations).lines().map(|line| format!("{line}\n")).collect();
    // The standard library comes first, and `pulumi` before its providers.
    lines.sort_unstable_by_key(|line| (line.starts_with(PULUMI), line.clone()));
    let config = if reads_configuration(declarations) { "\nconfig = pulumi.Config()\n" } else { "" };
    format!("{}{config}{}\n", lines.concat(), joined(declarations)).trim_start().to_owned()
}

pub(super) fn declare(code: &mut Writer) {
    let resource = code.resource;
    let (token, arguments) = (&resource.token, &resource.arguments);
    let (package, member) = (python_name(token.package), pascal(token.member));
    let variable = code.variable(&member, python_name);
    code.todo("#");
    if resource.destination.form == Form::Literal {
        code.import("import typing");
        code.line(format!("{variable}: dict[str, typing.Any] = "));
        return expression(code, arguments, false);
    }
    code.import(&format!("import pulumi_{} as {package}", package.trim_end_matches('_')));
    let module: String = token.module.split('.').skip(1).map(|step| format!(".{}", module_name(step))).collect();
    if resource.destination.form == Form::Call {
        // Only the function's twin that returns an Output takes one.
        let twin = if arguments.holds_secret() { "_output" } else { "" };
        code.line(format!("{variable} = {package}{module}.{}{twin}(", python_name(token.member)));
    } else {
        code.line(format!("{variable} = {package}{module}.{member}("));
        code.line(format!("    {},", quoted(resource.name)));
    }
    code.indented(INDENT, |code| keywords(code, arguments));
    code.line(")");
}

pub(super) fn part(code: &mut Writer, is_nested: bool) {
    let arguments = &code.resource.arguments;
    if !is_nested {
        return keywords(code, arguments);
    }
    for member in &arguments.members {
        code.line("");
        entry(code, arguments, member, false);
        code.put(",");
    }
}

fn module_name(step: &str) -> String {
    python_name(&step.to_ascii_lowercase())
}

fn keywords(code: &mut Writer, arguments: &Arg) {
    for member in &arguments.members {
        code.line(format!("{}=", parameter(member.name)));
        field(code, member, false);
        code.put(",");
    }
}

/// `in_secret` tells that `Output.secret` is already around it.
fn expression(code: &mut Writer, arg: &Arg, in_secret: bool) {
    if let Some((class, content)) = arg.asset() {
        return asset(code, &class, content, in_secret);
    }
    match arg.kind {
        Kind::Scalar => code.put(scalar(arg)),
        Kind::Setting => setting(code, arg, in_secret),
        Kind::List => code.sequence(["[", "]"], INDENT, arg, |code, item| expression(code, item, in_secret)),
        Kind::Map | Kind::Object => {
            code.sequence(["{", "}"], INDENT, arg, |code, member| entry(code, arg, member, in_secret));
        }
    }
}

/// The SDK turns the names of fields back. A map's keys, and those of a constant that no SDK sees, stay as they are.
fn entry(code: &mut Writer, parent: &Arg, member: &Arg, in_secret: bool) {
    let is_field = parent.kind == Kind::Object && code.resource.destination.form != Form::Literal;
    code.put(if is_field { quoted(&python_name(member.name)) } else { quoted(member.name) });
    code.put(": ");
    if is_field { field(code, member, in_secret) } else { expression(code, member, in_secret) }
}

/// A field's value, in a cast where the SDK takes it at run time but has a narrower type for it.
fn field(code: &mut Writer, arg: &Arg, in_secret: bool) {
    let is_kubernetes = code.resource.token.package == "kubernetes" && !code.resource.destination.is_untyped;
    let is_constant = matches!(arg.ty, Type::Enum(Link::Owned(choices)) if choices.list.len() == 1)
        || (is_kubernetes && matches!(arg.name, "apiVersion" | "kind"));
    // These are schemas inside a definition's schema, and keep the names that a manifest gives their fields.
    let is_schema = is_kubernetes && arg.kind == Kind::Map && matches!(arg.ty, Type::Any);
    if !(is_schema || (is_constant && arg.kind == Kind::Setting)) {
        return expression(code, arg, in_secret);
    }
    code.import("import typing");
    code.put("typing.cast(typing.Any, ");
    expression(code, arg, in_secret);
    code.put(")");
}

fn asset(code: &mut Writer, class: &str, content: &Arg, in_secret: bool) {
    // An asset takes no Output, so the secrecy goes around it.
    let is_secret = content.holds_secret();
    let (open, close) = if is_secret && !in_secret { ("pulumi.Output.secret(", ")") } else { ("", "") };
    code.import(PULUMI);
    code.put(format!("{open}pulumi.{class}("));
    expression(code, content, in_secret || is_secret);
    code.put(format!("){close}"));
}

fn scalar(arg: &Arg) -> String {
    match arg.value.as_bool() {
        Some(true) => "True".to_owned(),
        Some(false) => "False".to_owned(),
        None if arg.value.is_null() => "None".to_owned(),
        None => arg.literal(),
    }
}

fn setting(code: &mut Writer, arg: &Arg, in_secret: bool) {
    let secrecy = if arg.secret && !in_secret { "_secret" } else { "" };
    let ty = match arg.setting_type() {
        SettingType::Text => "",
        SettingType::Boolean => "_bool",
        SettingType::Integer => "_int",
        SettingType::Number => "_float",
        SettingType::List | SettingType::Map | SettingType::Other => "_object",
    };
    let key = code.setting(arg);
    code.import(PULUMI);
    code.put(format!("config.require{secrecy}{ty}(\"{key}\")"));
}
