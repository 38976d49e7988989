//! What Plumbline finds, as data. Printing it is the caller's job.

pub mod codes;
mod findings;
mod manual;
mod place;
mod report;

pub use codes::Code;
pub use findings::{Draft, Findings};
pub use manual::Manual;
pub use place::Place;
pub use report::{Fix, Problem, Refusal, Related, Report, Severity, Unchecked};
