//! Hands JavaScript the values that were found in a file, and the report around them.
//!
//! The serialiser calls the host for each property, which for a small manifest takes a sixth as long as judging it.
//! So a manifest with nothing but its place and its verdict goes over in one call, and so does a report with nothing
//! to say. `js/api/found-list.ts` builds the objects.

use super::options::member_name;
use super::to_js;
use crate::file::{FileReport, FoundValue, Provenance};
use crate::shape::Checks;
use crate::syntax::Syntax;
use crate::text::Range;
use plumbline_convert::import::FileFormat;
use std::borrow::Cow;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Takes the values of a file, in order. */
export interface FoundSink {
    add(found: FoundValue): void;
    addManifest(
        model: string, hasRules: boolean, valid: boolean, name: string, pointer: string | undefined,
        document: number | undefined, ...range: [number, number, number, number, number, number]
    ): void;
    cleanReport(documents: number): FileReport;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "FoundSink")]
    pub type FoundSink;

    #[wasm_bindgen(method)]
    fn add(this: &FoundSink, found: JsValue);

    #[wasm_bindgen(method, js_name = cleanReport)]
    fn clean_report(this: &FoundSink, documents: u32) -> JsValue;

    #[wasm_bindgen(method, js_name = addManifest)]
    #[allow(clippy::too_many_arguments, reason = "an object for them would take the calls that this saves")]
    fn add_manifest(
        this: &FoundSink,
        model: &JsValue,
        has_rules: bool,
        valid: bool,
        name: &str,
        pointer: Option<&str>,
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
    /// Takes the found values, and gives the rest of the report.
    pub fn take_report(&self, mut report: FileReport) -> JsValue {
        std::mem::take(&mut report.found).iter().for_each(|found| self.take(found));
        match &report {
            FileReport {
                valid: true,
                checked: true,
                problems,
                unchecked,
                format: Some(FileFormat::Kubectl),
                passed_over: None,
                syntax: Syntax::Yaml,
                readable: true,
                documents,
                found: _,
                skipped,
                secrets,
                secret_fields,
            } if [problems.len(), unchecked.len(), skipped.len(), secrets.len(), secret_fields.len()] == [0; 5] => {
                self.clean_report(*documents)
            }
            _ => to_js(&report),
        }
    }

    fn take(&self, found: &FoundValue) {
        match found {
            FoundValue {
                model: Cow::Borrowed(model),
                checks: Some(checks),
                origin:
                    Provenance {
                        format: FileFormat::Kubectl,
                        name,
                        resource_type: None,
                        pointer,
                        document,
                        range,
                        unset: None,
                    },
                valid,
                dropped,
                value: None,
            } if dropped.is_empty() => {
                let Range { start, end } = range;
                self.add_manifest(
                    member_name(model),
                    *checks == Checks::Rules,
                    *valid,
                    name,
                    Some(&**pointer).filter(|pointer| !pointer.is_empty()),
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
