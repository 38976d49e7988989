//! Whether a name is that of a secret.

use crate::file::secrets::is_about;

/// How the name of a secret ends, in lower case and without punctuation.
const ENDINGS: [&str; 18] = [
    "passwd",
    "passphrase",
    "pwd",
    "secret",
    "token",
    "apikey",
    "accesskey",
    "secretkey",
    "privatekey",
    "privatekeypem",
    "encryptionkey",
    "keydata",
    "credentials",
    "connectionstring",
    "secretstring",
    "secretkeybase",
    "requirepass",
    "authorization",
];
/// Names that end like those, and say where a secret is kept.
const POINTERS: [&str; 5] = ["existingsecret", "pullsecret", "tlssecret", "authsecret", "cacertsecret"];
/// What may follow `password` in the name of the password itself.
const PASSWORD_FORMS: [&str; 6] = ["", "hash", "wo", "base", "text", "value"];

pub(super) fn is_secret_name(name: &str) -> bool {
    let letters: String = name.chars().filter(char::is_ascii_alphabetic).map(|one| one.to_ascii_lowercase()).collect();
    let ends_with = |ending: &&str| letters.ends_with(ending);
    let is_misspelt = |length: usize| is_about(&letters[letters.len().saturating_sub(length)..], "password");
    (ENDINGS.iter().any(ends_with) && !POINTERS.iter().any(ends_with))
        || letters.rsplit_once("password").is_some_and(|(_, form)| PASSWORD_FORMS.contains(&form))
        || (7..=9).any(is_misspelt)
        || name.rsplit(['_', '-', '.']).next().is_some_and(|word| word.eq_ignore_ascii_case("pass"))
}
