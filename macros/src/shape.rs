//! `#[model]` on a struct.

use crate::attributes::{self, Arguments, text};
use crate::field::Field;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{DataStruct, DeriveInput, Error, Result};

pub fn expand(mut arguments: Arguments, item: &DeriveInput, data: &DataStruct) -> Result<TokenStream> {
    let ident = &item.ident;
    let token = arguments.string("token")?.ok_or(Error::new_spanned(ident, "a model needs `token = \"…\"`"))?;
    let (lookup, has_args) = (arguments.flag("lookup"), arguments.flag("args"));
    let shorthand = arguments.string("shorthand")?.map_or(quote!(None), |shorthand| quote!(Some(#shorthand)));
    arguments.refuse_rest()?;

    let fields = data.fields.iter().map(|field| Field::new(field, lookup)).collect::<Result<Vec<_>>>()?;
    let declarations = fields.iter().map(Field::declaration);
    let accessors = fields.iter().map(Field::accessor);
    let entries = fields.iter().map(Field::table_entry);
    let (docs, derives, count) = (attributes::docs(&item.attrs), attributes::derives(), fields.len());
    let strict = attributes::serde(quote!(deny_unknown_fields));
    let (name, help, token_text) = (text(&ident.to_string()), text(&attributes::help(&item.attrs)), text(&token));

    let init = (lookup || fields.iter().any(Field::is_filled_in)).then(|| {
        let init = format_ident!("{ident}Init");
        let declarations = fields.iter().map(|field| field.init_declaration(lookup));
        quote! {
            #(#docs)*
            ///
            /// As `create` takes it: a field with a default or a zero value may be left out.
            #derives
            pub struct #init { #(#declarations),* }
        }
    });
    let args = has_args.then(|| {
        let args = format_ident!("{ident}Args");
        let declarations = fields.iter().filter_map(Field::args_declaration);
        quote! {
            #(#docs)*
            ///
            /// As a Pulumi resource takes it, and as `toArgs` gives it.
            #derives
            pub struct #args { #(#declarations),* }
        }
    });
    Ok(quote! {
        #(#docs)*
        #derives
        #strict
        pub struct #ident { #(#declarations),* }

        #init
        #args

        #[allow(clippy::wrong_self_convention, reason = "accessors are named after the provider's fields")]
        impl<'a> crate::shape::At<'a, #ident> { #(#accessors)* }

        const _: () = {
            static FIELDS: [crate::shape::Field; #count] = [#(#entries),*];
            static SHAPE: crate::shape::Shape = crate::shape::Shape {
                name: #name,
                token: #token_text,
                help: #help,
                shorthand: #shorthand,
                deprecated: None,
                fields: ::std::borrow::Cow::Borrowed(&FIELDS),
            };
            impl crate::shape::Typed for #ident {
                const TYPE: &'static crate::shape::Type = &crate::shape::Type::Object(<Self as crate::shape::Shaped>::SHAPE);
            }
            impl crate::shape::Shaped for #ident {
                const TOKEN: &'static str = #token;
                const SHAPE: crate::shape::ShapeRef = crate::shape::ShapeRef::Static(&SHAPE);
            }
        };
    })
}
