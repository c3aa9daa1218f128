//! Where a page of working ends up, as an option.

use model::markup::{Piece, pieces};

use super::number;
use crate::generator::{claim, result};
use crate::tidiness::Tidiness;
use crate::working::{Offer, Page};

/// Options are further apart than rounding on the way could take an answer.
const LEAST_RATIO: f64 = 1.02;
/// And near enough to be believed. A wrong unit may be out by a whole power of ten.
const GREATEST_RATIO: f64 = 6.0;
const GREATEST_UNIT_RATIO: f64 = 10.5;

pub(super) struct Ending {
    pub option: String,
    /// Why the planted slip is wrong, or nothing.
    pub slip: String,
    /// Algebra has none, and nor has a program's output.
    value: Option<f64>,
    tidiness: Tidiness,
}

impl Ending {
    pub fn of(page: &Page) -> Option<Self> {
        let line = page.lines.last().filter(|_| page.is_defined())?;
        let (option, value) = if page.program.is_empty() { solution(line) } else { (output(line)?, None) };
        let tidiness = if page.program.is_empty() { Tidiness::of_line(line) } else { Tidiness::Whole };
        Some(Self { option, slip: page.explanation.clone(), value, tidiness })
    }

    /// Whether it looks as the right answer does: as tidy, of its sign and rough size, and within the problem's bounds.
    pub fn could_pass_for(&self, right: &Self, problem: &Page, slip: Offer) -> bool {
        let ratio = if slip.error_type == "unit-error" { GREATEST_UNIT_RATIO } else { GREATEST_RATIO };
        let is_near = self.value.zip(right.value).is_none_or(|(wrong, right)| is_within(ratio, wrong, right));
        self.tidiness == right.tidiness && is_near && self.is_possible(problem)
    }

    pub fn is_possible(&self, problem: &Page) -> bool {
        let bounds = problem.bounds.map(|bounds| bounds.map(|bound| bound.to_f64()));
        self.value.zip(bounds).is_none_or(|(value, [least, most])| least < value && value < most)
    }

    /// Adds to the slip the sum that leads here, unless the number was taken as it stood.
    pub fn with_working(mut self, planted: &Page) -> Self {
        let is_worked = |sum: &&str| {
            sum.trim_start_matches(r"\(").split_once(" = ").is_some_and(|(working, _)| working.parse::<f64>().is_err())
        };
        if let Some(sum) = self.value.and(planted.lines.last()).map(|line| claim(line)).filter(is_worked) {
            self.slip = format!("{} This option comes from {sum}.", self.slip);
        }
        self
    }

    pub fn differs(&self, other: &Self) -> bool {
        match self.value.zip(other.value) {
            Some((one, other)) => one != other && !is_within(LEAST_RATIO, one, other),
            None => self.roots() != other.roots(),
        }
    }

    /// The order in which roots are listed makes no difference.
    fn roots(&self) -> Vec<&str> {
        let bare = self.option.trim_start_matches(r"\(").trim_end_matches(r"\)");
        let mut roots: Vec<_> = bare.split(r"\text{ or }").map(str::trim).collect();
        roots.sort_unstable();
        roots
    }
}

fn is_within(ratio: f64, one: f64, other: f64) -> bool {
    (ratio.recip()..=ratio).contains(&(one / other))
}

fn solution(line: &str) -> (String, Option<f64>) {
    let result = result(line);
    match result.strip_prefix('=').or_else(|| result.strip_prefix(r"\approx")) {
        Some(amount) => (format!(r"\({}", amount.trim_start()), number::first(amount)),
        None => (result.to_owned(), None),
    }
}

fn output(line: &str) -> Option<String> {
    pieces(line).into_iter().rev().find_map(|piece| match piece {
        Piece::Code(printed) => Some(format!("`{printed}`")),
        _ => None,
    })
}
