//! A schema's descriptions are Markdown for a documentation site, with each example in six languages.
//!
//! They are cleaned by hand: a Markdown parser would not know the site's own markup, and `regex` is too large for the
//! wasm.

mod examples;
mod markup;

/// The prose of a description: no examples, no code blocks, no markup. Backticks stay, as they read well as text.
pub(crate) fn plain_text(markdown: &str) -> String {
    if !markdown.contains(['<', '{', '[', '#', '*', '~', '\r']) && !markdown.contains("```") {
        return markdown.trim().to_owned();
    }
    let prose = markup::remove(&examples::remove(markdown));
    let paragraphs = prose.split("\n\n").map(|paragraph| paragraph.trim_start_matches('\n'));
    paragraphs.filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n\n").trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::plain_text;

    #[test]
    fn keeps_the_prose_and_nothing_else() {
        let cases = [
            ("  Bakes `bread`. ", "Bakes `bread`."),
            ("One.\n\n\n```ts\ncode\n```\n\n\nTwo.", "One.\n\nTwo."),
            ("One.\r\n## Example Usage\nNo.\n### Deeper\nNo.\n## Cleaning\nYes.", "One.\nCleaning\nYes."),
            ("## Important\nYes.\n## Import\nNo.", "Important\nYes."),
            ("One.{{% examples %}}\nNo.\n{{% /examples %}}Two.", "One.\nTwo."),
            ("<!--Start PulumiCodeChooser -->\n```go\n<!-- End PulumiCodeChooser -->\nYes.", "Yes."),
            (r#"Set <span pulumi-lang-go=""aB"" pulumi-lang-python="`a_b`">`aB`</span>."#, "Set `aB`."),
            ("See {{% ref #/types/a:b:Oven %}}.", "See Oven."),
            ("A{{< note >}}<!-- b --><span class=c>d</span> <spanner>", "Ad <spanner>"),
            (
                "[Wiki](https://a.example/b_(c)), ![near](#d) and [e] (f)",
                "Wiki (https://a.example/b_(c)), near and [e] (f)",
            ),
            ("**Note:** a/**b** and 2**3**4", "Note: a/**b** and 2**3**4"),
            ("é[é](é <!-- é {{% é **é", "é[é](é <!-- é {{% é **é"),
        ];
        for (markdown, prose) in cases {
            assert_eq!(plain_text(markdown), prose, "{markdown:?}");
        }
    }
}
