//! The codes of problems with a Pulumi YAML program itself.

plumbline_syntax::codes! {
    /// Pulumi ignores this key of a program, so what stands under it has no effect.
    ///
    /// On a resource or among its options, Pulumi refuses an unknown key. That is `value/unknown-field`.
    ///
    /// ```yaml extract bad
    /// resources:
    ///   node: { type: kubernetes:core/v1:Node }
    /// output:
    ///   id: ${node.id}
    /// ```
    ///
    /// ```yaml extract good
    /// resources:
    ///   node: { type: kubernetes:core/v1:Node }
    /// outputs:
    ///   id: ${node.id}
    /// ```
    pub const IGNORED_KEY = warning("pulumi/ignored-key");

    /// A program uses YAML that Pulumi cannot read: an alias, a `<<`, or a key that is not text.
    ///
    /// To use a value twice, make it a variable.
    ///
    /// Source: `UnmarshalYAMLNode` in Pulumi YAML.
    ///
    /// ```yaml extract bad
    /// resources:
    ///   first: &node { type: kubernetes:core/v1:Node }
    ///   second: *node
    /// ```
    ///
    /// ```yaml extract good
    /// resources:
    ///   first: { type: kubernetes:core/v1:Node }
    ///   second: { type: kubernetes:core/v1:Node }
    /// ```
    pub const UNSUPPORTED_YAML = error("pulumi/unsupported-yaml");

    /// A resource's type, or a function's name, does not have the form of a token.
    ///
    /// A token is `package:Name` or `package:module:Name`.
    ///
    /// ```yaml extract bad
    /// name: cluster
    /// runtime: yaml
    /// resources:
    ///   node: { type: kubernetes.core.v1.Node }
    /// ```
    ///
    /// ```yaml extract good
    /// resources:
    ///   node: { type: kubernetes:core/v1:Node }
    /// ```
    pub const MALFORMED_TOKEN = error("pulumi/malformed-token");

    /// A resource has both `get`, which looks up what exists, and `properties`, which describe what to manage.
    ///
    /// Source: `typeResource` in Pulumi YAML.
    ///
    /// ```yaml extract bad
    /// resources:
    ///   node:
    ///     type: kubernetes:core/v1:Node
    ///     get: { id: worker-1 }
    ///     properties: { spec: { unschedulable: true } }
    /// ```
    ///
    /// ```yaml extract good
    /// resources:
    ///   node:
    ///     type: kubernetes:core/v1:Node
    ///     options: { import: worker-1 }
    ///     properties: { spec: { unschedulable: true } }
    /// ```
    pub const GET_WITH_PROPERTIES = error("pulumi/get-with-properties");

    /// A key starts with `fn::` and calls nothing: there is no such function, or other keys stand beside it.
    ///
    /// It is a warning because Pulumi goes on, and passes the object along as data.
    ///
    /// Source: `tryParseFunction` in Pulumi YAML.
    ///
    /// ```yaml extract bad
    /// resources:
    ///   node: { type: kubernetes:core/v1:Node }
    /// outputs:
    ///   name: { fn::jion: ["-", [worker, "1"]] }
    /// ```
    ///
    /// ```yaml extract good
    /// resources:
    ///   node: { type: kubernetes:core/v1:Node }
    /// outputs:
    ///   name: { fn::join: ["-", [worker, "1"]] }
    /// ```
    pub const NOT_A_CALL = warning("pulumi/not-a-call");

    /// A `${` is not closed, or what it holds is not a name followed by properties and indices.
    ///
    /// Write `$${` for the text `${`, as in a shell script.
    ///
    /// Source: `parsePropertyAccess` in Pulumi YAML.
    ///
    /// ```yaml extract bad
    /// resources:
    ///   node: { type: kubernetes:core/v1:Node }
    /// outputs:
    ///   id: ${node.id
    /// ```
    ///
    /// ```yaml extract good
    /// resources:
    ///   node: { type: kubernetes:core/v1:Node }
    /// outputs:
    ///   id: ${node.id}
    /// ```
    pub const INTERPOLATION = error("pulumi/interpolation");

    /// An option refers to a resource that the program does not have.
    ///
    /// ```yaml extract bad
    /// resources:
    ///   node:
    ///     type: kubernetes:core/v1:Node
    ///     options: { provider: "${cluster}" }
    /// ```
    ///
    /// ```yaml extract good
    /// resources:
    ///   cluster: { type: pulumi:providers:kubernetes }
    ///   node:
    ///     type: kubernetes:core/v1:Node
    ///     options: { provider: "${cluster}" }
    /// ```
    pub const UNDEFINED_RESOURCE = error("pulumi/undefined-name");

    /// Anywhere else, a name that the program does not define is a warning, because a stack's settings may define it.
    ///
    /// Declaring it under `config` says so. A name with a namespace, such as `${aws:region}`, needs no declaration.
    ///
    /// ```yaml extract bad
    /// resources:
    ///   node: { type: kubernetes:core/v1:Node }
    /// outputs:
    ///   id: ${ndoe.id}
    /// ```
    ///
    /// ```yaml extract good
    /// resources:
    ///   node: { type: kubernetes:core/v1:Node }
    /// outputs:
    ///   id: ${node.id}
    /// ```
    pub const UNDEFINED_NAME = warning("pulumi/undefined-name");

    /// A reference, or a call's `return`, asks for an output that the schema does not have.
    ///
    /// Those of a resource or a function are known when its package is loaded.
    ///
    /// Source: `typePropertyAccess` in Pulumi YAML.
    ///
    /// ```yaml extract bad
    /// resources:
    ///   node: { type: kubernetes:core/v1:Node }
    /// outputs:
    ///   stack: ${pulumi.stakc}
    /// ```
    ///
    /// ```yaml extract good
    /// resources:
    ///   node: { type: kubernetes:core/v1:Node }
    /// outputs:
    ///   stack: ${pulumi.stack}
    /// ```
    pub const UNKNOWN_OUTPUT = error("pulumi/unknown-output");

    /// Inside a longer text it is a warning. Pulumi does not hold such a reference to the schema, and a provider may
    /// return more than it declares.
    ///
    /// ```yaml extract bad
    /// resources:
    ///   node: { type: kubernetes:core/v1:Node }
    /// outputs:
    ///   name: shop-${pulumi.stakc}
    /// ```
    ///
    /// ```yaml extract good
    /// resources:
    ///   node: { type: kubernetes:core/v1:Node }
    /// outputs:
    ///   name: shop-${pulumi.stack}
    /// ```
    pub const UNKNOWN_OUTPUT_IN_TEXT = warning("pulumi/unknown-output");

    /// A resource and a variable have the same name, or something is named `pulumi`.
    ///
    /// Source: `checkUniqueNode` in Pulumi YAML.
    ///
    /// ```yaml extract bad
    /// variables:
    ///   node: worker-1
    /// resources:
    ///   node: { type: kubernetes:core/v1:Node }
    /// ```
    ///
    /// ```yaml extract good
    /// variables:
    ///   nodeName: worker-1
    /// resources:
    ///   node: { type: kubernetes:core/v1:Node }
    /// ```
    pub const NAME_TAKEN = error("pulumi/name-taken");

    /// A resource or a variable depends on itself, directly or through others.
    ///
    /// Source: `topologicallySortedResources` in Pulumi YAML.
    ///
    /// ```yaml extract bad
    /// variables:
    ///   name: ${node.id}
    /// resources:
    ///   node:
    ///     type: kubernetes:core/v1:Node
    ///     properties: { metadata: { name: "${name}" } }
    /// ```
    ///
    /// ```yaml extract good
    /// variables:
    ///   name: worker-1
    /// resources:
    ///   node:
    ///     type: kubernetes:core/v1:Node
    ///     properties: { metadata: { name: "${name}" } }
    /// ```
    pub const CYCLE = error("pulumi/cycle");
}
