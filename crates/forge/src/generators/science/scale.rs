//! Changes of unit.

use std::fmt::{self, Display};

use crate::working::{Calc, Q, Work, n};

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
