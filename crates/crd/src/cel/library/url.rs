//! URLs, taken apart as Go does it. The `url` crate follows the browsers, and would rewrite hosts and paths.

use super::{Answer, Arg, string, strings, truth};
use crate::cel::meter::{charge, failure};
use crate::cel::values::cel_value;
use crate::formats::misfit;
use cel::common::types::{CelMap, CelMapKey, Kind, Type};
use cel::common::value::Val;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use plumbline_syntax::text::Quoted;
use std::collections::{BTreeMap, HashMap};

pub const NAMES: &[&str] =
    &["url", "isURL", "getScheme", "getHost", "getHostname", "getPort", "getEscapedPath", "getQuery"];

/// What Go escapes when it writes a path itself.
const ESCAPED: &AsciiSet = &{
    let (mut escaped, mut kept) = (NON_ALPHANUMERIC.remove(b'/'), b"-_.~$&+,:;=@".as_slice());
    while let [byte, rest @ ..] = kept {
        (escaped, kept) = (escaped.remove(*byte), rest);
    }
    escaped
};

/// Each part is as it was written, but for the case of the scheme.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Url {
    scheme: String,
    host: String,
    path: String,
    query: String,
    /// The text after the scheme.
    rest: String,
}

cel_value!(Url, Type::simple_type(Kind::Opaque, "kubernetes.URL"), {
    fn equals(&self, other: &dyn Val) -> bool {
        other.downcast_ref() == Some(self)
    }
});

pub fn call<'v>(name: &str, args: &[Arg<'_, 'v>]) -> Answer<'v> {
    Ok(Some(match (name, args) {
        ("isURL" | "url", &[Arg::Text(text)]) => {
            charge(4 * text.len() as u64)?;
            let is_url = misfit("uri", text).is_none();
            if name == "isURL" {
                return Ok(Some(truth(is_url)));
            }
            let url = Url::parse(text).filter(|_| is_url);
            Box::new(url.ok_or_else(|| failure(format_args!("{} is not a URL", Quoted(text))))?)
        }
        (_, [url]) if let Some(url) = url.get::<Url>() => {
            charge(url.length() as u64 / 2)?;
            match name {
                "getScheme" => string(&url.scheme),
                "getHost" => string(decoded(&url.host)),
                "getHostname" => string(decoded(url.name_and_port().0)),
                "getPort" => string(url.name_and_port().1),
                "getEscapedPath" => string(url.escaped_path()),
                "getQuery" => url.query(),
                _ => return Ok(None),
            }
        }
        _ => return Ok(None),
    }))
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn has_sound_escapes(text: &str) -> bool {
    text.split('%')
        .skip(1)
        .all(|after| after.get(..2).is_some_and(|hex| hex.bytes().all(|byte| byte.is_ascii_hexdigit())))
}

impl Url {
    /// For a text that has the format `uri`, whose check knows no fragments.
    fn parse(text: &str) -> Option<Self> {
        let (scheme, rest) = text.split_once(':').filter(|_| !text.starts_with('/')).unwrap_or(("", text));
        let (before, fragment) = rest.split_once('#').unwrap_or((rest, ""));
        let (before, query) = before.split_once('?').unwrap_or((before, ""));
        let (authority, path) = match before.strip_prefix("//") {
            Some(after) if !scheme.is_empty() || !after.starts_with('/') => {
                after.split_at(after.find('/').unwrap_or(after.len()))
            }
            // What follows the scheme in `mailto:ada@example.com` is no path.
            _ => ("", if scheme.is_empty() || before.starts_with('/') { before } else { "" }),
        };
        let is_sound = has_sound_escapes(fragment) && misfit("uri", &format!("x://{authority}")).is_none();
        is_sound.then(|| Self {
            scheme: scheme.to_ascii_lowercase(),
            host: authority.rsplit('@').next().unwrap_or_default().to_owned(),
            path: path.to_owned(),
            query: query.to_owned(),
            rest: rest.to_owned(),
        })
    }

    pub fn length(&self) -> usize {
        self.scheme.len() + self.rest.len()
    }

    fn name_and_port(&self) -> (&str, &str) {
        let split = self.host.rsplit_once(':').filter(|(_, port)| port.bytes().all(|byte| byte.is_ascii_digit()));
        let (name, port) = split.unwrap_or((&self.host, ""));
        (name.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')).unwrap_or(name), port)
    }

    /// A path that needs no further escape stays as it was written. Any other is written anew.
    fn escaped_path(&self) -> String {
        if self.path.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-_.~$&+,:;=@!'()*[]%".contains(&byte)) {
            return self.path.clone();
        }
        percent_encode(&percent_decode_str(&self.path).collect::<Vec<_>>(), ESCAPED).to_string()
    }

    /// Go passes over a pair that it cannot read.
    fn query(&self) -> Box<dyn Val> {
        let mut values: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for pair in
            self.query.split('&').filter(|pair| !pair.is_empty() && !pair.contains(';') && has_sound_escapes(pair))
        {
            let pair = pair.replace('+', " ");
            let (key, value) = pair.split_once('=').unwrap_or((&pair, ""));
            values.entry(decoded(key)).or_default().push(decoded(value));
        }
        let entries = values.into_iter().map(|(key, values)| (CelMapKey::from(key), strings(values)));
        Box::new(CelMap::from(entries.collect::<HashMap<_, _>>()))
    }
}
