//! The exports that read a loaded package, through the index that JavaScript keeps over its text.

use super::{refuse, text_in};
use crate::problem::Refusal;
use crate::syntax::json;
use crate::tree::Json;
use plumbline_loader::{Package, Side, Table, Target, not_a_schema};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** How the crate reads a package's schema: one definition at a time. No member throws. */
export interface SchemaIndex {
    readonly name: string;
    readonly version: string | undefined;
    /** Each has a line. */
    tokensEndingIn(table: string, ending: string): string;
    has(table: string, token: string): boolean;
    isEnum(table: string, token: string): boolean;
    /** Its JSON, or the line at which it starts if it is malformed. */
    definition(table: string, token: string): string | number | undefined;
    provider(): string | number | undefined;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "SchemaIndex")]
    pub type SchemaIndex;

    #[wasm_bindgen(method, getter)]
    fn name(this: &SchemaIndex) -> String;
    #[wasm_bindgen(method, getter)]
    fn version(this: &SchemaIndex) -> Option<String>;
    #[wasm_bindgen(method, js_name = tokensEndingIn)]
    fn tokens_ending_in(this: &SchemaIndex, table: &str, ending: &str) -> JsValue;
    #[wasm_bindgen(method)]
    fn has(this: &SchemaIndex, table: &str, token: &str) -> bool;
    #[wasm_bindgen(method, js_name = isEnum)]
    fn is_enum(this: &SchemaIndex, table: &str, token: &str) -> bool;
    #[wasm_bindgen(method)]
    fn definition(this: &SchemaIndex, table: &str, token: &str) -> JsValue;
    #[wasm_bindgen(method)]
    fn provider(this: &SchemaIndex) -> JsValue;
}

struct IndexedPackage {
    name: String,
    index: SchemaIndex,
}

impl From<SchemaIndex> for IndexedPackage {
    fn from(index: SchemaIndex) -> Self {
        Self { name: index.name(), index }
    }
}

impl Package for IndexedPackage {
    fn name(&self) -> &str {
        &self.name
    }

    fn version(&self) -> Option<String> {
        self.index.version()
    }

    fn tokens(&self, table: Table, ending: &str) -> Vec<String> {
        let tokens = text_in(&self.index.tokens_ending_in(table.key(), ending)).unwrap_or_default();
        tokens.lines().map(str::to_owned).collect()
    }

    fn has(&self, table: Table, token: &str) -> bool {
        self.index.has(table.key(), token)
    }

    fn is_enum(&self, table: Table, token: &str) -> bool {
        self.index.is_enum(table.key(), token)
    }

    fn definition(&self, table: Table, token: &str) -> Result<Option<Json>, Refusal> {
        definition_in(&self.index.definition(table.key(), token))
    }

    fn provider(&self) -> Result<Option<Json>, Refusal> {
        definition_in(&self.index.provider())
    }
}

fn definition_in(answer: &JsValue) -> Result<Option<Json>, Refusal> {
    if answer.is_undefined() {
        return Ok(None);
    }
    if let Some(line) = answer.as_f64() {
        return Err(not_a_schema(&format!("its JSON is malformed or too deeply nested at line {}", line as u32)));
    }
    let text = text_in(answer)?;
    let definition = json::parse_strict(&text).ok_or_else(|| not_a_schema("a definition is not JSON"))?;
    Ok(Some(definition.to_json()))
}

/// The table with this key, or all of them.
fn tables(key: Option<&str>) -> Vec<Table> {
    Table::ALL.into_iter().filter(|table| key.is_none_or(|key| key == table.key())).collect()
}

/// What a full or short token names, if anything.
#[wasm_bindgen(js_name = kindOfToken, unchecked_return_type = r#""resource" | "function" | "type" | undefined"#)]
pub fn kind_of_token(schema: SchemaIndex, typed: &str) -> Option<String> {
    Target::find(&IndexedPackage::from(schema), typed, &Table::ALL).map(|target| target.table.noun().to_owned())
}

/// The table and the full token that a full or short token names. Throws if there is none, and if it
/// `suggests`, names the nearest.
#[wasm_bindgen(js_name = resolveToken, unchecked_return_type = "[table: string, token: string]")]
pub fn resolve_token(
    schema: SchemaIndex,
    typed: &str,
    table: Option<String>,
    suggests: bool,
) -> Result<Vec<String>, JsValue> {
    let package = IndexedPackage::from(schema);
    let require = if suggests { Target::require } else { Target::require_plainly };
    let target = require(&package, typed, &tables(table.as_deref())).map_err(refuse)?;
    Ok(vec![target.table.key().to_owned(), target.token])
}

/// The linked schema of a token.
#[wasm_bindgen(js_name = linkToken)]
pub fn link_token(
    schema: SchemaIndex,
    table: &str,
    token: &str,
    #[wasm_bindgen(unchecked_param_type = r#""inputs" | "outputs""#)] side: &str,
    others: Vec<SchemaIndex>,
) -> Result<String, JsValue> {
    let package = IndexedPackage::from(schema);
    let others: Vec<IndexedPackage> = others.into_iter().map(IndexedPackage::from).collect();
    let others: Vec<&dyn Package> = others.iter().map(|other| other as &dyn Package).collect();
    let target = Target::require(&package, token, &tables(Some(table))).map_err(refuse)?;
    let side = if side == "outputs" { Side::Outputs } else { Side::Inputs };
    plumbline_loader::link(&target, side, &others).map_err(refuse)
}

/// The text of a smaller schema that holds only what these tokens reach.
#[wasm_bindgen(js_name = excerptSchema)]
pub fn excerpt_schema(schema: SchemaIndex, tokens: Vec<String>) -> Result<String, JsValue> {
    let tokens: Vec<&str> = tokens.iter().map(String::as_str).collect();
    plumbline_loader::excerpt(&IndexedPackage::from(schema), &tokens).map_err(refuse)
}
