"""Everything that is wrong with one challenge."""

from oracle import programs, steps
from oracle.challenge import Challenge

_CHECKS = {"steps": steps.faults, "code": programs.faults}


def faults(challenge: Challenge) -> list[str]:
    """Each fault reads `what is wrong: details`."""
    found = []
    if challenge.key is None and challenge.lines != challenge.correct_lines:
        found.append("a clean challenge differs from its correct lines")
    try:
        found += _CHECKS[challenge.kind](challenge)
    except Exception as error:  # Text of a new shape can break a check in any way, and the run should still name it.
        found.append(f"not recognised: {error!r}")
    return found
