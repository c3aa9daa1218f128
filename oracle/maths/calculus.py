"""Derivatives and integrals."""

from sympy import Expr, Poly, Symbol
from sympy.abc import t, x

from oracle.algebra import same
from oracle.challenge import Unrecognised
from oracle.prompt import Prompt
from oracle.working import Answer, Working, family


def _integral(polynomial: Expr, variable: Symbol) -> Expr:
    return Poly(polynomial, variable).integrate().as_expr()


@family("maths/rules-of-differentiation")
def rules_of_differentiation(p: Prompt, w: Working) -> Answer:
    f, point = p.defined("f(x)"), p.number(r"Find \\\(f'\(#\)")

    def value_and_slope(name: str) -> tuple[Expr, Expr]:
        function = p.defined(f"{name}(x)")
        derivative = w.formula(f"{name}'(x)", function.diff(x))
        return w.value(function.subs(x, point)), w.value(derivative.subs(x, point))

    u, du = value_and_slope("u")
    if p.says(r"v\(x\)"):
        v, dv = value_and_slope("v")
        is_product = not p.says(r"f\(x\) = \\frac")
        w.value(du * v + u * dv if is_product else (du * v - u * dv) / v**2)
    else:
        inner, power = f.as_base_exp()
        if not same(inner, p.defined("u(x)")):
            raise Unrecognised("f is not a power of u")
        w.value(power * u ** (power - 1) * du)
    return f.diff(x).subs(x, point)


@family("maths/tangent-and-normal")
def tangent_and_normal(p: Prompt, w: Working) -> Answer:
    f, point = p.defined("f(x)"), p.number(r"at \\\(x = #")
    slope = w.value(w.formula("f'(x)", f.diff(x)).subs(x, point))
    true_slope = f.diff(x).subs(x, point)
    if p.which("of the tangent", "of the normal") == "of the normal":
        slope, true_slope = w.value(-1 / slope), -1 / true_slope
    intercept = w.value(w.value(f.subs(x, point)) - slope * point)
    w.formula("y", slope * x + intercept)
    return f.subs(x, point) + true_slope * (x - point)


@family("maths/definite-integral")
def definite_integral(p: Prompt, w: Working) -> Answer:
    low, high = p.numbers(p.which(r"\\int_\{#\}\^\{#\}", r"from \\\(x = #\\\) to \\\(x = #"))
    f = p.defined("f(x)")
    if p.says("area") and (f.subs(x, (low + high) / 2) < 0 or any(low < r < high for r in Poly(f).real_roots())):
        raise Unrecognised("the curve dips below the axis, so the area is not the integral")
    expanded = w.formula("f(x)", f) if w.claim.startswith("f(x)") else f
    integral = w.formula("F(x)", _integral(expanded, x))
    w.value(w.value(integral.subs(x, high)) - w.value(integral.subs(x, low)))
    return _integral(f, x).subs(x, high) - _integral(f, x).subs(x, low)


@family("maths/constant-of-integration")
def constant_of_integration(p: Prompt, w: Working) -> Answer:
    match p.which("with acceleration", "with velocity", r"f'\(x\)"):
        case "with acceleration":
            given, variable, names = "a(t)", t, "vs"
        case "with velocity":
            given, variable, names = "v(t)", t, "s"
        case _:
            given, variable, names = "f'(x)", x, "f"
    shown = truth = p.defined(given)
    for name, constant in zip(names, map(Symbol, "CD"), strict=False):
        point, value = p.numbers(rf"{name}\(#\) = #")
        shown = w.formula(f"{name}({variable})", _integral(shown, variable) + constant)
        known_part = w.value(shown.subs({variable: point, constant: 0}))
        shown = shown.subs(constant, w.value(value - known_part))
        truth = _integral(truth, variable)
        truth += value - truth.subs(variable, point)
    point = p.number(rf"Find \\\({names[-1]}\(#\)")
    w.value(shown.subs(variable, point))
    return truth.subs(variable, point)
