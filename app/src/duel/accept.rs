//! Taking up an invitation.

use leptos::prelude::*;
use model::DuelId;
use model::duel::Invitation;

use crate::api::duel::{AcceptDuel, GetInvitation, get_invitation};
use crate::ui::{CodeBox, Heading, browser, by_code, hidden, press};

#[component]
pub fn AcceptPage() -> impl IntoView {
    let words =
        CodeBox { path: "/accept", title: "Accept a duel", label: "Your rival’s code", button: "Find the duel" };
    by_code::<GetInvitation, _>(words, get_invitation, |invitation| invitation.code, screen)
}

fn screen(Invitation { code, host, terms, duel }: Invitation) -> AnyView {
    let go_to = browser::navigator();
    let (title, action) = match duel {
        Some(duel) => (
            "You are in this duel".into(),
            view! {
                <a class="button primary" href=super::path(&duel)>
                    "Go to it"
                </a>
            }
            .into_any(),
        ),
        None => {
            let accept = move |duel: DuelId| go_to.run(super::path(&duel));
            (
                format!("{host} challenges you"),
                press::<AcceptDuel>(hidden("code", code), ("button primary", "Accept"), None, accept),
            )
        }
    };
    view! {
        <Heading text=title />
        <p class="serif">"You both get the same passages, each with one mistake or none. Whoever catches more wins."</p>
        <p class="muted">{terms.describe()}</p>
        {action}
    }
    .into_any()
}
