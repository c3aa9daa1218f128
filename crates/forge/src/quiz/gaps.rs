//! Questions from a passage or a program: two gaps, each with its right words and those of a listed mistake.
//!
//! The options are the four ways to fill both gaps, so every word is offered twice and none resembles the rest most.

use std::collections::BTreeSet;

use material::{Mistake, Question, Source};
use model::{Difficulty, PassageKind};

use super::draft::{Draft, Exposure, Fact};

const MARKS: [char; 2] = ['①', '②'];
/// Which gaps each option fills wrongly.
const FILLINGS: [[bool; 2]; Question::OPTIONS] = [[false, false], [false, true], [true, false], [true, true]];

#[derive(Clone, Copy)]
pub(super) enum Pairing {
    /// Both gaps are at the question's level.
    Even,
    /// One is a level easier, where there is such a level, so that few passages go twice as far.
    Uneven,
}

impl Pairing {
    fn levels(self, difficulty: Difficulty) -> [Difficulty; 2] {
        match (self, difficulty) {
            (Self::Even, _) => [difficulty; 2],
            (Self::Uneven, Difficulty::Advanced) => [difficulty, Difficulty::Intermediate],
            (Self::Uneven, _) => [difficulty, Difficulty::Beginner],
        }
    }
}

/// Every question that `source` still has.
pub(super) fn drafts(source: &Source, difficulty: Difficulty, pairing: Pairing, used: &Exposure) -> Vec<Draft> {
    let mistakes: Vec<_> = source.mistakes.iter().chain(&source.quiz.mistakes).filter(|&it| is_askable(it)).collect();
    // A program is shown whole, so it gives one question however its gaps are paired.
    let pairing = if source.kind == PassageKind::Code { Pairing::Even } else { pairing };
    let [hard, easy] = pairing.levels(difficulty);
    let pairs = mistakes.iter().flat_map(|&first| mistakes.iter().map(move |&second| [first, second]));
    pairs
        .filter(|[first, second]| first.line < second.line)
        .filter(|pair| [[hard, easy], [easy, hard]].contains(&pair.map(|gap| gap.level)))
        .filter_map(|gaps| Gapped { source, gaps }.draft(difficulty, used))
        .collect()
}

/// Words that are missing, or that differ in their spacing, would not show in an option.
fn is_askable(mistake: &Mistake) -> bool {
    !mistake.wrong.is_empty() && mistake.wrong.trim() == mistake.wrong
}

struct Gapped<'a> {
    source: &'a Source,
    gaps: [&'a Mistake; 2],
}

impl Gapped<'_> {
    fn draft(&self, difficulty: Difficulty, used: &Exposure) -> Option<Draft> {
        let Self { source, gaps } = *self;
        let shown: BTreeSet<_> = match source.kind {
            PassageKind::Code => (0..source.lines.len()).collect(),
            _ => gaps.iter().flat_map(|gap| source.quiz.with_context(gap.line)).collect(),
        };
        let fact = |line: usize| Fact::of((&source.family, line));
        let asked = gaps.iter().map(|gap| fact(gap.line)).collect();
        let exposure = Exposure { asked, shown: shown.iter().copied().map(fact).collect() };
        if exposure.clashes(used) {
            return None;
        }
        let lines: Vec<_> = shown.into_iter().map(|line| self.line(line)).collect();
        let (prompt, program) = match source.kind {
            PassageKind::Code => (format!("{} What fills the gaps?", source.prompt), lines),
            _ => (format!("Fill the gaps in this answer to “{}”\n{}", source.prompt, lines.join("\n")), Vec::new()),
        };
        let question = Question {
            family: source.family.clone(),
            topic: source.topic.clone(),
            difficulty,
            prompt,
            figure: None,
            program,
            options: FILLINGS.map(|errs| self.marked(|gap, at| Some(self.words(gap, errs[at])))).into(),
            answer: 0,
            working: MARKS.iter().zip(gaps).flat_map(|(mark, gap)| self.explained(*mark, gap)).collect(),
            slips: FILLINGS.map(|errs| self.marked(|gap, at| errs[at].then(|| gap.why.clone()))).into(),
        };
        question.is_brief().then_some(Draft { question, exposure })
    }

    fn line(&self, line: usize) -> String {
        let mut text = self.source.lines[line].clone();
        if let Some((mark, gap)) = MARKS.iter().zip(self.gaps).find(|(_, gap)| gap.line == line) {
            text.replace_range(gap.right.clone(), &format!("__{mark}__"));
        }
        text
    }

    /// What `say` gives for each gap, after that gap's mark. An em space keeps the two apart, since it never collapses.
    fn marked(&self, say: impl Fn(&Mistake, usize) -> Option<String>) -> String {
        let each = (0..MARKS.len()).filter_map(|at| Some(format!("{}\u{a0}{}", MARKS[at], say(self.gaps[at], at)?)));
        each.collect::<Vec<_>>().join("\u{2003}")
    }

    fn words(&self, gap: &Mistake, errs: bool) -> String {
        self.quoted(if errs { &gap.wrong } else { &self.source.lines[gap.line][gap.right.clone()] })
    }

    fn explained(&self, mark: char, gap: &Mistake) -> [String; 2] {
        let why = format!("Not {}. {}", self.cited(gap), gap.why);
        [format!("{mark} {}", self.quoted(&self.source.lines[gap.line])), why]
    }

    fn cited(&self, gap: &Mistake) -> String {
        let words = self.words(gap, true);
        if self.source.kind == PassageKind::Code { words } else { format!("“{words}”") }
    }

    fn quoted(&self, text: &str) -> String {
        if self.source.kind == PassageKind::Code { format!("`{}`", text.trim()) } else { text.to_owned() }
    }
}
