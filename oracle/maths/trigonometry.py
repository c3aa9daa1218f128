"""Triangles, with angles in degrees."""

from sympy import acos, atan, cos, sin, sqrt, tan

from oracle.latex import DEGREE
from oracle.prompt import Prompt
from oracle.working import Answer, Working, family


@family("maths/right-angled-triangles")
def right_angled(p: Prompt, w: Working) -> Answer:
    p.which("D is on AC and BD is at right angles to AC")
    ab, a = p.number("AB is #"), p.number("angle A is #") * DEGREE
    true_bd, true_ad = ab * sin(a), ab * cos(a)
    bd, ad = w.value(true_bd), w.value(true_ad)
    asked = p.which("Find angle C", "Find AC", "Find the area of ABC")
    if asked == "Find angle C":
        ac = p.number("AC is #")
        w.value(atan(w.value(bd / w.value(ac - ad))) / DEGREE)
        return acos((ac - true_ad) / sqrt(ab**2 + ac**2 - 2 * ab * ac * cos(a))) / DEGREE
    if p.says("angle C is"):
        c = p.number("angle C is #") * DEGREE
        dc, true_ac = w.value(bd / tan(c)), ab * sin(a + c) / sin(c)
    else:
        bc = p.number("BC is #")
        dc, true_ac = w.value(sqrt(bc**2 - bd**2)), true_ad + sqrt(bc**2 - true_bd**2)
    ac = w.value(ad + dc)
    if asked == "Find AC":
        return true_ac
    w.value(ac * bd / 2)
    return true_ac * true_bd / 2


@family("maths/sine-and-cosine-rules")
def any_triangle(p: Prompt, w: Working) -> Answer:
    if p.says("angle C is"):
        return _sine_rule(p, w)
    b, c = p.number("AC is #"), p.number("AB is #")
    squares = w.value(b**2 + c**2)
    asked = p.which("Find BC", "Find angle A", "Find its area")
    if asked == "Find BC":
        angle = p.number("angle A is #") * DEGREE
        w.value(sqrt(w.value(squares - w.value(2 * b * c * cos(angle)))))
        return sqrt((b - c * cos(angle)) ** 2 + (c * sin(angle)) ** 2)
    a = p.number("BC is #")
    angle = w.value(acos(w.value(w.value(squares - a**2) / (2 * b * c))) / DEGREE)
    if asked == "Find angle A":
        return acos((b**2 + c**2 - a**2) / (2 * b * c)) / DEGREE
    w.value(b * c * sin(angle * DEGREE) / 2)
    half = (a + b + c) / 2
    return sqrt(half * (half - a) * (half - b) * (half - c))


def _sine_rule(p: Prompt, w: Working) -> Answer:
    p.which("Find its area")
    ac, a, c = p.numbers("AC is # .*?angle A is #° and angle C is #°")
    ratio = w.value(ac / sin(w.value(180 - a - c) * DEGREE))
    ab = w.value(ratio * sin(c * DEGREE))
    w.value(ab * ac * sin(a * DEGREE) / 2)
    return ac**2 * sin(a * DEGREE) * sin(c * DEGREE) / (2 * sin((a + c) * DEGREE))
