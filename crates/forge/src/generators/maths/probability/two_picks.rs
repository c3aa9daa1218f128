use crate::working::{Calc, Q, Work, fraction, listed, n, product_of, sum_of};

#[derive(Clone, Copy, PartialEq)]
enum Event {
    Same,
    Different,
    AtLeastOne,
}

struct Bag {
    total: Q,
    is_replaced: bool,
}

/// Two things are picked from a bag, with or without replacement.
pub fn two_picks(w: &mut Work) -> Option<()> {
    use Event::{AtLeastOne, Different, Same};

    let (things, names) = w.pick(&[
        ("counters", ["red", "blue", "green"]),
        ("socks", ["black", "grey", "white"]),
        ("sweets", ["lemon", "mint", "cherry"]),
    ]);
    let all = names.map(|name| (name, w.int(2..=7)));
    let event = w.pick(&[Same, Different, AtLeastOne][..w.by_level(2, 3, 3)]);
    let colours = &all[..if event == AtLeastOne { 3 } else { w.by_level(2, 2, 3) }];
    let [(a, count_a), (b, count_b), (c, count_c)] = all;
    w.require(count_a != count_b)?;
    let is_replaced = w.int(1..=4) <= w.by_level(3, 1, 0);
    let contents: Vec<_> = colours.iter().map(|(name, count)| format!("{count} {name}")).collect();
    let wanted = match event {
        Same => "both are the same kind".into(),
        Different => "they are different kinds".into(),
        AtLeastOne => format!("at least one is {a}"),
    };
    w.between(0, 1);
    w.prompt(format_args!(
        "A bag holds {} {things}. One is picked at random and {}, then another is picked. \
         Find the probability that {wanted}.",
        listed(&contents),
        if is_replaced { "put back" } else { "kept" }
    ));

    let counts = || colours.iter().map(|&(_, count)| count);
    let total = w
        .step(sum_of(counts()))
        .slip("wrong-operation", product_of(counts()), "The numbers are added to count them.")
        .miscalculated()
        .work(format_args!("Number of {things}"), "");
    w.require(counts().all(|count| total > count) && total < 40)?;
    let bag = Bag { total, is_replaced };
    let chance = match event {
        Same | Different => {
            let ways: Vec<_> =
                colours.iter().map(|&(name, count)| bag.twice(w, &format!("both are {name}"), count.into())).collect();
            let same = same_kind(w, &ways);
            if event == Same { same } else { opposite(w, "Probability of different kinds", same, ways[0]) }
        }
        AtLeastOne => {
            let why = format_args!("There are {count_a} {a} {things} to take away.");
            let rest = w
                .step(n(total) - count_a)
                .slip("wrong-value", n(total) - count_b, why)
                .slip("wrong-value", n(total) - count_c, why)
                .work(format_args!("Number of {things} that are {b} or {c}"), "");
            let neither = bag.twice(w, &format!("neither is {a}"), rest);
            opposite(w, &format!("Probability of at least one {a}"), neither, rest / total)
        }
    };
    w.require(chance > 0 && chance < 1)
}

impl Bag {
    /// The probability that both picks come from the same `count` things.
    fn twice(&self, w: &mut Work, event: &str, count: Q) -> Q {
        let first = || n(count) / self.total;
        let second = |fewer: i64, gone: i64| n(count - fewer) / (self.total - gone);
        let (gone, mistaken) = if self.is_replaced { (0, 1) } else { (1, 0) };
        let fate = if self.is_replaced { "put back" } else { "kept" };
        let why = format_args!(
            "The first is {fate}, so the second pick has a chance of {} in {}.",
            count - gone,
            self.total - gone
        );
        w.step(first() * second(gone, gone))
            .slip("wrong-value", first() * second(mistaken, mistaken), why)
            .also("false-rule")
            .also("wrong-formula")
            .also("left-out")
            .slip("wrong-value", first() * second(1, 0), why)
            .also("left-out")
            .slip(
                "wrong-operation",
                first() + second(gone, gone),
                "Both picks must happen, so their probabilities are multiplied.",
            )
            .also("false-rule")
            .also("wrong-formula")
            .in_fractions()
            .work(format_args!("Probability that {event}"), "")
    }
}

fn same_kind(w: &mut Work, ways: &[Q]) -> Q {
    let each = || ways.iter().copied().map(fraction);
    let (top, bottom) =
        ways.iter().filter_map(|way| way.parts()).fold((0, 0), |sum, way| (sum.0 + way.0, sum.1 + way.1));
    let sum = sum_of(each());
    let straight_across = Calc::written(sum.tex().into(), Q::from(top) / bottom);
    w.step(sum)
        .slip("wrong-operation", product_of(each()), "Any one of these ways will do, so their probabilities are added.")
        .also("false-rule")
        .also("wrong-formula")
        .slip("false-rule", straight_across, "Fractions need a common denominator. The denominators are not added.")
        .also("arithmetic-slip")
        .miscalculated()
        .in_fractions()
        .work("Probability of the same kind", "")
}

/// The probability that something does not happen. `part` is the probability of only some of it.
fn opposite(w: &mut Work, label: &str, chance: Q, part: Q) -> Q {
    w.step(n(1) - fraction(chance))
        .slip(
            "left-out",
            n(1) - fraction(part),
            format_args!(r"The probability to take from 1 is \({}\).", chance.fraction()),
        )
        .also("wrong-value")
        .miscalculated()
        .in_fractions()
        .work(label, "")
}
