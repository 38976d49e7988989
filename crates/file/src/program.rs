//! Completion and hover in a whole `Pulumi.yaml`.

use crate::Model;
use crate::packages::{Lookup, ModelRef, Packages, invocation};
use plumbline_schema::assist::{Caret, Completion, Hover};
use plumbline_schema::shape::Origin;
use plumbline_syntax::Dialect;

/// `outline` is the model of the program itself, for the places outside a resource's properties.
pub struct Program<'p> {
    pub outline: &'p Model,
    pub packages: Packages<'p>,
}

impl Program<'_> {
    pub fn complete(&self, text: &str, offset: u32) -> Vec<Completion> {
        let Some(caret) = Caret::typing(text, offset, Dialect::Pulumi) else { return Vec::new() };
        match self.inputs_around(&caret) {
            Some((model, depth)) => caret.complete(&model, depth),
            None => caret.complete(self.outline, 0),
        }
    }

    pub fn hover(&self, text: &str, offset: u32) -> Option<Hover> {
        let caret = Caret::resting(text, offset, Dialect::Pulumi)?;
        if let Some((model, depth)) = self.inputs_around(&caret) {
            return caret.hover(&model, depth);
        }
        let mut hover = caret.hover(self.outline, 0)?;
        if let [.., resources, _, last] = &caret.steps[..]
            && (resources.as_str(), last.as_str()) == ("resources", "type")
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
            let is_component = depth == 5 && steps[0] == "components";
            if (depth == 3 || is_component) && steps[depth - 3] == "resources" && steps[depth - 1] == "properties" {
                return Some((self.find(caret.value(depth - 1)?.str_at("type"), Origin::Resource)?, depth));
            }
        }
        None
    }

    fn find(&self, token: &str, origin: Origin) -> Option<ModelRef> {
        if let Lookup::Found(model) = (self.packages)(token, origin) { Some(model) } else { None }
    }
}
