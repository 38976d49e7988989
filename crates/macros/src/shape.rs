//! `#[model]` on a struct.

use crate::attributes::{self, Arguments, text};
use crate::field::Field;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{DataStruct, DeriveInput, Error, Ident, Result};

pub fn expand(mut arguments: Arguments, item: &DeriveInput, data: &DataStruct) -> Result<TokenStream> {
    let ident = &item.ident;
    let token = arguments.string("token")?.ok_or(Error::new_spanned(ident, "a model needs `token = \"…\"`"))?;
    let (lookup, has_args) = (arguments.flag("lookup"), arguments.flag("args"));
    let shorthand = arguments.string("shorthand")?.map_or(quote!(None), |shorthand| quote!(Some(#shorthand)));
    let is_table_only = arguments.flag("table_only");
    arguments.refuse_rest()?;

    let fields = data.fields.iter().map(|field| Field::new(field, lookup)).collect::<Result<Vec<_>>>()?;
    if let Some(bare) = data.fields.iter().find(|field| !is_table_only && attributes::help(&field.attrs).is_empty()) {
        return Err(Error::new_spanned(bare, "a field needs a doc comment: it is the user's help"));
    }
    let declarations = fields.iter().map(Field::declaration);
    let view_name = format_ident!("{ident}View");
    let view = view(&view_name, &fields);
    let needs = fields.iter().map(Field::needs);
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
    let declaration = match is_table_only {
        true => quote!(pub struct #ident;),
        false => quote!(#derives #strict pub struct #ident { #(#declarations),* }),
    };
    Ok(quote! {
        #(#docs)*
        #declaration

        #init
        #args

        #view

        const _: () = {
            static FIELDS: [::plumbline_schema::shape::Field; #count] = [#(#entries),*];
            static SHAPE: ::plumbline_schema::shape::Shape = ::plumbline_schema::shape::Shape {
                name: #name,
                token: #token_text,
                help: #help,
                shorthand: #shorthand,
                deprecated: None,
                fields: ::std::borrow::Cow::Borrowed(&FIELDS),
                index: ::plumbline_schema::shape::FieldIndex::of(&FIELDS),
                is_open: false,
                needs: <#ident as ::plumbline_schema::shape::Typed>::NEEDS,
            };
            impl ::plumbline_schema::shape::Typed for #ident {
                const TYPE: &'static ::plumbline_schema::shape::Type = &::plumbline_schema::shape::Type::Object(<Self as ::plumbline_schema::shape::Shaped>::SHAPE);
                const NEEDS: ::plumbline_schema::shape::Needs = ::plumbline_schema::shape::Needs::NOTHING #(.and(#needs))*;
                type View<'a> = #view_name<'a>;
            }
            impl ::plumbline_schema::shape::Shaped for #ident {
                const TOKEN: &'static str = #token;
                const SHAPE: ::plumbline_schema::shape::ShapeRef = ::plumbline_schema::shape::ShapeRef::Static(&SHAPE);
            }
        };
    })
}

/// The cursor with one accessor for each field. It is a type of its own, because methods cannot be added to `At` from
/// another crate.
fn view(name: &Ident, fields: &[Field]) -> TokenStream {
    let accessors = fields.iter().map(Field::accessor);
    let cursor = quote!(::plumbline_schema::shape::Cursor<'a>);
    quote! {
        #[derive(Clone, Copy)]
        pub struct #name<'a>(#cursor);

        #[allow(clippy::wrong_self_convention, reason = "accessors are named after the provider's fields")]
        impl<'a> #name<'a> { #(#accessors)* }

        impl<'a> ::plumbline_schema::shape::View<'a> for #name<'a> {
            fn over(cursor: #cursor) -> Self {
                Self(cursor)
            }

            fn cursor(self) -> #cursor {
                self.0
            }
        }

        impl<'a> ::std::ops::Deref for #name<'a> {
            type Target = #cursor;

            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }
    }
}
