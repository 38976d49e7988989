//! Expands the macros that the parser leaves as calls: it knows only the standard ones, and takes no others.

use super::syntax::{Unusable, call, node, parts};
use cel::IdedExpr;
use cel::common::ast::operators::{ADD, CONDITIONAL, EQUALS, LOGICAL_AND, LOGICAL_NOT, LOGICAL_OR, NOT_STRICTLY_FALSE};
use cel::common::ast::{CallExpr, ComprehensionExpr, Expr, ListExpr, LiteralValue, MapExpr};

/// The interpreter knows these two names, and builds a list or a map in place when it sees them.
pub const RESULT: &str = "@result";
const MAP_INSERT: &str = "cel.@mapInsert";
pub const SORT_BY_KEYS: &str = "@sortByAssociatedKeys";
const TARGET: &str = "@target";

pub fn expand(expression: &mut IdedExpr) -> Result<(), Unusable> {
    parts(expression).into_iter().try_for_each(expand)?;
    let Expr::Call(CallExpr { func_name: name, target: Some(target), args }) = &mut expression.expr else {
        return Ok(());
    };
    let expander = match (name.as_str(), args.len()) {
        ("all" | "exists" | "existsOne" | "exists_one", 3)
        | ("transformList" | "transformMap" | "transformMapEntry", 3 | 4) => with_two_variables,
        ("optMap" | "optFlatMap" | "sortBy", 2) => with_one_variable,
        ("or" | "orValue", 1) if !matches!(args[0].expr, Expr::Literal(_)) => lazy_fallback,
        _ => return Ok(()),
    };
    *expression = expander(name, std::mem::take(target), std::mem::take(args))?;
    Ok(())
}

fn with_two_variables(name: &str, range: IdedExpr, mut args: Vec<IdedExpr>) -> Result<IdedExpr, Unusable> {
    let (first, second) = (variable(name, args.remove(0))?, variable(name, args.remove(0))?);
    if first == second {
        return Err(Unusable::Malformed(format!("the two variables of {name} have one name")));
    }
    let (body, filter) = (args.pop().unwrap_or_default(), args.pop());
    let so_far = || ident(RESULT);
    let only_if = |condition, step| call(CONDITIONAL, vec![condition, step, so_far()]);
    let empty_map = || node(Expr::Map(MapExpr::default()));
    let (start, step) = match name {
        "all" => (truth(true), call(LOGICAL_AND, vec![so_far(), body])),
        "exists" => (truth(false), call(LOGICAL_OR, vec![so_far(), body])),
        "transformList" => (list(Vec::new()), call(ADD, vec![so_far(), list(vec![body])])),
        "transformMap" => (empty_map(), call(MAP_INSERT, vec![so_far(), ident(&first), body])),
        "transformMapEntry" => (empty_map(), call(MAP_INSERT, vec![so_far(), body])),
        _ => (integer(0), only_if(body, call(ADD, vec![so_far(), integer(1)]))),
    };
    let step = if let Some(filter) = filter { only_if(filter, step) } else { step };
    let mut fold = ComprehensionExpr { iter_var2: Some(second), ..fold(range, first, start, step) };
    match name {
        "all" => fold.loop_cond = call(NOT_STRICTLY_FALSE, vec![so_far()]),
        "exists" => fold.loop_cond = call(NOT_STRICTLY_FALSE, vec![call(LOGICAL_NOT, vec![so_far()])]),
        "existsOne" | "exists_one" => fold.result = call(EQUALS, vec![so_far(), integer(1)]),
        _ => {}
    }
    Ok(node(Expr::Comprehension(Box::new(fold))))
}

fn with_one_variable(name: &str, target: IdedExpr, mut args: Vec<IdedExpr>) -> Result<IdedExpr, Unusable> {
    let (variable, body) = (variable(name, args.remove(0))?, args.remove(0));
    if name == "sortBy" {
        let step = call(ADD, vec![ident(RESULT), list(vec![body])]);
        let keys = node(Expr::Comprehension(Box::new(fold(ident(TARGET), variable, list(Vec::new()), step))));
        return Ok(bind(TARGET, target, on_target(SORT_BY_KEYS, vec![keys])));
    }
    let mapped = bind(&variable, on_target("value", Vec::new()), body);
    let present = if name == "optMap" { call("optional.of", vec![mapped]) } else { mapped };
    Ok(if_present(target, present, call("optional.none", Vec::new())))
}

/// The server evaluates a fallback only where it is needed, so an error in it may not count.
fn lazy_fallback(name: &str, target: IdedExpr, mut args: Vec<IdedExpr>) -> Result<IdedExpr, Unusable> {
    let present = if name == "or" { ident(TARGET) } else { on_target("value", Vec::new()) };
    Ok(if_present(target, present, args.remove(0)))
}

fn if_present(optional: IdedExpr, present: IdedExpr, absent: IdedExpr) -> IdedExpr {
    bind(TARGET, optional, call(CONDITIONAL, vec![on_target("hasValue", Vec::new()), present, absent]))
}

/// Gives a value a name, as the accumulator of a loop over nothing.
fn bind(name: &str, value: IdedExpr, result: IdedExpr) -> IdedExpr {
    let empty = fold(list(Vec::new()), "@unused".to_owned(), value, truth(false));
    node(Expr::Comprehension(Box::new(ComprehensionExpr { accu_var: name.to_owned(), result, ..empty })))
}

fn fold(range: IdedExpr, variable: String, start: IdedExpr, step: IdedExpr) -> ComprehensionExpr {
    ComprehensionExpr {
        iter_range: range,
        iter_var: variable,
        iter_var2: None,
        accu_var: RESULT.to_owned(),
        accu_init: start,
        loop_cond: truth(true),
        loop_step: step,
        result: ident(RESULT),
    }
}

fn variable(of_macro: &str, argument: IdedExpr) -> Result<String, Unusable> {
    match argument.expr {
        Expr::Ident(name) => Ok(name),
        _ => Err(Unusable::Malformed(format!("a variable of {of_macro} must be a plain name"))),
    }
}

fn on_target(name: &str, args: Vec<IdedExpr>) -> IdedExpr {
    node(Expr::Call(CallExpr { func_name: name.to_owned(), target: Some(Box::new(ident(TARGET))), args }))
}

fn ident(name: &str) -> IdedExpr {
    node(Expr::Ident(name.to_owned()))
}

fn list(items: Vec<IdedExpr>) -> IdedExpr {
    node(Expr::List(ListExpr::new(items)))
}

fn truth(value: bool) -> IdedExpr {
    node(Expr::Literal(LiteralValue::Boolean(value.into())))
}

pub fn integer(value: i64) -> IdedExpr {
    node(Expr::Literal(LiteralValue::Int(value.into())))
}
