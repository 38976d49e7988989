//! `x-kubernetes-validations`: rules in the Common Expression Language.
//!
//! They run on the `cel` crate. `kube-cel` has Kubernetes' libraries, but holds `cel` three releases back, before that
//! had its extensions, a light parser and a way to stop a rule. It also reads URLs with the `url` crate, as a browser
//! does, where the server follows Go. So [`library`] supplies the few functions that `cel` lacks.

mod bind;
mod library;
mod macros;
mod meter;
mod operators;
mod program;
mod rule;
mod syntax;
#[cfg(test)]
mod tests;
mod values;
mod wording;

pub use rule::{Rule, check_rule};

use crate::node::Node;
use crate::validate::UNCHANGED_FAULT;
use cel::common::types::CelOptional;
use meter::Ending;
use plumbline_schema::shape::Cursor;
use plumbline_syntax::problem::{Findings, Place};
use plumbline_syntax::tree::{Value, pointer};
use syntax::Unusable;
use values::Boxed;
use wording::{excerpt, plain};

plumbline_syntax::codes! {
    /// A custom resource breaks a rule in the `x-kubernetes-validations` of its definition.
    ///
    /// The message is the definition's own.
    ///
    /// ```yaml extract bad
    /// apiVersion: apiextensions.k8s.io/v1
    /// kind: CustomResourceDefinition
    /// metadata: { name: pools.example.com }
    /// spec:
    ///   group: example.com
    ///   scope: Namespaced
    ///   names: { kind: Pool, plural: pools }
    ///   versions:
    ///     - name: v1
    ///       served: true
    ///       storage: true
    ///       schema:
    ///         openAPIV3Schema:
    ///           type: object
    ///           properties: { min: { type: integer }, max: { type: integer } }
    ///           x-kubernetes-validations: [{ rule: self.min <= self.max, message: min must not exceed max }]
    /// ---
    /// { apiVersion: example.com/v1, kind: Pool, metadata: { name: web }, min: 3, max: 2 }
    /// ```
    ///
    /// ```yaml extract good
    /// apiVersion: apiextensions.k8s.io/v1
    /// kind: CustomResourceDefinition
    /// metadata: { name: pools.example.com }
    /// spec:
    ///   group: example.com
    ///   scope: Namespaced
    ///   names: { kind: Pool, plural: pools }
    ///   versions:
    ///     - name: v1
    ///       served: true
    ///       storage: true
    ///       schema:
    ///         openAPIV3Schema:
    ///           type: object
    ///           properties: { min: { type: integer }, max: { type: integer } }
    ///           x-kubernetes-validations: [{ rule: self.min <= self.max, message: min must not exceed max }]
    /// ---
    /// { apiVersion: example.com/v1, kind: Pool, metadata: { name: web }, min: 2, max: 3 }
    /// ```
    const BROKEN_RULE = error("crd/rule");

    /// A rule of the definition ends in an error on this value, as when it reads a field that is left out.
    ///
    /// The API server refuses the resource, just as if the rule were false.
    ///
    /// ```yaml extract bad
    /// apiVersion: apiextensions.k8s.io/v1
    /// kind: CustomResourceDefinition
    /// metadata: { name: pools.example.com }
    /// spec:
    ///   group: example.com
    ///   scope: Namespaced
    ///   names: { kind: Pool, plural: pools }
    ///   versions:
    ///     - name: v1
    ///       served: true
    ///       storage: true
    ///       schema:
    ///         openAPIV3Schema:
    ///           type: object
    ///           properties: { min: { type: integer }, max: { type: integer } }
    ///           x-kubernetes-validations: [{ rule: self.min <= self.max, message: min must not exceed max }]
    /// ---
    /// { apiVersion: example.com/v1, kind: Pool, metadata: { name: web }, min: 2 }
    /// ```
    ///
    /// ```yaml extract good
    /// apiVersion: apiextensions.k8s.io/v1
    /// kind: CustomResourceDefinition
    /// metadata: { name: pools.example.com }
    /// spec:
    ///   group: example.com
    ///   scope: Namespaced
    ///   names: { kind: Pool, plural: pools }
    ///   versions:
    ///     - name: v1
    ///       served: true
    ///       storage: true
    ///       schema:
    ///         openAPIV3Schema:
    ///           type: object
    ///           properties: { min: { type: integer }, max: { type: integer } }
    ///           x-kubernetes-validations: [{ rule: self.min <= self.max, message: min must not exceed max }]
    /// ---
    /// { apiVersion: example.com/v1, kind: Pool, metadata: { name: web }, min: 2, max: 3 }
    /// ```
    const FAILED_RULE = error("crd/rule-error");
}

/// The bytes of a `messageExpression`'s result that the server takes.
const LONGEST_MESSAGE: usize = 5 * 1024;

/// The work that the rules of one object may still do, and the values that they share. It serves no second object.
#[derive(Default)]
pub struct Budget {
    meter: meter::Meter,
    binder: bind::Binder,
}

/// A value to which the rules of one schema apply.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub node: &'a Node,
    /// Known and not null, with its defaults. What it holds may be unknown or secret.
    pub at: Cursor<'a>,
    /// In an update, the stored value that it replaces, if the two can be matched.
    pub old: Option<&'a Value<'a>>,
    /// The update leaves it as it was, so the server only warns of a failed rule that does not read `oldSelf`.
    pub is_unchanged: bool,
}

/// Runs the rules of the subject's own schema, and not those of its members.
pub fn validate(subject: Subject, budget: &mut Budget, findings: &mut Findings) {
    let Some(value) = subject.at.value() else { return };
    let reads_old_self = |rule: &Rule| rule.test.program().is_ok_and(|program| program.reads_old_self);
    let old = subject.old.filter(|_| subject.node.rules.iter().any(reads_old_self));
    let mut trial = Trial {
        subject,
        current: budget.binder.bind(value, subject.node),
        old: old.map(|old| budget.binder.bind(old, subject.node)),
        meter: &mut budget.meter,
        findings,
    };
    subject.node.rules.iter().for_each(|rule| trial.apply(rule));
}

/// A subject with its values as CEL has them.
struct Trial<'a, 'r> {
    subject: Subject<'a>,
    current: Boxed,
    old: Option<Boxed>,
    meter: &'r mut meter::Meter,
    findings: &'r mut Findings,
}

impl Trial<'_, '_> {
    fn apply(&mut self, rule: &Rule) {
        let program = match rule.test.program() {
            Ok(program) => program,
            Err(Unusable::Malformed(_)) => return self.leave(rule, "is not well-formed CEL"),
            Err(Unusable::Unsupported(doubt)) => return self.leave(rule, doubt),
        };
        let old: Option<Boxed> = match &self.old {
            _ if !program.reads_old_self => None,
            old if rule.is_old_self_optional => Some(Box::new(CelOptional::from(old.clone()))),
            Some(old) => Some(old.clone()),
            // A rule on a change has nothing to say of a new value.
            None => return,
        };
        match program.run(&self.current, old, self.meter) {
            Ending::Exact(cel::Value::Bool(true)) => {}
            Ending::Exact(cel::Value::Bool(false)) => {
                self.report_broken(rule, self.subject.is_unchanged && !program.reads_old_self);
            }
            Ending::Exact(_) => self.leave(rule, "gives neither true nor false"),
            Ending::Inexact(_) => self.leave(rule, "formats a value that the server may write otherwise"),
            Ending::Undecided(doubt) => self.leave(rule, &doubt),
            Ending::Failed(error) => self.report_failed(rule, &error),
        }
    }

    fn leave(&mut self, rule: &Rule, doubt: &str) {
        let reason = format!("the rule `{}` {}", excerpt(&rule.test.source), excerpt(doubt));
        self.findings.leave_rule_unchecked(self.subject.at.pointer(), reason);
    }

    /// Whether text that a rule makes of its values could give a secret away.
    fn holds_secret(&self) -> bool {
        let Subject { at, old, .. } = self.subject;
        at.is_secret() || at.value().into_iter().chain(old).any(Value::holds_secret)
    }

    fn report_failed(&mut self, rule: &Rule, error: &cel::ExecutionError) {
        let cause = if self.holds_secret() { String::new() } else { format!(": {}", wording::cause(error)) };
        let message = format_args!("the rule `{}` ends in an error{cause}", excerpt(&rule.test.source));
        let help = match rule.message.as_str() {
            "" => "Give the rule each value that it reads, in the form that it expects.".to_owned(),
            message => format!("The rule's own message is: {}", plain(message)),
        };
        self.findings.add(&FAILED_RULE, place(self.subject.at), message).help(help);
    }

    fn report_broken(&mut self, rule: &Rule, is_tolerated: bool) {
        let source = excerpt(&rule.test.source);
        let message = match self.computed_message(rule) {
            Some(message) => message,
            None if rule.message.is_empty() => format!("this breaks the rule `{source}`"),
            None => plain(&rule.message),
        };
        let advice = match rule.reason.as_str() {
            "FieldValueRequired" => "Set what is required here",
            "FieldValueForbidden" => "Remove what is forbidden here",
            "FieldValueDuplicate" => "Remove the duplicate",
            _ => "Change the value",
        };
        let place = self.blamed_place(rule);
        self.findings
            .add(if is_tolerated { &UNCHANGED_FAULT } else { &BROKEN_RULE }, place, message)
            .help(format_args!("{advice}, so that the definition's rule `{source}` holds."));
    }

    /// Where `fieldPath` leads. A field that is left out is shown at the object that lacks it.
    fn blamed_place(&self, rule: &Rule) -> Place {
        let keys = rule::follow(&rule.field_path, self.subject.node).unwrap_or_default();
        let (mut at, mut rest) = (self.subject.at, &keys[..]);
        while let [key, after @ ..] = rest
            && let Some(entry) = at.value().and_then(|object| object.entry(key))
        {
            (at, rest) = (at.entry(&entry.key), after);
        }
        let mut place = place(at);
        if !at.is_secret() {
            place.pointer += &pointer::join(rest);
        }
        place
    }

    /// The result of `messageExpression`, if it is one that the server would show.
    fn computed_message(&mut self, rule: &Rule) -> Option<String> {
        if rule.message_expression.source.is_empty() || self.holds_secret() {
            return None;
        }
        // The server never makes `oldSelf` optional here.
        let ending = rule.message_expression.program().ok()?.run(&self.current, self.old.clone(), self.meter);
        let (Ending::Exact(cel::Value::String(text)) | Ending::Inexact(cel::Value::String(text))) = ending else {
            return None;
        };
        let text = text.trim();
        ((1..=LONGEST_MESSAGE).contains(&text.len()) && !text.contains('\n')).then(|| plain(text))
    }
}

/// A list or an object is shown at its key, and not as a whole.
fn place(at: Cursor) -> Place {
    if at.value().is_some_and(|value| value.is_map() || value.is_list()) { at.key_place() } else { at.place() }
}
