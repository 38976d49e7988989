//! One item of `x-kubernetes-validations`, and what can be wrong with it.

use super::program::Program;
use super::syntax::Unusable;
use super::wording::plain;
use crate::definition::DEFINITION;
use crate::node::Node;
use plumbline_schema::shape::Cursor;
use plumbline_syntax::problem::Findings;
use plumbline_syntax::text::Quoted;
use plumbline_syntax::tree::Value;
use std::sync::OnceLock;

const REASONS: [&str; 4] = ["FieldValueInvalid", "FieldValueForbidden", "FieldValueRequired", "FieldValueDuplicate"];

/// It is parsed when it is first used.
pub struct Expression {
    pub source: String,
    program: OnceLock<Result<Program, Unusable>>,
}

impl Expression {
    fn new(source: &str) -> Self {
        Self { source: source.trim().to_owned(), program: OnceLock::new() }
    }

    pub fn program(&self) -> Result<&Program, &Unusable> {
        self.program.get_or_init(|| Program::compile(&self.source)).as_ref()
    }
}

pub struct Rule {
    pub(super) test: Expression,
    pub(super) message: String,
    pub(super) message_expression: Expression,
    pub(super) field_path: String,
    pub(super) reason: String,
    pub(super) is_old_self_optional: bool,
}

impl Rule {
    pub fn read(rule: &Value) -> Self {
        Self {
            test: Expression::new(rule.str_at("rule")),
            message: rule.str_at("message").trim().to_owned(),
            message_expression: Expression::new(rule.str_at("messageExpression")),
            field_path: rule.str_at("fieldPath").to_owned(),
            reason: rule.str_at("reason").to_owned(),
            is_old_self_optional: rule.get("optionalOldSelf").and_then(Value::as_bool) == Some(true),
        }
    }
}

/// Reports what is wrong with one item of `x-kubernetes-validations` in a definition. `node` is the schema that has it.
pub fn check_rule(rule: Cursor, node: &Node, findings: &mut Findings) {
    if !rule.value().is_some_and(Value::is_map) {
        return;
    }
    let [test, message, message_expression, field_path, reason, optional_old_self] =
        ["rule", "message", "messageExpression", "fieldPath", "reason", "optionalOldSelf"].map(|key| rule.field(key));
    let mut refuse = |at: Cursor, fault: &str, help: &str| {
        findings.add(&DEFINITION, at, fault).help(help);
    };
    // What is quoted from a secret must not be shown.
    let because = |at: Cursor, fault: &str, cause: &str| match at.is_secret() {
        true => fault.to_owned(),
        false => format!("{fault}: {}", plain(cause)),
    };
    let text = |at| Cursor::value(at).and_then(Value::as_str).filter(|text| !text.is_empty());

    if test.is_unset() {
        refuse(test, "the rule has no expression", "Write one in CEL, such as self.replicas > 0.");
    }
    for (at, is_test) in [(test, true), (message_expression, false)] {
        match text(at).map(Program::compile) {
            Some(Err(Unusable::Malformed(cause))) => {
                refuse(at, &because(at, "this is not well-formed CEL", &cause), "Mend the expression.");
            }
            Some(Ok(program)) if is_test && !program.reads_old_self && optional_old_self.value().is_some() => {
                refuse(optional_old_self, "the rule does not read oldSelf", "Remove optionalOldSelf.");
            }
            _ => {}
        }
    }
    let has_lines = |at| text(at).is_some_and(|text| text.trim().contains(['\n', '\r']));
    if text(message).is_some_and(|text| text.trim().is_empty()) || has_lines(message) {
        refuse(message, "a message must be one line of text", "Write it on one line, or leave it out.");
    } else if has_lines(test) && message.is_unset() {
        refuse(message, "a rule of several lines needs a message", "Add a message of one line.");
    }
    if let Some(Err(cause)) = text(field_path).map(|path| follow(path, node)) {
        let help = "Name a field below the rule's schema, as in .limits.cpu or .labels['example.com/team'].";
        refuse(field_path, &because(field_path, "this path cannot be followed", &cause), help);
    }
    if let Some(given) = reason.value().and_then(Value::as_str)
        && !REASONS.contains(&given)
    {
        refuse(reason, &format!("{reason} is not a reason"), &format!("Use one of: {}.", REASONS.join(", ")));
    }
}

/// The keys that a `fieldPath` names, from the schema that has the rule.
pub fn follow(path: &str, mut node: &Node) -> Result<Vec<String>, String> {
    let (mut rest, mut keys) = (path, Vec::new());
    while !rest.is_empty() {
        let (key, after) = match (rest.strip_prefix('.'), rest.strip_prefix("['")) {
            (Some(after), _) => {
                let (key, after) = after.split_at(after.find(['.', '[', ']']).unwrap_or(after.len()));
                Some((key.to_owned(), after)).filter(|_| !key.is_empty())
            }
            (_, Some(after)) => quoted_key(after),
            _ => None,
        }
        .ok_or("each step must be .name or ['name']")?;
        node = node.member(&key).ok_or_else(|| format!("the schema has no field {}", Quoted(&key)))?;
        keys.push(key);
        rest = after;
    }
    Ok(keys)
}

/// The key that ends in `']`, and the text after that.
fn quoted_key(text: &str) -> Option<(String, &str)> {
    let (mut characters, mut key) = (text.chars(), String::new());
    loop {
        key.push(match characters.next()? {
            '\'' => return Some((key, characters.as_str().strip_prefix(']')?)),
            '\\' => b"\x07\x08\x0c\n\r\t\x0b'\\"["abfnrtv'\\".find(characters.next()?)?].into(),
            other => other,
        });
    }
}
