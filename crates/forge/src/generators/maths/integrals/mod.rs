mod definite;
mod initial_value;

use crate::Generator;

pub const ALL: &[Generator] = &[
    Generator {
        id: "definite-integral",
        topic: "integrals",
        types: &["arithmetic-slip", "false-rule", "left-out", "wrong-value", "sign-error", "order-of-operations"],
        build: definite::definite_integral,
    },
    Generator {
        id: "constant-of-integration",
        topic: "integrals",
        types: &["arithmetic-slip", "false-rule", "left-out", "wrong-value", "sign-error", "order-of-operations"],
        build: initial_value::from_a_rate,
    },
];
