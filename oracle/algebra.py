"""Decides whether two values are the same, and solves equations and inequalities in one unknown."""

import re
from functools import cache
from itertools import pairwise

import sympy
from sympy import Expr, FiniteSet, Intersection, Poly, Rational, S, Set, Union
from sympy.solvers.inequalities import solve_poly_inequality

from oracle.challenge import Unrecognised
from oracle.latex import parse

_ORDERS = {"<": "<", ">": ">", "≤": "<=", "≥": ">=", r"\le": "<=", r"\ge": ">="}
_ORDER = re.compile(r"([<>≤≥]|\\[lg]e\b)")
_DIGITS = 40
_NEGLIGIBLE = Rational(1, 10**25)


def same(left: Expr | Set, right: Expr | Set) -> bool:
    if isinstance(left, Set) or isinstance(right, Set):
        return bool(left == right)
    gap = left - right
    if gap.is_Rational:
        return bool(gap == 0)
    if gap.free_symbols:
        # The laws of indices hold for positive bases, and an identity of polynomials is unaffected.
        return bool(sympy.expand(sympy.posify(gap)[0]) == 0)
    gap = left.evalf(_DIGITS) - right.evalf(_DIGITS)
    return bool(gap.is_finite and abs(gap) < _NEGLIGIBLE)


def rounded(value: Expr, places: int) -> Expr:
    """Rounds a half away from zero, as schools do."""
    scaled = (value if value.is_Rational else value.evalf(_DIGITS)) * 10**places
    if not scaled.is_real:
        return S.NaN
    return Rational(int(abs(scaled) + S.Half), 10**places) * sympy.sign(scaled)


def residue(equation: str) -> Expr:
    """The left side less the right."""
    left, right = equation.split("=")
    return parse(left) - parse(right)


def proportional(left: Expr, right: Expr) -> bool:
    ratio = sympy.cancel(left / right)
    return bool(ratio.is_Rational and ratio != 0)


def only(values: Set) -> Expr:
    if not isinstance(values, FiniteSet) or len(values) != 1:
        raise Unrecognised(f"expected one solution, not {values}")
    return values.args[0]


@cache
def solutions(statement: str) -> Set:
    if r"\text{ or }" in statement:
        return Union(*map(solutions, statement.split(r"\text{ or }")))
    if r"\pm" in statement:
        return Union(*(solutions(statement.replace(r"\pm", sign)) for sign in "+-"))
    if "=" in statement:
        return zeros(residue(statement))
    parts = _ORDER.split(statement)
    if len(parts) == 1:
        raise Unrecognised(f"{statement!r} is neither an equation nor an inequality")
    links = zip(pairwise(map(parse, parts[::2])), parts[1::2], strict=True)
    return Intersection(*(Union(*solve_poly_inequality(Poly(a - b), _ORDERS[order])) for (a, b), order in links))


def zeros(expression: Expr) -> Set:
    """Complex zeros are kept, or all quadratics without real roots would count as the same equation."""
    if not expression.free_symbols:
        return S.Complexes if same(expression, S.Zero) else S.EmptySet
    (unknown,) = expression.free_symbols
    arguments = [logarithm.args[0] for logarithm in expression.atoms(sympy.log)]
    top, bottom = sympy.fraction(sympy.together(_without_logarithms(expression)))

    def allowed(root: Expr) -> bool:
        return bottom.subs(unknown, root) != 0 and all(each.subs(unknown, root).is_positive for each in arguments)

    polynomial = Poly(top, unknown)
    if polynomial.is_zero:
        return S.Complexes
    return FiniteSet(*(sympy.expand(root) for root in sympy.roots(polynomial) if allowed(root)))


def _without_logarithms(expression: Expr) -> Expr:
    """Turns `log_b(u) - c` into `u / b^c - 1`, which has the same zeros where the logarithm is defined."""
    bases = {power.base for power in expression.atoms(sympy.Pow) if isinstance(power.base, sympy.log)}
    if not bases:
        return expression
    (log_of_base,) = bases
    return sympy.Mul(*(sympy.exp(term * log_of_base) for term in sympy.Add.make_args(expression))) - 1
