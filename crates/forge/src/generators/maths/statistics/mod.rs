mod chart;
mod totals;

use crate::Generator;

pub const ALL: &[Generator] = &[
    Generator {
        id: "mean-from-a-chart",
        topic: "statistics",
        types: &["arithmetic-slip", "wrong-operation", "wrong-value", "upside-down", "left-out"],
        build: chart::mean_from_a_chart,
    },
    Generator {
        id: "means-and-totals",
        topic: "statistics",
        types: &["arithmetic-slip", "wrong-operation", "wrong-value", "false-rule", "left-out"],
        build: totals::means_and_totals,
    },
];
