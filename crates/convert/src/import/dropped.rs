//! Tells what a conversion left out. Whatever it kept still has its span, wherever it was moved to.

use plumbline_syntax::hcl;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Path, Value};
use std::collections::BTreeSet;

/// The outermost parts of `written` of which `converted` holds nothing. A null is no loss, and a `dynamic`
/// block is an unknown.
pub fn dropped_pointers(written: &Value, converted: &Value) -> Vec<String> {
    let (mut kept, mut dropped) = (BTreeSet::new(), Vec::new());
    collect(converted, &mut kept);
    is_kept(written, &Path::ROOT, &kept, &mut dropped);
    dropped
}

fn key(span: Span) -> (u32, u32) {
    (span.start, span.end)
}

fn collect(value: &Value, kept: &mut BTreeSet<(u32, u32)>) {
    kept.insert(key(value.span));
    value.items().iter().for_each(|item| collect(item, kept));
    value.entries().iter().for_each(|entry| collect(&entry.value, kept));
}

fn is_kept(value: &Value, path: &Path, kept: &BTreeSet<(u32, u32)>, dropped: &mut Vec<String>) -> bool {
    let (before, mut any) = (dropped.len(), hcl::is_dynamic(value) || kept.contains(&key(value.span)));
    for (index, item) in value.items().iter().enumerate() {
        any |= is_kept(item, &path.index(index), kept, dropped);
    }
    for entry in value.entries().iter().filter(|entry| !entry.key.starts_with("__")) {
        any |= is_kept(&entry.value, &path.key(&entry.key, entry.key_span), kept, dropped);
    }
    if !any || value.secret {
        dropped.truncate(before);
    }
    if !any && !value.is_null() {
        dropped.push(path.pointer());
    }
    any
}
