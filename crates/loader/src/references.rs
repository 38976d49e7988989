//! What a `$ref` points at.

use crate::{Package, Table, Target};
use percent_encoding::percent_decode_str;
use plumbline_file::tokens;

pub(crate) enum Reference<'p> {
    /// The definition that is named, which may not be there.
    To(Target<'p>),
    /// Something in a package that is not loaded.
    Elsewhere,
    Malformed,
}

/// Follows a reference that stands in `home`, such as `#/types/aws:s3%2Fgrant:Grant`.
pub(crate) fn follow<'p>(reference: &str, home: &'p dyn Package, others: &[&'p dyn Package]) -> Reference<'p> {
    let Some((document, place)) = reference.split_once('#') else { return Reference::Malformed };
    let (table, token) = match place.strip_prefix('/').and_then(|place| place.split_once('/')) {
        Some(("types", token)) => (Table::Types, Some(unescaped(token))),
        Some(("resources", token)) => (Table::Resources, Some(unescaped(token))),
        _ if place == "/provider" => (Table::Resources, None),
        _ if matches!(document, "" | "pulumi.json") => return Reference::Malformed,
        _ => return Reference::Elsewhere,
    };
    let owner = match document {
        "" => Some(home.name()),
        _ => package_in(document).or(token.as_deref().map(tokens::package_of)),
    };
    match [home].iter().chain(others).find(|package| Some(package.name()) == owner) {
        Some(&package) => {
            Reference::To(Target { package, table, token: token.unwrap_or_else(|| tokens::provider(package.name())) })
        }
        None => Reference::Elsewhere,
    }
}

/// The `aws` of `/aws/v7.0.0/schema.json`, with or without a host before it.
fn package_in(document: &str) -> Option<&str> {
    let mut steps = document.strip_suffix("/schema.json")?.rsplit('/');
    let (version, package) = (steps.next()?, steps.next()?);
    let is_version = version.strip_prefix('v').unwrap_or(version).starts_with(|first: char| first.is_ascii_digit());
    (is_version && !package.is_empty()).then_some(package)
}

fn unescaped(token: &str) -> String {
    percent_decode_str(token).decode_utf8().unwrap_or(token.into()).into_owned()
}
