//! The generators, a file or folder for each topic.

mod equations;
mod fractions;
mod inequalities;
mod linear;
mod motion;
mod percentages;
mod quadratics;
mod ratio;
mod word_problems;

use crate::Generator;
use crate::working::Work;

/// One of the forms that a generator's problem can take.
type Shape = fn(&mut Work) -> Option<()>;

pub const ALL: &[&[Generator]] = &[
    equations::ALL,
    fractions::ALL,
    inequalities::ALL,
    motion::ALL,
    percentages::ALL,
    quadratics::ALL,
    ratio::ALL,
    word_problems::ALL,
];
