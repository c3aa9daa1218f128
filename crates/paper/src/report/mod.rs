//! A learner's or a class's report, on A4.

mod advice;
mod chart;
mod marks;
mod opening;
mod pages;
mod section;
mod styles;
mod words;

use model::report::Report;

use self::pages::{A4, Pages};
use crate::drawing::Drawing;
use crate::{Error, render};

/// A PDF. The advice follows the headline figures, so that it is on the first page; the charts flow on after it.
pub fn report(report: &Report) -> Result<Vec<u8>, Error> {
    render::pdf(words::title(report), &lay_out(report), A4)
}

fn lay_out(report: &Report) -> Vec<Drawing> {
    let figures = &report.figures;
    let sections = [
        advice::section(&report.advice),
        marks::section(figures, report.audience),
        chart::accuracy("By subject", "Correct answers", &figures.by_subject),
        chart::accuracy("By difficulty", "Correct answers", &figures.by_difficulty),
        chart::accuracy("By error type", "Correct answers, weakest first", &figures.by_type),
    ];
    let mut pages = Pages::starting_with(opening::opening(report));
    for section in sections.into_iter().flatten() {
        pages.add(section);
    }
    pages.finish(&words::title(report))
}

#[cfg(test)]
mod tests {
    use model::report::{Accuracy, Advice, Audience, Figures, Mark, MeanMark, Period, Tally};

    use super::pages::MARGIN;
    use super::*;
    use crate::drawing::Shape;

    /// Every text is `text`, and every figure is large.
    fn crowded(text: &str) -> Report {
        let tally = Tally { count: 123_456_789, of: 123_456_789 };
        let rows = |count| vec![Accuracy { name: text.into(), correct: tally }; count];
        Report {
            about: text.into(),
            audience: Audience::Teacher,
            period: Period::All,
            dates: text.into(),
            figures: Figures {
                correct: tally,
                caught: tally,
                false_alarms: tally,
                marks: Mark::ALL.map(|mark| MeanMark { mark, percent: 100 }).into(),
                costliest: Some(Mark::Diagnosis),
                by_subject: rows(5),
                by_difficulty: rows(3),
                by_type: rows(40),
            },
            advice: Advice { steps: vec![text.into(); 12], by: Some(text.into()) },
        }
    }

    /// The left, top, right and bottom of each line's capitals.
    fn boxes(page: &Drawing) -> Vec<[f32; 4]> {
        let bounds = |shape: &Shape| match shape {
            Shape::Text { at: (x, y), line } => Some([*x, y - 0.72 * line.style.size, x + line.width(), *y]),
            Shape::Stroke { .. } => None,
        };
        page.shapes.iter().filter_map(bounds).collect()
    }

    #[test]
    fn no_text_leaves_the_margins_or_touches_other_text() {
        for text in ["Sign error".to_owned(), "W".repeat(400), "many short words ".repeat(60), String::new()] {
            for page in lay_out(&crowded(&text)) {
                let boxes = boxes(&page);
                for (index, &[left, top, right, bottom]) in boxes.iter().enumerate() {
                    assert!(left >= MARGIN && right <= A4.0 - MARGIN + 0.01, "{text}: from {left} to {right}");
                    assert!(top >= 30.0 && bottom <= A4.1 - 24.0, "{text}: from {top} down to {bottom}");
                    let touches = |&[l, t, r, b]: &[f32; 4]| l < right && left < r && t < bottom && top < b;
                    assert!(!boxes[..index].iter().any(touches), "{text}: overlap at {left}, {top}");
                }
            }
        }
    }
}
