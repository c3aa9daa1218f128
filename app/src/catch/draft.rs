//! The answer so far.
//!
//! The form's own fields hold it, since the learner may have started before the wasm arrived. This mirrors them into
//! signals, and into the tab's storage for a reload.

use leptos::html;
use leptos::prelude::*;
use model::{AttemptId, WordSpan};
use wasm_bindgen::JsCast;

use crate::ui::browser;

const FIELDS: [&str; 4] = ["line", "error_type", "explanation", "fix"];

/// The values of [`FIELDS`], then the highlight and the line that it is in.
type Saved = ([String; 4], Option<(usize, WordSpan)>);

#[derive(Clone, Copy)]
pub struct Draft {
    pub form: NodeRef<html::Form>,
    pub line: Memo<Option<usize>>,
    pub has_type: Memo<bool>,
    pub fix: Memo<String>,
    /// The highlighted words of the chosen line.
    pub words: Memo<Option<WordSpan>>,
    fields: RwSignal<[String; 4]>,
    highlight: RwSignal<Option<(usize, WordSpan)>>,
}

impl Draft {
    pub fn new(attempt: &AttemptId, lines: StoredValue<Vec<String>>) -> Self {
        let (fields, highlight) = (RwSignal::new(<[String; 4]>::default()), RwSignal::new(None::<(usize, WordSpan)>));
        let line = Memo::new(move |_| fields.read()[0].parse().ok());
        let words = Memo::new(move |_| {
            highlight.get().filter(|(within, _)| Some(*within) == line.get()).map(|(_, words)| words)
        });
        let (has_type, fix) =
            (Memo::new(move |_| !fields.read()[1].is_empty()), Memo::new(move |_| fields.read()[3].clone()));
        let draft = Self { form: NodeRef::new(), line, has_type, fix, words, fields, highlight };
        let key = storage_key(attempt);
        Effect::new(move |restored: Option<bool>| {
            if restored != Some(true) {
                if draft.form.get().is_none() {
                    return false;
                }
                untrack(|| draft.restore(&key, lines));
            }
            let saved: Saved = (fields.get(), highlight.get());
            storage().zip(serde_json::to_string(&saved).ok()).map(|(storage, json)| storage.set_item(&key, &json));
            true
        });
        draft
    }

    /// On a shared device the next learner must not find it.
    pub fn discard(attempt: &AttemptId) {
        storage().map(|storage| storage.remove_item(&storage_key(attempt)));
    }

    /// Reads the form after a change to it.
    pub fn refresh(self) {
        self.fields.set(FIELDS.map(|name| self.field(name)));
    }

    pub fn set_field(self, name: &str, value: &str) {
        browser::set_field(self.form, name, value);
        self.refresh();
    }

    /// Chooses a line, and words within it.
    pub fn mark(self, line: usize, words: Option<WordSpan>) {
        self.highlight.set(words.map(|words| (line, words)));
        self.set_field("line", &line.to_string());
    }

    /// Takes back the choice of a line. What was typed stays.
    pub fn unmark(self) {
        let chosen = self.form.get_untracked().and_then(|form| form.query_selector("[name=line]:checked").ok()?);
        if let Some(radio) = chosen.and_then(|radio| radio.dyn_into::<web_sys::HtmlInputElement>().ok()) {
            radio.set_checked(false);
        }
        self.highlight.set(None);
        self.refresh();
    }

    /// Brings the rest of the form into view, which on a phone starts below the passage.
    pub fn show_details(self) {
        self.form
            .get_untracked()
            .and_then(|form| form.query_selector(".details").ok()?)
            .inspect(|details| details.scroll_into_view());
    }

    fn restore(self, key: &str, lines: StoredValue<Vec<String>>) {
        let saved = storage().and_then(|storage| serde_json::from_str::<Saved>(&storage.get_item(key).ok()??).ok());
        let (values, highlight) = saved.unwrap_or_default();
        for (name, value) in FIELDS.into_iter().zip(values).filter(|(name, _)| self.field(name).is_empty()) {
            self.set_field(name, &value);
        }
        self.refresh();
        let quoted = self.line.get().and_then(|line| {
            let [only] = WordSpan::find(lines.read_value().get(line)?, &self.field("quote"))[..] else { return None };
            Some((line, only))
        });
        self.highlight.set(quoted.or(highlight));
        self.set_field("quote", "");
    }

    fn field(self, name: &str) -> String {
        browser::field(self.form, name)
    }
}

fn storage_key(attempt: &AttemptId) -> String {
    format!("draft:{attempt}")
}

fn storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}
