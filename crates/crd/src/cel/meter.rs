//! Counts the work of a rule, so that none runs long, and says why one came to no result.

use cel::ExecutionError;
use cel::common::value::Val;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt::Display;

/// Steps that one rule may take. A step is one part of an expression, one item of a list, or a few bytes of text.
pub const RULE_STEPS: u64 = 2_000_000;
/// Steps that all the rules of one object may take.
pub const OBJECT_STEPS: u64 = 4_000_000;
const BYTES_IN_A_STEP: u64 = 16;

pub type Outcome<T> = Result<T, ExecutionError>;

#[derive(Default)]
pub struct Meter {
    spent: u64,
    /// What `spent` may reach while the current rule runs.
    limit: u64,
    /// Why an error of the current rule may be ours alone.
    doubt: Option<String>,
    /// Whether the rule made text that the server may spell otherwise.
    is_inexact: bool,
    /// Whether the rule took the sum of an empty list for an int, which may not be its type.
    has_untyped_zero: bool,
    patterns: BTreeSet<String>,
}

thread_local! {
    /// The interpreter calls values and functions with no state of ours, so the running rule's meter is lent here.
    static RUNNING: RefCell<Meter> = RefCell::default();
}

pub enum Ending {
    Exact(cel::Value),
    /// Good enough for a message, but not for a verdict.
    Inexact(cel::Value),
    /// The server has this error too.
    Failed(ExecutionError),
    /// It completes "the rule …".
    Undecided(String),
}

impl Meter {
    pub fn run(&mut self, rule: impl FnOnce() -> Outcome<cel::Value>) -> Ending {
        self.limit = OBJECT_STEPS.min(self.spent + RULE_STEPS);
        RUNNING.set(std::mem::take(self));
        let result = charge(1).and_then(|()| rule());
        *self = RUNNING.take();
        let is_stopped = self.spent > self.limit;
        self.spent = self.spent.min(self.limit);
        let is_inexact = std::mem::take(&mut self.is_inexact);
        let has_untyped_zero = std::mem::take(&mut self.has_untyped_zero);
        match (result, self.doubt.take()) {
            _ if is_stopped && self.limit == OBJECT_STEPS => {
                Ending::Undecided(format!("was stopped at the limit of {OBJECT_STEPS} steps for one object"))
            }
            _ if is_stopped => Ending::Undecided(format!("was stopped at the limit of {RULE_STEPS} steps")),
            // An error that `||` or `&&` passed over has no bearing on the result.
            (Ok(value), _) if is_inexact => Ending::Inexact(value),
            (Ok(value), _) => Ending::Exact(value),
            (Err(_), Some(doubt)) => Ending::Undecided(doubt),
            (Err(ExecutionError::UndeclaredReference(name)), _) => {
                Ending::Undecided(format!("uses the name {name}, which Plumbline does not know"))
            }
            (Err(error), _) if has_untyped_zero && !matches!(error, ExecutionError::NoSuchKey(_)) => {
                Ending::Undecided("sums an empty list whose type Plumbline cannot tell".to_owned())
            }
            (Err(error), _) => Ending::Failed(error),
        }
    }
}

/// Pays for work before it is done. The interpreter lets no operator pass over the error.
pub fn charge(steps: u64) -> Outcome<()> {
    RUNNING.with_borrow_mut(|meter| {
        meter.spent = meter.spent.saturating_add(steps);
        if meter.spent > meter.limit { Err(ExecutionError::Interrupted) } else { Ok(()) }
    })
}

pub fn steps_for_bytes(count: usize) -> u64 {
    1 + count as u64 / BYTES_IN_A_STEP
}

/// Whether a rule of this object has had the pattern compiled.
pub fn has_paid_for(pattern: &str) -> bool {
    RUNNING.with_borrow(|meter| meter.patterns.contains(pattern))
}

pub fn note_paid_for(pattern: &str) {
    RUNNING.with_borrow_mut(|meter| meter.patterns.insert(pattern.to_owned()));
}

pub fn note_inexact() {
    RUNNING.with_borrow_mut(|meter| meter.is_inexact = true);
}

pub fn note_untyped_zero() {
    RUNNING.with_borrow_mut(|meter| meter.has_untyped_zero = true);
}

/// An error that the server has too.
pub fn failure(cause: impl Display) -> ExecutionError {
    ExecutionError::function_error("", cause)
}

pub fn mismatch<'b, 'v: 'b>(function: &str, args: impl IntoIterator<Item = &'b (dyn Val + 'v)>) -> ExecutionError {
    let types: Vec<&str> = args.into_iter().map(|arg| arg.get_type().name()).collect();
    failure(format_args!("{function} does not take ({})", types.join(", ")))
}

/// An error that is ours alone. `doubt` completes "the rule …", and holds no value of the user's.
pub fn undecided(doubt: &str) -> ExecutionError {
    RUNNING.with_borrow_mut(|meter| meter.doubt = Some(doubt.to_owned()));
    failure(doubt)
}

pub fn unknown() -> ExecutionError {
    undecided("reads a value that is not known yet")
}
