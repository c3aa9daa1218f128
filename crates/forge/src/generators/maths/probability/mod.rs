mod tree;
mod two_picks;

use crate::Generator;

pub const ALL: &[Generator] = &[
    Generator {
        id: "two-picks",
        topic: "probability",
        types: &["arithmetic-slip", "wrong-operation", "wrong-value", "false-rule", "left-out"],
        build: two_picks::two_picks,
    },
    Generator {
        id: "conditional-probability",
        topic: "probability",
        types: &["arithmetic-slip", "wrong-operation", "wrong-value", "wrong-formula", "left-out"],
        build: tree::conditional,
    },
];
