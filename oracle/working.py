"""Walks down the lines of a passage and notes which of them fail to follow."""

import re
from collections.abc import Callable, Sequence
from typing import TypeAlias

from sympy import Expr, S, Set

from oracle.algebra import rounded, same, solutions
from oracle.challenge import Unrecognised
from oracle.latex import formulas, parse, without_units
from oracle.prompt import Prompt

Answer: TypeAlias = Expr | Set


class Working:
    """Each judging method uses up a line and returns what it showed, so that a slip is carried forward."""

    def __init__(self, lines: Sequence[str], places: set[int]) -> None:
        self._lines = lines
        self._places = places
        self._position = 0
        self.last = len(lines) - 1
        self.failures: dict[int, str] = {}
        self.result: Answer = S.NaN
        # The decimal places of each line that was rounded, by line.
        self.roundings: dict[int, int] = {}

    @property
    def remaining(self) -> int:
        return len(self._lines) - self._position

    @property
    def line(self) -> str:
        if not self.remaining:
            raise Unrecognised("the working stops early")
        return self._lines[self._position]

    @property
    def claim(self) -> str:
        """The last formula on the next line."""
        return _claim_of(self.line)

    @property
    def previous(self) -> str:
        """The claim that was judged last, or nothing at the top."""
        return _claim_of(self._lines[self._position - 1]) if self._position else ""

    def mentions(self, word: str) -> bool:
        return word.lower() in self.line.lower()

    def judge(self, follows: bool, shown: Answer, expected: object) -> Answer:
        if not follows:
            self.failures[self._position] = f"expected {expected}"
        self._position += 1
        self.result = shown
        return shown

    def value(self, expected: Expr) -> Expr:
        """Judges `working = result` or `working ≈ result`. Both the working and the result have to be right."""
        exact, _, approximate = self.claim.partition(r"\approx")
        sides = [parse(side) for side in exact.split("=")]
        follows = all(same(side, S(expected)) for side in sides)
        if not approximate:
            return self.judge(follows, sides[-1], expected)
        shown, places = parse(approximate), len(approximate.strip().partition(".")[2])
        self.roundings[self._position] = places
        return self.judge(follows and places in self._places and shown == rounded(S(expected), places), shown, expected)

    def scaled(self, value: Expr, factor: Expr) -> Expr:
        """A conversion, which has no line if it changes nothing."""
        return value if factor == 1 else self.value(value * factor)

    def formula(self, name: str, expected: Expr) -> Expr:
        """Judges `name = expression`."""
        left, _, right = self.claim.partition("=")
        shown = parse(right)
        return self.judge(left.strip() == name and same(shown, expected), shown, f"{name} = {expected}")

    def statement(self, expected: Set) -> Set:
        """Judges an equation or inequality by its solutions."""
        shown = solutions(self.claim)
        return self.judge(shown == expected, shown, expected)

    def solve(self, start: Set, leaving: int = 0) -> Set:
        """Judges all but the last `leaving` lines, each of which must have the solutions of the one above."""
        while self.remaining > leaving:
            start = self.statement(start)
        return start

    def require_ending(self, pattern: str) -> None:
        """Where every line is equivalent to the answer, only its form shows that the last one is finished."""
        if not re.fullmatch(pattern, self.previous):
            self.failures[self.last] = "expected a finished answer"


def _claim_of(line: str) -> str:
    found = formulas(line)
    if not found:
        raise Unrecognised(f"no formula in {line!r}")
    return without_units(found[-1])


# Judges every line, and returns the answer as worked from the prompt alone.
Family: TypeAlias = Callable[[Prompt, Working], Answer]

FAMILIES: dict[str, Family] = {}


def family(*names: str) -> Callable[[Family], Family]:
    def register(function: Family) -> Family:
        FAMILIES.update(dict.fromkeys(names, function))
        return function

    return register
