//! What the loader can refuse. Each refusal has one problem.

use plumbline_file::packages::{DANGLING_REFERENCE, NOT_A_SCHEMA, UNKNOWN_TOKEN};
use plumbline_syntax::problem::{Code, Findings, Place, Refusal};
use plumbline_syntax::text::Quoted;

/// Tokens and references are long, and it is their end that tells them apart.
const SHOWN: usize = 200;

/// The refusal of a text that is not in Pulumi's schema language.
pub fn not_a_schema(reason: &str) -> Refusal {
    let message = format!("this is not a Pulumi package schema: {reason}");
    refusal(&NOT_A_SCHEMA, &message, "Give the JSON that `pulumi package get-schema NAME` prints.")
}

pub(crate) fn faulty_definition(message: &str) -> Refusal {
    refusal(&NOT_A_SCHEMA, message, "Mend the schema, or get it again.")
}

pub(crate) fn dangling_reference(owner: &str, reference: &str, nearest: Option<String>) -> Refusal {
    let (reference, hint) = (Quoted(reference), hint(nearest));
    let message = format!("{owner} refers to {reference:.SHOWN$}, which the schema does not define{hint}");
    refusal(&DANGLING_REFERENCE, &message, "Mend the reference, or get the schema again.")
}

pub(crate) fn unknown_token(package: &str, noun: &str, typed: &str, nearest: Option<String>) -> Refusal {
    let message = format!("the package {package} has no {noun} {:.SHOWN$}{}", Quoted(typed), hint(nearest));
    refusal(&UNKNOWN_TOKEN, &message, "Check the spelling, and the version of the schema.")
}

fn hint(nearest: Option<String>) -> String {
    nearest.map_or_else(String::new, |token| format!("; did you mean {token}?"))
}

fn refusal(code: &Code, message: &str, help: &str) -> Refusal {
    let mut findings = Findings::default();
    findings.add(code, Place::ROOT, message).help(help);
    findings.finish(None).into()
}
