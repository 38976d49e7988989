//! Lets Rust callers serialise a value, and with it a report.

use crate::tree::{Data, Number, Value, pulumi};
use serde::ser::{Error, Serialize, Serializer};

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(encoded) = pulumi::encode(self) {
            return encoded.serialize(serializer);
        }
        match &self.data {
            Data::Bool(truth) => serializer.serialize_bool(*truth),
            Data::Number(text) => {
                let whole = Number::new(text).whole();
                match (whole.map(i64::try_from), whole.map(u64::try_from)) {
                    (Some(Ok(signed)), _) => serializer.serialize_i64(signed),
                    (_, Some(Ok(unsigned))) => serializer.serialize_u64(unsigned),
                    _ => serializer.serialize_f64(text.parse().map_err(S::Error::custom)?),
                }
            }
            Data::String(text) => serializer.serialize_str(text),
            Data::List(items) => serializer.collect_seq(items),
            Data::Map(entries) => serializer.collect_map(entries.iter().map(|entry| (&entry.key, &entry.value))),
            Data::Null | Data::Unknown(_) | Data::Unreadable(_) | Data::Broken => serializer.serialize_unit(),
        }
    }
}
