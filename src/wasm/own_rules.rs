//! Lets the checks call the rules that `model.extend` was given.

use super::{JsInput, to_js};
use crate::check::own_rules::{self, Answer, OwnRules, RuleSubject};
use crate::problem::{Code, Fix};
use crate::shape::Schema;
use crate::tree::{Patch, Value};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** How the crate calls an organisation's rules. Neither member may throw. */
export interface RuleHost {
    appliesTo(name: string, apiVersion: string, kind: string): boolean;
    /** Gives findings and unchecked places as plain data. */
    judge(name: string, apiVersion: string, kind: string, subject: RuleSubject): unknown[];
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "RuleHost")]
    pub type RuleHost;

    #[wasm_bindgen(method, js_name = appliesTo)]
    fn is_for(this: &RuleHost, name: &str, api_version: &str, kind: &str) -> bool;

    #[wasm_bindgen(method, js_name = judge)]
    fn ask(this: &RuleHost, name: &str, api_version: &str, kind: &str, subject: JsValue) -> JsValue;
}

/// Every check obeys these rules too, until the next call.
#[wasm_bindgen(js_name = enforceRules)]
pub fn enforce_rules(host: Option<RuleHost>) {
    own_rules::enforce(host.map(|host| Rc::new(host) as _));
}

impl OwnRules for RuleHost {
    fn applies_to(&self, schema: &Schema) -> bool {
        let (api_version, kind) = type_name(schema);
        self.is_for(&schema.name, api_version, kind)
    }

    fn judge(&self, schema: &Schema, subject: &RuleSubject) -> Vec<Answer> {
        let (api_version, kind) = type_name(schema);
        let answers = JsInput::new(self.ask(&schema.name, api_version, kind, to_js(subject)));
        answers.read().value.items().iter().map(answer).collect()
    }
}

fn type_name(schema: &Schema) -> (&str, &str) {
    schema.server().map(|server| server.type_name()).unwrap_or_default()
}

fn answer(given: &Value) -> Answer {
    let text = |key| given.get(key).and_then(Value::as_str).map(str::to_owned);
    let pointer = text("pointer").unwrap_or_default();
    if let Some(reason) = text("reason") {
        return Answer::NotRun { pointer, reason };
    }
    let name = kept(given.str_at("code"));
    Answer::Finding {
        code: if given.str_at("severity") == "warning" { Code::warning(name) } else { Code::error(name) },
        pointer,
        message: text("message").unwrap_or_default(),
        help: text("help"),
        fix: given.get("fix").map(|fix| Fix {
            title: fix.str_at("title").to_owned(),
            safe: fix.get("safe").and_then(Value::as_bool) == Some(true),
            patches: fix.get("patches").map(Value::items).unwrap_or_default().iter().filter_map(patch).collect(),
            edits: Vec::new(),
        }),
    }
}

fn patch(given: &Value) -> Option<Patch> {
    let path = given.str_at("path").to_owned();
    Some(match given.str_at("op") {
        "add" => Patch::Add { path, value: given.get("value")?.to_json() },
        "replace" => Patch::Replace { path, value: given.get("value")?.to_json() },
        "move" => Patch::Move { from: given.str_at("from").to_owned(), path },
        _ => Patch::Remove { path },
    })
}

/// A problem's code is static text. Each of an organisation's few codes is kept once, for as long as the instance lives.
fn kept(code: &str) -> &'static str {
    thread_local! {
        static CODES: RefCell<BTreeSet<&'static str>> = const { RefCell::new(BTreeSet::new()) };
    }
    CODES.with_borrow_mut(|codes| {
        let code = codes.get(code).copied().unwrap_or_else(|| code.to_owned().leak());
        codes.insert(code);
        code
    })
}
