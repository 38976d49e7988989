//! The registry of rules has every code that can be reported, and every code that was ever released.

use plumbline::rules;
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The product's source files that have this extension, each with its text.
fn sources(extension: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let is_ours = |entry: &walkdir::DirEntry| {
        !["node_modules", "generated", "dist", "tests"].iter().any(|name| entry.file_name() == *name)
    };
    ["crates", "src", "js", "www"]
        .iter()
        .flat_map(|folder| WalkDir::new(root.join(folder)).into_iter().filter_entry(is_ours))
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|own| own == extension))
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

/// Fails unless each code that the pattern's first group finds is registered.
#[track_caller]
fn assert_registered(extension: &str, pattern: &str) {
    let pattern = Regex::new(pattern).unwrap();
    let mut written = BTreeSet::new();
    for (_, text) in sources(extension) {
        written.extend(pattern.captures_iter(&text).map(|found| found[1].to_owned()));
    }
    assert!(!written.is_empty(), "{pattern} finds no code");
    written.retain(|code| rules::find(code).is_none());
    assert!(written.is_empty(), "src/rules.rs does not reach {written:?}");
}

#[test]
fn every_code_declared_in_rust_is_registered() {
    assert_registered("rs", r#"\b(?:error|warning)\(\s*"([a-z]+/[^"]+)""#);
}

#[test]
fn rust_makes_codes_only_with_the_macro() {
    let by_hand = Regex::new(r#"\bCode::(error|warning)\b|\bCode \{\s*name\b|\bcode: ""#).unwrap();
    let mut files = sources("rs");
    // An organisation's codes arrive at run time.
    files.retain(|(path, text)| by_hand.is_match(text) && !path.ends_with("own_rules.rs"));
    let paths: Vec<_> = files.iter().map(|(path, _)| path).collect();
    assert!(paths.is_empty(), "declare the codes of these files with codes!: {paths:#?}");
}

#[test]
fn every_code_written_in_typescript_is_registered() {
    let groups: BTreeSet<&str> = rules::all().iter().filter_map(|rule| rule.code.split('/').next()).collect();
    let groups = Vec::from_iter(groups).join("|");
    assert_registered("ts", &format!(r#""((?:{groups})/[a-z0-9-]+)""#));
    // A code of a new group is known by where it stands.
    assert_registered("ts", r#"(?:\bcode: |\brefusal\()\s*"([a-z]+/[^"]+)""#);
}

#[test]
fn released_codes_stay() {
    let lost: Vec<_> = include_str!("released-codes.txt").lines().filter(|code| rules::find(code).is_none()).collect();
    assert!(lost.is_empty(), "users' programs match on {lost:?}");
}

#[test]
fn a_code_is_declared_once_for_each_severity() {
    for rule in rules::all() {
        assert_eq!(rule.declarations.len(), if rule.sometimes_warning { 2 } else { 1 }, "{}", rule.code);
    }
}
