//! A file or folder for each maths topic. `calculus`, `diagram` and `linear` hold what several of them share.

mod calculus;
mod derivatives;
mod diagram;
mod equations;
mod fractions;
mod geometry;
mod indices;
mod inequalities;
mod integrals;
mod linear;
mod logarithms;
mod percentages;
mod probability;
mod quadratics;
mod ratio;
mod statistics;
mod trigonometry;
mod word_problems;

use crate::Generator;

pub const ALL: &[&[Generator]] = &[
    derivatives::ALL,
    equations::ALL,
    fractions::ALL,
    geometry::ALL,
    indices::ALL,
    inequalities::ALL,
    integrals::ALL,
    logarithms::ALL,
    percentages::ALL,
    probability::ALL,
    quadratics::ALL,
    ratio::ALL,
    statistics::ALL,
    trigonometry::ALL,
    word_problems::ALL,
];
