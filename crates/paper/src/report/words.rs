//! The sentences that depend on the report, or on who reads it.

use model::report::{Advice, Audience, Mark, Period, Report, Tally};

/// In characters. Far more than any name needs, and few enough that no name can fill a page.
const LONGEST_NAME: usize = 160;

pub fn abridged(name: &str) -> String {
    match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

pub fn title(report: &Report) -> String {
    format!("Errata report: {}", abridged(&report.about))
}

pub fn kind(audience: Audience) -> &'static str {
    match audience {
        Audience::Learner => "Your report",
        Audience::Teacher => "Teacher’s report",
    }
}

pub fn when(report: &Report) -> String {
    format!("{} · {}", report.period.name(), abridged(&report.dates))
}

pub fn percent(percent: Option<i64>) -> String {
    percent.map_or_else(|| "–".to_owned(), |percent| format!("{percent}%"))
}

pub fn tally(Tally { count, of }: Tally) -> String {
    format!("{count} of {of}")
}

/// A heading, and what follows it.
pub fn no_answers(report: &Report) -> (&'static str, &'static str) {
    let heading = match report.period {
        Period::Day => "No answers yet today",
        Period::Week | Period::Month => "No answers in this period",
        Period::All => "No answers yet",
    };
    let comfort = match report.audience {
        Audience::Learner => "That’s fine. Try a passage whenever you like, and your figures will start here.",
        Audience::Teacher => "That’s fine. The figures will start here as soon as a passage is answered.",
    };
    (heading, comfort)
}

pub fn costliest(mark: Option<Mark>, audience: Audience) -> String {
    match (mark.map(|mark| (mark.name(), mark.meaning())), audience) {
        (None, Audience::Learner) => "You have not lost a mark. Well done.".to_owned(),
        (None, Audience::Teacher) => "No marks have been lost.".to_owned(),
        (Some((name, meaning)), Audience::Learner) => {
            format!("{name} costs you the most. It is the mark for {meaning}.")
        }
        (Some((name, meaning)), Audience::Teacher) => {
            format!("{name} costs the most, so it is the one to teach. It is the mark for {meaning}.")
        }
    }
}

pub fn credit(advice: &Advice) -> String {
    let author = match &advice.by {
        Some(model) => format!("was written by a language model, {}", abridged(model)),
        None => "comes from Errata’s rules, not from a language model".to_owned(),
    };
    format!("This advice {author}. The figures are counted from answers.")
}
