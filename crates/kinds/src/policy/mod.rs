//! PodDisruptionBudget, PriorityClass.

mod disruption_budget;
mod priority_class;

use crate::prelude::*;

pub const MANUALS: &[&[Manual]] = &[];
