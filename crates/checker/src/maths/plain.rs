//! Rewrites LaTeX and typographic characters as the plain text that a learner might have typed.

use unicode_normalization::UnicodeNormalization;

use crate::text::{is_invisible, western_digit};

/// Goes before whatever LaTeX set as text, which is a unit or a word and never a product of variables.
pub const TEXT_MARK: char = '\u{1}';

#[rustfmt::skip]
const COMMANDS: &[(&str, &str)] = &[
    ("times", "×"), ("cdot", "×"), ("div", "÷"), ("pm", "±"), ("approx", "≈"), ("le", "≤"), ("leq", "≤"), ("ge", "≥"),
    ("geq", "≥"), ("lt", "<"), ("gt", ">"), ("pi", "π"), ("theta", "θ"), ("lambda", "λ"), ("rho", "ρ"), ("Delta", "Δ"),
    ("mu", "μ"), ("sigma", "σ"), ("Omega", "\u{1}Ω"), ("%", "%"), ("$", "$"), ("pounds", "£"), ("dfrac", " frac"),
    ("tfrac", " frac"), ("left", ""), ("right", ""), ("(", ""), (")", ""), ("!", ""), (",", " "), (";", " "),
    (" ", " "), ("quad", " "),
];

pub fn plain(text: &str) -> String {
    let text = without_latex(&text.replace(r"^\circ", "°").replace(r"^{\circ}", "°").replace("{,}", ","));
    let mut plain = String::with_capacity(text.len());
    let mut raised = false;
    for c in text.chars().filter(|&c| !is_invisible(c)).map(western_digit) {
        let is_raised = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿˣ".contains(c);
        match (raised, is_raised) {
            (false, true) => plain.push_str("^{"),
            (true, false) => plain.push('}'),
            _ => {}
        }
        raised = is_raised;
        match c {
            '¼'..='¾' | '⅐'..='⅞' => plain.push(' '),
            '₀'..='₉' => plain.push('_'),
            _ => {}
        }
        plain.extend(std::iter::once(if c == 'º' { '°' } else { c }).nfkc().map(|c| match c {
            '−' | '–' | '—' | '‐' => '-',
            '⁄' | '∕' => '/',
            '٫' => '.',
            '·' | '⋅' | '∙' | '✕' | '∗' => '×',
            '’' | '′' => '\'',
            '⩽' => '≤',
            '⩾' => '≥',
            other => other,
        }));
    }
    if raised {
        plain.push('}');
    }
    let pairs = [
        ("**", "^"),
        ("<=", "≤"),
        ("=<", "≤"),
        (">=", "≥"),
        ("+/-", "±"),
        ("==", "="),
        ("~=", "≈"),
        ("~", "≈"),
        ("per cent", "%"),
    ];
    pairs.into_iter().fold(plain, |plain, (pair, sign)| plain.replace(pair, sign))
}

fn without_latex(mut tex: &str) -> String {
    let mut plain = String::with_capacity(tex.len());
    while let Some((before, command)) = tex.split_once('\\') {
        plain.push_str(before);
        let letters = command.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(command.len());
        let (name, rest) = command.split_at(letters.max(command.chars().next().map_or(0, char::len_utf8)));
        tex = rest;
        if let ("text" | "mathrm", Some((text, rest))) =
            (name, rest.strip_prefix('{').and_then(|rest| rest.split_once('}')))
        {
            if !plain.ends_with('°') {
                plain.push(TEXT_MARK);
            }
            plain.push_str(text.trim_start());
            tex = rest;
        } else if let Some((_, sign)) = COMMANDS.iter().find(|(command, _)| *command == name) {
            plain.push_str(sign);
        } else {
            plain.extend([" ", name]);
        }
    }
    plain + tex
}
