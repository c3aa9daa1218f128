//! Properties of every generator, over thousands of seeds. `FAMILY=text` runs only those with that in an id or topic.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use forge::Generator;
use forge::audit::Audit;
use material::{Challenge, Key};
use model::Difficulty;
use model::catch::Reading;
use model::markup::formulas;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::{FORGE, assert_typesets, is_read, reading};

const SEEDS: u64 = 2100;

/// Drawn once, and shared by every test.
static DRAWN: LazyLock<Vec<(&Generator, Vec<Challenge>)>> = LazyLock::new(|| {
    let wanted = std::env::var("FAMILY").unwrap_or_default();
    Generator::all()
        .filter(|generator| generator.id.contains(&wanted) || generator.topic.contains(&wanted))
        .map(|generator| (generator, draw(generator)))
        .collect()
});

fn draw(generator: &Generator) -> Vec<Challenge> {
    let library = FORGE.library();
    let topic = library.topics.iter().find(|topic| topic.id.as_str() == generator.topic).unwrap();
    let plant = |seed| {
        let difficulty = Difficulty::ALL[seed as usize % 3];
        generator.plant(&library.taxonomy, topic, difficulty, &mut Pcg64Mcg::seed_from_u64(seed))
    };
    let challenges: Vec<_> = (0..SEEDS).filter_map(plant).collect();
    assert!(challenges.len() as u64 * 100 >= SEEDS * 98, "{} planted only {} times", generator.id, challenges.len());
    challenges
}

/// On every core, because the tests that call the checker take far longer than the rest.
fn each_generator(check: impl Fn(&Generator, &[Challenge]) + Sync) {
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((generator, challenges)) = DRAWN.get(next.fetch_add(1, Ordering::Relaxed)) {
                    check(generator, challenges);
                }
            });
        }
    });
}

/// Without those that an earlier seed also gave, of which the checker could only say the same again.
fn distinct(challenges: &[Challenge]) -> impl Iterator<Item = &Challenge> {
    let mut seen = HashSet::new();
    challenges
        .iter()
        .filter(move |challenge| seen.insert((&challenge.prompt, &challenge.lines, &challenge.correct_lines)))
}

fn describe(challenge: &Challenge) -> String {
    format!("\n{}: {}\n{}\n{:#?}", challenge.family, challenge.prompt, challenge.lines.join("\n"), challenge.key)
}

fn passes(challenge: &Challenge, reply: &str) -> bool {
    is_read(challenge, reply) && checker::fix::step(challenge, challenge.key.as_ref().unwrap(), reply)
}

#[test]
fn the_key_is_the_first_change_and_its_type_is_offered() {
    each_generator(|generator, challenges| {
        assert!(generator.types.len() <= 6, "{} has too many types", generator.id);
        for challenge in challenges {
            let key = challenge.key.as_ref().unwrap();
            let first_change = challenge.lines.iter().zip(&challenge.correct_lines).position(|(a, b)| a != b);
            assert_eq!(first_change, Some(key.line), "{}", describe(challenge));
            assert!((4..=9).contains(&challenge.lines.len()), "{}", describe(challenge));
            assert!(generator.types.contains(&key.error_type.as_str()), "{}", describe(challenge));
            assert!(
                challenge.options.contains(&key.error_type) && !key.explanation.is_empty(),
                "{}",
                describe(challenge)
            );
            assert!(
                key.also.iter().all(|also| FORGE.library().taxonomy.get(also.as_str()).is_some()),
                "{}",
                describe(challenge)
            );
            assert_eq!(challenge.options, challenges[0].options);
            // Only a step in words takes a fix in words, which would rule that step out.
            assert!(!challenge.lines.iter().any(|line| checker::fix::is_worded(line)), "{}", describe(challenge));
        }
    });
}

#[test]
fn the_fix_passes_and_nothing_shown_does() {
    each_generator(|_, challenges| {
        for challenge in distinct(challenges) {
            let key = challenge.key.as_ref().unwrap();
            assert!(passes(challenge, &key.fix), "{:?} {}", reading(challenge, &key.fix), describe(challenge));
            for shown in &challenge.lines[..key.line] {
                assert!(!passes(challenge, shown), "{shown} passes {}", describe(challenge));
            }
            let planted = &challenge.lines[key.line];
            assert!(!checker::fix::step(challenge, key, planted), "the planted line is true {}", describe(challenge));
        }
    });
}

/// What a learner would type for some LaTeX.
fn typed(tex: &str) -> String {
    #[rustfmt::skip]
    let swaps = [
        (r"\left", ""), (r"\right", ""), (r"\times", "*"), (r"\div", "÷"), (r"\approx", "="),
        (r"\le", "<="), (r"\ge", ">="), (r"\pm", "+/-"), (r"^\circ", "°"), (r"\,", " "), (r"\ ", " "),
        (r"\%", "%"), (r"\pounds ", "£"), (r"\Omega", "ohms"),
    ];
    let mut text = swaps.into_iter().fold(tex.to_owned(), |text, (from, to)| text.replace(from, to));
    while let Some(at) = text.rfind(r"\text{") {
        text = format!("{}{}", &text[..at], text[at + 6..].replacen('}', "", 1));
    }
    while let Some(at) = text.rfind(r"\frac") {
        let mut depth = 0;
        let mut ends = text[at..].char_indices().filter(|&(_, c)| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            c == '}' && depth == 0
        });
        let (top, bottom) = (at + ends.next().unwrap().0, at + ends.next().unwrap().0);
        let held = |part: &str| {
            if part.bytes().all(|byte| byte.is_ascii_digit()) { part.to_owned() } else { format!("({part})") }
        };
        let fraction = format!("{}/{}", held(&text[at + 6..top]), held(&text[top + 2..bottom]));
        let is_mixed = text[..at].ends_with(|c: char| c.is_ascii_digit());
        text.replace_range(at..=bottom, &if is_mixed { format!(" {fraction}") } else { format!("({fraction})") });
    }
    text.replace('{', "(").replace('}', ")").replace('\\', "")
}

#[test]
fn the_fix_passes_as_a_learner_would_type_it() {
    each_generator(|_, challenges| {
        for challenge in distinct(&challenges[..300]) {
            let key @ Key { fix, .. } = challenge.key.as_ref().unwrap();
            let whole = typed(formulas(fix).last().unwrap());
            let label = fix
                .split_once(r": \(")
                .map_or(String::new(), |(label, _)| format!("{}: ", typed(&model::markup::unfenced(label))));
            let is_working = |working: &str| !working.contains(char::is_alphabetic) && !working.ends_with(['<', '>']);
            let working = whole.split_once('=').filter(|(working, _)| is_working(working));
            let result = working.map(|(_, result)| result.to_owned());
            let replies: BTreeSet<_> = [format!("{label}{whole}"), whole].into_iter().chain(result).collect();
            for reply in replies {
                let markup = match reading(challenge, &reply) {
                    Reading::As(markup) if checker::fix::step(challenge, key, &reply) => markup,
                    reading => panic!("{reply:?} is read {reading:?} {}", describe(challenge)),
                };
                assert_typesets(&markup);
            }
        }
    });
}

#[test]
fn every_formula_typesets() {
    each_generator(|_, challenges| {
        for challenge in distinct(&challenges[..150]) {
            let explanation = &challenge.key.as_ref().unwrap().explanation;
            for markup in challenge.lines.iter().chain(&challenge.correct_lines).chain([&challenge.prompt, explanation])
            {
                assert_typesets(markup);
                let is_text = |piece| matches!(piece, model::markup::Piece::Text(text) if text.contains('\\'));
                assert!(!model::markup::pieces(markup).into_iter().any(is_text), "LaTeX outside a formula: {markup}");
            }
        }
    });
}

#[test]
fn problems_vary_and_no_one_type_or_position_gives_them_away() {
    each_generator(|generator, challenges| {
        let prompts: BTreeSet<_> = challenges.iter().map(|challenge| &challenge.prompt).collect();
        assert!(prompts.len() >= 150, "{} has only {} problems", generator.id, prompts.len());
        let shape = |challenge: &Challenge| {
            challenge.correct_lines.concat().replace(|c: char| c.is_ascii_digit() || "+-. ".contains(c), "")
        };
        assert!(challenges.iter().map(shape).collect::<BTreeSet<_>>().len() >= 2, "{} has one shape", generator.id);

        let mut types = BTreeMap::new();
        for challenge in challenges {
            *types.entry(challenge.rated_type()).or_insert(0) += 1;
        }
        assert!(types.values().all(|&count| count * 100 <= challenges.len() * 60), "{}: {types:?}", generator.id);
        assert_eq!(types.len(), generator.types.len(), "{} never plants one of its types: {types:?}", generator.id);
        let audit = Audit::of(challenges);
        assert!(audit.best_rule.1 <= 2.0, "{}: {audit:?}", generator.id);
    });
}
