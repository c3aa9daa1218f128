//! What a generator writes with. `docs/generators.md` is the guide.

mod calc;
mod exact;
mod sketch;
mod step;
mod sum;
mod words;
mod work;

pub use calc::{Calc, fraction, half, n, product_of, sum_of};
pub use exact::{Q, q};
pub use sketch::{Point, Sketch};
pub use step::{Step, squared};
pub use sum::Sum;
pub use words::listed;
pub(crate) use work::{Offer, Outcome, Page};
pub use work::{Shape, Work};
