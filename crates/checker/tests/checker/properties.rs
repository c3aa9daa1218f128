//! What must hold for any input. Each test is seeded, so a failure repeats.

use std::time::{Duration, Instant};

use model::catch::{FIX_LIMIT, Reading};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::json;

use crate::steps::{passes, worked};
use crate::{code, reading, verdict};

const SCRAPS: &str = "0 1 7 25 999999999 1e308 e . , x y X ( ) [ ] { } ^ ^- ² ½ + - * / ÷ = < ≥ ± : _ √ π % £ $ ° m kg \
                      or and of to not sin log frac million half July BC \
                      \\ \\( \\) \\text{ ' \" # é İ ß 東 \u{301} \u{1} ->";

fn pick<'a>(rng: &mut Pcg64Mcg, list: &'a str) -> &'a str {
    list.split(' ').collect::<Vec<_>>().choose(rng).expect("a list with entries")
}

fn junk(rng: &mut Pcg64Mcg) -> String {
    let length = if rng.random_bool(0.9) { rng.random_range(1..8) } else { FIX_LIMIT };
    let scraps: String =
        (0..length).map(|_| pick(rng, SCRAPS).to_owned() + pick(rng, "  _").replace('_', " ").as_str()).collect();
    scraps.chars().take(FIX_LIMIT).collect()
}

fn extremes() -> Vec<String> {
    let runs = [
        "(", "-", "√", "9", "9^", "x^", "sin", "x+", "x=", "x<", "1,", "1/", "x=±1,", "sin(x)+", "(x+1)", "m ", "frac",
    ];
    let filled = runs.map(|run| run.repeat((FIX_LIMIT - 5) / run.chars().count()));
    let mut replies: Vec<_> =
        filled.iter().flat_map(|run| [format!("{run}x=1"), format!("{run}1"), format!("1/{run}")]).collect();
    replies.extend(
        ["9^9^9^9", "1e32767", "x^1e308 = 1", "0^-1", "sin(999x)^9 = sin(x^9)", "tan(99999x) > 0"].map(String::from),
    );
    replies.push(format!("{}x{} = 5", "(".repeat(190), ")".repeat(190)));
    replies
}

/// The best of several runs, since other tests share the processor.
#[track_caller]
fn assert_quick(reply: &str, run: impl Fn()) {
    let is_quick = |_| {
        let start = Instant::now();
        run();
        start.elapsed() < Duration::from_millis(5)
    };
    assert!((0..20).any(is_quick), "this is slow: {reply:?}");
}

#[test]
fn no_reply_panics_or_is_slow() {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let steps = worked("Solve $3x + 6 = 21$\n$3x = 27$ ~> $3x = 15$\n$x = 9$ ~> $x = 5$");
    let program = code::planted("if é «<» 1: ~> if é > 1:");
    let junk: Vec<_> = (0..3000).map(|_| junk(&mut rng)).collect();
    for reply in extremes().into_iter().chain(junk) {
        let answer = pick(&mut rng, "0 3/4 5kg x>3 2(x+3) 1914-18 mitochondria");
        let form = [None, Some(pick(&mut rng, "lowest_terms expanded factorised"))][rng.random_range(0..2)];
        let item = |answer: &str| json!({"format": "recall", "prompt": reply, "answer": answer, "form": form});
        assert_quick(&reply, || drop(verdict(item(answer), &reply)));
        assert_quick(&reply, || drop(verdict(item(&reply), answer)));
        assert_quick(&reply, || drop((reading(&steps, &reply), passes(&steps, &reply))));
        assert_quick(&reply, || drop((reading(&program, &reply), checker::fix::repairs(&program, 0, &reply))));
    }
}

fn expression(rng: &mut Pcg64Mcg, depth: u32) -> String {
    if depth == 0 {
        return pick(rng, "2 3 17 0.5 1,25 1,200 2½ 3e2 1e-9 x 2x y pi 40%").to_owned();
    }
    let shape = pick(rng, "A+B A-B A*B A/B A÷B (A)(B) -(A) (A)^2 2^(A) (A)²B sqrt(A) sin(A) 3(A) A*-B log(A)");
    shape.replace('A', &expression(rng, depth - 1)).replace('B', &expression(rng, depth - 1))
}

#[test]
fn what_is_shown_has_the_value_of_what_was_typed() {
    let mut rng = Pcg64Mcg::seed_from_u64(2);
    let passage = |correct: &str| worked(&format!("Use $x + y + 987$\n$654.321$ ~> {correct}"));
    let mut compared = 0;
    for round in 0..2000 {
        let typed = expression(&mut rng, round % 4);
        let Reading::As(shown) = reading(&passage("$1$"), &typed) else { continue };
        // Some, such as the root of -x, have no value to compare.
        if passes(&passage(&format!("${typed}$")), &typed) {
            assert!(passes(&passage(&shown), &typed), "{typed} is shown as {shown}");
            compared += 1;
        }
    }
    assert!(compared > 1500, "only {compared} were compared");
}
