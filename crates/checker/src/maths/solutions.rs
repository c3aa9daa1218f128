//! Whether two equations or inequalities hold for the same values, which makes one a rearrangement of the other.

use super::expr::{Expr, Point};
use super::statement::{Chain, Joint, Statement};

/// The search evaluates both thousands of times, so anything far longer than a school step must match term for term.
const SIZE_LIMIT: usize = 48;

pub fn same_solutions(reply: &Statement, reference: &Statement) -> bool {
    let variables = reference.variables();
    let relates = |statement: &Statement| statement.chains.iter().all(|chain| links(chain).next().is_some());
    let is_comparable = !variables.is_empty() && variables == reply.variables() && relates(reply) && relates(reference);
    if !is_comparable {
        return false;
    }
    if size(reply).max(size(reference)) > SIZE_LIMIT {
        return reply.is_copy_of(reference);
    }
    let joints: &[Joint] = match reply.joint {
        Joint::And if !reply.chains.iter().all(Chain::is_equality) => &[Joint::And],
        Joint::Or => &[Joint::Or],
        _ => &[Joint::Or, Joint::And],
    };
    let samples = if variables.len() == 1 { 1 } else { 2 };
    joints.iter().any(|&joint| {
        // A variable along which neither statement ever changes tells nothing either way.
        let along =
            |at| variables.iter().filter_map(move |variable| agree_along(variable, at, (reply, joint), reference));
        let mut verdicts = Point::samples().take(samples).flat_map(along).peekable();
        verdicts.peek().is_some() && verdicts.all(|agreed| agreed)
    })
}

fn size(statement: &Statement) -> usize {
    let mut size = 0;
    statement.terms().flat_map(|term| &term.parts).for_each(|part| part.walk(&mut |_| size += 1));
    size
}

/// A statement can only turn true or false where two of its sides meet, so it is enough to test there and in between.
fn agree_along(variable: &str, at: Point, reply: (&Statement, Joint), reference: &Statement) -> Option<bool> {
    let sides = reply.0.chains.iter().chain(&reference.chains).flat_map(links);
    let gap = |left: &Expr, right: &Expr, x| left.value(at.pin(variable, x)) - right.value(at.pin(variable, x));
    let mut roots: Vec<_> = sides.flat_map(|(left, _, right)| roots(|x| gap(left, right, x))).collect();
    roots.sort_by(f64::total_cmp);
    roots.dedup_by(|a, b| (*a - *b).abs() <= 1e-9 * a.abs().max(1e-3));
    let outside = [roots.first()? - 1.0, roots.last()? + 1.0];
    let between = roots.windows(2).map(|pair| pair[0].midpoint(pair[1]));
    let truths: Vec<_> = between
        .chain(outside)
        .chain(roots.iter().copied())
        .map(|x| at.pin(variable, x))
        .map(|at| (holds(reply.0, reply.1, at), holds(reference, reference.joint, at)))
        .collect();
    let agreed = truths.iter().all(|(ours, theirs)| ours == theirs);
    (!agreed || truths.iter().any(|truth| *truth != truths[0])).then_some(agreed)
}

/// The exact relations in a chain.
fn links(chain: &Chain) -> impl Iterator<Item = (&Expr, char, &Expr)> {
    let pairs = chain.terms.windows(2).zip(&chain.relations).filter(|(_, relation)| **relation != '≈');
    pairs.filter_map(|(pair, &relation)| Some((pair[0].expr()?, relation, pair[1].expr()?)))
}

fn holds(statement: &Statement, joint: Joint, at: Point) -> bool {
    let link_holds = |(left, relation, right): (&Expr, char, &Expr)| {
        let (a, b) = (left.value(at), right.value(at));
        let equal = (a - b).is_finite() && (a - b).abs() <= 1e-9 * a.abs().max(b.abs()).max(1.0);
        match relation {
            '<' => a < b && !equal,
            '>' => a > b && !equal,
            '≤' => a < b || equal,
            '≥' => a > b || equal,
            _ => equal,
        }
    };
    let mut chains = statement.chains.iter().map(|chain| links(chain).all(link_holds));
    if joint == Joint::And { chains.all(|held| held) } else { chains.any(|held| held) }
}

/// Where `f` is zero or changes sign. The grid is fine near 0, where school roots lie, and reaches a billion.
fn roots(f: impl Fn(f64) -> f64) -> Vec<f64> {
    const ROOT_LIMIT: usize = 12;
    let tiny = (1..=6).rev().map(|power| 0.25 * 0.1_f64.powi(power));
    let near = (1..=120).map(|step| f64::from(step) / 4.0);
    let far = (1..=100).map(|step| 30.0 * 1.19_f64.powi(step));
    let outward = [0.0].into_iter().chain(tiny).chain(near).chain(far);
    let side = |sign: f64| {
        let values: Vec<_> = outward.clone().map(|x| (sign * x, f(sign * x))).collect();
        let root = |pair: &[(f64, f64)]| match *pair {
            [(x, 0.0), _] => Some(x),
            [(x, y), (next_x, next_y)] if y * next_y < 0.0 => Some(bisect(&f, x, next_x)),
            _ => None,
        };
        values.windows(2).filter_map(root).take(ROOT_LIMIT).collect::<Vec<_>>()
    };
    [side(1.0), side(-1.0)].concat()
}

fn bisect(f: impl Fn(f64) -> f64, mut from: f64, mut to: f64) -> f64 {
    let rising = f(from) < 0.0;
    for _ in 0..60 {
        let middle = from.midpoint(to);
        *(if (f(middle) < 0.0) == rising { &mut from } else { &mut to }) = middle;
    }
    to
}
