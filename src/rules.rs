//! The registry of rules: every code that a problem can have, with its manual.
//!
//! ```
//! let rule = plumbline::rules::find("gcp/stuck-update").unwrap();
//! assert_eq!(rule.summary, "An update may neither add a VM nor take one down.");
//! ```

mod project;

use crate::problem::{Manual, Severity};
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// What a problem's code means.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Rule {
    pub code: &'static str,
    /// The gravest that its problems have.
    pub severity: Severity,
    /// Whether an error's code is only a warning in some cases, which the manual names.
    pub sometimes_warning: bool,
    /// One line of Markdown.
    pub summary: String,
    /// Markdown: the summary, the reason with its source, and a bad and a good example where a text can show them.
    pub manual: String,
    /// Where the code is declared: once for each severity.
    #[serde(skip)]
    pub declarations: Vec<&'static Manual>,
}

/// Every rule, in the order of the codes.
pub fn all() -> &'static [Rule] {
    static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| {
        let mut by_code: BTreeMap<&str, Vec<&Manual>> = BTreeMap::new();
        for manual in manuals() {
            by_code.entry(manual.code.name).or_default().push(manual);
        }
        by_code.into_values().map(Rule::new).collect()
    });
    &RULES
}

pub fn find(code: &str) -> Option<&'static Rule> {
    all().iter().find(|rule| rule.code == code)
}

/// A module that declares codes is listed here, or in its crate's own list.
fn manuals() -> impl Iterator<Item = &'static Manual> {
    let generic = [
        plumbline_syntax::problem::codes::MANUALS,
        plumbline_edit::MANUALS,
        plumbline_schema::formats::codes::MANUALS,
        plumbline_schema::check::own_rules::MANUALS,
        plumbline_schema::check::replacement::MANUALS,
        plumbline_convert::export::MANUALS,
        plumbline_convert::import::MANUALS,
        plumbline_file::MANUALS,
        plumbline_file::packages::MANUALS,
        plumbline_file::program_codes::MANUALS,
        editor::MANUALS,
        project::MANUALS,
    ];
    generic
        .into_iter()
        .flatten()
        .chain(plumbline_kubernetes::MANUALS.iter().copied().flatten())
        .chain(plumbline_cloud::manuals())
        .chain(manuals_of_kinds())
}

#[cfg(feature = "kubernetes")]
use plumbline_kinds::manuals as manuals_of_kinds;

#[cfg(not(feature = "kubernetes"))]
fn manuals_of_kinds() -> impl Iterator<Item = &'static Manual> {
    std::iter::empty()
}

impl Rule {
    fn new(declarations: Vec<&'static Manual>) -> Self {
        let has = |severity| declarations.iter().any(|manual| manual.code.severity == severity);
        let sections: Vec<String> = declarations.iter().map(|manual| labelled(&manual.markdown())).collect();
        Self {
            code: declarations[0].code.name,
            severity: if has(Severity::Error) { Severity::Error } else { Severity::Warning },
            sometimes_warning: has(Severity::Error) && has(Severity::Warning),
            summary: declarations[0].summary(),
            manual: sections.join("\n\n"),
            declarations,
        }
    }
}

/// Says in words which example is which, since rendered Markdown does not show what follows a fence.
fn labelled(markdown: &str) -> String {
    let label = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        [fence, model, "bad"] if fence.starts_with("```") => format!("`{model}` reports this:\n\n{fence}"),
        [fence, model, "bad", target] if fence.starts_with("```") => {
            format!("`{model}.emit` reports this for `{target}`:\n\n{fence}")
        }
        [fence, _, "good", ..] if fence.starts_with("```") => format!("This has no problem:\n\n{fence}"),
        _ => line.to_owned(),
    };
    markdown.lines().map(label).collect::<Vec<_>>().join("\n")
}

/// The codes that only the package's TypeScript reports.
mod editor {
    plumbline_syntax::codes! {
        /// Two rows of a map in the form have the same key, so the second is not written to the text.
        const DUPLICATE_KEY = error("editor/duplicate-key");

        /// A new row of a map in the form has a value and no key, so it is not written to the text.
        const MISSING_KEY = error("editor/missing-key");

        /// A row of a map in the form waited for a key that is free now, and is not yet written to the text.
        const UNWRITTEN_KEY = error("editor/unwritten-key");

        /// A draft or a share link of the playground had a secret here, which was taken out and must be typed again.
        const REMOVED_SECRET = error("editor/removed-secret");

        /// The check itself failed, so nothing is known about the text. The text is kept.
        const NOT_CHECKED = error("editor/not-checked");
    }
}
