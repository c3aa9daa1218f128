//! How far the score has been shown to be trustworthy, for each kind of text.

use material::{Rubric, Task};
use model::Subject;

use crate::reader::Read;
use crate::words::{WordList, Words, is_content};

/// Longer than this, a reply and a point may not fit in one pass.
pub const MAX_WORDS_AT_ONCE: usize = 60;

/// Common in French, Spanish, Portuguese, Italian, German or Dutch, and not in English.
const FOREIGN: WordList = WordList(
    "el la los las es que por porque una del le les est une des pas sont il elle et du de che non sono der das ist \
     und nicht ein eine weil het een niet",
);

const SYMBOLS: &str = "=+×÷−^√$\\<>≤≥{}[]_*`|²³π";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    /// Always unsure.
    None,
    /// A high score is covered. A low one is unsure.
    ToPass,
    Full,
}

pub fn trust(reader: &impl Read, rubric: &Rubric, point: &str, reply: &str) -> Trust {
    let is_prose = [point, reply].iter().all(|text| !is_symbolic(text)) && !rubric.question.contains(['`', '\\']);
    if !is_prose || !is_english(reader, rubric, reply) {
        return Trust::None;
    }
    match rubric.task {
        Task::Answer if is_statement(point) && Words::of(reply).count() <= MAX_WORDS_AT_ONCE => Trust::Full,
        // There are many right ways to say why a line is wrong, and the key gives only one.
        Task::Answer | Task::Explain(Subject::Science | Subject::History) => Trust::ToPass,
        Task::Explain(_) | Task::Fix(_) => Trust::None,
    }
}

pub fn is_symbolic(text: &str) -> bool {
    let tokens = || text.split_whitespace().map(|token| token.trim_end_matches([',', '.']));
    let is_sum = |token: &str| token.contains(['/', '-']) && token.contains(|c: char| c.is_ascii_digit());
    text.contains(|c| SYMBOLS.contains(c)) || text.contains("()") || tokens().any(is_sum)
}

/// Whether both are English, and the reply is spelt well enough for the networks to know most of its words.
pub fn is_english(reader: &impl Read, rubric: &Rubric, reply: &str) -> bool {
    let (shown, reply) = (rubric_words(rubric), Words::of(reply));
    let is_familiar = |word: &str| !is_content(word) || reader.knows(word) || shown.iter().any(|other| other == word);
    !is_foreign(&shown) && !is_foreign(&reply) && reply.share(is_familiar) >= 0.75
}

pub fn rubric_words(rubric: &Rubric) -> Words {
    Words::of(&format!("{} {}", rubric.question, rubric.points.join(" ")))
}

fn is_foreign(words: &Words) -> bool {
    words.share(|word| FOREIGN.has(word) || word.contains(|c: char| c.is_alphabetic() && !c.is_ascii())) >= 0.15
}

/// An imported deck may give a mere heading as a point, such as "cost / speed".
fn is_statement(point: &str) -> bool {
    point.ends_with('.') || (point.starts_with(char::is_uppercase) && Words::of(point).grammar_share() > 0.0)
}
