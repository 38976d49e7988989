//! Pulumi's tokens, as people write them. Pulumi YAML takes `aws:s3:Bucket` for `aws:s3/bucket:Bucket`, and
//! `random:Pet` for `random:index/pet:Pet`.

use plumbline_syntax::text;

const PROVIDERS: &str = "pulumi:providers:";

/// How many misspelt tokens or names of one file get a suggestion. Each costs a pass over all the right ones.
pub const SUGGESTIONS: usize = 50;

/// The token of a package's provider.
pub fn provider(package: &str) -> String {
    format!("{PROVIDERS}{package}")
}

/// Whether the token is that of a provider. The types of a provider's methods have a `/` after its name.
pub fn is_provider(token: &str) -> bool {
    token.starts_with(PROVIDERS) && !token.contains('/')
}

/// The name of the package that a token belongs to.
pub fn package_of(token: &str) -> &str {
    match token.strip_prefix(PROVIDERS) {
        Some(provider) => provider.split_once('/').map_or(provider, |(package, _)| package),
        None => token.split_once(':').map_or(token, |(package, _)| package),
    }
}

/// The name of the resource, function or type, without its package and module.
pub fn last_part(token: &str) -> &str {
    token.rsplit_once(':').map_or(token, |(_, name)| name)
}

/// The shortest spelling of a token.
pub fn shorten(token: &str) -> String {
    let mut parts = token.splitn(3, ':');
    let (Some(package), Some(module), Some(name)) = (parts.next(), parts.next(), parts.next()) else {
        return token.to_owned();
    };
    let module = match module.rsplit_once('/') {
        Some((folder, file)) if !folder.is_empty() && file.eq_ignore_ascii_case(name) => folder,
        _ => module,
    };
    if module == "index" { format!("{package}:{name}") } else { format!("{package}:{module}:{name}") }
}

/// Whether two tokens, each full or short, name the same thing.
pub fn same(left: &str, right: &str) -> bool {
    last_part(left) == last_part(right) && shorten(left) == shorten(right)
}

/// Whether a text has the two or three parts of a token.
pub fn is_well_formed(token: &str) -> bool {
    (2..=3).contains(&token.split(':').count())
}

/// Whether a program may write `typed` for the `full` token. Pulumi lengthens a short token, and never respells a long one.
pub fn resolves(typed: &str, full: &str) -> bool {
    let slashes = |token: &str| token.matches('/').count();
    typed == full || (same(typed, full) && slashes(typed) == slashes(&shorten(typed)))
}

/// The token that was probably meant: a slip in any part, or else the right name in the wrong module.
pub fn nearest<'t>(typed: &str, tokens: &'t [String]) -> Option<&'t str> {
    // The package's name is left out at first, as a longer text is allowed more slips.
    let spellings: [fn(&str) -> String; 3] = [within_package, |token| last_part(token).to_owned(), shorten];
    spellings.into_iter().find_map(|spell| {
        let spelt: Vec<String> = tokens.iter().map(|token| spell(token)).collect();
        let nearest = text::nearest(&spell(typed), &mut spelt.iter().map(String::as_str))?;
        Some(tokens[spelt.iter().position(|spelling| spelling == nearest)?].as_str())
    })
}

fn within_package(token: &str) -> String {
    let short = shorten(token);
    short.split_once(':').map_or(short.as_str(), |(_, rest)| rest).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_index_module_and_a_file_named_after_the_member_may_be_left_out() {
        assert!(same("aws:s3:Bucket", "aws:s3/bucket:Bucket"));
        assert!(same("random:Pet", "random:index/pet:Pet"));
        assert!(same("random:index:Pet", "random:index/pet:Pet"));
        assert!(!same("aws:Bucket", "aws:s3/bucket:Bucket"));
        assert!(!same("aws:s3:bucket", "aws:s3/bucket:Bucket"));
        assert!(!same("kubernetes:apps:Deployment", "kubernetes:apps/v1:Deployment"));
    }

    #[test]
    fn a_program_must_spell_a_long_token_exactly() {
        assert!(resolves("gcp:projects:IAMMember", "gcp:projects/iAMMember:IAMMember"));
        assert!(resolves("kubernetes:core/v1:Node", "kubernetes:core/v1:Node"));
        assert!(!resolves("aws:s3/Bucket:Bucket", "aws:s3/bucket:Bucket"));
        assert!(!resolves("awsx:ec2/vpc:Vpc", "awsx:ec2:Vpc"));
    }

    #[test]
    fn a_provider_belongs_to_its_own_package() {
        for token in ["aws:s3:Bucket", "pulumi:providers:aws", "pulumi:providers:aws/terraformConfig", "aws"] {
            assert_eq!(package_of(token), "aws");
        }
    }

    #[test]
    fn suggests_a_slip_or_another_module() {
        let tokens = ["aws:s3/bucket:Bucket", "aws:sqs/queue:Queue"].map(String::from);
        for typed in ["aws:s3:Bukcet", "aws:storage:Bucket", "Bucket"] {
            assert_eq!(nearest(typed, &tokens), Some("aws:s3/bucket:Bucket"), "{typed}");
        }
        assert_eq!(nearest("aws:ec2:Instance", &tokens), None);
    }
}
