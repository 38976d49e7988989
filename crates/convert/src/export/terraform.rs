//! A Terraform file, laid out as `terraform fmt` lays it out.

use super::arg::{Arg, Kind, item_type};
use super::lower::Limit;
use super::names::label;
use super::writer::{SettingType, Writer};
use plumbline_schema::shape::{Type, snake_case};
use plumbline_syntax::hcl::quote;

pub(super) fn limit(arg: &Arg) -> Option<Limit> {
    // The commonest of the characters that normalisation joins to the one before, or replaces.
    let may_change = |text: &str| {
        text.chars().any(|character| {
            matches!(character as u32, 0x300..=0x36f | 0x1161..=0x11c2 | 0x2126 | 0x212a | 0x212b | 0x3099 | 0x309a | 0xf900..=0xfaff)
        })
    };
    (may_change(arg.name) || (arg.kind == Kind::Scalar && arg.value.as_str().is_some_and(may_change)))
        .then_some(Limit::Doubts("Terraform brings text into Unicode's normal form C, which may change this"))
}

pub(super) fn write(code: &mut Writer) {
    let program = code.program;
    let destination = &program.destination;
    code.todo("#");
    code.line(&["resource \"", destination.terraform.unwrap_or(""), "\" \"", &label(program.name), "\" {"]);
    if program.needs_beta {
        code.line(&["  provider = ", destination.terraform_beta, "\n"]);
    }
    body(code, &program.arguments);

    let resource = code.take();
    for (key, arg) in std::mem::take(&mut code.settings) {
        let ty = match arg.setting_type() {
            SettingType::Text => "string",
            SettingType::Boolean => "bool",
            SettingType::Integer | SettingType::Number => "number",
            SettingType::List => "list(string)",
            SettingType::Map => "map(string)",
            SettingType::Other => "any",
        };
        let (gap, sensitive) = if arg.secret { ("     ", "\n  sensitive = true") } else { ("", "") };
        code.put(&["variable \"", &snake_case(&key), "\" {\n  type", gap, " = ", ty, sensitive, "\n}\n\n"]);
    }
    code.put(&[&resource[1..], "\n"]);
}

fn name(arg: &Arg) -> String {
    arg.terraform.map_or_else(|| snake_case(arg.name), str::to_owned)
}

/// The inside of a block or map, and its closing brace. One-line attributes come first, with their `=` aligned.
fn body<'a>(code: &mut Writer<'a>, object: &'a Arg<'a>) {
    let key = |arg: &Arg| if object.kind == Kind::Map { quote(arg.name) } else { name(arg) };
    // `fmt` aligns by what the eye sees, so a key whose width that makes uncertain stands apart.
    let is_one_line = |arg: &Arg| !arg.is_block() && arg.kind != Kind::Map && arg.fits_line() && arg.name.is_ascii();
    let mut width = 0;
    for arg in &object.members {
        width = width.max(if is_one_line(arg) { key(arg).len() } else { 0 });
    }
    code.indent += 2;
    for arg in &object.members {
        if is_one_line(arg) {
            let key = key(arg);
            code.line(&[&key]);
            (key.len()..width).for_each(|_| code.put(&[" "]));
            code.put(&[" = "]);
            expression(code, arg);
        }
    }
    for arg in &object.members {
        if arg.is_block() {
            arg.each().iter().for_each(|item| block(code, item));
        } else if !is_one_line(arg) {
            paragraph(code, &[&key(arg), " = "]);
            expression(code, arg);
        }
    }
    close(code, "}");
}

/// Starts a line after an empty one, unless it is the first of its block.
fn paragraph(code: &mut Writer, parts: &[&str]) {
    if !matches!(code.out.as_bytes(), [.., b'{' | b'\n']) {
        code.put(&["\n"]);
    }
    code.line(parts);
}

fn close(code: &mut Writer, bracket: &str) {
    code.indent -= 2;
    code.line(&[bracket]);
}

fn block<'a>(code: &mut Writer<'a>, arg: &'a Arg<'a>) {
    if arg.kind == Kind::Setting {
        let variable = variable(code, arg);
        let blocks = if matches!(arg.ty, Type::List(_)) { variable } else { ["[", &variable, "]"].concat() };
        return dynamic(code, &name(arg), arg.ty, &blocks);
    }
    paragraph(code, &[&name(arg), " {"]);
    body(code, arg);
}

/// Blocks that come from a variable. HCL cannot assign one, so each of its fields is copied.
fn dynamic(code: &mut Writer, name: &str, ty: &Type, blocks: &str) {
    let Type::Object(shape) = item_type(ty) else { return };
    paragraph(code, &["dynamic \"", name, "\" {"]);
    code.line(&["  for_each = ", blocks]);
    code.line(&["  content {"]);
    code.indent += 4;
    // A beta field would tie the file to another provider, though the variable may never have it.
    for field in code.program.schema.shape(*shape).fields.iter().filter(|field| !field.tools.terraform_beta) {
        let own_name = field.terraform_name();
        let read = ["try(", name, ".value.", &own_name].concat();
        if matches!(item_type(&field.ty), Type::Object(_)) {
            dynamic(code, &own_name, &field.ty, &[&read, ", [])"].concat());
        } else {
            paragraph(code, &[&own_name, " = ", &read, ", null)"]);
        }
    }
    close(code, "}");
    close(code, "}");
}

fn variable<'a>(code: &mut Writer<'a>, arg: &'a Arg<'a>) -> String {
    ["var.", &snake_case(&code.setting(arg))].concat()
}

fn expression<'a>(code: &mut Writer<'a>, arg: &'a Arg<'a>) {
    match arg.kind {
        Kind::Scalar => code.put(&[&arg.value.as_str().map_or_else(|| arg.literal(), quote)]),
        Kind::Setting => {
            let variable = variable(code, arg);
            code.put(&[&variable]);
        }
        Kind::Map | Kind::Object => {
            code.put(&["{"]);
            body(code, arg);
        }
        Kind::List => code.sequence(["[", "]"], 2, arg, &expression),
    }
}
