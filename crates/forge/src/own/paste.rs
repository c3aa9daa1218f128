//! Takes off what comes with a paste: odd characters, bullets and numbering.

const LINE_BREAKS: [char; 7] = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// The last two are how Word's own bullets paste.
const BULLETS: [char; 12] = ['•', '◦', '▪', '■', '●', '○', '‣', '·', '➢', '►', '\u{f0b7}', '\u{f0a7}'];

/// Bullets that may also be signs.
const DASHES: [&str; 4] = ["- ", "– ", "— ", "* "];

const LIGATURES: [(char, &str); 5] = [('ﬀ', "ff"), ('ﬁ', "fi"), ('ﬂ', "fl"), ('ﬃ', "ffi"), ('ﬄ', "ffl")];

/// On one line, with single spaces and nothing invisible.
pub fn tidy(text: &str) -> String {
    let is_seen = |&c: &char| c.is_whitespace() || !(c.is_control() || checker::is_invisible(c));
    let seen: String = text.chars().filter(is_seen).collect();
    let spelled = LIGATURES.into_iter().fold(seen, |text, (ligature, letters)| text.replace(ligature, letters));
    spelled.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each line, tidied. Blank ones are kept.
pub fn lines(text: &str) -> Vec<String> {
    text.replace("\r\n", "\n").replace("\u{ad}\n", "").split(LINE_BREAKS).map(tidy).collect()
}

/// One step for each line, without its bullet or number.
pub fn steps(text: &str) -> Vec<String> {
    let mut lines = lines(text);
    lines.retain(|line| !line.is_empty());
    // On only some of the lines, a dash is a minus sign.
    let is_dashed = lines.iter().all(|line| after_dash(line).is_some());
    let step = |line: &String| {
        let line = after_bullet(line).or_else(|| after_dash(line).filter(|_| is_dashed)).unwrap_or(line);
        after_step_number(line).or_else(|| after_number(line)).unwrap_or(line).to_owned()
    };
    lines.iter().map(step).filter(|step| !step.is_empty()).collect()
}

pub fn after_bullet(line: &str) -> Option<&str> {
    line.strip_prefix(BULLETS).map(str::trim_start)
}

pub fn after_dash(line: &str) -> Option<&str> {
    DASHES.iter().find_map(|dash| line.strip_prefix(dash))
}

/// What follows "1.", "2)", "(3)" or "a)".
pub fn after_number(line: &str) -> Option<&str> {
    let (mark, rest) = line.split_once(' ').unwrap_or((line, ""));
    let is_count = |text: &str| (1..=2).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_letter = |text: &str| matches!(text.as_bytes(), [b'a'..=b'o']);
    let bracketed = mark.strip_suffix(')').map(|mark| mark.trim_start_matches('('));
    let is_mark = mark.strip_suffix('.').is_some_and(is_count)
        || bracketed.is_some_and(|inner| is_count(inner) || is_letter(inner));
    // In `(3) + 4` it is part of the sum.
    (is_mark && !rest.starts_with(['+', '*', '×', '/', '÷', '^'])).then_some(rest)
}

/// What follows "Step 1:".
fn after_step_number(line: &str) -> Option<&str> {
    let (_, numbered) = line.split_at_checked("step".len()).filter(|(word, _)| word.eq_ignore_ascii_case("step"))?;
    let rest = numbered.trim_start().strip_prefix(|c: char| c.is_ascii_digit())?;
    let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start();
    Some(rest.strip_prefix([':', '.', ')']).or_else(|| after_dash(rest)).unwrap_or(rest).trim_start())
}
