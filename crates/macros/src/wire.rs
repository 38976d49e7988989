//! `#[wire]`: a type that the API returns.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Attribute, Data, DeriveInput, Field, parse_quote};

pub fn expand(mut item: DeriveInput) -> TokenStream {
    match &mut item.data {
        Data::Struct(data) => data.fields.iter_mut().for_each(prepare),
        Data::Enum(data) => data.variants.iter_mut().flat_map(|variant| &mut variant.fields).for_each(prepare),
        Data::Union(_) => {}
    }
    only_in_wasm(&mut item.attrs);
    quote! {
        #[derive(Clone, PartialEq, ::serde::Serialize, Debug)]
        #[cfg_attr(target_arch = "wasm32", derive(::tsify::Tsify), tsify(hashmap_as_object))]
        #[serde(rename_all = "camelCase")]
        #item
    }
}

fn prepare(field: &mut Field) {
    if crate::types::argument_of("Option", &field.ty).is_some() {
        field.attrs.push(parse_quote!(#[serde(skip_serializing_if = "Option::is_none")]));
    }
    only_in_wasm(&mut field.attrs);
}

/// tsify is not built for the host, where its attributes would be unknown.
fn only_in_wasm(attributes: &mut [Attribute]) {
    for attribute in attributes.iter_mut().filter(|attribute| attribute.path().is_ident("tsify")) {
        let meta = attribute.meta.to_token_stream();
        *attribute = parse_quote!(#[cfg_attr(target_arch = "wasm32", #meta)]);
    }
}
