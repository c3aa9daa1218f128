use crate::*;

#[tokio::test]
async fn with_nothing_set_there_is_no_provider() {
    let providers = configure(&[("GROQ_API_KEY", " ")]).unwrap();
    assert!(providers.is_empty() && providers.diagnose().await.is_empty());
    assert_fails(mark(&providers).await, UNAVAILABLE, "none is set");
}

#[test]
fn a_key_is_enough() {
    for name in ["GROQ_API_KEY", "OPENROUTER_API_KEY", "ANTHROPIC_API_KEY"] {
        assert!(!configure(&[(name, KEY)]).unwrap().is_empty());
    }
}

#[tokio::test]
async fn a_custom_endpoint_needs_no_key() {
    let fake = FakeModel::start().await;
    let url = format!("{}/", fake.url());
    let settings = [("ERRATA_LLM_URL", url.as_str()), ("ERRATA_LLM_MODEL", "small"), ("ERRATA_LLM_TEMPERATURE", "0.5")];
    mark(&configure(&settings).unwrap()).await.unwrap();
    let call = fake.calls().remove(0);
    assert!(call.path == "/v1/chat/completions" && !call.headers.contains_key("authorization"));
    assert!(call.body["model"] == "small" && call.body["temperature"] == 0.5);
}

#[test]
fn an_error_names_its_setting_and_never_its_value() {
    let (spaced, with_password) = (format!("{KEY} x"), format!("http://me:{KEY}@localhost/v1"));
    let model = ("ERRATA_LLM_MODEL", "small");
    for (settings, name) in [
        (vec![("GROQ_API_KEY", spaced.as_str())], "GROQ_API_KEY"),
        (vec![("ERRATA_LLM_URL", KEY), model], "ERRATA_LLM_URL"),
        (vec![("ERRATA_LLM_URL", &with_password), model], "ERRATA_LLM_URL"),
        (vec![("ERRATA_LLM_URL", "localhost:11434"), model], "ERRATA_LLM_URL"),
        (vec![("ERRATA_LLM_URL", "http://localhost/v1")], "ERRATA_LLM_MODEL"),
        (vec![("ERRATA_LLM_KEY", KEY)], "ERRATA_LLM_URL"),
        (vec![("ERRATA_LLM_ORDER", KEY)], "ERRATA_LLM_ORDER"),
        (vec![("ERRATA_LLM_ORDER", "groq")], "ERRATA_LLM_ORDER"),
        (vec![("ERRATA_LLM_ORDER", "groq,groq"), ("GROQ_API_KEY", KEY)], "ERRATA_LLM_ORDER"),
        (vec![("ERRATA_LLM_TIMEOUT", "0")], "ERRATA_LLM_TIMEOUT"),
        (vec![("ERRATA_LLM_COOL_DOWN", "NaN")], "ERRATA_LLM_COOL_DOWN"),
    ] {
        let error = configure(&settings).unwrap_err();
        assert!(error.to_string().starts_with(name) && !format!("{error:?}").contains(KEY), "{error}");
    }
}
