//! The caret in Terraform source.

use super::Caret;
use plumbline_edit::RawText;
use plumbline_syntax::problem::Findings;
use plumbline_syntax::text::{Lines, Span};
use plumbline_syntax::{Progress, hcl};

/// Stands in for the word being typed.
const PROBE: &str = "being_typed";
const WORD_ENDS: &[u8] = b" \t\r\n,=[]{}()\"#";

impl Caret {
    /// The name, label or value being typed at a UTF-16 offset. As in [`Self::typing`], the word is swapped for a whole one.
    pub fn typing_in_hcl(text: &str, offset: u32) -> Option<Self> {
        let (raw, lines) = (RawText { text, is_json: false }, Lines::new(text));
        let at = lines.byte_at(offset).max(raw.start());
        let (mut start, mut end) = (raw.back(at, WORD_ENDS, false), raw.forward(at, WORD_ENDS, false));
        let is_quoted = raw.byte(start.wrapping_sub(1)) == b'"';
        if is_quoted {
            (start, end) = (start - 1, end + usize::from(raw.byte(end) == b'"'));
        }
        let is_followed = matches!(raw.byte(raw.after_blanks(end)), b'=' | b'{' | b'"');
        let may_be_name = !is_quoted && (raw.starts_line(start) || raw.byte(raw.before_blanks(start) - 1) == b'{');
        let name = may_be_name.then(|| format!("{PROBE}{}", if is_followed { "" } else { " = 0" }));
        // A label may be typed before the rest of its block's header.
        let label = raw.ends_line(end).then(|| format!("\"{PROBE}\" \"\" {{}}"));
        [name, Some(format!("\"{PROBE}\"")), label].into_iter().flatten().find_map(|word| {
            let probed = [raw.slice(0, start), &word, raw.slice(end, text.len())].concat();
            let body = hcl::parse(&probed, Progress::default(), &mut Findings::default());
            let caret = Self::in_value(body.to_json(), &probed, start + 1)?;
            let range = lines.range(Span::new(start, end))?;
            // Literals are written as in JSON.
            (caret.range.start == range.start).then_some(Self {
                range,
                is_json: true,
                is_quoted,
                has_colon: is_followed,
                ..caret
            })
        })
    }

    /// A name with what must follow it in Terraform source.
    pub fn key_in_hcl(&self, key: &str, is_block: bool) -> String {
        let follows = if is_block { " {}" } else { " = " };
        format!("{key}{}", if self.has_colon { "" } else { follows })
    }

    /// Whether a reference such as `var.zone` may stand here, in Terraform source.
    pub fn takes_reference(&self) -> bool {
        !self.on_key && !self.is_quoted
    }
}
