use proc_macro::TokenStream;
mod types;
mod wire;
#[proc_macro_attribute]
pub fn wire(_: TokenStream, item: TokenStream) -> TokenStream {
    wire::expand(syn::parse_macro_input!(item)).into()
}
