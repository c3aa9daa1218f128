//! A fix for a sentence.

use std::ops::Range;

use material::{Challenge, Key};
use model::{Passage, WordSpan};

use super::COPIED;
use super::wording::{Care, is_written_for, sign_for, without_sign_names};
use crate::text::frame::unframe;
use crate::text::{fold, straighten};

/// Words that may come with a fix without being in the sentence, as in "it was only about ten".
#[rustfmt::skip]
const FILLER: &[&str] = &[
    "it", "its", "they", "he", "she", "was", "were", "is", "are", "in", "by", "of", "use", "say", "put", "add",
    "i", "think", "only", "just", "about", "around", "roughly", "instead",
];

/// Words that deny a fix or hedge it.
const DOUBTS: &[&str] = &["not", "no", "never", "or"];

/// What follows one of these explains the fix and is no part of it.
const REASONS: &[&str] = &[" because ", " since ", ", as "];

/// Signs that can be a whole fix.
const LONE_SIGNS: &str = ",;:.?!()\"+-×*÷/<>=";

const CUTS: &[&str] = &["remove ", "delete ", "drop ", "cut ", "no ", "take out ", "get rid of ", "without "];
const ADDS: &[&str] = &["add ", "insert ", "put ", "use ", "needs ", "it needs ", "missing "];

pub(super) fn read(passage: &Passage, line: usize, words: Option<WordSpan>, reply: &str) -> Result<String, String> {
    let tidy = straighten(reply);
    let is_sign = tidy.chars().count() == 1 && LONE_SIGNS.contains(&tidy);
    if !is_sign && !tidy.contains(char::is_alphanumeric) {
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
    let reply = fold(reply);
    let plain = without_sign_names(&reply, line);
    [&key.fix].into_iter().chain(&key.accept).any(|fix| {
        let edit = Edit::new(line, &planted, fix);
        // A "not" that belongs to the fix is tied to the next word, so that it is not taken for a frame.
        let tied = plain.replace(&edit.fix, &edit.fix.replace("not ", "not_"));
        let framed = unframed(&tied, line, &fold(&line[planted.clone()])).unwrap_or_default();
        edit.is_made_by(&reply)
            || edit.is_made_by(&plain)
            || framed.iter().any(|reading| edit.is_made_by(&reading.replace("not_", "not ")))
    })
}

/// Readings of the X in "it should be X", "X, not Y", "not Y but X" or "X because...".
/// `None` when the frame does not fit `line`.
fn unframed<'a>(reply: &'a str, line: &str, planted: &str) -> Option<Vec<&'a str>> {
    let (line, mistake) = (Care::Gist.words(line), Care::Gist.words(planted));
    // Otherwise a copy of "does not prove" would be read as "does", in place of "prove".
    if reply.contains(" not ") && holds(&line, &Care::Gist.words(reply)) {
        return None;
    }
    let is_shown =
        |text| Care::Gist.words(sign_for(text)).iter().all(|word| line.contains(word) || mistake.contains(word));
    let claim = &reply[..REASONS.iter().filter_map(|word| reply.find(word)).min().unwrap_or(reply.len())];
    // A comma that was planted is no pause: "not late, so" denies the fix "late, so".
    let joints: &[_] = if planted.ends_with(',') { &[" but "] } else { &[" but ", ", "] };
    let denial = claim.strip_prefix("not ").and_then(|rest| joints.iter().find_map(|joint| rest.split_once(joint)));
    let claim = denial.filter(|(denied, _)| is_shown(denied)).map_or(claim, |(_, rest)| rest);
    let Some(frame) = unframe(claim) else { return Some(vec![claim]) };
    let start = frame.fix.as_ptr().addr() - claim.as_ptr().addr();
    let lead = Care::Gist.words(&claim[..start]);
    if (doubts(&lead) > 0 && !holds(&lead, &mistake)) || !frame.replaces.is_none_or(is_shown) {
        return None;
    }
    // A comma after the fix may belong to the frame, be the fix, or be the mistake left in.
    Some(match claim.get(start..=start + frame.fix.len()).filter(|fix| fix.ends_with(',')) {
        Some(with_comma) if with_comma.ends_with(planted) => vec![with_comma],
        Some(with_comma) => vec![with_comma, frame.fix],
        None => vec![frame.fix],
    })
}

fn holds(words: &[String], run: &[String]) -> bool {
    !run.is_empty() && words.windows(run.len()).any(|window| window == run)
}

fn doubts(words: &[String]) -> usize {
    words.iter().filter(|word| DOUBTS.contains(&word.as_str())).count()
}

fn unquoted(text: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text)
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
        Self { care, fix: fold(fix), new: start..corrected.len() - kept, planted, corrected }
    }

    fn removed(&self) -> &[String] {
        &self.planted[self.new.start..self.planted.len() - (self.corrected.len() - self.new.end)]
    }

    fn is_made_by(&self, reply: &str) -> bool {
        // A phone adds the full stop, and a star is how a correction is marked in a chat.
        let bare = reply.strip_suffix('.').unwrap_or(reply).trim_matches('*');
        let is_typed = |form: &str| form == self.fix || self.is_in(&self.respelled(self.care.words(form)));
        [reply, bare, unquoted(reply), unquoted(bare)].into_iter().any(is_typed) || self.is_described_by(bare)
    }

    /// Whether `reply` is an instruction to make this edit, such as "remove the comma after Friday".
    fn is_described_by(&self, reply: &str) -> bool {
        let after = |verbs: &[&str]| verbs.iter().find_map(|verb| reply.strip_prefix(verb));
        let cut = after(CUTS);
        let Some(thing) = self.without_place(cut.or_else(|| after(ADDS)).unwrap_or(reply)) else { return false };
        let thing =
            ["the word ", "the ", "an ", "a "].iter().find_map(|lead| thing.strip_prefix(lead)).unwrap_or(thing);
        let thing = self.care.words(sign_for(unquoted(thing)));
        let (old, new) = (self.removed(), &self.corrected[self.new.clone()]);
        let (with, without) = if cut.is_some() { (old, new) } else { (new, old) };
        if thing == ["'"] {
            return with.concat().replace('\'', "") == without.concat();
        }
        !thing.is_empty() && thing == with && (cut.is_none() || new.is_empty())
    }

    /// Takes "after Friday" or "at the end" off an instruction. `None` when that is not where the edit is.
    fn without_place<'a>(&self, instruction: &'a str) -> Option<&'a str> {
        let (before, after) = (&self.corrected[..self.new.start], &self.corrected[self.new.end..]);
        let words = |place| self.care.words(unquoted(place));
        let (thing, is_there) = if let Some((thing, place)) = instruction.split_once(" after ") {
            (thing, before.ends_with(&words(place)))
        } else if let Some((thing, place)) = instruction.split_once(" before ") {
            (thing, after.starts_with(&words(place)))
        } else if let Some((thing, place)) = instruction.split_once(" in ") {
            (thing, Care::Gist.words(place) == Care::Gist.words(&self.removed().join(" ")))
        } else if let Some(thing) = instruction.strip_suffix(" at the end") {
            (thing, !after.concat().contains(char::is_alphanumeric))
        } else {
            (instruction, true)
        };
        is_there.then_some(thing)
    }

    /// Writes slips and short forms as the corrected sentence does. A word that is in the planted one stays as typed.
    fn respelled(&self, words: Vec<String>) -> Vec<String> {
        let meant = |typed: &String| {
            let is_known = self.planted.contains(typed) || self.corrected.contains(typed);
            self.corrected.iter().find(|word| !is_known && is_written_for(typed, word)).cloned()
        };
        words.into_iter().map(|typed| meant(&typed).unwrap_or(typed)).collect()
    }

    fn is_in(&self, reply: &[String]) -> bool {
        !reply.is_empty() && (self.is_quoted_by(reply) || self.is_retold_by(reply))
    }

    /// The words of `corrected` that show the edit. A cut shows only in the words on both sides of it.
    fn shown(&self) -> Range<usize> {
        if self.new.is_empty() {
            self.new.start.saturating_sub(1)..(self.new.end + 1).min(self.corrected.len())
        } else {
            self.new.clone()
        }
    }

    /// Whether `reply` is the fix, or a stretch of the corrected sentence that takes it in.
    fn is_quoted_by(&self, reply: &[String]) -> bool {
        let (fix, shown) = (self.care.words(&self.fix), self.shown());
        let takes_in = |start: usize| {
            (start <= shown.start && shown.end <= start + reply.len()) || (self.new.is_empty() && holds(reply, &fix))
        };
        reply == fix || self.corrected.windows(reply.len()).enumerate().any(|(at, run)| run == reply && takes_in(at))
    }

    /// Whether `reply` has the new words, among others that change nothing.
    fn is_retold_by(&self, reply: &[String]) -> bool {
        let new = &self.corrected[self.shown()];
        let is_filler = |word: &String| FILLER.contains(&word.as_str());
        // Where the fix is itself a small word, more of them are guesses: "is are were".
        let takes_filler = !new.iter().all(is_filler);
        let is_harmless = |word: &String| {
            self.corrected.contains(word) || (takes_filler && is_filler(word) && !self.removed().contains(word))
        };
        let retold = if reply.len() * 2 < self.corrected.len() { new } else { &self.corrected };
        self.care == Care::Gist
            && holds(reply, new)
            && !holds(&self.planted, new)
            && reply.iter().all(is_harmless)
            && (!holds(reply, self.removed()) || holds(retold, self.removed()))
            && doubts(reply) <= doubts(retold)
    }
}
