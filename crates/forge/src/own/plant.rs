//! Turns a teacher's edit into a key, and refuses one by which a pupil would be marked wrongly.

use std::ops::Range;

use checker::fix;
use material::{Challenge, Key, Mistake, Source, Taxonomy};
use model::catch::Reading;
use model::markup::{unfenced, words};
use model::{Difficulty, ErrorTypeId, PassageKind};

use super::name;
use super::written::Written;

pub struct Edit {
    pub source: Source,
    pub correct: Vec<Written>,
    pub edited: Vec<Written>,
    /// The first line that differs.
    pub line: usize,
    pub error_type: ErrorTypeId,
    pub difficulty: Difficulty,
    pub why: String,
}

/// Why a key would not do.
enum Unfair {
    SecondMistake(usize),
    SameMaths,
    /// The right fix is handed back as a copy of something shown.
    Shown,
    Unreadable,
    Indistinct,
}

impl Edit {
    pub fn plant(&self) -> Result<Challenge, String> {
        let kind = self.source.kind;
        let planted = if kind == PassageKind::Prose { self.sentence() } else { self.step() };
        planted.map_err(|unfair| unfair.advice(kind, self.line))
    }

    fn sentence(&self) -> Result<Challenge, Unfair> {
        let differs = |&at: &usize| self.correct[at].markup != self.edited[at].markup;
        if let Some(second) = (self.line + 1..self.correct.len()).find(differs) {
            return Err(Unfair::SecondMistake(second));
        }
        let correct = &self.correct[self.line].markup;
        let (right, wrong) = changed_words(correct, &self.edited[self.line].markup);
        let fix = unfenced(&correct[right.clone()]);
        self.fair(self.planted(right, wrong), &[&fix, &unfenced(correct)])
    }

    fn step(&self) -> Result<Challenge, Unfair> {
        let (correct, edited) = (&self.correct[self.line], &self.edited[self.line]);
        let mut open = self.planted(0..correct.markup.len(), edited.markup.clone());
        open.lines = self.edited.iter().map(|line| line.markup.clone()).collect();
        let is_maths = !fix::is_worded(&correct.markup) && !fix::is_worded(&edited.markup);
        let working = correct.working.as_ref().filter(|_| is_maths);
        if let Some(working) = working {
            if fix::says_the_same(&correct.markup, &edited.markup) {
                return Err(Unfair::SameMaths);
            }
            let key = open.key.clone().map(|key| Key { open: false, planted: None, ..key });
            match self.fair(Challenge { key, ..open.clone() }, &[working]) {
                Err(Unfair::Indistinct) => {}
                settled => return settled,
            }
        }
        let reply = working.cloned().unwrap_or_else(|| correct.typed.clone());
        open.key = open.key.map(|key| Key { accept: vec![reply.clone()], ..key });
        self.fair(open, &[&reply])
    }

    fn planted(&self, right: Range<usize>, wrong: String) -> Challenge {
        let (error_type, why) = (self.error_type.clone(), self.why.clone());
        self.source.plant(&Mistake::new(self.line, right, wrong, error_type, self.difficulty, why))
    }

    /// `challenge`, if its own fix and each of `fixes` is taken and marked right, and the planted line is not.
    fn fair(&self, challenge: Challenge, fixes: &[&str]) -> Result<Challenge, Unfair> {
        let Some(key) = &challenge.key else { return Ok(challenge) };
        let mark = if challenge.kind == PassageKind::Prose { fix::sentence } else { fix::step };
        let is_right = |reply: &str| mark(&challenge, key, reply);
        let Written { typed, markup, working } = &self.edited[self.line];
        let working = working.as_ref().filter(|_| !key.open);
        if [typed, markup].into_iter().chain(working).any(|mistake| is_right(mistake)) {
            return Err(Unfair::Indistinct);
        }
        let passage = challenge.passage(&Taxonomy::default());
        for reply in fixes.iter().copied().chain([key.fix.as_str()]) {
            match fix::read(&passage, key.line, key.words, reply) {
                Reading::As(_) if is_right(reply) => {}
                Reading::As(_) => return Err(Unfair::Indistinct),
                Reading::Refused(why) if why == fix::COPIED => return Err(Unfair::Shown),
                Reading::Refused(_) => return Err(Unfair::Unreadable),
            }
        }
        Ok(challenge)
    }
}

impl Unfair {
    fn advice(self, kind: PassageKind, line: usize) -> String {
        let name = name(kind, line);
        match (self, kind) {
            (Self::SecondMistake(second), _) => {
                format!("Sentences {} and {} have both changed. Plant the mistake in only one.", line + 1, second + 1)
            }
            (Self::SameMaths, _) => format!(
                "{name} still means the same as the correct step. \
                 Make its maths wrong: only its last formula is marked."
            ),
            (Self::Shown, PassageKind::Steps) => format!(
                "{name} can’t be fixed, because the correct step is already shown in the question or the working. \
                 Carry the mistake on through the later steps, or plant a different one."
            ),
            (Self::Shown, _) => format!(
                "{name} can’t be fixed, because the correct words are already shown as a line of their own. \
                 Take out the repeat, or plant the mistake in another sentence."
            ),
            (Self::Unreadable, _) => format!(
                "{name} has a fix that could not be read if a pupil typed it. \
                 Keep maths as maths and words as words, or plant the mistake in another line."
            ),
            (Self::Indistinct, _) => format!(
                "{name} is too like the correct one for a fix to be marked. \
                 Change a word, a number or a sign: capitals and spacing do not count."
            ),
        }
    }
}

/// The bytes of `correct` that were edited, in whole words, and what stands in their place.
fn changed_words(correct: &str, edited: &str) -> (Range<usize>, String) {
    let (right, wrong) = (words(correct), words(edited));
    let mut start = right.iter().zip(&wrong).take_while(|(a, b)| a == b).count();
    let mut kept = right[start..].iter().rev().zip(wrong[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    // A word put in or left out takes a neighbour along, so that there is something to highlight and to type.
    if start + kept == right.len().min(wrong.len()) {
        if kept > 0 {
            kept -= 1;
        } else {
            start = start.saturating_sub(1);
        }
    }
    // Lines are tidied, so one space follows each word.
    let width = |words: &[&str]| words.iter().map(|word| word.len() + 1).sum::<usize>();
    let bytes = width(&right[..start])..correct.len() - width(&right[right.len() - kept..]);
    (bytes, wrong[start..wrong.len() - kept].join(" "))
}
