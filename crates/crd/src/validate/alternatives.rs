//! `allOf`, `anyOf`, `oneOf` and `not`.

use super::{SCHEMA, Walk};
use crate::prelude::*;
use plumbline_syntax::problem::Problem;

const REASONS_SHOWN: usize = 20;

impl Walk<'_> {
    pub(super) fn alternatives<'a>(&mut self, at: Cursor<'a>, node: &'a Node) {
        node.all_of.iter().for_each(|part| self.value(at, None, part));
        if node.any_of.is_empty() && node.one_of.is_empty() && node.not.is_none() {
            return;
        }
        // What is unknown or at fault inside may decide which form fits.
        let is_sure = at.certain().is_some();
        for (forms, is_exclusive) in [(&node.any_of, false), (&node.one_of, true)] {
            let trials: Vec<_> = forms.iter().map(|form| trial(at, form)).collect();
            let fitting = trials.iter().filter(|trial| trial.faults.is_empty()).count();
            if fitting == 0 && !trials.is_empty() {
                self.fits_none(at, &trials);
            } else if fitting > 1 && is_exclusive && is_sure {
                self.findings
                    .add(
                        &SCHEMA,
                        at.key_place(),
                        format_args!("this fits {fitting} of the definition's forms, and must fit exactly one"),
                    )
                    .help(
                        help_among(forms, "Keep only one of")
                            .unwrap_or("Remove what belongs to the others.".to_owned()),
                    );
            }
        }
        if let Some(refused) = node.not.as_deref().filter(|refused| is_sure && trial(at, refused).faults.is_empty()) {
            self.findings.add(&SCHEMA, at.key_place(), "this has a form that the definition rules out").help(
                help_among(std::slice::from_ref(refused), "Do not set")
                    .unwrap_or("See `not` in the definition.".to_owned()),
            );
        }
    }

    fn fits_none(&mut self, at: Cursor, trials: &[Trial]) {
        // The server adds the faults of the form that came nearest, and some of those stop the rules.
        if trials.iter().min_by_key(|trial| trial.faults.len()).is_some_and(|nearest| nearest.stops_rules) {
            self.stopping.push(at.pointer());
        }
        let mut draft = self.findings.add(
            &SCHEMA,
            at.key_place(),
            format_args!("this fits none of the definition's {} forms", trials.len()),
        );
        let firsts: Vec<&str> =
            trials.iter().take(4).filter_map(|trial| Some(&*trial.faults.first()?.message)).collect();
        draft.help(format_args!("Mend one of these: {}.", firsts.join("; ")));
        for fault in trials.iter().flat_map(|trial| &trial.faults).take(REASONS_SHOWN) {
            draft.related(Place { pointer: fault.pointer.clone(), span: fault.span, ..at.place() }, &fault.message);
        }
    }
}

struct Trial {
    faults: Vec<Problem>,
    stops_rules: bool,
}

fn trial<'a>(at: Cursor<'a>, form: &'a Node) -> Trial {
    let mut findings = Findings::default();
    let mut walk = Walk::new(&mut findings);
    walk.value(at, None, form);
    let stops_rules = !walk.stopping.is_empty();
    let faults = findings.problems;
    Trial {
        stops_rules: stops_rules
            || faults.iter().any(|fault| super::STOP_RULES.iter().any(|code| code.name == fault.code)),
        faults,
    }
}

/// Most forms only require some fields, and can be named by those.
fn help_among(forms: &[Node], lead: &str) -> Option<String> {
    let names: Option<Vec<String>> =
        forms.iter().map(|form| (!form.required.is_empty()).then(|| form.required.join(" with "))).collect();
    Some(format!("{lead} {}.", names?.join(", ")))
}
