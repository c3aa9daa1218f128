//! Dates, years with an era, and spans of years, none of which is arithmetic.

use super::Verdict;
use crate::text::fold;

const MONTHS: &str = "january february march april may june july august september october november december";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Date {
    /// Negative for BC.
    Year(i32),
    Span(i32, i32),
    Calendar {
        day: Option<i32>,
        month: i32,
        year: Option<i32>,
    },
    /// `4/7/1776`, which is in July or in April depending on who reads it.
    Ambiguous([i32; 3]),
}

#[derive(Clone, Copy)]
enum Part {
    Figure(i32),
    Month(i32),
    /// -1 for BC, and 1 for AD.
    Era(i32),
    Dash,
    Slash,
}

impl Date {
    pub fn read(text: &str) -> Option<Self> {
        use Part::{Dash, Era, Figure, Month, Slash};
        let calendar = |day, month, year| Self::Calendar { day, month, year };
        Some(match *parts(text)? {
            [Figure(year), Era(era)] | [Era(era), Figure(year)] => Self::Year(era * year),
            // 1914-18
            [Figure(from @ 1000..), Dash, Figure(to @ ..100)] if to > from % 100 => {
                Self::Span(from, from - from % 100 + to)
            }
            [Figure(from), Dash, Figure(to)] => Self::Span(from, to),
            [Month(month), Figure(year @ 32..)] => calendar(None, month, Some(year)),
            [Figure(day), Month(month)] | [Month(month), Figure(day)] => calendar(Some(day), month, None),
            [Figure(day), Month(month), Figure(year)]
            | [Month(month), Figure(day), Figure(year)]
            | [Figure(year @ 1000..), Dash | Slash, Figure(month), Dash | Slash, Figure(day)] => {
                calendar(Some(day), month, Some(year))
            }
            [Figure(first @ ..32), Dash | Slash, Figure(second @ ..32), Dash | Slash, Figure(year @ 100..)] => {
                if first.max(second) > 12 || first == second {
                    calendar(Some(first.max(second)), first.min(second), Some(year))
                } else {
                    Self::Ambiguous([first, second, year])
                }
            }
            _ => return None,
        })
    }

    pub fn mark(self, reply: &str) -> Verdict {
        match (self, Self::read(reply).or_else(|| reply.parse().ok().filter(|&year| year > 0).map(Self::Year))) {
            (answer, Some(reply)) if answer == reply => Verdict::Right,
            (Self::Calendar { .. }, Some(Self::Ambiguous(_))) => Verdict::Unreadable,
            _ => Verdict::Wrong,
        }
    }
}

fn parts(text: &str) -> Option<Vec<Part>> {
    const IDLE: [&str; 8] = ["st", "nd", "rd", "th", "of", "the", "from", "on"];
    // "B.C." loses its dots, but "1.5" must not.
    let text = fold(text).replace("b.c", "bc").replace("c.e", "ce").replace("a.d", "ad");
    let chars: Vec<_> = text.chars().collect();
    let alike = |a: &char, b: &char| (a.is_alphabetic() && b.is_alphabetic()) || (a.is_numeric() && b.is_numeric());
    let pieces = chars.chunk_by(alike).map(String::from_iter);
    let part = |piece: String| match piece.as_str() {
        "-" | "to" | "until" => Some(Part::Dash),
        "/" => Some(Part::Slash),
        "bc" | "bce" => Some(Part::Era(-1)),
        "ad" | "ce" => Some(Part::Era(1)),
        word => word.parse::<u16>().ok().map(|figure| Part::Figure(figure.into())).or_else(|| month(word)),
    };
    pieces.filter(|piece| !IDLE.contains(&piece.as_str()) && !" ,.".contains(piece.as_str())).map(part).collect()
}

fn month(word: &str) -> Option<Part> {
    let (_, number) = MONTHS.split(' ').zip(1..).find(|(name, _)| word.len() >= 3 && name.starts_with(word))?;
    Some(Part::Month(number))
}
