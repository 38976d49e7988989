//! A `Pulumi.yaml` program.

use super::Form;
use super::arg::{Arg, Kind, SettingType};
use super::lower::Limit;
use super::names::label;
use super::writer::{Declaration, Setting, Writer};
use plumbline_syntax::tree::{Data, Entry, Json, Value};
use plumbline_syntax::yaml;

pub(super) fn limit(arg: &Arg) -> Option<Limit> {
    let is_function = |member: &Arg| member.name.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("fn::"));
    (arg.kind == Kind::Map && arg.members.iter().any(is_function)).then_some(Limit::Refuses(
        "Pulumi YAML takes a key that starts with fn:: for a function",
        "Rename the key, or choose another target.",
    ))
}

pub(super) fn file(project: &str, declarations: &[Declaration]) -> String {
    // Each top-level key, in the order in which the declarations first need it, with its lines.
    let mut sections: Vec<(&str, String)> = Vec::new();
    let mut add = |section, lines: &str| match sections.iter_mut().find(|(known, _)| *known == section) {
        Some((_, text)) => text.push_str(lines),
        None => sections.push((section, lines.to_owned())),
    };
    for declaration in declarations {
        for setting in &declaration.settings {
            add("config", &config_entry(setting));
        }
        add(if declaration.is_call { "variables" } else { "resources" }, &declaration.code);
    }
    let body: String = sections.iter().map(|(section, lines)| format!("{section}:{lines}\n")).collect();
    format!("name: {}\nruntime: yaml\n{body}", scalar(&label(project)))
}

fn config_entry(Setting { key, ty, secret, .. }: &Setting) -> String {
    // A project's configuration has no type for fractions.
    let ty = match ty {
        SettingType::Text => "type: string",
        SettingType::Boolean => "type: boolean",
        SettingType::Integer => "type: integer",
        SettingType::List => "type: array\n    items:\n      type: string",
        SettingType::Number => "description: A number",
        SettingType::Map | SettingType::Other => "description: Set it with pulumi config set --path",
    };
    let secrecy = if *secret { "\n    secret: true" } else { "" };
    format!("\n  {}:\n    {ty}{secrecy}", scalar(key))
}

pub(super) fn declare(code: &mut Writer) {
    let resource = code.resource;
    let token = scalar(resource.destination.token);
    code.indent = 2;
    code.todo("#");
    code.line(format!("{}:", scalar(resource.name)));
    code.indent += 2;
    if resource.destination.form == Form::Call {
        code.declaration.is_call = true;
        code.line("fn::invoke:");
        code.indent += 2;
        code.line(format!("function: {token}"));
        code.line("arguments:");
    } else {
        code.line(format!("type: {token}"));
        code.line("properties:");
    }
    code.indent += 2;
    let arguments = expression(code, &resource.arguments);
    // An empty map is written `{}`, on its key's line.
    if arguments.is_zero() {
        code.put(" ");
    } else {
        code.line("");
    }
    yaml::write_block(&mut code.declaration.code, &arguments, code.indent);
}

pub(super) fn part(code: &mut Writer) {
    let arguments = expression(code, &code.resource.arguments);
    code.line("");
    yaml::write_block(&mut code.declaration.code, &arguments, 0);
}

fn expression(code: &mut Writer, arg: &Arg) -> Json {
    let members = arg.members.iter();
    match (arg.kind, &arg.value.data) {
        (Kind::Setting, _) => Value::string(format!("${{{}}}", code.setting(arg))),
        (Kind::List, _) => Value::list(members.map(|item| expression(code, item)).collect()),
        (Kind::Map | Kind::Object, _) => {
            Value::map(members.map(|member| Entry::new(escaped(member.name), expression(code, member))).collect())
        }
        (Kind::Scalar, Data::String(text)) => Value::string(escaped(text)),
        (Kind::Scalar, _) => arg.value.to_json(),
    }
}

/// Text on one line, in quotes if it needs them.
fn scalar(text: &str) -> String {
    let mut out = String::new();
    yaml::write_key(&mut out, text);
    out
}

/// Pulumi reads `${` as the start of a reference, and `$$` as one dollar sign.
fn escaped(text: &str) -> String {
    let mut out = String::new();
    for (index, character) in text.char_indices() {
        out.push(character);
        if matches!(text.as_bytes()[index..], [b'$', b'$' | b'{', ..]) {
            out.push('$');
        }
    }
    out
}
