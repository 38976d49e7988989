//! Keeps converted models, so that a keystroke does not convert one again.
//!
//! It is only a cache. Each call brings the linked schema along, so a new instance or an eviction loses nothing.

use super::{crds, refuse, text_in};
use crate::loader;
use crate::shape::Model;
use js_sys::Reflect;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// Bytes of linked schema. Finalizers do not run during a synchronous loop, so they alone cannot bound the cache.
const BUDGET: usize = 8 << 20;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A loaded model, as the exports take it in place of a name. */
export interface LinkedModel {
    id: number;
    linked: string;
    /** Whether it is a version of a CustomResourceDefinition, and not a type of a Pulumi package. */
    isCustom?: boolean;
}
"#;

struct Kept {
    id: u32,
    size: usize,
    model: Rc<Model>,
}

thread_local! {
    /// The most recently used comes last.
    static KEPT: RefCell<Vec<Kept>> = const { RefCell::new(Vec::new()) };
}

/// The model for a `LinkedModel`, or `None` for any other value.
pub(super) fn loaded_model(argument: &JsValue) -> Result<Option<Rc<Model>>, JsValue> {
    let member = |name: &str| Reflect::get(argument, &name.into()).unwrap_or_default();
    let Some(id) = argument.is_object().then(|| member("id").as_f64()).flatten() else { return Ok(None) };
    let entry = match take(id as u32) {
        Some(entry) => entry,
        None => {
            let linked = text_in(&member("linked")).map_err(refuse)?;
            let custom = member("isCustom").is_truthy().then(|| crds::model_of(&linked)).flatten();
            let model = custom.map_or_else(|| loader::load(&linked), Ok).map_err(refuse)?;
            Kept { id: id as u32, size: linked.len(), model: Rc::new(model) }
        }
    };
    let model = entry.model.clone();
    KEPT.with_borrow_mut(|kept| {
        let mut others: usize = kept.iter().map(|entry| entry.size).sum();
        while others > BUDGET {
            others -= kept.remove(0).size;
        }
        kept.push(entry);
    });
    Ok(Some(model))
}

fn take(id: u32) -> Option<Kept> {
    KEPT.with_borrow_mut(|kept| Some(kept.remove(kept.iter().position(|entry| entry.id == id)?)))
}

/// Converts a linked schema now, and throws if that cannot be done.
#[wasm_bindgen(js_name = loadModel)]
pub fn load_model(#[wasm_bindgen(unchecked_param_type = "LinkedModel")] model: JsValue) -> Result<(), JsValue> {
    loaded_model(&model).map(drop)
}

#[wasm_bindgen(js_name = forgetModel)]
pub fn forget_model(id: u32) {
    take(id);
}
