//! Operations on JSON or YAML text. Each opens it as a [`File`] whose documents are all of this model.

use super::{Model, Options, Outcome};
use crate::file::{self, File, Inspection, Models, Tokens};
use plumbline_schema::assist::{Completion, Hover};
use plumbline_syntax::problem::{Findings, Report};
use plumbline_syntax::text::Range;
use plumbline_syntax::tree::Value;
use plumbline_syntax::{Parsed, Progress, ReadOptions, read};

impl Model {
    /// The verdict on each document of a text, or each item of one that is a list.
    pub fn check(&self, text: &str, options: Options) -> Report {
        self.check_with_progress(text, options, Progress::default())
    }

    pub fn check_with_progress(&self, text: &str, options: Options, progress: Progress) -> Report {
        File::open(text, "", Models::One(self), progress).report(self, options.defaults, progress)
    }

    /// Checks one document, and gives its value if it is valid.
    pub fn parse<'t>(&self, text: &'t str, options: Options) -> Outcome<Value<'t>> {
        File::only_value(text, self, options.defaults)
    }

    /// What an editor needs to know. `document` counts from 0, and one past the end is taken as the last.
    pub fn inspect<'t>(&self, text: &'t str, document: usize) -> Inspection<Value<'t>> {
        self.open(text).inspect(document, None)
    }

    /// The range of the value at a pointer, or else of its nearest parent that is there.
    pub fn locate(&self, text: &str, path: &str, document: usize) -> Option<Range> {
        self.open(text).locate(path, document)
    }

    /// The field names or values that may stand at a UTF-16 offset.
    pub fn complete(&self, text: &str, offset: u32) -> Vec<Completion> {
        file::complete(text, "", Models::One(self), &Default::default(), offset, Tokens::NONE)
    }

    /// The type and help of the field at a UTF-16 offset.
    pub fn hover(&self, text: &str, offset: u32) -> Option<Hover> {
        self.open(text).hover(offset, Tokens::NONE)
    }

    /// Reads a text the way this model's real system does.
    pub fn read<'t>(&self, text: &'t str, progress: Progress, findings: &mut Findings) -> Parsed<'t> {
        read(text, ReadOptions { dialect: self.dialect(), progress, ..ReadOptions::default() }, findings)
    }

    fn open<'t>(&self, text: &'t str) -> File<'t, '_> {
        File::open(text, "", Models::One(self), Progress::default())
    }
}
