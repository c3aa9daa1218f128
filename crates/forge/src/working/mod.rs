//! What a generator writes with. `docs/generators.md` is the guide.

mod calc;
mod exact;
mod sketch;
mod step;
mod sum;
mod work;

pub use calc::{Calc, n};
pub use exact::{Q, q};
pub use sketch::{Point, Sketch};
pub use step::{Step, squared};
pub use sum::Sum;
pub use work::Work;
pub(crate) use work::{Offer, Page};
