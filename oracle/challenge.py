"""Challenges as `errata generate` prints them."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Self


class Unrecognised(Exception):
    """Text that the oracle cannot judge. It counts as a fault, so that nothing passes unread."""


@dataclass(frozen=True)
class Key:
    line: int
    fix: str


@dataclass(frozen=True)
class Challenge:
    family: str
    kind: str
    prompt: str
    lines: tuple[str, ...]
    correct_lines: tuple[str, ...]
    key: Key | None
    figure: str = ""
    tests: str = ""

    @classmethod
    def from_json(cls, text: str) -> Self:
        fields = json.loads(text)
        key, figure = fields["key"], fields.get("figure")
        return cls(
            family=fields["family"],
            kind=fields["kind"],
            prompt=fields["prompt"],
            lines=tuple(fields["lines"]),
            correct_lines=tuple(fields["correct_lines"]),
            key=Key(key["line"], key["fix"]) if key else None,
            figure=figure["description"] if figure else "",
            tests=fields.get("tests") or "",
        )


def generate(errata: Path, subject: str, count: int, seed: int) -> list[Challenge]:
    """Draws `count` challenges at each difficulty."""
    challenges: list[Challenge] = []
    for difficulty in ("beginner", "intermediate", "advanced"):
        options = ["--subject", subject, "--difficulty", difficulty, "--count", str(count), "--seed", str(seed)]
        printed = subprocess.check_output([errata.resolve(), "generate", *options], encoding="utf-8")
        challenges += map(Challenge.from_json, printed.splitlines())
    return challenges
