//! The generators, a file or folder for each topic.

mod calculus;
mod cells;
mod circuits;
mod derivatives;
mod diagram;
mod ecology;
mod energy;
mod equations;
mod forces;
mod fractions;
mod gases;
mod genetics;
mod geometry;
mod indices;
mod inequalities;
mod integrals;
mod linear;
mod logarithms;
mod moles;
mod motion;
mod percentages;
mod probability;
mod quadratics;
mod rates;
mod ratio;
mod science;
mod statistics;
mod trigonometry;
mod units;
mod word_problems;
mod written;

use crate::Generator;
use crate::working::Work;

/// One of the forms that a generator's problem can take.
type Shape = fn(&mut Work) -> Option<()>;

pub const ALL: &[&[Generator]] = &[
    cells::ALL,
    circuits::ALL,
    derivatives::ALL,
    ecology::ALL,
    energy::ALL,
    equations::ALL,
    forces::ALL,
    fractions::ALL,
    gases::ALL,
    genetics::ALL,
    geometry::ALL,
    indices::ALL,
    inequalities::ALL,
    integrals::ALL,
    logarithms::ALL,
    moles::ALL,
    motion::ALL,
    percentages::ALL,
    probability::ALL,
    quadratics::ALL,
    rates::ALL,
    ratio::ALL,
    statistics::ALL,
    trigonometry::ALL,
    units::ALL,
    word_problems::ALL,
];
