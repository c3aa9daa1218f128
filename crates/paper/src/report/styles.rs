//! The report's type, in points.

use crate::drawing::Colour;
use crate::typeset::Style;

pub const NAME: Style = Style::serif(27.0, 35.0);
pub const LONG_NAME: Style = Style::serif(18.0, 25.0);
pub const FIGURE: Style = Style::serif(30.0, 36.0);
pub const HEADING: Style = Style::serif(13.5, 20.0);
pub const BODY: Style = Style::sans(10.0, 15.0);
pub const NUMERAL: Style = Style::serif(10.5, 15.0);
pub const LABEL: Style = Style::sans(9.5, 12.5);
pub const PERCENT: Style = Style::serif(9.5, 12.5);
pub const NOTE: Style = Style::sans(8.5, 12.5).coloured(Colour::MUTED);

/// The width of a ruled line.
pub const HAIRLINE: f32 = 0.75;
