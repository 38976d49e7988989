//! PriorityClass. Source: `ValidatePriorityClass` in Kubernetes.

use crate::derived::final_name;
use crate::formats::SUBDOMAIN_NAMES;
use crate::prelude::*;

const HIGHEST_VALUE: i32 = 1_000_000_000;
const SYSTEM_CLASSES: [(&str, i32); 2] =
    [("system-cluster-critical", 2_000_000_000), ("system-node-critical", 2_000_001_000)];

impl Kind for PriorityClass {
    const NAME: NameRules = SUBDOMAIN_NAMES;
    const NAME_IN_UPDATE: NameRules = crate::formats::PATH_SEGMENT_NAMES;

    fn validate_create(class: At<Self>, findings: &mut Findings) {
        // `value` is also a method of every cursor.
        let rank = class.cursor().field("value").typed::<i32>();
        match final_name(class.metadata()) {
            Some((field, name)) if name.starts_with("system-") => {
                let is_built_in = SYSTEM_CLASSES
                    .iter()
                    .any(|&(known, value)| known == name && rank.or_zero().is_none_or(|rank| rank == value));
                if !is_built_in || class.global_default().is_set() {
                    findings
                        .add(
                            &FORBIDDEN,
                            field,
                            "names that start with system- are kept for the built-in classes, as they are",
                        )
                        .help("Choose another name.");
                }
            }
            _ if class.metadata().name().is_opaque() => {}
            _ if rank.known().is_some_and(|rank| rank > HIGHEST_VALUE) => {
                findings
                    .add(&INVALID, rank, format_args!("value can be at most {HIGHEST_VALUE}, but is {rank}"))
                    .help("Lower it. Higher values are kept for the built-in classes.");
            }
            _ => {}
        }
    }

    fn validate_update<'a>(stored: At<'a, Self>, class: At<'a, Self>, findings: &mut Findings) {
        let mutable = ["apiVersion", "kind", "metadata", "description", "globalDefault"];
        immutable_except(stored, class, &mutable, findings);
    }
}
