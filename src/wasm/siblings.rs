//! Reads the option that holds the other files of a folder.

use super::text_in;
use crate::file::Sibling;
use crate::problem::codes;
use js_sys::Reflect;
use serde::Deserializer;
use serde::de::Error;
use wasm_bindgen::prelude::*;

pub fn siblings<'de, D: Deserializer<'de>>(member: D) -> Result<Vec<Sibling>, D::Error> {
    let files: JsValue = serde_wasm_bindgen::preserve::deserialize(member)?;
    read(&files).ok_or_else(|| D::Error::custom("expected an object that gives a text or bytes for each file name"))
}

fn read(files: &JsValue) -> Option<Vec<Sibling>> {
    // A list has no names, and a Map has no keys that reflection sees.
    if js_sys::Array::is_array(files) || files.is_instance_of::<js_sys::Map>() {
        return None;
    }
    let mut siblings = Vec::new();
    for key in Reflect::own_keys(files).ok()? {
        let Some(name) = key.as_string() else { continue };
        let given = Reflect::get(files, &key).ok()?;
        let text = match text_in(&given) {
            Ok(text) => Some(text),
            Err(report) if given.is_null() || report.problems.iter().all(|why| why.code != codes::ARGUMENT.name) => {
                None
            }
            Err(_) => return None,
        };
        siblings.push(Sibling { name, text });
    }
    Some(siblings)
}
