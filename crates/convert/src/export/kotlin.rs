//! A program in pulumi-kotlin's DSL.

use super::Form;
use super::arg::{Arg, Kind, SettingType};
use super::lower::Limit;
use super::names::{camel, is_identifier, pascal, quoted};
use super::writer::{Declaration, Writer, imports, joined, reads_configuration};
use plumbline_schema::shape::{Link, Type};

const INDENT: usize = 4;
const KEYWORDS: &str = "as break class continue do else false for fun if in interface is null object package return \
    super this throw true try typealias typeof val var when while";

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

pub(super) fn file(declarations: &[Declaration]) -> String {
    let config = if reads_configuration(declarations) { " ctx ->\n        val config = ctx.config()" } else { "" };
    let (imports, body) = (imports(declarations), joined(declarations));
    format!("{imports}\nfun main() {{\n    Pulumi.run {{{config}{body}\n    }}\n}}\n")
}

pub(super) fn declare(code: &mut Writer) {
    let resource = code.resource;
    let (token, arguments) = (&resource.token, &resource.arguments);
    let (package, member) = (camel(token.package).to_ascii_lowercase(), pascal(token.member));
    code.indent = 2 * INDENT;
    code.todo("//");
    let path = format!("com.pulumi.{package}{}.kotlin", token.module);
    let imported = match resource.destination.form {
        Form::Resource => {
            let function = identifier(&camel(&member));
            // Two APIs may have a kind of one name.
            let alias = (!code.claims(&function, &path)).then(|| camel(&format!("{package}{}.{member}", token.module)));
            code.line(format!("{}({}) {{", alias.as_ref().unwrap_or(&function), string(resource.name)));
            code.indented(INDENT, |code| {
                code.line("args ");
                builder(code, arguments);
            });
            code.line("}");
            alias.map_or(function.clone(), |alias| format!("{function} as {alias}"))
        }
        Form::Call => {
            let module = token.module.rsplit_once('.').map_or(package.as_str(), |(_, last)| last);
            let (variable, functions) = (code.variable(&member, str::to_owned), pascal(module) + "Functions");
            code.line(format!("val {variable} = {functions}.{} ", camel(&member)));
            builder(code, arguments);
            functions
        }
        Form::Literal => {
            let variable = code.variable(&resource.schema.name, str::to_owned);
            code.line(format!("val {variable} = {member}("));
            for arg in &arguments.members {
                code.line(format!("    {} = ", identifier(arg.name)));
                expression(code, arg);
                code.put(",");
            }
            code.line(")");
            format!("outputs.{member}")
        }
    };
    let own = format!("import {path}.{imported}");
    let mut lines = [own.as_str(), "import com.pulumi.kotlin.Pulumi"];
    lines.sort_unstable();
    for line in lines {
        code.import(line);
    }
}

pub(super) fn part(code: &mut Writer) {
    code.resource.arguments.members.iter().for_each(|arg| setter(code, arg));
}

/// The block that sets an object's fields.
fn builder(code: &mut Writer, object: &Arg) {
    code.put("{");
    code.indented(INDENT, |code| object.members.iter().for_each(|arg| setter(code, arg)));
    code.line("}");
}

fn setter(code: &mut Writer, arg: &Arg) {
    let is_collection = matches!(arg.kind, Kind::List | Kind::Map);
    if is_collection && arg.members.is_empty() {
        // With no arguments the overloads are ambiguous.
        if arg.setting_type() == SettingType::List {
            code.line(format!("{}(emptyList<String>())", identifier(arg.name)));
        }
        return;
    }
    code.line(identifier(arg.name));
    let is_builder = |arg: &Arg| arg.kind == Kind::Object && arg.asset().is_none();
    // Only a resource's setters take an Output.
    let as_secret = arg.holds_secret() && code.resource.destination.form == Form::Resource;
    match arg.each() {
        [only] if is_builder(only) => {
            code.put(" ");
            builder(code, only);
        }
        [first, ..] if is_collection && (is_builder(first) || !as_secret) && !matches!(arg.ty, Type::Any) => {
            code.sequence(["(", ")"], INDENT, arg, if arg.kind == Kind::Map { pair } else { expression });
        }
        _ => {
            let write = if as_secret { secret } else { expression };
            code.put("(");
            write(code, arg);
            code.put(")");
        }
    }
}

/// A secret `Output`.
fn secret(code: &mut Writer, arg: &Arg) {
    if arg.kind == Kind::Setting {
        return setting(code, arg, "requireSecret");
    }
    code.import("import com.pulumi.core.Output");
    code.put("Output.ofSecret(");
    expression(code, arg);
    code.put(")");
}

fn pair(code: &mut Writer, entry: &Arg) {
    code.put(format!("{} to ", string(entry.name)));
    expression(code, entry);
}

/// A plain value, never an `Output`.
fn expression(code: &mut Writer, arg: &Arg) {
    if let Some((class, content)) = arg.asset() {
        code.put(format!("com.pulumi.asset.{class}("));
        expression(code, content);
        return code.put(")");
    }
    match arg.kind {
        Kind::Scalar => code.put(scalar(arg)),
        Kind::Setting => setting(code, arg, "require"),
        Kind::List => code.sequence(["listOf(", ")"], INDENT, arg, expression),
        Kind::Map => code.sequence(["mapOf(", ")"], INDENT, arg, pair),
        Kind::Object => builder(code, arg),
    }
}

fn scalar(arg: &Arg) -> String {
    if let Some(text) = arg.value.as_str() {
        return string(text);
    }
    let literal = arg.literal();
    // Kotlin takes no Int for a Double.
    let needs_point = matches!(arg.ty, Type::Number) && !literal.contains(['.', 'e']);
    if needs_point { literal + ".0" } else { literal }
}

/// `method` is how the configuration's method begins. The value's type ends it.
fn setting(code: &mut Writer, arg: &Arg, method: &str) {
    let (ty, shape) = match arg.setting_type() {
        SettingType::Text | SettingType::Other => ("", ""),
        SettingType::Boolean => ("Boolean", ""),
        SettingType::Integer => ("Integer", ""),
        SettingType::Number => ("Double", ""),
        SettingType::List => ("Object", ", TypeShape.list(String::class.java)"),
        SettingType::Map => ("Object", ", TypeShape.map(String::class.java, String::class.java)"),
    };
    if !shape.is_empty() {
        code.import("import com.pulumi.core.TypeShape");
    }
    let key = code.setting(arg);
    code.put(format!("config.{method}{ty}(\"{key}\"{shape})"));
}

fn identifier(name: &str) -> String {
    if KEYWORDS.split(' ').any(|keyword| keyword == name) { format!("`{name}`") } else { name.to_owned() }
}

fn string(text: &str) -> String {
    quoted(text).replace('$', "\\$")
}
