"""Equations and inequalities."""

import re

import sympy
from sympy import Expr, FiniteSet, Poly, S, log, sqrt
from sympy.abc import x, y

from oracle.algebra import only, proportional, residue, solutions, zeros
from oracle.latex import parse
from oracle.prompt import Prompt
from oracle.working import Answer, Working, family

# The unknown alone on the left, and no letters on the right but those of commands.
_ISOLATED = r"[a-z] ([=<>≤≥]|\\[lg]e)([^a-z]|\\[a-z]+)+"
_SOLVED = rf"{_ISOLATED}( \\text\{{ or \}} {_ISOLATED})?"


@family(
    "maths/equation-with-brackets",
    "maths/equation-with-fractions",
    "maths/linear-inequality",
    "maths/quadratic-by-factorising",
)
def solve(p: Prompt, w: Working) -> Answer:
    p.which("^Solve")
    (statement,) = p.formulas
    w.solve(solutions(statement))
    w.require_ending(_SOLVED)
    return solutions(statement)


@family("maths/double-inequality")
def double_inequality(p: Prompt, w: Working) -> Answer:
    p.which("every integer")
    start = solutions(p.formulas[-1])
    expected = FiniteSet(*w.solve(start, leaving=1).intersect(S.Integers))
    shown = FiniteSet(*map(parse, w.claim.split(",")))
    w.judge(shown == expected, shown, expected)
    return FiniteSet(*start.intersect(S.Integers))


@family("maths/completing-the-square")
def completing_the_square(p: Prompt, w: Working) -> Answer:
    if p.which("^Solve", "^Write") == "^Solve":
        return solve(p, w)
    shown = p.defined("y")
    while w.remaining:
        shown = w.formula("y", shown)
    w.require_ending(r"y = -?\d*\(x [+-] [^x]+\)\^2( [+-] [^+-]+)?")
    return p.defined("y")


@family("maths/quadratic-formula")
def quadratic_formula(p: Prompt, w: Working) -> Answer:
    pick = max if p.which("larger", "smaller") == "larger" else min
    start = solutions(p.formulas[0])
    w.solve(start, leaving=3)
    a, b, c = Poly(residue(w.previous or p.formulas[0])).all_coeffs()
    discriminant = w.value(b**2 - 4 * a * c)
    roots = w.statement(FiniteSet(*(sympy.expand((-b + sign * sqrt(discriminant)) / (2 * a)) for sign in (1, -1))))
    w.value(pick(roots))
    return pick(start)


@family("maths/solving-with-logarithms")
def logarithms(p: Prompt, w: Working) -> Answer:
    if p.says(r"\\log"):
        return solve(p, w)
    times, base, index, plus, total = p.words(r"\\\(# \\times #\^\{(.*?)\}(.*?) = #\\\)")
    a, b, c, d = parse(times), parse(base), parse(plus or "0"), parse(total)
    power = w.value(w.value(d - c) / a)
    slope, offset = Poly(parse(index)).all_coeffs()
    w.value((w.value(log(power) / log(b)) - offset) / slope)
    return (log((d - c) / a, b) - offset) / slope


@family("maths/simultaneous-equations")
def simultaneous(p: Prompt, w: Working) -> Answer:
    first, second = map(residue, p.formulas)
    if p.which("elimination", "substitution") == "elimination":
        start = _eliminate(w, first, second)
    else:
        start = zeros(second.subs(y, p.defined("y")))
    found = only(w.solve(start, leaving=1))
    w.value(only(zeros((second if w.mentions("second") else first).subs(x, found))))
    return only(sympy.linsolve([first, second], x, y))[1]


def _eliminate(w: Working, first: Expr, second: Expr) -> Answer:
    pair = [first, second]
    while multiple := re.search(r"times (\d+)", w.line):
        index = int(w.mentions("second"))
        expected, shown = int(multiple[1]) * pair[index], residue(w.claim)
        pair[index] = w.judge(sympy.expand(shown - expected) == 0, shown, expected)
    expected, shown = pair[0] + pair[1] if w.mentions("sum") else pair[0] - pair[1], residue(w.claim)
    return w.judge(proportional(shown, expected), zeros(shown), expected)


@family("maths/forming-an-equation")
def forming_an_equation(p: Prompt, w: Working) -> Answer:
    equation, wanted = _model(p)
    w.value(wanted.subs(x, only(w.solve(zeros(equation), leaving=1))))
    return wanted.subs(x, only(zeros(equation)))


def _model(p: Prompt) -> tuple[Expr, Expr]:
    """What the story says is zero, and what it asks for."""
    match p.which("Find its area", "child tickets bring in", "Find the price"):
        case "Find its area":
            length = x + p.number("# m longer")
            return 2 * (x + length) - p.number("perimeter is #"), x * length
        case "child tickets bring in":
            sold, takings = p.numbers("# tickets for £#")
            children = (sold - x) * p.number("child tickets at £#")
            return x * p.number("adult tickets at £#") + children - takings, children
        case _:
            other = x + p.number("£# (?:more|less)") * (1 if p.says(r"\d more") else -1)
            firsts, others, total = p.numbers(r"Together, # \D+ and # \D+ cost £#")
            return firsts * x + others * other - total, other
