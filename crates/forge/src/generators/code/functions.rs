use super::{MISREAD, digits, prints, set};
use crate::working::{Work, listed};

/// A parameter with a default, and another that shares its name with a variable outside.
pub fn calls(w: &mut Work) -> Option<()> {
    let [outer, given, default, second] = digits(w, 4)[..] else { return None };
    let (is_nested, adds_outer) = w.by_level((false, false), (false, true), (true, true));
    let call = format!("f({given}, {second})");
    let shown = if is_nested { format!("f({call})") } else { call.clone() } + if adds_outer { " + x" } else { "" };
    set(w, format_args!("x = {outer}\ndef f(x, y={default}):\n    x = x * 2\n    return x + y\nprint({shown})"));

    let step = w
        .step(given * 2 + second)
        .slip(MISREAD, outer * 2 + second, "Inside `f`, `x` is the argument, not the `x` outside.")
        .slip(MISREAD, given * 2 + default, "A default is used only when its argument is left out.")
        .slip(MISREAD, second * 2 + given, "Arguments go to the parameters in order.")
        .slip(MISREAD, given + second, "`x` is doubled before the `return`.");
    if !adds_outer {
        return prints(step, format_args!("In `f`, `x` is {given} and is doubled, and `y` is {second}."));
    }
    let mut value = step.show(|value| format!("`{call}` doubles {given} and adds {second}, which gives {value}."));
    if is_nested {
        value = w
            .step(value * 2 + default)
            .slip(MISREAD, value * 2 + second, "Each call starts afresh, so the outer call uses the default.")
            .show(|next| format!("`f({value})` uses the default, {default}, and gives {next}."));
    }
    let step = w.step(value + outer).slip(MISREAD, value + given * 2, "`f` changes only its own `x`.");
    prints(step, format_args!("The `x` outside is still {outer}."))
}

/// A total that is built on the way back from a base case.
pub fn recursion(w: &mut Work) -> Option<()> {
    let (floor, base, stride) = (w.int(1..=4), w.int(2..=9), w.int(2..=3));
    let (stride, depth, factor) = w.by_level((1, 2, 1), (stride, 3, 1), (stride, 3, 2));
    let (top, times) = (floor + stride * depth, if factor == 1 { String::new() } else { format!("{factor} * ") });
    let body = format!("    if n <= {floor}:\n        return {base}\n    return n + {times}f(n - {stride})");
    set(w, format_args!("def f(n):\n{body}\nprint(f({top}))"));

    let unwind = |base, first, last| (first..=last).fold(base, |below, turn| floor + stride * turn + factor * below);
    let step = w
        .step(unwind(base, 1, depth))
        .slip(MISREAD, unwind(base, 0, depth), format_args!("`{floor} <= {floor}` is true, so the calls stop there."))
        .slip(MISREAD, unwind(floor, 1, depth), format_args!("The base case returns {base}, not `n`."))
        .slip(MISREAD, unwind(0, 1, depth), format_args!("The {base} from the base case counts too."))
        .slip(MISREAD, top + factor * (top - stride), "`f` calls itself again and again, down to the base case.")
        .slip(MISREAD, unwind(base, 1, depth - 1), format_args!("The first call adds its own `n`, {top}."));
    let returns: Vec<_> =
        (0..=depth).map(|turn| format!("`f({})` is {}", floor + stride * turn, unwind(base, 1, turn))).collect();
    prints(step, format_args!("From the base case up, {}.", listed(&returns)))
}
