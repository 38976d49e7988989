//! An organisation's own rules, which the host supplies as functions. They run after the passes, on every value that
//! is judged, so their problems get ranges, fixes in the file's terms and the screening of secrets as any other does.

use super::{Checker, Defaults};
use crate::shape::{Cursor, Faults, Schema, Scope, Type};
use plumbline_macros::wire;
use plumbline_syntax::problem::{Code, Findings, Fix, Unchecked};
use plumbline_syntax::tree::{Data, Entry, Json, Patch, Path, Value, pointer};
use std::cell::RefCell;
use std::rc::Rc;

plumbline_syntax::codes! {
    /// A rule that was added with `extend` threw, or returned something other than a list of findings.
    ///
    /// The message names the rule. The value is not known to obey it, so this is an error even for a rule that warns.
    pub const RULE_FAILED = error("extend/rule-failed");
}

pub trait OwnRules {
    fn applies_to(&self, schema: &Schema) -> bool;

    fn judge(&self, schema: &Schema, subject: &RuleSubject) -> Vec<Answer>;
}

/// A value as an organisation's rules get it. The pointers have every step, so they must not be shown.
#[wire]
pub struct RuleSubject {
    /// With its defaults. A secret is plain here, and what cannot be read is null.
    pub value: Json,
    pub secrets: Vec<String>,
    /// The places that are unknown, or malformed and reported already.
    pub opaque: Vec<String>,
    /// The objects that may have more keys than can be seen.
    pub incomplete: Vec<String>,
    /// Whether the model itself has found an error in the value.
    pub has_errors: bool,
}

/// What one rule says of one place.
pub enum Answer {
    Finding { code: Code, pointer: String, message: String, help: Option<String>, fix: Option<Fix> },
    NotRun { pointer: String, reason: String },
}

thread_local! {
    static IN_FORCE: RefCell<Option<Rc<dyn OwnRules>>> = const { RefCell::new(None) };
}

/// Puts rules in force for this thread's checks, until the next call.
pub fn enforce(rules: Option<Rc<dyn OwnRules>>) {
    IN_FORCE.set(rules);
}

/// A value that is set aside before a server changes it.
pub(super) struct Pending {
    rules: Rc<dyn OwnRules>,
    value: Json,
    faults: Faults,
}

impl Checker<'_> {
    /// A copy of a decoded value with its defaults, if any rules are in force for it.
    pub(super) fn set_aside_for_own_rules(&self, value: &Value, path: &Path) -> Option<Pending> {
        let rules = IN_FORCE.with_borrow(Clone::clone).filter(|rules| rules.applies_to(self.schema))?;
        let (mut value, mut ignored) = (value.to_json(), Findings::default());
        if self.settings.is_patch {
            mark_incomplete(&mut value);
        }
        let mut defaulter = Checker::new(self.schema, self.settings, &mut ignored).knowing(self.faults.clone());
        defaulter.default(&mut value, path, Defaults::Cautious);
        Some(Pending { rules, value, faults: defaulter.faults })
    }

    pub(super) fn run_own_rules(&mut self, Pending { rules, value, faults }: Pending, path: &Path) {
        let base = path.pointer();
        let mut subject = RuleSubject {
            value: Value::of(Data::Null),
            secrets: path.secret.then(String::new).into_iter().collect(),
            opaque: Vec::new(),
            incomplete: Vec::new(),
            has_errors: self.findings.error_within(&base).is_some(),
        };
        subject.value = subject.plain_copy(&value, "", faults.at(path));

        for answer in rules.judge(self.schema, &subject) {
            let (Answer::Finding { pointer, .. } | Answer::NotRun { pointer, .. }) = &answer;
            let (steps, scope) = (pointer::split(pointer), Scope::new(path, &value));
            let at = follow(self.schema, scope.cursor(), &steps);
            match answer {
                Answer::NotRun { reason, .. } => self.note_not_run(at.pointer(), reason),
                Answer::Finding { code, message, help, fix, .. } => {
                    let is_large = at.value().is_some_and(|value| value.is_map() || value.is_list());
                    let mut draft =
                        self.findings.add(&code, if is_large { at.key_place() } else { at.place() }, message);
                    if let Some(help) = help {
                        draft.help(help);
                    }
                    if let Some(Fix { title, safe, patches, .. }) = fix {
                        draft.fix(title, patches.into_iter().map(|patch| as_written(patch, &value, &base)).collect());
                        if safe {
                            draft.safe();
                        }
                    }
                }
            }
        }
    }

    /// An unknown is listed already, and then only gains the reason.
    fn note_not_run(&mut self, pointer: String, reason: String) {
        let document = self.findings.document;
        let is_bare =
            |place: &&mut Unchecked| place.pointer == pointer && place.document == document && place.reason.is_none();
        match self.findings.unchecked.iter_mut().rev().find(is_bare) {
            Some(place) => place.reason = Some(reason),
            None => self.findings.leave_rule_unchecked(pointer, reason),
        }
    }
}

fn mark_incomplete(value: &mut Value) {
    value.incomplete |= value.is_map();
    value.for_each_member(&mut mark_incomplete);
}

impl RuleSubject {
    /// Copies a value without its marks, and lists where they were.
    fn plain_copy(&mut self, value: &Json, at: &str, faults: Option<&Faults>) -> Json {
        if value.secret {
            self.secrets.push(at.to_owned());
        }
        let is_unreadable = matches!(value.data, Data::Unknown(_) | Data::Broken | Data::Unreadable(_));
        if is_unreadable || faults.is_some_and(Faults::is_here) || (value.incomplete && value.is_list()) {
            self.opaque.push(at.to_owned());
            return Value::of(Data::Null);
        }
        // A misspelt key marks the field that it was meant as, which is then not known to be absent.
        let lacks_marked_field = faults.is_some_and(|faults| faults.keys().any(|key| value.child(key).is_none()));
        if value.incomplete || lacks_marked_field {
            self.incomplete.push(at.to_owned());
        }
        let mut member = |key: &str, member: &Json| {
            self.plain_copy(member, &pointer::child(at, key), faults.and_then(|faults| faults.within(key)))
        };
        match &value.data {
            Data::List(items) => {
                Value::list(items.iter().enumerate().map(|(index, item)| member(&index.to_string(), item)).collect())
            }
            Data::Map(entries) => {
                let given = entries.iter().filter(|entry| !entry.value.is_null());
                Value::map(given.map(|entry| Entry::new(entry.key.clone(), member(&entry.key, &entry.value))).collect())
            }
            scalar => Value::of(scalar.clone()),
        }
    }
}

/// The cursor at the end of the steps. The table tells a field's name, which may be shown, from a key of the user's.
fn follow<'a>(schema: &Schema, mut at: Cursor<'a>, steps: &'a [String]) -> Cursor<'a> {
    let root = Type::Object(schema.root);
    let mut ty = Some(&root);
    for step in steps {
        let field = match ty {
            Some(Type::Object(shape)) => schema.shape(*shape).field(step),
            _ => None,
        };
        at = match pointer::index(step).filter(|_| at.value().is_some_and(Value::is_list)) {
            Some(index) => at.member(index),
            None if field.is_some() => at.field(step),
            None => at.entry(step),
        };
        ty = match ty {
            Some(Type::List(item) | Type::Map(item)) => Some(&**item),
            _ => field.map(|field| &*field.ty),
        };
    }
    at
}

/// A rule sees defaults that the text lacks. This makes its patch fit the text, with the parents that it needs.
fn as_written(patch: Patch, judged: &Json, base: &str) -> Patch {
    let is_written = |at: &str| {
        let mut places = pointer::ancestors(at).chain([at]);
        places.all(|place| judged.at(place).is_some_and(|value| !value.filled && !value.is_null()))
    };
    let rebased = |path: &str| format!("{base}{path}");
    match patch {
        Patch::Replace { path, value } if is_written(&path) => Patch::Replace { path: rebased(&path), value },
        Patch::Add { mut path, mut value } | Patch::Replace { mut path, mut value } => {
            while !path.is_empty() && !is_written(pointer::parent(&path)) {
                let key = pointer::steps(&path).last().unwrap_or_default();
                value = match key.as_str() {
                    "-" | "0" => Value::list(vec![value]),
                    _ => Value::map(vec![Entry::new(key, value)]),
                };
                path = pointer::parent(&path).to_owned();
            }
            Patch::Add { path: rebased(&path), value }
        }
        Patch::Remove { path } => Patch::Remove { path: rebased(&path) },
        Patch::Move { from, path } => Patch::Move { from: rebased(&from), path: rebased(&path) },
    }
}
