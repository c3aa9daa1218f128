//! A diagram as data. The page turns it into SVG, so no stored markup is ever trusted.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// Everything that the picture shows, for a learner who cannot see it.
    pub description: String,
    pub strokes: Vec<Stroke>,
    pub labels: Vec<Label>,
}

impl Figure {
    pub const WIDTH: f64 = 300.0;
    pub const HEIGHT: f64 = 160.0;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stroke {
    /// SVG path data.
    pub path: String,
    pub pen: Pen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Pen {
    Solid,
    Dashed,
    Faint,
    Shaded,
}

impl Pen {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// Plain text, centred on its point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub x: i16,
    pub y: i16,
    pub text: String,
}
