//! What a teacher typed, as checked markup. A fault is the rest of a sentence that starts with the line's name.

use material::{Source, can_typeset, fence_maths};
use model::PassageKind;
use model::markup::{Piece, formulas, pieces};

use super::{maths, name, paste};

pub struct Written {
    pub typed: String,
    pub markup: String,
    /// A step's last formula as it was typed, which is how a pupil would type it.
    pub working: Option<String>,
}

impl Written {
    pub fn all(kind: PassageKind, lines: &[String]) -> Result<Vec<Self>, String> {
        let read = |(at, line): (usize, &String)| {
            Self::read(kind, line).map_err(|fault| format!("{} {fault}", name(kind, at)))
        };
        lines.iter().enumerate().map(read).collect()
    }

    fn read(kind: PassageKind, line: &str) -> Result<Self, String> {
        let typed = tidied(line, Source::LINE_LIMIT)?;
        if typed.is_empty() {
            return Err("is empty. Edit its words, and keep the line.".into());
        }
        let fenced = fenced(&typed)?;
        let last_formula = formulas(&fenced).last().map(str::to_owned);
        let (markup, working) = match last_formula {
            None if kind == PassageKind::Steps => maths::step(&fenced)?,
            working => (fenced, working),
        };
        fits(&markup, Source::LINE_LIMIT)?;
        Ok(Self { typed, markup, working })
    }
}

/// A question or an explanation, which may be empty.
pub fn aside(text: &str, limit: usize) -> Result<String, String> {
    let fenced = fenced(&tidied(text, limit)?)?;
    // Whoever fences some maths has said where it is.
    Ok(if formulas(&fenced).next().is_some() { fenced } else { maths::sentence(&fenced) })
}

fn tidied(text: &str, limit: usize) -> Result<String, String> {
    fits(text.trim(), limit)?;
    Ok(paste::tidy(text))
}

fn fits(text: &str, limit: usize) -> Result<(), String> {
    match text.chars().nth(limit) {
        Some(_) => Err(format!("is too long. Keep it within {limit} characters, counting any maths as LaTeX.")),
        None => Ok(()),
    }
}

fn fenced(typed: &str) -> Result<String, String> {
    let markup = fence_maths(typed);
    let fault = |piece| match piece {
        Piece::Text(text) if text.contains('\\') => {
            Some("has a backslash outside a formula. Put LaTeX between two $ signs, and close its brackets.".into())
        }
        Piece::Maths(tex) if tex.trim().is_empty() => Some("has an empty formula. Take it out.".into()),
        Piece::Maths(tex) if !can_typeset(tex) => {
            Some(format!("has LaTeX that can’t be read: “{tex}”. Check its braces and commands."))
        }
        _ => None,
    };
    let first_fault = pieces(&markup).into_iter().find_map(fault);
    first_fault.map_or(Ok(markup), Err)
}
