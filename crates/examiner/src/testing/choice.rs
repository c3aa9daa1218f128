//! What a good model would answer, for one multiple-choice question.

use serde_json::{Value, json};

use super::honest::{items, text};

const LITRES_A_DAY: usize = 3;

pub(super) fn draft(serial: usize) -> Value {
    let days = serial + 10;
    let wrong = |misconception, litres| json!({ "misconception": misconception, "option": option(litres) });
    json!({
        "fit_topic": true,
        "problem": format!("A tank gains {LITRES_A_DAY} litres of rain a day. How much does it gain in {days} days?"),
        "program": [],
        "reasoning": [format!(r"It gains \({LITRES_A_DAY} \times {days} = {}\) litres.", LITRES_A_DAY * days)],
        "right": option(LITRES_A_DAY * days),
        "wrong": [
            wrong("The rate is multiplied by the time, not added to it.", LITRES_A_DAY + days),
            wrong("The first day counts too.", LITRES_A_DAY * (days - 1)),
            wrong("The tank gains nothing before the first day.", LITRES_A_DAY * (days + 1)),
        ],
    })
}

/// Works the question from its prompt, and then picks that option or another.
pub(super) fn review(data: &Value, agrees: bool) -> Value {
    let right = option(text(&data["prompt"]).split(' ').filter_map(|word| word.parse::<usize>().ok()).product());
    let picked = items(&data["options"]).find(|option| (option["text"] == right) == agrees);
    let defensible = Vec::from_iter(picked.map(|option| &option["number"]));
    json!({ "defensible": defensible, "fit_topic": true, "fit_text": true, "self_contained": true })
}

fn option(litres: usize) -> String {
    format!("{litres} litres")
}
