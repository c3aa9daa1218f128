//! Every mistake in every passage and program.

use checker::fix::sentence;
use material::{Challenge, Source};
use model::PassageKind;

use crate::{FORGE, assert_typesets, is_read};

fn planted(kind: PassageKind) -> impl Iterator<Item = (String, Challenge)> {
    let each = |source: &'static Source| {
        source
            .mistakes
            .iter()
            .map(move |mistake| (format!("{}:{}", source.family, mistake.file_line), source.plant(mistake)))
    };
    FORGE.library().sources.iter().filter(move |source| source.kind == kind).flat_map(each)
}

#[test]
fn every_listed_fix_passes_and_the_planted_words_do_not() {
    let mut faults = Vec::new();
    for (place, challenge) in planted(PassageKind::Prose) {
        let key = challenge.key.as_ref().unwrap();
        let line = &challenge.lines[key.line];
        for fix in key.accept.iter().chain([&key.fix, &challenge.correct_lines[key.line]]) {
            if !(is_read(&challenge, fix) && sentence(&challenge, key, fix)) {
                faults.push(format!("{place}: {fix:?} fails"));
            }
        }
        let words = &line[key.planted.clone().unwrap()];
        let negated = (!challenge.correct_lines[key.line].contains("not")).then(|| format!("not {}", key.fix));
        for copy in [line, words, "banana"].into_iter().chain(negated.as_deref()) {
            if sentence(&challenge, key, copy) {
                faults.push(format!("{place}: {copy:?} passes"));
            }
        }
        assert_typesets(line);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_program_is_rebuilt_from_its_fix() {
    for (place, challenge) in planted(PassageKind::Code) {
        let key = challenge.key.as_ref().unwrap();
        let correct = challenge.correct_lines.join("\n") + "\n";
        let (line, planted) = (&challenge.correct_lines[key.line], key.planted.clone().unwrap());
        let fragment = &line[planted.start..line.len() - (challenge.lines[key.line].len() - planted.end)];
        for fix in [key.fix.as_str(), line, fragment] {
            let squeezed = |program: &String| program.split_whitespace().collect::<String>();
            let repairs = checker::fix::repairs(&challenge, key.line, fix);
            assert!(repairs.iter().map(squeezed).any(|repair| repair == squeezed(&correct)), "{place}: {fix:?}");
        }
        assert!(is_read(&challenge, line) && !is_read(&challenge, &challenge.lines[key.line]), "{place}");
    }
}
