//! PodDisruptionBudget, PriorityClass.

use crate::prelude::*;

pub const MANUALS: &[&[Manual]] = &[];

crate::shape_only::shape_only!(crate::formats::PATH_SEGMENT_NAMES => PodDisruptionBudget, PriorityClass);
