//! What the science topics share: changes of unit, and the steps that turn up in more than one of them.

use std::fmt::{self, Display};

use crate::working::{Calc, Q, Work, n, q};

/// The gravitational field strength in N/kg, and the sentence that gives it.
pub const G: i64 = 10;
pub const GRAVITY: &str = "Take g as 10 N/kg.";
pub const ROUNDING: &str = "Round to 2 decimal places where needed.";

/// One of the forms that a generator's problem can take.
pub type Shape = fn(&mut Work) -> Option<()>;

/// Works one of the shapes that suit the level.
pub fn one_of(w: &mut Work, beginner: &[Shape], intermediate: &[Shape], advanced: &[Shape]) -> Option<()> {
    let shapes = w.by_level(beginner, intermediate, advanced);
    w.pick(shapes)(w)
}

/// Two units of one quantity.
pub struct Scale {
    large: &'static str,
    small: &'static str,
    /// How many of the small unit make the large one.
    factor: i64,
    /// What students often take the factor to be.
    mistaken: i64,
}

pub const KM_M: Scale = Scale::new("km", "m", 1000, 100);
pub const M_CM: Scale = Scale::new("m", "cm", 100, 1000);
pub const CM_MM: Scale = Scale::new("cm", "mm", 10, 100);
pub const MM_UM: Scale = Scale::new("mm", "μm", 1000, 100);
pub const KG_G: Scale = Scale::new("kg", "g", 1000, 100);
pub const H_MIN: Scale = Scale::new("h", "min", 60, 100);
pub const MIN_S: Scale = Scale::new("min", "s", 60, 100);
pub const KW_W: Scale = Scale::new("kW", "W", 1000, 100);
pub const A_MA: Scale = Scale::new("A", "mA", 1000, 100);
pub const KPA_PA: Scale = Scale::new("kPa", "Pa", 1000, 100);
pub const L_CM3: Scale = Scale::new("L", "cm^3", 1000, 100);
pub const DM3_CM3: Scale = Scale::new("dm^3", "cm^3", 1000, 100);
pub const M3_DM3: Scale = Scale::new("m^3", "dm^3", 1000, 100);
pub const DENSITIES: Scale = Scale::new("g/cm^3", "kg/m^3", 1000, 100);

impl Scale {
    const fn new(large: &'static str, small: &'static str, factor: i64, mistaken: i64) -> Self {
        Self { large, small, factor, mistaken }
    }

    /// Writes the line that changes `value` into the small unit.
    pub fn to_small(&self, w: &mut Work, quantity: &str, value: impl Into<Q>) -> Q {
        let value = n(value);
        let right = |factor| value.clone() * factor;
        self.convert(w, quantity, self.small, right, (value.clone().divided_by(self.factor), "multiply"))
    }

    /// Writes the line that changes `value` into the large unit.
    pub fn to_large(&self, w: &mut Work, quantity: &str, value: impl Into<Q>) -> Q {
        let value = n(value);
        let right = |factor| value.clone().divided_by(factor);
        self.convert(w, quantity, self.large, right, (value.clone() * self.factor, "divide"))
    }

    fn convert(
        &self,
        w: &mut Work,
        quantity: &str,
        unit: &str,
        using: impl Fn(i64) -> Calc,
        (reversed, operation): (Calc, &str),
    ) -> Q {
        let Self { large, small, factor, mistaken } = *self;
        let fact = format_args!("1 {} is {factor} {}", in_text(large), in_text(small));
        // A conversion is never rounded, unless dividing by mistake makes it recur.
        let places = if reversed.exact().places().is_some() { 6 } else { 2 };
        w.step(using(factor))
            .slip("unit-error", using(mistaken), format_args!("{fact}, not {mistaken}."))
            .also("wrong-value")
            .slip("wrong-operation", reversed, format_args!("{fact}, so {operation} by {factor}."))
            .also("unit-error")
            .also("upside-down")
            .places(places)
            .work(format_args!("{quantity} in {}", in_text(unit)), unit)
    }
}

/// A unit as it is written outside a formula.
fn in_text(unit: &str) -> impl Display {
    fmt::from_fn(move |f| match unit.strip_suffix("^3") {
        Some(base) => write!(f, "{base}³"),
        None => f.write_str(unit),
    })
}

/// Items as they are listed in a sentence: "4, 0 and 7".
pub fn listed(items: &[impl Display]) -> impl Display {
    fmt::from_fn(move |f| {
        items.iter().enumerate().try_for_each(|(place, item)| match place {
            0 => write!(f, "{item}"),
            _ if place + 1 == items.len() => write!(f, " and {item}"),
            _ => write!(f, ", {item}"),
        })
    })
}

/// A number written as a fraction, never a decimal.
pub fn fraction(value: Q) -> Calc {
    Calc::written(value.fraction(), value)
}

pub fn half() -> Calc {
    fraction(q(1, 2))
}

/// Writes the line that finds how many moles there are in a mass.
pub fn moles_in(w: &mut Work, substance: &str, mass: Q, molar_mass: Q) -> Q {
    let why = format_args!("Moles are the mass, {mass} g, divided by the mass of one mole, {molar_mass} g.");
    w.step(n(mass) / molar_mass)
        .slip("upside-down", n(molar_mass) / mass, why)
        .also("wrong-formula")
        .also("wrong-operation")
        .slip("wrong-operation", n(mass) * molar_mass, why)
        .also("wrong-formula")
        .miscalculated()
        .places(3)
        .work(format_args!("Moles of {substance}"), "mol")
}

/// Writes the line that finds the mass of some moles.
pub fn mass_of(w: &mut Work, substance: &str, moles: Q, molar_mass: Q) -> Q {
    let why = format_args!("Each mole has a mass of {molar_mass} g, so multiply {moles} by {molar_mass}.");
    w.step(n(moles) * molar_mass)
        .slip("wrong-operation", n(molar_mass) / moles, why)
        .also("wrong-formula")
        .miscalculated()
        .work(format_args!("Mass of {substance}"), "g")
}
