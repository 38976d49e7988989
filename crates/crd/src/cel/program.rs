//! An expression that is ready to run. The interpreter has no cost limit and no unknown values, so the tree is
//! rewritten to pass each variable, loop and call through a function of ours.

use super::library;
use super::macros::{self, RESULT};
use super::meter::{Ending, Meter, Outcome, charge, steps_for_bytes, undecided};
use super::syntax::{self, DEEPEST, Unusable, call, node, parts};
use super::values::{Boxed, Extent, steps_to_copy, steps_to_visit, usable};
use cel::common::ast::{CallExpr, Expr, LiteralValue};
use cel::common::types::{CelInt, CelString};
use cel::common::value::CowVal;
use cel::{Context, FunctionContext, IdedExpr};
use std::sync::LazyLock;

/// `@read(value)`, `@loop(range, steps for each item)` and `@call(name, arguments…)`. No rule can spell these.
const READ: &str = "@read";
const LOOP: &str = "@loop";
const CALL: &str = "@call";

/// Lists and maps inside one another in a variable. Loops could otherwise wrap a value until it fills the stack.
const DEEPEST_VALUE: usize = plumbline_syntax::limits::DEPTH + 32;

type Hook = for<'c, 'v> fn(&mut FunctionContext<'c, 'v>) -> Outcome<CowVal<'c, 'v>>;
type BoxedHook = Box<dyn for<'c, 'v> Fn(&mut FunctionContext<'c, 'v>) -> Outcome<CowVal<'c, 'v>> + Send + Sync>;

static ROOT: LazyLock<Context<'static, 'static>> = LazyLock::new(|| {
    let mut root = Context::with_env(library::ENVIRONMENT.clone());
    for (name, hook) in [(READ, on_read as Hook), (LOOP, on_loop), (CALL, on_call)] {
        root.add_function(name, Box::new(hook) as BoxedHook).expect("the environment has no such name");
    }
    root
});

pub struct Program {
    tree: IdedExpr,
    steps: u64,
    pub reads_old_self: bool,
}

impl Program {
    pub fn compile(source: &str) -> Result<Self, Unusable> {
        let mut tree = syntax::parse(source)?;
        if syntax::depth(&mut tree) > DEEPEST {
            return Err(syntax::too_deep());
        }
        macros::expand(&mut tree)?;
        let reads_old_self = mentions(&mut tree, "oldSelf");
        let steps = instrument(&mut tree)?;
        if syntax::depth(&mut tree) > DEEPEST {
            return Err(syntax::too_deep());
        }
        Ok(Self { tree, steps, reads_old_self })
    }

    pub fn run(&self, current: &Boxed, old: Option<Boxed>, meter: &mut Meter) -> Ending {
        meter.run(|| {
            charge(self.steps + steps_to_copy(&**current))?;
            let mut scope = ROOT.new_inner_scope();
            scope.add_variable_as_val("self", current.clone());
            if let Some(old) = old {
                scope.add_variable_as_val("oldSelf", old);
            }
            scope.resolve(&self.tree)
        })
    }
}

fn mentions(expression: &mut IdedExpr, name: &str) -> bool {
    is_named(expression, name) || parts(expression).into_iter().any(|part| mentions(part, name))
}

fn is_named(expression: &IdedExpr, wanted: &str) -> bool {
    matches!(&expression.expr, Expr::Ident(name) if name == wanted)
}

/// A variable, or a field that is reached from one.
fn is_path(expression: &IdedExpr) -> bool {
    match &expression.expr {
        Expr::Ident(name) => name != RESULT,
        Expr::Select(select) => is_path(&select.operand),
        _ => false,
    }
}

/// Puts in the hooks, and gives the steps of one evaluation. Those of a loop's body are paid when the loop starts.
fn instrument(expression: &mut IdedExpr) -> Result<u64, Unusable> {
    if is_path(expression) {
        let steps = syntax::depth(expression) as u64 + 1;
        *expression = call(READ, vec![std::mem::take(expression)]);
        return Ok(steps);
    } else if let Expr::Call(call) = &mut expression.expr {
        join_namespace(call);
    }
    let steps: Vec<u64> = parts(expression).into_iter().map(instrument).collect::<Result<_, _>>()?;
    match &mut expression.expr {
        Expr::Call(call) => route(call)?,
        Expr::Comprehension(fold) => {
            let for_each_item = macros::integer(steps[2..].iter().sum::<u64>() as i64);
            fold.iter_range = call(LOOP, vec![std::mem::take(&mut fold.iter_range), for_each_item]);
        }
        Expr::Literal(LiteralValue::String(text)) => return Ok(steps_for_bytes(text.len())),
        Expr::Literal(LiteralValue::Bytes(bytes)) => return Ok(steps_for_bytes(bytes.inner().len())),
        Expr::Struct(_) | Expr::Unspecified => {
            return Err(Unusable::Unsupported("builds a typed object, which Plumbline cannot do".to_owned()));
        }
        _ => {}
    }
    Ok(1 + steps.iter().sum::<u64>())
}

/// `sets.contains(a, b)` is parsed as a method of `sets`.
fn join_namespace(call: &mut CallExpr) {
    if let Some(IdedExpr { expr: Expr::Ident(namespace), .. }) = call.target.as_deref()
        && let name = format!("{namespace}.{}", call.func_name)
        && library::has(&name)
    {
        (call.func_name, call.target) = (name, None);
    }
}

/// Sends a call to the library, unless the interpreter can be left alone with it.
fn route(call: &mut CallExpr) -> Result<(), Unusable> {
    let name = call.func_name.as_str();
    let is_accumulating = call.args.first().is_some_and(|first| is_named(first, RESULT));
    let is_operator = name.contains(|mark: char| !mark.is_alphanumeric() && !"_.".contains(mark));
    if library::has(name) && !is_accumulating {
        let name = node(Expr::Literal(LiteralValue::String(name.to_owned().into())));
        let args = [name].into_iter().chain(call.target.take().map(|target| *target)).chain(call.args.drain(..));
        *call = CallExpr { func_name: CALL.to_owned(), target: None, args: args.collect() };
    } else if !is_operator {
        return Err(Unusable::Unsupported(format!("calls the function {name}, which Plumbline does not have")));
    }
    Ok(())
}

fn on_read<'c, 'v>(hook: &mut FunctionContext<'c, 'v>) -> Outcome<CowVal<'c, 'v>> {
    let value = hook.args.swap_remove(0);
    charge(steps_to_copy(usable(&*value)?))?;
    if Extent::of(&*value).depth > DEEPEST_VALUE {
        return Err(undecided(&format!("builds a value that nests deeper than the limit of {DEEPEST_VALUE}")));
    }
    Ok(value)
}

fn on_loop<'c, 'v>(hook: &mut FunctionContext<'c, 'v>) -> Outcome<CowVal<'c, 'v>> {
    let for_each_item = hook.args[1].downcast_ref::<CelInt>().map_or(1, |steps| *steps.inner() as u64);
    let range = hook.args.swap_remove(0);
    charge(steps_to_visit(&*range, for_each_item))?;
    Ok(range)
}

fn on_call<'c, 'v>(hook: &mut FunctionContext<'c, 'v>) -> Outcome<CowVal<'c, 'v>> {
    let name = hook.args.remove(0);
    library::call(name.downcast_ref::<CelString>().map_or("", CelString::inner), std::mem::take(&mut hook.args))
}
