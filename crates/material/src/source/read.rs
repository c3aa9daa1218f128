//! Reads and checks a passage or program file. `docs/content.md` describes the format.

use model::markup::{Piece, pieces};
use model::{Difficulty, ErrorTypeId, PassageKind, Subject, TopicId};
use serde::Deserialize;
use toml::Spanned;

use super::{Mistake, QuizNotes, Source};
use crate::{ContentFile, Library, Problem, Problems, Taxonomy};

const FEWEST_MISTAKES: usize = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SourceFile {
    topic: Spanned<TopicId>,
    prompt: Spanned<String>,
    text: Option<Spanned<String>>,
    code: Option<Spanned<String>>,
    tests: Option<String>,
    #[serde(default)]
    mistake: Vec<Spanned<MistakeEntry>>,
    #[serde(default)]
    quiz: QuizEntry,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct QuizEntry {
    needs: Option<Spanned<Vec<usize>>>,
    mistake: Vec<Spanned<MistakeEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MistakeEntry {
    line: Spanned<usize>,
    right: Spanned<String>,
    wrong: Spanned<String>,
    #[serde(rename = "type")]
    error_type: Spanned<ErrorTypeId>,
    level: Difficulty,
    why: Spanned<String>,
    #[serde(default)]
    also: Vec<Spanned<ErrorTypeId>>,
    #[serde(default)]
    accept: Vec<String>,
    #[serde(default)]
    open: bool,
}

struct Reader<'a> {
    file: &'a ContentFile,
    taxonomy: &'a Taxonomy,
    subject: Subject,
    kind: PassageKind,
}

impl Source {
    pub(crate) fn read(file: &ContentFile, library: &Library) -> Result<Self, Problems> {
        let entry: SourceFile = file.parse()?;
        let topic = library.topic(entry.topic.get_ref()).ok_or_else(|| {
            let known: Vec<_> = library.topics.iter().map(|topic| topic.id.as_str()).collect();
            let message = format!("there is no topic `{}`; the topics are {}", entry.topic.get_ref(), known.join(", "));
            file.problem(entry.topic.span().start, message)
        })?;
        let (kind, body) = match (topic.subject, &entry.text, &entry.code, &entry.tests) {
            (Subject::Code, None, Some(code), Some(_)) => (PassageKind::Code, code),
            (Subject::Code, ..) => {
                return Err(file.problem(0, "a program needs `code` and `tests`, and no `text`").into());
            }
            (_, Some(text), None, None) => (PassageKind::Prose, text),
            _ => return Err(file.problem(0, "a passage needs `text`, and no `code` or `tests`").into()),
        };
        let reader = Reader { file, taxonomy: &library.taxonomy, subject: topic.subject, kind };
        reader.markup(&entry.prompt, "prompt")?;
        let lines = reader.lines(body)?;

        let (mut mistakes, mut problems) = (Vec::new(), Vec::new());
        for mistake in &entry.mistake {
            match reader.mistake(mistake, &lines) {
                Ok(mistake) => mistakes.push(mistake),
                Err(problem) => problems.push(problem),
            }
        }
        if !problems.is_empty() {
            return Err(Problems(problems));
        }
        Ok(Self {
            family: format!("{}/{}", topic.subject, file.stem()),
            path: file.path.clone(),
            file_line: file.line_at(body.span().start),
            topic: topic.clone(),
            kind,
            prompt: entry.prompt.get_ref().trim().to_owned(),
            quiz: reader.quiz(&entry.quiz, &lines)?,
            lines,
            tests: entry.tests.map(|tests| tests.replace("\r\n", "\n")),
            options: reader.options(&mistakes)?,
            mistakes,
        })
    }
}

impl Reader<'_> {
    fn ensure<T>(&self, holds: bool, at: &Spanned<T>, message: impl FnOnce() -> String) -> Result<(), Problem> {
        if holds { Ok(()) } else { Err(self.file.problem(at.span().start, message())) }
    }

    fn markup(&self, text: &Spanned<String>, field: &str) -> Result<(), Problem> {
        self.ensure(!text.get_ref().trim().is_empty(), text, || format!("`{field}` is empty"))?;
        let unclosed =
            |piece| matches!(piece, Piece::Text(text) if [r"\(", r"\)", "`"].iter().any(|fence| text.contains(fence)));
        let closed = !text.get_ref().lines().flat_map(pieces).any(unclosed);
        self.ensure(closed, text, || format!(r"`{field}` has a \(, a \) or a backtick without its partner"))
    }

    fn lines(&self, body: &Spanned<String>) -> Result<Vec<String>, Problem> {
        let (allowed, tidy): (_, fn(&str) -> &str) = match self.kind {
            PassageKind::Code => (Source::CODE_LINES, str::trim_end),
            _ => {
                self.markup(body, "text")?;
                (Source::SENTENCES, str::trim)
            }
        };
        let lines: Vec<_> =
            body.get_ref().lines().map(tidy).filter(|line| !line.is_empty()).map(String::from).collect();
        self.ensure(allowed.contains(&lines.len()), body, || {
            format!("there are {} lines; write {} to {}", lines.len(), allowed.start(), allowed.end())
        })?;
        let fits = lines.iter().all(|line| line.chars().count() <= Source::LINE_LIMIT);
        self.ensure(fits, body, || {
            format!("a line is over {} characters; put each sentence on its own line", Source::LINE_LIMIT)
        })?;
        Ok(lines)
    }

    fn error_type(&self, id: &Spanned<ErrorTypeId>) -> Result<ErrorTypeId, Problem> {
        let known: Vec<_> = self.taxonomy.in_subject(self.subject).map(|known| known.id.as_str()).collect();
        self.ensure(known.contains(&id.get_ref().as_str()), id, || {
            format!("`{}` is not a type of mistake in {}; choose from {}", id.get_ref(), self.subject, known.join(", "))
        })?;
        Ok(id.get_ref().clone())
    }

    fn mistake(&self, spanned: &Spanned<MistakeEntry>, lines: &[String]) -> Result<Mistake, Problem> {
        let entry = spanned.get_ref();
        let number = *entry.line.get_ref();
        self.ensure((1..=lines.len()).contains(&number), &entry.line, || {
            format!("`line` must be from 1 to {}", lines.len())
        })?;
        let (right, wrong) = (entry.right.get_ref(), entry.wrong.get_ref());
        let places = Mistake::places(&lines[number - 1], right);
        self.ensure(places.len() == 1, &entry.right, || {
            format!("`{right}` occurs {} times in line {number}, and must occur once", places.len())
        })?;
        self.ensure(wrong != right, &entry.wrong, || "`wrong` is the same as `right`".into())?;
        self.ensure(!wrong.contains('\n'), &entry.wrong, || "`wrong` must stay on one line".into())?;
        if self.kind == PassageKind::Prose {
            self.markup(&entry.wrong, "wrong")?;
        }
        self.markup(&entry.why, "why")?;
        Ok(Mistake {
            file_line: self.file.line_at(spanned.span().start),
            line: number - 1,
            right: places[0].clone(),
            wrong: wrong.clone(),
            error_type: self.error_type(&entry.error_type)?,
            level: entry.level,
            why: entry.why.get_ref().trim().to_owned(),
            also: entry.also.iter().map(|id| self.error_type(id)).collect::<Result<_, _>>()?,
            accept: entry.accept.clone(),
            open: entry.open,
        })
    }

    fn quiz(&self, entry: &QuizEntry, lines: &[String]) -> Result<QuizNotes, Problem> {
        if let Some(needs) = &entry.needs {
            let looks_back = needs.get_ref().iter().enumerate().all(|(above, &needed)| needed <= above);
            self.ensure(needs.get_ref().len() == lines.len() && looks_back, needs, || {
                format!("`needs` must give 0 or an earlier line for each of the {} lines", lines.len())
            })?;
        }
        Ok(QuizNotes {
            needs: entry.needs.iter().flat_map(Spanned::get_ref).map(|number| number.checked_sub(1)).collect(),
            mistakes: entry.mistake.iter().map(|mistake| self.mistake(mistake, lines)).collect::<Result<_, _>>()?,
        })
    }

    fn options(&self, mistakes: &[Mistake]) -> Result<Vec<ErrorTypeId>, Problem> {
        let refuse = |message: String| Err(self.file.problem(0, message));
        if mistakes.len() < FEWEST_MISTAKES {
            return refuse(format!("there are {} mistakes; write at least {FEWEST_MISTAKES}", mistakes.len()));
        }
        if let Some(level) =
            Difficulty::ALL.into_iter().find(|&level| mistakes.iter().all(|mistake| mistake.level != level))
        {
            return refuse(format!("no mistake has the level `{level}`; write one at each level"));
        }
        let mut used: Vec<_> = mistakes.iter().map(|mistake| mistake.error_type.as_str()).collect();
        used.sort_unstable();
        used.dedup();
        if used.len() > Taxonomy::OPTION_LIMIT {
            return refuse(format!("the mistakes have {} types; use at most {}", used.len(), Taxonomy::OPTION_LIMIT));
        }
        Ok(self.taxonomy.options(self.subject, &used))
    }
}
