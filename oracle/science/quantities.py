"""Problems that turn on converting units: measures, heating and gases."""

from sympy import Expr, Rational, prod

from oracle.prompt import Prompt
from oracle.working import Answer, Working, family

_CENTIMETRES = {"mm": Rational(1, 10), "cm": 1, "m": 100}
_KILOGRAMS = {"g": Rational(1, 1000), "kg": 1}
_SECONDS = {"s": 1, "minute": 60, "minutes": 60}
_WATTS = {"W": 1, "kW": 1000}


def _converted(p: Prompt, w: Working, lead: str, factors: dict[str, Expr]) -> tuple[Expr, Expr]:
    """The quantity after the words `lead` in the base unit, as shown and as it truly is."""
    size, unit = p.words(rf"{lead} # ({'|'.join(factors)})\b")
    return w.scaled(Rational(size), factors[unit]), Rational(size) * factors[unit]


@family("science/mixed-units")
def mixed_units(p: Prompt, w: Working) -> Answer:
    asked = p.which("speed in m/s", "density in g/cm³, and then in kg/m³", "How many minutes")
    if asked == "speed in m/s":
        kilometres, minutes, seconds = p.numbers("# km in # minutes? # seconds?")
        metres = w.value(1000 * kilometres)
        w.value(metres / w.value(w.value(60 * minutes) + seconds))
        return 1000 * kilometres / (60 * minutes + seconds)
    edges = [(Rational(size), _CENTIMETRES[unit]) for size, unit in p.every(r"# (mm|cm|m)\b")]
    volume = w.value(prod([w.scaled(size, factor) for size, factor in edges]))
    cubic_metres = prod(size * factor / 100 for size, factor in edges)
    if asked == "How many minutes":
        flow = p.number("# litres a minute")
        w.value(w.value(volume / 1000) / flow)
        return 1000 * cubic_metres / flow
    mass = p.number("mass of # kg")
    w.value(1000 * w.value(w.value(1000 * mass) / volume))
    return mass / cubic_metres


@family("science/heating-efficiency")
def heating_efficiency(p: Prompt, w: Working) -> Answer:
    cold, hot = p.numbers("from # °C to # °C")
    capacity = p.number("# J/kg")
    mass, true_mass = _converted(p, w, "heats", _KILOGRAMS)
    useful, true_useful = w.value(mass * capacity * w.value(hot - cold)), true_mass * capacity * (hot - cold)
    if p.which("percentage efficiency", "time taken in seconds") == "percentage efficiency":
        time, true_time = _converted(p, w, "°C in", _SECONDS)
        power, true_power = _converted(p, w, "rated at", _WATTS)
        w.value(100 * useful / w.value(power * time))
        return 100 * true_useful / (true_power * true_time)
    efficiency = p.number("#% efficient") / 100
    supplied = w.value(useful / efficiency)
    power, true_power = _converted(p, w, "rated at", _WATTS)
    w.value(supplied / power)
    return true_useful / (efficiency * true_power)


@family("science/gas-laws")
def gas_laws(p: Prompt, w: Working) -> Answer:
    zero = p.number("0 °C as # K")
    asked = p.which("Find its volume", "Find the mass", "Find the pressure")
    if asked == "Find its volume":
        volume, p1, t1, p2, t2 = p.numbers("# cm³ at # kPa and # °C.*? at # kPa and # °C")
        before, after = w.value(t1 + zero), w.value(t2 + zero)
        w.value(w.value(volume * p1 / p2) * after / before)
        return p1 * volume / (t1 + zero) * (t2 + zero) / p2
    r, molar_mass = p.number("R as #"), p.number("# g/mol")
    litres, celsius = p.number("# dm³"), p.number(r"# °C\.")
    if asked == "Find the mass":
        kilopascals = p.number("# kPa")
        moles = w.value(w.value(1000 * kilopascals) * w.value(litres / 1000) / (r * w.value(celsius + zero)))
        w.value(moles * molar_mass)
        return kilopascals * litres * molar_mass / (r * (celsius + zero))
    mass = p.number("# g of")
    moles, volume = w.value(mass / molar_mass), w.value(litres / 1000)
    w.value(moles * r * w.value(celsius + zero) / volume)
    return 1000 * mass * r * (celsius + zero) / (molar_mass * litres)
