//! The operations that are not methods of a [`crate::shape::Model`].

use crate::convert::import::{self, ExtractOptions, Extraction};
use crate::edit::{Edited, edit_by_list};
use crate::providers::REGISTRY;

pub use crate::edit::remove_secrets;
pub use plumbline_file::export::{Resource, emit_all};
pub use plumbline_file::{Defaulted, Input, Inspection, Options, Outcome, Program, is_list, stringify};
pub use plumbline_kubernetes::{dry_run, patch};

/// Finds every value of the built-in types in a file, brings it into its documented shape, and checks it.
pub fn extract<'t>(text: &'t str, options: ExtractOptions) -> Extraction<'t> {
    import::extract(text, &REGISTRY, options)
}

/// Applies a list of RFC 6902 operations to one document of `text`. See [`crate::edit::edit`] for typed patches.
pub fn edit(text: &str, Input { mut value, findings }: Input, document: usize) -> Edited {
    edit_by_list(text, &mut value, document, findings)
}
