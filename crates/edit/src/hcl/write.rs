//! Values as Terraform source, laid out as its formatter would.

use super::HclText;
use plumbline_syntax::tree::{Data, Style, Value};
use plumbline_syntax::{hcl, json};

/// As the key of an object, these would be read as something else.
const KEYWORDS: [&str; 4] = ["for", "null", "true", "false"];

pub(super) fn key(key: &str) -> String {
    let is_name = key.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-'));
    if is_name && !KEYWORDS.contains(&key) { key.to_owned() } else { hcl::quote(key) }
}

impl HclText<'_> {
    /// `name = value` with the name padded to `width`, or a run of blocks. `indent` goes before each line but the first.
    pub(super) fn entry(&self, name: &str, value: &Value, indent: &str, width: usize) -> String {
        if value.style != Style::Block {
            return format!("{:width$} = {}", key(name), self.expression(value, indent));
        }
        let block = |body: &Value| format!("{name} {}", self.expression(body, indent));
        let line_break = self.0.line_break();
        value.items().iter().map(block).collect::<Vec<_>>().join(&format!("{line_break}{line_break}{indent}"))
    }

    pub(super) fn expression(&self, value: &Value, indent: &str) -> String {
        match &value.data {
            Data::String(text) => hcl::quote(text),
            Data::Number(digits) => digits.to_string(),
            Data::List(items) => {
                let items: Vec<String> = items.iter().map(|item| self.expression(item, indent)).collect();
                format!("[{}]", items.join(", "))
            }
            Data::Map(_) => self.braces(value, indent),
            _ => json::compact(value),
        }
    }

    /// The body of a block and an object are written alike.
    fn braces(&self, map: &Value, indent: &str) -> String {
        let (inner, line_break) = (self.deeper(indent), self.0.line_break());
        let arguments = map.entries().iter().filter(|entry| entry.value.style != Style::Block);
        let width = arguments.map(|entry| key(&entry.key).chars().count()).max().unwrap_or(0);
        let lines: String = map
            .entries()
            .iter()
            .map(|entry| self.entry(&entry.key, &entry.value, &inner, width))
            .filter(|line| !line.is_empty())
            .map(|line| format!("{line_break}{inner}{line}"))
            .collect();
        if lines.is_empty() { "{}".to_owned() } else { format!("{{{lines}{line_break}{indent}}}") }
    }

    /// One step further in, by the step of the file's first indented line.
    pub(super) fn deeper(&self, indent: &str) -> String {
        let mut steps = self.0.text.split('{').skip(1).filter_map(|after| {
            let line = after.trim_start_matches('\r').strip_prefix('\n')?;
            Some(&line[..line.len() - line.trim_start_matches([' ', '\t']).len()]).filter(|step| !step.is_empty())
        });
        format!("{indent}{}", steps.next().unwrap_or("  "))
    }

    /// `text` between the markers of the heredoc `old`, if that is one and can hold it.
    pub(super) fn heredoc(&self, old: &str, text: &str) -> Option<String> {
        let (opening, rest) = old.split_once('\n').filter(|_| old.starts_with("<<") && !old.contains('\r'))?;
        let closing = rest.rsplit('\n').next()?;
        let is_flush = opening.starts_with("<<-");
        let lines = text.strip_suffix('\n')?.split('\n');
        let margin = |line: &str| line.len() - line.trim_ascii_start().len();
        let is_written = |line: &&str| !line.trim_ascii().is_empty();
        // A flush heredoc loses the indentation that all its lines share.
        if lines.clone().any(|line| line.trim_ascii() == closing.trim_ascii())
            || (is_flush && lines.clone().filter(is_written).all(|line| margin(line) > 0))
            || ["$${", "%%{", "\r"].iter().any(|odd| text.contains(odd))
        {
            return None;
        }
        let old_lines = rest.strip_suffix(closing)?.lines().filter(is_written);
        let least = old_lines.min_by_key(|line| margin(line)).filter(|_| is_flush);
        let indent = least.map_or("", |line| &line[..margin(line)]);
        let indented = |line: &str| format!("{}{line}\n", if is_written(&line) { indent } else { "" });
        let body = lines.map(indented).collect::<String>().replace("${", "$${").replace("%{", "%%{");
        Some(format!("{opening}\n{body}{closing}"))
    }
}
