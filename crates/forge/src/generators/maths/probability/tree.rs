use crate::working::{Q, Work, n, q};

/// Each is a thing with two kinds, and an outcome that is likelier for the first.
const SETTINGS: &[(&str, [&str; 2], &str)] = &[
    ("parcel", ["large", "small"], "late"),
    ("seed", ["old", "fresh"], "dead"),
    ("phone", ["second-hand", "new"], "faulty"),
    ("train", ["long-distance", "local"], "delayed"),
];

/// Two branches lead to one outcome. It asks for that probability, an expected number, or the branch given the outcome.
pub fn conditional(w: &mut Work) -> Option<()> {
    let (thing, [a, b], outcome) = w.pick(SETTINGS);
    let grain = w.by_level(10, 10, 20);
    let share = q(w.pick(&[1, 2, 3, 4, 6, 7, 8]), 10);
    let low = w.int(1..=grain / 5);
    let (given_a, given_b) = (q(low + w.int(1..=grain * 2 / 5), grain), q(low, grain));
    let is_reversed = w.int(1..=4) <= w.by_level(0, 1, 3);
    let batch = (!is_reversed && w.coin()).then(|| w.int(2..=9) * 200);
    let question = match batch {
        Some(batch) => format!("How many of {batch} {thing}s are expected to be {outcome}?"),
        None if is_reversed => {
            format!("A {thing} is {outcome}. Find the probability that it is {a}, to 3 decimal places.")
        }
        None => format!("Find the probability that a {thing} is {outcome}."),
    };
    w.between(0, batch.unwrap_or(1));
    w.prompt(format_args!(
        "A {thing} is {a} with probability {share}, and is otherwise {b}. The probability that it is {outcome} is \
         {given_a} if it is {a}, and {given_b} if it is {b}. {question}"
    ));

    let branch = |w: &mut Work, kind: &str, share: Q, given: Q, other: Q| {
        let why = format_args!("When it is {kind}, it is {outcome} with probability {given}.");
        w.step(n(share) * given)
            .slip(
                "wrong-operation",
                n(share) + given,
                "Both things must happen, so their probabilities are multiplied.",
            )
            .also("wrong-formula")
            .also("false-rule")
            .slip("wrong-value", n(share) * other, why)
            .slip("wrong-value", n(share) * (Q::from(1) - given), why)
            .miscalculated()
            .places(3)
            .work(format_args!("Probability of {kind} and {outcome}"), "")
    };
    let by_a = branch(w, a, share, given_a, given_b);
    let why = format_args!("It is {b} whenever it is not {a}, so take {share} from 1.");
    let rest = w
        .step(n(1) - share)
        .slip("wrong-value", n(1) - given_a, why)
        .slip("wrong-value", n(1) - by_a, why)
        .miscalculated()
        .places(3)
        .work(format_args!("Probability of {b}"), "");
    let by_b = branch(w, b, rest, given_b, given_a);
    let chance = w
        .step(n(by_a) + by_b)
        .slip("wrong-operation", n(by_a) * by_b, "Either branch will do, so their probabilities are added.")
        .also("wrong-formula")
        .also("false-rule")
        .slip(
            "left-out",
            n(by_a) + given_b,
            format_args!("The second branch must allow for being {b}, which gives {by_b}."),
        )
        .also("wrong-value")
        .slip("wrong-formula", (n(by_a) + by_b) / 2, "The branches are added, not averaged.")
        .also("false-rule")
        .also("wrong-operation")
        .places(3)
        .work(format_args!("Probability of {outcome}"), "");
    if let Some(batch) = batch {
        w.step(n(batch) * chance)
            .slip("left-out", n(batch) * by_a, format_args!("Both branches count, so the probability is {chance}."))
            .also("wrong-value")
            .slip(
                "wrong-operation",
                n(batch) / chance,
                "An expected number is the probability times the number of tries.",
            )
            .also("wrong-formula")
            .miscalculated()
            .work("Expected number", "");
    } else if is_reversed {
        let why = format_args!("Divide the probability of {a} and {outcome}, {by_a}, by that of {outcome}, {chance}.");
        let answer = w
            .step(n(by_a) / chance)
            .slip("wrong-value", n(by_b) / chance, why)
            .slip("wrong-formula", n(by_a) / share, why)
            .also("wrong-value")
            .slip("wrong-operation", n(by_a) * chance, why)
            .also("wrong-formula")
            .places(3)
            .work(format_args!("Probability of {a}, given {outcome}"), "");
        w.require(answer < 1)?;
    }
    w.require(chance < 1 && rest > 0 && rest < 1)
}
