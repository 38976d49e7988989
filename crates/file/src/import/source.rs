//! How a provider tells the importer where other tools keep one of its types.

use crate::Model;
use plumbline_macros::wire;
use plumbline_schema::shape::Field;
use plumbline_syntax::text::same_words;
use plumbline_syntax::tree::Value;

/// A kind of file. `value` is a bare value, with nothing around it that names its type.
#[wire]
#[derive(Copy)]
pub enum Format {
    Kubectl,
    Gcloud,
    Nomad,
    Emr,
    Terraform,
    #[serde(rename = "terraform-state")]
    TerraformState,
    #[serde(rename = "terraform-plan")]
    TerraformPlan,
    #[serde(rename = "pulumi-yaml")]
    PulumiYaml,
    #[serde(rename = "pulumi-state")]
    PulumiState,
    #[serde(rename = "pulumi-preview")]
    PulumiPreview,
    Value,
}

/// How a file names and nests the fields of a type.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    /// As the table does, so the value is checked where it lies.
    Documented,
    /// As a Pulumi resource's inputs do.
    Pulumi,
    Terraform,
    /// In the same words, but in a way that the table cannot write.
    Other,
}

pub struct Source {
    pub model: &'static Model,
    /// The tokens of the Pulumi resources that hold the type.
    pub pulumi: &'static [&'static str],
    /// The Terraform resources and data sources that hold it.
    pub terraform: &'static [&'static str],
    /// The way from such a resource to the value, in Pulumi's names. It passes through lists.
    pub path: &'static [&'static str],
    /// How those Pulumi resources spell it.
    pub pulumi_spelling: Spelling,
    /// A list of at most one that these Pulumi resources take as a list, against the table.
    pub stays_list: &'static str,
    /// Fields that a request may not set beside their `alternative`, even if one of the two is 0.
    pub exclusive: &'static [&'static str],
    /// Fields that few other things have. A bare value needs one of them to be taken for this type.
    pub telltales: &'static [&'static str],
    pub native: Option<Native>,
}

impl Source {
    pub const fn of(model: &'static Model) -> Self {
        Self {
            model,
            pulumi: &[],
            terraform: &[],
            path: &[],
            pulumi_spelling: Spelling::Pulumi,
            stays_list: "",
            exclusive: &[],
            telltales: &[],
            native: None,
        }
    }
}

/// The replies of the provider's own API or command line.
pub struct Native {
    pub format: Format,
    pub spelling: Spelling,
    /// Is asked about every object that the search meets.
    pub sight: fn(&Value, Holder) -> Sighting,
    /// Moves what is nested or named otherwise to where the table expects it. Values must keep their spans: that is
    /// how problems find their line, and how the importer tells what was dropped.
    pub reshape: fn(&mut Value),
}

/// What an object lies in.
#[derive(Clone, Copy)]
pub struct Holder<'h> {
    /// The `kind` of the nearest object around it, or `""`.
    pub kind: &'h str,
    /// Whether it is a whole document, or an item of one that is a list.
    pub is_top: bool,
}

impl Holder<'_> {
    pub const TOP: Self = Self { kind: "", is_top: true };
}

#[derive(PartialEq)]
pub enum Sighting {
    Nothing,
    /// The value lies this way from the object. An empty way is the object itself.
    At(&'static [&'static str]),
    /// The object is this tool's and holds nothing of ours, so the search does not go into it.
    Unrelated,
    /// The object looks like ours and is not, for this reason.
    Lookalike(&'static str),
}

impl Spelling {
    /// The key of a field, if this spelling can say it.
    pub(super) fn key(self, field: &Field) -> Option<String> {
        match self {
            Spelling::Documented => Some(field.name.to_string()),
            Spelling::Pulumi => Some(field.input_name().to_owned()),
            Spelling::Terraform => Some(field.terraform_name()),
            Spelling::Other => None,
        }
    }
}

/// Whether `key` names the field in any tool's spelling.
pub(super) fn names(key: &str, field: &Field) -> bool {
    [Some(&*field.name), field.tools.input, field.tools.terraform].iter().flatten().any(|name| same_words(key, name))
}
