//! Editing with patches that came from outside.

use super::Input;
use crate::edit::{Edited, edit_by_list};

/// Applies a list of RFC 6902 operations to one document of `text`. See [`crate::edit::edit`] for typed patches.
pub fn edit(text: &str, Input { mut value, findings }: Input, document: usize) -> Edited {
    edit_by_list(text, &mut value, document, findings)
}
