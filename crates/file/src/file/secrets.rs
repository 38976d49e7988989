//! Where a file holds secrets, so that whoever shows its lines can leave those out. Too much is safer than too little.

use plumbline_syntax::Parsed;
use plumbline_syntax::text::{Lines, Range, Span};
use plumbline_syntax::tree::{Entry, Value, pulumi};

/// Where Terraform lists what is sensitive in a resource or an output.
const TERRAFORM_MARKS: [&str; 4] = ["sensitive_values", "sensitive_attributes", "before_sensitive", "after_sensitive"];

#[derive(Default)]
pub(super) struct Secrets {
    spans: Vec<Span>,
    /// Whether a secret may lie anywhere.
    is_everywhere: bool,
}

impl Secrets {
    /// What the file itself marks. It takes the documents as they were written, before wrappers and repeated keys go.
    pub fn marked_in(parsed: &Parsed, text: &str) -> Self {
        let mut secrets = Self::default();
        for document in &parsed.documents {
            secrets.note_marked(document, parsed.is_hcl);
        }
        // In broken text a secret may lie outside the tree.
        let marks = [pulumi::SIGNATURE, "::secret", "::Secret", "secret:", "sensitive"];
        secrets.is_everywhere |= !parsed.readable && marks.iter().any(|mark| text.contains(mark));
        secrets
    }

    fn note_marked(&mut self, value: &Value, is_hcl: bool) {
        for Entry { key, value: member, .. } in value.entries() {
            let is_on = member.as_bool() == Some(true);
            let marks = |part: &Value| part.as_bool() == Some(true) || !part.str_at("type").is_empty();
            if key.eq_ignore_ascii_case("fn::secret")
                || (key == pulumi::SIGNATURE && member.as_str() == Some(pulumi::SECRET))
                || (is_on && (key == "secret" || (is_hcl && key == "sensitive")))
            {
                // What an alias stands for is written elsewhere.
                return self.add((!value.uses_alias()).then_some(value.span));
            }
            // Terraform copies a sensitive value to places that bear no mark, such as a plan's variables.
            if (is_on && key == "sensitive") || (TERRAFORM_MARKS.contains(&&**key) && member.any(&marks)) {
                return self.add(None);
            }
            self.note_marked(member, is_hcl);
        }
        for item in value.items() {
            self.note_marked(item, is_hcl);
        }
    }

    /// Adds a secret by its span, or with none if that is not the only place where it stands.
    pub fn add(&mut self, span: Option<Span>) {
        self.is_everywhere |= span.is_none();
        self.spans.extend(span);
    }

    pub fn include(&mut self, other: Self) {
        self.is_everywhere |= other.is_everywhere;
        self.spans.extend(other.spans);
        self.spans.sort_by_cached_key(|span| span.start);
    }

    pub fn ranges(&self, text: &str, lines: &Lines, is_readable: bool) -> Vec<Range> {
        let covers_all = self.is_everywhere || !(is_readable || self.spans.is_empty());
        let spans = if covers_all { &[Span::new(0, text.len())] } else { &self.spans[..] };
        spans.iter().filter_map(|&span| lines.range(span)).collect()
    }
}
