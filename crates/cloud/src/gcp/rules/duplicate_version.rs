//! Two versions of a group share a name.
//!
//! The API requires the names to differ. Source: Compute Engine's discovery document.
//!
//! ```yaml InstanceGroupManager
//! name: web
//! baseInstanceName: web
//! versions:
//!   - { name: main, instanceTemplate: web-v1 }
//!   - { name: main, instanceTemplate: web-v2, targetSizes: [{ fixed: 1 }] }
//! ```

use crate::gcp::InstanceGroupManager;
use crate::prelude::*;

const CODE: Code = Code::error("gcp/duplicate-version");

pub fn check(group: At<InstanceGroupManager>, findings: &mut Findings) {
    report_repeats(*group.versions(), "name", &CODE, "Give each version its own name.", findings);
}
