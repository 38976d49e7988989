//! `#[model]` on an enum.

use crate::attributes::{self, Arguments, text};
use heck::ToShoutySnakeCase;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{DataEnum, DeriveInput, Error, Result, Variant, parse_quote};

pub fn expand(mut arguments: Arguments, item: &DeriveInput, data: &DataEnum) -> Result<TokenStream> {
    let spelling = arguments.string("spelling")?;
    let case = arguments.value("case")?.unwrap_or(parse_quote!(Exact));
    arguments.refuse_rest()?;

    let (mut declarations, mut choices) = (Vec::new(), Vec::new());
    for variant in &data.variants {
        let value = spell(variant, spelling.as_deref())?;
        let (ident, docs, rename) =
            (&variant.ident, attributes::docs(&variant.attrs), attributes::serde(quote!(rename = #value)));
        let (value, help) = (text(&value), text(&attributes::help(&variant.attrs)));
        declarations.push(quote!(#(#docs)* #rename #ident));
        choices.push(quote!(::plumbline_schema::shape::Choice { value: #value, help: #help, deprecated: None }));
    }
    let (ident, docs, derives, count) =
        (&item.ident, attributes::docs(&item.attrs), attributes::derives(), choices.len());
    let variants = data.variants.iter().map(|variant| &variant.ident);
    Ok(quote! {
        #(#docs)*
        #derives
        #[derive(Copy, Eq, PartialOrd, Ord)]
        pub enum #ident { #(#declarations),* }

        const _: () = {
            use ::plumbline_schema::shape::{Case, Choice, Choices, Link, Needs, Scalar, Type, Typed};
            static LIST: [Choice; #count] = [#(#choices),*];
            static CHOICES: Choices = Choices { list: ::std::borrow::Cow::Borrowed(&LIST), case: Case::#case, textual: true };
            impl Typed for #ident {
                const TYPE: &'static Type = &Type::Enum(Link::Static(&CHOICES));
                const NEEDS: Needs = Needs { constraints: true, ..Needs::NOTHING };
                type View<'a> = ::plumbline_schema::shape::Cursor<'a>;
            }
            impl Scalar for #ident {
                type Known<'a> = Self;
                fn read(value: &::plumbline_syntax::tree::Value) -> Option<Self> {
                    [#(Self::#variants),*].get(CHOICES.position(value)?).copied()
                }
            }
            impl #ident {
                /// The spelling in a document.
                pub fn as_str(self) -> &'static str {
                    &LIST[self as usize].value
                }
            }
        };
    })
}

fn spell(variant: &Variant, spelling: Option<&str>) -> Result<String> {
    let mut arguments = Arguments::of_field(&variant.attrs)?;
    let given = arguments.string("name")?;
    arguments.refuse_rest()?;
    let name = variant.ident.to_string();
    match (given, spelling) {
        (Some(given), _) => Ok(given),
        _ if name == "Unset" => Ok(String::new()),
        (_, None) => Ok(name),
        (_, Some("UPPER_SNAKE")) => Ok(name.to_shouty_snake_case()),
        (_, Some("lower")) => Ok(name.to_lowercase()),
        (_, Some(_)) => Err(Error::new_spanned(variant, "`spelling` is \"UPPER_SNAKE\" or \"lower\"")),
    }
}
