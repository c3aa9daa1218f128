//! Whether a reply says the same as a reference.

use super::expr::{Expr, Point};
use super::solutions::same_solutions;
use super::statement::{Chain, Statement, Term};

/// A hand-rounded constant, such as 3.14, moves a result by about this much.
const ROUNDED_CONSTANT: f64 = 1e-3;

impl Statement {
    /// Whether this says what `reference` says: the same values, or an equation or inequality with the same solutions.
    pub fn matches(&self, reference: &Self) -> bool {
        let pairs = |reply: &Chain, reference: &Chain| gives_value(reply, reference) == Some(true);
        if let ([reply], [reference]) = (self.chains.as_slice(), reference.chains.as_slice())
            && let Some(verdict) = gives_value(reply, reference)
        {
            return verdict;
        }
        let same_list = self.chains.iter().all(|reply| reference.chains.iter().any(|entry| pairs(reply, entry)))
            && reference.chains.iter().all(|entry| self.chains.iter().any(|reply| pairs(reply, entry)));
        same_list || same_solutions(self, reference)
    }

    /// Whether it works out a value, as `A = 3 × 4 = 12` does, and is not an equation to be solved.
    pub fn states_value(&self) -> bool {
        matches!(self.chains.as_slice(), [chain] if values(chain).is_some())
    }

    /// A line that states a value, without its working. A false line has one value before its last sign and one after.
    #[must_use]
    pub fn result(&self) -> Self {
        let mut result = self.clone();
        for chain in &mut result.chains {
            let named = usize::from(
                matches!(chain.named_values(), Some((Some(_), values)) if values.last() == chain.terms.last()),
            );
            let working = named..chain.terms.len() - 1;
            chain.relations.drain(..working.len());
            chain.terms.drain(working);
        }
        result
    }
}

/// The name and the values of a chain whose terms really are one value.
fn values(chain: &Chain) -> Option<(Option<&str>, &[Term])> {
    let (name, terms) = chain.named_values()?;
    let rounded = chain.relations.contains(&'≈');
    let follows = |pair: &[Term]| same_value(&pair[0], &pair[1]) || rounds_to(&pair[0], &pair[1], rounded);
    terms.windows(2).all(follows).then_some((name, terms))
}

/// `None` when the two cannot be compared as values.
fn gives_value(reply: &Chain, reference: &Chain) -> Option<bool> {
    let (name, known) = values(reference)?;
    let (reply_name, replies) = reply.named_values()?;
    let constant = known.iter().all(|term| term.variables().is_empty());
    let comparable = match (name, reply_name) {
        (Some(name), Some(reply_name)) => name == reply_name,
        (Some(name), None) => replies.len() == 1 || replies.iter().all(|term| !term.variables().contains(&name)),
        (None, _) => true,
    };
    let rounded = reference.relations.contains(&'≈');
    let (exact, shown) = (known.first()?, known.last()?);
    let agrees = |reply: &Term| {
        known.iter().any(|term| same_value(reply, term)) && (same_value(reply, shown) || reply.unit.is_none())
            || (constant && units_agree(reply, shown) && rounds_to(&exact.measured_as(shown), reply, false))
            || (rounded && (rounds_to(reply, shown, true) || within(reply, shown, ROUNDED_CONSTANT)))
    };
    comparable.then(|| replies.iter().all(agrees))
}

/// Whether two terms are equal, for every value of their variables and across units.
pub fn same_value(reply: &Term, reference: &Term) -> bool {
    within(reply, reference, 1e-12)
}

fn within(reply: &Term, reference: &Term, tolerance: f64) -> bool {
    let tolerance = match (reply.expr(), reference.expr()) {
        (Some(Expr::Number(_)), Some(Expr::Number(_))) if reply.unit == reference.unit && tolerance < 1e-9 => 0.0,
        _ => tolerance.max(1e-10),
    };
    // Working that should come to 0 leaves a trace of rounding, which no relative tolerance covers.
    let close = |a: f64, b: f64| {
        (a - b).abs() <= tolerance * a.abs().max(b.abs()) || (a * b == 0.0 && (a - b).abs() < tolerance * 1e-3)
    };
    let mut points =
        Point::samples().filter(|&at| reference.parts.iter().all(|part| part.value(at).is_finite())).peekable();
    points.peek().is_some()
        && points.all(|at| match (reply.parts.as_slice(), reference.parts.as_slice()) {
            ([_], [_]) => readings(reply, reference, at).into_iter().any(|(a, b)| close(a, b)),
            (ours, theirs) => {
                let scaled =
                    |(a, b): (&Expr, &Expr)| close(a.value(at) * theirs[0].value(at), b.value(at) * ours[0].value(at));
                ours.len() == theirs.len()
                    && ours.iter().any(|part| part.value(at) != 0.0)
                    && ours.iter().zip(theirs).all(scaled)
            }
        })
}

/// Whether `exact`, rounded as far as `rounded` is written, gives it. Unless `however_rough`, that must be far enough to mean it.
fn rounds_to(exact: &Term, rounded: &Term, however_rough: bool) -> bool {
    let Some((step, significant)) = rounded.expr().and_then(Expr::precision) else { return false };
    let fine_enough = however_rough || significant >= 3 || (significant == 2 && step <= 0.01);
    let near = |(a, b): (f64, f64)| (a - b).abs() <= step * 0.500_001;
    fine_enough
        && exact.expr().is_some()
        && Point::samples().all(|at| readings(exact, rounded, at).into_iter().any(near))
}

fn units_agree(one: &Term, other: &Term) -> bool {
    let dimensions = |term: &Term| term.unit.as_ref().and_then(|unit| unit.dimensions);
    dimensions(one).zip(dimensions(other)).is_none_or(|(one, other)| one == other)
}

/// The fair ways to put the two values side by side, each in the unit of `reference`.
fn readings(reply: &Term, reference: &Term, at: Point) -> Vec<(f64, f64)> {
    let (ours, theirs) = (&reply.parts[0], &reference.parts[0]);
    let (bare, wanted) = (ours.value(at), theirs.value(at));
    let real = |term: &'_ Term| term.unit.clone().filter(|unit| unit.dimensions.is_some());
    let (ours_in_si, theirs_in_si) = (ours.value(at.in_si()), theirs.value(at.in_si()));
    match (real(reply), real(reference)) {
        _ if !units_agree(reply, reference) => Vec::new(),
        (Some(from), Some(to)) if from == to => vec![(bare, wanted)],
        (Some(from), Some(to)) => vec![(to.of_si(from.to_si(bare)), wanted)],
        // "25%" may answer a question whose key is 25 or 0.25, but "0.25%" is never 0.25.
        (Some(from), None) if from.is_percent() && bare.abs() <= 1.0 => vec![(from.to_si(bare), wanted)],
        (Some(from), None) if from.is_percent() || reference.has_inner_units() => {
            vec![(bare, wanted), (from.to_si(bare), theirs_in_si)]
        }
        (None, Some(to)) if to.is_percent() || reply.has_inner_units() => {
            vec![(bare, wanted), (to.of_si(ours_in_si), wanted)]
        }
        (None, None) => vec![(bare, wanted), (ours_in_si, theirs_in_si)],
        _ => vec![(bare, wanted)],
    }
}

impl Term {
    fn has_inner_units(&self) -> bool {
        self.parts.iter().any(|part| part.any(&|expr| matches!(expr, Expr::Measure(..))))
    }

    /// Working that leaves its unit to the result, with that unit put on.
    fn measured_as(&self, result: &Self) -> Self {
        let takes_unit = self.unit.is_none() && !self.has_inner_units();
        Self { parts: self.parts.clone(), unit: if takes_unit { result.unit.clone() } else { self.unit.clone() } }
    }

    /// Whether `reply` rounds to this decimal, which may itself have been rounded.
    pub fn is_rounding_of(&self, reply: &Self) -> bool {
        let has_decimals = |(step, significant)| {
            significant >= 2 && (step < 1.0 || !matches!(self.expr(), Some(Expr::Number(_) | Expr::Negative(_))))
        };
        self.expr().and_then(Expr::precision).is_some_and(has_decimals) && rounds_to(reply, self, true)
    }
}
