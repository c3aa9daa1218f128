"""Money, percentages, ratio and proportion."""

from sympy import Expr, Tuple

from oracle.latex import parse
from oracle.prompt import Prompt
from oracle.working import Answer, Working, family


@family("maths/shopping-bill")
def shopping_bill(p: Prompt, w: Working) -> Answer:
    cheap, pence, dear = p.numbers(r"buys # \D+ at #p each and #")
    paid = p.number("change from £#")
    first = w.value(w.value(cheap * pence) / 100)
    if p.which("Find the change", "Find the price of one") == "Find the change":
        price = p.number("£# each")
        w.value(paid - w.value(first + w.value(dear * price)))
        return paid - cheap * pence / 100 - dear * price
    change = p.number("is £#")
    w.value(w.value(w.value(paid - change) - first) / dear)
    return (paid - change - cheap * pence / 100) / dear


def _changes(p: Prompt) -> list[Expr]:
    """Each rise or fall, as a signed fraction."""
    return [parse(size) / (100 if way == "rises" else -100) for way, size in p.every("(rises|falls) by #%")]


@family("maths/percentage-change")
def percentage_change(p: Prompt, w: Working) -> Answer:
    if p.which("final price", "profit as a percentage of the cost") == "final price":
        price = start = p.number("is £#")
        first, second = _changes(p)
        for change in (first, second):
            size = w.value(abs(change) * price)
            price = w.value(price + size if change > 0 else price - size)
        return start * (1 + first) * (1 + second)
    bought, cost = p.numbers(r"buys # \D+ at £#")
    sold, price = p.numbers("sells # at £#")
    clearance = 0 if p.says("cannot sell the rest") else p.number("the rest at £#")
    takings = sold * price + (bought - sold) * clearance
    outlay = w.value(bought * cost)
    w.value(100 * w.value(w.value(takings) - outlay) / outlay)
    return 100 * (takings / (bought * cost) - 1)


@family("maths/percentage-multipliers")
def percentage_multipliers(p: Prompt, w: Working) -> Answer:
    amount = p.number("£#")
    asked = p.which("final price", "original price", "value lost", "interest earned")
    if asked.endswith("price"):
        first, second = _changes(p)
        direction = 1 if asked == "final price" else -1
        overall = w.value(w.value(1 + first) * w.value(1 + second))
        w.value(amount * overall**direction)
        return amount * ((1 + first) * (1 + second)) ** direction
    rate, years = p.number("#%") / 100, p.number("in # years")
    sign = 1 if asked == "interest earned" else -1
    multiplier = w.value(1 + sign * w.value(rate))
    w.value(sign * (w.value(amount * multiplier**years) - amount))
    return amount * abs((1 + sign * rate) ** years - 1)


@family("maths/proportion")
def proportion(p: Prompt, w: Working) -> Answer:
    match p.which("real length of the path in km", "How much is left", "How many days.*in all"):
        case "real length of the path in km":
            scale = p.number("1 : #")
            first, second = p.numbers("runs # cm .* then # cm")
            centimetres = w.value(w.value(first + second) * scale)
            w.value(w.value(centimetres / 100) / 1000)
            return (first + second) * scale / 10**5
        case "How much is left":
            serves, uses = p.numbers("for # people uses # (?:g|ml)")
            stock, guests = p.numbers("has # (?:kg|litres?) .* for # people")
            needed = w.value(w.value(uses / serves) * guests)
            w.value(w.value(stock * 1000) - needed)
            return 1000 * stock - uses * guests / serves
        case _:
            team, days, done, extra = p.numbers(r"# \D+ would take # days.*After # days?, # more")
            work = w.value(team * w.value(days - done))
            w.value(done + w.value(work / (team + extra)))
            return (team * days + extra * done) / (team + extra)


@family("maths/sharing-in-a-ratio")
def sharing_in_a_ratio(p: Prompt, w: Working) -> Answer:
    if len(p.formulas) == 2:
        return _linked_ratios(p, w)
    names = p.words("has (.+?), (.+?) and (.+?) in the ratio")
    parts = dict(zip(names, p.numbers("# : # : #"), strict=True))
    total = sum(parts.values())
    if p.which("total amount", "difference") == "total amount":
        excess, more, less = p.words(r"has # \w+ more (.+?) than (.+?)\.")
        one = w.value(parse(excess) / w.value(parts[more] - parts[less]))
        w.value(one * w.value(total))
        return parse(excess) * total / (parts[more] - parts[less])
    more, less = p.words(r"amounts of (.+?) and (.+?)\.")
    amount = p.number(r"# \w+ in all")
    one = w.value(amount / w.value(total))
    w.value(w.value(one * parts[more]) - w.value(one * parts[less]))
    return amount * abs(parts[more] - parts[less]) / total


def _linked_ratios(p: Prompt, w: Working) -> Answer:
    p.which("total amount")
    a, b, c, d = p.numbers("# : #.*?# : #")
    first, _ = p.words(r"has (.+?) and (.+?) in the ratio .*?, and \2 and")
    amount = p.number(rf"has # \w+ of {first}")
    expected = (a * c, b * c, b * d)
    shown = Tuple(*map(parse, w.claim.split(":")))
    w.judge(len({ours / theirs for ours, theirs in zip(expected, shown, strict=True)}) == 1, shown, expected)
    w.value(w.value(amount / shown[0]) * w.value(sum(shown)))
    return amount * (1 + b / a + b / a * d / c)
