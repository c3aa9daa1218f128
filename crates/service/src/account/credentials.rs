//! Usernames, passwords and recovery codes, tidied so that how they were typed does not matter.

use model::account::{PASSWORD_LENGTH, USERNAME_LENGTH};
use model::{Refusal, RefusalKind};
use unicode_normalization::UnicodeNormalization;

use crate::codes;

#[derive(Clone)]
pub(crate) struct Username {
    pub shown: String,
    /// The same for any capitals.
    pub key: String,
}

impl Username {
    /// Any text, for looking an account up.
    pub fn typed(text: &str) -> Self {
        let shown: String = text.trim().nfkc().take(USERNAME_LENGTH.end() + 1).collect();
        Self { key: caseless::default_case_fold_str(&shown), shown }
    }

    /// A name that a new account may have.
    pub fn new(text: &str) -> Result<Self, Refusal> {
        let name = Self::typed(text);
        let allowed =
            |c: char| c.is_alphanumeric() || unicode_normalization::char::is_combining_mark(c) || "_-.".contains(c);
        if !USERNAME_LENGTH.contains(&name.shown.chars().count()) || !name.shown.chars().all(allowed) {
            let (shortest, longest) = USERNAME_LENGTH.into_inner();
            let rule = format!(
                "A username is {shortest} to {longest} letters, digits, dots, dashes or underscores, with no spaces."
            );
            return Err(RefusalKind::Unusable.because(rule));
        }
        Ok(name)
    }
}

pub(super) fn typed_password(text: &str) -> String {
    text.nfkc().collect()
}

pub(super) fn new_password(text: &str) -> Result<String, Refusal> {
    let (shortest, longest) = PASSWORD_LENGTH.into_inner();
    let rule = || RefusalKind::Unusable.because(format!("A password is {shortest} to {longest} characters."));
    Some(typed_password(text)).filter(|password| PASSWORD_LENGTH.contains(&password.chars().count())).ok_or_else(rule)
}

/// About 78 bits.
pub(super) fn new_recovery_code() -> String {
    codes::grouped(&codes::random(16))
}
