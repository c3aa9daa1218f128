//! Prints the figures.

use std::time::Duration;

use model::examination::{Finding, PointVerdict};

use super::data::Answer;

/// The first time includes loading.
pub fn cost(mut times: Vec<Duration>) {
    println!("first reply: {:.1?}", times[0]);
    times.sort();
    let at = |percent| times[times.len() * percent / 100];
    println!("a key point, of {}: median {:.0?}, 95th percentile {:.0?}", times.len(), at(50), at(95));
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak resident: {}", peak.trim());
    }
}

pub fn agreement(name: &str, marked: &[(&Answer, PointVerdict)]) {
    let count = |test: &dyn Fn(bool, &PointVerdict) -> bool| {
        marked.iter().filter(|(answer, verdict)| test(answer.is_right(), verdict)).count() as f64
    };
    let errors = count(&|is_right, verdict| is_right != leans_right(verdict));
    let f1 = |class: bool| {
        let hits = count(&|is_right, verdict| is_right == class && leans_right(verdict) == class);
        2.0 * hits / (2.0 * hits + errors)
    };
    println!("{name}, {} replies: macro-F1 {:.3}", marked.len(), (f1(true) + f1(false)) / 2.0);

    use Finding::{Contradicted, Covered, Missing};
    for findings in [&[Covered, Missing, Contradicted][..], &[Covered], &[Missing], &[Contradicted]] {
        let given = count(&|_, verdict| findings.contains(&verdict.finding));
        let agreed = count(&|is_right, v| findings.contains(&v.finding) && is_right == (v.finding == Covered));
        let share = given / marked.len() as f64;
        println!("  {findings:?}: {:.1}% of replies, {:.1}% matching", 100.0 * share, 100.0 * agreed / given);
    }
}

pub fn passes(name: &str, verdicts: &[PointVerdict]) {
    let passed = verdicts.iter().filter(|verdict| leans_right(verdict)).count();
    println!("{name}: passes on {passed} of {} questions", verdicts.len());
}

fn leans_right(verdict: &PointVerdict) -> bool {
    verdict.score >= 0.5
}
