//! Completion and hover in a whole `Pulumi.yaml`.

use super::{Unfinished, outline, text_at};
use crate::packages::{Lookup, ModelRef, Packages, invocation};
use crate::{Model, Registry, tokens};
use plumbline_convert::import::Naming;
use plumbline_schema::assist::{Caret, Completion, Hover};
use plumbline_schema::shape::Origin;
use plumbline_syntax::{ReadOptions, problem::Findings};

pub struct Program<'p> {
    /// The model of the program itself, for the places outside a resource's properties.
    outline: Model,
    registry: &'p Registry,
    packages: Packages<'p>,
    functions: Vec<String>,
}

impl<'p> Program<'p> {
    /// `resources` and `functions` are the tokens that `packages` has models for. The registry adds its own resources.
    pub fn new(registry: &'p Registry, packages: Packages<'p>, resources: &[&str], functions: &[&str]) -> Self {
        let mut resources = resources.to_vec();
        for model in built_in_resources(registry) {
            resources.push(&model.root_shape().token);
        }
        // The cloud types are checked in a program too, though in another spelling.
        for token in registry.models.iter().flat_map(|model| model.occurrences).flat_map(|one| one.pulumi) {
            if !resources.contains(token) {
                resources.push(token);
            }
        }
        Self {
            outline: outline::model(&resources, functions),
            registry,
            packages,
            functions: functions.iter().map(|&token| token.to_owned()).collect(),
        }
    }

    pub fn complete(&self, text: &str, offset: u32) -> Vec<Completion> {
        if let Some(unfinished) = Unfinished::at(text, offset)
            && let Some(document) = unfinished.document()
        {
            let functions: Vec<&str> = self.functions.iter().map(String::as_str).collect();
            return unfinished.complete(&document, self.packages, &functions);
        }
        Caret::typing(text, offset, ReadOptions::default()).map_or_else(Vec::new, |caret| self.complete_at(&caret))
    }

    pub(crate) fn complete_at(&self, caret: &Caret) -> Vec<Completion> {
        match self.inputs_around(caret) {
            Some((model, depth)) => caret.complete(&model, depth),
            None => caret.complete(&self.outline, 0),
        }
    }

    pub fn hover(&self, text: &str, offset: u32) -> Option<Hover> {
        let parsed = plumbline_syntax::parse(text, ReadOptions::default(), &mut Findings::default());
        self.hover_at(&Caret::resting(&parsed, text, offset, ReadOptions::default())?)
    }

    pub(crate) fn hover_at(&self, caret: &Caret) -> Option<Hover> {
        if let Some((model, depth)) = self.inputs_around(caret) {
            return caret.hover(&model, depth);
        }
        let mut hover = caret.hover(&self.outline, 0)?;
        if let [.., resources, _, last] = &caret.steps[..]
            && resources.eq_ignore_ascii_case("resources")
            && last.eq_ignore_ascii_case("type")
            && let Some(model) = self.find(caret.value(caret.steps.len())?.as_str().unwrap_or(""), Origin::Resource)
        {
            (hover.r#type, hover.help) = (model.name.to_string(), model.root_shape().help.to_string());
        }
        Some(hover)
    }

    /// The model of the innermost properties or arguments that hold the caret, and how many steps lead to them.
    fn inputs_around(&self, caret: &Caret) -> Option<(ModelRef, usize)> {
        let steps = &caret.steps;
        for depth in (1..steps.len()).rev() {
            if let Some((token, arguments)) = invocation(&steps[depth - 1], caret.value(depth)?) {
                let inputs = depth + usize::from(arguments.is_some());
                let is_inside = inputs < steps.len() && arguments.is_none_or(|key| steps[depth] == key);
                return Some((self.find(token, Origin::Function).filter(|_| is_inside)?, inputs));
            }
            let is_component = depth == 5 && steps[0].eq_ignore_ascii_case("components");
            if (depth == 3 || is_component)
                && steps[depth - 3].eq_ignore_ascii_case("resources")
                && steps[depth - 1].eq_ignore_ascii_case("properties")
            {
                return Some((self.find(text_at(caret.value(depth - 1)?, "type"), Origin::Resource)?, depth));
            }
        }
        None
    }

    fn find(&self, token: &str, origin: Origin) -> Option<ModelRef> {
        match (self.packages)(token, origin) {
            Lookup::Found(model) => Some(model),
            Lookup::NotLoaded if origin == Origin::Resource => built_in_resources(self.registry)
                .find(|model| tokens::same(token, &model.root_shape().token))
                .map(ModelRef::BuiltIn),
            _ => None,
        }
    }
}

/// The built-in models that are the inputs of a whole resource, spelt as a program spells them.
fn built_in_resources(registry: &Registry) -> impl Iterator<Item = &'static Model> {
    registry.models.iter().chain(registry.kinds).copied().filter(|model| {
        model.occurrences.iter().any(|occurrence| {
            occurrence.path.is_empty()
                && occurrence.pulumi_naming == Naming::Documented
                && occurrence.pulumi.contains(&&*model.root_shape().token)
        })
    })
}
