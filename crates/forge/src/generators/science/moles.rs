use super::amount::{mass_of, moles_in};
use super::scale::DM3_CM3;
use crate::Generator;
use crate::working::{Calc, Q, Work, fraction, listed, n, q, sum_of};

pub const ALL: &[Generator] = &[
    Generator {
        id: "reacting-masses",
        topic: "moles",
        types: &["arithmetic-slip", "wrong-operation", "wrong-value", "upside-down", "left-out"],
        build: reacting_masses,
    },
    Generator {
        id: "titration",
        topic: "moles",
        types: &["arithmetic-slip", "wrong-operation", "wrong-value", "upside-down", "unit-error"],
        build: titration,
    },
];

#[derive(Clone, Copy, PartialEq)]
struct Element {
    symbol: &'static str,
    number: i64,
    mass: i64,
}

const H: Element = Element { symbol: "H", number: 1, mass: 1 };
const C: Element = Element { symbol: "C", number: 6, mass: 12 };
const N: Element = Element { symbol: "N", number: 7, mass: 14 };
const O: Element = Element { symbol: "O", number: 8, mass: 16 };
const NA: Element = Element { symbol: "Na", number: 11, mass: 23 };
const MG: Element = Element { symbol: "Mg", number: 12, mass: 24 };
const S: Element = Element { symbol: "S", number: 16, mass: 32 };
const CA: Element = Element { symbol: "Ca", number: 20, mass: 40 };
const FE: Element = Element { symbol: "Fe", number: 26, mass: 56 };

/// A substance as it appears in an equation: the number in front of it, its name and its atoms.
#[derive(Clone, Copy)]
struct Species(i64, &'static str, &'static [(Element, i64)]);

/// An equation, the reactant whose mass is known and the product whose mass is wanted.
type Reaction = (&'static str, Species, Species);

#[rustfmt::skip]
const ONE_TO_ONE: &[Reaction] = &[
    ("CaCO₃ → CaO + CO₂", Species(1, "CaCO₃", &[(CA, 1), (C, 1), (O, 3)]), Species(1, "CaO", &[(CA, 1), (O, 1)])),
    ("MgCO₃ → MgO + CO₂", Species(1, "MgCO₃", &[(MG, 1), (C, 1), (O, 3)]), Species(1, "CO₂", &[(C, 1), (O, 2)])),
    ("CH₄ + 2O₂ → CO₂ + 2H₂O", Species(1, "CH₄", &[(C, 1), (H, 4)]), Species(1, "CO₂", &[(C, 1), (O, 2)])),
    ("2SO₂ + O₂ → 2SO₃", Species(2, "SO₂", &[(S, 1), (O, 2)]), Species(2, "SO₃", &[(S, 1), (O, 3)])),
    ("2H₂O₂ → 2H₂O + O₂", Species(2, "H₂O₂", &[(H, 2), (O, 2)]), Species(2, "H₂O", &[(H, 2), (O, 1)])),
];

#[rustfmt::skip]
const UNEVEN: &[Reaction] = &[
    ("N₂ + 3H₂ → 2NH₃", Species(1, "N₂", &[(N, 2)]), Species(2, "NH₃", &[(N, 1), (H, 3)])),
    ("C₃H₈ + 5O₂ → 3CO₂ + 4H₂O", Species(1, "C₃H₈", &[(C, 3), (H, 8)]), Species(3, "CO₂", &[(C, 1), (O, 2)])),
    ("2C₂H₆ + 7O₂ → 4CO₂ + 6H₂O", Species(2, "C₂H₆", &[(C, 2), (H, 6)]), Species(6, "H₂O", &[(H, 2), (O, 1)])),
    ("Fe₂O₃ + 3CO → 2Fe + 3CO₂", Species(1, "Fe₂O₃", &[(FE, 2), (O, 3)]), Species(3, "CO₂", &[(C, 1), (O, 2)])),
    ("2H₂O₂ → 2H₂O + O₂", Species(2, "H₂O₂", &[(H, 2), (O, 2)]), Species(1, "O₂", &[(O, 2)])),
    ("4NH₃ + 5O₂ → 4NO + 6H₂O", Species(4, "NH₃", &[(N, 1), (H, 3)]), Species(6, "H₂O", &[(H, 2), (O, 1)])),
    (
        "2NaHCO₃ → Na₂CO₃ + H₂O + CO₂",
        Species(2, "NaHCO₃", &[(NA, 1), (H, 1), (C, 1), (O, 3)]),
        Species(1, "Na₂CO₃", &[(NA, 2), (C, 1), (O, 3)]),
    ),
];

impl Species {
    /// The sum over its elements of `term`, which is given each element and how many atoms of it there are.
    fn sum(self, term: impl Fn(Element, i64) -> Calc) -> Calc {
        sum_of(self.2.iter().map(|&(element, count)| term(element, count)))
    }

    /// Writes the line that finds its relative formula mass.
    fn formula_mass(self, w: &mut Work) -> Option<Q> {
        let Self(coefficient, formula, atoms) = self;
        let times = |count, each| if count == 1 { n(each) } else { n(count) * each };
        let right = self.sum(|element, count| times(count, element.mass));
        let &(commonest, most) = atoms.iter().max_by_key(|(_, count)| count)?;
        let short = self.sum(|element, count| times(if element == commonest { 1 } else { count }, element.mass));
        // A lone element with its count left out would leave no working to show.
        let short = if atoms.len() > 1 { short } else { right.clone() };
        let mass = w
            .step(right.clone())
            .slip(
                "left-out",
                short,
                format_args!("{formula} has {most} atoms of {}, and each counts.", commonest.symbol),
            )
            .also("wrong-value")
            .slip(
                "wrong-value",
                self.sum(|element, count| times(count, element.number)),
                format_args!(r"Use relative atomic masses, not atomic numbers: \({}\).", right.tex()),
            )
            .also("mixed-up-terms")
            .slip(
                "wrong-value",
                n(coefficient) * right,
                format_args!("The {coefficient} in front of {formula} is no part of its formula mass."),
            )
            .also("wrong-formula")
            .also("false-rule")
            .miscalculated()
            .work(format_args!("Formula mass of {formula}"), "");
        Some(mass)
    }
}

/// The mass of a product from the mass of a reactant, then perhaps the percentage yield.
fn reacting_masses(w: &mut Work) -> Option<()> {
    let reactions = w.by_level(ONE_TO_ONE, UNEVEN, UNEVEN);
    let (equation, reactant, product) = w.pick(reactions);
    let (Species(takes, given, _), Species(makes, wanted, _)) = (reactant, product);
    let molar_mass =
        |Species(.., atoms): Species| atoms.iter().map(|(element, count)| element.mass * count).sum::<i64>();
    let amount = q(w.pick(&[2, 4, 5, 6, 8, 12, 15, 20, 25, 30, 40, 50]), 10);
    let tossed = w.coin();
    let (tidy, weighed) = (amount * molar_mass(reactant), Q::from(w.int(30..=120)));
    let mass = if w.by_level(true, tossed, false) { tidy } else { weighed };
    let greatest = mass / molar_mass(reactant) * makes / takes * molar_mass(product);
    let collected = Q::rounded(greatest.to_f64() * w.int(55..=92) as f64 / 100.0, 1);
    let asks_yield = w.by_level(false, false, true);

    let mut masses = Vec::new();
    for (Element { symbol, mass, .. }, _) in reactant.2.iter().chain(product.2) {
        let entry = format!("{symbol} = {mass}");
        if !masses.contains(&entry) {
            masses.push(entry);
        }
    }
    let task = if asks_yield {
        format!("{mass} g of {given} gives {collected} g of {wanted}. Find the percentage yield, to 1 decimal place")
    } else {
        format!("find the greatest mass of {wanted} that {mass} g of {given} can make")
    };
    w.prompt(format_args!(
        "In the reaction {equation}, {task}. Relative atomic masses: {}. Where needed, round the moles of {given} to \
         3 decimal places and masses to 2.",
        listed(&masses)
    ));

    let given_mass = reactant.formula_mass(w)?;
    let mut moles = moles_in(w, given, mass, given_mass);
    if takes != makes {
        moles = by_ratio(w, moles, (takes, given), (makes, wanted));
    }
    let wanted_mass = product.formula_mass(w)?;
    let greatest = mass_of(w, &format!("{wanted} possible"), moles, wanted_mass);
    if asks_yield {
        w.between(0, 100);
        let why = format_args!("The yield is the {collected} g made out of the {greatest} g possible.");
        let percentage = w
            .step(n(collected) / greatest * 100)
            .slip("upside-down", n(greatest) / collected * 100, why)
            .also("wrong-formula")
            .slip("wrong-value", n(collected) / mass * 100, why)
            .miscalculated()
            .places(1)
            .work("Percentage yield", "%");
        w.require(percentage > 1 && percentage < 400)?;
    }
    w.require(greatest > 0 && greatest < 5000)
}

/// Moles of one substance from moles of another, each with its number in the equation.
fn by_ratio(w: &mut Work, moles: Q, (takes, given): (i64, &str), (makes, wanted): (i64, &str)) -> Q {
    let why = format_args!("The equation has {makes} mol of {wanted} for every {takes} mol of {given}.");
    w.step(n(moles) * fraction(q(makes, takes)))
        .slip("upside-down", n(moles) * fraction(q(takes, makes)), why)
        .also("wrong-operation")
        .also("wrong-value")
        .slip("wrong-value", n(moles) * makes, why)
        .also("left-out")
        .places(6)
        .work(format_args!("Moles of {wanted}"), "mol")
}

/// An equation, its acid and its alkali with their numbers, and the formula mass of the alkali.
type Neutralisation = (&'static str, (i64, &'static str), (i64, &'static str), i64);

/// The first two are one to one.
const NEUTRALISATIONS: &[Neutralisation] = &[
    ("HCl + NaOH → NaCl + H₂O", (1, "HCl"), (1, "NaOH"), 40),
    ("HNO₃ + KOH → KNO₃ + H₂O", (1, "HNO₃"), (1, "KOH"), 56),
    ("H₂SO₄ + 2NaOH → Na₂SO₄ + 2H₂O", (1, "H₂SO₄"), (2, "NaOH"), 40),
    ("H₂SO₄ + 2KOH → K₂SO₄ + 2H₂O", (1, "H₂SO₄"), (2, "KOH"), 56),
    ("2HCl + Na₂CO₃ → 2NaCl + H₂O + CO₂", (2, "HCl"), (1, "Na₂CO₃"), 106),
];

/// The concentration of an alkali from a titre, which may be read from a burette, in moles or in grams.
fn titration(w: &mut Work) -> Option<()> {
    let (even, uneven) = NEUTRALISATIONS.split_at(2);
    let reactions = w.by_level(even, uneven, uneven);
    let (equation, (takes, acid), (needs, alkali), formula_mass) = w.pick(reactions);
    let (titre, start) = (q(w.int(60..=160), 5), q(w.int(5..=60), 10));
    let (strength, sample) = (q(w.pick(&[1, 2, 4, 5]), 10), w.pick(&[10, 15, 20, 25, 30]));
    let tossed = w.coin();
    let (reads_burette, in_grams) = w.by_level((tossed, false), (tossed, false), (tossed, true));

    let end = start + titre;
    let used = if reads_burette {
        format!("The burette reading goes from {start:.1} cm³ to {end:.1} cm³")
    } else {
        format!("Reaching the end point takes {titre:.1} cm³ of acid")
    };
    let unit = if in_grams {
        format!("g/dm³, to 2 decimal places. Its formula mass is {formula_mass}")
    } else {
        "mol/dm³".into()
    };
    w.prompt(format_args!(
        "{sample} cm³ of {alkali} solution is titrated with {strength} mol/dm³ {acid}: {equation}. {used}. Find the \
         concentration of the {alkali} in {unit}. Round mol/dm³ to 4 decimal places where needed."
    ));

    let titre = if reads_burette {
        w.step(n(end) - start)
            .slip("wrong-operation", n(end) + start, format_args!("The titre is the gap from {start} to {end} cm³."))
            .also("sign-error")
            .miscalculated()
            .work("Titre", "cm^3")
    } else {
        titre
    };
    let volume = DM3_CM3.to_large(w, "Volume of acid", titre);
    let why = format_args!("Moles are concentration times the acid’s volume in dm³, which is {volume}.");
    let mut moles = w
        .step(n(strength) * volume)
        .slip("wrong-operation", n(volume) / strength, why)
        .also("wrong-formula")
        .slip("wrong-value", n(strength) * q(sample, 1000), why)
        .miscalculated()
        .places(6)
        .work(format_args!("Moles of {acid}"), "mol");
    if takes != needs {
        moles = by_ratio(w, moles, (takes, acid), (needs, alkali));
    }
    let sample = DM3_CM3.to_large(w, "Volume of alkali", sample);
    let why = format_args!("Concentration is the moles divided by the alkali’s own volume, {sample} dm³.");
    let concentration = w
        .step(n(moles) / sample)
        .slip("upside-down", n(sample) / moles, why)
        .also("wrong-formula")
        .slip("wrong-value", n(moles) / volume, why)
        .miscalculated()
        .places(4)
        .work(format_args!("Concentration of {alkali}"), "mol/dm^3");
    if in_grams {
        let why = format_args!("Each mole has a mass of {formula_mass} g, so multiply by {formula_mass}.");
        w.step(n(concentration) * formula_mass)
            .slip("wrong-operation", n(formula_mass) / concentration, why)
            .also("wrong-formula")
            .slip("wrong-value", n(strength) * formula_mass, format_args!("{strength} mol/dm³ belongs to the acid."))
            .miscalculated()
            .work("Concentration in g/dm³", "g/dm^3");
    }
    w.require(concentration > 0 && concentration < 20)
}
