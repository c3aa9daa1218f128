//! The generators, a file or folder for each topic.

mod calculus;
mod derivatives;
mod diagram;
mod equations;
mod geometry;
mod indices;
mod integrals;
mod logarithms;
mod motion;
mod probability;
mod statistics;
mod trigonometry;
mod written;

use crate::Generator;

pub const ALL: &[&[Generator]] = &[
    derivatives::ALL,
    equations::ALL,
    geometry::ALL,
    indices::ALL,
    integrals::ALL,
    logarithms::ALL,
    motion::ALL,
    probability::ALL,
    statistics::ALL,
    trigonometry::ALL,
];
