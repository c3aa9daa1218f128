"""Circuits and electrical energy."""

from oracle.prompt import Prompt
from oracle.working import Answer, Working, family


@family("science/resistor-networks")
def resistor_networks(p: Prompt, w: Working) -> Answer:
    resistors, supply = p.series("Resistors of (.*?) are in"), p.number("supply of # V")
    shape = p.which("are in series", "The pair is in series", "in parallel across")
    if shape == "are in series":
        chosen = p.number("power of the # Ω")
        current = w.value(supply / w.value(sum(resistors)))
        w.value(w.value(current * chosen) * current)
        return (supply / sum(resistors)) ** 2 * chosen
    combined = 1 / sum(1 / each for each in resistors)
    if shape == "in parallel across":
        current = w.value(sum(w.value(supply / each) for each in resistors))
        if p.which("combined resistance", "total power") == "total power":
            w.value(supply * current)
            return supply**2 / combined
        w.value(supply / current)
        return combined
    series, chosen = p.number("a resistor of # Ω"), p.number("the # Ω resistor")
    pair = w.value(combined)
    voltage = w.value(pair * w.value(supply / w.value(pair + series)))
    current = w.value(voltage / chosen)
    true_voltage = supply * combined / (combined + series)
    if p.which("Find the current", "Find the power") == "Find the current":
        return true_voltage / chosen
    w.value(voltage * current)
    return true_voltage**2 / chosen


@family("science/electrical-energy")
def electrical_energy(p: Prompt, w: Working) -> Answer:
    minutes = p.number("# minutes")
    if p.which("cost in pounds", "energy transferred") == "cost in pounds":
        amps, volts = p.numbers("# A from the # V")
        pence, days = p.number("#p per kWh"), p.number("# days")
        kilowatts = w.value(w.value(amps * volts) / 1000)
        w.value(w.value(kilowatts * w.value(minutes / 60) * days) * pence / 100)
        return amps * volts * 60 * minutes * days / 3_600_000 * pence / 100
    resistance = p.number("resistance # Ω")
    if p.says("# mA"):
        amps = p.number("# mA") / 1000
        current = w.value(amps)
        voltage = w.value(current * resistance)
    else:
        voltage = p.number("# V across")
        amps = voltage / resistance
        current = w.value(amps)
    w.value(w.value(current * w.value(60 * minutes)) * voltage)
    return amps**2 * resistance * 60 * minutes
