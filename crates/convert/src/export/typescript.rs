//! A program for Pulumi's Node.js SDK.

use super::Form;
use super::arg::{Arg, Kind};
use super::lower::Limit;
use super::names::{camel, is_identifier, pascal};
use super::writer::{SettingType, Writer, quoted};
use plumbline_schema::shape::{Origin, Type};

const PULUMI: &str = "import * as pulumi from \"@pulumi/pulumi\";\n";

pub(super) fn limit(arg: &Arg) -> Option<Limit> {
    (arg.name == "__proto__").then_some(Limit::Doubts("Pulumi's Node.js SDK does not send a key with this name"))
}

pub(super) fn write(code: &mut Writer) {
    let program = code.program;
    let (token, arguments, form) = (&program.token, &program.arguments, program.destination.form);
    let (package, member, has_secret) = (&camel(token.package), &pascal(token.member), arguments.holds_secret());
    // The SDK types a 64-bit integer as `number`, which would round it, so a literal takes the model's own type.
    let own_type = (form == Form::Literal && program.schema.origin == Origin::BuiltIn).then_some(&*program.schema.name);

    code.todo("//");
    code.line(&["export const ", &camel(program.name), own_type.unwrap_or(member)]);
    match (form, own_type) {
        (Form::Resource, _) => {
            code.put(&[" = new ", package, &token.module, ".", member, "(", &quoted(program.name), ", "])
        }
        (Form::Call, _) => {
            code.put(&[" = ", package, &token.module, ".", &camel(member), if has_secret { "Output(" } else { "(" }]);
        }
        (_, Some(ty)) if has_secret => code.put(&[": Input<", ty, "> = "]),
        (_, Some(ty)) => code.put(&[": ", ty, " = "]),
        (_, None) => code.put(&[" = "]),
    }
    expression(code, arguments, false);
    code.put(&[if form == Form::Literal { ";\n" } else { ");\n" }]);

    let body = code.take();
    if let Some(ty) = own_type {
        code.put(&["import type { ", ty, if has_secret { ", Input" } else { "" }, " } from \"plumbline-iac\";\n"]);
    } else if form != Form::Literal {
        code.put(&["import * as ", package, " from ", &quoted(&["@pulumi/", token.package].concat()), ";\n"]);
    }
    code.out.push_str(&code.imports.concat());
    if !code.settings.is_empty() {
        code.put(&["\nconst config = new pulumi.Config();\n"]);
    }
    code.put(&[if code.out.is_empty() { &body[1..] } else { &body }]);
}

/// `in_secret` tells that `pulumi.secret` is already around it.
fn expression<'a>(code: &mut Writer<'a>, arg: &'a Arg<'a>, in_secret: bool) {
    if let Some((class, content)) = arg.asset() {
        // An asset takes no Output, so the secrecy goes around it.
        let hides = content.holds_secret() && !in_secret;
        code.import(PULUMI);
        code.put(&[if hides { "pulumi.secret(" } else { "" }, "new pulumi.asset.", &class, "("]);
        expression(code, content, in_secret || hides);
        return code.put(&[if hides { "))" } else { ")" }]);
    }
    match arg.kind {
        Kind::Scalar => {
            let is_big =
                arg.value.as_number().is_some_and(|number| number.is_unsafe_integer() && number.whole().is_some());
            code.put(&[&arg.literal(), if is_big && matches!(arg.ty, Type::Integer(_)) { "n" } else { "" }]);
        }
        Kind::Setting => {
            let reader = match arg.setting_type() {
                SettingType::Text => "",
                SettingType::Boolean => "Boolean",
                SettingType::Integer | SettingType::Number => "Number",
                SettingType::List | SettingType::Map | SettingType::Other => "Object",
            };
            let key = code.setting(arg);
            code.import(PULUMI);
            code.put(&[
                "config.require",
                if arg.secret && !in_secret { "Secret" } else { "" },
                reader,
                "(\"",
                &key,
                "\")",
            ]);
        }
        Kind::List => code.sequence(["[", "]"], 2, arg, &|code, item| expression(code, item, in_secret)),
        Kind::Map | Kind::Object => code.sequence(["{", "}"], 2, arg, &|code, member| {
            match member.name {
                // Written any other way, this key would set the object's prototype.
                "__proto__" => code.put(&["[\"__proto__\"]: "]),
                name if is_identifier(name) => code.put(&[name, ": "]),
                name => code.put(&[&quoted(name), ": "]),
            }
            expression(code, member, in_secret);
        }),
    }
}
