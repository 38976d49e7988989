//! Regular expressions: `matches`, `find` and `findAll`.

use super::{Answer, Arg, string, strings, truth};
use crate::cel::meter::{Outcome, charge, failure, has_paid_for, note_paid_for, undecided};
use crate::pattern;
use regex::Regex;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

pub const NAMES: &[&str] = &["matches", "find", "findAll"];

/// Compiled patterns that are kept between objects.
const KEPT_PATTERNS: usize = 256;
/// The steps to compile one state of a pattern, and one of a pattern that has a class of Unicode.
const STEPS_TO_COMPILE: u64 = 20;
const STEPS_TO_COMPILE_UNICODE: u64 = 2_000;
/// A search may try each state at each byte, and so many tries make a step.
const TRIES_IN_A_STEP: u64 = 8;

thread_local! {
    static COMPILED: RefCell<BTreeMap<String, Rc<Regex>>> = RefCell::default();
}

pub fn call<'v>(name: &str, args: &[Arg<'_, 'v>]) -> Answer<'v> {
    let &[Arg::Text(text), Arg::Text(pattern), ref rest @ ..] = args else { return Ok(None) };
    let states = states(pattern);
    let regex = compiled(pattern, states)?;
    let pay_to_search = |bytes: usize| charge(1 + states.saturating_mul(bytes as u64) / TRIES_IN_A_STEP);
    pay_to_search(text.len())?;
    let most = match (name, rest) {
        ("matches", []) => return Ok(Some(truth(regex.is_match(text)))),
        ("find", []) => return Ok(Some(string(regex.find(text).map_or("", |found| found.as_str())))),
        ("findAll", []) => usize::MAX,
        ("findAll", &[Arg::Int(most)]) => usize::try_from(most).unwrap_or(usize::MAX),
        _ => return Ok(None),
    };
    // Each further search may read to the end of the text again.
    let paid =
        regex.find_iter(text).take(most).map(|found| pay_to_search(text.len() - found.end()).map(|()| found.as_str()));
    Ok(Some(strings(paid.collect::<Outcome<Vec<_>>>()?)))
}

fn compiled(pattern: &str, states: u64) -> Outcome<Rc<Regex>> {
    // Each object pays once, kept or not, so that its result does not depend on what was checked before it.
    let has_unicode = pattern.contains(r"\p") || pattern.contains(r"\P");
    let steps = states.saturating_mul(if has_unicode { STEPS_TO_COMPILE_UNICODE } else { STEPS_TO_COMPILE });
    if !has_paid_for(pattern) {
        charge(steps)?;
    }
    let regex =
        COMPILED.with_borrow(|kept| kept.get(pattern).cloned()).map_or_else(|| compile_and_keep(pattern), Ok)?;
    note_paid_for(pattern);
    Ok(regex)
}

fn compile_and_keep(pattern: &str) -> Outcome<Rc<Regex>> {
    pattern::check(pattern).map_err(|cause| failure(format_args!("a pattern is malformed: {cause}")))?;
    let regex = Rc::new(pattern::compile(pattern).map_err(|_| undecided("has a pattern that is too large"))?);
    COMPILED.with_borrow_mut(|kept| {
        if kept.len() == KEPT_PATTERNS {
            kept.clear();
        }
        kept.insert(pattern.to_owned(), regex.clone());
    });
    Ok(regex)
}

/// Roughly how many states a pattern compiles to. A count such as `{1,63}` copies the character or group before it.
fn states(pattern: &str) -> u64 {
    let (mut total, mut last_part, mut group_starts) = (1u64, 1, Vec::new());
    for (index, byte) in pattern.bytes().enumerate() {
        match byte {
            b'(' => group_starts.push(total),
            b')' => last_part = total - group_starts.pop().unwrap_or(0),
            b'{' => {
                let is_count = |byte: &u8| byte.is_ascii_digit() || *byte == b',';
                let length = pattern[index + 1..].bytes().take(10).take_while(is_count).count();
                let counts = pattern[index + 1..][..length].split(',').filter_map(|count| count.parse::<u64>().ok());
                total = total.saturating_add(last_part.saturating_mul(counts.max().unwrap_or(0)));
            }
            _ => (total, last_part) = (total.saturating_add(1), 1),
        }
    }
    total
}
