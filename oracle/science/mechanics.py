"""Motion, forces and energy."""

from sympy import Expr, sqrt

from oracle.prompt import Prompt
from oracle.working import Answer, Working, family


def _gravity(p: Prompt) -> Expr:
    return p.number("g as # N/kg")


@family("science/average-speed")
def average_speed(p: Prompt, w: Working) -> Answer:
    p.which("Find the average speed")
    speed, time, later_speed, extent = p.numbers("at # m/s for # s, then at # m/s for #")
    first = w.value(speed * time)
    if p.which(r"then .* for # s\.", r"then .* for # m\.").endswith(r"s\."):
        true_distance, true_time = later_speed * extent, extent
        distance, later_time = w.value(true_distance), true_time
    else:
        true_distance, true_time = extent, extent / later_speed
        distance, later_time = true_distance, w.value(true_time)
    w.value(w.value(first + distance) / w.value(time + later_time))
    return (speed * time + true_distance) / (time + true_time)


@family("science/velocity-time-graph")
def velocity_time_graph(p: Prompt, w: Working) -> Answer:
    start = p.number("rises from # m/s at 0 s")
    rise, level, end = p.numbers("at # s, stays level until # s, then falls to 0 m/s at # s")
    if p.says("to v m/s"):
        true_top = start + p.number("accelerates at #") * rise
        top = w.value(true_top)
    else:
        top = true_top = p.number("at 0 s to # m/s")
    stages = [(start + top) * rise / 2, top * (level - rise), top * (end - level) / 2]
    shown = w.value(sum(map(w.value, stages)))
    distance = true_top * end - (true_top - start) * rise / 2 - true_top * (end - level) / 2
    if p.which("distance travelled", "average speed") == "distance travelled":
        return distance
    w.value(shown / end)
    return distance / end


@family("science/force-and-acceleration")
def force_and_acceleration(p: Prompt, w: Working) -> Answer:
    true_mass = sum(p.numbers("# kg.*? # kg"))
    mass = w.value(true_mass)
    asked = p.which("Find its acceleration", "driving force", "upwards.*tension")
    if asked == "Find its acceleration":
        drag = 0 if p.says("Ignore air resistance") else p.number("resistance is # N")
        push = p.number("thrust is # N") - drag
        w.value(w.value(push - w.value(mass * _gravity(p))) / mass)
        return push / true_mass - _gravity(p)
    before, after, time = p.numbers("from # m/s to # m/s in # s")
    acceleration = (after - before) / time
    resultant = w.value(mass * w.value(acceleration))
    if asked == "driving force":
        resistance = p.number("resistance of # N")
        w.value(resultant + resistance)
        return true_mass * acceleration + resistance
    w.value(resultant + w.value(mass * _gravity(p)))
    return true_mass * (acceleration + _gravity(p))


@family("science/balancing-moments")
def balancing_moments(p: Prompt, w: Working) -> Answer:
    g, box = _gravity(p), p.number("box of mass # kg")
    weight = w.value(box * g)
    if p.says("from that end"):
        true_arm = p.number("pivot # m from its left end") - p.number("# m from that end")
        arm = w.value(true_arm)
    else:
        arm = true_arm = p.number("# m left of the pivot")
    moment, true_moment = w.value(weight * arm), box * g * true_arm
    if p.which("light plank", "uniform plank") == "uniform plank":
        length, plank, pivot = p.numbers("# m long weighs # N.*? pivot # m")
        clockwise = plank * (length / 2 - pivot)
        moment, true_moment = w.value(moment - w.value(clockwise)), true_moment - clockwise
    if p.which("Find its mass", "How far right") == "Find its mass":
        reach = p.number("# m right of the pivot")
        w.value(w.value(moment / reach) / g)
        return true_moment / (reach * g)
    sack = p.number("sack of mass # kg")
    w.value(moment / w.value(sack * g))
    return true_moment / (sack * g)


@family("science/energy-on-a-slope")
def energy_on_a_slope(p: Prompt, w: Working) -> Answer:
    mass, top, bottom = p.numbers("mass # kg .*from rest, from a height of # m to a height of # m")
    released = mass * _gravity(p) * (top - bottom)
    potential = w.value(mass * _gravity(p) * w.value(top - bottom))
    asked = p.which("Find the final speed", "Find the energy wasted", "Find the average resistive force")
    if asked == "Find the final speed":
        friction = p.number("force is # N") * p.number("# m long")
        w.value(sqrt(2 * w.value(potential - w.value(friction)) / mass))
        return sqrt(2 * (released - friction) / mass)
    kinetic = mass * p.number("reaching # m/s") ** 2 / 2
    wasted = w.value(potential - w.value(kinetic))
    if asked == "Find the energy wasted":
        return released - kinetic
    w.value(wasted / p.number("# m long"))
    return (released - kinetic) / p.number("# m long")
