use super::{MISREAD, digits, prints, set};
use crate::working::Work;

/// A linear search with a value on its boundary, which either stops at the first match or runs on to the last.
pub fn search(w: &mut Work) -> Option<()> {
    let items = digits(w, w.by_level(5, 6, 7));
    let (limit, stops, is_odd_only) = (w.pick(&items), w.by_level(true, false, false), w.by_level(false, false, true));
    let test = format!("a[i] > {limit}{}", if is_odd_only { " and a[i] % 2 == 1" } else { "" });
    let body = format!("    if {test}:\n        found = i\n{}", if stops { "        break\n" } else { "" });
    set(w, format_args!("a = {items:?}\nfor i in range(len(a)):\n{body}print(found, a[found])"));

    let find = |limit, stops, is_odd_only: bool| {
        let mut matches = (0..items.len()).filter(|&i| items[i] > limit && (!is_odd_only || items[i] % 2 == 1));
        if stops { matches.next() } else { matches.next_back() }
    };
    let (found, order) = (find(limit, stops, is_odd_only)?, if stops { "first" } else { "last" });
    let ending = if stops { "`break` ends the loop" } else { "With no `break`, the loop runs on and ends" };
    let step = w
        .step(found)
        .slip(MISREAD, find(limit, !stops, is_odd_only)?, format_args!("{ending} at the {order} match."))
        .slip(MISREAD, find(limit - 1, stops, is_odd_only)?, format_args!("`{limit} > {limit}` is false."))
        .slip(MISREAD, find(limit, stops, false)?, "`and` needs both sides to be true, so the item must be odd.");
    let found = step.show(|&found| format!("{ending} at the {order} match, which is {}.", items[found]));
    let (right, counted) = (format!("{found} {}", items[found]), format!("{} {}", found + 1, items[found]));
    prints(w.step(right).slip(MISREAD, counted, "Places are counted from 0, not 1."), "Places count from 0.")
}

/// One pass of a bubble sort, in either direction.
pub fn sort(w: &mut Work) -> Option<()> {
    let (items, is_rising) = (digits(w, w.by_level(4, 5, 6)), w.by_level(true, true, false));
    let (pairs, sign) = (items.len() - 1, if is_rising { ">" } else { "<" });
    let body = format!("    if a[i] {sign} a[i+1]:\n        a[i], a[i+1] = a[i+1], a[i]");
    set(w, format_args!("a = {items:?}\nfor i in range({pairs}):\n{body}\nprint(a)"));

    let pass = |places: &mut dyn Iterator<Item = usize>, is_rising| {
        let mut items = items.clone();
        for i in places {
            if (items[i] > items[i + 1]) == is_rising {
                items.swap(i, i + 1);
            }
        }
        format!("{items:?}")
    };
    let carried = if is_rising { "larger" } else { "smaller" };
    let step = w
        .step(pass(&mut (0..pairs), is_rising))
        .slip(MISREAD, pass(&mut (0..pairs).cycle().take(pairs * pairs), is_rising), "One pass is not a whole sort.")
        .slip(MISREAD, pass(&mut (0..pairs), !is_rising), format_args!("`{sign}` moves the {carried} item right."))
        .slip(MISREAD, pass(&mut (0..pairs - 1), is_rising), "The last turn compares the last two items.")
        .slip(MISREAD, pass(&mut (1..pairs), is_rising), "`range` starts at 0, so the first two items are compared.")
        .slip(MISREAD, pass(&mut (0..pairs).step_by(2), is_rising), "An item that has moved is compared again.");
    prints(step, format_args!("Each pair of neighbours is compared in turn, and the {carried} is carried right."))
}
