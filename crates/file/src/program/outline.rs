//! A `Pulumi.yaml` outside its resources' properties. It serves the check of a program, completion and hover.

use crate::{Model, tokens};
use plumbline_macros::model;
use plumbline_schema::shape::{Any, Case, Choice, Choices, Decoding, Link, Map, Schema, Shape, ShapeRef, Shaped, Type};

/// A Pulumi program in YAML.
#[model(token = "pulumi:yaml:program", table_only)]
pub struct Program {
    /// The name of the project.
    pub name: Option<String>,
    /// The language of the program.
    pub runtime: Option<String>,
    /// What the project is for.
    pub description: Option<String>,
    /// The settings that each stack gives.
    pub config: Option<Map<String, Setting>>,
    /// Values that are computed once and used by name.
    pub variables: Option<Map<String, Variable>>,
    /// What to deploy, by name.
    pub resources: Option<Map<String, Resource>>,
    /// What the stack exports.
    pub outputs: Option<Map<String, Any>>,
    /// Groups of resources that other programs can use, by name.
    pub components: Option<Map<String, Component>>,
    /// The packages to install, by name.
    pub packages: Option<Any>,
    /// The folder that holds the program.
    pub main: Option<String>,
    /// The folder that holds the stacks' settings.
    pub stack_config_dir: Option<String>,
    /// Where the state is kept.
    pub backend: Option<Any>,
    /// Options for every stack, such as refresh.
    pub options: Option<Any>,
    /// Plugins to load from a path.
    pub plugins: Option<Any>,
    /// What pulumi new asks for.
    pub template: Option<Any>,
    /// The versions of Pulumi that may run the project.
    pub required_pulumi_version: Option<String>,
    /// What the program needs of Pulumi.
    pub pulumi: Option<Any>,
    /// The version of the components.
    pub version: Option<String>,
    /// The namespace of the components.
    pub namespace: Option<String>,
    /// Who wrote the project.
    pub author: Option<String>,
    /// The project's address.
    pub website: Option<String>,
    /// The project's licence.
    pub license: Option<String>,
    /// The older name of config.
    pub configuration: Option<Map<String, Setting>>,
}

/// A group of resources with inputs and outputs.
#[model(token = "pulumi:yaml:component", table_only)]
pub struct Component {
    /// What the component takes.
    pub inputs: Option<Map<String, Setting>>,
    /// Values that are computed once and used by name.
    pub variables: Option<Map<String, Variable>>,
    /// What to deploy, by name.
    pub resources: Option<Map<String, Resource>>,
    /// What the component gives.
    pub outputs: Option<Map<String, Any>>,
    /// What the component is for.
    pub description: Option<String>,
    /// Pulumi uses the key in its place.
    pub name: Option<String>,
    /// What the program needs of Pulumi.
    pub pulumi: Option<Any>,
}

/// A setting of a stack, or an input of a component.
#[model(token = "pulumi:yaml:setting", table_only)]
pub struct Setting {
    /// Its type, such as string, integer, boolean or array.
    pub r#type: Option<String>,
    /// Its value where none is given.
    pub default: Option<Any>,
    /// The value of another package's setting.
    pub value: Option<Any>,
    /// Whether it is encrypted.
    pub secret: Option<bool>,
    /// What it is for.
    pub description: Option<String>,
    /// The type of an array's items.
    pub items: Option<Any>,
    /// The name in the stack, if it is not the key.
    pub name: Option<String>,
}

/// What `${pulumi}` stands for.
#[model(token = "pulumi:yaml:pulumi", table_only)]
pub struct Context {
    /// The name of the stack.
    pub stack: String,
    /// The name of the project.
    pub project: String,
    /// The name of the organization.
    pub organization: String,
    /// The folder that the program runs in.
    pub cwd: String,
    /// The folder that holds Pulumi.yaml.
    pub root_directory: String,
}

/// One resource of a program.
#[model(token = "pulumi:yaml:resource", table_only)]
pub struct Resource {
    /// The token of the resource.
    pub r#type: Option<String>,
    /// The inputs of the resource.
    pub properties: Option<Map<String, Any>>,
    /// How Pulumi manages the resource.
    pub options: Option<Options>,
    /// Reads a resource that exists already, by its id.
    pub get: Option<Get>,
    /// The name in the stack, if it is not the key.
    pub name: Option<String>,
    /// Makes this provider the default for its package.
    pub default_provider: Option<bool>,
}

/// How Pulumi manages a resource.
#[model(token = "pulumi:yaml:options", table_only)]
pub struct Options {
    /// Outputs to encrypt as well.
    pub additional_secret_outputs: Option<Vec<String>>,
    /// Earlier URNs or names of this resource.
    pub aliases: Option<Vec<Any>>,
    /// How long create, update and delete may take.
    pub custom_timeouts: Option<Timeouts>,
    /// Deletes the old resource before creating its replacement.
    pub delete_before_replace: Option<bool>,
    /// A resource whose deletion takes this one with it.
    pub deleted_with: Option<String>,
    /// Resources that must exist first.
    pub depends_on: Option<Vec<String>>,
    /// Environment variables that a provider gets under another name.
    pub env_var_mappings: Option<Any>,
    /// Properties whose changes are shown in brief.
    pub hide_diffs: Option<Vec<String>>,
    /// Properties whose changes are not deployed.
    pub ignore_changes: Option<Vec<String>>,
    /// The id of an existing resource to adopt.
    pub import: Option<String>,
    /// The resource that holds this one.
    pub parent: Option<String>,
    /// Where to get the provider.
    #[field(name = "pluginDownloadURL")]
    pub plugin_download_url: Option<String>,
    /// Refuses to delete the resource.
    pub protect: Option<bool>,
    /// The provider to use in place of the default.
    pub provider: Option<String>,
    /// The providers for a component's children.
    pub providers: Option<Vec<String>>,
    /// Properties whose changes replace the resource.
    pub replace_on_changes: Option<Vec<String>>,
    /// Resources whose replacement replaces this one too.
    pub replace_with: Option<Vec<String>>,
    /// A value whose change replaces the resource.
    pub replacement_trigger: Option<Any>,
    /// Leaves the real resource in place when Pulumi deletes it.
    pub retain_on_delete: Option<bool>,
    /// The version of the provider.
    pub version: Option<String>,
}

/// How long each step may take, such as 5m.
#[model(token = "pulumi:yaml:timeouts", table_only)]
pub struct Timeouts {
    /// The time to create the resource.
    pub create: Option<Any>,
    /// The time to update it.
    pub update: Option<Any>,
    /// The time to delete it.
    pub delete: Option<Any>,
    /// The time to read it.
    pub read: Option<Any>,
}

/// Which existing resource to read.
#[model(token = "pulumi:yaml:get", table_only)]
pub struct Get {
    /// What the provider calls the resource.
    pub id: Option<Any>,
    /// Properties that help to find it.
    pub state: Option<Map<String, Any>>,
}

/// A variable that holds the result of a function.
#[model(token = "pulumi:yaml:variable", table_only)]
pub struct Variable {
    /// Calls a function of a package.
    #[field(name = "fn::invoke")]
    pub invoke: Option<Invocation>,
}

/// A call of a package's function.
#[model(token = "pulumi:yaml:invocation", table_only)]
pub struct Invocation {
    /// The token of the function.
    pub function: Option<String>,
    /// The inputs of the function.
    pub arguments: Option<Map<String, Any>>,
    /// The one output to keep.
    pub r#return: Option<String>,
    /// How Pulumi makes the call.
    pub options: Option<InvokeOptions>,
}

/// How Pulumi makes a call.
#[model(token = "pulumi:yaml:invokeOptions", table_only)]
pub struct InvokeOptions {
    /// Resources that must exist first.
    pub depends_on: Option<Vec<String>>,
    /// The resource whose provider to use.
    pub parent: Option<String>,
    /// The provider to use in place of the default.
    pub provider: Option<String>,
    /// The version of the provider.
    pub version: Option<String>,
    /// Where to get the provider.
    #[field(name = "pluginDownloadURL")]
    pub plugin_download_url: Option<String>,
}

/// The model of a program whose resources and functions are chosen from these tokens.
///
/// The choices are known only at run time, so it is a copy of the declared types with those fields narrowed.
pub(super) fn model(resources: &[&str], functions: &[&str]) -> Model {
    let declared = Schema::of::<Program>("Pulumi.yaml", Decoding::Pulumi, &[]);
    let shapes = declared.shapes();
    let copy = |shape: &Shape| {
        let mut copy = Shape { name: tokens::last_part(&shape.token).to_owned().into(), ..shape.clone() };
        for field in copy.fields.to_mut() {
            field.ty = owned(match (&*shape.token, &*field.name) {
                (Program::TOKEN, "runtime") => one_of(&["yaml"]),
                (Resource::TOKEN, "type") => one_of(resources),
                (Invocation::TOKEN, "function") => one_of(functions),
                _ => among_copies(&field.ty, &|shape| declared.position(&shapes, shape)),
            });
        }
        copy
    };
    let loaded = shapes.iter().map(|shape| copy(shape)).collect();
    Model::new(Schema { root: ShapeRef::Loaded(0), loaded, ..declared })
}

/// The same type, with each declared object type replaced by its copy.
fn among_copies(ty: &Type, position: &dyn Fn(ShapeRef) -> Option<usize>) -> Type {
    match ty {
        Type::Object(shape) => Type::Object(position(*shape).map_or(*shape, ShapeRef::Loaded)),
        Type::List(item) => Type::List(owned(among_copies(item, position))),
        Type::Map(item) => Type::Map(owned(among_copies(item, position))),
        other => other.clone(),
    }
}

fn one_of(offered: &[&str]) -> Type {
    if offered.is_empty() {
        return Type::String;
    }
    let choice = |token: &&str| Choice { value: tokens::shorten(token).into(), help: "".into(), deprecated: None };
    Type::Enum(owned(Choices { list: offered.iter().map(choice).collect(), case: Case::Exact, textual: true }))
}

fn owned<T>(part: T) -> Link<T> {
    Link::Owned(Box::new(part))
}
