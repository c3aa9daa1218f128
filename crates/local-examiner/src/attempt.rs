//! Tells an honest try, however poor, from no try at all. When in doubt it is a try.

use material::{Rubric, Task};
use model::Subject;

use crate::Error;
use crate::reader::Read;
use crate::scope::{is_english, is_symbolic, rubric_words};
use crate::words::{WordList, Words, is_content, same_text};

/// Below this similarity two texts have nothing to do with each other.
const RELATED: f64 = 0.2;

const SHRUGS: &[&str] = &[
    "idk",
    "idc",
    "dunno",
    "i dunno",
    "dont know",
    "i dont know",
    "i do not know",
    "no idea",
    "i have no idea",
    "no clue",
    "not sure",
    "im not sure",
    "guess",
    "a guess",
    "i guessed",
    "whatever",
    "because",
    "ok",
    "hi",
    "hello",
    "wrong",
    "its wrong",
    "it is wrong",
    "it is",
    "because it is",
    "because its wrong",
    "because it is wrong",
];

/// Words that add nothing to a shrug.
const PADDING: WordList = WordList("sorry lol lmao tbh bro bruh haha um erm really just");

/// A reply this long that the question ends with is the planted line, pasted back.
const PASTED: usize = 12;

/// A terse correction, such as "other way round" or "they weren't invented yet", is like nothing in the rubric.
const CORRECTING: WordList = WordList(
    "it its they theyre them he she those thats should shouldve wrong mistake error opposite backwards round around \
     swapped mixed instead only too yet forgot missed missing needs meant supposed actually there theres",
);

const KEYBOARD: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

pub fn is_attempt(reader: &mut impl Read, rubric: &Rubric, reply: &str) -> Result<bool, Error> {
    let words = Words::of(reply);
    let is_fix = matches!(rubric.task, Task::Fix(_));
    let is_pasted =
        reply.len() >= PASTED && rubric.question.trim_end_matches('.').ends_with(reply.trim_end_matches('.'));
    if reply.is_empty() || same_text(reply, &rubric.question) || is_pasted {
        return Ok(false);
    }
    if is_symbolic(reply) || reply.contains(char::is_numeric) {
        return Ok(true);
    }
    if words.count() == 0 {
        // A fix may be nothing but punctuation.
        return Ok(is_fix);
    }
    if !words.content().is_disjoint(&rubric_words(rubric).content()) {
        return Ok(true);
    }
    if is_noise(&words, is_fix) {
        return Ok(false);
    }
    if may_be_terse(reader, &words, is_fix) || !is_english(reader, rubric, reply) {
        return Ok(true);
    }
    let given = rubric.points.iter().chain([&rubric.question]).map(String::as_str);
    for text in given.chain(shop_talk(rubric.task)) {
        if reader.similarity(reply, text)? >= RELATED {
            return Ok(true);
        }
    }
    Ok(false)
}

fn is_noise(words: &Words, is_fix: bool) -> bool {
    let phrase = words.iter().filter(|word| !PADDING.has(word)).collect::<Vec<_>>().join(" ");
    // Any one real word, even "because", might be the word that a sentence needs.
    let might_fix = is_fix && matches!(phrase.as_str(), "because" | "whatever" | "guess" | "wrong" | "it is" | "");
    let is_chant = words.count() > 2 && words.pairs().len() == 1;
    ((phrase.is_empty() || SHRUGS.contains(&phrase.as_str())) && !might_fix) || is_chant || words.iter().all(is_mashed)
}

/// Four keys along a row, or one key four times. "Property" and "liberty" have such a run, so it must come first.
fn is_mashed(word: &str) -> bool {
    word.get(..4).is_some_and(|start| {
        KEYBOARD.iter().any(|row| row.contains(start)) || start.bytes().all(|key| key == start.as_bytes()[0])
    })
}

/// Whether it could be on topic without resembling the rubric.
fn may_be_terse(reader: &impl Read, words: &Words, is_fix: bool) -> bool {
    let is_chat = words.iter().next().is_some_and(|first| matches!(first, "i" | "my"));
    // A few new words for a sentence say little about its subject.
    let shortest_to_judge = if is_fix && !is_chat { 6 } else { 3 };
    let is_correcting = words.negations() > 0 || words.any_of(&CORRECTING);
    // A rare word may be a term of art that the networks cannot place, such as "terra nullius".
    let has_rare_word = !is_chat && words.iter().any(|word| is_content(word) && !reader.knows(word));
    words.count() < shortest_to_judge || ((is_correcting || has_rare_word) && words.count() <= 12)
}

/// What people say of any mistake in a subject, whichever passage it is in.
fn shop_talk(task: Task) -> Option<&'static str> {
    let (Task::Explain(subject) | Task::Fix(subject)) = task else { return None };
    Some(match subject {
        Subject::Maths => "add, subtract, multiply or divide both sides; carry, sign, order of operations",
        Subject::Code => "bug in the code: off by one, loop, index, variable, condition, return value",
        Subject::Writing => "spelling, grammar, punctuation, tense, or a fallacy in the argument",
        Subject::Science => "mixed up units, terms, or cause and effect",
        Subject::History => "anachronism: invented later, in another century",
    })
}
