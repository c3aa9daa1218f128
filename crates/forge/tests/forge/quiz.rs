//! Quizzes for every subject, age band and difficulty. `QUIZZES=n` draws that many of each.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use forge::QuizRequest;
use forge::audit::blind_guesses;
use material::{ContentFile, Question};
use model::Difficulty::{self, Advanced, Beginner, Intermediate};
use model::markup::{formulas, words};
use model::{AgeBand, Subject, Topic};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::{FORGE, assert_typesets, recall};

type Quiz = Vec<Vec<Question>>;

const MIXED: [Difficulty; 10] = [
    Beginner,
    Beginner,
    Beginner,
    Intermediate,
    Intermediate,
    Intermediate,
    Intermediate,
    Advanced,
    Advanced,
    Advanced,
];
const PLANS: [(&str, [Difficulty; 10]); 4] =
    [("easy", [Beginner; 10]), ("medium", [Intermediate; 10]), ("hard", [Advanced; 10]), ("mixed", MIXED)];

struct Drawn {
    subject: Subject,
    band: AgeBand,
    plan: (&'static str, [Difficulty; 10]),
    quizzes: Vec<Quiz>,
}

static DRAWN: LazyLock<Vec<Drawn>> = LazyLock::new(|| {
    let count = std::env::var("QUIZZES").map_or(15, |count| count.parse().unwrap());
    let draw = |subject, band, plan: (_, [_; 10])| {
        let one = |seed| quiz(&[subject], &|topic| topic.ages <= band, &plan.1, seed);
        let failed = |seed| panic!("no {} quiz in {subject} for {band:?} from seed {seed}", plan.0);
        Drawn {
            subject,
            band,
            plan,
            quizzes: (0..count).map(|seed| one(seed).unwrap_or_else(|| failed(seed))).collect(),
        }
    };
    let cohorts = Subject::ALL.into_iter().flat_map(|subject| AgeBand::ALL.map(|band| (subject, band)));
    cohorts.flat_map(|(subject, band)| PLANS.map(|plan| draw(subject, band, plan))).collect()
});

fn quiz(subjects: &[Subject], allows: &dyn Fn(&Topic) -> bool, difficulties: &[Difficulty], seed: u64) -> Option<Quiz> {
    FORGE.quiz(&QuizRequest { subjects, allows, difficulties, sets: 3 }, &mut Pcg64Mcg::seed_from_u64(seed))
}

impl Drawn {
    fn questions(&self) -> impl Iterator<Item = &Question> {
        self.quizzes.iter().flatten().flatten()
    }
}

fn has_gaps(question: &Question) -> bool {
    question.options[0].starts_with('①')
}

#[test]
fn sets_are_matched_and_topics_vary() {
    for Drawn { band, plan, quizzes, .. } in DRAWN.iter() {
        for quiz in quizzes {
            assert_eq!(quiz.len(), 3);
            for set in quiz {
                assert!(set.iter().map(|question| question.difficulty).eq(plan.1));
                for (question, first) in set.iter().zip(&quiz[0]) {
                    assert!(question.topic == first.topic && question.topic.ages <= *band);
                    assert!(question.family == first.family || (has_gaps(question) && has_gaps(first)));
                }
                assert!(set.iter().map(|question| &question.topic.id).collect::<HashSet<_>>().len() >= 2);
            }
        }
    }
}

#[test]
fn easy_maths_and_science_are_recall_and_nothing_harder_is() {
    let calculated = DRAWN.iter().filter(|drawn| [Subject::Maths, Subject::Science].contains(&drawn.subject));
    for question in calculated.flat_map(Drawn::questions).filter(|question| !has_gaps(question)) {
        assert_eq!(recall::kind(question).is_some(), question.difficulty == Beginner, "{question:#?}");
    }
}

#[test]
fn the_oldest_band_leads() {
    for drawn in DRAWN.iter().filter(|drawn| drawn.plan.0 == "mixed") {
        let oldest = drawn.questions().filter(|question| question.topic.ages == drawn.band).count();
        assert!(oldest * 10 >= drawn.questions().count() * 3, "{} {:?}: {oldest}", drawn.subject, drawn.band);
    }
}

#[test]
fn no_question_repeats_or_shows_a_line_that_another_asks() {
    for quiz in DRAWN.iter().flat_map(|drawn| &drawn.quizzes) {
        for (at, one) in quiz.iter().flatten().enumerate() {
            for (_, other) in quiz.iter().flatten().enumerate().filter(|(place, _)| *place != at) {
                assert!((&one.prompt, &one.program, &one.figure) != (&other.prompt, &other.program, &other.figure));
                if has_gaps(one) && one.family == other.family {
                    assert!(one.program.is_empty(), "{} is shown twice", one.family);
                    let shown = format!("{} {}", other.prompt, other.working.join(" "));
                    let mut asked = one.working.iter().filter_map(|line| line.strip_prefix(['①', '②']));
                    assert!(!asked.any(|line| shown.contains(line.trim())), "{one:#?} {other:#?}");
                }
            }
        }
    }
}

#[test]
fn options_differ_in_value_and_each_wrong_one_has_its_slip() {
    for question in DRAWN.iter().flat_map(|drawn| drawn.quizzes.iter().take(5).flatten().flatten()) {
        let Question { prompt, options, slips, working, answer, .. } = question;
        assert!(options.len() == 4 && slips.len() == 4 && question.is_brief());
        for (at, option) in options.iter().enumerate() {
            assert_eq!(slips[at].is_empty(), at == *answer);
            let is_alike = |other: &String| other == option || checker::fix::says_the_same(other, option);
            assert!(!options[..at].iter().any(is_alike), "{question:#?}");
        }
        if !has_gaps(question) {
            let right = formulas(&options[*answer]).next().unwrap_or(&options[*answer]);
            assert!(working.last().unwrap().contains(right), "{question:#?}");
        }
        options.iter().chain(slips).chain([prompt]).for_each(|markup| assert_typesets(markup));
    }
}

#[test]
fn subjects_share_a_quiz_and_too_few_topics_give_none() {
    let shared = quiz(&Subject::ALL, &|_| true, &MIXED, 1).unwrap();
    for subject in Subject::ALL {
        assert_eq!(shared[0].iter().filter(|question| question.topic.subject == subject).count(), 2);
    }
    assert_eq!(quiz(&Subject::ALL, &|_| true, &MIXED, 1), Some(shared));
    assert_eq!(quiz(&[Subject::History], &|topic| topic.id.as_str() == "ideas", &[Beginner; 10], 1), None);
    assert_eq!(quiz(&Subject::ALL, &|_| false, &MIXED, 1), None);
}

/// Rules that the forge does not know, and so cannot have been fitted to.
fn unseen_guesses(question: &Question) -> Vec<(&'static str, f64)> {
    let options = &question.options;
    let by = |score: &dyn Fn(usize) -> usize| {
        let best = (0..4).map(score).max().unwrap();
        f64::from(score(question.answer) == best) / (0..4).filter(|&at| score(at) == best).count() as f64
    };
    let last_digit = |option: &String| option.chars().rfind(char::is_ascii_digit);
    let echoes = |at: usize| words(&options[at]).iter().filter(|&word| words(&question.prompt).contains(word)).count();
    let places = ["A", "B", "C", "D"].into_iter().zip(0..).map(|(name, at)| (name, f64::from(question.answer == at)));
    let looks = [
        ("the most words", by(&|at| words(&options[at]).len())),
        ("the first in the alphabet", by(&|at| options.iter().filter(|&other| *other > options[at]).count())),
        ("the most words from the prompt", by(&echoes)),
        (
            "the commonest last digit",
            by(&|at| options.iter().filter(|it| last_digit(it) == last_digit(&options[at])).count()),
        ),
    ];
    places.chain(looks).collect()
}

#[test]
fn no_blind_rule_strays_far_from_chance() {
    let mut strays = Vec::new();
    for (subject, (plan, _)) in Subject::ALL.into_iter().flat_map(|subject| PLANS.map(|plan| (subject, plan))) {
        let drawn = DRAWN.iter().filter(|drawn| drawn.subject == subject && drawn.plan.0 == plan);
        let questions: Vec<_> = drawn.flat_map(Drawn::questions).collect();
        let mut row = format!("| {subject} | {plan} |");
        for guesses in [|question: &Question| blind_guesses(question).collect(), unseen_guesses] {
            let mut scores = BTreeMap::new();
            for (rule, chance) in questions.iter().flat_map(|question| guesses(question)) {
                *scores.entry(rule).or_insert(0.0) += 100.0 * chance / questions.len() as f64;
            }
            let mut scores: Vec<(_, f64)> = scores.into_iter().collect();
            scores.sort_by(|a, b| a.1.total_cmp(&b.1));
            let ((_, worst), (rule, best)) = (scores[0], scores[scores.len() - 1]);
            row += &format!(" {worst:.0}–{best:.0}% | {rule} |");
            strays.extend(
                scores.into_iter().filter(|(_, score)| (score - 25.0).abs() > 10.0).map(|it| (subject, plan, it)),
            );
        }
        println!("{row}");
    }
    assert!(strays.is_empty(), "{strays:?}");
}

#[test]
fn a_passage_can_need_only_earlier_lines() {
    let passage = include_str!("../../../../content/history/angkor.toml").split("needs = ").next().unwrap();
    for (needs, is_sound) in [("[0, 1, 0, 0, 4, 0]", true), ("[0, 2, 0, 0, 0, 0]", false), ("[0, 1]", false)] {
        let file = ContentFile { path: "copy.toml".into(), bytes: format!("{passage}needs = {needs}").into() };
        let problems = FORGE.library().clone().with(&[file]).err().map(|problems| problems.to_string());
        assert_eq!(problems.map(|text| text.contains("`needs` must give")), (!is_sound).then_some(true));
    }
}
