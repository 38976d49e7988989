//! Binds a plain HTML form, whose controls are named by pointer, to a model.

use super::arguments::bad_argument;
use super::{model_named, refuse, to_js};
use crate::assist::Control;
use crate::text::Quoted;
use crate::tree::{Value, pointer};
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCollection, HtmlInputElement, NodeList};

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
    let model = model_named(&model)?;
    let mut value = Value::map(Vec::new());
    for control in controls(&form)?.filter(|control| !is(control, NOT_READ)) {
        let name = control.name();
        let checked = is(&control, "[type=checkbox]").then(|| control.checked());
        let mut add = |text: &str| {
            let is_absent = text.is_empty() && !is(&control, "[type=checkbox], [data-keep-empty]");
            if is_absent || (Control { name: &name, text, checked }).write(&model, &mut value).is_some() {
                return Ok(());
            }
            let message = format_args!("the name {} fits neither the type nor the other names", Quoted(&name));
            Err(refuse(bad_argument(message, "Name each control by the JSON pointer of one value.")))
        };
        for option in matching(control.query_selector_all("option:checked")?, ":enabled") {
            add(&option.value())?;
        }
        if !is(&control, "select") {
            add(&control.value())?;
        }
    }
    Ok(to_js(&value))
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
        return Err(refuse(bad_argument("the problems are not a list", "Give the problems of a report.")));
    };
    let mut notes: Vec<Note> =
        controls.map(|control| Note { name: control.name(), message: String::new(), control }).collect();
    let unmatched = Array::new();
    for problem in problems.iter() {
        let path = text_at(&problem, "pointer");
        // An item with no control of its own came from those that name its list.
        let list = pointer::parent(&path);
        let is_item = path.get(list.len() + 1..).and_then(pointer::index).is_some();
        if !(note(&mut notes, &path, &problem) || (is_item && note(&mut notes, list, &problem))) {
            unmatched.push(&problem);
        }
    }
    for Note { control, message, .. } in &notes {
        control.set_custom_validity(message);
        match message.is_empty() {
            true => control.remove_attribute("aria-invalid"),
            false => control.set_attribute("aria-invalid", "true"),
        }?;
    }
    Ok(unmatched)
}

struct Note {
    control: HtmlInputElement,
    name: String,
    message: String,
}

/// Adds an error's message to the controls that `path` names, and tells whether there are any.
fn note(notes: &mut [Note], path: &str, problem: &JsValue) -> bool {
    let mut matched = false;
    for Note { name, message, .. } in notes {
        if name.strip_suffix("/-").unwrap_or(name) == path {
            matched = true;
            if text_at(problem, "severity") != "warning" {
                message.push_str(if message.is_empty() { "" } else { "\n" });
                message.push_str(&text_at(problem, "message"));
            }
        }
    }
    matched
}

fn text_at(object: &JsValue, key: &str) -> String {
    Reflect::get(object, &key.into()).unwrap_or_default().as_string().unwrap_or_default()
}

/// What may be controls: all inside an element or a shadow root, and what a `form` attribute ties to a form.
fn controls(root: &JsValue) -> Result<impl Iterator<Item = HtmlInputElement>, JsValue> {
    // A control that is named `elements` hides the form's own list.
    let candidates = match Reflect::get(root, &"elements".into()) {
        Ok(listed) if listed.is_instance_of::<HtmlCollection>() => listed.unchecked_into(),
        _ => root.unchecked_ref::<Element>().query_selector_all(CONTROLS).map_err(|_| {
            refuse(bad_argument("the form is not a DOM node", "Give a form, an element or a shadow root."))
        })?,
    };
    Ok(matching(candidates, CONTROLS))
}

/// Selects, text areas and options have the same `name`, `value` and validity, so one binding serves them all.
fn matching(list: NodeList, selector: &str) -> impl Iterator<Item = HtmlInputElement> {
    let nodes = (0..list.length()).filter_map(move |index| list.item(index));
    nodes.map(JsCast::unchecked_into).filter(move |element| is(element, selector))
}

fn is(element: &HtmlInputElement, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}
