//! The name of an image: `registry:port/path:tag@digest`. Source: the grammar of distribution/reference.

use super::parts::Parts;
use crate::prelude::*;
use plumbline_schema::formats::names::{Alphabet, spelt_with, word};

pub fn default_pull_policy(container: At<Container>) -> Fill {
    let Some(image) = container.image().or_zero() else { return Fill::CannotTell };
    match may_be_latest(image).then(|| tag_of(image)) {
        Some(Ok(Some("latest"))) => {
            Fill::With(Value::string("Always"), "The tag latest may move, so it is fetched each time.")
        }
        _ => Fill::With(Value::string("IfNotPresent"), "An image with a fixed tag is fetched once."),
    }
}

/// False for the usual image, which ends in some other tag, and so need not be taken apart.
fn may_be_latest(image: &str) -> bool {
    let has_tag = image.bytes().rfind(|byte| matches!(byte, b':' | b'/')) == Some(b':');
    !has_tag || image.ends_with(":latest") || image.bytes().any(|byte| byte == b'@')
}

pub(super) fn validate(image: At<String>, pod: &Parts, findings: &mut Findings) {
    let Some(text) = image.known() else { return };
    if text.trim() != text {
        let mut draft = pod.refuse_pod(image, "the image has white space around it", findings);
        draft.help("Remove the white space.");
        if !text.trim().is_empty() {
            draft.fix_text(text.trim()).safe();
        }
    } else if let Err(flaw) = tag_of(text) {
        report_flaw(&FAILS_ON_NODE, image.cursor(), "the name of an image", &flaw, findings).help(
            "Write it as registry/path:tag, in lower case. A placeholder must be replaced before this is applied.",
        );
    }
}

/// The tag that a node pulls. An image that has only a digest has none.
fn tag_of(image: &str) -> Result<Option<&str>, Flaw> {
    if image.len() == 64 && image.bytes().all(is_lower_hex) {
        return Err(Flaw::new("it is the id of an image"));
    }
    let (named, digest) = image.split_once('@').map_or((image, None), |(named, digest)| (named, Some(digest)));
    let (name, tag) = match named.rsplit_once(':') {
        Some((name, tag)) if !tag.contains('/') => (name, Some(tag)),
        _ => (named, None),
    };
    let path = match name.split_once('/') {
        Some((first, path)) if is_registry(first) => path,
        _ => name,
    };
    path.split('/').try_for_each(path_part)?;
    // A name of one part stands for one under `library/`, which counts too.
    let implied = if name.contains('/') { 0 } else { "library/".len() };
    if implied + path.len() > 255 {
        return Err(Flaw::new("its path has more than 255 characters"));
    }
    tag.map_or(Ok(()), check_tag)?;
    digest.map_or(Ok(tag.or(Some("latest"))), |digest| check_digest(digest).map(|()| tag))
}

fn is_registry(text: &str) -> bool {
    const HOST: Alphabet = Alphabet::new(true, b"-");
    let is_port = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let host = text.rsplit_once(':').filter(|(_, port)| is_port(port)).map_or(text, |(host, _)| host);
    match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        Some(address) => !address.is_empty() && address.bytes().all(|byte| byte == b':' || byte.is_ascii_hexdigit()),
        None => host.split('.').all(|label| word(label, "it", &HOST, usize::MAX).is_ok()),
    }
}

fn path_part(part: &str) -> Result<(), Flaw> {
    const PATH: Alphabet = Alphabet::new(false, b"-_.");
    word(part, "a part of its path", &PATH, usize::MAX)?;
    // Most parts have no two separators in a row at all.
    if part.as_bytes().windows(2).all(|pair| pair.iter().any(u8::is_ascii_alphanumeric)) {
        return Ok(());
    }
    let mut separators = part.split(|character: char| character.is_ascii_alphanumeric());
    match separators.all(|between| matches!(between, "." | "_" | "__") || between.bytes().all(|byte| byte == b'-')) {
        true => Ok(()),
        false => Err(Flaw::new("its path has two separators in a row")),
    }
}

fn check_tag(tag: &str) -> Result<(), Flaw> {
    const TAG: Alphabet = Alphabet::new(true, b"-_.");
    spelt_with(tag, "its tag", &TAG, 128)?;
    if tag.starts_with(['-', '.']) { Err(Flaw::new("its tag starts with a hyphen or a dot")) } else { Ok(()) }
}

fn check_digest(digest: &str) -> Result<(), Flaw> {
    match digest.split_once(':').map(|(algorithm, hex)| (algorithm, hex.len(), hex.bytes().all(is_lower_hex))) {
        Some(("sha256", 64, true) | ("sha384", 96, true) | ("sha512", 128, true)) => Ok(()),
        _ => Err(Flaw::new("its digest is not sha256: and 64 hexadecimal digits")),
    }
}

fn is_lower_hex(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'a'..=b'f')
}
