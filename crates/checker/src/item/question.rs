//! What a question demands of a reply, beyond its value. The cues are English words.

use crate::maths::plain;
use crate::text::fold;

pub struct Question<'a> {
    pub text: &'a str,
    words: Vec<String>,
}

impl<'a> Question<'a> {
    pub fn new(text: &'a str) -> Self {
        let words = fold(text).replace('.', "").split(|c: char| !c.is_alphanumeric()).map(String::from).collect();
        Self { text, words }
    }

    /// Whether it has `word`, in the singular or the plural.
    pub fn mentions(&self, word: &str) -> bool {
        let word = fold(word);
        self.words.iter().any(|own| own.trim_end_matches('s') == word.trim_end_matches('s'))
    }

    fn mentions_any(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.mentions(word))
    }

    pub fn tests_case(&self) -> bool {
        self.mentions_any(&["symbol", "formula", "genotype"])
    }

    pub fn tests_spelling(&self) -> bool {
        self.mentions_any(&["spell", "spelling", "spelt", "spelled"])
    }

    pub fn tests_rounding(&self) -> bool {
        self.mentions_any(&["round", "rounded", "nearest", "places", "significant", "dp", "sf"])
    }

    pub fn tests_order(&self) -> bool {
        self.mentions_any(&["order", "sequence", "next", "sort", "arrange"])
    }

    pub fn tests_standard_form(&self) -> bool {
        let text = fold(self.text);
        text.contains("in standard form") || text.contains("in scientific notation")
    }

    /// Whether `maths` stands in the question, and is more than a piece of a longer number or term.
    pub fn shows(&self, maths: &str) -> bool {
        let spelled = |text: &str| plain(text).replace('*', "×").replace(['{', '}'], "").to_lowercase();
        let wanted: String = spelled(maths).split_whitespace().collect();
        let text = spelled(self.text);
        let words: Vec<_> = text.split_whitespace().collect();
        (0..words.len()).any(|start| {
            let mut runs = words[start..].iter().take(wanted.len()).scan(String::new(), |run, word| {
                run.push_str(word);
                Some(run.trim_end_matches(['.', ',', '?', ':']) == wanted)
            });
            runs.any(|same| same)
        })
    }
}
