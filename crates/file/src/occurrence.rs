//! How a provider says where other tools keep one of its types.

use plumbline_convert::import::{Conventions, FileFormat, Habits, Naming, Purpose};
use plumbline_schema::shape::Schema;
use plumbline_syntax::tree::Value;

/// One family of resources and replies in which the values of a model occur.
pub struct Occurrence {
    /// The tokens of the Pulumi resources that hold the type.
    pub pulumi: &'static [&'static str],
    /// The Terraform resources and data sources that hold it.
    pub terraform: &'static [&'static str],
    /// The way from such a resource to the value, in Pulumi's names. It passes through lists.
    pub path: &'static [&'static str],
    /// How those Pulumi resources spell it.
    pub pulumi_naming: Naming,
    pub habits: &'static Habits,
    /// Fields that few other things have. A bare value needs one of them to be taken for this type.
    pub distinctive_fields: &'static [&'static str],
    pub native: Option<Native>,
}

impl Occurrence {
    pub const NOWHERE: Self = Self {
        pulumi: &[],
        terraform: &[],
        path: &[],
        pulumi_naming: Naming::Pulumi,
        habits: &Habits::NONE,
        distinctive_fields: &[],
        native: None,
    };

    pub(crate) fn conventions(&self, format: FileFormat, naming: Naming, purpose: Purpose) -> Conventions {
        Conventions {
            habits: self.habits,
            is_sent: purpose == Purpose::Request && !self.habits.inherits,
            ..Conventions::new(format, naming, purpose)
        }
    }
}

/// The replies of the provider's own API or command line.
pub struct Native {
    pub format: FileFormat,
    pub naming: Naming,
    /// Is asked about every object that the search meets, with the schema of the model.
    pub recognise: fn(&Value, Surroundings, &Schema) -> Recognition,
    /// Moves what is nested or named otherwise to where the table expects it. Values must keep their spans: that is
    /// how problems find their line, and how what was dropped is told.
    pub reshape: fn(&mut Value),
}

/// What an object lies in.
#[derive(Clone, Copy)]
pub struct Surroundings<'h> {
    /// The `kind` of the nearest object around it, or `""`.
    pub kind: &'h str,
    /// The `apiVersion` of that object.
    pub api_version: &'h str,
    /// Whether it is a whole document, or an item of one that is a list.
    pub is_top: bool,
}

impl Surroundings<'_> {
    pub const TOP: Self = Self { kind: "", api_version: "", is_top: true };
}

#[derive(PartialEq)]
pub enum Recognition {
    /// The object is not this tool's, or may only hold some that are.
    Stranger,
    /// The value lies this way from the object. An empty way is the object itself.
    At(&'static [&'static str]),
    /// The object is this tool's and holds nothing of ours, so the search does not go into it.
    Unrelated,
    /// The object looks like ours and is not, for this reason.
    Lookalike(&'static str),
}
