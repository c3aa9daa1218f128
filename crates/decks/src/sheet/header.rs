//! A header row, and what each column holds.

use super::label::{Label, without_noun};
use super::rows::Row;
use crate::draft::Draft;

/// How far down a header may be, under a title or instructions.
const SEARCH_DEPTH: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    Question,
    Key,
    Wrong,
    Option(usize),
    Topic,
    Difficulty,
    Explanation,
}

impl Heading {
    fn read(cell: &str) -> Option<Self> {
        // Templates add notes, as in "Answer 1 - max 75 characters" and "Correct answer(s)".
        let name = cell.split(" - ").next()?.trim_start_matches('(').split('(').next()?;
        let name = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let after_wrong = ["wrong", "incorrect", "distractor"].iter().find_map(|stem| name.strip_prefix(stem));
        match name.as_str() {
            "question" | "questions" | "questiontext" | "prompt" => Some(Self::Question),
            "answer" | "right" | "correct" | "key" | "answerkey" | "rightanswer" | "correctanswer" | "rightoption"
            | "correctoption" | "correctchoice" | "correctletter" => Some(Self::Key),
            "topic" => Some(Self::Topic),
            "difficulty" | "level" | "difficultylevel" => Some(Self::Difficulty),
            "explanation" | "working" => Some(Self::Explanation),
            _ if after_wrong.is_some_and(|rest| without_noun(rest).len() <= 1) => Some(Self::Wrong),
            name => Label::read(name).map(|label| Self::Option(label.place)),
        }
    }
}

/// The place of the header among `rows`, if they have one.
pub fn find(rows: &[Row]) -> Option<usize> {
    rows.iter().take(SEARCH_DEPTH).position(|row| {
        let headings: Vec<_> = row.cells.iter().filter_map(|cell| Heading::read(cell)).collect();
        // Answers such as "right" and "wrong", or A, B and C, do not make a row a header.
        (headings.contains(&Heading::Question) && headings.len() > 1)
            || (Heading::read(row.cell(0)) == Some(Heading::Question) && row.filled() > 2)
            || (headings.contains(&Heading::Key) && headings.len() > 2)
    })
}

/// The columns that hold the options.
pub enum Answers {
    /// The key is the right answer, and these are the wrong ones.
    RightAndWrong(Vec<usize>),
    /// The key picks one of these, which run from A.
    Options(Vec<usize>),
}

pub struct Header {
    pub key: usize,
    pub answers: Answers,
    question: usize,
    topic: Option<usize>,
    difficulty: Option<usize>,
    explanation: Option<usize>,
    width: usize,
}

impl Header {
    pub fn read(row: &Row) -> Result<Self, String> {
        Self::from_cells(&row.cells).map_err(|fault| format!("Row {}: The header {fault}", row.number))
    }

    fn from_cells(cells: &[String]) -> Result<Self, String> {
        let headings: Vec<_> = cells.iter().map(|cell| Heading::read(cell)).collect();
        let all = |heading| (0..cells.len()).filter(|&at| headings[at] == Some(heading)).collect::<Vec<_>>();
        let one = |heading| match all(heading)[..] {
            [a, b, ..] => Err(format!("has “{}” and “{}”, which mean the same. Keep one.", cells[a], cells[b])),
            ref columns => Ok(columns.first().copied()),
        };
        let question = one(Heading::Question)?.ok_or("has no column called “question”.")?;
        let key = one(Heading::Key)?.ok_or("has no column called “answer” or “correct”.")?;

        let count = headings.iter().filter(|heading| matches!(heading, Some(Heading::Option(_)))).count();
        let option = |place| {
            one(Heading::Option(place))?.ok_or_else(|| "misses out an option. Label them from A, or from 1.".to_owned())
        };
        let (options, wrong) = ((0..count).map(option).collect::<Result<Vec<_>, _>>()?, all(Heading::Wrong));
        let answers = match (options.is_empty(), wrong.is_empty()) {
            (true, false) => Answers::RightAndWrong(wrong),
            (false, true) => Answers::Options(options),
            (true, true) => return Err("has no other options. Call them “wrong 1”, “wrong 2” and so on.".into()),
            (false, false) => return Err("has both labelled options and wrong answers. Use one or the other.".into()),
        };
        Ok(Self {
            key,
            answers,
            question,
            topic: one(Heading::Topic)?,
            difficulty: one(Heading::Difficulty)?,
            explanation: one(Heading::Explanation)?,
            width: cells.len(),
        })
    }

    /// Adds the rest of `row` to its options and key.
    pub fn draft(&self, row: &Row, answers: Draft) -> Result<Draft, String> {
        if row.cells.len() > self.width {
            return Err("It has more cells than the header. Give each column a heading, and put quotation marks \
                        around text that has a comma or a semicolon."
                .into());
        }
        let text = |column: Option<usize>| column.map_or("", |at| row.cell(at)).to_owned();
        Ok(Draft {
            prompt: row.question(self.question)?.into(),
            topic: text(self.topic),
            difficulty: text(self.difficulty),
            explanation: text(self.explanation),
            ..answers
        })
    }
}
