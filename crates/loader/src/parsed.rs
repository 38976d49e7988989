//! A package whose schema is parsed whole, for Rust callers.

use crate::errors::not_a_schema;
use crate::{Package, Table};
use plumbline_file::tokens;
use plumbline_syntax::json;
use plumbline_syntax::problem::Refusal;
use plumbline_syntax::tree::{Entry, Json, Value};
use std::collections::HashMap;

pub struct ParsedPackage<'t> {
    schema: Value<'t>,
    /// Where each token is among the entries of its table.
    positions: HashMap<(Table, String), usize>,
    /// Where the tokens with each last part are.
    by_last_part: HashMap<(Table, String), Vec<usize>>,
}

impl<'t> ParsedPackage<'t> {
    /// Reads what `pulumi package get-schema NAME` prints.
    pub fn new(text: &'t str) -> Result<Self, Refusal> {
        let schema = json::parse_strict(text.trim_start_matches('\u{feff}'))
            .filter(|schema| !schema.str_at("name").is_empty())
            .ok_or_else(|| not_a_schema("it is not a JSON object with a \"name\""))?;
        let (mut positions, mut by_last_part) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for table in Table::ALL {
            for (position, Entry { key, .. }) in entries(&schema, table).iter().enumerate() {
                positions.insert((table, key.to_string()), position);
                by_last_part.entry((table, tokens::last_part(key).to_owned())).or_default().push(position);
            }
        }
        Ok(Self { schema, positions, by_last_part })
    }

    fn get(&self, table: Table, token: &str) -> Option<&Value<'t>> {
        let position = *self.positions.get(&(table, token.to_owned()))?;
        Some(&entries(&self.schema, table)[position].value)
    }
}

fn entries<'s, 't>(schema: &'s Value<'t>, table: Table) -> &'s [Entry<'t>] {
    schema.get(table.key()).map_or(&[], Value::entries)
}

impl Package for ParsedPackage<'_> {
    fn name(&self) -> &str {
        self.schema.str_at("name")
    }

    fn version(&self) -> Option<String> {
        self.schema.get("version")?.as_str().map(str::to_owned)
    }

    fn tokens(&self, table: Table, ending: &str) -> Vec<String> {
        let entries = entries(&self.schema, table);
        if let Some(name) = ending.strip_prefix(':').filter(|name| !name.contains(':')) {
            let positions = self.by_last_part.get(&(table, name.to_owned())).into_iter().flatten();
            return positions.map(|&position| entries[position].key.to_string()).collect();
        }
        let tokens = entries.iter().map(|entry| &*entry.key);
        tokens.filter(|token| token.ends_with(ending)).map(str::to_owned).collect()
    }

    fn has(&self, table: Table, token: &str) -> bool {
        self.get(table, token).is_some()
    }

    fn is_enum(&self, table: Table, token: &str) -> bool {
        self.get(table, token).is_some_and(|definition| definition.get("enum").is_some())
    }

    fn definition(&self, table: Table, token: &str) -> Result<Option<Json>, Refusal> {
        Ok(self.get(table, token).map(Value::to_json))
    }

    fn provider(&self) -> Result<Option<Json>, Refusal> {
        Ok(self.schema.get("provider").map(Value::to_json))
    }
}
