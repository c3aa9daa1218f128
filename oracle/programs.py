"""Runs code challenges against their tests in CPython."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import cache

from oracle.challenge import Challenge

# A planted bug may loop or allocate for ever. The timer counts CPU time, so a busy machine cannot fail a good program.
_RUNNER = """
import resource, signal, sys
resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
signal.setitimer(signal.ITIMER_PROF, 0.5)
exec(sys.stdin.read(), {"__name__": "__main__"})
"""
_WALL_SECONDS = 30


def faults(challenge: Challenge) -> Iterator[str]:
    if not passes(challenge.correct_lines, challenge.tests):
        yield "the correct lines fail the tests"
    if challenge.key is None:
        return
    if not _compiles(challenge.lines):
        yield "the planted lines do not compile"
    if passes(challenge.lines, challenge.tests):
        yield "the planted lines pass the tests"
    fixed = list(challenge.lines)
    planted = fixed[challenge.key.line]
    fixed[challenge.key.line] = planted.removesuffix(planted.lstrip()) + challenge.key.fix
    if not passes(tuple(fixed), challenge.tests):
        yield f"the fix fails the tests: line {challenge.key.line}, {challenge.key.fix}"


def _compiles(lines: Sequence[str]) -> bool:
    try:
        compile("\n".join(lines), "<challenge>", "exec")
    except SyntaxError:
        return False
    return True


@cache
def passes(lines: tuple[str, ...], tests: str) -> bool:
    command = [sys.executable, "-I", "-S", "-c", _RUNNER]
    source = "\n".join([*lines, tests]).encode()
    return subprocess.run(command, input=source, capture_output=True, timeout=_WALL_SECONDS).returncode == 0
