use crate::Generator;
use crate::working::{Calc, Q, Shape, Work, n, q};

pub const ALL: &[Generator] = &[
    Generator {
        id: "percentage-change",
        topic: "percentages",
        types: &["arithmetic-slip", "wrong-operation", "wrong-value", "left-out"],
        build: change,
    },
    Generator {
        id: "percentage-multipliers",
        topic: "percentages",
        types: &["arithmetic-slip", "wrong-operation", "wrong-value", "false-rule", "wrong-formula"],
        build: multipliers,
    },
];

const GOODS: &[&str] = &["a bicycle", "a guitar", "a tent", "a phone", "a season ticket"];

/// A rise or a fall of so many per cent.
#[derive(Clone, Copy)]
struct Change(i64);

impl Change {
    /// Two changes of different sizes, which go opposite ways more often than not.
    fn pair(w: &mut Work, sizes: &[i64]) -> Option<[Self; 2]> {
        let (first, second) = (w.pick(sizes), w.pick(sizes));
        let (one, other) = w.pick(&[(1, -1), (1, -1), (-1, 1), (1, 1), (-1, -1)]);
        (first != second).then_some([Self(first * one), Self(second * other)])
    }

    fn size(self) -> i64 {
        self.0.abs()
    }

    fn noun(self) -> &'static str {
        if self.0 > 0 { "rise" } else { "fall" }
    }

    fn described(self) -> String {
        format!("{}s by {}%", self.noun(), self.size())
    }

    fn opposite(self) -> Self {
        Self(-self.0)
    }

    fn applied(self, start: impl Into<Q>, amount: Q) -> Calc {
        if self.0 > 0 { n(start) + amount } else { n(start) - amount }
    }
}

/// Two changes to a price, worked one at a time, or a trader's percentage profit.
fn change(w: &mut Work) -> Option<()> {
    if w.int(1..=4) <= w.by_level(1, 2, 3) { profit(w) } else { two_changes(w) }
}

fn two_changes(w: &mut Work) -> Option<()> {
    let sizes: &[i64] = w.by_level(&[10, 20, 30, 40], &[5, 10, 15, 20, 25, 30], &[4, 8, 12, 15, 25, 35]);
    let [first, second] = Change::pair(w, sizes)?;
    let (item, start) = (w.pick(GOODS), Q::from(w.int(2..=9) * 100));
    w.prompt(format_args!(
        "The price of {item} is £{start}. It {}, and later the new price {}. Find the final price.",
        first.described(),
        second.described()
    ));
    let mut apply = |change: Change, other: Change, price: Q, place: &str, result: &str| {
        let why = format_args!("This {} is {}% of £{price:.2}.", change.noun(), change.size());
        let amount = w
            .step(n(change.size()) / 100 * price)
            .slip("wrong-value", n(change.size()) / 100 * start, why)
            .slip("wrong-value", n(other.size()) / 100 * price, why)
            .slip("wrong-operation", n(price).divided_by(change.size()), why)
            .also("false-rule")
            .miscalculated()
            .work(format_args!("{place} change"), "£");
        let why = format_args!("The price {}s by £{amount:.2} from £{price:.2}.", change.noun());
        w.step(change.applied(price, amount))
            .slip("wrong-operation", change.opposite().applied(price, amount), why)
            .also("sign-error")
            .slip("wrong-value", change.applied(price, change.size().into()), why)
            .slip("wrong-value", change.applied(start, amount), why)
            .miscalculated()
            .work(result, "£")
    };
    let middle = apply(first, second, start, "First", "New price");
    apply(second, first, middle, "Second", "Final price");
    Some(())
}

fn profit(w: &mut Work) -> Option<()> {
    let items = w.pick(&["scarves", "plants", "mugs", "posters"]);
    let (bought, cost) = (w.pick(&[20, 25, 40, 50]), w.pick(&[2, 4, 5, 8, 10]));
    let (unsold, price) = (w.int(2..=6), cost + w.int(2..=4));
    let (sold, reduced) = (bought - unsold, w.by_level(0, 0, cost - 1));
    let rest = if reduced == 0 { "cannot sell the rest".to_owned() } else { format!("the rest at £{reduced} each") };
    w.prompt(format_args!(
        "A stall buys {bought} {items} at £{cost} each. It sells {sold} at £{price} each and {rest}. \
         Find the profit as a percentage of the cost, to 2 decimal places if it is not exact."
    ));
    let why = format_args!("All {bought} {items} were bought, at £{cost} each.");
    let outlay = w
        .step(n(bought) * cost)
        .slip("wrong-value", n(sold) * cost, why)
        .also("left-out")
        .miscalculated()
        .work("Total cost", "£");
    let takings = |count: i64| if reduced == 0 { n(count) * price } else { n(count) * price + n(unsold) * reduced };
    let income = w
        .step(takings(sold))
        .slip("wrong-value", takings(bought), format_args!("Only {sold} were sold at £{price}."))
        .slip("left-out", n(sold) * price, format_args!("The other {unsold} bring in £{reduced} each."))
        .miscalculated()
        .work("Total income", "£");
    let why = format_args!("Profit is the income less the whole cost of £{outlay}.");
    let profit = w
        .step(n(income) - outlay)
        .slip("wrong-operation", n(income) + outlay, why)
        .slip("wrong-value", n(income) - cost, why)
        .also("left-out")
        .miscalculated()
        .work("Profit", "£");
    let why = format_args!("The profit of £{profit} is compared with the cost, £{outlay}.");
    w.step(n(profit) / outlay * 100)
        .slip("wrong-value", n(profit) / income * 100, why)
        .also("wrong-formula")
        .slip("wrong-value", n(income) / outlay * 100, why)
        .also("wrong-formula")
        .miscalculated()
        .work("Profit as a percentage", "%");
    w.require(profit > 0)
}

/// Repeated change by multipliers: forwards, backwards, or compounded over years.
fn multipliers(w: &mut Work) -> Option<()> {
    let (forwards, backwards): (Shape, Shape) = (|w| combined(w, false), |w| combined(w, true));
    w.one_of(&[forwards], &[forwards, backwards, compounded], &[backwards, backwards, compounded])
}

fn multiplier(w: &mut Work, label: &str, change: Change, rate: Q) -> Q {
    let why = format_args!(
        r"A {} of {}% multiplies the value by \({}\).",
        change.noun(),
        rate * 100,
        change.applied(1, rate).exact()
    );
    w.step(change.applied(1, rate))
        .slip("wrong-operation", change.opposite().applied(1, rate), why)
        .also("sign-error")
        .slip("wrong-value", change.applied(1, if rate < q(1, 10) { rate * 10 } else { rate / 10 }), why)
        .also("arithmetic-slip")
        .also("unit-error")
        .places(4)
        .work(label, "")
}

fn combined(w: &mut Work, is_reversed: bool) -> Option<()> {
    let sizes: &[i64] = w.by_level(&[10, 20, 30, 40], &[5, 8, 10, 15, 20, 25], &[3, 4, 6, 12, 15, 35]);
    let [first, second] = Change::pair(w, sizes)?;
    let (item, price) = (w.pick(GOODS), w.int(8..=60) * 10);
    let (given, wanted) = if is_reversed { ("ends", "original") } else { ("starts", "final") };
    w.prompt(format_args!(
        "The price of {item} {}, and later the new price {}. It {given} at £{price}. \
         Find the {wanted} price, to the nearest penny.",
        first.described(),
        second.described()
    ));
    let one = multiplier(w, "First multiplier", first, q(first.size(), 100));
    let other = multiplier(w, "Second multiplier", second, q(second.size(), 100));
    let why = "The second change acts on the result of the first, so the multipliers are multiplied.";
    let overall = w
        .step(n(one) * other)
        .slip("false-rule", n(one) + other - 1, why)
        .also("wrong-operation")
        .also("wrong-formula")
        .slip("wrong-operation", n(one) + other, why)
        .also("false-rule")
        .miscalculated()
        .places(6)
        .work("Overall multiplier", "");
    let why = format_args!(
        "The {wanted} price is £{price} {} by the overall multiplier, {overall}.",
        if is_reversed { "divided" } else { "multiplied" }
    );
    let scaled = |by: Q, divides: bool| if divides { n(price).divided_by(by) } else { n(price) * by };
    w.step(scaled(overall, is_reversed))
        .slip("wrong-operation", scaled(overall, !is_reversed), why)
        .also("upside-down")
        .slip("wrong-value", scaled(other, is_reversed), why)
        .also("left-out")
        .miscalculated()
        .work(if is_reversed { "Original price" } else { "Final price" }, "£");
    Some(())
}

fn compounded(w: &mut Work) -> Option<()> {
    let (direction, years, start) = (Change(w.pick(&[1, -1])), w.int(3..=6), w.int(21..=99) * 50);
    let grows = direction.0 > 0;
    let percent = q(2 * if grows { w.int(1..=5) } else { w.int(6..=14) } + 1, 2);
    let (story, outcome) = if grows {
        (format!("Savings of £{start} earn {percent}% compound interest a year"), "Interest earned")
    } else {
        (format!("A van worth £{start} loses {percent}% of its current value each year"), "Value lost")
    };
    w.prompt(format_args!("{story}. Find the {} in {years} years, to the nearest penny.", outcome.to_lowercase()));
    let why = "Per cent means out of 100, so divide by 100.";
    let rate = w
        .step(n(percent).divided_by(100))
        .slip("wrong-value", n(percent).divided_by(if percent < 10 { 10 } else { 1000 }), why)
        .also("unit-error")
        .also("wrong-formula")
        .places(4)
        .work("Rate as a decimal", "");
    let yearly = multiplier(w, "Yearly multiplier", direction, rate);
    let why = format_args!("The value is multiplied by {yearly} in each of the {years} years.");
    let after = |years: i64| n(start) * n(yearly).pow(years as i32);
    let value = w
        .step(after(years))
        .slip("wrong-formula", n(start) * direction.applied(1, rate * years), why)
        .also("false-rule")
        .slip("wrong-value", after(years - 1), why)
        .also("left-out")
        .also("wrong-formula")
        .work(format_args!("Value after {years} years"), "£");
    let (larger, smaller) = if grows { (value, start.into()) } else { (start.into(), value) };
    let difference = w
        .step(n(larger) - smaller)
        .slip("wrong-operation", n(larger) + smaller, "The change is the difference between the two values.")
        .miscalculated()
        .work(outcome, "£");
    w.require(difference > 0 && value > 0)
}
