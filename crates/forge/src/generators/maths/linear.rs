//! The steps that solve a linear equation or inequality, for every topic that meets one.

use std::fmt;

use crate::working::{Q, Sum, Work, q};

#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Equal,
    Below,
    AtMost,
    Above,
    AtLeast,
}

impl Relation {
    fn reversed(self) -> Self {
        match self {
            Self::Equal => Self::Equal,
            Self::Below => Self::Above,
            Self::AtMost => Self::AtLeast,
            Self::Above => Self::Below,
            Self::AtLeast => Self::AtMost,
        }
    }
}

impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Equal => "=",
            Self::Below => "<",
            Self::AtMost => r"\le",
            Self::Above => ">",
            Self::AtLeast => r"\ge",
        })
    }
}

/// `factor(slope x + constant)`, which has no bracket when the factor is 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Group {
    pub factor: i64,
    pub slope: i64,
    pub constant: i64,
}

/// `slope x + constant`.
pub const fn terms(slope: i64, constant: i64) -> Group {
    Group { factor: 1, slope, constant }
}

impl Group {
    const EMPTY: Self = terms(0, 0);

    pub fn times(self, factor: i64) -> Self {
        Self { factor: self.factor * factor, ..self }
    }

    pub fn at(self, x: i64) -> i64 {
        self.factor * (self.slope * x + self.constant)
    }

    pub fn expanded(self) -> Self {
        terms(self.factor * self.slope, self.factor * self.constant)
    }

    pub fn written(self, letter: &str) -> Sum {
        Sum::of(self.parts(letter, true))
    }

    fn parts(self, letter: &str, is_first: bool) -> [(i64, String); 2] {
        let mut inside = [(self.slope, letter.to_owned()), (self.constant, String::new())];
        // At the start of a side or a bracket, `8 - x` reads better than `-x + 8`.
        let leads = is_first || self.factor != 1;
        inside.rotate_left(usize::from(leads && self.slope < 0 && self.constant > 0));
        if self.factor == 1 { inside } else { [(self.factor, format!("({})", Sum::of(inside))), (0, String::new())] }
    }
}

/// Two groups on the left and one on the right.
#[derive(Clone, Copy, PartialEq)]
pub struct Linear {
    letter: &'static str,
    groups: [Group; 3],
    relation: Relation,
}

impl fmt::Display for Linear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second, right] = self.groups;
        let left = Sum::of(first.parts(self.letter, true).into_iter().chain(second.parts(self.letter, false)));
        write!(f, r"\({left} {} {}\)", self.relation, right.written(self.letter))
    }
}

impl Linear {
    pub fn new(letter: &'static str, [first, second]: [Group; 2], relation: Relation, right: Group) -> Self {
        Self { letter, groups: [first, second, right], relation }
    }

    /// `slope x = total`.
    pub fn multiple(letter: &'static str, slope: i64, total: i64) -> Self {
        Self::new(letter, [terms(slope, 0), Group::EMPTY], Relation::Equal, terms(0, total))
    }

    /// Sets a problem with fractions in it, and writes the line that clears them.
    pub fn cleared_of_fractions(w: &mut Work, letter: &'static str, relation: Relation) -> Option<Self> {
        let (p, r) = w.pick(&[(2, 3), (3, 2), (3, 4), (4, 3), (2, 5), (5, 2), (5, 3), (4, 5)]);
        let (x, i, j) = (w.int(w.by_level(2, -6, -9)..=12), w.int(1..=5), w.int(1..=5));
        let slope = w.int(1..=w.by_level(1, 2, 3));
        let (first, second) = (terms(slope, p * i - slope * x), terms(1, r * j - x));
        let sign = w.by_level(1, 1, -1);
        w.require(x != 0 && first.constant != 0 && second.constant != 0 && slope != p)?;
        let over = |top: Group, bottom| format!(r"\frac{{{}}}{{{bottom}}}", top.written(letter));
        let (one, other) = (over(first, p), over(second, r));

        let (cleared, slipped) = if i == j {
            w.prompt(format_args!(r"Solve \({one} {relation} {other}\)"));
            let cleared = Self::new(letter, [first.times(r), Group::EMPTY], relation, second.times(p));
            (cleared, cleared.with(0, first.times(p)).with(2, second.times(r)))
        } else {
            let total = i + sign * j;
            w.prompt(format_args!(r"Solve \({} {relation} {total}\)", Sum::of([(1, one), (sign, other)])));
            let cleared =
                Self::new(letter, [first.times(r), second.times(sign * p)], relation, terms(0, total * p * r));
            (cleared, cleared.with(0, first.times(p)).with(1, second.times(sign * r)))
        };
        let unscaled = if i == j { second } else { terms(0, i + sign * j) };
        let cleared = w
            .step(cleared)
            .slip("one-side-only", cleared.with(2, unscaled), format_args!("Both sides are multiplied by {}.", p * r))
            .also("left-out")
            .slip(
                "wrong-operation",
                slipped,
                format_args!(r"\({} \div {p} = {r}\), so the first numerator is multiplied by {r}, not {p}.", p * r),
            )
            .also("wrong-value")
            .also("false-rule")
            .show(Self::to_string);
        Some(cleared)
    }

    /// Expands, collects, gathers and divides, and returns the number that the last line shows.
    pub fn solve(self, w: &mut Work) -> Option<Q> {
        let expanded = self.expand(w)?;
        let collected = if self.groups[1] == Group::EMPTY { expanded } else { expanded.collect(w) };
        collected.gather(w)?.divide(w)
    }

    fn with(mut self, place: usize, group: Group) -> Self {
        self.groups[place] = group;
        self
    }

    fn with_left(self, left: Group) -> Self {
        self.with(0, left).with(1, Group::EMPTY)
    }

    fn expand(self, w: &mut Work) -> Option<Self> {
        let start = w.pick(&[0, 1, 2]);
        let place = (start..start + 3).map(|place| place % 3).find(|&place| self.groups[place].factor != 1)?;
        let bracket = self.groups[place];
        let Group { slope, constant, .. } = bracket.expanded();
        let right = Self { groups: self.groups.map(Group::expanded), ..self };
        let product = Self::new(self.letter, [bracket, Group::EMPTY], Relation::Equal, bracket.expanded());
        let expanded = w
            .step(right)
            .slip("sign-error", right.with(place, terms(slope, -constant)), format_args!("A sign is wrong: {product}."))
            .also("bracket-error")
            .slip(
                "bracket-error",
                right.with(
                    place,
                    if bracket.slope < 0 { terms(bracket.slope, constant) } else { terms(slope, bracket.constant) },
                ),
                format_args!("Everything in the bracket is multiplied: {product}."),
            )
            .also("left-out")
            .show(Self::to_string);
        Some(expanded)
    }

    fn collect(self, w: &mut Work) -> Self {
        let [first, second, _] = self.groups;
        let (slope, constant) = (first.slope + second.slope, first.constant + second.constant);
        let sum = Self::new(self.letter, [first, second], Relation::Equal, terms(slope, constant));
        let has_two_numbers = first.constant != 0 && second.constant != 0;
        let out_by =
            |error| if has_two_numbers { terms(slope, constant + error) } else { terms(slope + error, constant) };
        let last = if has_two_numbers { second.constant } else { second.slope };
        let error = w.signed(1..=2) * if has_two_numbers { 2 } else { 1 };
        w.step(self.with_left(terms(slope, constant)))
            .slip("sign-error", self.with_left(out_by(-2 * last)), format_args!("Each term keeps its sign: {sum}."))
            .also("arithmetic-slip")
            .also("wrong-operation")
            .slip("arithmetic-slip", self.with_left(out_by(error)), format_args!("The terms are added wrongly: {sum}."))
            .slip(
                "unlike-terms",
                self.with_left(terms(slope + first.constant, second.constant)),
                format_args!(r"\({}\) has no \({}\), so it stays a number: {sum}.", first.constant, self.letter),
            )
            .show(Self::to_string)
    }

    fn gather(self, w: &mut Work) -> Option<Self> {
        let [left, _, right] = self.groups;
        w.require(left.constant != 0 && left.slope != 0)?;
        let gathered = |slope, total| self.with_left(terms(slope, 0)).with(2, terms(0, total));
        let (slope, total) = (left.slope - right.slope, right.constant - left.constant);
        let undoing =
            |sign| if sign > 0 { "taken from both sides, not added" } else { "added to both sides, not taken" };
        let difference = Sum::of([(right.constant, ""), (-left.constant, "")]);
        let gathered = w
            .step(gathered(slope, total))
            .slip(
                "wrong-operation",
                gathered(left.slope + right.slope, total),
                format_args!(r"\({}\) is {}.", terms(right.slope.abs(), 0).written(self.letter), undoing(right.slope)),
            )
            .also("sign-error")
            .slip(
                "wrong-operation",
                gathered(slope, right.constant + left.constant),
                format_args!(r"\({}\) is {}: \({difference} = {total}\).", left.constant.abs(), undoing(left.constant)),
            )
            .also("sign-error")
            .show(Self::to_string);
        Some(gathered)
    }

    /// The last step, from `slope x = total`.
    pub fn divide(self, w: &mut Work) -> Option<Q> {
        let Self { letter, groups: [Group { slope, .. }, _, Group { constant: total, .. }], .. } = self;
        w.require(slope.abs() > 1 && total != 0)?;
        let quotient = q(total, slope);
        let (relation, rule) = match slope {
            ..0 => (self.relation.reversed(), "a negative number, reverses the inequality"),
            _ => (self.relation, "a positive number, leaves the inequality as it is"),
        };
        let division = format_args!(r"\(\frac{{{total}}}{{{slope}}} = {}\)", quotient.fraction());
        let error = w.pick(&[1, -1]);
        let (_, value) = w
            .step((relation, quotient))
            .slip("sign-error", (relation.reversed(), quotient), format_args!(r"Dividing by \({slope}\), {rule}."))
            .also("false-rule")
            .slip("sign-error", (relation, -quotient), format_args!("The sign is wrong: {division}."))
            .also("arithmetic-slip")
            .slip("arithmetic-slip", (relation, quotient + error), format_args!("The division is out: {division}."))
            .slip(
                "wrong-operation",
                (relation, Q::from(total - slope)),
                format_args!("Multiplying is undone by dividing, not subtracting: {division}."),
            )
            .show(|(relation, value)| format!(r"\({letter} {relation} {}\)", value.fraction()));
        Some(value)
    }
}
