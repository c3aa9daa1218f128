"""Moles, titrations and equilibria."""

import re
from collections import Counter

from sympy import Expr, Integer, Rational, prod

from oracle.challenge import Unrecognised
from oracle.prompt import Prompt
from oracle.working import Answer, Working, family

_SPECIES = r"[A-Z(][A-Za-z₀-₉()]*"
_SIDE = rf"\d*{_SPECIES}(?: \+ \d*{_SPECIES})*"
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")


def _atoms(species: str) -> Counter[str]:
    plain = species.translate(_SUBSCRIPTS)
    plain = re.sub(r"\((\w+)\)(\d+)", lambda group: group[1] * int(group[2]), plain)
    return Counter(atom for atom, count in re.findall(r"([A-Z][a-z]?)(\d*)", plain) for _ in range(int(count or 1)))


def _reaction(p: Prompt) -> tuple[dict[str, Expr], dict[str, Expr]]:
    """The coefficients of the reactants and of the products, once the equation is seen to balance."""
    left, right = (
        {species: Integer(count or 1) for count, species in re.findall(rf"(\d*)({_SPECIES})", side)}
        for side in p.words(f"({_SIDE}) [→⇌] ({_SIDE})")
    )
    before, after = (_atoms("".join(species * int(count) for species, count in side.items())) for side in (left, right))
    if before != after:
        raise Unrecognised("the equation does not balance")
    return left, right


@family("science/reacting-masses")
def reacting_masses(p: Prompt, w: Working) -> Answer:
    reactants, products = _reaction(p)
    atomic = {atom: Rational(mass) for atom, mass in p.every("([A-Z][a-z]?) = #")}
    grams, source = p.words(f"# g of ({_SPECIES}) (?:gives|can make)")
    (product,) = p.words(rf"(?:greatest mass|gives [\d.]+ g) of ({_SPECIES})")
    source_mass, product_mass = (
        sum(atomic[atom] * count for atom, count in _atoms(species).items()) for species in (source, product)
    )
    ratio = products[product] / reactants[source]
    moles = w.scaled(w.value(Rational(grams) / w.value(source_mass)), ratio)
    possible = w.value(moles * w.value(product_mass))
    greatest = Rational(grams) * ratio * product_mass / source_mass
    if p.which("greatest mass", "percentage yield") == "greatest mass":
        return greatest
    made = p.number("gives # g")
    w.value(100 * made / possible)
    return 100 * made / greatest


@family("science/titration")
def titration(p: Prompt, w: Working) -> Answer:
    reactants, _ = _reaction(p)
    alkali, acid = p.words(rf"of ({_SPECIES}) solution is titrated with \S+ mol/dm³ ({_SPECIES})")
    sample, strength = p.numbers("^# cm³ .*? with # mol/dm³")
    if p.says("burette"):
        start, end = p.numbers("from # cm³ to # cm³")
        titre, true_titre = w.value(end - start), end - start
    else:
        titre = true_titre = p.number("takes # cm³")
    ratio = reactants[alkali] / reactants[acid]
    moles = w.scaled(w.value(strength * w.value(titre / 1000)), ratio)
    concentration = w.value(moles / w.value(sample / 1000))
    per_mole = 1 if p.which("in mol/dm³", "in g/dm³") == "in mol/dm³" else p.number("formula mass is #")
    w.scaled(concentration, per_mole)
    return strength * true_titre * ratio / sample * per_mole


@family("science/equilibrium-constant")
def equilibrium_constant(p: Prompt, w: Working) -> Answer:
    p.which("starts with .* and nothing else.*Find the value of .*K_c")
    reactants, products = _reaction(p)
    volume = p.number("volume # dm³")
    given = {species: Rational(moles) for moles, species in p.every(f"# mol of ({_SPECIES})")}
    (product,) = products
    extent = given[product] / products[product]
    left = [given[species] - count * extent for species, count in reactants.items()]
    powers = [*(-count for count in reactants.values()), products[product]]

    def constant(concentrations: list[Expr]) -> Expr:
        return prod(each**power for each, power in zip(concentrations, powers, strict=True))

    shown = [*map(w.value, left), given[product]]
    w.value(constant([w.value(moles / volume) for moles in shown]))
    return constant([moles / volume for moles in [*left, given[product]]])
