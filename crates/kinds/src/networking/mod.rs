//! Ingress, IngressClass, NetworkPolicy.

mod class;
pub mod formats;
mod ingress;
pub mod policy;

use crate::prelude::*;

pub const MANUALS: &[&[Manual]] = &[];
