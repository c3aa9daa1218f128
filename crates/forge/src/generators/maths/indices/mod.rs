mod evaluate;
mod simplify;

use crate::Generator;

pub const ALL: &[Generator] = &[
    Generator {
        id: "index-laws",
        topic: "indices",
        types: &["false-rule", "bracket-error", "wrong-operation", "sign-error", "upside-down"],
        build: simplify::index_laws,
    },
    Generator {
        id: "fractional-indices",
        topic: "indices",
        types: &["arithmetic-slip", "false-rule", "wrong-operation", "sign-error", "wrong-value", "left-out"],
        build: evaluate::fractional_indices,
    },
];
