//! A package's schema as the loader reads it: one definition at a time.

use crate::errors;
use plumbline_file::tokens;
use plumbline_syntax::problem::Refusal;
use plumbline_syntax::tree::{Json, Value};

/// The parts of a schema that hold definitions by token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Table {
    Resources,
    Functions,
    Types,
}

impl Table {
    /// Where two tables have the same token, the earlier one has it.
    pub const ALL: [Self; 3] = [Self::Resources, Self::Functions, Self::Types];

    /// Its key in a schema.
    pub fn key(self) -> &'static str {
        match self {
            Self::Resources => "resources",
            Self::Functions => "functions",
            Self::Types => "types",
        }
    }

    /// What one of its definitions is called.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Resources => "resource",
            Self::Functions => "function",
            Self::Types => "type",
        }
    }
}

/// An index over a schema. Nothing that it gives is trusted to be in Pulumi's schema language.
///
/// A schema may be 50 MB, of which one model needs a few kB. A wasm memory never shrinks, so in JavaScript the text and
/// its index stay outside. [`crate::ParsedPackage`] is the index for a Rust caller.
pub trait Package {
    fn name(&self) -> &str;
    fn version(&self) -> Option<String>;
    /// The tokens that end in this text, in the schema's order. It is empty, or a colon and a token's last part.
    fn tokens(&self, table: Table, ending: &str) -> Vec<String>;
    fn has(&self, table: Table, token: &str) -> bool;
    /// Whether the definition has the key `enum`.
    fn is_enum(&self, table: Table, token: &str) -> bool;
    fn definition(&self, table: Table, token: &str) -> Result<Option<Json>, Refusal>;
    fn provider(&self) -> Result<Option<Json>, Refusal>;
}

/// A place in a package, where there may be a definition.
#[derive(Clone)]
pub struct Target<'p> {
    pub package: &'p dyn Package,
    pub table: Table,
    pub token: String,
}

impl<'p> Target<'p> {
    /// What a full or short token names in the first of `tables` that has it. An enum has no model, and is passed over.
    pub fn find(package: &'p dyn Package, typed: &str, tables: &[Table]) -> Option<Self> {
        let as_typed = tables.iter().map(|&table| Self { package, table, token: typed.to_owned() });
        let ending = format!(":{}", tokens::last_part(typed));
        let respelt = tables.iter().flat_map(|&table| {
            let candidates = package.tokens(table, &ending).into_iter();
            candidates.filter(|token| tokens::same(typed, token)).map(move |token| Self { package, table, token })
        });
        as_typed.chain(respelt).find(|target| target.exists() && !package.is_enum(target.table, &target.token))
    }

    /// The same, with a refusal that suggests the nearest token.
    pub fn require(package: &'p dyn Package, typed: &str, tables: &[Table]) -> Result<Self, Refusal> {
        let refusal = || unknown_token(package, typed, tables, nearest_token(package, typed, tables));
        Self::find(package, typed, tables).ok_or_else(refusal)
    }

    /// The same with no suggestion, and so with no pass over all the tokens.
    pub fn require_plainly(package: &'p dyn Package, typed: &str, tables: &[Table]) -> Result<Self, Refusal> {
        Self::find(package, typed, tables).ok_or_else(|| unknown_token(package, typed, tables, None))
    }

    /// Every package has a provider, whether or not its schema describes it.
    pub(crate) fn is_provider(&self) -> bool {
        self.table == Table::Resources && self.token == tokens::provider(self.package.name())
    }

    pub(crate) fn exists(&self) -> bool {
        self.is_provider() || self.package.has(self.table, &self.token)
    }

    pub(crate) fn read(&self) -> Result<Json, Refusal> {
        let found =
            if self.is_provider() { self.package.provider() } else { self.package.definition(self.table, &self.token) };
        Ok(found?.unwrap_or(Value::map(Vec::new())))
    }
}

fn unknown_token(package: &dyn Package, typed: &str, tables: &[Table], nearest: Option<String>) -> Refusal {
    let noun = if let [table] = tables { table.noun() } else { "token" };
    errors::unknown_token(package.name(), noun, typed, nearest)
}

/// The token with a model that was probably meant.
pub(crate) fn nearest_token(package: &dyn Package, typed: &str, tables: &[Table]) -> Option<String> {
    let with_models =
        |&table: &Table| package.tokens(table, "").into_iter().filter(move |token| !package.is_enum(table, token));
    let candidates: Vec<String> = tables.iter().flat_map(with_models).collect();
    tokens::nearest(typed, &candidates).map(str::to_owned)
}
