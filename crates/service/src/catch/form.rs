//! Checks an answer form against the public passage.

use model::catch::{Accusation, Answer, AnswerForm, Claim, EXPLANATION_LIMIT, FIX_LIMIT};
use model::markup::words;
use model::{Passage, PassageKind, Refusal, RefusalKind, WordSpan};

pub(super) fn answer(passage: &Passage, form: AnswerForm) -> Result<Answer, Refusal> {
    let explanation = typed(form.explanation.as_deref(), "explanation", EXPLANATION_LIMIT)?;
    let fix = typed(form.fix.as_deref(), "fix", FIX_LIMIT)?;
    match form.claim {
        Claim::None => return Ok(Answer::NoMistake),
        Claim::GiveUp => return Ok(Answer::GaveUp),
        Claim::Mistake => {}
    }
    let line = line(passage, form.line)?;
    let words = if passage.kind == PassageKind::Prose { highlight(&passage.lines[line].text, &form)? } else { None };
    let error_type = form.error_type.filter(|chosen| passage.options.iter().any(|option| option.id == *chosen));
    let error_type = error_type.ok_or_else(|| RefusalKind::Unusable.because("Choose what kind of mistake it is."))?;
    Ok(Answer::Mistake(Accusation { line, words, error_type, explanation: explanation.trim_start().to_owned(), fix }))
}

pub(super) fn line(passage: &Passage, line: Option<usize>) -> Result<usize, Refusal> {
    let name = passage.kind.line_name().to_lowercase();
    line.filter(|&line| line < passage.lines.len())
        .ok_or_else(|| RefusalKind::Unusable.because(format!("Tap the first {name} that goes wrong.")))
}

/// Leading spaces are kept, since they mean something in Python.
pub(super) fn typed(text: Option<&str>, field: &str, limit: usize) -> Result<String, Refusal> {
    let text = text.unwrap_or_default().trim_end().replace("\r\n", "\n");
    if text.chars().count() > limit {
        return Err(RefusalKind::TooLarge.because(format!("Your {field} is over {limit} characters. Shorten it.")));
    }
    if text.contains('\0') {
        return Err(RefusalKind::Malformed.because(format!("Your {field} holds a NUL character.")));
    }
    Ok(text)
}

fn highlight(line: &str, form: &AnswerForm) -> Result<Option<WordSpan>, Refusal> {
    let refuse = || RefusalKind::Unusable.because("Those words aren’t in the sentence that you chose.");
    match (form.first_word.or(form.last_word), form.quote.as_deref().map(str::trim)) {
        (Some(first), _) => {
            let span = WordSpan::between(first, form.last_word.unwrap_or(first));
            if span.last < words(line).len() { Ok(Some(span)) } else { Err(refuse()) }
        }
        (None, None | Some("")) => Ok(None),
        (None, Some(quote)) => match WordSpan::find(line, quote)[..] {
            [] => Err(refuse()),
            [only] => Ok(Some(only)),
            _ => Err(RefusalKind::Unusable.because("Those words are there twice. Add the word before or after.")),
        },
    }
}
