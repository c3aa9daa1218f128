//! A fix for a sentence.

use std::ops::Range;

use material::{Challenge, Key};
use model::{Passage, WordSpan};

use super::COPIED;
use super::wording::Care;
use crate::text::frame::unframe;
use crate::text::{fold, is_slip_for, straighten};

/// Words that may come with a fix without being in the sentence, as in "it was Latin".
const FILLER: &[&str] =
    &["it", "its", "they", "he", "she", "was", "were", "is", "are", "in", "by", "of", "use", "say", "put", "add"];

const MARKS: &[(&str, &str)] =
    &[("semicolon", ";"), ("colon", ":"), ("comma", ","), ("question mark", "?"), ("full stop", ".")];

pub(super) fn read(passage: &Passage, line: usize, words: Option<WordSpan>, reply: &str) -> Result<String, String> {
    let tidy = straighten(reply);
    if !tidy.contains(char::is_alphanumeric) && !(tidy.chars().count() == 1 && ",;:.?!+-×*÷/<>=".contains(&tidy)) {
        return Err("Type the words that belong there, or the whole sentence put right.".into());
    }
    let typed = Care::Punctuation.words(reply);
    let repeats = |shown: &str| {
        let shown = Care::Punctuation.words(shown);
        shown == typed || shown.split_last().is_some_and(|(stop, rest)| stop == "." && rest == typed)
    };
    let marked = words.and_then(|words| words.text(&passage.lines[line].text));
    if passage.lines.iter().map(|line| &line.text).chain([&passage.prompt]).chain(&marked).any(|shown| repeats(shown)) {
        return Err(COPIED.into());
    }
    Ok(format!("“{}”", tidy.replace('`', "'").replace('\\', "")))
}

/// Whether `reply` is a listed fix: the replacement words alone, or with any amount of the sentence around them.
pub fn sentence(challenge: &Challenge, key: &Key, reply: &str) -> bool {
    let line = &challenge.lines[key.line];
    let Some(planted) = key.planted.clone() else { return false };
    let framed = unframe(reply).filter(|unframed| {
        let in_line = |replaced| Care::Gist.words(replaced).iter().all(|word| Care::Gist.words(line).contains(word));
        unframed.replaces.is_none_or(in_line)
    });
    let replies = [Some(reply), framed.map(|unframed| unframed.fix)];
    let fixes = [&key.fix].into_iter().chain(&key.accept);
    fixes
        .map(|fix| Edit::new(line, &planted, fix))
        .any(|edit| replies.iter().flatten().any(|reply| edit.is_made_by(reply)))
}

/// The change from the planted sentence to one corrected one.
struct Edit {
    care: Care,
    fix: String,
    planted: Vec<String>,
    corrected: Vec<String>,
    /// The words of `corrected` that are new. Empty when the fix only takes words out.
    new: Range<usize>,
}

impl Edit {
    fn new(line: &str, bytes: &Range<usize>, fix: &str) -> Self {
        let (before, after) = (&line[..bytes.start], &line[bytes.end..]);
        let context = Care::Gist.words(&format!("{before} {after}"));
        let reused = Care::Gist.words(fix).iter().filter(|word| context.contains(word)).count();
        let is_whole =
            fix.trim_end_matches(['"', '\'', '”', '’']).ends_with(['.', '?', '!']) && reused * 2 > context.len();
        let corrected = if is_whole { fix.to_owned() } else { format!("{before}{fix}{after}") };
        let care =
            Care::ALL.into_iter().find(|care| care.words(line) != care.words(&corrected)).unwrap_or(Care::Punctuation);
        let (planted, corrected) = (care.words(line), care.words(&corrected));
        let start = planted.iter().zip(&corrected).take_while(|(a, b)| a == b).count();
        let kept =
            planted[start..].iter().rev().zip(corrected[start..].iter().rev()).take_while(|(a, b)| a == b).count();
        Self { care, fix: fix.to_owned(), new: start..corrected.len() - kept, planted, corrected }
    }

    fn removed(&self) -> &[String] {
        &self.planted[self.new.start..self.planted.len() - (self.corrected.len() - self.new.end)]
    }

    fn is_made_by(&self, reply: &str) -> bool {
        let folded = fold(reply);
        let named = |text: &str| {
            let mark = MARKS.iter().find(|(name, _)| {
                self.care == Care::Punctuation && text.contains(name) && Care::Gist.words(text).len() <= 4
            });
            self.care.words(mark.map_or(text, |(_, mark)| mark))
        };
        let cuts =
            ["remove ", "delete ", "drop ", "no ", "take out "].into_iter().find_map(|verb| folded.strip_prefix(verb));
        let described = match cuts {
            Some(unwanted) => self.new.is_empty() && named(unwanted.trim_matches(['"', '\''])) == self.removed(),
            None => self.is_in(&named(&folded)),
        };
        let unquoted = ['"', '\''].into_iter().find_map(|quote| folded.strip_prefix(quote)?.strip_suffix(quote));
        let mut forms = [Some(folded.as_str()), folded.strip_suffix('.'), unquoted].into_iter().flatten();
        described || forms.any(|form| form == fold(&self.fix) || self.is_in(&self.respelled(self.care.words(form))))
    }

    /// Puts slips of the fingers right, unless the slip is what was planted.
    fn respelled(&self, words: Vec<String>) -> Vec<String> {
        let meant = |typed: &String| {
            self.corrected.iter().find(|word| is_slip_for(typed, word) && !self.planted.contains(typed)).cloned()
        };
        words.into_iter().map(|typed| meant(&typed).unwrap_or(typed)).collect()
    }

    fn is_in(&self, reply: &[String]) -> bool {
        if reply.is_empty() {
            return false;
        }
        // A cut shows only in the words on both sides of it.
        let shown = if self.new.is_empty() {
            self.new.start.saturating_sub(1)..(self.new.end + 1).min(self.corrected.len())
        } else {
            self.new.clone()
        };
        let covers = |(start, window): (usize, &[String])| {
            window == reply && start <= shown.start && shown.end <= start + reply.len()
        };
        if reply == self.care.words(&self.fix) || self.corrected.windows(reply.len()).enumerate().any(covers) {
            return true;
        }
        let new = &self.corrected[shown];
        let holds_new = |words: &[String]| words.windows(new.len().max(1)).any(|window| window == new);
        let is_harmless = |word: &String| {
            self.corrected.contains(word) || (FILLER.contains(&word.as_str()) && !self.removed().contains(word))
        };
        let negations = |words: &[String]| {
            words.iter().filter(|word| ["not", "no", "never", "or"].contains(&word.as_str())).count()
        };
        let adds_doubt = reply.len() * 2 < self.corrected.len() && negations(reply) > negations(new);
        self.care == Care::Gist
            && holds_new(reply)
            && !holds_new(&self.planted)
            && reply.iter().all(is_harmless)
            && !adds_doubt
    }
}
