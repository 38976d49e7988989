//! A program in pulumi-kotlin's DSL.

use super::Form;
use super::arg::{Arg, Kind};
use super::lower::Limit;
use super::names::{camel, is_identifier, pascal};
use super::writer::{SettingType, Writer, quoted};
use plumbline_schema::shape::{Link, Type};
use plumbline_syntax::text::search::{after_last, cut};

const KEYWORDS: &str = " as break class continue do else false for fun if in interface is null object package return \
    super this throw true try typealias typeof val var when while ";

pub(super) fn limit(arg: &Arg) -> Option<Limit> {
    const INSTEAD: &str = "Give another value, or choose another target.";
    let fits_int =
        arg.value.as_number().is_none_or(|number| number.whole().is_some_and(|whole| i32::try_from(whole).is_ok()));
    match (arg.kind, arg.ty) {
        (Kind::Scalar, Type::Integer(_)) if !fits_int => {
            Some(Limit::Refuses("pulumi-kotlin has an Int here, which holds at most 2147483647", INSTEAD))
        }
        (Kind::Setting, _) if arg.setting_type() == SettingType::Other => {
            Some(Limit::Refuses("pulumi-kotlin cannot read a value of this type from configuration", INSTEAD))
        }
        (Kind::Object, _) if arg.asset().is_none() && !arg.members.iter().all(|member| is_identifier(member.name)) => {
            Some(Limit::Refuses("a field of this object has a name that Kotlin cannot spell", INSTEAD))
        }
        (Kind::Map, Type::Map(item)) if matches!(**item, Type::Object(_)) => Some(OWN_CLASS),
        // The enums of the built-in models are plain strings in the SDK, as are a schema's constants.
        (_, Type::Enum(Link::Owned(choices))) if choices.list.len() > 1 => Some(OWN_CLASS),
        _ => None,
    }
}

const OWN_CLASS: Limit = Limit::Doubts("pulumi-kotlin may want a class of its own here");

pub(super) fn write(code: &mut Writer) {
    let program = code.program;
    let (token, arguments) = (&program.token, &program.arguments);
    let (package, member) = (camel(token.package).to_ascii_lowercase(), pascal(token.member));
    let (folder, imported) = match program.destination.form {
        Form::Resource => ("", identifier(&camel(&member))),
        Form::Call => {
            ("", pascal(if token.module.is_empty() { &package } else { after_last(&token.module, ".") }) + "Functions")
        }
        Form::Literal => ("outputs.", member.clone()),
    };
    code.indent = 8;
    code.todo("//");
    match program.destination.form {
        Form::Resource => {
            code.line(&[&imported, "(", &string(program.name), ") {"]);
            code.indent += 4;
            code.line(&["args "]);
            builder(code, arguments);
            code.indent -= 4;
            code.line(&["}"]);
        }
        Form::Call => {
            code.line(&["val ", &camel(program.name), &member, " = ", &imported, ".", &camel(&member), " "]);
            builder(code, arguments);
        }
        Form::Literal => {
            code.line(&["val ", &camel(program.name), &program.schema.name, " = ", &imported, "("]);
            for arg in &arguments.members {
                code.line(&["    ", &identifier(arg.name), " = "]);
                expression(code, arg);
                code.put(&[","]);
            }
            code.line(&[")"]);
        }
    }
    let body = code.take();
    code.out.push_str(&code.imports.concat());
    let own = ["import com.pulumi.", &package, &token.module, ".kotlin.", folder, &imported, "\n"].concat();
    let (own, runtime) = (own.as_str(), "import com.pulumi.kotlin.Pulumi\n");
    code.put(&[own.min(runtime), own.max(runtime), "\nfun main() {\n    Pulumi.run {"]);
    if !code.settings.is_empty() {
        code.put(&[" ctx ->\n        val config = ctx.config()"]);
    }
    code.put(&[&body, "\n    }\n}\n"]);
}

/// The block that sets an object's fields.
fn builder<'a>(code: &mut Writer<'a>, object: &'a Arg<'a>) {
    code.put(&["{"]);
    code.indent += 4;
    object.members.iter().for_each(|arg| setter(code, arg));
    code.indent -= 4;
    code.line(&["}"]);
}

fn setter<'a>(code: &mut Writer<'a>, arg: &'a Arg<'a>) {
    let is_collection = matches!(arg.kind, Kind::List | Kind::Map);
    if is_collection && arg.members.is_empty() {
        // With no arguments the overloads are ambiguous.
        if arg.setting_type() == SettingType::List {
            code.line(&[&identifier(arg.name), "(emptyList<String>())"]);
        }
        return;
    }
    code.line(&[&identifier(arg.name)]);
    let is_builder = |arg: &Arg| arg.kind == Kind::Object && arg.asset().is_none();
    // Only a resource's setters take an Output.
    let hides = arg.holds_secret() && code.program.destination.form == Form::Resource;
    match arg.each() {
        [only] if is_builder(only) => {
            code.put(&[" "]);
            builder(code, only);
        }
        [first, ..] if is_collection && (is_builder(first) || !hides) && !matches!(arg.ty, Type::Any) => {
            code.sequence(["(", ")"], 4, arg, if arg.kind == Kind::Map { &pair } else { &expression });
        }
        _ => {
            code.put(&["("]);
            match arg.kind {
                Kind::Setting => setting(code, arg, hides),
                _ if hides => {
                    code.import("import com.pulumi.core.Output\n");
                    code.put(&["Output.ofSecret("]);
                    expression(code, arg);
                    code.put(&[")"]);
                }
                _ => expression(code, arg),
            }
            code.put(&[")"]);
        }
    }
}

fn pair<'a>(code: &mut Writer<'a>, entry: &'a Arg<'a>) {
    code.put(&[&string(entry.name), " to "]);
    expression(code, entry);
}

/// A plain value, never an `Output`.
fn expression<'a>(code: &mut Writer<'a>, arg: &'a Arg<'a>) {
    if let Some((class, content)) = arg.asset() {
        code.put(&["com.pulumi.asset.", &class, "("]);
        expression(code, content);
        return code.put(&[")"]);
    }
    match (arg.kind, arg.value.as_str()) {
        (Kind::Scalar, Some(text)) => code.put(&[&string(text)]),
        (Kind::Scalar, None) => {
            let literal = arg.literal();
            let needs_point =
                matches!(arg.ty, Type::Number) && !literal.bytes().any(|byte| matches!(byte, b'.' | b'e'));
            code.put(&[&literal, if needs_point { ".0" } else { "" }]);
        }
        (Kind::Setting, _) => setting(code, arg, false),
        (Kind::List, _) => code.sequence(["listOf(", ")"], 4, arg, &expression),
        (Kind::Map, _) => code.sequence(["mapOf(", ")"], 4, arg, &pair),
        (Kind::Object, _) => builder(code, arg),
    }
}

fn setting<'a>(code: &mut Writer<'a>, arg: &'a Arg<'a>, as_output: bool) {
    let (reader, shape) = match arg.setting_type() {
        SettingType::Text | SettingType::Other => ("", ""),
        SettingType::Boolean => ("Boolean", ""),
        SettingType::Integer => ("Integer", ""),
        SettingType::Number => ("Double", ""),
        SettingType::List => ("Object", ", TypeShape.list(String::class.java)"),
        SettingType::Map => ("Object", ", TypeShape.map(String::class.java, String::class.java)"),
    };
    if !shape.is_empty() {
        code.import("import com.pulumi.core.TypeShape\n");
    }
    let key = code.setting(arg);
    code.put(&["config.require", if as_output { "Secret" } else { "" }, reader, "(\"", &key, "\"", shape, ")"]);
}

fn identifier(name: &str) -> String {
    let tick = if cut(KEYWORDS, &[" ", name, " "].concat()).is_some() { "`" } else { "" };
    [tick, name, tick].concat()
}

fn string(text: &str) -> String {
    let mut out = String::new();
    for character in quoted(text).chars() {
        out.push_str(if character == '$' { "\\" } else { "" });
        out.push(character);
    }
    out
}
