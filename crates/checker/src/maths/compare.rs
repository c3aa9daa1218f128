//! Whether a reply says the same as a reference.

use super::expr::{Expr, Op, Point};
use super::solutions::same_solutions;
use super::statement::{Chain, Joint, Statement, Term};
use super::unit::Unit;

/// A hand-rounded constant, such as 3.14, moves a result by about this much.
const ROUNDED_CONSTANT: f64 = 1e-3;

/// The share of a value that arithmetic in floats may get wrong.
const FLOAT_ERROR: f64 = 1e-10;

impl Statement {
    /// Whether this says what `reference` says: the same values, or an equation or inequality with the same solutions.
    pub fn matches(&self, reference: &Self) -> bool {
        let pairs = |reply: &Chain, reference: &Chain| gives_value(reply, reference) == Some(true);
        if let ([reply], [reference]) = (self.chains.as_slice(), reference.chains.as_slice())
            && let Some(verdict) = gives_value(reply, reference)
        {
            return verdict;
        }
        let count = |chains: &[Chain], entry: &Chain| chains.iter().filter(|chain| pairs(chain, entry)).count();
        // In a plain list, such as the prime factors 2, 2, 3, a repeat counts. Among solutions it does not.
        let is_given = |entry: &Chain| match reference.joint {
            Joint::Comma => count(&self.chains, entry) == count(&reference.chains, entry).max(1),
            Joint::Or | Joint::And => count(&self.chains, entry) > 0,
        };
        let same_list = self.chains.iter().all(|reply| reference.chains.iter().any(|entry| pairs(reply, entry)))
            && reference.chains.iter().all(is_given);
        same_list || same_solutions(self, reference)
    }

    /// Whether it works out a value, as `A = 3 × 4 = 12` does, and is not an equation to be solved.
    pub fn states_value(&self) -> bool {
        matches!(self.chains.as_slice(), [chain] if values(chain).is_some())
    }

    /// The value that it works out, as last written.
    pub fn value(&self) -> Option<Term> {
        let [chain] = self.chains.as_slice() else { return None };
        values(chain)?.1.last().cloned()
    }

    /// Whether the two could be about the same thing: not so for `x = 3` and `y = 3`.
    pub fn may_name(&self, other: &Self) -> bool {
        let name = |statement: &Self| Some(statement.chains.first()?.named_values()?.0?.to_owned());
        name(self).zip(name(other)).is_none_or(|(ours, theirs)| ours == theirs)
    }

    /// Whether nothing is left to do, as in `3`, `x = 6/2 = 3` or `1 < x < 3`.
    pub fn is_solved(&self) -> bool {
        let is_done = |term: &Term| term.is_number() || term.lone_variable().is_some();
        let chain_is_done = |chain: &Chain| match values(chain) {
            Some((_, values)) => values.iter().any(Term::is_number),
            None => chain.terms.iter().all(is_done),
        };
        self.chains.iter().all(chain_is_done)
    }

    /// With `75 = 5 × 15` turned round, so that the result comes last.
    #[must_use]
    pub fn worked_out(&self) -> Self {
        let mut turned = self.clone();
        for chain in turned.chains.iter_mut().filter(|chain| chain.is_equality()) {
            if matches!(chain.terms.as_slice(), [first, .., last] if first.is_number() && !last.is_number()) {
                chain.terms.reverse();
                chain.relations.reverse();
            }
        }
        turned
    }

    /// A line that states a value, without its working: only its name, if it has one, and what it comes to.
    #[must_use]
    pub fn result(&self) -> Self {
        let result = |chain: &Chain| {
            let Some((name, [.., value])) = chain.named_values() else { return chain.clone() };
            let name = chain.terms.iter().find(|term| name.is_some() && term.lone_variable() == name);
            let relations = name.and(chain.relations.last()).copied().into_iter().collect();
            Chain { terms: name.into_iter().chain([value]).cloned().collect(), relations }
        };
        Self { chains: self.chains.iter().map(result).collect(), joint: self.joint }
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
    let is_exact = |reply: &Term| {
        same_value(reply, shown) || (reply.unit.is_none() && known.iter().any(|term| same_value(reply, term)))
    };
    let is_rounded =
        |reply: &Term| constant && units_agree(reply, shown) && rounds_to(&exact.measured_as(shown), reply, false);
    let is_near = |reply: &Term| rounded && (rounds_to(reply, shown, true) || within(reply, shown, ROUNDED_CONSTANT));
    let agrees = |reply: &Term| is_exact(reply) || is_rounded(reply) || is_near(reply);
    comparable.then(|| replies.iter().all(agrees))
}

/// Whether two terms are equal, for every value of their variables and across units.
pub fn same_value(reply: &Term, reference: &Term) -> bool {
    let is_plain = |term: &Term| matches!(term.expr(), Some(Expr::Number(_)));
    let needs_no_arithmetic = is_plain(reply) && is_plain(reference) && reply.unit == reference.unit;
    within(reply, reference, if needs_no_arithmetic { 0.0 } else { FLOAT_ERROR })
}

fn within(reply: &Term, reference: &Term, tolerance: f64) -> bool {
    let close = |a: f64, b: f64| {
        let gap = (a - b).abs();
        // Working that should come to 0 leaves a trace of rounding, which no relative tolerance covers.
        let is_trace = |term: &Term, other: f64| other == 0.0 && gap < FLOAT_ERROR * 1e-3 && term.may_cancel();
        let are_counts = tolerance <= FLOAT_ERROR && [a, b].iter().all(|x| x.fract() == 0.0 && x.abs() < 1e14);
        let allowed = if are_counts { 0.0 } else { tolerance * a.abs().max(b.abs()) };
        (gap.is_finite() && gap <= allowed) || is_trace(reply, b) || is_trace(reference, a)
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

/// Whether `exact`, rounded as far as `rounded` is written, gives it.
/// Unless `however_rough`, that must be far enough to mean it.
fn rounds_to(exact: &Term, rounded: &Term, however_rough: bool) -> bool {
    let Some((step, significant)) = rounded.expr().and_then(Expr::precision) else { return false };
    let fine_enough = however_rough || significant >= 3 || (significant == 2 && step <= 0.01);
    // A half rounds away from zero.
    let near = |(a, b): (f64, f64)| (a - b).abs() <= step * if b.abs() > a.abs() { 0.500_001 } else { 0.499_999 };
    fine_enough
        && exact.expr().is_some()
        && Point::samples().all(|at| readings(exact, rounded, at).into_iter().any(near))
}

fn units_agree(one: &Term, other: &Term) -> bool {
    let agree = |(one, other): (&Unit, &Unit)| one.beside(other).dimensions == other.beside(one).dimensions;
    one.real_unit().zip(other.real_unit()).is_none_or(agree)
}

/// The fair ways to put the two values side by side, each in the unit of `reference`.
fn readings(reply: &Term, reference: &Term, at: Point) -> Vec<(f64, f64)> {
    let (ours, theirs) = (&reply.parts[0], &reference.parts[0]);
    let (bare, wanted) = (ours.value(at), theirs.value(at));
    let (ours_in_si, theirs_in_si) = (ours.value(at.in_si()), theirs.value(at.in_si()));
    match (reply.real_unit(), reference.real_unit()) {
        _ if !units_agree(reply, reference) => Vec::new(),
        (Some(from), Some(to)) if from.beside(to).is(to.beside(from)) => vec![(bare, wanted)],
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
    fn may_cancel(&self) -> bool {
        let cancels = |expr: &Expr| matches!(expr, Expr::Binary(Op::Add | Op::Subtract, ..) | Expr::Call(..));
        self.parts.iter().any(|part| part.any(&cancels))
    }

    fn has_inner_units(&self) -> bool {
        self.parts.iter().any(|part| part.any(&|expr| matches!(expr, Expr::Measure(..))))
    }

    /// Working that leaves its unit to the result, with that unit put on.
    fn measured_as(&self, result: &Self) -> Self {
        let takes_unit = self.unit.is_none() && !self.has_inner_units();
        Self { parts: self.parts.clone(), unit: if takes_unit { result.unit.clone() } else { self.unit.clone() } }
    }

    /// Whether `reply` rounds to this decimal, which may itself have been rounded. A measurement may have been from
    /// two figures on, but a plain 1.5 is more likely exact, and so are whole numbers and prices.
    pub fn is_rounding_of(&self, reply: &Self) -> bool {
        let Some((step, significant)) = self.expr().and_then(Expr::precision) else { return false };
        // 0 °C is 273.15 K, and schools drop the decimals.
        let is_shifted = self.real_unit().zip(reply.real_unit()).is_some_and(|(a, b)| a.to_si(0.0) != b.to_si(0.0));
        let is_whole = step == 1.0 && !self.is_standard_form();
        let is_exact = is_whole || self.real_unit().is_some_and(Unit::is_money);
        let is_measured = self.unit().is_some() && significant >= 2;
        (is_shifted || !is_exact) && rounds_to(reply, self, is_shifted || is_measured)
    }

    /// Whether this is only a rounding of an `answer` that could have been given in full.
    pub fn drops_digits_of(&self, answer: &Self) -> bool {
        let terminates = |expr: &Expr| {
            expr.precision().is_some() || Point::samples().all(|at| (expr.value(at) * 1e4).fract() == 0.0)
        };
        answer.expr().is_some_and(terminates) && !same_value(self, answer)
    }
}
