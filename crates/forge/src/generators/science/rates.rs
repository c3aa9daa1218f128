use super::ROUNDING;
use crate::Generator;
use crate::working::{Calc, Q, Work, fraction, listed, n, product_of, q};

pub const ALL: &[Generator] = &[Generator {
    id: "equilibrium-constant",
    topic: "rates",
    types: &["arithmetic-slip", "sign-error", "wrong-operation", "wrong-formula", "wrong-value", "upside-down"],
    build: equilibrium_constant,
}];

/// A gas, with its number in the equation.
type Gas = (i32, &'static str);
/// An equation, its reactants and its one product.
type Reaction = (&'static str, &'static [Gas], Gas);

const SIMPLE: &[Reaction] = &[
    ("CO + Cl₂ ⇌ COCl₂", &[(1, "CO"), (1, "Cl₂")], (1, "COCl₂")),
    ("PCl₃ + Cl₂ ⇌ PCl₅", &[(1, "PCl₃"), (1, "Cl₂")], (1, "PCl₅")),
    ("N₂O₄ ⇌ 2NO₂", &[(1, "N₂O₄")], (2, "NO₂")),
];
const SQUARED: &[Reaction] = &[
    ("H₂ + I₂ ⇌ 2HI", &[(1, "H₂"), (1, "I₂")], (2, "HI")),
    ("2NO₂ ⇌ N₂O₄", &[(2, "NO₂")], (1, "N₂O₄")),
    ("CO + 2H₂ ⇌ CH₃OH", &[(1, "CO"), (2, "H₂")], (1, "CH₃OH")),
];
const UNEVEN: &[Reaction] = &[
    ("2SO₂ + O₂ ⇌ 2SO₃", &[(2, "SO₂"), (1, "O₂")], (2, "SO₃")),
    ("N₂ + 3H₂ ⇌ 2NH₃", &[(1, "N₂"), (3, "H₂")], (2, "NH₃")),
    ("2NO + Cl₂ ⇌ 2NOCl", &[(2, "NO"), (1, "Cl₂")], (2, "NOCl")),
];

/// The value of Kc, from the starting amounts and the amount of product at equilibrium.
fn equilibrium_constant(w: &mut Work) -> Option<()> {
    let reactions = w.by_level(SIMPLE, SQUARED, UNEVEN);
    let (equation, reactants, product @ (makes, name)) = w.pick(reactions);
    let (volume, extent) = (w.pick(&[2, 4, 5]), q(w.int(1..=5), 5));
    let made = extent * i64::from(makes);
    let starts: Vec<_> =
        reactants.iter().map(|&gas| (gas, extent * i64::from(gas.0) + q(w.pick(&[2, 3, 4, 6, 7, 8, 9]), 5))).collect();
    let amounts: Vec<_> = starts.iter().map(|((_, name), start)| format!("{start} mol of {name}")).collect();
    w.prompt(format_args!(
        "A sealed vessel of volume {volume} dm³ starts with {} and nothing else. The gases reach equilibrium, \
         {equation}, with {made} mol of {name} present. Find the value of \\(K_c\\). {ROUNDING}",
        listed(&amounts)
    ));

    let left: Vec<_> =
        starts.iter().map(|&(gas, start)| (gas, amount_left(w, gas, start, product, made), start)).collect();
    w.require(left.iter().all(|&(_, amount, _)| amount > 0))?;
    let below: Vec<_> = left
        .iter()
        .map(|&((count, name), amount, start)| (count, concentration(w, name, amount, start, volume)))
        .collect();
    let above = [(makes, concentration(w, name, made, made, volume))];

    let quotient = |term: fn(i32, Q) -> Calc, top: &[(i32, Q)], bottom: &[(i32, Q)]| {
        let side = |gases: &[(i32, Q)]| product_of(gases.iter().map(|&(count, value)| term(count, value)));
        side(top) / side(bottom)
    };
    let raised = |count, value| if count == 1 { n(value) } else { n(value).pow(count) };
    let multiplied = |count, value| if count == 1 { n(value) } else { n(i64::from(count)) * value };
    let powers = format_args!("Each concentration is raised to the power of its number in {equation}.");
    let constant = w
        .step(quotient(raised, &above, &below))
        .slip("upside-down", quotient(raised, &below, &above), format_args!("The product, {name}, goes on top."))
        .also("wrong-formula")
        .slip("wrong-formula", quotient(|_, value| n(value), &above, &below), powers)
        .also("left-out")
        .slip("wrong-formula", quotient(multiplied, &above, &below), powers)
        .also("wrong-operation")
        .also("false-rule")
        .miscalculated()
        .work("Equilibrium constant", "");
    w.require(constant > q(1, 20) && constant < 1000)
}

/// What remains of a reactant once `made` moles of the product have formed.
fn amount_left(w: &mut Work, (takes, name): Gas, start: Q, (makes, product): Gas, made: Q) -> Q {
    let ratio = q(i64::from(takes), i64::from(makes));
    let used = |ratio: Q| if ratio == 1 { n(made) } else { fraction(ratio) * made };
    let why = format_args!("Making {made} mol of {product} uses up {} mol of {name}.", ratio * made);
    w.step(n(start) - used(ratio))
        .slip("sign-error", n(start) + used(ratio), why)
        .also("wrong-operation")
        .slip("wrong-value", n(start) - made, why)
        .also("left-out")
        .also("false-rule")
        .slip("upside-down", n(start) - used(q(1, ratio)), why)
        .also("wrong-value")
        .miscalculated()
        .work(format_args!("Moles of {name} left"), "mol")
}

fn concentration(w: &mut Work, name: &str, amount: Q, start: Q, volume: i64) -> Q {
    let why = format_args!("Divide the {amount} mol present at equilibrium by the volume, {volume} dm³.");
    w.step(n(amount) / volume)
        .slip("wrong-value", n(start) / volume, why)
        .slip("wrong-operation", n(amount) * volume, why)
        .also("wrong-formula")
        .slip("upside-down", n(volume) / amount, why)
        .also("wrong-formula")
        .miscalculated()
        .work(format_args!("Equilibrium concentration of {name}"), "mol/dm^3")
}
