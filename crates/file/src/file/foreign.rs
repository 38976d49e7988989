//! Knows the files that lie beside infrastructure code and are plainly something else.

use crate::find::base_name;
use plumbline_syntax::tree::Value;

pub const KUSTOMIZATION: &str = "a kustomization; check what it builds with kustomize build | plumbline check -";

/// By the start and the end of their names. An empty end stands for any of YAML's or JSON's.
const NAMES: [(&str, &str, &str); 19] = [
    ("kustomization", "", KUSTOMIZATION),
    ("plumbline.", "", "the settings of Plumbline"),
    ("Pulumi.", "", "the settings of a Pulumi stack"),
    ("PulumiPolicy.", "", "a Pulumi policy pack"),
    ("Chart.", "", "the description of a Helm chart"),
    ("values", "", "the values of a Helm chart"),
    ("", "values.yaml", "the values of a Helm chart"),
    ("helmfile", "", "a Helmfile"),
    ("docker-compose", "", "a Compose file"),
    ("compose.", "", "a Compose file"),
    ("package.", "", "a package's manifest"),
    ("", "-lock.json", "a lock file"),
    ("", "-lock.yaml", "a lock file"),
    ("npm-shrinkwrap.", "", "a lock file"),
    ("tsconfig", "", "the settings of TypeScript"),
    ("renovate.", "", "the settings of Renovate"),
    ("mkdocs.", "", "the settings of MkDocs"),
    ("Taskfile", "", "a Taskfile"),
    (".", "", "the settings of a tool"),
];

/// By the keys at their top.
const DOCUMENTS: [(&[&str], &str); 16] = [
    (&["jobs", "on"], "a workflow of GitHub Actions"),
    (&["runs", "name"], "an action for GitHub Actions"),
    (&["updates", "version"], "the settings of Dependabot"),
    (&["repos"], "the settings of pre-commit"),
    (&["stages"], "a pipeline"),
    (&["hosts", "tasks"], "an Ansible playbook"),
    (&["op", "path"], "a JSON patch"),
    (&["encryptionsalt"], "the settings of a Pulumi stack"),
    (&["$schema"], "a document with a JSON Schema of its own"),
    (&["openapi"], "an OpenAPI description"),
    (&["AWSTemplateFormatVersion"], "a CloudFormation template"),
    (&["language"], "a Pulumi package's schema, which --package or loadPackage takes"),
    (&["dependencies"], "a package's manifest"),
    (&["compilerOptions"], "the settings of TypeScript"),
    (&["services"], "a Compose file"),
    (&["TaskGroups"], "a Nomad job; ask for its allocations"),
];

const KUSTOMIZATION_KEYS: [&str; 6] = ["resources", "bases", "components", "patches", "configMapGenerator", "images"];

pub fn by_name(path: &str) -> Option<&'static str> {
    let name = base_name(path);
    let is_data = [".yaml", ".yml", ".json"].iter().any(|ending| name.ends_with(ending));
    if !is_data || matches!(name, "Pulumi.yaml" | "Pulumi.yml") {
        return None;
    }
    let known = NAMES.iter().find(|(start, end, _)| name.starts_with(start) && name.ends_with(end));
    let is_githubs = path.split(['/', '\\']).any(|folder| folder == ".github");
    known.map(|&(.., what)| what).or(is_githubs.then_some("a workflow or setting of GitHub"))
}

pub fn by_content(document: &Value) -> Option<&'static str> {
    let object = document.items().first().unwrap_or(document);
    let has = |key: &&str| object.find(key).is_some();
    let lists_paths = |key: &&str| object.get(key).is_some_and(Value::is_list);
    // The settings of a stack have a package's name before each key.
    let is_stack_setting = |config: &Value| config.entries().iter().any(|entry| entry.key.contains(':'));
    match DOCUMENTS.iter().find(|(keys, _)| keys.iter().all(has)) {
        Some(&(_, what)) => Some(what),
        None if KUSTOMIZATION_KEYS.iter().any(lists_paths) => by_name("kustomization.yaml"),
        None if object.get("config").is_some_and(is_stack_setting) => by_name("Pulumi.dev.yaml"),
        None => None,
    }
}
