//! A file for each science topic. `amount` and `scale` hold what several of them share.

mod amount;
mod cells;
mod circuits;
mod ecology;
mod energy;
mod forces;
mod gases;
mod genetics;
mod moles;
mod motion;
mod rates;
mod scale;
mod units;

use crate::Generator;

pub const ALL: &[&[Generator]] = &[
    cells::ALL,
    circuits::ALL,
    ecology::ALL,
    energy::ALL,
    forces::ALL,
    gases::ALL,
    genetics::ALL,
    moles::ALL,
    motion::ALL,
    rates::ALL,
    units::ALL,
];

/// The gravitational field strength in N/kg, and the sentence that gives it.
const G: i64 = 10;
const GRAVITY: &str = "Take g as 10 N/kg.";
const ROUNDING: &str = "Round to 2 decimal places where needed.";
