//! The constants that the TypeScript shares with the crate. The build writes them out, so they need no instance.

use super::to_js;
use crate::limits;
use crate::tree::pulumi;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
struct Constants {
    text_bytes: usize,
    problems: usize,
    token_suggestions: usize,
    secret_gap: &'static str,
    signature: &'static str,
    secret: &'static str,
    unknown: &'static str,
    typed_unknowns: &'static [&'static str],
}

#[wasm_bindgen(unchecked_return_type = "Record<string, Json>")]
pub fn constants() -> JsValue {
    to_js(&Constants {
        text_bytes: limits::TEXT_BYTES,
        problems: limits::PROBLEMS,
        token_suggestions: plumbline_file::tokens::SUGGESTIONS,
        secret_gap: plumbline_file::GAP,
        signature: pulumi::SIGNATURE,
        secret: pulumi::SECRET,
        unknown: pulumi::UNKNOWN,
        typed_unknowns: &pulumi::TYPED_UNKNOWNS,
    })
}
