//! What one family of resources does otherwise than the table of its type says.

use super::Naming;
use plumbline_schema::shape::{Cursor, Shape};
use plumbline_syntax::problem::Findings;
use plumbline_syntax::text::Span;
use plumbline_syntax::tree::{Entry, Json, Path, Value};

pub struct Habits {
    /// A list of at most one that the Pulumi resource takes as a list.
    pub stays_list: &'static str,
    /// Fields that a request may not set beside their `alternative`, even if one of the two is 0.
    pub exclusive: &'static [&'static str],
    /// Arguments that the provider takes and the table lacks, each after the name of its type.
    pub passed_over: &'static [(&'static str, &'static str)],
    /// The resource starts as a copy of another, so a request does not show all that the API will judge.
    pub inherits: bool,
    /// Terraform refuses the block if it is empty.
    pub needs_an_argument: bool,
    pub beside: Option<&'static Beside>,
}

impl Habits {
    pub const NONE: Self = Self {
        stays_list: "",
        exclusive: &[],
        passed_over: &[],
        inherits: false,
        needs_an_argument: false,
        beside: None,
    };

    pub(super) fn passes_over(&self, shape: &Shape, key: &str) -> bool {
        self.passed_over.iter().any(|&(ty, argument)| shape.name == ty && key == argument)
    }
}

/// Rules that hold a block to the arguments beside it in its resource. Their cursors are at what [`Self::gather`] gives.
pub struct Beside {
    /// The arguments, by their names in Pulumi and in Terraform.
    pub keys: &'static [(&'static str, &'static str)],
    /// The argument because of which the block is judged even where the resource leaves it out.
    pub needs_block: fn(Cursor) -> Option<Span>,
    /// Takes the block, and then the arguments.
    pub check: fn(Cursor, Cursor, &mut Findings),
}

impl Beside {
    /// A map from each Pulumi name to a list of all that the resource gives for it: a value, its items, or its blocks.
    pub fn gather(&self, resource: &Value, naming: Naming, path: &Path) -> Json {
        let argument = |&(pulumi, terraform): &(&'static str, &'static str)| {
            let key = if naming == Naming::Terraform { terraform } else { pulumi };
            let (mut items, mut secret) = (Vec::new(), path.secret);
            for Entry { value, .. } in resource.entries().iter().filter(|entry| entry.key == key) {
                let given = if value.is_list() { value.items() } else { std::slice::from_ref(value) };
                items.extend(given.iter().map(Value::to_json));
                secret |= value.secret;
            }
            Entry::new(pulumi, Value { secret, ..Value::list(items) })
        };
        Value::map(self.keys.iter().map(argument).collect())
    }
}
