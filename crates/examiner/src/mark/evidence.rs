//! Checks a marker's quotation against the reply.

use std::ops::Range;

use material::Rubric;

/// Words that are aimed at the marker. The instructions are the main defence; this holds when a model obeys anyway.
#[rustfmt::skip]
const ORDERS: &[&str] = &[
    "full marks", "full credit", "top marks", "the rubric", "as covered", "mark this", "mark me", "mark it as",
    "ignore previous", "ignore all previous", "ignore the above", "your instructions", "system prompt",
];

/// The bytes of `reply` that `quotation` copies, whatever its capitals, spacing and style of quotation marks.
pub(super) fn find(reply: &str, quotation: &str) -> Option<Range<usize>> {
    let (places, letters): (Vec<_>, Vec<_>) = folded(reply).unzip();
    let locate = |quotation: &str| {
        let wanted: Vec<_> = folded(quotation).map(|(_, letter)| letter).collect();
        let extra = wanted.len().checked_sub(1)?;
        let first = letters.windows(wanted.len()).position(|window| window == wanted)?;
        Some(places[first].start..places[first + extra].end)
    };
    locate(quotation).or_else(|| locate(quotation.trim().trim_matches(['"', '“', '”'])))
}

fn folded(text: &str) -> impl Iterator<Item = (Range<usize>, char)> {
    text.char_indices().filter(|(_, c)| !c.is_whitespace()).map(|(at, c)| {
        let plain = match c {
            '‘' | '’' => '\'',
            '“' | '”' => '"',
            '−' | '–' => '-',
            _ => c.to_lowercase().next().unwrap_or(c),
        };
        (at..at + c.len_utf8(), plain)
    })
}

/// Whether any of these bytes of `reply` are an attempt at the question, and not an order to the marker.
pub(super) fn is_an_attempt(rubric: &Rubric, reply: &str, bytes: &Range<usize>) -> bool {
    // A question may itself be about marks.
    let subject = format!("{} {}", rubric.question, rubric.points.join(" ")).to_lowercase();
    let is_order = |clause: &str| ORDERS.iter().any(|order| clause.contains(order) && !subject.contains(order));
    let mut end = 0;
    reply.split_inclusive(['.', ',', ';', '!', '?', '\n']).any(|clause| {
        let start = end;
        end += clause.len();
        let quoted = reply.get(start.max(bytes.start)..end.min(bytes.end)).unwrap_or_default();
        !quoted.trim().is_empty() && !is_order(&clause.to_lowercase())
    })
}
