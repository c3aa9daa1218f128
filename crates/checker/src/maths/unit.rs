//! Units of measure.

/// Powers of metre, kilogram, second, ampere, kelvin, mole, degree, and money or data.
type Dimensions = [i32; 8];

#[derive(Clone, Debug, PartialEq)]
pub struct Unit {
    /// As it was written.
    pub symbol: String,
    /// `None` for a word such as "sweets", which names what is counted.
    pub dimensions: Option<Dimensions>,
    scale: f64,
    offset: f64,
}

/// 0 °C in kelvin.
const FREEZING: f64 = 273.15;

const LENGTH: Dimensions = [1, 0, 0, 0, 0, 0, 0, 0];
const AREA: Dimensions = [2, 0, 0, 0, 0, 0, 0, 0];
const VOLUME: Dimensions = [3, 0, 0, 0, 0, 0, 0, 0];
const MASS: Dimensions = [0, 1, 0, 0, 0, 0, 0, 0];
const TIME: Dimensions = [0, 0, 1, 0, 0, 0, 0, 0];
const SPEED: Dimensions = [1, 0, -1, 0, 0, 0, 0, 0];
const ENERGY: Dimensions = [2, 1, -2, 0, 0, 0, 0, 0];
const PRESSURE: Dimensions = [-1, 1, -2, 0, 0, 0, 0, 0];
const TEMPERATURE: Dimensions = [0, 0, 0, 0, 1, 0, 0, 0];
const ANGLE: Dimensions = [0, 0, 0, 0, 0, 0, 1, 0];
const DATA: Dimensions = [0, 0, 0, 0, 0, 0, 0, 8000];
const POUNDS: Dimensions = [0, 0, 0, 0, 0, 0, 0, 1];

/// Symbols, then names, then the size in SI units. These take a prefix.
const METRIC: &[(&str, &str, f64, Dimensions)] = &[
    ("m", "metre meter", 1.0, LENGTH),
    ("g", "gram", 1e-3, MASS),
    ("s", "second sec", 1.0, TIME),
    ("l L", "litre liter", 1e-3, VOLUME),
    ("A", "amp ampere", 1.0, [0, 0, 0, 1, 0, 0, 0, 0]),
    ("K", "kelvin", 1.0, TEMPERATURE),
    ("mol", "mole", 1.0, [0, 0, 0, 0, 0, 1, 0, 0]),
    ("N", "newton", 1.0, [1, 1, -2, 0, 0, 0, 0, 0]),
    ("J", "joule", 1.0, ENERGY),
    ("Wh", "", 3600.0, ENERGY),
    ("eV", "electronvolt", 1.602_176_634e-19, ENERGY),
    ("W", "watt", 1.0, [2, 1, -3, 0, 0, 0, 0, 0]),
    ("Pa", "pascal", 1.0, PRESSURE),
    ("V", "volt", 1.0, [2, 1, -3, -1, 0, 0, 0, 0]),
    ("Ω", "ohm", 1.0, [2, 1, -3, -2, 0, 0, 0, 0]),
    ("C", "coulomb", 1.0, [0, 0, 1, 1, 0, 0, 0, 0]),
    ("Hz", "hertz", 1.0, [0, 0, -1, 0, 0, 0, 0, 0]),
];

const OTHERS: &[(&str, &str, f64, Dimensions)] = &[
    ("", "minute min", 60.0, TIME),
    ("h", "hour hr", 3600.0, TIME),
    ("", "day", 86_400.0, TIME),
    ("", "tonne", 1e3, MASS),
    ("ha", "hectare", 1e4, AREA),
    ("cc", "", 1e-6, VOLUME),
    ("", "mile", 1609.344, LENGTH),
    ("ft", "foot feet", 0.3048, LENGTH),
    ("", "inch inches", 0.0254, LENGTH),
    ("", "mph", 0.44704, SPEED),
    ("", "kph kmh", 1.0 / 3.6, SPEED),
    ("Nm", "", 1.0, ENERGY),
    ("atm", "atmosphere", 101_325.0, PRESSURE),
    ("°C °c", "celsius", 1.0, TEMPERATURE),
    ("°F °f", "fahrenheit", 5.0 / 9.0, TEMPERATURE),
    ("kB KB", "kilobyte", 1e3, DATA),
    ("MB", "megabyte", 1e6, DATA),
    ("GB", "gigabyte", 1e9, DATA),
    ("Mb", "megabit", 1e6 / 8.0, DATA),
    ("Gb", "gigabit", 1e9 / 8.0, DATA),
    ("°", "degree deg", 1.0, ANGLE),
    ("", "radian rad", 180.0 / std::f64::consts::PI, ANGLE),
    ("%", "percent", 0.01, [0; 8]),
    ("£", "pound", 1.0, POUNDS),
    ("p", "pence", 0.01, POUNDS),
    // Currencies have no fixed rate, so each gets a dimension of its own.
    ("$", "dollar", 1.0, [0, 0, 0, 0, 0, 0, 0, 20]),
    ("€", "euro", 1.0, [0, 0, 0, 0, 0, 0, 0, 400]),
];

#[rustfmt::skip]
const PREFIXES: &[(&str, &str, f64)] = &[
    ("", "", 1.0), ("k", "kilo", 1e3), ("c", "centi", 1e-2), ("m", "milli", 1e-3), ("d", "deci", 1e-1),
    ("M", "mega", 1e6), ("G", "giga", 1e9), ("μ", "micro", 1e-6), ("u", "micro", 1e-6), ("n", "nano", 1e-9),
];

/// Symbols that no change of case could turn into another unit that a school uses.
const CASELESS: &[&str] =
    &["A", "C", "N", "J", "W", "V", "K", "Pa", "kPa", "kN", "kJ", "kW", "kWh", "Hz", "kg", "km", "cm", "mol"];

impl Unit {
    pub fn label(word: &str) -> Self {
        Self { symbol: word.to_owned(), dimensions: None, scale: 1.0, offset: 0.0 }
    }

    /// Reads the unit that `text` starts with, such as `km/h` or `kg m s^-2`, and returns what follows it.
    pub fn read(text: &str) -> Option<(Self, &str)> {
        let (mut unit, mut rest) = Self::powered(text)?;
        loop {
            let joined = rest.trim_start_matches([' ', super::plain::TEXT_MARK]);
            let divisor = joined.strip_prefix('/').or_else(|| joined.strip_prefix("per "));
            let next = divisor.unwrap_or(joined).trim_start_matches([' ', super::plain::TEXT_MARK]);
            let Some((factor, after)) = Self::powered(next) else { break };
            unit = unit.times(&factor, if divisor.is_some() { -1 } else { 1 });
            rest = after;
        }
        unit.symbol = text[..text.len() - rest.len()].replace(super::plain::TEXT_MARK, "");
        Some((unit, rest))
    }

    fn powered(text: &str) -> Option<(Self, &str)> {
        let (power, text) = [("square ", 2), ("sq ", 2), ("cubic ", 3)]
            .into_iter()
            .find_map(|(word, power)| Some((power, text.strip_prefix(word)?)))
            .unwrap_or((1, text));
        // Nobody means "per millisecond" by `ms^-1`.
        if let Some((power @ ..0, rest)) = text.strip_prefix("ms").and_then(exponent) {
            return Some((Self::sized(1.0, LENGTH).times(&Self::sized(1.0, TIME), power), rest));
        }
        let (unit, rest) = Self::single(text)?;
        let (power, rest) = exponent(rest).unwrap_or((power, rest));
        Some((if power == 1 { unit } else { Self::sized(1.0, [0; 8]).times(&unit, power) }, rest))
    }

    fn single(text: &str) -> Option<(Self, &str)> {
        let in_word = |(at, c): (usize, char)| c.is_alphabetic() || (at == 0 && "°%£$€".contains(c));
        let end = text.char_indices().find(|&found| !in_word(found)).map_or(text.len(), |(at, _)| at);
        let (word, rest) = text.split_at(end);
        // In "20 degrees C" the second word is the unit, and the first is part of its name.
        if word.starts_with("deg") || word == "°" {
            let after = rest.trim_start();
            let (scale, after) = after.split_at(after.find(|c: char| !c.is_alphabetic()).unwrap_or(after.len()));
            match scale.to_lowercase().as_str() {
                "c" | "celsius" | "centigrade" => return Some((Self::named("°C")?, after)),
                "f" | "fahrenheit" => return Some((Self::named("°F")?, after)),
                _ => {}
            }
        }
        let recased = || Self::named(CASELESS.iter().find(|symbol| symbol.eq_ignore_ascii_case(word))?);
        Some((Self::named(word).or_else(recased)?, rest))
    }

    fn named(word: &str) -> Option<Self> {
        let lower = word.to_lowercase();
        let find = |table: &[(&str, &str, f64, Dimensions)], &(letter, prefix, factor): &(&str, &str, f64)| {
            let has = |list: &str, wanted: Option<&str>| list.split_whitespace().any(|entry| Some(entry) == wanted);
            let name = lower.strip_prefix(prefix);
            let singular = name.and_then(|name| name.strip_suffix('s'));
            let entry = table.iter().find(|entry| {
                has(entry.0, word.strip_prefix(letter)) || has(entry.1, name) || has(entry.1, singular)
            })?;
            let offset = match entry.1 {
                "celsius" => FREEZING,
                "fahrenheit" => FREEZING - 32.0 * entry.2,
                _ => 0.0,
            };
            Some(Self { offset, ..Self::sized(entry.2 * factor, entry.3) })
        };
        find(OTHERS, &PREFIXES[0]).or_else(|| PREFIXES.iter().find_map(|prefix| find(METRIC, prefix)))
    }

    fn sized(scale: f64, dimensions: Dimensions) -> Self {
        Self { symbol: String::new(), dimensions: Some(dimensions), scale, offset: 0.0 }
    }

    fn times(&self, other: &Self, power: i32) -> Self {
        let (ours, theirs) = (self.dimensions.unwrap_or_default(), other.dimensions.unwrap_or_default());
        Self::sized(self.scale * other.scale.powi(power), std::array::from_fn(|base| ours[base] + theirs[base] * power))
    }

    pub fn to_si(&self, value: f64) -> f64 {
        value * self.scale + self.offset
    }

    pub fn of_si(&self, value: f64) -> f64 {
        (value - self.offset) / self.scale
    }

    /// Whether `word` is a unit only if its case was mistyped, as `n` is.
    pub fn is_recased(word: &str) -> bool {
        CASELESS.iter().any(|symbol| *symbol != word && symbol.eq_ignore_ascii_case(word))
    }

    /// Whether it is the same unit, however it is spelled.
    pub fn is(&self, other: &Self) -> bool {
        self.dimensions == other.dimensions && (self.to_si(1.0) / other.to_si(1.0) - 1.0).abs() < 1e-9
    }

    /// Beside a temperature in Celsius, "degrees" is no angle and "C" is no charge.
    pub fn beside<'a>(&'a self, other: &'a Self) -> &'a Self {
        let is_short = self.is_degrees() || self.symbol.eq_ignore_ascii_case("c");
        if is_short && other.offset == FREEZING { other } else { self }
    }

    pub fn is_degrees(&self) -> bool {
        self.dimensions == Some(ANGLE) && self.scale == 1.0
    }

    pub fn is_money(&self) -> bool {
        self.dimensions.is_some_and(|dimensions| dimensions[7] != 0 && dimensions != DATA)
    }

    pub fn is_percent(&self) -> bool {
        self.dimensions == Some([0; 8])
    }

    /// Whether it belongs to the number before it, as in `10 sin 30°`, and not to the whole working.
    pub fn binds_tightly(&self) -> bool {
        self.is_percent() || self.dimensions == Some(ANGLE)
    }
}

/// Whether both are symbols for units, and not for the same one, as `mW` and `MW` are.
pub fn are_different_units(one: &str, other: &str) -> bool {
    Unit::named(one).zip(Unit::named(other)).is_some_and(|(one, other)| !one.is(&other))
}

fn exponent(text: &str) -> Option<(i32, &str)> {
    if let Some(found) =
        [(" squared", 2), (" cubed", 3)].into_iter().find_map(|(word, power)| Some((power, text.strip_prefix(word)?)))
    {
        return Some(found);
    }
    let raised = text.strip_prefix('^');
    let braced = raised.and_then(|raised| raised.strip_prefix(['{', '(']));
    let signed = braced.or(raised).unwrap_or(text);
    // Without a caret, only `cm2` and `cm3` are powers: `3m-2` is a subtraction.
    let (negative, unsigned) =
        raised.and(signed.strip_prefix('-')).map_or((false, signed), |unsigned| (true, unsigned));
    let power = unsigned.get(..1)?.parse::<i32>().ok().filter(|power| raised.is_some() || (2..=3).contains(power))?;
    let rest = if braced.is_some() { unsigned[1..].strip_prefix(['}', ')'])? } else { &unsigned[1..] };
    (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some((if negative { -power } else { power }, rest))
}
