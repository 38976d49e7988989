//! Whole files from other tools.

use crate::convert::import::{self, ExtractOptions, Extraction};
use crate::providers::SOURCES;

/// Finds every value of the built-in types in a file, brings it into its documented shape, and checks it.
pub fn extract<'t>(text: &'t str, options: ExtractOptions) -> Extraction<'t> {
    import::extract(text, SOURCES, options)
}
