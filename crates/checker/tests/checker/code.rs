//! Fixes for Python. A heading is a program, with `·` for a space of indent and the planted text as `«text»`.

use checker::fix::{repairs, whole_line_repair};
use material::{Challenge, Taxonomy};
use model::catch::Reading;

use crate::{challenge, check, reading};

pub fn planted(heading: &str) -> Challenge {
    let marked = heading.replace('·', " ");
    let text = marked.replace(['«', '»'], "");
    let mut challenge = challenge("code", "", &text.lines().collect::<Vec<_>>());
    let key = challenge.key.as_mut().expect("a key");
    let line = marked.lines().nth(key.line).expect("the planted line");
    key.planted = line.find('«').zip(line.find('»')).map(|(start, end)| start..end - '«'.len_utf8());
    challenge
}

#[test]
fn the_correct_program_is_among_the_repairs() {
    check(include_str!("cases/code.txt"), |heading, reply| {
        let challenge = planted(heading);
        let correct = challenge.correct_lines.join("\n") + "\n";
        let programs = repairs(&challenge, challenge.key.as_ref().unwrap().line, reply);
        let outcome = match reading(&challenge, reply) {
            Reading::Refused(_) => "back",
            Reading::As(_) if programs.contains(&correct) => "right",
            Reading::As(_) => "wrong",
        };
        outcome.into()
    });
}

#[test]
fn only_a_whole_line_must_parse_alone() {
    let passage = planted("def f(n):\n····if n «>» 0: ~> ····if n >= 0:").passage(&Taxonomy::default());
    assert_eq!(whole_line_repair(&passage, 1, "If n ≥ 0").unwrap(), "def f(n):\n    if n >= 0:\n");
    for fragment in [">=", "n >= 0", "if"] {
        assert_eq!(whole_line_repair(&passage, 1, fragment), None);
    }
}
