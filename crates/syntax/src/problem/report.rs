//! The results that callers see.

use crate::text::{Range, Span, TextEdit};
use crate::tree::Patch;
use plumbline_macros::wire;
use std::fmt::{self, Display, Formatter};

/// The verdict on a value or a text.
#[wire]
pub struct Report {
    /// True when there is no error. Warnings do not count.
    pub valid: bool,
    /// In document order.
    pub problems: Vec<Problem>,
    /// The unknowns, which could not be judged.
    pub unchecked: Vec<Unchecked>,
}

/// An error means that the real system refuses the value, or that it cannot work. A warning is a likely mistake.
#[wire]
#[derive(Copy)]
pub enum Severity {
    Error,
    Warning,
}

#[wire]
pub struct Problem {
    /// Stable across releases, such as `kubernetes/duplicate-taint`.
    #[tsify(type = "ProblemCode | (string & {})")]
    pub code: &'static str,
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// RFC 6901. It ends at a secret map, whose keys are part of the secret.
    pub pointer: String,
    /// From 0, where the text holds several documents. Empty ones are not counted.
    pub document: Option<u32>,
    #[serde(skip)]
    pub span: Span,
    /// The whole value, quotes included, or the key where the key is at fault. Only for text.
    pub range: Option<Range>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub related: Vec<Related>,
    pub fix: Option<Fix>,
    /// True where one of its places holds a secret or shares a line with one, so that no line of it may be shown.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub secret: bool,
}

/// Another place that plays a part in a problem.
#[wire]
pub struct Related {
    pub pointer: String,
    pub message: String,
    #[serde(skip)]
    pub span: Span,
    pub range: Option<Range>,
}

#[wire]
pub struct Fix {
    pub title: String,
    /// Whether it may be applied unasked.
    pub safe: bool,
    /// Empty where only text can say it.
    pub patches: Vec<Patch>,
    /// Given where `patches` is empty.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub edits: Vec<TextEdit>,
}

#[wire]
pub struct Unchecked {
    pub pointer: String,
    pub document: Option<u32>,
    /// Why a rule could not be run here. An unknown value needs no reason.
    pub reason: Option<String>,
}

/// Why a call could not do its job. JavaScript sees it as a thrown `ValidationError`.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub problems: Vec<Problem>,
}

impl Problem {
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl Report {
    /// `value` if the report is valid, and otherwise its problems.
    pub fn admit<T>(self, value: T) -> Result<T, Refusal> {
        if self.valid { Ok(value) } else { Err(self.into()) }
    }
}

impl From<Report> for Refusal {
    fn from(report: Report) -> Self {
        Self { problems: report.problems }
    }
}

impl Display for Refusal {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 5;
        let mut count = 0;
        for error in self.problems.iter().filter(|problem| problem.is_error()) {
            if count < SHOWN {
                write!(out, "{}{}", if count > 0 { "; " } else { "" }, error.message)?;
                if !error.pointer.is_empty() {
                    write!(out, " (at {})", crate::text::Quoted(&error.pointer))?;
                }
            }
            count += 1;
        }
        if count > SHOWN { write!(out, "; and {} more", count - SHOWN) } else { Ok(()) }
    }
}

impl std::error::Error for Refusal {}
