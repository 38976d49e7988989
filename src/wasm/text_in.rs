//! Brings a string or a file's bytes into wasm memory.

use super::arguments::bad_argument;
use super::heap;
use crate::limits;
use crate::problem::{Findings, Place, Report, codes};
use crate::text::{Undecodable, decode};
use js_sys::{JsString, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    type Encoded;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;

    /// Unlike `instanceof`, this knows the arrays of other realms, such as Jest's.
    #[wasm_bindgen(js_namespace = ArrayBuffer, js_name = isView)]
    fn is_view(value: &JsValue) -> bool;
}

/// Enough for real dumps, minified or not.
const TREE_BYTES_PER_TEXT_BYTE: usize = 3;

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
}

/// The text of a string or a `Uint8Array`, or else the report that says why there is none.
pub fn text_in(text: &JsValue) -> Result<String, Report> {
    let mut findings = Findings::default();
    let bytes = match text.dyn_ref::<JsString>() {
        Some(text) => encode(text),
        None if is_bytes(text) => Some(text.unchecked_ref::<Uint8Array>())
            .filter(|bytes| bytes.length() as usize <= limits::TEXT_BYTES)
            .map(Uint8Array::to_vec),
        None => {
            let kind =
                if text.is_null() { "null".to_owned() } else { text.js_typeof().as_string().unwrap_or_default() };
            return Err(bad_argument(
                format_args!("the text must be a string, but is {kind}"),
                "Give JSON or YAML text. validate takes a value.",
            ));
        }
    };
    match bytes.map(decode) {
        Some(Ok(text)) => {
            heap::reserve(text.len() * TREE_BYTES_PER_TEXT_BYTE);
            return Ok(text);
        }
        Some(Err(Undecodable { line })) => drop(
            findings
                .add(&codes::ENCODING, Place::ROOT, format_args!("line {line} has bytes that are not UTF-8 text"))
                .help("Save the file as UTF-8."),
        ),
        None => findings.past_limit(&codes::TOO_LARGE, Place::ROOT, "MiB of text", limits::TEXT_BYTES >> 20),
    }
    Err(findings.finish(None))
}

fn is_bytes(value: &JsValue) -> bool {
    is_view(value)
        && js_sys::Reflect::get(value, &"BYTES_PER_ELEMENT".into()).is_ok_and(|size| size.as_f64() == Some(1.0))
}

/// The string as UTF-8, or `None` if that is past the limit. wasm-bindgen's own glue copies one character at a time,
/// which takes longer than reading the text does.
pub fn encode(text: &JsString) -> Option<Vec<u8>> {
    let units = text.length();
    if units as usize > limits::TEXT_BYTES {
        return None;
    }
    let (mut bytes, mut done, mut written) = (vec![0; units as usize], 0, 0);
    while done < units {
        let rest = if done == 0 { text.clone() } else { text.slice(done, units) };
        let encoded = ENCODER.with(|encoder| encoder.encode_into(&rest, &mut bytes[written..]));
        (done, written) = (done + encoded.read(), written + encoded.written());
        if written > limits::TEXT_BYTES {
            return None;
        }
        // What did not fit takes at most three bytes for each UTF-16 unit.
        let needed = written + 3 * (units - done) as usize;
        bytes.reserve_exact(needed.saturating_sub(bytes.len()));
        bytes.resize(needed, 0);
    }
    Some(bytes)
}
