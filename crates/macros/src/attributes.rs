//! Reads attribute arguments and doc comments.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::Parser;
use syn::{Attribute, Error, Expr, ExprLit, Ident, Lit, Meta, Result};

/// The `flag` and `key = value` arguments of an attribute that have not been taken yet.
#[derive(Default)]
pub struct Arguments(pub Vec<(Ident, Option<Expr>)>);

impl Arguments {
    pub fn parse(tokens: TokenStream) -> Result<Self> {
        let mut arguments = Vec::new();
        let parser = syn::meta::parser(|meta| {
            let value = if meta.input.peek(syn::Token![=]) { Some(meta.value()?.parse()?) } else { None };
            arguments.push((meta.path.require_ident()?.clone(), value));
            Ok(())
        });
        parser.parse2(tokens)?;
        Ok(Self(arguments))
    }

    /// The arguments of every `#[field(…)]`.
    pub fn of_field(attributes: &[Attribute]) -> Result<Self> {
        let mut all = Self::default();
        for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("field")) {
            all.0.extend(Self::parse(attribute.meta.require_list()?.tokens.clone())?.0);
        }
        Ok(all)
    }

    /// `Some(None)` for a flag.
    pub fn peek(&self, name: &str) -> Option<Option<&Expr>> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_ref())
    }

    fn take(&mut self, name: &str) -> Option<(Ident, Option<Expr>)> {
        let index = self.0.iter().position(|(key, _)| key == name)?;
        Some(self.0.remove(index))
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.take(name).is_some()
    }

    pub fn value(&mut self, name: &str) -> Result<Option<Expr>> {
        let needs_value =
            |(key, value): (Ident, Option<Expr>)| value.ok_or(Error::new_spanned(key, "expected `= value`"));
        self.take(name).map(needs_value).transpose()
    }

    pub fn string(&mut self, name: &str) -> Result<Option<String>> {
        let needs_string = |value: Expr| string_literal(&value).ok_or(Error::new_spanned(value, "expected a string"));
        self.value(name)?.map(needs_string).transpose()
    }

    pub fn refuse_rest(self) -> Result<()> {
        self.0.first().map_or(Ok(()), |(key, _)| Err(Error::new_spanned(key, "unknown argument")))
    }
}

pub fn string_literal(expression: &Expr) -> Option<String> {
    if let Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) = expression { Some(text.value()) } else { None }
}

pub fn docs(attributes: &[Attribute]) -> Vec<&Attribute> {
    attributes.iter().filter(|attribute| attribute.path().is_ident("doc")).collect()
}

/// The doc comment as one line of plain text.
pub fn help(attributes: &[Attribute]) -> String {
    let line = |attribute: &Attribute| match &attribute.meta {
        Meta::NameValue(doc) => Some(string_literal(&doc.value)?.trim().replace('`', "")),
        _ => None,
    };
    docs(attributes).into_iter().filter_map(line).collect::<Vec<_>>().join(" ")
}

pub fn text(text: &str) -> TokenStream {
    quote!(::std::borrow::Cow::Borrowed(#text))
}

/// The derives that every model type has.
pub fn derives() -> TokenStream {
    quote! {
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "serde-models", derive(::serde::Serialize, ::serde::Deserialize))]
        #[cfg_attr(target_arch = "wasm32", derive(::tsify::Tsify), tsify(hashmap_as_object))]
    }
}

/// A serde attribute, given only where serde or tsify is there to read it.
pub fn serde(arguments: TokenStream) -> TokenStream {
    quote!(#[cfg_attr(any(feature = "serde-models", target_arch = "wasm32"), serde(#arguments))])
}
