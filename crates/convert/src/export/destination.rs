//! What a model becomes in a program.

use super::Target;
use super::names::Token;
use plumbline_schema::shape::{Origin, Schema, Server};
use plumbline_syntax::problem::Findings;
use plumbline_syntax::tree::Value;

/// Each provider declares one for each of its models.
#[derive(Clone, Copy)]
pub struct Destination<'d> {
    pub form: Form,
    /// The Pulumi token of the resource, function or type.
    pub token: &'d str,
    /// The token of the resource that changes an existing object.
    pub patch_token: Option<&'d str>,
    /// Terraform's resource type.
    pub terraform: Option<&'d str>,
    /// The Terraform provider that has the fields marked `terraform_beta`.
    pub terraform_beta: &'d str,
    /// Whether the resource takes any data, so that the value goes to it as it is.
    pub is_untyped: bool,
    /// The pointer of the value's own name.
    pub name_at: &'d str,
    /// For a part of a resource: the least that the resource needs, as JSON. `null` marks the value's place, and `""`
    /// the resource's name. A key may add its Terraform spelling after a space.
    pub frame: &'d str,
    /// The comment that says what to replace in the frame.
    pub todo: &'d str,
    /// Makes of a valid value one that the resource takes, where the table cannot say how.
    pub adjust: fn(&mut Value, Option<Target>, &mut Findings),
    /// Keys that Pulumi spells otherwise at any depth, each with that spelling.
    pub respelt: &'d [(&'d str, &'d str)],
    /// What judges a value in place of the model's own server.
    pub servers: Option<Servers>,
}

/// An API server, as a Kubernetes object reaches it through Pulumi.
#[derive(Clone, Copy)]
pub struct Servers {
    pub whole: &'static dyn Server,
    pub patch: &'static dyn Server,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Resource,
    /// A call of a provider's function.
    Call,
    /// A constant, for what nobody creates.
    Literal,
}

impl<'d> Destination<'d> {
    pub const fn new(form: Form, token: &'d str) -> Self {
        Self {
            form,
            token,
            patch_token: None,
            terraform: None,
            terraform_beta: "",
            is_untyped: false,
            name_at: "/name",
            frame: "null",
            todo: "",
            adjust: |_, _, _| {},
            respelt: &[],
            servers: None,
        }
    }

    /// Whether a resource's type, as a file spells it, is the one that changes an existing object.
    pub fn is_patch_type(&self, token: &str) -> bool {
        // A program may shorten the module between the package and the member.
        let given = Token::new(token);
        self.patch_token.map(Token::new).is_some_and(|own| (own.package, own.member) == (given.package, given.member))
    }

    /// A loaded model says all that is needed itself.
    pub fn of_loaded(schema: &'d Schema) -> Self {
        let form = match schema.origin {
            Origin::Resource => Form::Resource,
            Origin::Function => Form::Call,
            Origin::Data | Origin::BuiltIn => Form::Literal,
        };
        Self::new(form, &schema.name)
    }
}
