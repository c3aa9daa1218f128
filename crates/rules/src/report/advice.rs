//! Next steps, drawn from a report's figures.

use material::Taxonomy;
use model::Difficulty;
use model::report::Audience::{self, Learner, Teacher};
use model::report::{Accuracy, Figures, Mark, Tally};

use super::{NO_MISTAKE, weakest_first};

const STEP_LIMIT: usize = 3;
/// With fewer answers than this, any pattern is likely to be luck.
const ENOUGH_ANSWERS: i64 = 5;
/// The percentage from which a skill needs no advice.
const SECURE: i64 = 80;

/// From one to three steps in plain text, the most useful first.
pub fn advice(figures: &Figures, audience: Audience, taxonomy: &Taxonomy) -> Vec<String> {
    if figures.correct.of < ENOUGH_ANSWERS {
        return vec![too_few(ENOUGH_ANSWERS - figures.correct.of, audience)];
    }
    let steps = [
        weakest_type(figures, audience, taxonomy),
        false_alarms(figures, audience),
        harder_level(figures, audience),
        costliest_mark(figures, audience),
        weakest_subject(figures, audience),
    ];
    let steps: Vec<_> = steps.into_iter().flatten().take(STEP_LIMIT).collect();
    if steps.is_empty() { vec![carry_on(figures.correct, audience)] } else { steps }
}

/// One slip is not a weakness.
fn is_weak(correct: Tally) -> bool {
    correct.of - correct.count >= 2 && correct.percent() < Some(SECURE)
}

fn too_few(wanted: i64, audience: Audience) -> String {
    match audience {
        Learner => format!("There are too few answers to tell yet. Play {wanted} more, then look again."),
        Teacher => "There are too few answers to tell yet. Set the class a few passages, then look again.".into(),
    }
}

fn weakest_type(figures: &Figures, audience: Audience, taxonomy: &Taxonomy) -> Option<String> {
    let Accuracy { name, correct: Tally { count, of } } =
        figures.by_type.iter().find(|row| row.name != NO_MISTAKE && is_weak(row.correct))?;
    let (step, lead_in) = match audience {
        Learner => (format!("Practise “{name}” next: you got {count} of {of} right."), "A habit that helps"),
        Teacher => {
            (format!("Go over “{name}” with the class: {count} of {of} answers were right."), "A habit to teach")
        }
    };
    Some(match taxonomy.types().iter().find(|known| known.name == *name) {
        Some(known) => format!("{step} {lead_in}: {}", known.habit),
        None => step,
    })
}

fn false_alarms(figures: &Figures, audience: Audience) -> Option<String> {
    let Tally { count, of } = figures.false_alarms;
    (count >= 2 && 3 * count >= of).then(|| match audience {
        Learner => format!(
            "You saw a mistake in {count} of {of} passages that had none. \
             Before you pick a line, check that you can say what it should be."
        ),
        Teacher => format!(
            "Pupils saw a mistake in {count} of {of} passages that had none. \
             Remind them that some are right, and to have a correction ready before they pick a line."
        ),
    })
}

/// Looks only at the hardest level with enough answers, so as not to recommend one that is already a struggle.
fn harder_level(figures: &Figures, audience: Audience) -> Option<String> {
    let row = figures.by_difficulty.iter().rfind(|row| row.correct.of >= ENOUGH_ANSWERS)?;
    let next = Difficulty::ALL.into_iter().map(Difficulty::name).skip_while(|&name| name != row.name).nth(1)?;
    let Accuracy { name, correct: Tally { count, of } } = row;
    (row.correct.percent() >= Some(SECURE)).then(|| match audience {
        Learner => format!("You got {count} of {of} right at {name}. You are ready to try {next}."),
        Teacher => format!("At {name}, {count} of {of} answers were right. The class is ready to try {next}."),
    })
}

fn costliest_mark(figures: &Figures, audience: Audience) -> Option<String> {
    let mark = figures.marks.iter().find(|mean| Some(mean.mark) == figures.costliest && mean.percent < SECURE)?.mark;
    let tip = match (audience, mark) {
        (Learner, Mark::Location) => "Check one line at a time, and stop at the first that you cannot back up.",
        (Learner, Mark::Diagnosis) => "Put the mistake in your own words first, then choose the kind that matches.",
        (Learner, Mark::Fix) => "Read the passage again with your fix in place, and check that it now works.",
        (Teacher, Mark::Location) => "Work through a passage aloud, testing each line before you move on.",
        (Teacher, Mark::Diagnosis) => "Have pupils explain a mistake to a partner before they choose its kind.",
        (Teacher, Mark::Fix) => "Have pupils read the passage again with their fix in place before they send it.",
    };
    let who = match audience {
        Learner => "You have",
        Teacher => "The class has",
    };
    Some(format!("{who} most to gain on {}, which is for {}. {tip}", mark.name(), mark.meaning()))
}

/// A subject is the weakest only beside one that is going better.
fn weakest_subject(figures: &Figures, audience: Audience) -> Option<String> {
    let weak = figures.by_subject.iter().filter(|row| is_weak(row.correct));
    let row = weak.min_by(|a, b| weakest_first(a.correct, b.correct))?;
    let Accuracy { name, correct: Tally { count, of } } = row;
    (row.correct.percent() < figures.correct.percent()).then(|| match audience {
        Learner => format!("Give {name} a little more time: you got {count} of {of} right there."),
        Teacher => format!("Give {name} a little more time: {count} of {of} answers were right there."),
    })
}

fn carry_on(Tally { count, of }: Tally, audience: Audience) -> String {
    match audience {
        Learner => format!("You got {count} of {of} right, and no one weak spot stands out. Try a new topic next."),
        Teacher => {
            format!("{count} of {of} answers were right, and no one weak spot stands out. Set a new topic next.")
        }
    }
}

#[cfg(test)]
mod tests;
