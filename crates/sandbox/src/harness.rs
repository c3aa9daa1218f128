//! Joins a program to its tests, so that only a program that works can get to the end.

use std::hash::{BuildHasher, RandomState};

use model::python::{TokenKind, tokens};

/// The last expression of every run, so that a program which ends early has not passed.
pub const FINISHED: i64 = 0x00e7_7a7a;

/// Passes plain data through. An object could claim to equal whatever a test compares it with.
/// The built-ins are bound as defaults, before the program can replace them.
const PLAIN: &str = "
def NAME(value, type=type, dict=dict, groups=(list, tuple, set, dict), atoms=(int, float, bool, str, type(None))):
    assert type(value) in groups or type(value) in atoms, 'the result is not plain data'
    for part in value.items() if type(value) == dict else value if type(value) in groups else ():
        NAME(part)
    return value
";

pub fn source(program: &str, tests: &str) -> String {
    // The program cannot replace a name that it cannot know.
    let plain = format!("_{:x}", RandomState::new().hash_one(0));
    let tests: Vec<_> = tests.lines().map(|test| guarded(test, &plain).unwrap_or_else(|| test.to_owned())).collect();
    format!("{}\n{program}\n{}\n{FINISHED}", PLAIN.replace("NAME", &plain), tests.join("\n"))
}

/// Turns `assert result == expected` into `assert plain(result) == plain(expected)`.
fn guarded(test: &str, plain: &str) -> Option<String> {
    let (indent, claim) = test.split_once("assert ").filter(|(indent, _)| indent.trim().is_empty())?;
    let (mut depth, mut at, mut sign) = (0, 0, None);
    for (kind, token) in tokens(claim) {
        match (kind, token) {
            (TokenKind::Symbol, "(" | "[" | "{") => depth += 1,
            (TokenKind::Symbol, ")" | "]" | "}") => depth -= 1,
            _ if depth > 0 => {}
            (TokenKind::Comment, _) | (TokenKind::Symbol, ",") => break,
            (TokenKind::Keyword, "True" | "False" | "None") => {}
            // Brackets around part of a longer condition would change its meaning.
            (TokenKind::Keyword, _) | (TokenKind::Symbol, "<" | ">" | "!" | ";" | "\\") => return None,
            (TokenKind::Symbol, "=") if claim[at..].starts_with("==") && sign.replace(at).is_some() => return None,
            _ => {}
        }
        at += token.len();
    }
    let sign = sign.filter(|_| depth == 0)?;
    Some(format!("{indent}assert {plain}({}) == {plain}({}){}", &claim[..sign], &claim[sign + 2..at], &claim[at..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_simple_comparison_is_guarded() {
        assert_eq!(guarded("assert f(a==1) == [2], 'x'", "p").unwrap(), "assert p(f(a==1) ) == p( [2]), 'x'");
        for test in ["assert f(1)", "assert not a == b", "assert a == b == c", "assert a == [1,", "x = 'assert a == b'"]
        {
            assert_eq!(guarded(test, "p"), None, "{test}");
        }
    }
}
