//! Which parts of a file a schema speaks for, and so could have called secret.

use super::UncheckedPart;
use crate::Provenance;
use crate::file::verdict::Verdict;
use plumbline_convert::import::FileFormat;
use plumbline_syntax::text::{Lines, Span};
use std::collections::BTreeMap;

pub(super) struct Coverage {
    /// One model has judged every document.
    is_total: bool,
    /// In file order, and apart from one another.
    judged: Vec<Span>,
    manifests: Vec<Span>,
    skipped: Vec<(Span, String)>,
    broken: Vec<Span>,
    /// The parts that have turned out to hold unchecked values, by where they start.
    noted: BTreeMap<u32, (Span, String)>,
}

impl Coverage {
    pub fn of(verdict: &Verdict, is_total: bool) -> Self {
        let span_of = |Provenance { range, .. }: &Provenance| {
            Span::new(verdict.lines.byte_at(range.start.offset), verdict.lines.byte_at(range.end.offset))
        };
        let origins = || verdict.found.iter().map(|found| &found.origin);
        let mut judged: Vec<Span> = Vec::new();
        for span in origins().map(span_of) {
            match judged.last_mut() {
                Some(last) if span.start < last.end => last.end = last.end.max(span.end),
                _ => judged.push(span),
            }
        }
        Self {
            is_total,
            judged,
            manifests: origins().filter(|origin| origin.format == FileFormat::Kubectl).map(span_of).collect(),
            skipped: verdict.skipped.iter().map(|one| (span_of(&one.origin), one.origin.name.clone())).collect(),
            broken: Vec::new(),
            noted: BTreeMap::new(),
        }
    }

    pub fn covers(&self, value: Span) -> bool {
        let next = self.judged.partition_point(|span| span.end <= value.start);
        self.is_total || self.judged.get(next).is_some_and(|span| span.start <= value.start)
    }

    /// Whether a broken document is still known to be one object, whose type has no secret field.
    pub fn has_manifest_in(&self, region: Span) -> bool {
        self.is_total || self.manifests.iter().any(|span| (region.start..region.end).contains(&span.start))
    }

    /// Notes the resource that holds an unchecked value, or else the block or document given.
    pub fn note_value(&mut self, value: Span, outer_name: &str, outer: Span) {
        if self.broken.iter().any(|region| region.touches(value.start as usize)) {
            return;
        }
        let before = &self.skipped[..self.skipped.partition_point(|(span, _)| span.start <= value.start)];
        match before.last().filter(|(span, _)| value.start < span.end) {
            Some(part) => drop(self.noted.entry(part.0.start).or_insert_with(|| part.clone())),
            None => self.note_part(outer_name, outer),
        }
    }

    /// Such a document is one part, whatever could be read of it.
    pub fn note_broken(&mut self, region: Span) {
        self.broken.push(region);
        self.note_part("Text with a syntax error", region);
    }

    fn note_part(&mut self, name: &str, span: Span) {
        self.noted.entry(span.start).or_insert_with(|| (span, name.to_owned()));
    }

    pub fn into_parts(self, lines: &Lines) -> Vec<UncheckedPart> {
        let parts = self.noted.into_values();
        parts.map(|(span, name)| UncheckedPart { name, range: lines.range(span).unwrap_or_default() }).collect()
    }
}
