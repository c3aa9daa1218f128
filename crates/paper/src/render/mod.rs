//! Turns drawings into files.

mod outline;
mod pdf;
mod png;

pub use self::pdf::pdf;
pub use self::png::png;
