//! A message names a field as the file does.

use crate::*;

/// The message, help and fix title of each problem.
fn words(text: &str) -> String {
    let extraction = extract(text);
    let words = all_problems(&extraction).into_iter().flat_map(|problem| {
        [Some(&problem.message), problem.help.as_ref(), problem.fix.as_ref().map(|fix| &fix.title)]
    });
    words.flatten().cloned().collect::<Vec<_>>().join("\n")
}

fn terraform(scheduling: &str) -> String {
    words(&format!("resource \"google_compute_instance\" \"a\" {{\n  scheduling {{\n{scheduling}\n  }}\n}}\n"))
}

fn pulumi(resource: &str, scheduling: &str) -> String {
    words(&format!(
        "resources:\n  a:\n    type: gcp:compute:{resource}\n    properties: {{ scheduling: {scheduling} }}\n"
    ))
}

#[test]
fn terraform_gets_its_own_names() {
    let said = terraform("preemptible = true\nautomatic_restart = true");
    assert!(said.starts_with("automatic_restart cannot be true"), "{said}");
    assert!(said.contains("Set automatic_restart to false") && !said.contains("automaticRestart"), "{said}");
}

#[test]
fn pulumi_gets_the_singular_where_its_resource_has_it() {
    let said = pulumi("Instance", "{ provisioningModel: FLEX_START, automaticRestart: false }");
    assert!(said.contains("maxRunDuration is not set"), "{said}");
    let said = pulumi("InstanceTemplate", "{ localSsdRecoveryTimeouts: 1 }");
    assert!(said.starts_with("localSsdRecoveryTimeouts must be a list"), "{said}");
}

#[test]
fn what_the_user_wrote_stays_as_it_is() {
    let said = terraform(r#"on_host_maintenance = "a\" automaticRestart""#);
    assert!(said.contains(r#""a\" automaticRestart""#), "{said}");
    let said = terraform("automaticRestart = true");
    assert!(said.contains(r#""automaticRestart"; did you mean automatic_restart?"#), "{said}");
}
