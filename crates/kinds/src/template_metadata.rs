//! The labels and annotations of a template. The table cannot hold them to their rules, since the server checks those
//! of some templates and not of others.

use crate::formats::{ANNOTATION_KEY, LABEL_VALUE, QUALIFIED_NAME};
use crate::prelude::*;
use plumbline_kubernetes::metadata::annotations_size;

pub fn validate(metadata: At<TemplateMeta>, findings: &mut Findings) {
    validate_labels(metadata.labels(), findings);
    let annotations = metadata.annotations();
    for annotation in annotations.values() {
        check_key(annotation.cursor(), ANNOTATION_KEY, findings);
    }
    annotations_size(annotations, findings);
}

pub fn validate_labels(labels: At<Map<String, String>>, findings: &mut Findings) {
    for label in labels.values() {
        check_key(label.cursor(), QUALIFIED_NAME, findings);
        if label.is_set() {
            check_format(label.cursor(), LABEL_VALUE, findings);
        }
    }
}
