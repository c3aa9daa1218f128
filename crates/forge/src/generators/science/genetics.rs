use crate::Generator;
use crate::working::{Q, Work, fraction, half, n};

pub const ALL: &[Generator] = &[Generator {
    id: "expected-offspring",
    topic: "genetics",
    types: &["arithmetic-slip", "wrong-operation", "wrong-formula", "wrong-value", "left-out", "mixed-up-terms"],
    build: expected_offspring,
}];

/// The letter of a gene's dominant allele, and the dominant and recessive traits.
type Gene = (char, &'static str, &'static str);

const ORGANISMS: &[(&str, [Gene; 2])] = &[
    ("pea plants", [('T', "tall stems", "short stems"), ('R', "round seeds", "wrinkled seeds")]),
    ("tomato plants", [('R', "red fruit", "yellow fruit"), ('H', "hairy stems", "smooth stems")]),
    ("fruit flies", [('G', "grey bodies", "ebony bodies"), ('L', "long wings", "short wings")]),
    ("maize plants", [('A', "purple kernels", "yellow kernels"), ('D', "starchy kernels", "sweet kernels")]),
];

/// How many are expected to have some traits, after a cross of two genes or in a whole population.
fn expected_offspring(w: &mut Work) -> Option<()> {
    w.one_of(&[two_gene_cross], &[two_gene_cross], &[two_gene_cross, carriers])
}

/// One gene in a cross. The first parent is always heterozygous.
#[derive(Clone, Copy)]
struct Cross {
    gene: Gene,
    /// Whether the second parent is heterozygous too, and not homozygous recessive.
    both_heterozygous: bool,
    asks_dominant: bool,
}

impl Cross {
    fn genotype(self, heterozygous: bool) -> String {
        let recessive = self.gene.0.to_ascii_lowercase();
        [if heterozygous { self.gene.0 } else { recessive }, recessive].iter().collect()
    }

    fn wanted(self) -> &'static str {
        if self.asks_dominant { self.gene.1 } else { self.gene.2 }
    }

    /// Writes the line that finds the chance of the wanted trait, from the chance of two recessive alleles.
    fn chance(self, w: &mut Work) -> Q {
        let working = |heterozygous, dominant| {
            let recessive = half() * if heterozygous { half() } else { n(1) };
            if dominant { n(1) - recessive } else { recessive }
        };
        let Self { gene: (_, _, hidden), both_heterozygous, asks_dominant } = self;
        let (second, pure) = (self.genotype(both_heterozygous), self.genotype(false));
        let often = if both_heterozygous { "only half the time" } else { "every time" };
        w.step(working(both_heterozygous, asks_dominant))
            .slip(
                "wrong-value",
                working(!both_heterozygous, asks_dominant),
                format_args!("The second parent is {second}, so it passes on the recessive allele {often}."),
            )
            .slip(
                "mixed-up-terms",
                working(both_heterozygous, !asks_dominant),
                format_args!("Only {pure} gives {hidden}, and that is 1 in 4 of these offspring."),
            )
            .also("wrong-value")
            .also("wrong-formula")
            .also("left-out")
            .also("backwards")
            .in_fractions()
            .work(format_args!("Chance of {}", self.wanted()), "")
    }
}

fn two_gene_cross(w: &mut Work) -> Option<()> {
    let (organisms, genes) = w.pick(ORGANISMS);
    let [a, b] = genes.map(|gene| Cross { gene, both_heterozygous: w.int(1..=3) > 1, asks_dominant: w.coin() });
    let (total, tossed) = (w.int(3..=30) * 16, w.coin());
    let asks_rest = w.by_level(false, tossed, true);
    let rule = |(letter, dominant, recessive): Gene| {
        format!("{dominant} ({letter}) is dominant to that for {recessive} ({})", letter.to_ascii_lowercase())
    };
    let first = a.genotype(true) + &b.genotype(true);
    let second = a.genotype(a.both_heterozygous) + &b.genotype(b.both_heterozygous);
    w.between(0, total);
    w.prompt(format_args!(
        "In {organisms}, the allele for {}, and the allele for {}. The genes are inherited independently. Of {total} \
         offspring from {first} × {second}, how many are expected {}to have both {} and {}?",
        rule(a.gene),
        rule(b.gene),
        if asks_rest { "not " } else { "" },
        a.wanted(),
        b.wanted(),
    ));

    let (p, r) = (a.chance(w), b.chance(w));
    let mut chance = w
        .step(fraction(p) * fraction(r))
        .slip("wrong-operation", fraction(p) + fraction(r), "Both must happen, so the two chances are multiplied.")
        .also("false-rule")
        .also("wrong-formula")
        .slip("wrong-formula", (fraction(p) + fraction(r)) / 2, "Both must happen, so multiply. Do not average.")
        .also("false-rule")
        .also("wrong-operation")
        .miscalculated()
        .in_fractions()
        .work("Chance of both", "");
    w.require(chance < 1)?;
    if asks_rest {
        let why = format_args!(r"“Not both” includes having just one, so take \({}\) from 1.", chance.fraction());
        chance = w
            .step(n(1) - fraction(chance))
            .slip("wrong-formula", fraction(-p + 1) * fraction(-r + 1), why)
            .also("false-rule")
            .also("left-out")
            .miscalculated()
            .in_fractions()
            .work("Chance of lacking at least one", "");
    }
    let why = format_args!(r"Multiply the {total} offspring by the chance just found, \({}\).", chance.fraction());
    w.step(fraction(chance) * total)
        .slip("wrong-value", fraction(p) * total, why)
        .also("left-out")
        .slip("wrong-operation", n(total).divided_by(fraction(chance)), why)
        .also("upside-down")
        .miscalculated()
        .work("Expected number", "");
    w.require(chance < 1)
}

/// The Hardy–Weinberg principle.
fn carriers(w: &mut Work) -> Option<()> {
    let (organisms, genes) = w.pick(ORGANISMS);
    let (_, _, hidden) = w.pick(&genes);
    let total = w.pick(&[400, 500, 1000, 2000]);
    let showing = total * w.int(2..=35) / 100;
    w.between(0, total);
    w.prompt(format_args!(
        "Of {total} {organisms} in Hardy–Weinberg equilibrium, {showing} have {hidden}, a recessive trait. Estimate \
         how many are heterozygous. Round frequencies to 3 decimal places, and the answer to a whole number."
    ));
    let squared = w
        .step(n(showing) / total)
        .slip("wrong-value", n(showing) / (total - showing), format_args!("A frequency is out of all {total}."))
        .slip(
            "mixed-up-terms",
            n(total - showing) / total,
            format_args!("The recessive trait is {hidden}: use {showing}."),
        )
        .also("wrong-value")
        .places(3)
        .work("Frequency of the recessive trait", "");
    let why = format_args!("The trait needs two copies, so the allele’s frequency is the square root of {squared}.");
    let recessive = w
        .step(n(squared).sqrt())
        .slip("wrong-operation", n(squared) / 2, why)
        .also("wrong-formula")
        .also("false-rule")
        .miscalculated()
        .places(3)
        .work("Frequency of the recessive allele", "");
    let dominant = w
        .step(n(1) - recessive)
        .slip("wrong-value", n(1) - squared, format_args!("Take the allele’s frequency, {recessive}, from 1."))
        .also("mixed-up-terms")
        .miscalculated()
        .places(3)
        .work("Frequency of the dominant allele", "");
    let why = format_args!("Either parent can give the recessive allele, so it is 2 × {dominant} × {recessive}.");
    let mixed = w
        .step(n(2) * dominant * recessive)
        .slip("left-out", n(dominant) * recessive, why)
        .also("wrong-formula")
        .slip("wrong-formula", n(dominant).pow(2), why)
        .also("mixed-up-terms")
        .places(3)
        .work("Frequency of heterozygotes", "");
    w.step(n(mixed) * total)
        .slip("wrong-value", n(mixed) * (total - showing), format_args!("The frequency is a share of all {total}."))
        .slip("wrong-value", n(recessive) * total, format_args!("Heterozygotes have a frequency of {mixed}."))
        .also("mixed-up-terms")
        .places(0)
        .work("Number of heterozygotes", "");
    Some(())
}
