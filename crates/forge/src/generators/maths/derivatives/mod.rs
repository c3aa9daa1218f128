mod rules;
mod tangent;

use crate::Generator;

pub const ALL: &[Generator] = &[
    Generator {
        id: "tangent-and-normal",
        topic: "derivatives",
        types: &["arithmetic-slip", "false-rule", "left-out", "wrong-value", "sign-error", "order-of-operations"],
        build: tangent::tangent_or_normal,
    },
    Generator {
        id: "rules-of-differentiation",
        topic: "derivatives",
        types: &["arithmetic-slip", "false-rule", "left-out", "wrong-value", "sign-error", "order-of-operations"],
        build: rules::at_a_point,
    },
];
