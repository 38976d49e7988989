//! Knows a Helm template, whose errors say nothing about what it renders.

use super::results::{Provenance, Skipped};
use super::verdict::Verdict;
use crate::codes::TEMPLATE;
use plumbline_convert::import::FileFormat;
use plumbline_syntax::problem::Findings;
use plumbline_syntax::text::{Span, lines_with_offsets};

/// What Helm adds to Go's templates. Manifests may hold other templates as text, such as the rules of an alert.
const HELM_WORDS: [&str; 9] =
    [".Values", ".Release", ".Chart", ".Capabilities", ".Files", "include \"", "template \"", "define \"", "toYaml"];

pub(super) fn first_helm_action(text: &str) -> Option<Span> {
    lines_with_offsets(text).find_map(|(offset, line)| {
        let start = line.find("{{").filter(|&start| !line[..start].trim_start().starts_with('#'))?;
        HELM_WORDS
            .iter()
            .any(|word| line[start..].contains(word))
            .then(|| Span::new(offset + start, offset + start + 2))
    })
}

impl Verdict<'_> {
    /// Puts one warning in place of all that was found, if a template's action is the cause of an error.
    pub(super) fn set_template_aside(&mut self) -> bool {
        let Some(action) = self.faulty_helm_action() else { return false };
        (self.findings, self.found) = (Findings::default(), Vec::new());
        self.findings
            .add(&TEMPLATE, action, "this is a Helm template, so it is not checked")
            .help("Check what it renders: helm template CHART | plumbline check -");
        let origin = Provenance {
            format: FileFormat::Kubectl,
            name: String::new(),
            resource_type: None,
            unset: None,
            pointer: String::new(),
            document: None,
            range: self.lines.range(Span::new(0, self.text.len())).unwrap_or_default(),
        };
        self.skipped = vec![Skipped { origin, reason: "it is a Helm template".to_owned() }];
        true
    }

    fn faulty_helm_action(&self) -> Option<Span> {
        let problems = self.findings.problems.iter().chain(self.found.iter().flat_map(|found| &found.problems));
        let mut errors = problems.filter(|problem| problem.is_error()).peekable();
        errors.peek()?;
        let action = first_helm_action(self.text)?;
        // Searching a line for each error would take long in a text of one line, so only so much around it counts.
        const NEAR: usize = 200;
        let has_action = |span: Span| {
            let (before, after) = self.text.as_bytes().split_at((span.start as usize).min(self.text.len()));
            let line_start = before.iter().rev().take(NEAR).take_while(|&&byte| byte != b'\n').count();
            let line_end = after.iter().take(NEAR).take_while(|&&byte| byte != b'\n').count();
            let line = &self.text.as_bytes()[before.len() - line_start..before.len() + line_end];
            line.windows(2).any(|pair| pair == b"{{")
        };
        errors.any(|error| has_action(error.span)).then_some(action)
    }
}
