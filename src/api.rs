//! The operations that are not methods of a [`crate::shape::Model`].

use crate::convert::import::{ExtractOptions, Extraction};
use crate::edit::{Edited, edit_by_list};
use crate::file::{File, Models};
use crate::providers::REGISTRY;

pub use crate::edit::remove_secrets;
pub use plumbline_file::export::{Resource, emit_all};
pub use plumbline_file::{Defaulted, Input, Inspection, Options, Outcome, Program, is_list, stringify};
pub use plumbline_kubernetes::{dry_run, patch};

/// Parses a whole file, whose documents may each be of another built-in model or from another tool.
/// `name` is its name or path, or `""`.
pub fn open<'t, 'n>(text: &'t str, name: &'n str) -> File<'t, 'n> {
    File::open(text, name, Models::Recognised(&REGISTRY), Default::default())
}

/// Finds every value of the built-in types in a file, brings it into its documented shape, and checks it.
pub fn extract<'t>(text: &'t str, options: ExtractOptions) -> Extraction<'t> {
    File::open(text, "", Models::Recognised(&REGISTRY), options.progress).extract(options)
}

/// Applies a list of RFC 6902 operations to one document of `text`. See [`crate::edit::edit`] for typed patches.
pub fn edit(text: &str, Input { mut value, findings }: Input, document: usize) -> Edited {
    edit_by_list(text, &mut value, document, findings)
}
