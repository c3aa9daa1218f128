"""A quiz opens two gaps in a program at once, so no two of its mistakes may cancel out."""

import itertools
import re
import tomllib
import unittest
from pathlib import Path
from typing import Any

from oracle.programs import passes

PROGRAMS = Path(__file__).parents[2] / "content" / "code"


def planted(lines: list[str], mistakes: tuple[dict[str, Any], ...]) -> tuple[str, ...]:
    lines = list(lines)
    for mistake in mistakes:
        line, right = lines[mistake["line"] - 1], mistake["right"]
        # As in the game, a match inside a longer word counts only if there is no other.
        boundary = r"(?:(?<![^\W_])|(?![^\W_]))"
        whole = re.search(boundary + re.escape(right) + boundary, line)
        start = whole.start() if whole else line.index(right)
        lines[mistake["line"] - 1] = line[:start] + mistake["wrong"] + line[start + len(right) :]
    return tuple(lines)


class Gaps(unittest.TestCase):
    def test_two_mistakes_of_one_level_never_cancel(self) -> None:
        for path in sorted(PROGRAMS.glob("*.toml")):
            program = tomllib.loads(path.read_text(encoding="utf-8"))
            lines = [line for line in program["code"].splitlines() if line.strip()]
            for one, other in itertools.combinations(program["mistake"], 2):
                if one["level"] == other["level"] and one["line"] != other["line"]:
                    with self.subTest(program=path.stem, wrong=(one["wrong"], other["wrong"])):
                        self.assertFalse(passes(planted(lines, (one, other)), program["tests"]))
