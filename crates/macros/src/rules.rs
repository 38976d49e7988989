//! `rules!`: one module and one rule for each file in a folder, and a list of their manuals.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use std::path::Path;
use syn::{Error, Ident, LitStr, Result};

pub fn expand(folder: &LitStr) -> Result<TokenStream> {
    let root = std::env::var("CARGO_MANIFEST_DIR").unwrap_or_default();
    let path = Path::new(&root).join(folder.value());
    let files = std::fs::read_dir(&path).map_err(|error| Error::new_spanned(folder, error))?;
    let module = |file: std::fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(".rs")?.to_owned());
    let mut names: Vec<String> =
        files.flatten().filter_map(module).filter(|name| name != "mod" && !name.starts_with('.')).collect();
    // A folder lists in any order, and builds must be reproducible.
    names.sort();
    let modules: Vec<_> = names.iter().map(|name| format_ident!("{name}")).collect();
    // A rule that reports only shared codes has no manuals of its own.
    let declares_codes = |module: &&Ident| {
        std::fs::read_to_string(path.join(format!("{module}.rs"))).is_ok_and(|text| text.contains("codes!"))
    };
    let with_codes = modules.iter().filter(declares_codes);
    Ok(quote! {
        #(pub mod #modules;)*

        pub const MANUALS: &[&[::plumbline_syntax::problem::Manual]] = &[#(#with_codes::MANUALS),*];

        pub const RULES: &[::plumbline_schema::shape::Rule] = &[#(::plumbline_schema::shape::Rule {
            token: ::plumbline_schema::shape::token_of(#modules::check),
            check: |object, findings| #modules::check(object.typed(), findings),
        }),*];
    })
}
