//! The names that people type: nicknames, a teacher's labels, and class registers.

mod decency;
mod offered;
mod register;
mod tidy;

use std::collections::HashSet;

pub use decency::is_decent;
use model::Refusal;
use model::RefusalKind::Unusable;
use model::pupil::NICKNAME_LIMIT;
pub use offered::offered;
pub use register::{NAME_LIMIT, register};
use tidy::tidy;
use unicode_normalization::UnicodeNormalization;

/// Endings that make a link of a dotted word. Most countries' are left out, since "Mary.Li" is a name.
const DOMAINS: [&str; 16] =
    ["app", "co", "com", "dev", "edu", "eu", "fr", "gg", "info", "io", "ly", "net", "org", "tv", "uk", "xyz"];

/// A tidied nickname that is fit for other pupils to see.
pub fn nickname(typed: &str) -> Result<String, Refusal> {
    let name = label(typed, "nickname", NICKNAME_LIMIT)?;
    if has_address(&name) {
        return Err(Unusable.because("Leave links and email addresses out of your nickname."));
    }
    if !is_decent(&name) {
        return Err(Unusable.because("Sorry, that nickname cannot be used here. Please try another."));
    }
    Ok(name)
}

/// Tidied text of from 1 to `limit` characters. A refusal calls it `what`.
pub fn label(typed: &str, what: &str, limit: usize) -> Result<String, Refusal> {
    let text = tidy(typed);
    match text.chars().count() {
        0 => Err(Unusable.because(format!("Please fill in the {what}."))),
        length if length > limit => Err(Unusable.because(format!("Keep the {what} to {limit} characters or fewer."))),
        _ => Ok(text),
    }
}

/// `wanted` if it is free, whatever its case, or else the first of "Sam 2", "Sam 3" and so on that is.
pub fn distinct(wanted: &str, taken: &[String]) -> String {
    let taken: HashSet<_> = taken.iter().map(|name| folded(name)).collect();
    let mut name = wanted.to_owned();
    let mut number = 1;
    while taken.contains(&folded(&name)) {
        number += 1;
        let suffix = format!(" {number}");
        let stem: String = wanted.chars().take(NICKNAME_LIMIT - suffix.len()).collect();
        name = format!("{}{suffix}", stem.trim_end());
    }
    name
}

/// Without the differences of case, width and typeface.
fn folded(text: &str) -> String {
    caseless::default_case_fold_str(&text.nfkc().collect::<String>())
}

fn has_address(name: &str) -> bool {
    folded(name).split(' ').any(|word| {
        let mut endings = word.split('.').skip(1).filter_map(|part| part.split(|c: char| !c.is_alphabetic()).next());
        word.contains("://") || word.starts_with("www.") || is_email(word) || endings.any(|end| DOMAINS.contains(&end))
    })
}

fn is_email(word: &str) -> bool {
    word.split_once('@').is_some_and(|(_, host)| host.trim_end_matches('.').contains('.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(typed: &str) -> String {
        let refusal = nickname(typed).unwrap_err();
        assert_eq!(refusal.kind, Unusable);
        refusal.message
    }

    #[test]
    fn a_nickname_has_from_1_to_24_characters_once_tidied() {
        assert_eq!(nickname("  Sam \u{202e} S ").unwrap(), "Sam S");
        assert_eq!(nickname(&"e\u{308}".repeat(24)).unwrap(), "ë".repeat(24));
        assert_eq!(refusal(&"李".repeat(25)), "Keep the nickname to 24 characters or fewer.");
        assert_eq!(refusal(" \u{200b}\u{3164}"), "Please fill in the nickname.");
    }

    #[test]
    fn an_address_is_refused_but_a_dotted_name_is_not() {
        for address in ["sam@school.ie", "http://x", "WWW.sam.de", "see sam.com!", "bit.ly/abc", "ｓａｍ．ｃｏｍ"]
        {
            assert_eq!(refusal(address), "Leave links and email addresses out of your nickname.");
        }
        for name in ["J.R. Smith", "Mary.Li", "St.John", "sam.cook", "S@m", "=1+1"] {
            assert_eq!(nickname(name).unwrap(), name);
        }
    }

    #[test]
    fn only_a_nickname_is_filtered() {
        assert_eq!(refusal("sh1t"), "Sorry, that nickname cannot be used here. Please try another.");
        assert_eq!(label(" Nazi  Germany", "title", 12).unwrap(), "Nazi Germany");
        assert_eq!(label("", "class name", 12).unwrap_err().message, "Please fill in the class name.");
    }

    #[test]
    fn a_taken_name_gets_the_first_free_number() {
        let taken = ["sam", "SAM 2", "Sam 4", "ΝΊΚΟΣ", "Bartholomew Alexander Wu"].map(String::from);
        assert_eq!(
            ["Jo", "Sam", "Νίκος", "Bartholomew Alexander Wu"].map(|wanted| distinct(wanted, &taken)),
            ["Jo", "Sam 3", "Νίκος 2", "Bartholomew Alexander 2"]
        );
    }

    #[test]
    fn a_longer_number_takes_more_room() {
        let mut taken = Vec::new();
        for _ in 0..10 {
            taken.push(distinct(&"é".repeat(24), &taken));
        }
        assert_eq!(taken[8..], ["é".repeat(22) + " 9", "é".repeat(21) + " 10"]);
    }
}
