//! The codes of problems with what a file is, and not with a value in it.

plumbline_syntax::codes! {
    /// The file is a Helm template, which is not YAML until Helm has rendered it.
    ///
    /// Nothing in it is checked. To check what it renders, run `helm template CHART | plumbline check -`.
    ///
    /// ```yaml extract bad
    /// apiVersion: v1
    /// kind: Node
    /// metadata:
    ///   name: {{ .Values.name }}
    /// ```
    ///
    /// ```yaml extract good
    /// apiVersion: v1
    /// kind: Node
    /// metadata:
    ///   name: worker-1
    /// ```
    pub const TEMPLATE = warning("extract/template");

    /// A Terraform or Pulumi resource's type is one slip away from one that Plumbline checks.
    ///
    /// The resource is not checked, unless only the letter case of a Pulumi token differs. It is a warning because the
    /// provider may have a type of that name too.
    ///
    /// ```hcl extract bad
    /// resource "google_compute_instnace" "batch" {
    ///   scheduling { automatic_restart = false }
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_instance" "batch" {
    ///   scheduling { automatic_restart = false }
    /// }
    /// ```
    pub const NEAR_TYPE = warning("extract/misspelt-type");

    /// Something in the file is not in the code that `plumbline convert` writes from it.
    ///
    /// Such are the other arguments and the options of a resource, the resources that have no model, outputs, the
    /// defaults of variables, expressions and secrets. Add to the code by hand what you need of it.
    ///
    /// ```yaml convert bad
    /// name: shop
    /// runtime: yaml
    /// resources:
    ///   batch:
    ///     type: gcp:compute:Instance
    ///     properties:
    ///       scheduling: { automaticRestart: false }
    ///     options: { protect: true }
    /// ```
    ///
    /// ```yaml convert good
    /// name: shop
    /// runtime: yaml
    /// resources:
    ///   batch:
    ///     type: gcp:compute:Instance
    ///     properties:
    ///       scheduling: { automaticRestart: false }
    /// ```
    pub const LEFT_OUT = warning("convert/left-out");
}
