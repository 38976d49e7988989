//! What the languages share: lines, indentation, and what a resource's code needs from the file around it.

use super::arg::{Arg, SettingType};
use super::names::{Scope, camel, pascal};
use super::resource::Resource;
use plumbline_syntax::tree::order::gather;
use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat_n;

/// One resource as code, with what must stand above it in the file.
#[derive(Default)]
pub(super) struct Declaration {
    /// Each of its lines starts with a line feed.
    pub code: String,
    /// Whether it calls a function, which Pulumi YAML lists apart from resources.
    pub is_call: bool,
    /// Whole lines, each once.
    pub imports: Vec<String>,
    /// The types that TypeScript takes from this package.
    pub own_types: BTreeSet<String>,
    pub settings: Vec<Setting>,
}

/// A value that the code reads from configuration.
pub(super) struct Setting {
    pub key: String,
    pub ty: SettingType,
    pub secret: bool,
    /// Whether the key is the user's own, and so is not to be respelt.
    pub is_kept: bool,
}

/// The names that a program's declarations must not share.
#[derive(Default)]
pub(super) struct Scopes {
    variables: Scope,
    settings: Scope,
    /// Each imported function, with the module that it is from.
    functions: BTreeMap<String, String>,
}

impl Scopes {
    /// Keeps a variable's name from being made up for another setting, in any spelling.
    pub fn reserve_setting(&mut self, name: &str) {
        self.settings.take(name);
        self.settings.take(&camel(name));
    }
}

/// Writes one resource's declaration.
pub(super) struct Writer<'a> {
    pub resource: &'a Resource<'a>,
    pub declaration: Declaration,
    /// In spaces.
    pub indent: usize,
    scopes: &'a mut Scopes,
}

impl<'a> Writer<'a> {
    pub fn new(resource: &'a Resource<'a>, scopes: &'a mut Scopes) -> Self {
        Self { resource, declaration: Declaration::default(), indent: 0, scopes }
    }

    pub fn put(&mut self, text: impl AsRef<str>) {
        self.declaration.code.push_str(text.as_ref());
    }

    /// Starts a new line with `text`.
    pub fn line(&mut self, text: impl AsRef<str>) {
        self.put("\n");
        self.declaration.code.extend(repeat_n(' ', self.indent));
        self.put(text);
    }

    /// Runs `write` with the lines `step` further in.
    pub fn indented(&mut self, step: usize, write: impl FnOnce(&mut Self)) {
        self.indent += step;
        write(self);
        self.indent -= step;
    }

    /// The members of `arg` between brackets: on one line if they are few, and else one on each, `step` further in.
    pub fn sequence(&mut self, [open, close]: [&str; 2], step: usize, arg: &Arg, write: impl Fn(&mut Self, &Arg)) {
        self.put(open);
        if arg.members.is_empty() || (open != "{" && arg.fits_line()) {
            for (index, member) in arg.members.iter().enumerate() {
                if index > 0 {
                    self.put(", ");
                }
                write(self, member);
            }
            return self.put(close);
        }
        self.indented(step, |code| {
            for member in &arg.members {
                code.line("");
                write(code, member);
                code.put(",");
            }
        });
        self.line(close);
    }

    /// The comment on the frame's placeholders, if there are any, on a line of its own.
    pub fn todo(&mut self, marker: &str) {
        let todo = self.resource.destination.todo;
        if !todo.is_empty() {
            self.line(format!("{marker} TODO: {todo}"));
        }
    }

    pub fn import(&mut self, line: &str) {
        if !self.declaration.imports.iter().any(|known| known == line) {
            self.declaration.imports.push(line.to_owned());
        }
    }

    /// Whether the file can import this function, which it cannot if it has one of that name from another module.
    pub fn claims(&mut self, function: &str, module: &str) -> bool {
        self.scopes.functions.entry(function.to_owned()).or_insert_with(|| module.to_owned()) == module
    }

    /// A new variable for the resource: its name, and then `noun`, so that it is no reserved word.
    pub fn variable(&mut self, noun: &str, spell: fn(&str) -> String) -> String {
        let name = spell(&(camel(self.resource.name) + noun));
        self.scopes.variables.first_free(name.clone(), (2..).map(|number| format!("{name}{number}")))
    }

    /// The configuration key for an unknown or a secret.
    pub fn setting(&mut self, arg: &Arg) -> String {
        let key = arg.variable.map_or_else(|| self.new_key(arg), str::to_owned);
        let (ty, is_kept) = (arg.setting_type(), arg.variable.is_some());
        self.declaration.settings.push(Setting { key: key.clone(), ty, secret: arg.secret, is_kept });
        key
    }

    /// The resource's name comes first, so it is no reserved word.
    fn new_key(&mut self, arg: &Arg) -> String {
        let field = pascal(arg.name);
        let field = field.trim_end_matches(|character: char| character.is_ascii_digit());
        let stem = camel(self.resource.name) + field;
        let position = self.declaration.settings.len() + 1;
        let wanted = if field.is_empty() { format!("{stem}{position}") } else { stem.clone() };
        self.scopes.settings.first_free(wanted, (position..).map(|number| format!("{stem}{number}")))
    }
}

/// The lines that a file's declarations import. A single declaration's keep its order, and those of several are sorted.
pub(super) fn imports(declarations: &[Declaration]) -> String {
    let mut lines: Vec<&str> =
        declarations.iter().flat_map(|declaration| &declaration.imports).map(String::as_str).collect();
    if declarations.len() > 1 {
        lines.sort_unstable();
        lines.dedup();
    }
    lines.into_iter().flat_map(|line| [line, "\n"]).collect()
}

/// The declarations' code with an empty line between them. It starts with a line feed, and does not end with one.
pub(super) fn joined(declarations: &[Declaration]) -> String {
    declarations.iter().map(|declaration| declaration.code.as_str()).collect::<Vec<_>>().join("\n")
}

pub(super) fn reads_configuration(declarations: &[Declaration]) -> bool {
    declarations.iter().any(|declaration| !declaration.settings.is_empty())
}

/// Leaves each setting with the first declaration that reads it. It is secret if any of them takes it as one.
pub(super) fn declare_settings_once(declarations: &mut [Declaration]) {
    let secrets = declarations.iter().flat_map(|one| &one.settings).filter(|setting| setting.secret);
    let (secrets, mut declared): (BTreeSet<String>, _) = (gather(secrets.map(|one| one.key.clone())), BTreeSet::new());
    for declaration in declarations {
        declaration.settings.retain_mut(|setting| {
            setting.secret = secrets.contains(&setting.key);
            declared.insert(setting.key.clone())
        });
    }
}
