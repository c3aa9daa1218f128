use crate::working::{Calc, Q, Work, fraction, n, q};

/// `root.pow(degree)`, to the power `power / degree`.
#[derive(Clone, Copy)]
struct Power {
    root: Q,
    degree: i64,
    power: i64,
}

/// Roots, degrees and powers that keep every number within reach without a calculator.
const WHOLE: &[(i64, i64, i64)] = &[
    (2, 2, 3),
    (2, 2, 5),
    (3, 2, 3),
    (4, 2, 3),
    (5, 2, 3),
    (10, 2, 3),
    (3, 3, 2),
    (4, 3, 2),
    (5, 3, 2),
    (10, 3, 2),
    (2, 3, 4),
    (2, 3, 5),
    (2, 4, 3),
    (3, 4, 3),
    (2, 5, 3),
];

/// Two powers with fractional or negative indices are worked out, then multiplied or divided.
pub fn fractional_indices(w: &mut Work) -> Option<()> {
    let whole = |w: &mut Work| {
        let (root, degree, power) = w.pick(WHOLE);
        Power { root: root.into(), degree, power }
    };
    let first = if w.by_level(false, false, true) {
        let (top, bottom) = w.pick(&[(2, 3), (3, 2), (2, 5), (3, 4), (4, 5), (5, 2)]);
        let (degree, power) = w.pick(&[(2, 3), (3, 2)]);
        Power { root: q(top, bottom), degree, power: power * w.pick(&[1, -1]) }
    } else {
        whole(w)
    };
    let second = if w.by_level(true, false, false) {
        Power { root: w.int(2..=6).into(), degree: 1, power: -w.int(2..=3) }
    } else {
        let second = whole(w);
        Power { power: -second.power, ..second }
    };
    let (first, second) = if w.coin() { (first, second) } else { (second, first) };
    let divides = w.coin();
    let size = first.root.pow(first.power) * second.root.pow(if divides { -second.power } else { second.power });
    w.require(size.parts().is_some_and(|(top, bottom)| top.max(bottom) <= 1000) && first.base() != second.base())?;
    w.prompt(format_args!(
        r"Work out \({} {} {}\)",
        first.tex(),
        if divides { r"\div" } else { r"\times" },
        second.tex()
    ));

    let (a, b) = (first.evaluate(w), second.evaluate(w));
    let combined = |divides| if divides { fraction(a).divided_by(fraction(b)) } else { fraction(a) * fraction(b) };
    let why = if divides {
        "The question divides the first value by the second."
    } else {
        "The question multiplies the two values."
    };
    w.step(combined(divides))
        .slip("wrong-operation", combined(!divides), why)
        .also("upside-down")
        .slip(
            "wrong-operation",
            if divides { fraction(b).divided_by(fraction(a)) } else { fraction(a) + fraction(b) },
            why,
        )
        .also(if divides { "upside-down" } else { "false-rule" })
        .in_fractions()
        .work("Answer", "");
    Some(())
}

impl Power {
    fn base(self) -> Q {
        self.root.pow(self.degree)
    }

    fn tex(self) -> String {
        let base = self.base().fraction();
        let index = q(self.power, self.degree).fraction();
        if self.root.whole().is_some() {
            format!("{base}^{{{index}}}")
        } else {
            format!(r"\left({base}\right)^{{{index}}}")
        }
    }

    /// The root if there is one, then the power.
    fn evaluate(self, w: &mut Work) -> Q {
        let root = if self.degree == 1 { self.root } else { self.take_root(w) };
        let (size, is_negative) = (self.power.abs(), self.power < 0);
        let raised = || fraction(root).pow(size as i32);
        let signed = |calc: Calc| if is_negative { n(1) / calc } else { calc };
        let right = match (is_negative, root.whole()) {
            (true, None) => fraction(q(1, root)).pow(size as i32),
            _ => signed(raised()),
        };
        let step = w
            .step(right)
            .slip(
                "false-rule",
                signed(fraction(root) * size),
                format_args!("It is raised to the power {size}, not multiplied by {size}."),
            )
            .also("wrong-operation")
            .miscalculated();
        let step = if is_negative {
            let reciprocal = "A negative index means one over the power.";
            step.slip("sign-error", Calc::written(format!("-{}", raised().tex()), -root.pow(size)), reciprocal)
                .also("false-rule")
                .slip("left-out", raised(), reciprocal)
                .also("sign-error")
                .also("upside-down")
        } else {
            step.slip(
                "wrong-value",
                fraction(root).pow(self.degree as i32),
                format_args!("The power is the top of the index, {size}."),
            )
            .also("upside-down")
        };
        step.in_fractions().work(format_args!(r"Value of \({}\)", self.tex()), "")
    }

    fn take_root(self, w: &mut Work) -> Q {
        let (base, degree) = (self.base(), self.degree);
        let sign = if degree == 2 { r"\sqrt".into() } else { format!(r"\sqrt[{degree}]") };
        let rooted = |value| Calc::written(format!("{sign}{{{}}}", base.fraction()), value);
        let raised = fraction(self.root).pow(degree as i32);
        let check = format_args!(r"\({} = {}\)", raised.tex(), base.fraction());
        let top_only = self.root.parts().zip(base.parts()).map_or(self.root, |((top, _), (_, bottom))| q(top, bottom));
        w.step(rooted(self.root))
            .slip(
                "false-rule",
                fraction(base).divided_by(degree),
                format_args!("The {degree} means a root, not a division: {check}."),
            )
            .also("wrong-operation")
            .slip(
                "wrong-value",
                fraction(base).sqrt(),
                format_args!("The index has {degree} underneath, so it is not a square root: {check}."),
            )
            .also("wrong-operation")
            .slip("left-out", rooted(top_only), format_args!("The root of the denominator is taken too: {check}."))
            .also("one-side-only")
            .also("arithmetic-slip")
            .miscalculated()
            .in_fractions()
            .work(format_args!(r"Root for \({}\)", self.tex()), "")
    }
}
