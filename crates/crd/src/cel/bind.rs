//! Makes CEL values of a resource's values. The schema gives each its type, as on the server.

use super::library::time;
use super::values::{Boxed, List, Member, Object, Unreadable};
use crate::node::{Kind, ListType, Node};
use base64::Engine;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use cel::common::types::{CelBool, CelBytes, CelDouble, CelInt, CelNull, CelString, Kind as CelKind};
use plumbline_syntax::text::Quoted;
use plumbline_syntax::tree::{Data, Number, Value};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The schema of what has none.
static ANY: LazyLock<Node> = LazyLock::new(Node::default);

/// All that a rule may read of any resource, whatever its schema says.
static RESOURCE: LazyLock<Node> = LazyLock::new(|| {
    let text = |name: &str| (name.to_owned(), Node { kind: Kind::String, ..Node::default() });
    let metadata = Node { properties: [text("name"), text("generateName")].into(), ..Node::default() };
    Node { properties: [text("apiVersion"), text("kind"), ("metadata".to_owned(), metadata)].into(), ..Node::default() }
});

/// Serves one object, which must stay where it is meanwhile.
#[derive(Default)]
pub struct Binder {
    /// The lists and objects that have rules, by their address. An outer rule has most of them made already.
    made: BTreeMap<usize, Boxed>,
}

impl Binder {
    pub fn bind(&mut self, value: &Value, node: &Node) -> Boxed {
        if node.rules.is_empty() || !(value.is_map() || value.is_list()) {
            return self.convert(value, node);
        }
        let address = std::ptr::from_ref(value).addr();
        if !self.made.contains_key(&address) {
            let made = self.convert(value, node);
            self.made.insert(address, made);
        }
        self.made[&address].clone()
    }

    fn convert(&mut self, value: &Value, node: &Node) -> Boxed {
        match &value.data {
            Data::Null => Box::new(CelNull),
            Data::Bool(truth) => Box::new(CelBool::from(*truth)),
            Data::Number(text) => number(text, node.kind),
            Data::String(text) if node.kind == Kind::String => formatted(text, &node.format).unwrap_or_else(|| {
                Box::new(Unreadable::Invalid(format!("a rule cannot read {} as a {}", Quoted(text), node.format)))
            }),
            Data::String(text) => Box::new(CelString::from(text.to_string())),
            Data::List(items) if !value.incomplete => self.list(items, node),
            Data::Map(_) if !value.incomplete => self.object(value, node),
            _ => Box::new(Unreadable::Unknown),
        }
    }

    fn list(&mut self, items: &[Value], node: &Node) -> Boxed {
        let keys = match &node.list_type {
            ListType::Atomic => None,
            ListType::Set => Some([].into()),
            ListType::Map(keys) => Some(keys.as_slice().into()),
        };
        let schema = node.items.as_deref().unwrap_or(&ANY);
        let item_kind = match schema.kind {
            Kind::Integer => CelKind::Int,
            Kind::Number => CelKind::Double,
            Kind::String if schema.format == "duration" => CelKind::Duration,
            _ => CelKind::Dyn,
        };
        Box::new(List::new(items.iter().map(|item| self.bind(item, schema)).collect(), keys, item_kind))
    }

    fn object(&mut self, object: &Value, node: &Node) -> Boxed {
        // Where a key is repeated, the last one counts.
        let entries: BTreeMap<&str, &Value> =
            object.entries().iter().map(|entry| (&*entry.key, &entry.value)).collect();
        let members = entries.into_iter().map(|(key, value)| {
            let schema = RESOURCE.properties.get(key).filter(|_| node.is_resource).or_else(|| node.member(key));
            let value = self.bind(value, schema.unwrap_or(&ANY));
            Member { key: key.to_owned().into(), value, is_declared: schema.is_some() }
        });
        Box::new(Object::new(members.collect(), node.values.is_none()))
    }
}

fn number(text: &str, kind: Kind) -> Boxed {
    let whole = || text.parse::<i64>().ok().or_else(|| i64::try_from(Number::new(text).whole()?).ok());
    match whole().filter(|_| kind != Kind::Number) {
        Some(whole) => Box::new(CelInt::from(whole)),
        None => Box::new(CelDouble::from(text.parse().unwrap_or(f64::NAN))),
    }
}

fn formatted(text: &str, format: &str) -> Option<Boxed> {
    // The server checks the format with the standard alphabet, but decodes it for a rule with the one for URLs.
    const BASE64: GeneralPurpose = GeneralPurpose::new(
        &base64::alphabet::URL_SAFE,
        GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true),
    );
    Some(match format {
        "byte" => Box::new(CelBytes::from(BASE64.decode(text).ok()?)),
        "date" => Box::new(time::timestamp(&format!("{text}T00:00:00Z"))?),
        "date-time" => Box::new(time::timestamp(text)?),
        "duration" => Box::new(time::duration(text).or_else(|| time::duration_in_words(text))?),
        _ => Box::new(CelString::from(text.to_owned())),
    })
}
