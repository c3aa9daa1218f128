//! What the writer is asked for, and the challenge that its answer makes.

use std::ops::Range;

use material::{Challenge, Mistake, QuizNotes, Source, fence_maths};
use model::PassageKind;
use model::markup::{Piece, pieces};
use serde::Deserialize;
use serde_json::json;

use super::{Brief, lint};
use crate::question::{Question, schema};
use crate::{Failure, ensure, ensure_fit};

/// More would be a rewritten sentence, which no highlight could match.
const EDIT_WORD_LIMIT: usize = 16;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Draft {
    fit_topic: Option<bool>,
    goal: String,
    lines: Vec<String>,
    mistake: Option<Edit>,
    tests: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Edit {
    line: usize,
    old: String,
    replacement: String,
    why: String,
}

pub(super) fn question(brief: &Brief<'_>) -> Question {
    let form = match brief.kind() {
        PassageKind::Code => include_str!("code.txt"),
        _ => include_str!("prose.txt"),
    };
    let (topic, wanted) = (&brief.topic, brief.error_type);
    let edit = schema::object([
        ("line", schema::integer()),
        ("old", schema::text()),
        ("replacement", schema::text()),
        ("why", schema::text()),
    ]);
    Question {
        instructions: format!("{}\n{form}", include_str!("writer.txt")),
        data: json!({
            "topic": topic.name,
            "subject": topic.subject,
            "ages": topic.ages,
            "difficulty": brief.difficulty,
            "mistake_type": { "id": wanted.id, "meaning": wanted.meaning, "example": wanted.example },
        }),
        schema: schema::object([
            ("fit_topic", schema::flag()),
            ("goal", schema::text()),
            ("lines", schema::list(schema::text())),
            ("mistake", edit),
            ("tests", schema::list(schema::text())),
        ]),
    }
}

impl Draft {
    pub fn planted(self, brief: &Brief<'_>) -> Result<Challenge, Failure> {
        ensure_fit(self.fit_topic)?;
        self.plant(brief).map_err(Failure::Rejected)
    }

    fn plant(self, brief: &Brief<'_>) -> Result<Challenge, String> {
        let edit = self.mistake.ok_or("there is no edit")?;
        let texts = [&self.goal, &edit.old, &edit.replacement, &edit.why].into_iter().chain(&self.lines);
        lint::ungarbled(texts.chain(&self.tests))?;

        let kind = brief.kind();
        let markup = |text: &str| fence_maths(text.trim());
        let tidy = |text: &str| if kind == PassageKind::Code { text.trim_end().to_owned() } else { markup(text) };
        let mut lines: Vec<_> = self.lines.iter().map(|line| tidy(line)).collect();
        let at = edit.line.checked_sub(1).filter(|&at| at < lines.len()).ok_or("the edit names no line")?;
        let (right, wrong) = locate(kind, &lines[at], &tidy(&edit.old), tidy(&edit.replacement))?;
        let at = lines[..at].iter().filter(|line| !line.is_empty()).count();
        lines.retain(|line| !line.is_empty());

        let mistake = Mistake::new(at, right, wrong, brief.error_type.id.clone(), brief.difficulty, markup(&edit.why));
        let source = Source {
            family: brief.family.clone(),
            path: String::new(),
            file_line: 0,
            topic: brief.topic.clone(),
            kind,
            prompt: markup(&self.goal),
            lines,
            tests: (kind == PassageKind::Code).then(|| self.tests.join("\n")),
            options: brief.options.clone(),
            mistakes: Vec::new(),
            quiz: QuizNotes::default(),
        };
        Ok(source.plant(&mistake))
    }
}

/// The bytes of `line` to replace, and what replaces them.
fn locate(kind: PassageKind, line: &str, right: &str, wrong: String) -> Result<(Range<usize>, String), String> {
    ensure(!right.trim().is_empty() && !wrong.trim().is_empty(), "the edit is empty")?;
    ensure(right != wrong, "the edit changes nothing")?;
    let is_small = [right, &wrong].iter().all(|side| model::markup::words(side).len() <= EDIT_WORD_LIMIT);
    ensure(is_small, "the edit is too long")?;
    let [place] = &Mistake::places(line, right)[..] else {
        return Err("the words to replace do not occur once in their line".into());
    };
    let whole = if kind == PassageKind::Prose { whole_fences(line, place) } else { place.clone() };
    let wrong = [&line[whole.start..place.start], &wrong, &line[place.end..whole.end]].concat();
    Ok((whole, wrong))
}

/// Widens `place` over any formula or code that it cuts into, because the fix is shown as markup on its own.
fn whole_fences(line: &str, place: &Range<usize>) -> Range<usize> {
    let (mut whole, mut end) = (place.clone(), 0);
    for piece in pieces(line) {
        let start = end;
        end += match piece {
            Piece::Text(text) => text.len(),
            Piece::Maths(tex) => tex.len() + r"\(\)".len(),
            Piece::Code(code) => code.len() + "``".len(),
        };
        if !matches!(piece, Piece::Text(_)) && start < place.end && place.start < end {
            whole = whole.start.min(start)..whole.end.max(end);
        }
    }
    whole
}
