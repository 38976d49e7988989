//! The kinds of block at the top of Terraform source.

use super::json;
use crate::find::Finder;
use plumbline_convert::import::FileFormat;
use plumbline_syntax::problem::{Place, codes};
use plumbline_syntax::text::{Quoted, TextEdit, is_one_slip, same_words};
use plumbline_syntax::tree::{Path, Value};

pub const KINDS: [&str; 13] = [
    "check",
    "data",
    "ephemeral",
    "import",
    "locals",
    "module",
    "moved",
    "output",
    "provider",
    "removed",
    "resource",
    "terraform",
    "variable",
];

impl Finder<'_, '_> {
    /// Lists a block of another kind as not checked. A newer Terraform may have that kind, so only a slip is an error.
    pub(super) fn other_kind(&mut self, kind: &str, block: &Value, path: &Path, is_json: bool) {
        let reason = "it is no kind of block that Plumbline knows";
        self.resource_type = None;
        self.omit(path.key_span.or(block.span), path, FileFormat::Terraform, kind, reason);

        // Nomad and Packer write HCL too, and have blocks such as `variables`.
        let is_terraform = self.file_name.ends_with(".tf") || self.file_name.ends_with(".tf.json");
        let meant = KINDS.into_iter().find(|known| is_one_slip(kind, known) || same_words(kind, known));
        if let Some(meant) = meant.filter(|_| is_terraform) {
            let spelt = if is_json { format!("\"{meant}\"") } else { meant.to_owned() };
            let message = format_args!("Terraform has no block {}; did you mean {meant}?", Quoted(kind));
            self.findings
                .add(&codes::UNKNOWN_FIELD, Place::key(path), message)
                .help(format_args!("Rename it to {meant}."))
                .fix_edits("Rename it", vec![TextEdit::new(path.key_span, &spelt)]);
        }
    }

    pub(super) fn other_kinds_in_json(&mut self, document: &mut Value) {
        json::for_each_member(document, &Path::ROOT, &mut |kind, block, path| {
            if !KINDS.contains(&kind) {
                self.other_kind(kind, block, path, true);
            }
        });
    }
}
