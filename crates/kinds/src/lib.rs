//! Every kind that kube-apiserver 1.34 serves by default, beyond Node.
//!
//! [`types`] is generated, and has what holds for a field wherever it stands. Each other folder has the rules of one
//! area, as plain functions that call each other, and the rows of its kinds.

mod apps;
mod autoscaling;
mod batch;
mod catalogue;
mod config;
mod derived;
mod directory;
pub mod formats;
mod networking;
mod pod;
mod policy;
mod rbac;
mod refusals;
mod retired;
mod scalars;
mod selector;
mod service;
mod shape_only;
mod storage;
mod template_metadata;
pub mod types;
mod updates;
mod warnings;

pub use catalogue::{CATALOGUE, kind};
pub use types::MODELS;

use plumbline_syntax::problem::Manual;

/// Every code that this crate declares.
pub fn manuals() -> impl Iterator<Item = &'static Manual> {
    let areas = [
        &[refusals::MANUALS, warnings::MANUALS, retired::MANUALS, catalogue::MANUALS],
        plumbline_crd::MANUALS,
        apps::MANUALS,
        autoscaling::MANUALS,
        batch::MANUALS,
        config::MANUALS,
        networking::MANUALS,
        pod::MANUALS,
        policy::MANUALS,
        rbac::MANUALS,
        service::MANUALS,
        storage::MANUALS,
    ];
    areas.into_iter().flatten().copied().flatten()
}

/// What a file of rules needs.
mod prelude {
    pub use crate::refusals::*;
    pub use crate::scalars::IntOrText;
    pub use crate::types::*;
    pub use crate::updates::*;
    pub use crate::warnings::*;
    pub use plumbline_kubernetes::kind::Kind;
    pub use plumbline_kubernetes::metadata::drop_field;
    pub use plumbline_kubernetes::metadata::name::NameRules;
    pub use plumbline_kubernetes::prelude::*;
    pub use plumbline_schema::check::{check_choice, check_format, check_key, report_flaw};
    pub use plumbline_schema::shape::Checks;
    pub use plumbline_syntax::problem::{Draft, Manual, Place};
}
