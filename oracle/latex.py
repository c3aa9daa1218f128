"""Reads the LaTeX of school maths. SymPy's own reader knows neither mixed numbers nor angles in degrees."""

import re
from functools import cache

import sympy
from sympy import Expr, Rational, Symbol, pi

from oracle.challenge import Unrecognised

DEGREE = pi / 180

_UNIT = re.compile(r"\\,(\^\\circ)?\\text\{[^}]*\}(\^\{?\d\}?)?|\\,\\Omega|\^\\circ|\\%|\\pounds")
_MIXED_NUMBER = re.compile(r"(\d+)(\\frac\{\d+\}\{\d+\})")
_TOKEN = re.compile(r"\d+(?:\.\d+)?|\\[a-z]+|\S")
_ENDS_A_PRODUCT = {"", "+", "-", ")", "}", "]", r"\times", r"\div"}
_BRACKETS = {"(": ")", "{": "}", "[": "]"}
_TRIGONOMETRY = {r"\sin": (sympy.sin, sympy.asin), r"\cos": (sympy.cos, sympy.acos), r"\tan": (sympy.tan, sympy.atan)}


def formulas(text: str) -> list[str]:
    return re.findall(r"\\\((.*?)\\\)", text)


def without_units(formula: str) -> str:
    return _UNIT.sub("", formula)


@cache
def parse(formula: str) -> Expr:
    bare = re.sub(r"\\left|\\right", "", formula)
    reader = _Reader(_MIXED_NUMBER.sub(r"(\1 + \2)", bare))
    value = reader.sum()
    reader.expect("")
    return value


class _Reader:
    """Recursive descent, with a method for each level of precedence. The empty token is the end."""

    def __init__(self, formula: str) -> None:
        self.formula = formula
        self.tokens: list[str] = _TOKEN.findall(formula)[::-1]

    def peek(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def take(self) -> str:
        return self.tokens.pop() if self.tokens else ""

    def accept(self, token: str) -> bool:
        found = self.peek() == token
        if found:
            self.take()
        return found

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise Unrecognised(f"unexpected {self.peek()!r} in {self.formula!r}")

    def sum(self) -> Expr:
        value = self.term()
        while self.peek() in ("+", "-"):
            value += self.term()
        return value

    def term(self) -> Expr:
        value = self.product()
        while self.peek() in (r"\times", r"\div"):
            value = value * self.product() if self.take() == r"\times" else value / self.product()
        return value

    def product(self) -> Expr:
        """A sign, then factors written side by side."""
        if self.accept("-"):
            return -self.product()
        self.accept("+")
        value = self.power()
        while self.peek() not in _ENDS_A_PRODUCT:
            value *= self.power()
        return value

    def power(self) -> Expr:
        base = self.atom()
        return base ** self.atom() if self.accept("^") else base

    def atom(self) -> Expr:
        token = self.take()
        if token in _BRACKETS:
            value = self.sum()
            self.expect(_BRACKETS[token])
            return value
        if token[:1].isdecimal():
            return Rational(token)
        if token.isalpha():
            return Symbol(token)
        return self.command(token)

    def command(self, name: str) -> Expr:
        if name in _TRIGONOMETRY:
            ratio, inverse = _TRIGONOMETRY[name]
            if not self.accept("^"):
                return ratio(self.atom() * DEGREE)
            if self.atom() == -1:
                return inverse(self.atom()) / DEGREE
        match name:
            case r"\pi":
                return pi
            case r"\frac":
                return self.atom() / self.atom()
            case r"\sqrt":
                index = self.atom() if self.peek() == "[" else 2
                return sympy.root(self.atom(), index)
            case r"\log":
                base = self.atom() if self.accept("_") else 10
                return sympy.log(self.atom()) / sympy.log(base)
        raise Unrecognised(f"unexpected {name!r} in {self.formula!r}")
