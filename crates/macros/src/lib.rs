//! Plumbline's macros. They run at build time only, and what they write needs `plumbline-schema` and `plumbline-syntax`.

mod attributes;
mod choices;
mod field;
mod rules;
mod shape;
mod types;
mod wire;

use proc_macro::TokenStream;
use syn::{Data, DeriveInput, Error, LitStr, parse_macro_input};

/// Declares one type of a provider. From an ordinary struct or enum it derives the entry in the shape table, the
/// cursor accessors and the TypeScript type. Doc comments become the help that users see.
///
/// # On a struct
///
/// | `#[model(…)]` | Meaning |
/// |---|---|
/// | `token = "pkg:mod:Name"` | The Pulumi token. Rules attach to it. Required. |
/// | `lookup` | A lookup result: a required field with no default is completed with its zero value, unless `not_empty`, `min` or `min_items` forbids that. Nested lookups must be in a `Vec`. |
/// | `args` | Also declares `<Name>Args`, the shape that a resource takes, from the facts `input`, `input_required`, `read_only` and `max_items = 1`. Nested types need it too. |
/// | `table_only` | A type that callers hold no values of: it gets its table entry and accessors, but no Rust fields and no TypeScript type. Its fields may lack help, and may hold `Self`. |
/// | `shorthand = "key=value"` | A one-line form, by field names, that a form accepts as a paste. |
///
/// A field is required unless it is an `Option`. A struct with a required field that can be filled in also gets a
/// TypeScript type `<Name>Init`, which is what `create` takes.
///
/// | `#[field(…)]` | Meaning |
/// |---|---|
/// | `name = "podCIDR"` | The name, where camel case does not give it. |
/// | `default = "STABLE"`, `reason = "…"` | A literal default, and why, if there is more to say than that it is documented. |
/// | `default_with = path` | A `fn(At<Self>) -> Fill`, for a default that depends on other fields. |
/// | `default_is = "…"` | That default in words, for the comment in TypeScript. |
/// | `deprecated = "Use … instead."` | Setting the field draws a warning with this help. |
/// | `secret` | The value is checked, but never shown. Of a Kubernetes type's map, such as a Secret's `data`, that holds for the values and not the keys. |
/// | `choices = ["TCP", "UDP"]` | The values that a `String`, or each item of a `Vec<String>`, may have. |
/// | `ts = "…"` | The TypeScript type, where it is narrower than the Rust one. |
/// | anything else | The fact of that name in `shape/facts.rs`: `flag` is `true`, and `key = value` is `Some(value)`. |
///
/// # On an enum
///
/// | `#[model(…)]` | Meaning |
/// |---|---|
/// | `spelling = "UPPER_SNAKE"`, `"lower"` | How variants are spelt. By default, as in Rust. |
/// | `case = Any`, `case = Warn` | Another letter case is accepted, or accepted with a warning. |
///
/// A variant named `Unset` is the empty string, and `#[field(name = "_core")]` spells any other.
#[proc_macro_attribute]
pub fn model(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let item = parse_macro_input!(item as DeriveInput);
    let expanded = attributes::Arguments::parse(arguments.into()).and_then(|arguments| match &item.data {
        Data::Struct(data) => shape::expand(arguments, &item, data),
        Data::Enum(data) => choices::expand(arguments, &item, data),
        Data::Union(_) => Err(Error::new_spanned(&item.ident, "#[model] takes a struct or an enum")),
    });
    expanded.unwrap_or_else(Error::into_compile_error).into()
}

/// Declares a type that the API returns: serialisable, with camel-case names, absent options left out, and a
/// TypeScript definition from tsify.
#[proc_macro_attribute]
pub fn wire(_: TokenStream, item: TokenStream) -> TokenStream {
    wire::expand(parse_macro_input!(item)).into()
}

/// `rules!("src/x/rules")`, in that folder's `mod.rs`, declares every other file there as a module and
/// lists their `check` functions in `RULES`. A new rule is therefore one new file.
#[proc_macro]
pub fn rules(folder: TokenStream) -> TokenStream {
    rules::expand(&parse_macro_input!(folder as LitStr)).unwrap_or_else(Error::into_compile_error).into()
}
