//! What any node may have or be: an anchor, a tag, an alias, a key, a merge.

use super::reader::{Reader, is_blank};
use super::{Dialect, resolve};
use crate::Failed;
use crate::limits;
use crate::problem::codes;
use crate::text::Quoted;
use crate::tree::{Data, Entry, KeyOrigin, Style, Value};
use std::borrow::Cow;

/// Each is `""` when absent.
#[derive(Clone, Copy, Default)]
pub(super) struct Properties<'t> {
    anchor: &'t str,
    tag: &'t str,
}

impl<'t> Properties<'t> {
    pub fn is_some(self) -> bool {
        !(self.anchor.is_empty() && self.tag.is_empty())
    }

    pub fn and(self, later: Self) -> Self {
        let pick = |earlier, later: &'t str| if later.is_empty() { earlier } else { later };
        Self { anchor: pick(self.anchor, later.anchor), tag: pick(self.tag, later.tag) }
    }
}

pub(super) struct Anchor<'t> {
    name: &'t str,
    value: Value<'t>,
    weight: usize,
    depth: usize,
}

impl<'t> Reader<'t, '_> {
    pub fn properties(&mut self) -> Result<Properties<'t>, Failed> {
        if matches!(self.peek(), b'&' | b'!') { self.some_properties() } else { Ok(Properties::default()) }
    }

    #[cold]
    fn some_properties(&mut self) -> Result<Properties<'t>, Failed> {
        let mut properties = Properties::default();
        loop {
            let start = self.pos;
            match self.peek() {
                b'&' if properties.anchor.is_empty() => properties.anchor = self.name()?,
                b'!' if properties.tag.is_empty() => {
                    self.skip_while(|byte| !is_blank(byte));
                    properties.tag = self.since(start);
                }
                _ => return Ok(properties),
            }
            self.skip_blanks();
        }
    }

    /// The name after `&` or `*`.
    fn name(&mut self) -> Result<&'t str, Failed> {
        self.pos += 1;
        let start = self.pos;
        self.skip_while(|byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-');
        if self.pos > start && (is_blank(self.peek()) || b"?:,]}%@`".contains(&self.peek())) {
            return Ok(self.since(start));
        }
        self.expected("the name of an anchor", "Quote a value that starts with & or *.");
        Err(Failed)
    }

    /// A scalar, alias or bracketed container. Of an unquoted scalar, only the first line, still as text.
    pub fn inline_node(&mut self, in_flow: bool, properties: Properties) -> Result<Value<'t>, Failed> {
        match self.peek() {
            b'"' | b'\'' => self.quoted_scalar(),
            b'[' | b'{' => self.flow_container(),
            b'*' if !properties.is_some() => self.alias(),
            _ => self.plain_scalar(in_flow, properties.is_some()),
        }
    }

    #[cold]
    fn alias(&mut self) -> Result<Value<'t>, Failed> {
        let start = self.pos;
        let name = self.name()?;
        let span = self.span_since(start);
        let Some(index) = self.anchors.iter().rposition(|anchor| anchor.name == name) else {
            self.error(
                span,
                format_args!("no anchor named {} comes before this alias", Quoted(name)),
                "Define it with &, or quote the value.",
            );
            return Err(Failed);
        };
        if self.depth() + self.anchors[index].depth > limits::DEPTH {
            return Err(self.halt(&codes::TOO_DEEP, "levels of nesting", limits::DEPTH));
        }
        self.spend(self.anchors[index].weight + (self.anchors.len() - index) / 32)?;
        Ok(Value { span, aliased: true, ..self.anchors[index].value.clone() })
    }

    fn spend(&mut self, weight: usize) -> Result<(), Failed> {
        let Some(left) = self.alias_budget.checked_sub(weight) else {
            return Err(self.halt(&codes::TOO_MANY_ALIASES, "values copied by YAML aliases", limits::ALIAS_VALUES));
        };
        self.alias_budget = left;
        Ok(())
    }

    /// Gives a scalar its type, and records an anchor.
    pub fn finish(&mut self, mut node: Value<'t>, properties: Properties<'t>) -> Result<Value<'t>, Failed> {
        if properties.is_some() {
            return self.finish_with(node, properties);
        }
        if node.style == Style::Plain && !node.aliased {
            self.resolve(&mut node)?;
        }
        Ok(node)
    }

    fn resolve(&mut self, node: &mut Value<'t>) -> Result<(), Failed> {
        self.give_type(node);
        if matches!(node.data, Data::Number(_)) { self.allow_number(node.span) } else { Ok(()) }
    }

    /// Makes an unquoted scalar null, a boolean or a number, if it spells one.
    pub fn give_type(&mut self, node: &mut Value<'t>) {
        resolve::plain(node, self.dialect);
        // A number that stays as it was typed is one that both dialects take.
        let is_respelt = matches!(&node.data, Data::Number(Cow::Owned(number)) if number != node.span.of(self.text));
        self.dialect_mattered |= node.style == Style::Ambiguous || is_respelt;
    }

    #[cold]
    fn finish_with(
        &mut self,
        mut node: Value<'t>,
        Properties { anchor, tag }: Properties<'t>,
    ) -> Result<Value<'t>, Failed> {
        let is_scalar = node.as_str().is_some() && !node.aliased;
        let wanted = match tag {
            "!!int" | "!!float" => "a number",
            "!!bool" => "a boolean",
            "!!null" => "null",
            _ => "",
        };
        if is_scalar && (!wanted.is_empty() || (tag.is_empty() && node.style == Style::Plain)) {
            self.resolve(&mut node)?;
        }
        if is_scalar
            && ((!wanted.is_empty() && node.kind() != wanted) || (tag == "!!binary" && !resolve::binary(&mut node)))
        {
            return Err(self.fail(
                node.span,
                "this value is not of the type that its tag names",
                "Remove the tag, or change the value.",
            ));
        }
        if !anchor.is_empty() {
            let (weight, depth) = measure(&node);
            self.spend(weight)?;
            self.anchors.push(Anchor { name: anchor, value: node.clone(), weight, depth });
        }
        Ok(node)
    }

    /// Like [`Self::finish`], but only kubectl looks for a number or boolean in a key.
    pub fn finish_key(&mut self, node: Value<'t>, properties: Properties<'t>) -> Result<Value<'t>, Failed> {
        if self.dialect == Dialect::Kubectl || properties.is_some() { self.finish(node, properties) } else { Ok(node) }
    }

    /// Adds an entry to the open map whose entries begin at `first`.
    pub fn add_entry(&mut self, first: usize, key: Value<'t>, value: Value<'t>) {
        match key.data {
            Data::String(text) if text != "<<" || key.style != Style::Plain => {
                self.entries.push(Entry { key: text, key_span: key.span, origin: KeyOrigin::Written, value });
            }
            Data::String(_) => self.merge(first, value),
            _ => self.add_odd_entry(key, value),
        }
    }

    #[cold]
    fn add_odd_entry(&mut self, key: Value<'t>, value: Value<'t>) {
        self.dialect_mattered = true;
        let text = match key.data {
            Data::Bool(truth) => truth.to_string().into(),
            Data::Number(text) => text,
            Data::Broken => return,
            _ => {
                self.fail(key.span, "a key must be text, not null, a list or a map", "Put the key in quotes.");
                return;
            }
        };
        let origin =
            if key.aliased || text == key.span.of(self.text) { KeyOrigin::Written } else { KeyOrigin::Respelt };
        self.entries.push(Entry { key: text, key_span: key.span, origin, value });
    }

    /// Of repeated keys the last wins, so what must lose is put first.
    #[cold]
    fn merge(&mut self, first: usize, value: Value<'t>) {
        self.dialect_mattered = true;
        let sources = if value.is_list() { value.items() } else { std::slice::from_ref(&value) };
        if !sources.iter().all(Value::is_map) {
            self.fail(value.span, "<< takes a map or a list of maps", "Give it an alias of a map, such as *defaults.");
            return;
        }
        let before = self.entries.len();
        for source in sources.iter().rev() {
            for entry in source.entries() {
                let mut entry = Entry { origin: KeyOrigin::Merged, ..entry.clone() };
                entry.value.aliased |= source.aliased || value.aliased;
                self.entries.push(entry);
            }
        }
        // kubectl lets a merge override the keys above it; other readers never do.
        let merged = self.entries.len() - before;
        if self.dialect != Dialect::Kubectl && self.spend((before - first) / 32).is_ok() {
            self.entries[first..].rotate_right(merged);
        }
    }
}

/// What copying a value costs against [`limits::ALIAS_VALUES`], and how deep it is.
fn measure(value: &Value) -> (usize, usize) {
    let (mut weight, mut depth) = (1 + value.as_str().map_or(0, str::len) / 64, 0);
    let members = value.items().iter().map(|item| ("", item));
    for (key, member) in members.chain(value.entries().iter().map(|entry| (&*entry.key, &entry.value))) {
        let inner = measure(member);
        (weight, depth) = (weight + inner.0 + key.len() / 64, depth.max(inner.1 + 1));
    }
    (weight, depth)
}
