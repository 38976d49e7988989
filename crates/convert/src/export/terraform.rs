//! A Terraform file, laid out as `terraform fmt` lays it out.

use super::arg::{Arg, Kind, SettingType, item_type};
use super::lower::Limit;
use super::names::label;
use super::writer::{Declaration, Setting, Writer};
use plumbline_schema::shape::{Type, snake_case};
use plumbline_syntax::hcl::quote;

const INDENT: usize = 2;

pub(super) fn limit(arg: &Arg) -> Option<Limit> {
    let may_change = |text: &str| text.contains(changes_when_normalised);
    (may_change(arg.name) || (arg.kind == Kind::Scalar && arg.value.as_str().is_some_and(may_change)))
        .then_some(Limit::Doubts("Terraform brings text into Unicode's normal form C, which may change this"))
}

/// The commonest of the characters that normalisation joins to the one before, or replaces.
fn changes_when_normalised(character: char) -> bool {
    matches!(
        character,
        '\u{300}'..='\u{36f}' // Combining accents
        | '\u{1161}'..='\u{11c2}' // Hangul vowels and final consonants
        | '\u{2126}' | '\u{212a}' | '\u{212b}' // Ohm, kelvin and angstrom
        | '\u{3099}' | '\u{309a}' // Kana voicing marks
        | '\u{f900}'..='\u{faff}' // CJK compatibility ideographs
    )
}

/// Each resource follows the variables that it reads.
pub(super) fn file(declarations: &[Declaration]) -> String {
    let mut blocks = Vec::new();
    for declaration in declarations {
        blocks.extend(declaration.settings.iter().map(variable_block));
        blocks.push(declaration.code.trim_start().to_owned());
    }
    blocks.join("\n\n") + "\n"
}

fn variable_block(Setting { key, ty, secret, is_kept }: &Setting) -> String {
    let ty = match ty {
        SettingType::Text => "string",
        SettingType::Boolean => "bool",
        SettingType::Integer | SettingType::Number => "number",
        SettingType::List => "list(string)",
        SettingType::Map => "map(string)",
        SettingType::Other => "any",
    };
    let body = if *secret { format!("type      = {ty}\n  sensitive = true") } else { format!("type = {ty}") };
    format!("variable \"{}\" {{\n  {body}\n}}", variable_name(key, *is_kept))
}

pub(super) fn declare(code: &mut Writer) {
    let resource = code.resource;
    let destination = &resource.destination;
    code.todo("#");
    code.line(format!("resource \"{}\" \"{}\" {{", destination.terraform.unwrap_or_default(), label(resource.name)));
    if resource.needs_beta {
        code.line(format!("  provider = {}\n", destination.terraform_beta));
    }
    body(code, &resource.arguments);
}

pub(super) fn part(code: &mut Writer) {
    let resource = code.resource;
    if resource.needs_beta {
        code.line(format!("# The resource needs provider = {}", resource.destination.terraform_beta));
    }
    members(code, &resource.arguments);
}

fn name(arg: &Arg) -> String {
    arg.terraform.map_or_else(|| snake_case(arg.name), str::to_owned)
}

/// The inside of a block or map, and its closing brace.
fn body(code: &mut Writer, object: &Arg) {
    code.indented(INDENT, |code| members(code, object));
    code.line("}");
}

/// One-line attributes come first, with their `=` aligned.
fn members(code: &mut Writer, object: &Arg) {
    let key = |arg: &Arg| if object.kind == Kind::Map { quote(arg.name) } else { name(arg) };
    // `fmt` aligns by what the eye sees, so a key whose width that makes uncertain stands apart.
    let is_one_line = |arg: &&Arg| !arg.is_block() && arg.kind != Kind::Map && arg.fits_line() && arg.name.is_ascii();
    let (aligned, apart): (Vec<&Arg>, Vec<&Arg>) = object.members.iter().partition(is_one_line);
    let width = aligned.iter().map(|arg| key(arg).len()).max().unwrap_or(0);
    for arg in aligned {
        // `{key:width$}` would panic at a width above 65,535, and a key may be longer.
        let key = key(arg);
        code.line(format!("{key}{} = ", " ".repeat(width - key.len())));
        expression(code, arg);
    }
    for arg in apart {
        if arg.is_block() {
            arg.each().iter().for_each(|item| block(code, item));
        } else {
            paragraph(code, format!("{} = ", key(arg)));
            expression(code, arg);
        }
    }
}

/// Starts a line after an empty one, unless it is the first of its block.
fn paragraph(code: &mut Writer, text: String) {
    if !code.declaration.code.ends_with(['{', '\n']) {
        code.put("\n");
    }
    code.line(text);
}

fn block(code: &mut Writer, arg: &Arg) {
    if arg.kind == Kind::Setting {
        let variable = variable(code, arg);
        let blocks = if matches!(arg.ty, Type::List(_)) { variable } else { format!("[{variable}]") };
        return dynamic(code, &name(arg), arg.ty, &blocks);
    }
    paragraph(code, format!("{} {{", name(arg)));
    body(code, arg);
}

/// Blocks that come from a variable. HCL cannot assign one, so each of its fields is copied.
fn dynamic(code: &mut Writer, name: &str, ty: &Type, blocks: &str) {
    let Type::Object(shape) = item_type(ty) else { return };
    // A beta field would tie the file to another provider, though the variable may never have it.
    let fields = code.resource.schema.shape(*shape).fields.iter().filter(|field| !field.tools.terraform_beta);
    paragraph(code, format!("dynamic \"{name}\" {{"));
    code.line(format!("  for_each = {blocks}"));
    code.line("  content {");
    code.indented(2 * INDENT, |code| {
        for field in fields {
            let own_name = field.terraform_name();
            if matches!(item_type(&field.ty), Type::Object(_)) {
                dynamic(code, &own_name, &field.ty, &format!("try({name}.value.{own_name}, [])"));
            } else {
                paragraph(code, format!("{own_name} = try({name}.value.{own_name}, null)"));
            }
        }
    });
    code.line("  }");
    code.line("}");
}

fn variable(code: &mut Writer, arg: &Arg) -> String {
    format!("var.{}", variable_name(&code.setting(arg), arg.variable.is_some()))
}

fn variable_name(key: &str, is_kept: bool) -> String {
    if is_kept { key.to_owned() } else { snake_case(key) }
}

fn expression(code: &mut Writer, arg: &Arg) {
    match arg.kind {
        Kind::Scalar => code.put(arg.value.as_str().map_or_else(|| arg.literal(), quote)),
        Kind::Setting => {
            let variable = variable(code, arg);
            code.put(variable);
        }
        Kind::Map | Kind::Object => {
            code.put("{");
            body(code, arg);
        }
        Kind::List => code.sequence(["[", "]"], INDENT, arg, expression),
    }
}
