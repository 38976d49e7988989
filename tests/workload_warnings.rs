//! What Plumbline says of workloads that the API server accepts without a word.
#![cfg(not(target_arch = "wasm32"))]

use plumbline::api;

const POD: &str = r#"containers: [{ name: web, image: "web:1" }]"#;
const CLAIM: &str = "spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }";

/// The code and the pointer of each problem. None may be an error.
#[track_caller]
fn warnings(text: &str) -> Vec<String> {
    let found = api::extract(text, Default::default()).found;
    assert_eq!(found.len(), 1);
    let problems = &found[0].problems;
    assert!(problems.iter().all(|problem| !problem.is_error()), "{problems:?}");
    problems.iter().map(|problem| format!("{} {}", problem.code, problem.pointer)).collect()
}

fn stateful_set(name: &str, pod: &str, claim_labels: &str) -> String {
    format!(
        "apiVersion: apps/v1
kind: StatefulSet
metadata: {{ name: {name} }}
spec:
  selector: {{ matchLabels: {{ app: web }} }}
  template: {{ metadata: {{ labels: {{ app: web }} }}, spec: {{ {POD}, {pod} }} }}
  volumeClaimTemplates: [{{ metadata: {{ name: data, labels: {{ {claim_labels} }} }}, {CLAIM} }}]"
    )
}

fn cron_job(name: &str, schedule: &str, job: &str, pod_labels: &str) -> String {
    format!(
        "apiVersion: batch/v1
kind: CronJob
metadata: {{ name: {name} }}
spec:
  schedule: '{schedule}'
  jobTemplate:
    spec: {{ template: {{ metadata: {{ labels: {{ {pod_labels} }} }}, spec: {{ restartPolicy: Never, {POD} }} }}, {job} }}"
    )
}

#[test]
fn a_stateful_set_whose_pods_or_claims_would_be_refused() {
    assert!(warnings(&stateful_set(&"a".repeat(52), "", "tier: ''")).is_empty());
    assert_eq!(warnings(&stateful_set(&"a".repeat(53), "", "")), ["kubernetes/pods-refused /metadata/name"]);
    assert_eq!(
        warnings(&stateful_set("db", "", "tier: a b")),
        ["kubernetes/pods-refused /spec/volumeClaimTemplates/0/metadata/labels/tier"]
    );
}

#[test]
fn what_the_controller_of_a_stateful_set_overwrites() {
    assert_eq!(warnings(&stateful_set("db", "hostname: A", "")), ["kubernetes/no-effect /spec/template/spec/hostname"]);
    assert_eq!(
        warnings(&stateful_set("db", "volumes: [{ name: data }]", "")),
        ["kubernetes/overlap /spec/template/spec/volumes/0/name"]
    );
}

#[test]
fn a_cron_job_whose_jobs_would_be_refused() {
    let indexed = |completions| {
        cron_job(&"a".repeat(52), "@daily", &format!("completionMode: Indexed, completions: {completions}"), "")
    };
    assert!(warnings(&indexed(10)).is_empty());
    assert_eq!(warnings(&indexed(11)), ["kubernetes/pods-refused /metadata/name"]);
    assert_eq!(
        warnings(&cron_job("backup", "@daily", "", "job-name: backup")),
        ["kubernetes/pods-refused /spec/jobTemplate/spec/template/metadata/labels/job-name"]
    );
}

#[test]
fn a_schedule_that_never_comes() {
    for schedule in ["0 0 30 2 *", "0 0 31 apr,jun ?", ", * * * *"] {
        assert_eq!(warnings(&cron_job("backup", schedule, "", "")), ["kubernetes/no-effect /spec/schedule"]);
    }
    for schedule in ["0 0 29 2 *", "0 0 30 2 mon", "0 0 30 2 0-6", "0 0 31 2-3 *"] {
        assert!(warnings(&cron_job("backup", schedule, "", "")).is_empty(), "{schedule}");
    }
}
