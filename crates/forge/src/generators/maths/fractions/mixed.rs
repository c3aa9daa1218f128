//! The four operations on mixed numbers.

use std::fmt;

use super::{gcd, numerator};
use crate::working::Work;

const FORM: &str = "Give the answer as a mixed number in its simplest form.";
const PLACES: [&str; 3] = ["First", "Second", "Third"];

/// A fraction as it is written, which may not be in its lowest terms.
#[derive(Clone, Copy)]
struct Fraction {
    whole: i64,
    top: i64,
    bottom: i64,
}

fn over(top: i64, bottom: i64) -> Fraction {
    Fraction { whole: 0, top, bottom }
}

/// Two ways of writing one value are no mistake.
impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.improper().top * other.bottom == other.improper().top * self.bottom
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.whole != 0 {
            write!(f, "{}", self.whole)?;
        }
        write!(f, r"\frac{{{}}}{{{}}}", self.top, self.bottom)
    }
}

impl Fraction {
    fn random(w: &mut Work, whole: i64, bottom: i64) -> Self {
        Self { whole, top: numerator(w, bottom), bottom }
    }

    fn improper(self) -> Self {
        over(self.whole * self.bottom + self.top, self.bottom)
    }

    fn inverted(self) -> Self {
        over(self.bottom, self.top)
    }

    /// Writes the line that makes a mixed number improper. A proper fraction needs none.
    fn make_improper(self, w: &mut Work, place: &str) -> Self {
        let Self { whole, top, bottom } = self;
        if whole == 0 {
            return self;
        }
        let why = format_args!(r"The numerator is \({whole} \times {bottom} + {top} = {}\).", self.improper().top);
        w.step(self.improper())
            .slip("wrong-operation", over(whole * bottom * top, bottom), why)
            .also("false-rule")
            .also("left-out")
            .slip("wrong-operation", over(whole + bottom + top, bottom), why)
            .also("false-rule")
            .also("arithmetic-slip")
            .slip("wrong-value", over(whole * top + bottom, bottom), why)
            .also("false-rule")
            .also("arithmetic-slip")
            .slip("left-out", over((whole - 1).min(1) * bottom + top, bottom), why)
            .also("false-rule")
            .also("arithmetic-slip")
            .show(|improper| format!(r"{place} number as an improper fraction: \({self} = {improper}\)"))
    }

    /// The last line. An answer that is one of the `given` numbers would repeat a line above.
    fn make_mixed(self, w: &mut Work, given: &[Self]) -> Option<()> {
        let common = gcd(self.top, self.bottom);
        let (top, bottom) = (self.top / common, self.bottom / common);
        w.require(top > bottom && bottom > 1 && !given.contains(&self))?;
        let (whole, rest) = (top / bottom, top % bottom);
        let why = format_args!(
            r"\({} \div {}\) is {whole} remainder {}, and \({}\) is left over.",
            self.top,
            self.bottom,
            rest * common,
            over(rest, bottom)
        );
        let mixed = w
            .step(Self { whole, top: rest, bottom })
            .slip("arithmetic-slip", Self { whole: whole + 1, top: rest, bottom }, why)
            .slip("arithmetic-slip", Self { whole, top: bottom - rest, bottom }, why)
            .slip("wrong-value", Self { whole: rest, top: whole, bottom }, why)
            .also("false-rule")
            .also("arithmetic-slip")
            .show(|mixed| format!(r"As a mixed number: \({self} = {mixed}\)"));
        // An answer that is not in its simplest form would give itself away.
        w.require(mixed.top < bottom && gcd(mixed.top, bottom) == 1 && !given.contains(&mixed))
    }
}

/// The fractions, with an operator between each two.
fn chain(fractions: &[Fraction], operators: &[&str]) -> String {
    let signs = [""].iter().chain(operators);
    signs.zip(fractions).map(|(sign, fraction)| format!("{sign}{fraction}")).collect()
}

fn all_improper(w: &mut Work, numbers: &[Fraction]) -> Option<Vec<Fraction>> {
    let fractions: Vec<_> = numbers.iter().zip(PLACES).map(|(number, place)| number.make_improper(w, place)).collect();
    w.require(fractions.iter().all(|fraction| fraction.top % fraction.bottom != 0)).map(|()| fractions)
}

/// A sum or difference of mixed numbers, with three terms at the top level.
pub fn adding(w: &mut Work) -> Option<()> {
    let bottoms: &[&[i64]] = w.by_level(
        &[&[2, 3], &[3, 4], &[5, 2], &[4, 8], &[3, 5], &[10, 5], &[6, 3], &[4, 5]],
        &[&[4, 6], &[5, 3], &[6, 8], &[7, 2], &[9, 6], &[10, 4], &[8, 3], &[5, 6]],
        &[&[2, 3, 4], &[4, 6, 3], &[5, 2, 4], &[8, 3, 6], &[3, 5, 6], &[6, 9, 2], &[10, 4, 5]],
    );
    let mut numbers = Vec::new();
    for &bottom in w.pick(bottoms) {
        let whole = if numbers.is_empty() { w.int(2..=5) } else { w.int(0..=2) };
        numbers.push(Fraction::random(w, whole, bottom));
    }
    let signs = w.pick(&[[1, 1, -1], [1, -1, 1]]);
    let operators = [signs[1], signs[2]].map(|sign| if sign > 0 { " + " } else { " - " });
    w.prompt(format_args!(r"Work out \({}\). {FORM}", chain(&numbers, &operators)));

    let fractions = all_improper(w, &numbers)?;
    let common = fractions.iter().fold(1, |common, fraction| common * fraction.bottom / gcd(common, fraction.bottom));
    let scaled: Vec<_> = fractions.iter().map(|each| over(each.top * common / each.bottom, common)).collect();
    let place = w.int(0..=numbers.len() as i64 - 1) as usize;
    let before = fractions[place];
    let with_top = |top| {
        let mut slipped = scaled.clone();
        slipped[place].top = top;
        slipped
    };
    let why = format_args!(
        r"The top and bottom are both multiplied by {}: \({before} = {}\).",
        common / before.bottom,
        scaled[place]
    );
    let scaled = w
        .step(scaled.clone())
        .slip("one-side-only", with_top(before.top), why)
        .also("left-out")
        .slip("false-rule", with_top(before.top + common - before.bottom), why)
        .also("wrong-operation")
        .also("arithmetic-slip")
        .show(|scaled| {
            format!(r"Common denominator: \({} = {}\)", chain(&fractions, &operators), chain(scaled, &operators))
        });

    let total: i64 = scaled.iter().zip(signs).map(|(fraction, sign)| sign * fraction.top).sum();
    let why = format_args!("The numerators come to {total}, and the denominator stays {common}.");
    let error = w.pick(w.by_level(&[-10, 10], &[-2, 2], &[-1, 1]));
    let bottoms_added = if signs[1] > 0 && scaled.len() == 2 { 2 * common } else { common };
    w.step(over(total, common))
        .slip("false-rule", over(total, bottoms_added), why)
        .also("wrong-operation")
        .slip("wrong-operation", over(total - 2 * signs[1] * scaled[1].top, common), why)
        .also("sign-error")
        .also("arithmetic-slip")
        .slip("arithmetic-slip", over(total + error, common), why)
        .show(|sum| format!(r"As one fraction: \({} = {sum}\)", chain(&scaled, &operators)))
        .make_mixed(w, &numbers)
}

/// A product or quotient of mixed numbers, with both operations at the top level.
pub fn multiplying(w: &mut Work) -> Option<()> {
    const TIMES: &str = r" \times ";
    const DIVIDE: &str = r" \div ";
    let operators: &[&[&str]] =
        w.by_level(&[&[TIMES], &[TIMES], &[DIVIDE]], &[&[TIMES], &[DIVIDE], &[DIVIDE]], &[&[DIVIDE], &[TIMES, DIVIDE]]);
    let operators = w.pick(operators);
    let divides = operators.ends_with(&[DIVIDE]);
    let (largest, last) = (if operators.len() > 1 { 5 } else { w.by_level(5, 7, 9) }, operators.len());
    let number = |place| {
        let whole = if place == 0 { w.int(2..=4) } else { w.int(i64::from(!divides)..=2) };
        let bottom = w.int(if whole == 0 { 3 } else { 2 }..=largest);
        Fraction::random(w, whole, bottom)
    };
    let numbers: Vec<_> = (0..=last).map(number).collect();
    w.prompt(format_args!(r"Work out \({}\). {FORM}", chain(&numbers, operators)));

    let mut factors = all_improper(w, &numbers)?;
    if divides {
        let inverting = |places: &[usize]| -> Vec<_> {
            let turn =
                |(place, each): (usize, &Fraction)| if places.contains(&place) { each.inverted() } else { *each };
            factors.iter().enumerate().map(turn).collect()
        };
        let why = format_args!(r"Only the divisor turns over: multiply by \({}\).", factors[last].inverted());
        factors = w
            .step(inverting(&[last]))
            .slip("upside-down", inverting(&[]), format_args!(r"The divisor \({}\) must turn over.", factors[last]))
            .also("wrong-operation")
            .also("false-rule")
            .slip("upside-down", inverting(&[0]), why)
            .also("false-rule")
            .slip("upside-down", inverting(&[0, last]), why)
            .also("false-rule")
            .show(|turned| {
                format!(r"As a multiplication: \({} = {}\)", chain(&factors, operators), chain(turned, &[TIMES; 2]))
            });
    }

    let (tops, bottoms) = (factors.iter().map(|each| each.top), factors.iter().map(|each| each.bottom));
    let (top, bottom): (i64, i64) = (tops.product(), bottoms.clone().product());
    let why = format_args!("The numerators multiply to {top}, and the denominators multiply to {bottom}.");
    let Fraction { top: a, bottom: b, .. } = factors[last];
    w.step(over(top, bottom))
        .slip("wrong-operation", over(top, bottoms.sum()), why)
        .also("false-rule")
        .also("arithmetic-slip")
        .slip("false-rule", over(top / a * b, bottom / b * a), why)
        .also("upside-down")
        .also("wrong-operation")
        .slip("arithmetic-slip", over(top + a, bottom), why)
        .show(|product| format!(r"As one fraction: \({} = {product}\)", chain(&factors, &[TIMES; 2])))
        .make_mixed(w, &numbers)
}
