//! What Pulumi's Python SDKs call the things that a schema names in camel case.

/// Python's reserved words, with the two that only Python 2 had, which the SDKs still avoid.
const KEYWORDS: &str = "and as assert async await break class continue def del elif else except exec finally for from \
    global if import in is lambda nonlocal not or pass print raise return try while with yield";

/// Names that were released before an `s` after an acronym counted as its plural.
const IRREGULAR: [(&str, &str); 3] = [
    ("openXJsonSerDe", "open_x_json_ser_de"),
    ("getPublicIPs", "get_public_i_ps"),
    ("getUptimeCheckIPs", "get_uptime_check_i_ps"),
];

/// `podCIDRs` becomes `pod_cidrs`, `tlsCACert` becomes `tls_ca_cert`, and `from` becomes `from_`.
pub fn python_name(name: &str) -> String {
    if let Some((_, irregular)) = IRREGULAR.iter().find(|(own, _)| *own == name) {
        return (*irregular).to_owned();
    }
    let letters: Vec<char> = name.chars().map(|one| if one.is_ascii_alphanumeric() { one } else { '_' }).collect();
    let mut snake = String::from(if letters.first().is_none_or(char::is_ascii_digit) { "_" } else { "" });
    for (index, letter) in letters.iter().enumerate() {
        if index > 0 && starts_word(letters[index - 1], *letter, letters.get(index + 1)) {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    if KEYWORDS.split(' ').any(|keyword| keyword == snake) {
        snake.push('_');
    }
    snake
}

/// A capital starts a word, except inside an acronym. A digit or an `s` still belongs to the acronym before it.
fn starts_word(before: char, letter: char, after: Option<&char>) -> bool {
    let follows_acronym = after.is_some_and(|&after| !matches!(after, 'A'..='Z' | '0'..='9' | 's'));
    letter.is_ascii_uppercase() && (!before.is_ascii_uppercase() || follows_acronym)
}

/// The keyword argument for an input. Every constructor has two of its own.
pub fn parameter(input: &str) -> String {
    let name = python_name(input);
    if matches!(&*name, "resource_name" | "opts") { name + "_" } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spells_names_as_the_sdks_do() {
        let names = [
            ("podCIDRs", "pod_cidrs"),
            ("hostIPC", "host_ipc"),
            ("openAPIV3Schema", "open_apiv3_schema"),
            ("tlsCACert", "tls_ca_cert"),
            ("sha256Hash", "sha256_hash"),
            ("$ref", "_ref"),
            ("exec", "exec_"),
            ("3d", "_3d"),
            ("aws-native", "aws_native"),
        ];
        assert_eq!(names.map(|(name, _)| python_name(name)), names.map(|(_, expected)| expected));
        assert_eq!(parameter("resourceName"), "resource_name_");
    }
}
