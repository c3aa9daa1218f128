import unittest
from dataclasses import replace

from oracle.challenge import Challenge, Key
from oracle.verdict import faults


def equation(*lines: str) -> tuple[str, ...]:
    return tuple(rf"\({line}\)" for line in lines)


def swapped(lines: tuple[str, ...], index: int, line: str) -> tuple[str, ...]:
    return (*lines[:index], line, *lines[index + 1 :])


EQUATION = Challenge(
    family="maths/equation-with-brackets",
    kind="steps",
    prompt=r"Solve \(2(x + 3) = 14\)",
    correct_lines=equation("2x + 6 = 14", "2x = 8", "x = 4"),
    lines=equation("2x + 6 = 14", "2x = 20", "x = 10"),
    key=Key(1, r"\(2x = 8\)"),
)
CIRCUIT = Challenge(
    family="science/resistor-networks",
    kind="steps",
    prompt="Resistors of 2 Ω and 20 Ω are in parallel across a supply of 24 V. Find their combined resistance. "
    "Round to 2 decimal places where needed.",
    correct_lines=equation(r"24 \div 2 = 12", r"24 \div 20 = 1.2", "12 + 1.2 = 13.2", r"24 \div 13.2 \approx 1.82"),
    lines=equation(r"24 \div 2 = 12", r"24 \div 20 = 1.2", "12 - 1.2 = 10.8", r"24 \div 10.8 \approx 2.22"),
    key=Key(2, r"\(12 + 1.2 = 13.2\)"),
)
PROGRAM = Challenge(
    family="code/double",
    kind="code",
    prompt="`double(n)` should give twice `n`.",
    correct_lines=("def double(n):", "    return n * 2"),
    lines=("def double(n):", "    return n + 2"),
    key=Key(1, "return n * 2"),
    tests="assert double(3) == 6",
)


class VerdictTest(unittest.TestCase):
    def assert_fault(self, challenge: Challenge, start: str) -> None:
        found = faults(challenge)
        self.assertTrue(any(fault.startswith(start) for fault in found), found)

    def test_sound_challenges_pass(self) -> None:
        for challenge in (EQUATION, CIRCUIT, PROGRAM):
            self.assertEqual(faults(challenge), [])
            self.assertEqual(faults(replace(challenge, lines=challenge.correct_lines, key=None)), [])

    def test_wrong_key_line(self) -> None:
        for challenge in (EQUATION, CIRCUIT):
            self.assert_fault(replace(challenge, key=Key(0, "")), "the key is not")

    def test_second_bad_line(self) -> None:
        self.assert_fault(replace(EQUATION, lines=swapped(EQUATION.lines, 2, r"\(x = 18\)")), "the key is not")

    def test_slip_that_is_not_carried_forward(self) -> None:
        challenge = replace(CIRCUIT, lines=swapped(CIRCUIT.lines, 3, CIRCUIT.correct_lines[3]))
        self.assert_fault(challenge, "the key is not")
        self.assert_fault(challenge, "the planted lines reach")

    def test_false_clean_line(self) -> None:
        for challenge in (EQUATION, CIRCUIT):
            clean = replace(challenge, correct_lines=challenge.lines, key=None)
            self.assert_fault(clean, "a correct line does not follow")
            self.assert_fault(clean, "the correct lines miss")

    def test_slip_without_a_key(self) -> None:
        self.assert_fault(replace(EQUATION, key=None), "a clean challenge differs")

    def test_bad_rounding_or_working(self) -> None:
        for line in equation(
            r"24 \div 13.2 \approx 1.81",
            r"24 \div 13.2 \approx 1.8",
            r"24 \div 13.2 = 1.82",
            r"24 \times 13.2 \approx 1.82",
        ):
            with self.subTest(line):
                lines = swapped(CIRCUIT.correct_lines, 3, line)
                self.assert_fault(replace(CIRCUIT, correct_lines=lines), "a correct line does not follow")

    def test_slip_that_could_pass_for_rounding(self) -> None:
        lines = (*CIRCUIT.correct_lines[:2], *equation("12 + 1.2 = 13.3", r"24 \div 13.3 \approx 1.80"))
        self.assertEqual(faults(replace(CIRCUIT, lines=lines)), [])
        lines = (*CIRCUIT.correct_lines[:2], *equation("12 + 1.2 = 13.1", r"24 \div 13.1 \approx 1.83"))
        self.assert_fault(replace(CIRCUIT, lines=lines), "the planted answer could pass")

    def test_unfinished_answer(self) -> None:
        self.assert_fault(replace(EQUATION, correct_lines=EQUATION.correct_lines[:2]), "a correct line does not follow")

    def test_nothing_is_skipped(self) -> None:
        for challenge in (
            replace(EQUATION, family="maths/unheard-of"),
            replace(EQUATION, kind="unheard-of"),
            replace(CIRCUIT, prompt=CIRCUIT.prompt.replace("combined resistance", "colour")),
            replace(CIRCUIT, lines=CIRCUIT.lines[:-1]),
            replace(CIRCUIT, lines=CIRCUIT.lines * 2),
        ):
            self.assert_fault(challenge, "not recognised")

    def test_corrupted_programs(self) -> None:
        self.assert_fault(replace(PROGRAM, correct_lines=PROGRAM.lines), "the correct lines fail")
        self.assert_fault(replace(PROGRAM, tests="assert double(2) == 4"), "the planted lines pass")
        self.assert_fault(replace(PROGRAM, key=Key(0, "return n * 2")), "the fix fails")
        self.assert_fault(replace(PROGRAM, lines=("def double(n):", "    return n +")), "the planted lines do not")

    def test_endless_loop_fails_the_tests(self) -> None:
        self.assertEqual(faults(replace(PROGRAM, lines=("def double(n):", "    while True: pass"))), [])
