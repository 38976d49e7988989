//! A `Pulumi.yaml` program.

use super::Form;
use super::arg::{Arg, Kind};
use super::lower::Limit;
use super::names::label;
use super::writer::{SettingType, Writer};
use plumbline_syntax::tree::{Data, Entry, Json, Value};
use plumbline_syntax::yaml;

pub(super) fn limit(arg: &Arg) -> Option<Limit> {
    let is_function = |member: &Arg| member.name.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("fn::"));
    (arg.kind == Kind::Map && arg.members.iter().any(is_function)).then_some(Limit::Refuses(
        "Pulumi YAML takes a key that starts with fn:: for a function",
        "Rename the key, or choose another target.",
    ))
}

pub(super) fn write(code: &mut Writer) {
    let program = code.program;
    let arguments = expression(code, &program.arguments);
    code.put(&["name: "]);
    yaml::write_key(&mut code.out, &label(program.name));
    code.line(&["runtime: yaml"]);
    if !code.settings.is_empty() {
        code.line(&["config:"]);
    }
    for (key, arg) in std::mem::take(&mut code.settings) {
        // A project's configuration has no type for fractions.
        let declaration = match arg.setting_type() {
            SettingType::Text => "type: string",
            SettingType::Boolean => "type: boolean",
            SettingType::Integer => "type: integer",
            SettingType::List => "type: array\n    items:\n      type: string",
            SettingType::Number => "description: A number",
            SettingType::Map | SettingType::Other => "description: Set it with pulumi config set --path",
        };
        code.line(&["  ", &key, ":\n    ", declaration, if arg.secret { "\n    secret: true" } else { "" }]);
    }
    let (section, kind, member, indent) = match program.destination.form {
        Form::Call => ("variables:", "fn::invoke:\n      function: ", "arguments:", 6),
        Form::Resource | Form::Literal => ("resources:", "type: ", "properties:", 4),
    };
    code.line(&[section]);
    code.indent = 2;
    code.todo("#");
    code.line(&[]);
    yaml::write_key(&mut code.out, program.name);
    code.put(&[":\n    ", kind]);
    yaml::write_key(&mut code.out, program.destination.token);
    code.indent = indent;
    code.line(&[member]);
    code.indent += 2;
    if arguments.is_zero() {
        code.put(&[" "])
    } else {
        code.line(&[])
    }
    yaml::write_block(&mut code.out, &arguments, code.indent);
    code.put(&["\n"]);
}

fn expression<'a>(code: &mut Writer<'a>, arg: &'a Arg<'a>) -> Json {
    let (mut items, mut entries) = (Vec::new(), Vec::new());
    for member in &arg.members {
        let value = expression(code, member);
        if arg.kind == Kind::List { items.push(value) } else { entries.push(Entry::new(escaped(member.name), value)) }
    }
    match (arg.kind, &arg.value.data) {
        (Kind::Setting, _) => Value::string(["${", &code.setting(arg), "}"].concat()),
        (Kind::List, _) => Value::list(items),
        (Kind::Map | Kind::Object, _) => Value::map(entries),
        (Kind::Scalar, Data::String(text)) => Value::string(escaped(text)),
        (Kind::Scalar, _) => arg.value.to_json(),
    }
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
