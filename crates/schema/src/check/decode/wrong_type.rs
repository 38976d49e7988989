//! A value of another kind than its field takes. Nothing is coerced, but the fix is often clear.

use super::relocate;
use crate::check::Checker;
use crate::shape::Type;
use plumbline_syntax::problem::{Place, codes};
use plumbline_syntax::tree::{Data, Path, Style, Value};
use plumbline_syntax::{Dialect, json, yaml};

impl Checker<'_> {
    /// Tells whether the value is usable after all.
    #[cold]
    pub(super) fn wrong_type(&mut self, value: &mut Value, ty: &Type, path: &Path) -> bool {
        let (place, subject) = (Place::value(path, value), self.subject(path));
        let unquoted =
            value.as_str().and_then(|text| yaml::unquoted(text, Dialect::Kubectl)).filter(|meant| ty.fits_kind(meant));
        if let (Style::Ambiguous, Some(meant)) = (value.style, &unquoted) {
            self.findings
                .add(
                    &codes::AMBIGUOUS,
                    place,
                    format_args!("{subject} is a boolean only to YAML 1.1 readers; to others it is text"),
                )
                .help("Write true or false.")
                .fix_replace(format_args!("Change to {}", json::compact(meant)), meant.clone())
                .safe();
            value.data = meant.data.clone();
            return true;
        }
        let as_text = matches!(value.data, Data::Bool(_) | Data::Number(_)) && ty.fits_kind(&Value::string(""));
        let typed = self.typed(value);
        let found = match &typed {
            Some(typed) if as_text && !path.secret && typed.len() <= 32 => format!("the unquoted {typed} is"),
            _ => "this is".to_owned(),
        };
        // What a merge or an alias around it brought here is written elsewhere, and cannot move.
        let is_here = !value.aliased || value.span.of(self.settings.text).starts_with('*');
        let message = format_args!("{subject} must be {}, but {found} {}", ty.noun(), value.kind());
        let is_converted = as_text && self.settings.converts_to_text && matches!(ty, Type::String);
        let mut draft =
            self.findings.add(if is_converted { &codes::CONVERTED } else { &codes::WRONG_TYPE }, place, message);
        match (ty, value.items()) {
            _ if as_text && let Some(typed) = &typed => draft.help("Put it in quotes.").fix_text(typed).safe(),
            _ if as_text => draft.help("Put it in quotes."),
            _ if let Some(meant) = unquoted => {
                // Of `"010"` or `"no"`, it is not certain what was meant.
                let spelt = json::compact(&meant);
                let only_loses_quotes = value.as_str() == Some(&spelt);
                draft.help("Write it without quotes.").fix_replace(format_args!("Change to {spelt}"), meant);
                if only_loses_quotes { draft.safe() } else { &mut draft }
            }
            (Type::List(item), _) if item.fits_kind(value) => {
                draft.help("Make it the one item of a list.");
                match relocate::into_list(path).filter(|_| is_here) {
                    Some(patches) => draft.fix("Put it in a list", patches),
                    None => &mut draft,
                }
            }
            // A root that stands under a key was found in a file, so no model was named.
            (_, [_, ..]) if path.parent.is_none() && !path.key_span.is_none() => {
                draft.help("Write one object, without the list.")
            }
            (_, [_, ..]) if path.parent.is_none() => {
                draft.help("Give one object, or check the file without naming a model.")
            }
            (_, [only]) if ty.fits_kind(only) && !value.incomplete => {
                draft.help("Write the item without the list.");
                if value.aliased {
                    &mut draft
                } else {
                    draft.fix("Take it out of the list", relocate::out_of_list(path))
                }
            }
            _ if value.is_null() && path.parent.is_some() => {
                draft.help("Fill it in, or remove it.").fix_remove("Remove it")
            }
            _ => draft.help(format_args!("Write {} here.", ty.noun())),
        };
        false
    }

    /// A number or boolean as it was typed, so that quoting `1.10` does not give `1.1`.
    pub(super) fn typed(&self, value: &Value) -> Option<String> {
        let read = match &value.data {
            Data::Bool(truth) => truth.to_string(),
            Data::Number(text) => text.to_string(),
            _ => return None,
        };
        // Past the limit on problems, the way back to an anchor is wasted work.
        let text = if self.findings.is_full() { "" } else { self.settings.text };
        yaml::spelling(value, text).map(str::to_owned).or(Some(read).filter(|_| !value.aliased))
    }
}
