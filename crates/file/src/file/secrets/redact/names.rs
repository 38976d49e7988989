//! Whether a name is that of a secret.

use crate::file::secrets::is_about;

/// How the name of a secret ends, in lower case and without punctuation.
const ENDINGS: [&str; 20] = [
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
    "accountkey",
    "dbpass",
    "requirepass",
    "authorization",
];
/// Names that end like those, and say where a secret is kept.
const POINTERS: [&str; 5] = ["existingsecret", "pullsecret", "tlssecret", "authsecret", "cacertsecret"];
/// What may follow `password` in the name of the password itself.
const PASSWORD_FORMS: [&str; 6] = ["", "hash", "wo", "base", "text", "value"];
/// Last words that only say which of several secrets it is, as in `DB_PASSWORD_PROD`.
const QUALIFIERS: [&str; 12] =
    ["prod", "production", "staging", "stage", "dev", "test", "qa", "admin", "root", "old", "new", "previous"];
const SEPARATORS: [char; 3] = ['_', '-', '.'];

pub(super) fn is_secret_name(name: &str) -> bool {
    let name = match name.rsplit_once(SEPARATORS) {
        Some((head, last)) if QUALIFIERS.iter().any(|word| last.eq_ignore_ascii_case(word)) => head,
        _ => name,
    };
    let is_short_form = |word: &str| word.eq_ignore_ascii_case("pass") || word.eq_ignore_ascii_case("pw");
    let letters: String = name.chars().filter(char::is_ascii_alphabetic).map(|one| one.to_ascii_lowercase()).collect();
    let ends_with = |ending: &&str| letters.ends_with(ending);
    let is_misspelt = |length: usize| is_about(&letters[letters.len().saturating_sub(length)..], "password");
    (ENDINGS.iter().any(ends_with) && !POINTERS.iter().any(ends_with))
        || letters.rsplit_once("password").is_some_and(|(_, form)| PASSWORD_FORMS.contains(&form))
        || (7..=9).any(is_misspelt)
        || name.rsplit(SEPARATORS).next().is_some_and(is_short_form)
}
