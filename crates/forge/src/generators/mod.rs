//! The generators, by subject. `docs/generators.md` is the guide.

mod maths;
mod science;

use crate::Generator;

pub fn all() -> impl Iterator<Item = &'static Generator> {
    maths::ALL.iter().chain(science::ALL).copied().flatten()
}
