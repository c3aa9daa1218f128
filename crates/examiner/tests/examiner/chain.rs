//! Fallback, cool-down, step-down, the meter and the diagnosis.

use std::time::{Duration, Instant};

use model::examination::Marker;

use crate::*;

async fn pair(more: &[(&str, &str)]) -> (FakeModel, FakeModel, Providers) {
    let (groq, anthropic) = (FakeModel::start().await, FakeModel::start().await);
    let providers = connect(&[("GROQ", &groq), ("ANTHROPIC", &anthropic)], more);
    (groq, anthropic, providers)
}

#[tokio::test]
async fn the_next_provider_answers_when_one_cannot() {
    for reply in [Reply::error(503, ""), Reply::with_header(429, "retry-after", "30"), Reply::says("Hello")] {
        let (groq, anthropic, providers) = pair(&[("ERRATA_ANTHROPIC_MARKER_MODEL", "second")]).await;
        groq.play([reply]);
        assert_eq!(mark(&providers).await.unwrap().by, Marker::Provider("second".into()));
        assert_eq!((groq.calls().len(), anthropic.calls().len()), (1, 1));
    }
}

#[tokio::test]
async fn the_order_can_be_set() {
    let (groq, anthropic, providers) = pair(&[("ERRATA_LLM_ORDER", "anthropic, groq")]).await;
    mark(&providers).await.unwrap();
    assert_eq!((groq.calls().len(), anthropic.calls().len()), (0, 1));
}

#[tokio::test]
async fn a_provider_comes_back_after_its_cool_down() {
    let (groq, anthropic, providers) = pair(&[("ERRATA_LLM_COOL_DOWN", "2")]).await;
    groq.play([Reply::error(503, "")]);
    for pause in [0, 0, 2] {
        tokio::time::sleep(Duration::from_secs(pause)).await;
        mark(&providers).await.unwrap();
    }
    assert_eq!((groq.calls().len(), anthropic.calls().len()), (2, 2));
}

#[tokio::test]
async fn a_short_wait_is_honoured() {
    let gemini = json!([{ "error": { "code": 429, "details": [{ "retryDelay": "0.3s" }] } }]);
    for service in ADAPTERS {
        for reply in [Reply::with_header(429, "retry-after", "0.3"), Reply::http(429, &gemini)] {
            let (fake, providers) = playing(service, [reply]).await;
            let started = Instant::now();
            mark(&providers).await.unwrap();
            assert!(started.elapsed() >= Duration::from_millis(300));
            assert_eq!(fake.calls().len(), 2);
        }
    }
}

#[tokio::test]
async fn waiting_comes_to_an_end() {
    let (fake, providers) = playing("GROQ", vec![Reply::with_header(429, "retry-after", "0"); 9]).await;
    assert_fails(mark(&providers).await, UNAVAILABLE, "HTTP 429");
    assert_eq!(fake.calls().len(), 3);
}

#[tokio::test]
async fn a_refused_format_is_stepped_down_from_and_remembered() {
    let refusal = Reply::error(400, "This model does not support response format `json_schema`");
    let unrouted = Reply::error(404, "No endpoints found that can handle the requested parameters");
    for (service, refusals, expected) in [
        ("GROQ", vec![refusal.clone(); 2], json!(["json_schema", "json_object", null, null])),
        ("OPENROUTER", vec![unrouted], json!(["json_schema", "json_object", "json_object"])),
        ("ANTHROPIC", vec![refusal], json!(["json_schema", null, null])),
    ] {
        let (fake, providers) = playing(service, refusals).await;
        mark(&providers).await.unwrap();
        mark(&providers).await.unwrap();
        let format = |body: &Value| {
            body.pointer("/response_format/type").or(body.pointer("/output_config/format/type")).cloned()
        };
        assert_eq!(fake.calls().iter().map(|call| format(&call.body)).collect::<Value>(), expected);
    }
}

#[tokio::test]
async fn the_meter_is_asked_before_every_call() {
    for allowed in 0..=5 {
        let (groq, anthropic, providers) = pair(&[]).await;
        // A step-down, a fallback, a wait, and a stricter try.
        groq.play([Reply::error(400, "Bad schema"), Reply::error(503, "")]);
        anthropic.play([Reply::with_header(429, "retry-after", "0"), Reply::says("Hello")]);
        let result = providers.examine(&rubric(), REPLY, &Allowance(allowed.into())).await;
        assert_eq!(result.err(), (allowed < 5).then_some(Failure::Capped));
        assert_eq!(groq.calls().len() + anthropic.calls().len(), allowed);
    }
}

#[tokio::test]
async fn each_distinct_model_is_diagnosed() {
    let (groq, anthropic, providers) = pair(&[("ERRATA_GROQ_MODEL", "big"), ("ERRATA_GROQ_MARKER_MODEL", "old")]).await;
    groq.play([Reply::says(json!({ "echo": "ready" })), Reply::error(404, "Gone")]);
    anthropic.play([Reply::error(401, "")]);
    let [big, old, keyless] = providers.diagnose().await.try_into().unwrap();
    assert!(big.what == "Groq (big)" && big.result.is_ok());
    assert!(old.result.unwrap_err().contains("ERRATA_GROQ_MODEL"));
    assert!(keyless.result.unwrap_err().contains("ANTHROPIC_API_KEY"));
    assert!(providers.diagnose().await.iter().all(|diagnosis| diagnosis.result.is_ok()));
}
