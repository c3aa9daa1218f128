"""Angles, areas and volumes."""

from sympy import Expr, pi

from oracle.prompt import Prompt
from oracle.working import Answer, Working, family

_SIDES = {"quadrilateral": 4, "pentagon": 5, "hexagon": 6, "heptagon": 7, "octagon": 8}


@family("maths/missing-angle")
def missing_angle(p: Prompt, w: Working) -> Answer:
    if p.says("BCD is a straight line, AB = AC"):
        return _adjoining_triangles(p, w)
    sides, given = _SIDES[p.which(*_SIDES)], p.series(r"angles of (.*?)\.")
    equal = p.number("other # angles are each x")
    left = w.value(w.value(180 * (sides - 2)) - w.value(sum(given)))
    angle = w.value(left / equal)
    # The exterior angles of any polygon make one full turn.
    exterior = (360 - sum(180 - each for each in given)) / (sides - len(given))
    if p.which("Find x", "exterior angle next to x") == "Find x":
        return 180 - exterior
    w.value(180 - angle)
    return exterior


def _adjoining_triangles(p: Prompt, w: Working) -> Answer:
    apex = p.number("BAC is #°")
    base = w.value(w.value(180 - apex) / 2)
    outside = w.value(180 - base)
    if p.which("AC = CD.*the angle ADC", "the angle CAD") == "the angle CAD":
        far = p.number("ADC is #°")
        w.value(180 - outside - far)
        return 90 - apex / 2 - far
    w.value(w.value(180 - outside) / 2)
    return 45 - apex / 4


@family("maths/compound-area")
def compound_area(p: Prompt, w: Working) -> Answer:
    shown, area = _l_shape(p, w) if p.says("L-shaped") else _topped_rectangle(p, w)
    if p.which("Find its area", "Find the cost") == "Find its area":
        return area
    price = p.number("£# a square metre")
    w.value(shown * price)
    return area * price


def _l_shape(p: Prompt, w: Working) -> tuple[Expr, Expr]:
    """The area as shown, and as it truly is."""
    bottom, top = p.numbers(r"# \w+ along the bottom and # \w+ along the top")
    left, right = p.numbers("left side is # .*?right side is #")
    upper = w.value(top * w.value(left - right))
    return w.value(upper + w.value(bottom * right)), bottom * left - (bottom - top) * (left - right)


def _topped_rectangle(p: Prompt, w: Working) -> tuple[Expr, Expr]:
    """The area as shown, and as it truly is."""
    width, height = p.numbers(r"# \w+ wide and # \w+ high")
    shape = p.which("triangle on", "semicircle added", "semicircle cut out")
    if shape == "triangle on":
        whole = p.number("whole shape is #")
        top, true_top = w.value(width * w.value(whole - height) / 2), width * (whole - height) / 2
    else:
        top, true_top = w.value(_circle(w, width) / 2), pi * width**2 / 8
    sign = -1 if shape == "semicircle cut out" else 1
    return w.value(w.value(width * height) + sign * top), width * height + sign * true_top


def _circle(w: Working, diameter: Expr) -> Expr:
    return w.value(pi * w.value(diameter / 2) ** 2)


@family("maths/tank-capacity")
def tank_capacity(p: Prompt, w: Working) -> Answer:
    match p.which("cylinder", "right-angled triangle", "trapezium"):
        case "cylinder":
            diameter = p.number("diameter of # cm")
            area, end = pi * diameter**2 / 4, _circle(w, diameter)
        case "trapezium":
            depth, top, bottom = p.numbers("# cm deep, # cm wide at the top and # cm")
            area = depth * (top + bottom) / 2
            end = w.value(area)
        case _:
            area = p.number("base # cm") * p.number("height # cm") / 2
            end = w.value(area)
    length = p.number("# m long")
    litres = w.value(w.value(end * w.value(100 * length)) / 1000)
    if p.which("How many litres", "How long") == "How many litres":
        return area * length / 10
    flow = p.number("# litres a minute")
    w.value(litres / flow)
    return area * length / 10 / flow
