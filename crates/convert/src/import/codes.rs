//! The codes of problems with how another tool's file spells a value.

plumbline_syntax::codes! {
    /// A Terraform resource has an argument that only the beta provider knows, and does not use that provider.
    ///
    /// `terraform validate` refuses it. This is a warning because a calling module may pass the beta provider in, and
    /// because later releases take over beta arguments. Source: the schema of the Google provider 7.33.0.
    ///
    /// ```hcl extract bad
    /// resource "google_compute_instance" "job" {
    ///   scheduling {
    ///     maintenance_interval = "PERIODIC"
    ///   }
    /// }
    /// ```
    ///
    /// ```hcl extract good
    /// resource "google_compute_instance" "job" {
    ///   provider = google-beta
    ///   scheduling {
    ///     maintenance_interval = "PERIODIC"
    ///   }
    /// }
    /// ```
    pub const BETA_ARGUMENT = warning("terraform/beta-argument");

    /// A record has a key that is one slip away from a field which it lacks.
    ///
    /// A key that the type does not know is dropped from a record, since a newer API may have written it. One this
    /// close to a known field was more likely typed, and its value is not checked.
    ///
    /// ```yaml extract bad
    /// kind: compute#instance
    /// name: job
    /// scheduling: { provisoningModel: STANDARD }
    /// ```
    ///
    /// ```yaml extract good
    /// kind: compute#instance
    /// name: job
    /// scheduling: { provisioningModel: STANDARD }
    /// ```
    pub const NEAR_FIELD = warning("extract/misspelt-field");
}
