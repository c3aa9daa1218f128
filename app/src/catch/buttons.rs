//! The ways to hand an answer in.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use model::RefusalKind;

use super::draft::Draft;
use crate::api::catch::SendAnswer;
use crate::ui::{Notice, Submission};

/// "Mark it" comes first, since Enter presses a form's first button.
#[component]
pub fn Buttons(draft: Draft, answer: Submission<SendAnswer>) -> impl IntoView {
    let (shown_details, warned_of_no_fix) = (RwSignal::new(false), StoredValue::new(false));
    let has_line = move || draft.line.get().is_some();
    let leads_on = move || has_line() && !draft.has_type.get() && !shown_details.get();
    let check = move |event: MouseEvent| {
        let missing = match draft.line.get_untracked() {
            None => Some("Tap where it goes wrong first."),
            Some(_) if untrack(leads_on) => None,
            Some(_) if !draft.has_type.get_untracked() => Some("Choose what kind of mistake it is."),
            Some(_) if draft.fix.read_untracked().trim().is_empty() && !warned_of_no_fix.get_value() => {
                warned_of_no_fix.set_value(true);
                Some("Type what it should be, or press Mark it again to go without.")
            }
            Some(_) => return,
        };
        event.prevent_default();
        answer.refusal.set(missing.map(|missing| RefusalKind::Unusable.because(missing)));
        shown_details.set(draft.line.get_untracked().is_some());
        draft.show_details();
    };
    view! {
        <div class="actions">
            <Notice of=answer.refusal />
            <div class="pair">
                <button class="button primary" name="claim" value="mistake" on:click=check>
                    {move || if leads_on() { "Explain it" } else { "Mark it" }}
                </button>
                <button class="button" name="claim" value="none" hidden=has_line>
                    "No mistake"
                </button>
                <button class="button" type="button" hidden=move || !has_line() on:click=move |_| draft.unmark()>
                    "Clear"
                </button>
            </div>
        </div>
        <details class="way-out">
            <summary>"Give up"</summary>
            <button class="button" name="claim" value="give_up">
                "I give up. It counts as missed."
            </button>
        </details>
    }
}
