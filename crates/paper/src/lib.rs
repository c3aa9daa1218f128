//! Files to take away: a report as a PDF, a daily's link card as a PNG, and a spreadsheet as CSV.
//!
//! Each is a pure function of its arguments. The fonts are in the binary, so no machine needs any installed.

mod card;
mod drawing;
mod render;
mod report;
mod spreadsheet;
mod typeset;
mod wordmark;

pub use card::daily_card;
pub use report::report;
pub use spreadsheet::{Cell, spreadsheet};

/// An encoder failed. Nothing that a user types can cause it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("could not write the PDF: {0}")]
    Pdf(#[from] krilla::error::KrillaError),
    #[error("could not write the PNG: {0}")]
    Png(#[from] png::EncodingError),
    #[error("could not write the CSV: {0}")]
    Csv(#[from] csv::Error),
}
