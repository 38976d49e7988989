//! Random values, and random ways to write them as JSON or YAML. Nothing here uses the crate's own writers.

use super::Random;
use serde_json::{Value, json};

pub const KEYS: &[&str] =
    &["a", "b", "name", "spec", "x.io/y", "two words", "é😀", "t~1", "k: v", "", "on", "7", "<<", "#"];
const TEXTS: &[&str] = &[
    "x",
    "worker-7",
    "two words",
    "",
    " pad ",
    "yes",
    "010",
    "1.5",
    "null",
    "a: b",
    "a #b",
    "it's",
    "\"q\"",
    "a,b",
    "[x]",
    "- x",
    "é😀",
    "tab\t",
    "\\",
    "one\ntwo",
    "one\ntwo\n",
    "line\n",
    "kept\n\n",
    "a\n  b\n\nc",
    "\r",
    "---",
    "*x",
    "2026-01-02",
];

pub fn value(random: &mut Random, depth: usize) -> Value {
    match random.below(if depth == 0 { 6 } else { 12 }) {
        0 => random.pick(&[json!(null), json!(true), json!(false)]),
        1 => random.pick(&[json!(0), json!(-12), json!(2.5), json!(9_007_199_254_740_993_u64)]),
        2..=5 => json!(random.pick(TEXTS)),
        6..=8 => (0..random.below(4)).map(|_| value(random, depth - 1)).collect(),
        _ => map(random, depth),
    }
}

pub fn map(random: &mut Random, depth: usize) -> Value {
    (0..random.below(5)).map(|_| (random.pick(KEYS), value(random, depth - 1))).collect()
}

pub fn json_text(random: &mut Random, value: &Value) -> String {
    let pretty = serde_json::to_string_pretty(value).expect("plain data");
    let reindent = |unit: &str| {
        let line = |line: &str| unit.repeat((line.len() - line.trim_start().len()) / 2) + line.trim_start() + "\n";
        pretty.lines().map(line).collect()
    };
    let text = match random.below(5) {
        0 => value.to_string(),
        1 => pretty.lines().map(str::trim).collect::<Vec<_>>().join(" "),
        _ => reindent(random.pick(&["  ", "    ", "\t", ""])),
    };
    file(random, text)
}

/// Every comment is unique, and has the form `# c12;`.
pub fn yaml_text(random: &mut Random, value: &Value) -> String {
    let mut writer =
        Yaml { step: random.pick(&[2, 2, 4, 1]), flush_lists: random.one_in(2), random, out: String::new() };
    writer.out.push_str(writer.random.pick(&["# top;", "# top;\n---", "---"]));
    writer.value(value, None, false);
    let Yaml { mut out, .. } = writer;
    if random.one_in(2) && !out.contains("\n{") && !out.contains("\n[") {
        out = out.split_once('\n').map_or(out.clone(), |(_, rest)| rest.to_owned());
    }
    // A block scalar's value would change with the final line break.
    if out.contains(['|', '>']) || !random.one_in(4) {
        out.push('\n');
    }
    file(random, out)
}

fn file(random: &mut Random, text: String) -> String {
    let text = if random.one_in(4) { text.replace('\n', "\r\n") } else { text };
    if random.one_in(8) { format!("\u{feff}{text}") } else { text }
}

struct Yaml<'r> {
    random: &'r mut Random,
    step: usize,
    flush_lists: bool,
    out: String,
}

impl Yaml<'_> {
    /// Writes what follows the dash or colon at `parent`.
    fn value(&mut self, value: &Value, parent: Option<usize>, after_dash: bool) {
        let members = members(value);
        let deeper = parent.map_or(0, |column| column + self.step);
        if members.is_empty() || self.random.one_in(5) {
            return self.leaf(value, deeper, parent.is_none());
        }
        let shares_line = after_dash && !self.random.one_in(6);
        let column = match parent {
            Some(column) if shares_line => column + self.random.pick(&[2, 2, 4]),
            Some(column) if value.is_array() && self.flush_lists && !after_dash => column,
            _ => deeper,
        };
        if !shares_line && parent.is_some() {
            self.anchor();
            self.comment();
        }
        for (index, (key, member)) in members.into_iter().enumerate() {
            if index == 0 && shares_line {
                self.out.push_str(&" ".repeat(column - parent.unwrap_or(0) - 1));
            } else {
                // After a block scalar these would be part of it.
                if !self.out.ends_with('\u{1}') && self.random.one_in(5) {
                    self.line(0);
                    self.comment();
                }
                self.line(column);
            }
            match key {
                Some(key) => self.key(key),
                None => self.out.push('-'),
            }
            self.value(member, Some(column), key.is_none());
        }
        if parent.is_none() {
            self.out.retain(|character| character != '\u{1}');
        }
    }

    fn leaf(&mut self, value: &Value, column: usize, is_root: bool) {
        let text = value.as_str().unwrap_or("");
        if is_root {
            self.line(0);
        } else if text.starts_with(char::is_alphabetic) && !text.contains('\t') && self.random.one_in(3) {
            return self.block_scalar(text, column);
        } else if value.is_null() && self.random.one_in(2) {
            self.anchor();
            return self.comment();
        } else if self.random.one_in(12) {
            self.comment();
            self.line(column);
        } else {
            self.anchor();
            self.out.push(' ');
        }
        self.flow(value, column);
        self.comment();
    }

    /// Ends with a mark that is taken out at the end.
    fn block_scalar(&mut self, text: &str, column: usize) {
        let chomping = if text.ends_with("\n\n") {
            "+"
        } else if text.ends_with('\n') {
            ""
        } else {
            "-"
        };
        let folds = !text.trim_end().contains('\n') && self.random.one_in(2);
        self.out.push_str(&format!(" {}{chomping}", if folds { '>' } else { '|' }));
        self.comment();
        for line in text.lines() {
            self.line(if line.is_empty() { 0 } else { column });
            self.out.push_str(line);
        }
        self.out.push('\u{1}');
    }

    fn flow(&mut self, value: &Value, column: usize) {
        let brackets = match value {
            Value::Array(_) => ['[', ']'],
            Value::Object(_) => ['{', '}'],
            Value::String(text) => return self.text(text),
            _ => return self.out.push_str(&value.to_string()),
        };
        let (members, has_lines, pad) = (members(value), self.random.one_in(3), self.random.pick(&["", " "]));
        self.out.push(brackets[0]);
        for (index, (key, member)) in members.iter().enumerate() {
            if has_lines {
                self.comment();
                self.line(column + 2);
            } else {
                self.out.push_str(if index > 0 { " " } else { pad });
            }
            if let Some(key) = key {
                self.key(key);
                self.out.push(' ');
            }
            self.flow(member, column + 2);
            if index + 1 < members.len() || self.random.one_in(5) {
                self.out.push(',');
            }
        }
        if has_lines {
            self.comment();
            self.line(column + 1);
        } else {
            self.out.push_str(pad);
        }
        self.out.push(brackets[1]);
    }

    fn key(&mut self, key: &str) {
        self.text(key);
        self.out.push_str(if self.random.one_in(20) { " :" } else { ":" });
    }

    fn text(&mut self, text: &str) {
        let is_plain =
            ["a", "b", "name", "spec", "x", "x.io/y", "worker-7", "two words", "é😀", "it's"].contains(&text);
        match self.random.below(4) {
            0 if !text.contains(char::is_control) => self.out.push_str(&format!("'{}'", text.replace('\'', "''"))),
            1.. if is_plain && !self.random.one_in(4) => self.out.push_str(text),
            _ => self.out.push_str(&json!(text).to_string()),
        }
    }

    fn anchor(&mut self) {
        if self.random.one_in(20) {
            self.out.push_str(&format!(" &a{}", self.out.len()));
        }
    }

    fn comment(&mut self) {
        if self.random.one_in(4) {
            self.out.push_str(&format!(" # c{};", self.out.len()));
        }
    }

    fn line(&mut self, column: usize) {
        self.out.push('\n');
        self.out.push_str(&" ".repeat(column));
    }
}

fn members(value: &Value) -> Vec<(Option<&str>, &Value)> {
    match value {
        Value::Array(items) => items.iter().map(|item| (None, item)).collect(),
        Value::Object(entries) => entries.iter().map(|(key, value)| (Some(key.as_str()), value)).collect(),
        _ => Vec::new(),
    }
}
