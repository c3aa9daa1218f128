//! The generators, a file or folder for each topic.

mod cells;
mod circuits;
mod ecology;
mod energy;
mod equations;
mod forces;
mod gases;
mod genetics;
mod moles;
mod motion;
mod rates;
mod science;
mod units;

use crate::Generator;

pub const ALL: &[&[Generator]] = &[
    cells::ALL,
    circuits::ALL,
    ecology::ALL,
    energy::ALL,
    equations::ALL,
    forces::ALL,
    gases::ALL,
    genetics::ALL,
    moles::ALL,
    motion::ALL,
    rates::ALL,
    units::ALL,
];
