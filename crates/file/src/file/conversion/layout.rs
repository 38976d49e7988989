//! Tells what a file says from how it is laid out. Only the first can be lost.

use plumbline_convert::import::FileFormat;
use plumbline_syntax::tree::{Value, pointer};

/// The keys under which a state, a plan or a preview has a resource's own data.
const RECORDED_DATA: [&str; 4] = ["inputs", "outputs", "values", "attributes"];
/// What a record has beside that data that a program asked for. The rest is the tool's bookkeeping.
const RECORDED_OPTIONS: [&str; 10] = [
    "additionalSecretOutputs",
    "aliases",
    "create_before_destroy",
    "customTimeouts",
    "deleteBeforeReplace",
    "deletedWith",
    "ignoreChanges",
    "protect",
    "replaceOnChanges",
    "retainOnDelete",
];

/// What becomes of a part of a file that neither is nor holds a converted value.
pub enum Role {
    /// It is lost.
    Content,
    /// It groups things, each of which has a role of its own.
    Section,
    /// The code says the same in its own way, or has no need of it.
    Layout,
}

/// Whether people write this format by hand, so that each thing in it deserves a warning of its own.
pub fn is_source(format: FileFormat) -> bool {
    matches!(format, FileFormat::PulumiYaml | FileFormat::Terraform)
}

fn is_record(format: FileFormat) -> bool {
    use FileFormat::{PulumiPreview, PulumiState, TerraformPlan, TerraformState};
    matches!(format, PulumiPreview | PulumiState | TerraformPlan | TerraformState)
}

/// The pointer of the resource that holds the value at `inner`.
pub fn resource_around(format: FileFormat, inner: &str) -> String {
    let steps = pointer::split(inner);
    let is_index = |step: &String| pointer::index(step).is_some();
    // JSON may have a list of blocks in place of one.
    let after_keys = |count: usize| {
        let mut keys = steps.iter().enumerate().filter(|(_, step)| !is_index(step));
        keys.nth(count).map_or(steps.len(), |(position, _)| position)
    };
    let length = match format {
        FileFormat::PulumiYaml if inner.to_ascii_lowercase().starts_with("/components/") => 4,
        FileFormat::PulumiYaml => 2,
        FileFormat::Terraform => after_keys(3),
        FileFormat::Kubectl => steps.len(),
        _ if is_record(format) => {
            let is_data =
                |pair: &[String]| (is_index(&pair[0]) || pair[0] == "newState") && RECORDED_DATA.contains(&&*pair[1]);
            steps.windows(2).position(is_data).map_or(steps.len(), |position| position + 1)
        }
        // Google's lists may lie several keys deep, as the aggregated ones do.
        FileFormat::Gcloud => steps.iter().rposition(is_index).map_or(0, |position| position + 1),
        // An API's reply is the resource, or a list of them.
        _ => steps.iter().take(2).position(is_index).map_or(0, |position| position + 1),
    };
    pointer::join(&steps[..length.min(steps.len())])
}

/// For a part of a resource. `keys` lead there from the resource.
pub fn role_in_resource(format: FileFormat, keys: &[&str]) -> Role {
    match keys {
        [key] if format == FileFormat::PulumiYaml => match &*key.to_ascii_lowercase() {
            "type" | "name" => Role::Layout,
            "options" => Role::Section,
            _ => Role::Content,
        },
        [key] if is_record(format) && !RECORDED_OPTIONS.contains(key) => Role::Layout,
        [.., key] if key.starts_with("__") || *key == "//" => Role::Layout,
        _ => Role::Content,
    }
}

/// For a part of a source file outside the converted resources. `is_read` tells whether they read a variable.
pub fn role_in_file(format: FileFormat, keys: &[&str], value: &Value, is_read: impl Fn(&str) -> bool) -> Role {
    let Some((first, rest)) = keys.split_first() else { return Role::Section };
    let is_pulumi = format == FileFormat::PulumiYaml;
    match (&*first.to_ascii_lowercase(), rest) {
        ("name" | "runtime", []) if is_pulumi => Role::Layout,
        ("//", _) => Role::Layout,
        ("config" | "configuration" | "variables" | "outputs" | "variable" | "output" | "provider" | "locals", []) => {
            Role::Section
        }
        // Where a constant is used, the code has its value.
        ("locals", [_]) if value.is_certain() => Role::Layout,
        ("config" | "configuration" | "variable", [name]) if is_read(without_project(name)) && value.is_map() => {
            Role::Section
        }
        (_, [_, "type" | "items" | "secret" | "sensitive"]) => Role::Layout,
        _ => Role::Content,
    }
}

/// A Pulumi setting may have its project's name in front.
pub fn without_project(key: &str) -> &str {
    key.rsplit_once(':').map_or(key, |(_, name)| name)
}
