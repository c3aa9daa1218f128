"""Fractions and indices."""

import re
from math import gcd

from sympy import Expr, latex, root

from oracle.latex import parse
from oracle.prompt import Prompt
from oracle.working import Answer, Working, family

_MIXED_NUMBER = re.compile(r"\d+\\frac\{(\d+)\}\{(\d+)\}")
_OPERATOR = re.compile(r"\\times|\\div")


@family("maths/adding-mixed-numbers", "maths/multiplying-mixed-numbers")
def mixed_numbers(p: Prompt, w: Working) -> Answer:
    p.which("^Work out.*mixed number in its simplest form")
    (question,) = p.formulas
    # Each mixed number has a line of its own, and what that line shows takes its place in the question.
    shown = parse(_MIXED_NUMBER.sub(lambda number: f"({latex(w.value(parse(number[0])))})", question))
    while w.remaining > 1:
        shown = w.value(shown)
    written = w.claim.rpartition("=")[2].strip()
    follows = all(parse(side) == shown for side in w.claim.split("="))
    w.judge(follows and _is_simplest(written), parse(written), f"{shown} as a mixed number in its simplest form")
    return parse(question)


def _is_simplest(written: str) -> bool:
    mixed = _MIXED_NUMBER.fullmatch(written)
    return mixed is not None and int(mixed[1]) < int(mixed[2]) and gcd(int(mixed[1]), int(mixed[2])) == 1


@family("maths/fractions-of-amounts")
def fractions_of_amounts(p: Prompt, w: Working) -> Answer:
    first, second = map(parse, p.formulas)
    of_the_rest = p.which("of what is left", "of the original") == "of what is left"
    share_left = (1 - first) * (1 - second) if of_the_rest else 1 - first - second
    if p.which("Find the budget", "How much is left") == "Find the budget":
        end = p.number("leaves £#")
        rest = w.value(1 - first)
        spent = w.value(second * rest) if of_the_rest else second
        w.value(end / w.value(rest - spent))
        return end / share_left
    money = p.number("has £#")
    rest = w.value(money - w.value(first * money))
    w.value(rest - w.value(second * (rest if of_the_rest else money)))
    return money * share_left


@family("maths/index-laws")
def index_laws(p: Prompt, w: Working) -> Answer:
    p.which("^Simplify.* > 0")
    shown = parse(p.formulas[0])
    while w.remaining:
        shown = w.value(shown)
    w.require_ending(r"(\d*|\\frac\{\d+\}\{\d+\})[a-z](\^\{-?\d+\})?")
    return parse(p.formulas[0])


@family("maths/fractional-indices")
def fractional_indices(p: Prompt, w: Working) -> Answer:
    p.which("^Work out")
    (question,) = p.formulas
    left, right = (_power(w, power) for power in _OPERATOR.split(question))
    w.value(left / right if p.says(r"\\div") else left * right)
    return parse(question)


def _power(w: Working, power: str) -> Expr:
    base, index = map(parse, power.split("^"))
    if index.q != 1:
        base = w.value(root(base, index.q))
    return w.value(base**index.p)
