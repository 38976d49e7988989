//! Hands JavaScript the values that were found in a file.
//!
//! The serialiser calls the host for each property, which for a small manifest takes a sixth as long as judging it.
//! So a value with nothing but its place and its verdict goes over in one call, and `js/api/found-list.ts` builds it.

use super::options::member_name;
use super::to_js;
use crate::file::{FoundValue, Provenance};
use crate::text::Range;
use std::borrow::Cow;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Takes the values of a file, in order. */
export interface FoundSink {
    add(found: FoundValue): void;
    addPlain(
        model: string, checks: Checks, valid: boolean, format: FileFormat, name: string, pointer: string,
        document: number | undefined, ...range: [number, number, number, number, number, number]
    ): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "FoundSink")]
    pub type FoundSink;

    #[wasm_bindgen(method)]
    fn add(this: &FoundSink, found: JsValue);

    #[wasm_bindgen(method, js_name = addPlain)]
    #[allow(clippy::too_many_arguments, reason = "an object for them would take the calls that this saves")]
    fn add_plain(
        this: &FoundSink,
        model: JsValue,
        checks: JsValue,
        valid: bool,
        format: JsValue,
        name: &str,
        pointer: JsValue,
        document: Option<u32>,
        start_offset: u32,
        start_line: u32,
        start_column: u32,
        end_offset: u32,
        end_line: u32,
        end_column: u32,
    );
}

impl FoundSink {
    pub fn take(&self, found: &FoundValue) {
        match found {
            FoundValue {
                model: Cow::Borrowed(model),
                checks: Some(checks),
                origin: Provenance { format, name, resource_type: None, pointer, document, range, unset: None },
                valid,
                dropped,
                value: None,
            } if dropped.is_empty() => {
                let Range { start, end } = range;
                self.add_plain(
                    member_name(model),
                    to_js(checks),
                    *valid,
                    to_js(format),
                    name,
                    if pointer.is_empty() { member_name("") } else { pointer.into() },
                    *document,
                    start.offset,
                    start.line,
                    start.column,
                    end.offset,
                    end.line,
                    end.column,
                );
            }
            _ => self.add(to_js(found)),
        }
    }
}
