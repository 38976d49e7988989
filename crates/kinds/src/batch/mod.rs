//! Job, CronJob.

mod cron_job;
mod job;
mod labels;
mod policies;
mod schedule;
pub mod spec;
mod time_zones;

use crate::prelude::*;

pub const MANUALS: &[&[Manual]] = &[];
