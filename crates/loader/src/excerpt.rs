//! A smaller schema that holds only what some tokens reach.

use crate::package::nearest_token;
use crate::references::{Reference, follow};
use crate::spec::{string, text};
use crate::{Package, Table, Target};
use plumbline_file::tokens;
use plumbline_syntax::json;
use plumbline_syntax::problem::Refusal;
use plumbline_syntax::tree::Json;
use std::collections::{HashSet, VecDeque};

/// The text of the schema. It gives the same models as `package` for these full or short tokens.
pub fn excerpt(package: &dyn Package, tokens: &[&str]) -> Result<String, Refusal> {
    let mut members = vec![member("name", &text(package.name()))];
    members.extend(package.version().map(|version| member("version", &text(&version))));
    // Each definition is written as soon as it is read, because its text takes far less memory than its tree.
    let mut tables = Table::ALL.map(|_| Vec::new());
    let mut pending = meant_by(package, tokens);
    let mut seen = HashSet::new();
    while let Some(target) = pending.pop_front() {
        if !seen.insert((target.table, target.token.clone())) || !target.exists() {
            continue;
        }
        let definition = target.read()?;
        add_reached(&definition, package, &mut pending);
        match target.is_provider() {
            true => members.push(member("provider", &definition)),
            false => tables[target.table as usize].push(member(&target.token, &definition)),
        }
    }
    for (table, definitions) in Table::ALL.into_iter().zip(tables) {
        members.push(format!(r#""{}":{{{}}}"#, table.key(), definitions.join(",")));
    }
    Ok(format!("{{{}}}", members.join(",")))
}

fn member(key: &str, value: &Json) -> String {
    format!("{}:{}", json::compact(&text(key)), json::compact(value))
}

/// With the nearest token in it, the excerpt answers a slip as the whole schema would.
fn meant_by<'p>(package: &'p dyn Package, typed: &[&str]) -> VecDeque<Target<'p>> {
    let mut slips = Vec::new();
    let mut target = |typed| match Target::find(package, typed, &Table::ALL) {
        None if tokens::package_of(typed) == package.name()
            && slips.len() < tokens::SUGGESTIONS
            && !slips.contains(&typed) =>
        {
            slips.push(typed);
            Target::find(package, &nearest_token(package, typed, &Table::ALL)?, &Table::ALL)
        }
        found => found,
    };
    typed.iter().filter_map(|&typed| target(typed)).collect()
}

fn add_reached<'p>(spec: &Json, package: &'p dyn Package, reached: &mut VecDeque<Target<'p>>) {
    if let Some(Reference::To(target)) = string(spec, "$ref").map(|reference| follow(reference, package, &[])) {
        reached.push_back(target);
    }
    for inner in spec.items().iter().chain(spec.entries().iter().map(|entry| &entry.value)) {
        add_reached(inner, package, reached);
    }
}
