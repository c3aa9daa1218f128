//! Undoes what a phone's keyboard does to a line of Python.

use model::python::{TokenKind, tokens};

#[rustfmt::skip]
const TYPOGRAPHY: &[(char, &str)] = &[
    ('‘', "'"), ('’', "'"), ('“', "\""), ('”', "\""), ('−', "-"), ('–', "-"), ('—', "--"), ('\u{a0}', " "), ('≤', "<="),
    ('≥', ">="), ('≠', "!="), ('×', "*"), ('÷', "/"), ('…', "..."), ('\u{200b}', ""),
];

const BUILT_INS: &str = "abs all any bool dict enumerate float int len list max min print range reversed round set \
                         sorted str sum tuple zip";

/// `reply` as it was meant. Whatever `program` itself has, a capital or a `×`, is left alone.
pub fn as_meant(program: &[String], reply: &str) -> String {
    let is_foreign = |c: char| "‘’“”".contains(c) || !program.iter().any(|line| line.contains(c));
    let swaps = TYPOGRAPHY.iter().filter(|(from, _)| is_foreign(*from));
    let line = swaps.fold(reply.to_owned(), |line, (from, to)| line.replace(*from, to));
    // Two taps on the space bar leave a full stop.
    let line = line.trim();
    let line = line.strip_suffix('.').filter(|rest| !rest.ends_with('.') && !rest.is_empty()).unwrap_or(line);
    let names: Vec<_> = program.iter().flat_map(|line| tokens(line)).map(|(_, token)| token).collect();
    let mut meant = String::new();
    for (_, token) in tokens(line) {
        let lower = uncapitalised(token);
        let is_keyword = tokens(&lower).all(|(kind, _)| kind == TokenKind::Keyword);
        let is_known = is_keyword || names.contains(&lower.as_str()) || BUILT_INS.split(' ').any(|name| name == lower);
        let follows_stop = meant.ends_with(". ");
        meant.push_str(if (is_known || follows_stop) && !names.contains(&token) { &lower } else { token });
    }
    meant
}

fn uncapitalised(token: &str) -> String {
    let mut token = token.to_owned();
    if let Some(first) = token.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    token
}
