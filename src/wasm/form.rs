//! Binds a plain HTML form, whose controls are named by pointer, to a model.

use super::arguments::bad_argument;
use super::{model_named, refuse, to_js};
use crate::assist::{self, Control};
use crate::tree::pointer;
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, NodeList};

const CONTROLS: &str = ":is(input, select, textarea)[name^='/']";
/// What a browser would not submit either.
const NOT_READ: &str = ":disabled, [type=radio]:not(:checked), [type=button], [type=submit], [type=reset], [type=file]";

/// The value that a form's controls hold, each converted by the type at the pointer that is its name.
/// A blank control is absent, unless it has the attribute `data-keep-empty`.
#[wasm_bindgen(js_name = readForm, unchecked_return_type = "{ [field: string]: Json }")]
pub fn read_form(
    #[wasm_bindgen(unchecked_param_type = "ModelName")] model: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ParentNode")] form: JsValue,
) -> Result<JsValue, JsValue> {
    let mut read = Vec::new();
    for control in controls(&form)? {
        if control.matches(NOT_READ)? {
            continue;
        }
        let checked = control.matches("[type=checkbox]")?.then(|| control.checked());
        let mut add = |text: String| {
            if !text.is_empty() || checked.is_some() || control.has_attribute("data-keep-empty") {
                read.push(Control { name: control.name(), text, checked });
            }
        };
        if control.matches("select")? {
            elements(&control.query_selector_all("option:checked")?).iter().for_each(|option| add(option.value()));
        } else {
            add(control.value());
        }
    }
    Ok(to_js(&assist::read_form(&*model_named(&model)?, &read).map_err(refuse)?))
}

/// Gives each control the errors at its pointer as its native validity, and clears the others. A warning marks no
/// control, since that would block the form. Returns the problems that match no control.
#[wasm_bindgen(js_name = reportToForm, unchecked_return_type = "Problem[]")]
pub fn report_to_form(
    #[wasm_bindgen(unchecked_param_type = "ParentNode")] form: JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly Problem[]")] problems: JsValue,
) -> Result<Array, JsValue> {
    let controls = controls(&form)?;
    let Some(problems) = problems.dyn_ref::<Array>() else {
        return Err(refuse(bad_argument(&"the problems are not a list", "Give the problems of a report.")));
    };
    // Each control's name and message.
    let mut notes: Vec<(String, String)> = controls.iter().map(|control| (control.name(), String::new())).collect();
    let unmatched = Array::new();
    for problem in problems.iter() {
        let text =
            |key: &str| Reflect::get(&problem, &key.into()).ok().and_then(|text| text.as_string()).unwrap_or_default();
        let (path, is_error, message) = (text("pointer"), text("severity") != "warning", text("message"));
        // An item with no control of its own came from those that name its list.
        let list = pointer::parent(&path);
        let is_item = path.get(list.len() + 1..).and_then(pointer::index).is_some();
        let target = if is_item && !notes.iter().any(|(name, _)| *name == path) { list } else { &path };
        let mut matched = false;
        for (name, note) in &mut notes {
            if name.strip_suffix("/-").unwrap_or(name) == target {
                matched = true;
                if is_error {
                    note.push_str(if note.is_empty() { "" } else { "\n" });
                    note.push_str(&message);
                }
            }
        }
        if !matched {
            unmatched.push(&problem);
        }
    }
    for (control, (_, note)) in controls.iter().zip(&notes) {
        control.set_custom_validity(note);
        if note.is_empty() {
            control.remove_attribute("aria-invalid")
        } else {
            control.set_attribute("aria-invalid", "true")
        }?;
    }
    Ok(unmatched)
}

/// The named controls inside an element or a shadow root, and those that a `form` attribute ties to a form.
fn controls(root: &JsValue) -> Result<Vec<HtmlInputElement>, JsValue> {
    let inside = root.unchecked_ref::<Element>().query_selector_all(CONTROLS).map_err(|_| {
        refuse(bad_argument(&"the form is not a DOM node", "Give a form, an element or a shadow root."))
    })?;
    let mut controls = elements(&inside);
    // A control may be named `elements`, and then hides the form's own list.
    if let Ok(listed) = Reflect::get(root, &"elements".into())?.dyn_into::<web_sys::HtmlCollection>() {
        controls = elements(listed.unchecked_ref());
        controls.retain(|control| control.matches(CONTROLS) == Ok(true));
    }
    Ok(controls)
}

/// Selects, text areas and options have the same `name`, `value` and validity, so one binding serves them all.
fn elements(list: &NodeList) -> Vec<HtmlInputElement> {
    (0..list.length()).filter_map(|index| list.item(index)).map(JsCast::unchecked_into).collect()
}
