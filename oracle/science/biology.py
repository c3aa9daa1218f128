"""Microscopy, sampling and inheritance."""

from itertools import product

from sympy import Expr, Rational, sqrt

from oracle.prompt import Prompt
from oracle.working import Answer, Working, family


@family("science/magnification")
def magnification(p: Prompt, w: Working) -> Answer:
    match p.which("objective.*real length in μm", "scale bar.*real length in μm", "graticule.*magnification"):
        case "objective.*real length in μm":
            eyepiece, objective, image = p.numbers("×# eyepiece and a ×# objective.* is # cm")
            power = w.value(eyepiece * objective)
            w.value(1000 * w.value(w.value(10 * image) / power))
            return 10_000 * image / (eyepiece * objective)
        case "scale bar.*real length in μm":
            image, bar, label = p.numbers("is # mm long.*bar is # mm long and is labelled # μm")
            power = w.value(w.value(1000 * bar) / label)
            w.value(w.value(1000 * image) / power)
            return label * image / bar
        case _:
            divisions, stage, cell, drawing = p.numbers("# divisions .*? # mm .*? # divisions.*? # mm")
            real = w.value(cell * w.value(w.value(1000 * stage) / divisions))
            w.value(w.value(1000 * drawing) / real)
            return drawing * divisions / (cell * stage)


@family("science/quadrat-estimate")
def quadrat_estimate(p: Prompt, w: Working) -> Answer:
    p.which("Estimate the number")
    length, width = p.numbers("# m by # m")
    grass = length * width - (p.number("pond of # m²") if p.says("pond") else 0)
    side = p.number("side # cm") / 100 if p.says("side # cm") else p.number("side # m")
    counts = p.series(r"hold (.*?)\.")
    density = w.value(w.value(sum(counts)) / len(counts))
    if side != 1:
        density = w.value(density / w.value(side**2))
    w.value(density * w.value(grass))
    return sum(counts) * grass / (len(counts) * side**2)


@family("science/expected-offspring")
def expected_offspring(p: Prompt, w: Working) -> Answer:
    if p.says("Hardy–Weinberg"):
        return _hardy_weinberg(p, w)
    count = p.number("Of # offspring")
    first, second = (_chance(p, trait) for trait in p.words(r"have both (.+?) and (.+?)\?"))
    shown, chance = w.value(w.value(first) * w.value(second)), first * second
    if p.which("expected to have", "expected not to have") == "expected not to have":
        shown, chance = w.value(1 - shown), 1 - chance
    w.value(shown * count)
    return chance * count


def _chance(p: Prompt, trait: str) -> Expr:
    """Counts the cells of a Punnett square that show the trait."""
    (allele,) = p.words(rf"for {trait} \((\w)\)")
    parents = ([each for each in parent if each.lower() == allele.lower()] for parent in p.words(r"from (\w+) × (\w+)"))
    dominant = [any(each.isupper() for each in cell) for cell in product(*parents)]
    return Rational(dominant.count(allele.isupper()), len(dominant))


def _hardy_weinberg(p: Prompt, w: Working) -> Answer:
    p.which("recessive trait. Estimate how many are heterozygous")
    population, affected = p.numbers("Of # .*?, # have")
    recessive = w.value(sqrt(w.value(affected / population)))
    w.value(population * w.value(2 * recessive * w.value(1 - recessive)))
    return 2 * (sqrt(affected * population) - affected)
