//! A program for Pulumi's TypeScript SDK.

use super::Form;
use super::arg::{Arg, Kind, SettingType};
use super::lower::Limit;
use super::names::{camel, is_identifier, pascal, quoted};
use super::writer::{Declaration, Writer, imports, joined, reads_configuration};
use plumbline_schema::shape::{Origin, Type};
use plumbline_syntax::tree::order::gather;
use std::collections::BTreeSet;

const INDENT: usize = 2;
const PULUMI: &str = r#"import * as pulumi from "@pulumi/pulumi";"#;

pub(super) fn limit(arg: &Arg) -> Option<Limit> {
    (arg.name == "__proto__").then_some(Limit::Doubts("Pulumi's Node.js SDK does not send a key with this name"))
}

pub(super) fn file(declarations: &[Declaration]) -> String {
    let mut head = imports(declarations);
    let own_types: BTreeSet<&str> = gather(declarations.iter().flat_map(|one| &one.own_types).map(String::as_str));
    if !own_types.is_empty() {
        let line = format!("import type {{ {} }} from \"plumbline-iac\";\n", Vec::from_iter(own_types).join(", "));
        // A single declaration's own import comes first, and in a sorted list this one is last.
        head.insert_str(if declarations.len() == 1 { 0 } else { head.len() }, &line);
    }
    if reads_configuration(declarations) {
        head.push_str("\nconst config = new pulumi.Config();\n");
    }
    format!("{head}{}\n", joined(declarations)).trim_start().to_owned()
}

pub(super) fn declare(code: &mut Writer) {
    let resource = code.resource;
    let (token, arguments) = (&resource.token, &resource.arguments);
    code.todo("//");
    if resource.destination.form == Form::Literal {
        return constant(code);
    }
    let (package, member) = (camel(token.package), pascal(token.member));
    code.import(&format!("import * as {package} from {};", quoted(&format!("@pulumi/{}", token.package))));
    let opening = if resource.destination.form == Form::Call {
        // Only the function's twin that returns an Output takes one.
        let twin = if arguments.holds_secret() { "Output" } else { "" };
        format!("{package}{}.{}{twin}(", token.module, camel(&member))
    } else {
        format!("new {package}{}.{member}({}, ", token.module, quoted(resource.name))
    };
    let variable = code.variable(&member, str::to_owned);
    code.line(format!("export const {variable} = {opening}"));
    expression(code, arguments, false);
    code.put(");");
}

pub(super) fn part(code: &mut Writer) {
    for member in &code.resource.arguments.members {
        code.line(format!("{}: ", key(member.name)));
        expression(code, member, false);
        code.put(",");
    }
}

fn constant(code: &mut Writer) {
    let resource = code.resource;
    // The SDK types a 64-bit integer as `number`, which would round it, so a built-in model's own type is used.
    let declared = if resource.schema.origin == Origin::BuiltIn {
        let (ty, variable) = (&resource.schema.name, code.variable(&resource.schema.name, str::to_owned));
        code.declaration.own_types.insert(ty.to_string());
        if resource.arguments.holds_secret() {
            code.declaration.own_types.insert("Input".to_owned());
            format!("{variable}: Input<{ty}>")
        } else {
            format!("{variable}: {ty}")
        }
    } else {
        code.variable(&pascal(resource.token.member), str::to_owned)
    };
    code.line(format!("export const {declared} = "));
    expression(code, &resource.arguments, false);
    code.put(";");
}

/// `in_secret` tells that `pulumi.secret` is already around it.
fn expression(code: &mut Writer, arg: &Arg, in_secret: bool) {
    if let Some((class, content)) = arg.asset() {
        return asset(code, &class, content, in_secret);
    }
    match arg.kind {
        Kind::Scalar => code.put(scalar(arg)),
        Kind::Setting => setting(code, arg, in_secret),
        Kind::List => code.sequence(["[", "]"], INDENT, arg, |code, item| expression(code, item, in_secret)),
        Kind::Map | Kind::Object => code.sequence(["{", "}"], INDENT, arg, |code, member| {
            code.put(format!("{}: ", key(member.name)));
            expression(code, member, in_secret);
        }),
    }
}

fn asset(code: &mut Writer, class: &str, content: &Arg, in_secret: bool) {
    // An asset takes no Output, so the secrecy goes around it.
    let is_secret = content.holds_secret();
    let (open, close) = if is_secret && !in_secret { ("pulumi.secret(", ")") } else { ("", "") };
    code.import(PULUMI);
    code.put(format!("{open}new pulumi.asset.{class}("));
    expression(code, content, in_secret || is_secret);
    code.put(format!("){close}"));
}

fn scalar(arg: &Arg) -> String {
    let is_big = arg.value.as_number().is_some_and(|number| number.is_unsafe_integer() && number.whole().is_some());
    if is_big && matches!(arg.ty, Type::Integer(_)) { arg.literal() + "n" } else { arg.literal() }
}

fn setting(code: &mut Writer, arg: &Arg, in_secret: bool) {
    let secrecy = if arg.secret && !in_secret { "Secret" } else { "" };
    let ty = match arg.setting_type() {
        SettingType::Text => "",
        SettingType::Boolean => "Boolean",
        SettingType::Integer | SettingType::Number => "Number",
        SettingType::List | SettingType::Map | SettingType::Other => "Object",
    };
    let key = code.setting(arg);
    code.import(PULUMI);
    code.put(format!("config.require{secrecy}{ty}(\"{key}\")"));
}

fn key(name: &str) -> String {
    match name {
        // Written any other way, this key would set the object's prototype.
        "__proto__" => r#"["__proto__"]"#.to_owned(),
        _ if is_identifier(name) => name.to_owned(),
        _ => quoted(name),
    }
}
