//! A page that a code opens, whether it comes in a link or is typed.

use leptos::prelude::*;
use model::Refusal;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::form::Endpoint;
use super::{Field, Form, Heading, Notice, Submission, TaskScreen, browser, load, optional_param};
use crate::api::{ApiError, ApiResult};

#[derive(Clone, Copy)]
pub struct CodeBox {
    /// The page with no code. With one, it is this, a slash and the code.
    pub path: &'static str,
    pub title: &'static str,
    pub label: &'static str,
    pub button: &'static str,
}

/// `F` looks a code up. A link that has stopped working leads to the box, with the reason.
pub fn by_code<F, Fetch>(
    words: CodeBox,
    fetch: fn(String) -> Fetch,
    code_of: fn(F::Output) -> String,
    screen: fn(F::Output) -> AnyView,
) -> AnyView
where
    F: Endpoint<Output: Serialize + DeserializeOwned + Send>,
    Fetch: Future<Output = ApiResult<F::Output>> + Send + 'static,
{
    let look_up = move |code: Option<String>| async move {
        match code {
            Some(code) => Ok(fetch(code).await.map_err(|ApiError(refusal)| Some(refusal))),
            None => Ok(Err(None)),
        }
    };
    load(optional_param("code"), look_up, move |found| {
        let body = found.map_or_else(|refusal| code_box::<F>(words, code_of, refusal), screen);
        view! {
            <TaskScreen back="/" label="Errata">
                {body}
            </TaskScreen>
        }
    })
}

fn code_box<F: Endpoint>(words: CodeBox, code_of: fn(F::Output) -> String, refusal: Option<Refusal>) -> AnyView {
    let (find, go_to) = (Submission::<F>::new(), browser::navigator());
    if let Some(refusal) = refusal.filter(|_| find.refusal.read_untracked().is_none()) {
        #[cfg(feature = "ssr")]
        crate::api::reply::set_status(&refusal);
        find.refusal.set(Some(refusal));
    }
    view! {
        <Heading text=words.title />
        <Form
            of=find
            then=move |found| go_to.run(format!("{}/{}", words.path, code_of(found)))
            page=words.path.into()
            class="stack"
        >
            <Field label=words.label>
                <input
                    class="mono code"
                    name="code"
                    required
                    maxlength="200"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    enterkeyhint="go"
                />
            </Field>
            <Notice of=find.refusal />
            <button class="button primary">{words.button}</button>
        </Form>
    }
    .into_any()
}
