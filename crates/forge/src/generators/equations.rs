use crate::Generator;
use crate::working::{Q, Sum, Work};

pub const ALL: &[Generator] = &[Generator {
    id: "equation-with-brackets",
    topic: "equations",
    types: &["sign-error", "arithmetic-slip", "bracket-error", "unlike-terms", "wrong-operation"],
    build: with_brackets,
}];

/// `a + b(x + c) = dx + e`, with the bracket first or second.
fn with_brackets(w: &mut Work) -> Option<()> {
    let size = w.by_level(5, 7, 9);
    let (x, a, c) = (w.signed(2..=size), w.signed(2..=size + 3), w.signed(2..=size));
    let b = w.int(2..=size) * w.by_level(1, -1, -1);
    let d = w.int(1..=size);
    let e = a + b * (x + c) - d * x;
    w.require((b - d).abs() > 1 && e != 0 && a + b * c != 0)?;
    let letter = w.pick(&["x", "y", "n"]);
    let bracket_first = w.coin();
    let ordered = |mut terms: Vec<(i64, &str)>| {
        terms.rotate_left(usize::from(bracket_first));
        Sum::of(terms)
    };
    let right = Sum::of([(d, letter), (e, "")]);
    let bracket = format!("({})", Sum::of([(1, letter), (c, "")]));
    w.prompt(format_args!(r"Solve \({} = {right}\)", ordered(vec![(a, ""), (b, &bracket)])));

    let product = format_args!(r"\({b} \times ({c}) = {}\)", b * c);
    let spare = w
        .step(b * c)
        .slip("sign-error", -b * c, format_args!("The sign is wrong: {product}."))
        .also("bracket-error")
        .slip("bracket-error", c, format_args!("Everything in the bracket is multiplied: {product}."))
        .show(|&spare| format!(r"\({} = {right}\)", ordered(vec![(a, ""), (b, letter), (spare, "")])));

    let sum = format_args!(r"\({} = {}\)", Sum::of([(a, ""), (spare, "")]), a + spare);
    let (slope, constant) = w
        .step((b, a + spare))
        .slip("arithmetic-slip", (b, a - spare), format_args!("Each number keeps its sign: {sum}."))
        .also("sign-error")
        .slip("arithmetic-slip", (b, a + spare + 2), format_args!("The numbers are added wrongly: {sum}."))
        .slip(
            "unlike-terms",
            (b + a, spare),
            format_args!(r"\({a}\) has no \({letter}\), so it joins the other number: {sum}."),
        )
        .show(|&(slope, constant)| format!(r"\({} = {right}\)", Sum::of([(slope, letter), (constant, "")])));

    let (slope, total) = w
        .step((slope - d, e - constant))
        .slip(
            "wrong-operation",
            (slope + d, e - constant),
            format_args!(r"\({}\) is taken from both sides, not added.", Sum::of([(d, letter)])),
        )
        .also("sign-error")
        .slip(
            "sign-error",
            (slope - d, e + constant),
            format_args!(r"\({constant}\) changes sign when it moves across."),
        )
        .also("wrong-operation")
        .show(|&(slope, total)| format!(r"\({} = {total}\)", Sum::of([(slope, letter)])));
    w.require(slope.abs() > 1)?;

    let quotient = Q::from(total) / slope;
    let division = format_args!(r"\({total} \div ({slope}) = {}\)", quotient.fraction());
    w.step(quotient)
        .slip("sign-error", -quotient, format_args!("The sign is wrong: {division}."))
        .also("arithmetic-slip")
        .slip("wrong-operation", Q::from(total - slope), format_args!("Multiplying is undone by dividing: {division}."))
        .show(|value| format!(r"\({letter} = {}\)", value.fraction()));
    Some(())
}
