//! Where a file holds secrets, so that whoever shows its lines can leave those out. Too much is safer than too little.

use super::Importer;
use plumbline_syntax::Parsed;
use plumbline_syntax::text::Span;
use plumbline_syntax::text::search::cut;
use plumbline_syntax::tree::{Entry, KeyOrigin, Value, pulumi};

/// Where Terraform lists what is sensitive in a resource or an output.
const TERRAFORM_MARKS: [&str; 4] = ["sensitive_values", "sensitive_attributes", "before_sensitive", "after_sensitive"];

impl Importer<'_, '_> {
    /// Takes the documents as they were written: normalising drops wrappers and repeated keys.
    pub(super) fn note_secrets(&mut self, parsed: &Parsed) {
        for document in &parsed.documents {
            self.note_marked(document, parsed.is_hcl);
        }
        // In broken text a secret may lie outside the tree.
        let mentions = |mark: &&str| cut(self.text, mark).is_some();
        if !parsed.readable && [pulumi::SIGNATURE, "::secret", "::Secret", "secret:", "sensitive"].iter().any(mentions)
        {
            self.hide_all();
        }
    }

    fn note_marked(&mut self, value: &Value, is_hcl: bool) {
        for Entry { key, value: member, .. } in value.entries() {
            let is_on = member.as_bool() == Some(true);
            let marks = |part: &Value| part.as_bool() == Some(true) || !part.str_at("type").is_empty();
            if key.eq_ignore_ascii_case("fn::secret")
                || (key == pulumi::SIGNATURE && member.as_str() == Some(pulumi::SECRET))
                || (is_on && (key == "secret" || (is_hcl && key == "sensitive")))
            {
                return self.hide(value);
            }
            // Terraform copies a sensitive value to places that bear no mark, such as a plan's variables.
            if (is_on && key == "sensitive") || (TERRAFORM_MARKS.contains(&&**key) && member.any(&marks)) {
                return self.hide_all();
            }
            self.note_marked(member, is_hcl);
        }
        for item in value.items() {
            self.note_marked(item, is_hcl);
        }
    }

    pub(super) fn hide(&mut self, secret: &Value) {
        let is_merged = |entry: &Entry| entry.origin == KeyOrigin::Merged;
        // What an alias stands for is written elsewhere.
        match secret.any(&|part| part.aliased || part.entries().iter().any(is_merged)) {
            true => self.hide_all(),
            false => self.secrets.extend(self.lines.range(secret.span)),
        }
    }

    pub(super) fn hide_all(&mut self) {
        self.is_all_secret = true;
    }

    pub(super) fn finish_secrets(&mut self, is_readable: bool) {
        if self.is_all_secret || !(is_readable || self.secrets.is_empty()) {
            self.secrets.clear();
            self.secrets.extend(self.lines.range(Span::new(0, self.text.len())));
        }
    }
}
