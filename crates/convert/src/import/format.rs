//! The kinds of file that values are found in.

use plumbline_macros::wire;

/// A kind of file. `value` is a bare value, with nothing around it that names its type.
#[wire]
#[derive(Copy)]
pub enum FileFormat {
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

impl FileFormat {
    pub fn is_pulumi(self) -> bool {
        matches!(self, Self::PulumiYaml | Self::PulumiState | Self::PulumiPreview)
    }
}
