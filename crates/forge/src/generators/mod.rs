//! The generators, by subject. `docs/generators.md` is the guide.

mod code;
mod maths;
mod recall;
mod science;

pub use self::code::TRACES;
pub use self::recall::recalls;
use crate::Generator;

pub fn all() -> impl Iterator<Item = &'static Generator> {
    maths::ALL.iter().chain(science::ALL).copied().flatten()
}
