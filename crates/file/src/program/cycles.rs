//! Resources and variables that wait for themselves.

use super::codes::CYCLE;
use super::names::Names;
use plumbline_syntax::problem::{Findings, Place};
use plumbline_syntax::text::Quoted;
use std::fmt::Write;

const NAMES_SHOWN: usize = 6;

/// A reference to the definition with the index `target`.
pub(super) struct Use {
    pub target: usize,
    pub place: Place,
}

#[derive(Clone, Copy)]
enum Visit {
    NotYet,
    /// On the way being followed, at this depth.
    Open(usize),
    Done,
}

/// Reports each reference that closes a cycle. The way is kept in a list, because a chain may be longer than the stack.
pub(super) fn report(names: &Names, uses: &[Vec<Use>], findings: &mut Findings) {
    let mut visits = vec![Visit::NotYet; uses.len()];
    // Each definition on the way, with how many of its uses have been followed.
    let mut way = Vec::new();
    for start in 0..uses.len() {
        if matches!(visits[start], Visit::NotYet) {
            visits[start] = Visit::Open(0);
            way.push((start, 0));
        }
        while let Some((user, followed)) = way.last_mut() {
            let Some(Use { target, place }) = uses[*user].get(*followed) else {
                visits[*user] = Visit::Done;
                way.pop();
                continue;
            };
            *followed += 1;
            match visits[*target] {
                Visit::NotYet => {
                    visits[*target] = Visit::Open(way.len());
                    way.push((*target, 0));
                }
                Visit::Open(depth) => {
                    findings
                        .add(&CYCLE, place.clone(), describe(names, &way[depth..]))
                        .help("Remove one of these references. Pulumi cannot start with any of them.");
                }
                Visit::Done => {}
            }
        }
    }
}

/// Starts from the last of `cycle`, which holds the reference that is reported.
fn describe(names: &Names, cycle: &[(usize, usize)]) -> String {
    let Some(((last, _), others)) = cycle.split_last() else { return String::new() };
    let last = names.all[*last];
    let mut message = format!("the {} {} depends on itself", last.kind.noun(), Quoted(last.name));
    for (count, (other, _)) in others.iter().take(NAMES_SHOWN).enumerate() {
        let _ = write!(message, "{} {}", if count == 0 { ", through" } else { "," }, Quoted(names.all[*other].name));
    }
    if others.len() > NAMES_SHOWN {
        let _ = write!(message, " and {} more", others.len() - NAMES_SHOWN);
    }
    message
}
