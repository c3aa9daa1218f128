//! The fields that the account forms share.

use leptos::prelude::*;
use model::account::{PASSWORD_LENGTH, USERNAME_LENGTH};

#[component]
pub fn Username(typed: Option<String>) -> impl IntoView {
    view! {
        <label class="field">
            <span class="eyebrow">"Username"</span>
            <input
                name="username"
                value=typed
                required
                maxlength=*USERNAME_LENGTH.end()
                autocomplete="username"
                autocapitalize="none"
                spellcheck="false"
            />
        </label>
    }
}

#[component]
pub fn CurrentPassword(name: &'static str, label: &'static str) -> impl IntoView {
    view! {
        <label class="field">
            <span class="eyebrow">{label}</span>
            <input type="password" name=name required autocomplete="current-password" />
        </label>
    }
}

#[component]
pub fn NewPassword(label: &'static str) -> impl IntoView {
    let shortest = *PASSWORD_LENGTH.start();
    view! {
        <div>
            <label class="field">
                <span class="eyebrow">{label}</span>
                <input
                    type="password"
                    name="password"
                    required
                    minlength=shortest
                    autocomplete="new-password"
                    aria-describedby="rule"
                />
            </label>
            <p class="hint" id="rule">
                {format!("At least {shortest} characters. Three random words work well.")}
            </p>
        </div>
    }
}
