//! The way from a resource to the value that it holds.

use super::{Finder, Part, Wanted};
use plumbline_convert::import::{Conventions, FileFormat, Naming, Purpose, not_a_block, partial};
use plumbline_schema::shape::{Scope, snake_case};
use plumbline_syntax::hcl;
use plumbline_syntax::problem::{Place, codes};
use plumbline_syntax::text::{Quoted, TextEdit, nearest, same_words};
use plumbline_syntax::tree::{Data, Entry, Path, Value};
use std::rc::Rc;

impl<'t> Finder<'_, 't> {
    /// Follows `steps` from `value`, through any lists, and takes what lies at their end.
    pub(super) fn follow(&mut self, value: &mut Value<'t>, steps: &[&str], path: &Path, wanted: &Wanted) {
        let path = &path.hiding(value.secret);
        if let Some(content) = hcl::dynamic_content(value) {
            self.findings.leave_unchecked(path.pointer());
            return self.follow(content, steps, path, wanted);
        }
        if partial::is_partial(value) && !steps.is_empty() {
            self.findings.leave_unchecked(path.pointer());
        }
        match (&mut value.data, steps) {
            (Data::Null | Data::Broken, _) => {}
            (Data::Unknown(_), _) => self.skip(value, path, wanted, "its value is not known yet"),
            // Terraform records even a single block as a list.
            (Data::List(items), _) if !steps.is_empty() || wanted.conventions.naming == Naming::Terraform => {
                for (index, item) in items.iter_mut().enumerate() {
                    self.follow(item, steps, &path.index(index), wanted);
                }
            }
            (_, []) => self.take(value, path, wanted),
            (_, [step, rest @ ..]) => self.follow_key(value, step, rest, path, wanted),
        }
    }

    fn follow_key(&mut self, object: &mut Value<'t>, step: &str, rest: &[&str], path: &Path, wanted: &Wanted) {
        let Conventions { format, naming, purpose, .. } = wanted.conventions;
        let name = if naming == Naming::Terraform { snake_case(step) } else { step.to_owned() };
        let (mut earlier, mut is_there) = (None, false);
        let beside = wanted.conventions.habits.beside.filter(|_| rest.is_empty() && wanted.conventions.is_sent);
        if let Some(beside) = beside {
            Rc::make_mut(&mut self.context).beside = Some(beside.gather(object, naming, path));
        }
        for Entry { key, key_span, value, .. } in object.entries_mut() {
            let path = &if *key == name { path.field(key, *key_span) } else { path.key(key, *key_span) };
            let leads_on = match purpose {
                // In JSON a block and an argument are written alike.
                Purpose::Request if wanted.conventions.is_json && *key == name => true,
                Purpose::Request => self.is_meant_as(key, &name, value, path, format),
                _ => same_words(key, step),
            };
            if !leads_on {
                continue;
            }
            if rest.is_empty()
                && !hcl::is_dynamic(value)
                && let Some(first) = earlier.replace(*key_span)
            {
                self.findings
                    .add(&codes::TOO_MANY_ITEMS, Place::key(path), format_args!("only one {name} block is allowed"))
                    .related(first, "the first is here")
                    .help("Merge the two.");
            }
            if beside.is_some() && hcl::is_dynamic(value) {
                // Its condition may well be about those arguments.
                Rc::make_mut(&mut self.context).beside = None;
            }
            is_there |= !(value.is_null() || value.is_list() && value.is_zero());
            self.follow(value, rest, path, wanted);
        }
        if !is_there
            && !object.incomplete
            && let (Some(beside), Some(arguments)) = (beside, &self.context.beside)
            && let Some(cause) = (beside.needs_block)(Scope::new(&Path::ROOT, arguments).cursor())
        {
            // The block's defaults are sent in its place.
            self.take(
                &mut Value { span: cause, filled: true, ..Value::map(Vec::new()) },
                &path.key(&name, cause),
                wanted,
            );
        }
    }

    /// Whether a request's entry has the `wanted` key, or a slip of it. One that the tool would refuse is reported, and still followed.
    pub(super) fn is_meant_as(
        &mut self,
        key: &str,
        wanted: &str,
        value: &Value,
        path: &Path,
        format: FileFormat,
    ) -> bool {
        if key != wanted {
            if path.secret || nearest(key, &mut [wanted].into_iter()).is_none() {
                return false;
            }
            let message = format_args!("there is no argument {}; did you mean {wanted}?", Quoted(key));
            let is_quoted = (path.key_span.end - path.key_span.start) as usize > key.len();
            let spelt = if is_quoted { format!("\"{wanted}\"") } else { wanted.to_owned() };
            self.findings
                .add(&codes::UNKNOWN_FIELD, Place::key(path), message)
                .help(format_args!("Rename it to {wanted}."))
                .fix_edits("Rename it", vec![TextEdit::new(path.key_span, &spelt)]);
        } else if format == FileFormat::Terraform && !hcl::is_block(value) {
            not_a_block(self.findings, Place::key(path), wanted, value, self.text);
        }
        true
    }

    pub(super) fn skip(&mut self, value: &Value, path: &Path, wanted: &Wanted, reason: &str) {
        self.omit(value.span.or(path.key_span), path, wanted.conventions.format, wanted.name, reason);
    }

    fn take(&mut self, value: &mut Value<'t>, path: &Path, wanted: &Wanted) {
        let Wanted { ref model, conventions, name } = *wanted;
        let site = self.site(value.span, path, conventions.format, name);
        // A loaded package goes on to check the whole resource that such a block lies in.
        let is_needed_again = conventions.format.is_pulumi() && conventions.naming != Naming::Documented;
        let written = if is_needed_again { value.clone() } else { value.take() };
        self.contents.parts.push(Part { model: model.clone(), conventions, site, written, inner_parts: 0..0 });
    }
}
