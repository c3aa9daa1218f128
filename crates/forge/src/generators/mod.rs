//! The generators, by subject. `docs/generators.md` is the guide.

mod code;
mod maths;
mod science;

pub use self::code::TRACES;
use crate::Generator;

pub fn all() -> impl Iterator<Item = &'static Generator> {
    maths::ALL.iter().chain(science::ALL).copied().flatten()
}
