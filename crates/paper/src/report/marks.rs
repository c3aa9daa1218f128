//! The chart of the three marks.

use model::report::{Audience, Figures, Mark};

use super::chart::Bar;
use super::pages::COLUMN;
use super::section::Section;
use super::styles::BODY;
use super::words;
use crate::drawing::Drawing;

/// `None` until a passage with a mistake has been answered, since only those earn marks.
pub fn section(figures: &Figures, audience: Audience) -> Option<Section> {
    if figures.caught.of == 0 {
        return None;
    }
    let mut verdict = Drawing::default();
    verdict.paragraph((0.0, 0.0), COLUMN, &words::costliest(figures.costliest, audience), BODY);
    let bars = Mark::ALL.map(|mark| bar(figures, mark).draw());
    let rows = [verdict.padded(6.0)].into_iter().chain(bars).collect();
    Some(Section { title: "The three marks", legend: Some("Average mark"), rows })
}

fn bar(figures: &Figures, mark: Mark) -> Bar<'static> {
    let percent = figures.marks.iter().find(|mean| mean.mark == mark).map(|mean| mean.percent);
    // A mark can be earned in part, so there is no "n of m" to give: only how many went into the average.
    let basis = match (percent, mark) {
        (None, _) => "none yet".to_owned(),
        (Some(_), Mark::Location) => format!("{} marked", figures.caught.of),
        (Some(_), Mark::Diagnosis | Mark::Fix) => format!("{} marked", figures.caught.count),
    };
    Bar { name: mark.name(), gloss: Some(mark.meaning()), percent, basis, in_red: figures.costliest == Some(mark) }
}
