mod amounts;
mod mixed;

use crate::Generator;
use crate::working::Work;

pub const ALL: &[Generator] = &[
    Generator {
        id: "adding-mixed-numbers",
        topic: "fractions",
        types: &["arithmetic-slip", "wrong-operation", "false-rule", "one-side-only", "left-out", "wrong-value"],
        build: mixed::adding,
    },
    Generator {
        id: "multiplying-mixed-numbers",
        topic: "fractions",
        types: &["arithmetic-slip", "wrong-operation", "false-rule", "upside-down", "left-out", "wrong-value"],
        build: mixed::multiplying,
    },
    Generator {
        id: "fractions-of-amounts",
        topic: "fractions",
        types: &["arithmetic-slip", "wrong-operation", "left-out", "wrong-value"],
        build: amounts::of_amounts,
    },
];

/// The top of a proper fraction in its lowest terms.
fn numerator(w: &mut Work, bottom: i64) -> i64 {
    let tops: Vec<_> = (1..bottom).filter(|&top| gcd(top, bottom) == 1).collect();
    w.pick(&tops)
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}
