//! Editing with patches that came from outside.

use super::Input;
use crate::edit::{Edited, read_patches};

/// Applies a list of RFC 6902 operations to one document of `text`. See [`crate::edit::edit`] for typed patches.
pub fn edit(text: &str, Input { value, mut findings }: Input, document: usize) -> Edited {
    let patches = if findings.errors() == 0 { read_patches(&value, &mut findings) } else { Vec::new() };
    if findings.errors() == 0 { crate::edit::edit(text, &patches, document) } else { Edited::refused(text, findings) }
}
