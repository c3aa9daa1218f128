//! A step that the mistake changed, and the ways in which a fix can put it right.

use model::markup::formulas;

use crate::maths::{Statement, Term, same_value};

/// An integral's constant, which need not be typed again unless it is the mistake.
const CONSTANT: &str = r" + C\)";

pub struct Spoiled<'a> {
    /// The words before the formula, which may say what unit it is in.
    label: &'a str,
    correct: Statement,
    shown: Statement,
}

impl<'a> Spoiled<'a> {
    /// The step with and without any constant. There is none if the line is unchanged.
    pub fn versions(correct: &'a str, shown: &str) -> Vec<Self> {
        let label = correct.rsplit_once(r"\(").map_or("", |(label, _)| label);
        let bare = |line: &str| line.replace(CONSTANT, r"\)");
        let mut texts = vec![(correct.to_owned(), shown.to_owned()), (bare(correct), bare(shown))];
        texts.dedup();
        let changed = texts.iter().filter(|(correct, shown)| correct != shown);
        changed
            .filter_map(|(correct, shown)| Some(Self { label, correct: claim(correct)?, shown: claim(shown)? }))
            .collect()
    }

    /// Whether `fix` says what the whole step should have said.
    pub fn is_redone_by(&self, fix: &Statement) -> bool {
        if !fix.matches(&self.correct) {
            return false;
        }
        let (Some(wanted), Some(result)) = (self.correct.value(), fix.worked_out().result().terms().last().cloned())
        else {
            return !fix.matches(&self.shown);
        };
        // Where the working was right and only its result wrong, more working is no fix.
        let only_result_wrong =
            self.shown.terms().count() > self.shown.result().terms().count() && !self.shown.states_value();
        let lacks_result = only_result_wrong && wanted.is_number() && !result.is_number();
        !lacks_result && !self.gives_planted_result(fix) && result.keeps_unit_asked(self.label, &wanted)
    }

    pub fn is_repeated_by(&self, fix: &Statement) -> bool {
        fix.matches(&self.shown) || self.gives_planted_result(fix)
    }

    fn gives_planted_result(&self, fix: &Statement) -> bool {
        let is_equation = !fix.states_value() && !fix.worked_out().is_calculation();
        !is_equation && fix.worked_out().result().matches(&self.shown.result())
    }

    /// Whether `fix` is just the one piece that changes: an entry in a list, a side, a term or a number.
    pub fn is_patched_by(&self, fix: &Statement) -> bool {
        let (ours, theirs) = (self.correct.entries(), self.shown.entries());
        if ours.len() > 1 {
            let entry = only_new(&ours, &theirs, Statement::matches).filter(|_| ours.len() == theirs.len());
            return entry.is_some_and(|entry| fix.matches(entry));
        }
        let Some(term) = fix.lone_term().filter(|_| self.correct.relates_as(&self.shown)) else { return false };
        let fits = |piece: &Term| same_value(term, piece);
        if !self.correct.states_value() {
            return changed_side(&self.correct, &self.shown)
                .is_some_and(|(side, was)| fits(side) || changed_terms(side, was).iter().any(fits));
        }
        let (wanted, claimed) = (self.correct.result(), self.shown.result());
        let terms = changed_side(&wanted, &claimed).map(|(side, was)| changed_terms(side, was)).unwrap_or_default();
        let is_bare_number = term.is_number() && term.unit().is_none() && !self.gives_planted_result(fix);
        terms.iter().any(fits) || (is_bare_number && self.miscopied_number().iter().any(fits))
    }

    /// The 25 that `23 × 2 = 46` should have started from.
    fn miscopied_number(&self) -> Option<Term> {
        let (working, was) = self.correct.terms().zip(self.shown.terms()).next()?;
        working.changed_number(was).filter(|_| self.correct.is_calculation())
    }
}

/// What a line claims: its last formula.
pub fn claim(line: &str) -> Option<Statement> {
    Statement::from_latex(formulas(line).last()?).ok()
}

/// The only side that differs, as it should be and as it is.
fn changed_side<'a>(correct: &'a Statement, shown: &'a Statement) -> Option<(&'a Term, &'a Term)> {
    only(correct.terms().zip(shown.terms()).filter(|(ours, theirs)| !same_value(ours, theirs)))
}

/// The ways to type the only term of a sum that differs. Its minus sign may be left off if that was never in doubt.
fn changed_terms(side: &Term, was: &Term) -> Vec<Term> {
    let (ours, theirs) = (side.summands(), was.summands());
    let Some(term) = only_new(&ours, &theirs, same_value).filter(|_| ours.len() > 1) else { return Vec::new() };
    let was_subtracted = only_new(&theirs, &ours, same_value).and_then(Term::subtracted).is_some();
    term.subtracted().filter(|_| was_subtracted).into_iter().chain([term.clone()]).collect()
}

fn only_new<'a, T>(now: &'a [T], before: &[T], same: fn(&T, &T) -> bool) -> Option<&'a T> {
    only(now.iter().filter(|part| !before.iter().any(|old| same(part, old))))
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
