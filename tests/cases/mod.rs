//! Reads the recorded cases in this folder.

use plumbline::api::Input;
use plumbline::syntax::json;
use plumbline::tree::Value;
use std::path::{Path, PathBuf};

pub struct Case<'t> {
    line: &'t str,
    pub value: Value<'t>,
    #[allow(dead_code, reason = "only the cases of custom resources name other files")]
    pub folder: &'t Path,
}

impl<'t> Case<'t> {
    pub fn flag(&self, key: &str) -> bool {
        self.value.get(key).and_then(Value::as_bool) == Some(true)
    }

    /// A member exactly as it was recorded, since some cases turn on how a number is spelt.
    pub fn text(&self, key: &str) -> &'t str {
        self.value.get(key).unwrap().span.of(self.line)
    }

    pub fn input(&self, key: &str) -> Input<'t> {
        Input::json(self.text(key)).unwrap()
    }
}

/// Runs every case of a file, and fails with all the misses together.
#[track_caller]
pub fn each_case(file: &str, judge: impl FnMut(&Case) -> Result<(), String>) {
    each_case_at(&[format!("{}/tests/cases/{file}.jsonl", env!("CARGO_MANIFEST_DIR")).into()], judge);
}

#[track_caller]
pub fn each_case_at(files: &[PathBuf], mut judge: impl FnMut(&Case) -> Result<(), String>) {
    let text: String = files.iter().map(|file| std::fs::read_to_string(file).unwrap()).collect();
    let miss = |line| {
        let case = Case { line, value: json::parse_strict(line).unwrap(), folder: files[0].parent().unwrap() };
        let name = case.text(if case.value.get("name").is_some() { "name" } else { "input" });
        judge(&case).err().map(|why| format!("{name}: {why}"))
    };
    let misses: Vec<String> = text.lines().filter_map(miss).collect();
    let cases = text.lines().count();
    assert!(cases > 0, "{files:?} hold no case");
    assert!(misses.is_empty(), "{} misses in {cases} cases:\n{}", misses.len(), misses.join("\n"));
}
