//! Writing text.

use std::fmt::{self, Display, Write};

/// Adds to some text without making another string.
pub(super) fn append(text: &mut String, more: impl Display) {
    // Writing to a string cannot fail.
    let _ = write!(text, "{more}");
}

/// Items as they are listed in a sentence: "4, 0 and 7".
pub fn listed(items: &[impl Display]) -> impl Display {
    fmt::from_fn(move |f| {
        items.iter().enumerate().try_for_each(|(place, item)| match place {
            0 => write!(f, "{item}"),
            _ if place + 1 == items.len() => write!(f, " and {item}"),
            _ => write!(f, ", {item}"),
        })
    })
}
