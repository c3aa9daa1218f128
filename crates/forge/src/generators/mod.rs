//! The generators, a file or folder for each topic.

mod equations;
mod motion;

use crate::Generator;

pub const ALL: &[&[Generator]] = &[equations::ALL, motion::ALL];
