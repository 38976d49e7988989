//! Tells what a conversion left out. Whatever it kept still has its span, wherever it was moved to.

use plumbline_syntax::hcl;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Path, Value, order};

/// The outermost parts of `written` of which `converted` holds nothing. A null is no loss, and a `dynamic`
/// block is an unknown.
pub(super) fn pointers(written: &Value, converted: &Value) -> Vec<String> {
    let (mut kept, mut dropped) = (Vec::new(), Vec::new());
    collect(converted, &mut kept);
    order::sort(&mut kept, &|left, right| left.cmp(right));
    is_kept(written, &Path::ROOT, &kept, &mut dropped);
    dropped
}

fn key(span: Span) -> u64 {
    u64::from(span.start) << 32 | u64::from(span.end)
}

fn collect(value: &Value, kept: &mut Vec<u64>) {
    kept.push(key(value.span));
    value.items().iter().for_each(|item| collect(item, kept));
    value.entries().iter().for_each(|entry| collect(&entry.value, kept));
}

fn is_kept(value: &Value, path: &Path, kept: &[u64], dropped: &mut Vec<String>) -> bool {
    let (before, mut any) = (dropped.len(), hcl::is_dynamic(value) || kept.binary_search(&key(value.span)).is_ok());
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
