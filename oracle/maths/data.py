"""Statistics and probability."""

from itertools import permutations, product

from sympy import Expr, Rational

from oracle.prompt import Prompt
from oracle.working import Answer, Working, family


@family("maths/mean-from-a-chart")
def mean_from_a_chart(p: Prompt, w: Working) -> Answer:
    p.which("(Find|estimate) the mean")
    # The figure's description repeats the bars, and keying them by their midpoints keeps one of each.
    bars = {
        (Rational(low) + Rational(high or low)) / 2: Rational(count)
        for count, low, high in p.every(r"# \w+ (?:of|with) #(?:–#)?")
    }
    totals = [w.value(value * count) for value, count in bars.items()]
    w.value(w.value(sum(totals)) / w.value(sum(bars.values())))
    return sum(value * count for value, count in bars.items()) / sum(bars.values())


@family("maths/means-and-totals")
def means_and_totals(p: Prompt, w: Working) -> Answer:
    shape = p.which("both groups together", "mean for group B", "One is added", "One is taken out")
    if shape == "both groups together":
        a, mean_a, b, mean_b = p.numbers(r"A has # \D+# \D+B has # \D+#")
        total = w.value(w.value(a * mean_a) + w.value(b * mean_b))
        w.value(total / w.value(a + b))
        return mean_a + (mean_b - mean_a) * b / (a + b)
    count, mean = p.numbers(r"of # \w+ is #")
    total = w.value(count * mean)
    if shape == "mean for group B":
        a, mean_a = p.numbers("A is # of them, with a mean of #")
        rest = w.value(total - w.value(a * mean_a))
        w.value(rest / w.value(count - a))
        return mean + (mean - mean_a) * a / (count - a)
    change, new_mean = 1 if shape == "One is added" else -1, p.number("becomes #")
    w.value(change * (w.value(w.value(count + change) * new_mean) - total))
    return new_mean + change * count * (new_mean - mean)


@family("maths/conditional-probability")
def conditional_probability(p: Prompt, w: Working) -> Answer:
    cause, prior = p.words("is ([a-z-]+) with probability #")
    chance = Rational(prior)
    given, otherwise = p.numbers(f"is # if it is {cause}, and # if")
    overall = otherwise + chance * (given - otherwise)
    both = w.value(chance * given)
    total = w.value(both + w.value(w.value(1 - chance) * otherwise))
    match p.which("How many", f"Find the probability that it is {cause}", "Find the probability that an? "):
        case "How many":
            w.value(p.number("How many of #") * total)
            return p.number("How many of #") * overall
        case "Find the probability that an? ":
            return overall
        case _:
            w.value(both / total)
            return chance * given / overall


@family("maths/two-picks")
def two_picks(p: Prompt, w: Working) -> Answer:
    counts = {kind: int(count) for count, kind in p.every("# ([a-z]+)")}
    removed = int(p.which("and kept", "put back") == "and kept")
    total = w.value(sum(counts.values()))

    def both_among(count: Expr) -> Expr:
        return w.value(count / total * (count - removed) / (total - removed))

    # The true answer comes from listing every pair of picks.
    bag = [kind for kind, count in counts.items() for _ in range(count)]
    pairs = list(permutations(bag, 2) if removed else product(bag, bag))
    shape = p.which("at least one", "the same kind", "different kinds")
    if shape == "at least one":
        (wanted,) = p.words("at least one is ([a-z]+)")
        w.value(1 - both_among(w.value(total - counts[wanted])))
        return Rational(sum(wanted in pair for pair in pairs), len(pairs))
    alike = w.value(sum(map(both_among, counts.values())))
    if shape == "different kinds":
        w.value(1 - alike)
    return Rational(sum((a == b) == (shape == "the same kind") for a, b in pairs), len(pairs))
