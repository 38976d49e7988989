//! The resources of a file, each with its name, its place and its verdict.

use super::resource::ResourceId;
use super::results::{Provenance, Skipped};
use super::verdict::rank;
use super::{CheckOptions, Extraction, File, Models};
use plumbline_convert::import::FileFormat;
use plumbline_macros::wire;
use plumbline_schema::shape::{Checks, snake_case};
use plumbline_syntax::Syntax;
use plumbline_syntax::problem::{Problem, Report, Unchecked, codes};
use plumbline_syntax::text::{Lines, Range, Span};
use plumbline_syntax::tree::{Value, pointer};
use std::collections::BTreeMap;

/// The verdict on a whole file, with every resource that it holds, checked or not.
#[wire]
pub struct Outline {
    /// True when there is no error anywhere. Warnings do not count.
    pub valid: bool,
    /// In file order. Every pointer starts at its document.
    pub problems: Vec<OutlineProblem>,
    /// The unknowns inside what was judged, and the resources that were not.
    pub unchecked: Vec<Unchecked>,
    /// In file order.
    pub resources: Vec<OutlineResource>,
    pub language: Language,
    /// False while the text has a syntax error.
    pub readable: bool,
    /// How many documents the text holds.
    pub documents: u32,
}

#[wire]
#[derive(Copy)]
pub enum Language {
    Yaml,
    Json,
    Hcl,
}

#[wire]
pub struct OutlineProblem {
    #[serde(flatten)]
    pub problem: Problem,
    /// The index in `resources` of the one that it lies in.
    pub resource: Option<u32>,
}

/// One row of an outline.
#[wire]
pub struct OutlineResource {
    pub id: ResourceId,
    /// What the file calls it. It may be empty.
    pub name: String,
    pub namespace: Option<String>,
    /// A manifest's `kind`, a Pulumi or Terraform type as the file spells it, or else the name of its model.
    pub kind: String,
    /// That of a manifest.
    pub api_version: Option<String>,
    /// The block that the value is, where the rest of the resource is not part of it.
    pub block: Option<String>,
    /// The name of a built-in model, or the token of a loaded one. Absent if it was not checked.
    pub model: Option<String>,
    /// How deeply it was checked, if it is a Kubernetes object.
    pub checks: Option<Checks>,
    /// Why it was not checked.
    pub reason: Option<String>,
    pub format: FileFormat,
    /// The whole resource, with its heading. Several values in one resource share it.
    pub range: Range,
    /// The value that was judged, or what names a resource that was not.
    pub value_range: Range,
    /// True when it has no error, which says nothing of one that was not checked.
    pub valid: bool,
    /// How many places inside it could not be judged.
    pub unchecked: u32,
}

impl Outline {
    /// For a file that could not even be taken as text, with the report that says why.
    pub fn unread(report: Report) -> Self {
        Self {
            valid: false,
            problems: report.problems.into_iter().map(|problem| OutlineProblem { problem, resource: None }).collect(),
            unchecked: Vec::new(),
            resources: Vec::new(),
            language: Language::Yaml,
            readable: false,
            documents: 0,
        }
    }
}

impl File<'_, '_> {
    pub fn outline(&self, options: CheckOptions) -> Outline {
        let Extraction { found, skipped, mut unchecked, problems: loose, .. } =
            self.clone().extract(CheckOptions { omit_values: true, ..options });
        let lines = Lines::new(self.text);
        let mut rows = Vec::new();
        for mut one in found {
            one.start_at_document();
            let resource = OutlineResource {
                checks: one.checks,
                valid: one.valid,
                unchecked: one.unchecked.len() as u32,
                ..self.resource_at(one.origin, Some(&one.model), &lines)
            };
            unchecked.append(&mut one.unchecked);
            rows.push((resource, one.problems));
        }
        for Skipped { origin, reason } in skipped {
            rows.push((OutlineResource { reason: Some(reason), ..self.resource_at(origin, None, &lines) }, Vec::new()));
        }
        rows.sort_by_cached_key(|(resource, _)| resource.value_range.start.offset);

        let (mut resources, mut problems, mut seen) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (index, (mut resource, own)) in (0..).zip(rows) {
            let earlier = seen.entry((resource.id.document, resource.id.pointer.clone())).or_insert(0);
            (resource.id.occurrence, *earlier) = (*earlier, *earlier + 1);
            problems.extend(own.into_iter().map(|problem| OutlineProblem { problem, resource: Some(index) }));
            resources.push(resource);
        }
        for problem in loose {
            let resource = owner_of(&problem, &resources);
            if let Some(index) = resource {
                resources[index].valid &= !problem.is_error();
            }
            problems.push(OutlineProblem { problem, resource: resource.map(|index| index as u32) });
        }
        problems.sort_by_cached_key(|one| rank(&one.problem));
        Outline {
            valid: resources.iter().all(|one| one.valid) && !problems.iter().any(|one| one.problem.is_error()),
            problems,
            unchecked,
            resources,
            language: match self.parsed.syntax {
                _ if self.parsed.is_hcl => Language::Hcl,
                Syntax::Json => Language::Json,
                Syntax::Yaml => Language::Yaml,
            },
            readable: self.parsed.readable,
            documents: self.parsed.documents.len() as u32,
        }
    }

    /// What the file says of a resource, with no verdict yet.
    fn resource_at(&self, origin: Provenance, model: Option<&str>, lines: &Lines) -> OutlineResource {
        let Provenance { format, name, resource_type, pointer, document, range, .. } = origin;
        let root = self.parsed.documents.get(document.unwrap_or(0) as usize);
        let is_manifest = matches!(format, FileFormat::Kubectl | FileFormat::Value) && !self.parsed.is_hcl;
        let object = root.and_then(|root| root.at(&pointer)).filter(|_| is_manifest);
        let says = |path: &str| object?.at(path)?.as_str().filter(|text| !text.is_empty()).map(str::to_owned);
        let whole = root.and_then(|root| match self.parsed.is_hcl {
            true => block_around(root, lines.byte_at(range.start.offset)),
            false => resource_around(root, &pointer, format),
        });
        let module = name.starts_with("module.").then_some("module");
        OutlineResource {
            namespace: says("/metadata/namespace").filter(|_| !name.is_empty()),
            api_version: says("/apiVersion"),
            block: model.filter(|_| resource_type.is_some()).and_then(|model| self.block_of(model, format)),
            kind: resource_type.or_else(|| says("/kind")).unwrap_or_else(|| model.or(module).unwrap_or("").to_owned()),
            id: ResourceId { document: document.unwrap_or(0), pointer, occurrence: 0 },
            name,
            model: model.map(str::to_owned),
            checks: None,
            reason: None,
            format,
            range: whole.and_then(|span| lines.range(span)).unwrap_or(range),
            value_range: range,
            valid: true,
            unchecked: 0,
        }
    }

    fn block_of(&self, model: &str, format: FileFormat) -> Option<String> {
        let Models::Recognised(registry) = self.models else { return None };
        let block = registry.model(model)?.occurrences.first()?.path.last()?;
        Some(if format.is_pulumi() { (*block).to_owned() } else { snake_case(block) })
    }
}

/// The resource in whose lines a problem of the file's layout lies.
fn owner_of(problem: &Problem, resources: &[OutlineResource]) -> Option<usize> {
    let is_about_file = [codes::NOTHING_FOUND.name, codes::TOO_MANY_PROBLEMS.name].contains(&problem.code);
    let at = problem.range.filter(|_| !is_about_file)?.start.offset;
    resources.iter().position(|OutlineResource { range, .. }| (range.start.offset..=range.end.offset).contains(&at))
}

/// The block at the top of Terraform source that holds a byte.
fn block_around(body: &Value, at: usize) -> Option<Span> {
    let blocks = body.entries();
    let block = blocks.get(blocks.partition_point(|block| (block.value.span.end as usize) <= at))?;
    Some(Span { start: block.key_span.start, end: block.value.span.end })
}

/// The resource of a program or a record in which the value at a pointer lies, with its key if it has one.
fn resource_around(document: &Value, path: &str, format: FileFormat) -> Option<Span> {
    let steps = pointer::split(path);
    let is_index = |at: &usize| pointer::index(&steps[*at]).is_some();
    let last = match format {
        FileFormat::PulumiYaml if steps.first()?.eq_ignore_ascii_case("components") => 3,
        FileFormat::PulumiYaml => 1,
        FileFormat::Terraform => (0..steps.len()).filter(|at| !is_index(at)).nth(2)?,
        FileFormat::PulumiState
        | FileFormat::PulumiPreview
        | FileFormat::TerraformState
        | FileFormat::TerraformPlan => {
            let follows_list = |at: &usize| matches!(&*steps[at - 1], "resources" | "resource_changes" | "steps");
            (1..steps.len()).filter(is_index).find(follows_list)?
        }
        _ => return None,
    };
    let parent = steps.get(..last)?.iter().try_fold(document, |value, step| value.child(step))?;
    let step = steps.get(last)?;
    let span = parent.child(step)?.span;
    Some(
        parent
            .entry(step)
            .map_or(span, |entry| Span { start: entry.key_span.start, end: span.end.max(entry.key_span.end) }),
    )
}
