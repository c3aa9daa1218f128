"""Compares the oracle's verdict on worked maths or science with the key."""

from collections.abc import Iterator, Sequence

from sympy import Rational

from oracle import maths, science  # noqa: F401 (importing them registers the families)
from oracle.algebra import rounded, same
from oracle.challenge import Challenge, Unrecognised
from oracle.prompt import Prompt
from oracle.working import FAMILIES, Answer, Working

# How far rounding on the way may move an answer before a learner who kept every digit would call it wrong.
DRIFT = Rational(4, 1000)
# How near to the correct answer a planted one could pass for the same answer, rounded differently.
NEAR = Rational(1, 100)


def faults(challenge: Challenge) -> Iterator[str]:
    prompt = Prompt(f"{challenge.prompt} {challenge.figure}")
    correct, truth = _walk(challenge.family, prompt, challenge.correct_lines)
    for line, reason in correct.failures.items():
        yield f"a correct line does not follow: line {line}, {reason}"
    if not (_reaches(correct, truth) or _drifts_from(correct, truth, prompt)):
        yield f"the correct lines miss the true answer: {correct.result} for {truth}"
    if challenge.key is None:
        return
    planted, _ = _walk(challenge.family, prompt, challenge.lines)
    if set(planted.failures) != {challenge.key.line}:
        yield f"the key is not the one line that fails: key {challenge.key.line}, failing {planted.failures}"
    if _reaches(planted, truth) or same(planted.result, correct.result):
        yield f"the planted lines reach the true answer: {planted.result}"
    elif (correct.roundings or planted.roundings) and abs(planted.result / correct.result - 1) <= NEAR:
        yield f"the planted answer could pass for rounding: {planted.result} for {correct.result}"


def _walk(name: str, prompt: Prompt, lines: Sequence[str]) -> tuple[Working, Answer]:
    if name not in FAMILIES:
        raise Unrecognised("unknown family")
    working = Working(lines, prompt.places())
    truth = FAMILIES[name](prompt, working)
    if working.remaining:
        raise Unrecognised(f"a line too many, {working.line!r}")
    return working, truth


def _reaches(working: Working, truth: Answer) -> bool:
    places = working.roundings.get(working.last)
    return same(working.result, truth if places is None else rounded(truth, places))


def _drifts_from(working: Working, truth: Answer, prompt: Prompt) -> bool:
    """Whether the answer is near the true one, and is off because of rounding that the prompt asked for."""
    rounded_early = any(line != working.last for line in working.roundings)
    if not (rounded_early and prompt.says("[Rr]ound|nearest")):
        return False
    places = working.roundings.get(working.last)
    last_rounding = 0 if places is None else Rational(1, 2 * 10**places)
    return bool(abs(working.result - truth) <= DRIFT * abs(truth) + last_rounding)
