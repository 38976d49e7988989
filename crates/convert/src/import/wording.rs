//! Checks name a field as the documented shape does. This makes their words those of the user's file.

use super::provided::field_at;
use super::{Conventions, Naming};
use plumbline_schema::shape::{Field, Schema};
use plumbline_syntax::problem::Problem;
use plumbline_syntax::tree::pointer;

pub(super) fn respell_fields(problem: &mut Problem, schema: &Schema, conventions: &Conventions) {
    if !matches!(conventions.naming, Naming::Pulumi | Naming::Terraform) {
        return;
    }
    let key_of = |field: &Field| {
        let is_as_documented = conventions.naming == Naming::Pulumi && field.name == conventions.habits.stays_list;
        conventions.naming.key(field).filter(|_| !is_as_documented)
    };
    let shapes = schema.shapes();
    let last_step = pointer::steps(&problem.pointer).last().unwrap_or_default();
    let own_field = field_at(schema, &problem.pointer);
    let key_for = |word: &str, is_first: bool| {
        // A name of one word, such as `versions`, is plain English unless the message is about that field.
        let is_name = word.contains(|letter: char| letter.is_ascii_uppercase());
        if word == last_step && (is_name || is_first) {
            // Where the last step is no field, it is a key of the user's own.
            return key_of(own_field?);
        }
        key_of(shapes.iter().filter(|_| is_name).find_map(|shape| shape.field(word))?)
    };
    let related = problem.related.iter_mut().map(|related| &mut related.message);
    let title = problem.fix.iter_mut().map(|fix| &mut fix.title);
    for text in related.chain(title).chain(&mut problem.help).chain([&mut problem.message]) {
        *text = replace_words(text, &key_for);
    }
}

/// Leaves alone what is in quotes, which is the user's, and the parts of a path such as `global/healthChecks/a`.
fn replace_words(text: &str, replacement: &dyn Fn(&str, bool) -> Option<String>) -> String {
    let is_in_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '/' | '_');
    let (mut replaced, mut is_quoted) = (String::new(), false);
    let mut is_escaped = false;
    for piece in text.split_inclusive(|letter| !is_in_word(letter)) {
        let word = piece.trim_end_matches(|letter| !is_in_word(letter));
        let other = replacement(word, replaced.is_empty()).filter(|_| !is_quoted);
        replaced.extend([other.as_deref().unwrap_or(word), &piece[word.len()..]]);
        let is_mark = !(is_escaped && word.is_empty());
        is_quoted ^= is_mark && piece.ends_with('"');
        is_escaped = is_mark && piece.ends_with('\\');
    }
    replaced
}
