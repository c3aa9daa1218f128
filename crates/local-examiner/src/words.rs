//! Text as sentences, words and stems.

use std::collections::HashSet;
use std::hash::Hash;

use rust_stemmers::{Algorithm, Stemmer};

/// Words that hold a sentence together.
const GRAMMAR: WordList = WordList(
    "a an the of to in on at by for from with into as is are was were be been being am it its they them their he she \
     his her we you your i my this that these those there will would can could should has have had do does did \
     because so if then than when which who what how why",
);

/// Words that hold a list together just as well.
const JOINERS: WordList = WordList("and or but");

const NEGATIONS: WordList = WordList(
    "not no never cannot cant dont doesnt didnt isnt arent wasnt werent wont wouldnt couldnt shouldnt hasnt havent \
     hadnt aint",
);

/// Lower-case words without apostrophes, between spaces.
pub struct WordList(pub &'static str);

impl WordList {
    pub fn has(&self, word: &str) -> bool {
        self.0.split(' ').any(|listed| listed == word)
    }
}

/// The words of a text, in lower case. Apostrophes are dropped, as they so often are on a phone.
pub struct Words(Vec<String>);

impl Words {
    pub fn of(text: &str) -> Self {
        let text = text.to_lowercase().replace(['\'', '’'], "");
        Self(text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn any_of(&self, list: &WordList) -> bool {
        self.iter().any(|word| list.has(word))
    }

    pub fn has_phrase(&self, phrase: &[&str]) -> bool {
        self.0.windows(phrase.len()).any(|window| window == phrase)
    }

    pub fn grammar_share(&self) -> f64 {
        self.share(|word| GRAMMAR.has(word))
    }

    pub fn negations(&self) -> usize {
        self.iter().filter(|word| NEGATIONS.has(word)).count()
    }

    /// The share of the words that pass `test`, or 0 if there are none.
    pub fn share(&self, test: impl Fn(&str) -> bool) -> f64 {
        self.iter().filter(|word| test(word)).count() as f64 / self.count().max(1) as f64
    }

    /// The stems of the words that carry the meaning.
    pub fn content(&self) -> HashSet<String> {
        self.iter().filter(|word| is_content(word)).map(stem).collect()
    }

    /// Each stem with the one after it.
    pub fn pairs(&self) -> HashSet<(String, String)> {
        self.iter().map(stem).zip(self.iter().skip(1).map(stem)).collect()
    }
}

pub fn is_content(word: &str) -> bool {
    ![GRAMMAR, JOINERS, NEGATIONS].iter().any(|list| list.has(word))
}

fn stem(word: &str) -> String {
    Stemmer::create(Algorithm::English).stem(word).into_owned()
}

/// The share of `items` that are among `others`, or 0 if there are none.
pub fn share_in<T: Eq + Hash>(items: &HashSet<T>, others: &HashSet<T>) -> f64 {
    items.intersection(others).count() as f64 / items.len().max(1) as f64
}

/// Each is a slice of `text`, so that it can be quoted as evidence.
pub fn sentences(text: &str) -> Vec<&str> {
    let mut previous = ' ';
    let ends_one = move |c: char| {
        let after_stop = matches!(std::mem::replace(&mut previous, c), '.' | '!' | '?' | ';');
        c == '\n' || (after_stop && c.is_whitespace())
    };
    text.split(ends_one).map(str::trim).filter(|sentence| !sentence.is_empty()).collect()
}

/// Whether two texts differ in no more than case, spacing and a full stop. Signs count: "+6" is not "−6".
pub fn same_text(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(|text| text.trim().trim_end_matches('.').to_lowercase());
    first.split_whitespace().eq(second.split_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_decimal_point_does_not_end_a_sentence() {
        assert_eq!(sentences(" It is 0.75 h.  Café?\n\nyes "), ["It is 0.75 h.", "Café?", "yes"]);
    }

    #[test]
    fn content_is_stemmed_and_leaves_out_grammar() {
        assert_eq!(Words::of("The water didn’t evaporate").content(), Words::of("evaporated, water").content());
    }

    #[test]
    fn signs_make_texts_differ() {
        assert!(same_text("It is  +6.", "it is +6"));
        assert!(!same_text("It is +6.", "It is −6."));
    }
}
