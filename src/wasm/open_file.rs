//! Keeps the file that was asked about last, so that its report, hover and places come from one parse.
//!
//! It is only a cache. Each call brings the text along, so a new instance loses nothing.

use super::{crds, model_named, options, refuse, text_in};
use crate::convert::packages::ModelRef;
use crate::file::{File, Models, Partiality, Placeholders, Supplied};
use crate::problem::Report;
use crate::providers::REGISTRY;
use crate::syntax::Progress;
use js_sys::{Function, JsString, Object};
use serde::Deserialize;
use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Judging a kept file takes a copy of its tree. Past this many bytes, that costs more memory than parsing costs time.
const LARGEST_KEPT: usize = 2 << 20;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A file, as the exports take it. Two with the same `id` are the same. */
export interface FileArgument {
    id: number;
    text: Source;
    name: string | undefined;
    model: ModelName | LinkedModel | undefined;
    definitions: DefinitionLookup | undefined;
    unfinished: UnfinishedOptions | undefined;
}
"#;

#[wasm_bindgen]
extern "C" {
    type FileArgument;

    #[wasm_bindgen(method, getter)]
    fn id(this: &FileArgument) -> f64;
    #[wasm_bindgen(method, getter)]
    fn text(this: &FileArgument) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn name(this: &FileArgument) -> Option<JsString>;
    #[wasm_bindgen(method, getter)]
    fn model(this: &FileArgument) -> Option<Object>;
    #[wasm_bindgen(method, getter)]
    fn definitions(this: &FileArgument) -> Option<Function>;
    #[wasm_bindgen(method, getter)]
    fn unfinished(this: &FileArgument) -> Option<Object>;
}

/// What other tools will still do to a file.
#[derive(Default, Deserialize, Tsify)]
pub struct UnfinishedOptions {
    /// Patterns such as `${*}`, where `*` is any text within the line. A value that holds a match is an unknown.
    #[tsify(optional)]
    pub placeholders: Option<Vec<String>>,
    /// Judges each Kubernetes object as a part, from which nothing is missing.
    #[tsify(optional)]
    pub partial: Option<Partiality>,
}

struct Opening {
    id: f64,
    text: String,
    name: String,
    model: Option<ModelRef>,
    definitions: Option<Supplied>,
    partiality: Option<Partiality>,
    placeholders: Placeholders,
}

impl Opening {
    fn open(&self, progress: Progress) -> File<'_, '_> {
        File::open(
            &self.text,
            &self.name,
            self.model.as_deref().map_or(Models::Recognised(&REGISTRY), Models::One),
            progress,
        )
        .with_definitions(self.definitions.clone())
        .with_partiality(self.partiality)
        .with_placeholders(self.placeholders.clone())
    }
}

type Parsed<'a> = File<'a, 'a>;

self_cell::self_cell!(
    struct Kept {
        owner: Opening,
        #[covariant]
        dependent: Parsed,
    }
);

thread_local! {
    static KEPT: RefCell<Option<Rc<Kept>>> = const { RefCell::new(None) };
}

/// Runs `work` on the file that a `FileArgument` stands for. The inner error says why its text cannot be read.
pub fn with_file<T>(
    argument: &JsValue,
    progress: Progress,
    work: impl FnOnce(Cow<Parsed>) -> T,
) -> Result<Result<T, Report>, JsValue> {
    open(argument, progress, LARGEST_KEPT, work)
}

/// The same for the work that takes a file apart and is most often all that is asked. It keeps no new file, since
/// copying a tree takes more than half as long as parsing it.
pub fn with_own_file<T>(
    argument: &JsValue,
    progress: Progress,
    work: impl FnOnce(Parsed) -> T,
) -> Result<Result<T, Report>, JsValue> {
    open(argument, progress, 0, |file| work(file.into_owned()))
}

fn open<T>(
    argument: &JsValue,
    progress: Progress,
    largest_kept: usize,
    work: impl FnOnce(Cow<Parsed>) -> T,
) -> Result<Result<T, Report>, JsValue> {
    let argument: &FileArgument = argument.unchecked_ref();
    let id = argument.id();
    if let Some(kept) = KEPT.with_borrow(Clone::clone).filter(|kept| kept.borrow_owner().id == id) {
        return Ok(Ok(work(Cow::Borrowed(kept.borrow_dependent()))));
    }
    let name = argument.name().and_then(|name| name.as_string()).unwrap_or_default();
    let model = argument.model().map(|model| model_named(&model)).transpose()?;
    let definitions = crds::supplied(argument.definitions());
    let UnfinishedOptions { placeholders, partial } =
        options(argument.unfinished().map(|given| Ts::new_unchecked(given.into()))).map_err(refuse)?;
    Ok(text_in(&argument.text()).map(|mut text| {
        let placeholders = Placeholders::mask(&mut text, &name, &placeholders.unwrap_or_default());
        let opening = Opening { id, text, name, model, definitions, partiality: partial, placeholders };
        if opening.text.len() > largest_kept {
            return work(Cow::Owned(opening.open(progress)));
        }
        let kept = Rc::new(Kept::new(opening, |opening| opening.open(progress)));
        KEPT.set(Some(kept.clone()));
        work(Cow::Borrowed(kept.borrow_dependent()))
    }))
}
