"""Finds the givens in a prompt. Patterns are regular expressions in which `#` captures a number."""

import re

from sympy import Expr, Rational

from oracle.challenge import Unrecognised
from oracle.latex import formulas, parse

_NUMBER = r"(?<![\d.])(-?\d+(?:\.\d+)?)"
_NAMED_PLACES = {"nearest penny": 2, "nearest pascal": 0, "whole number": 0}


class Prompt:
    def __init__(self, text: str) -> None:
        self.text = text
        self.formulas = formulas(text)

    def says(self, pattern: str) -> bool:
        return bool(self._matches(pattern))

    def which(self, *patterns: str) -> str:
        """The first of the patterns that is present. Naming every shape makes a new one fail."""
        for pattern in patterns:
            if self.says(pattern):
                return pattern
        raise Unrecognised(f"the prompt has none of {patterns}")

    def words(self, pattern: str) -> tuple[str, ...]:
        return self._matches(self.which(pattern))[0]

    def numbers(self, pattern: str) -> list[Expr]:
        return [Rational(word) for word in self.words(pattern)]

    def number(self, pattern: str) -> Expr:
        (value,) = self.numbers(pattern)
        return value

    def every(self, pattern: str) -> list[tuple[str, ...]]:
        return self._matches(self.which(pattern))

    def series(self, pattern: str) -> list[Expr]:
        """All the numbers in the pattern's one group."""
        (span,) = self.words(pattern)
        return [Rational(word) for word in re.findall(_NUMBER, span)]

    def defined(self, name: str) -> Expr:
        """The right side of the formula `name = …`."""
        (right,) = self.words(rf"\\\({re.escape(name)} = (.*?)\\\)")
        return parse(right)

    def places(self) -> set[int]:
        """Every number of decimal places that the prompt asks for."""
        counted = {int(count) for (count,) in self._matches(r"\bto (\d)(?= decimal| if|\.(?!\d))")}
        return counted | {places for phrase, places in _NAMED_PLACES.items() if self.says(phrase)}

    def _matches(self, pattern: str) -> list[tuple[str, ...]]:
        return [match.groups() for match in re.finditer(pattern.replace("#", _NUMBER), self.text)]
