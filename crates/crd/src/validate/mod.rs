//! Holds a custom resource to its schema, and then to its rules. The table has seen to its fields and their types.

mod alternatives;
mod collections;
mod embedded;
mod scalars;

use crate::cel;
use crate::prelude::*;
use plumbline_schema::check::check_choice;
use plumbline_syntax::json;
use plumbline_syntax::problem::Code;
use std::collections::BTreeMap;

plumbline_syntax::codes! {
    /// A value of a custom resource breaks a limit that its definition sets, such as a pattern, a format or a length.
    ///
    /// ```yaml extract bad
    /// apiVersion: apiextensions.k8s.io/v1
    /// kind: CustomResourceDefinition
    /// metadata: { name: queues.example.com }
    /// spec:
    ///   group: example.com
    ///   scope: Namespaced
    ///   names: { kind: Queue, plural: queues }
    ///   versions:
    ///     - name: v1
    ///       served: true
    ///       storage: true
    ///       schema: { openAPIV3Schema: { type: object, properties: { topic: { type: string, pattern: "^[a-z]+$" } } } }
    /// ---
    /// { apiVersion: example.com/v1, kind: Queue, metadata: { name: orders }, topic: Orders }
    /// ```
    ///
    /// ```yaml extract good
    /// apiVersion: apiextensions.k8s.io/v1
    /// kind: CustomResourceDefinition
    /// metadata: { name: queues.example.com }
    /// spec:
    ///   group: example.com
    ///   scope: Namespaced
    ///   names: { kind: Queue, plural: queues }
    ///   versions:
    ///     - name: v1
    ///       served: true
    ///       storage: true
    ///       schema: { openAPIV3Schema: { type: object, properties: { topic: { type: string, pattern: "^[a-z]+$" } } } }
    /// ---
    /// { apiVersion: example.com/v1, kind: Queue, metadata: { name: orders }, topic: orders }
    /// ```
    const SCHEMA = error("crd/schema");

    /// An update leaves a value as it was, and the definition no longer allows that value.
    ///
    /// The API server lets it pass until it is changed, so that a stricter definition does not lock old objects.
    pub const UNCHANGED_FAULT = warning("crd/unchanged-fault");
}

/// After one of these, the server runs no rule: a rule may rely on types, required fields and upper limits.
const STOP_RULES: [&Code; 5] =
    [&codes::WRONG_TYPE, &codes::NOT_A_CHOICE, &codes::MISSING_FIELD, &codes::TOO_MANY_ITEMS, &codes::UNKNOWN_FIELD];

pub struct Walk<'f> {
    findings: &'f mut Findings,
    /// The places of the other faults that stop the rules.
    stopping: Vec<String>,
}

/// `replicas` has the steps to each count that the scale subresource reads.
pub fn resource<'a>(
    object: Cursor<'a>,
    stored: Option<&'a Value<'a>>,
    root: &'a Node,
    replicas: &'a [Vec<String>],
    findings: &mut Findings,
) {
    let mut walk = Walk::new(findings);
    walk.changed(object, stored, root);
    let stopping = walk.stopping;
    embedded::validate(object, root, findings);
    for steps in replicas {
        scalars::replica_count(steps.iter().fold(object, |at, step| at.field(step)), findings);
    }
    let is_stopping = |problem: &mut plumbline_syntax::problem::Problem| {
        STOP_RULES.iter().any(|code| code.name == problem.code) || stopping.contains(&problem.pointer)
    };
    if !findings.errors_within(&object.pointer()).any(is_stopping) {
        let subject = cel::Subject { node: root, at: object, old: stored, is_unchanged: false };
        run_rules(subject, &mut cel::Budget::default(), findings);
    } else if root.has_rules() {
        findings.leave_rule_unchecked(
            object.pointer(),
            "the definition's rules run only once the errors are mended".to_owned(),
        );
    }
}

impl<'f> Walk<'f> {
    pub fn new(findings: &'f mut Findings) -> Self {
        Self { findings, stopping: Vec::new() }
    }

    /// An update is not refused for a value that it leaves as it was.
    fn changed<'a>(&mut self, at: Cursor<'a>, old: Option<&'a Value<'a>>, node: &'a Node) {
        let is_unchanged = old.is_some() && at.as_written() == old;
        self.value(at, old.filter(|_| !is_unchanged), node);
        if is_unchanged && self.findings.errors() > 0 {
            self.findings.soften_within(&at.pointer(), &UNCHANGED_FAULT, &codes::UNKNOWN_FIELD);
        }
    }

    pub fn value<'a>(&mut self, at: Cursor<'a>, old: Option<&'a Value<'a>>, node: &'a Node) {
        if at.is_opaque() {
            return self.name_stray_keys(at, node);
        }
        let null = Value::of(Data::Null);
        let value = at.value().unwrap_or(&null);
        if !(node.kind.takes(value) || (value.is_null() && node.is_nullable)) {
            let message = format_args!("this must be {}, but is {}", node.kind.noun(), value.kind());
            self.findings.add(&codes::WRONG_TYPE, at, message).help(format_args!("Write {}.", node.kind.noun()));
            return;
        }
        self.choice(at, value, node);
        match &value.data {
            Data::String(text) => self.text(at, text, node),
            Data::Number(text) => self.number(at, text, node),
            Data::List(_) => self.list(at, node),
            Data::Map(_) => self.object(at, node),
            _ => {}
        }
        for (member, old, schema) in members(at, old, node) {
            self.changed(member, old, schema);
        }
        if !value.is_null() {
            self.alternatives(at, node);
        }
    }

    fn choice(&mut self, at: Cursor, value: &Value, node: &Node) {
        if node.choices.is_empty()
            || !value.is_certain()
            || (!value.is_null() && node.choices.iter().any(|choice| choice == value))
        {
            return;
        }
        let texts: Vec<&str> = node.choices.iter().filter_map(Value::as_str).collect();
        if value.as_str().is_some() && texts.len() == node.choices.len() {
            check_choice(at, &texts, self.findings);
        } else {
            let listed: Vec<String> = node.choices.iter().take(20).map(json::compact).collect();
            self.findings
                .add(&codes::NOT_A_CHOICE, at, format_args!("{at} is not a choice here"))
                .help(format_args!("Use one of: {}.", listed.join(", ")));
        }
    }

    /// Where an object stands in place of something else, the server names its keys as unknown fields.
    fn name_stray_keys(&mut self, at: Cursor, node: &Node) {
        let Some(value) = at.as_written().filter(|value| !node.kind.takes(value) && !at.is_secret()) else { return };
        let Some(mut error) = self.findings.error_within(&at.pointer()) else { return };
        let items = value.items().iter().enumerate().map(|(index, item)| (format!("{}/{index}", at.pointer()), item));
        for (pointer, object) in items.chain([(at.pointer(), value)]).filter(|(_, object)| !object.secret).take(20) {
            for entry in object.entries().iter().take(20) {
                let pointer = plumbline_syntax::tree::pointer::child(&pointer, &entry.key);
                error.related(Place { pointer, span: entry.key_span, ..at.place() }, "so this is no field");
            }
        }
    }
}

type Member<'a> = (Cursor<'a>, Option<&'a Value<'a>>, &'a Node);

/// Each member that has a schema, with the stored value that it replaces. Items are matched only in a list with keys.
fn members<'a>(at: Cursor<'a>, old: Option<&'a Value<'a>>, node: &'a Node) -> Vec<Member<'a>> {
    let all = (0..at.visible()).map(|index| at.member(index));
    if !at.value().is_some_and(Value::is_list) {
        let stored: BTreeMap<&str, &Value> =
            old.iter().flat_map(|old| old.entries()).map(|entry| (&*entry.key, &entry.value)).collect();
        return all
            .filter_map(|member| Some((member, stored.get(member.label()).copied(), node.member(member.label())?)))
            .collect();
    }
    let Some(schema) = node.items.as_deref() else { return Vec::new() };
    let key = |item: &Value| collections::identity(item, &node.list_type).filter(|_| node.list_type != ListType::Set);
    let stored: BTreeMap<String, &Value> =
        old.iter().flat_map(|old| old.items()).filter_map(|item| Some((key(item)?, item))).collect();
    let replaced = |item: Cursor| stored.get(&key(item.as_written().filter(|_| !stored.is_empty())?)?).copied();
    all.map(|item| (item, replaced(item), schema)).collect()
}

fn run_rules(subject: cel::Subject, budget: &mut cel::Budget, findings: &mut Findings) {
    let cel::Subject { node, at, old, .. } = subject;
    if at.value().is_none() {
        return;
    }
    let is_unchanged = subject.is_unchanged || (old.is_some() && at.as_written() == old);
    if !node.rules.is_empty() {
        cel::validate(cel::Subject { is_unchanged, ..subject }, budget, findings);
    }
    for (at, old, node) in members(at, old, node) {
        run_rules(cel::Subject { node, at, old: old.filter(|old| !old.is_null()), is_unchanged }, budget, findings);
    }
}
