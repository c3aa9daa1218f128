//! What providers really send, through both adapters.

use examiner::testing::{Behaviour, FakeModel, Reply};
use serde_json::json;

use crate::*;

fn good() -> String {
    verdict("covered", "less dense").to_string()
}

#[tokio::test]
async fn wrapped_answers_are_read() {
    for service in ADAPTERS {
        for reply in [
            Reply::says(good()),
            Reply::ThinksFirst(good()),
            Reply::says(format!("```json\n{}\n```", good())),
            Reply::says(format!("<think>Perhaps {{}}?</think>\n{}", good())),
            Reply::says(format!("Perhaps.</think>```{}```", good())),
        ] {
            let (fake, providers) = playing(service, [reply]).await;
            assert_eq!(mark(&providers).await.unwrap().points[0].evidence.as_deref(), Some("less dense"));
            assert_eq!(fake.calls().len(), 1);
        }
    }
}

#[tokio::test]
async fn unusable_answers_are_rejected_and_never_repaired() {
    let groq_truncation =
        json!({ "error": { "message": "Failed to match the schema", "code": "json_validate_failed" } });
    for service in ADAPTERS {
        for (reply, why) in [
            (Reply::CutShort(None), "cut short"),
            (Reply::CutShort(Some(good())), "cut short"),
            (Reply::says(good().trim_end_matches('}')), "not JSON"),
            (Reply::says(format!("<think>{}", good())), "never finished thinking"),
            (Reply::says("The learner is right."), "not JSON"),
            (Reply::says(verdict("excellent", "")), "schema"),
            (Reply::Refusal, "refused"),
            (Reply::http(400, &groq_truncation), "HTTP 400"),
            (Reply::says(good().replace("Noted.", r"Use \frac{m}{V}.")), "control character"),
            (Reply::says(good().replace("Noted.", r"\frac{m}{V} is density.")), "control character"),
            (Reply::says(good().replace("Noted.", r"Use \(m\).")), "not JSON"),
            (Reply::says(good().replace("Noted.", KEY)), "repeats the key"),
        ] {
            let (fake, providers) = playing(service, vec![reply; 3]).await;
            assert_fails(mark(&providers).await, REJECTED, why);
            assert_eq!(fake.calls().len(), 3);
        }
    }
}

#[tokio::test]
async fn errors_are_not_retried_and_rest_the_provider_only_if_they_will_last() {
    let choice = json!({ "message": { "content": good() }, "finish_reason": "stop", "error": { "code": 502 } });
    let gemini = json!([{ "error": { "message": "Quota", "details": [{ "retryDelay": "900s" }] } }]);
    for service in ADAPTERS {
        for (reply, why, rests) in [
            (Reply::error(200, "Upstream failed"), "Upstream failed", true),
            (Reply::http(200, json!({ "choices": [choice] })), "HTTP 502", true),
            (Reply::error(429, "Slow down"), "HTTP 429", true),
            (Reply::with_header(429, "retry-after", "900"), "HTTP 429", true),
            (Reply::with_header(429, "retry-after", "Fri, 01 Jan 2100 00:00:00 GMT"), "HTTP 429", true),
            (Reply::with_header(429, "retry-after", "1e18"), "HTTP 429", true),
            (Reply::http(429, &gemini), "Quota", true),
            (Reply::error(401, "No"), "key was refused", true),
            (Reply::error(402, "No credit"), "No credit", true),
            (Reply::error(400, "Your credit balance is too low"), "credit", true),
            (Reply::error(529, "Overloaded"), "HTTP 529", true),
            (Reply::http(502, "<html>Bad Gateway</html>"), "HTTP 502", true),
            (Reply::http(200, "<html>Sign in</html>"), "not from a chat API", true),
            (Reply::says("x".repeat(2 << 20)), "too large", true),
            (Reply::error(404, "The model is retired"), "retired", false),
            (Reply::error(400, "The prompt is too long"), "too long", false),
            (Reply::error(403, "Flagged by moderation"), "Flagged", false),
            (Reply::with_header(307, "location", "/v1/elsewhere"), "HTTP 307", false),
        ] {
            let (fake, providers) = playing(service, [reply]).await;
            assert_fails(mark(&providers).await, UNAVAILABLE, why);
            assert_eq!(mark(&providers).await.is_err(), rests, "{why}");
            assert_eq!(fake.calls().len(), if rests { 1 } else { 2 }, "{why}");
        }
    }
}

#[tokio::test]
async fn a_body_that_stalls_times_out() {
    for service in ADAPTERS {
        let fake = FakeModel::start().await;
        fake.behave(Behaviour::Stalls);
        let providers = connect(&[(service, &fake)], &[("ERRATA_LLM_TIMEOUT", "0.5")]);
        assert_fails(mark(&providers).await, UNAVAILABLE, "timed out");
    }
}

#[tokio::test]
async fn an_echoed_key_goes_no_further() {
    let fragment = &KEY[10..20];
    for service in ADAPTERS {
        for (status, echo) in [(401, KEY), (400, KEY), (200, KEY), (500, fragment)] {
            let (_fake, providers) = playing(service, vec![Reply::error(status, &format!("Bad:\n'{echo}'")); 2]).await;
            let shown = format!("{:?} {:?} {providers:?}", mark(&providers).await, providers.diagnose().await);
            assert!(shown.contains("HTTP") && !shown.contains(fragment), "{shown}");
        }
    }
}

#[tokio::test]
async fn each_service_is_asked_in_its_own_way() {
    let call = async |service| {
        let (fake, providers) = playing(service, []).await;
        mark(&providers).await.unwrap();
        let call = fake.calls().remove(0);
        assert!(call.body.get("temperature").is_none() && call.instructions().contains("additionalProperties"));
        call
    };
    let groq = call("GROQ").await;
    assert_eq!((groq.path.as_str(), groq.body.get("max_tokens")), ("/v1/chat/completions", None));
    assert_eq!(groq.headers["authorization"], format!("Bearer {KEY}"));
    assert!(groq.body["max_completion_tokens"].is_u64());
    assert_eq!(groq.body["response_format"]["json_schema"]["schema"]["type"], "object");

    let router = call("OPENROUTER").await;
    assert_eq!(router.body["provider"], json!({ "require_parameters": true, "data_collection": "deny" }));
    assert!(router.body["max_tokens"].is_u64());

    let anthropic = call("ANTHROPIC").await;
    assert_eq!(anthropic.path, "/v1/messages");
    assert!(anthropic.headers["x-api-key"] == KEY && anthropic.headers.contains_key("anthropic-version"));
    assert_eq!(anthropic.body["output_config"]["format"]["schema"]["type"], "object");
}
