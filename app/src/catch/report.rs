//! "Report a problem".

use leptos::prelude::*;
use model::AttemptId;
use model::catch::REPORT_LIMIT;

use crate::api::catch::SendReport;
use crate::ui::{Form, Notice, Submission};

#[component]
pub fn Report(attempt: AttemptId, reported: bool) -> impl IntoView {
    let report = Submission::<SendReport>::new();
    let is_sent = move || reported || report.output.get().is_some();
    let page = super::path(&attempt);
    view! {
        <p class="muted" role="status">
            {move || is_sent().then_some("Reported, thank you. If you are right, you get back anything it cost.")}
        </p>
        <details class="way-out" hidden=is_sent open=report.refusal.get_untracked().is_some()>
            <summary>"Report a problem"</summary>
            <Form of=report page class="stack">
                <input type="hidden" name="attempt" value=attempt.to_string() />
                <label class="field">
                    <span class="eyebrow">"What did we get wrong?"</span>
                    <textarea name="reason" rows="2" maxlength=REPORT_LIMIT>
                        {report.typed("reason").unwrap_or_default()}
                    </textarea>
                </label>
                <Notice of=report.refusal />
                <button class="button">"Send report"</button>
            </Form>
        </details>
    }
}
