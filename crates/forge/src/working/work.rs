//! The page that a generator works on. It is run twice from one seed: once correctly, and once with a slip planted.

use std::fmt::Display;
use std::ops::RangeInclusive;

use model::Difficulty;
use model::figure::Figure;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Q, Sketch, Step};

/// A problem, or one of the forms that it can take. `None` draws it again.
pub type Shape = fn(&mut Work) -> Option<()>;

pub struct Work {
    level: Difficulty,
    rng: Pcg64Mcg,
    pub(super) plant: Option<Offer>,
    pub(super) page: Page,
}

/// A slip that could be planted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    pub line: usize,
    /// Which of that line's slips it is.
    pub index: usize,
    pub error_type: &'static str,
}

/// The number that a line of working comes to, as shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome {
    pub line: usize,
    pub value: Q,
    pub is_rounded: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Page {
    pub prompt: String,
    pub figure: Option<Figure>,
    /// Python that a quiz shows under the prompt.
    pub program: Vec<String>,
    /// What a quiz adds to the prompt, and the range outside which it offers no answer.
    pub question: Option<&'static str>,
    pub bounds: Option<[Q; 2]>,
    pub lines: Vec<String>,
    /// Lines of algebra have none.
    pub outcomes: Vec<Outcome>,
    pub offers: Vec<Offer>,
    /// Why the planted slip is wrong, and the other types that fairly name it.
    pub explanation: String,
    pub also: Vec<&'static str>,
}

impl Page {
    pub fn value(&self, line: usize) -> Option<Q> {
        self.outcomes.iter().find(|outcome| outcome.line == line).map(|outcome| outcome.value)
    }

    pub fn is_defined(&self) -> bool {
        self.lines.iter().chain([&self.prompt, &self.explanation]).all(|text| !text.contains(Q::UNDEFINED))
    }

    pub fn first_rounded_line(&self) -> Option<usize> {
        self.outcomes.iter().find(|outcome| outcome.is_rounded).map(|outcome| outcome.line)
    }
}

impl Work {
    pub(crate) fn run(build: Shape, seed: u64, level: Difficulty, plant: Option<Offer>) -> Option<Page> {
        let mut work = Self { level, rng: Pcg64Mcg::seed_from_u64(seed), plant, page: Page::default() };
        build(&mut work).map(|()| work.page)
    }

    pub fn int(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.rng.random_range(range)
    }

    /// A number from `range`, or its negative.
    pub fn signed(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.int(range) * self.pick(&[1, -1])
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.random_range(0..choices.len())]
    }

    pub fn coin(&mut self) -> bool {
        self.rng.random()
    }

    pub fn by_level<T>(&self, beginner: T, intermediate: T, advanced: T) -> T {
        match self.level {
            Difficulty::Beginner => beginner,
            Difficulty::Intermediate => intermediate,
            Difficulty::Advanced => advanced,
        }
    }

    /// Works one of the shapes that suit the level.
    pub fn one_of(&mut self, beginner: &[Shape], intermediate: &[Shape], advanced: &[Shape]) -> Option<()> {
        self.pick(self.by_level(beginner, intermediate, advanced))(self)
    }

    /// `w.require(…)?` draws the problem again unless the condition holds.
    pub fn require(&self, condition: bool) -> Option<()> {
        condition.then_some(())
    }

    /// Draws the problem again if a line above the last is rounded, since later steps would magnify the error.
    pub fn require_exact_working(&self) -> Option<()> {
        self.require(self.page.first_rounded_line().is_none_or(|line| line + 1 == self.page.lines.len()))
    }

    pub fn prompt(&mut self, markup: impl Display) {
        // The planted run would only write the same again.
        if self.plant.is_none() {
            self.page.prompt = markup.to_string();
        }
    }

    pub fn figure(&mut self, sketch: Sketch) {
        self.page.figure = Some(sketch.finish());
    }

    pub fn program(&mut self, python: impl Display) {
        self.page.program = python.to_string().lines().map(String::from).collect();
    }

    /// Says what the last line finds, where the prompt asks for more than that.
    pub fn asks(&mut self, question: &'static str) {
        self.page.question = Some(question);
    }

    /// Says what anyone could see the answer lies between, without working it out.
    pub fn between(&mut self, least: impl Into<Q>, most: impl Into<Q>) {
        self.page.bounds = Some([least.into(), most.into()]);
    }

    /// Starts the next line, from what follows correctly from the lines above it.
    pub fn step<T: PartialEq>(&mut self, right: T) -> Step<'_, T> {
        Step::new(self, right)
    }
}
