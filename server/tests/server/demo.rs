use serde_json::Value;

use crate::contests::STARTER;
use crate::site::Site;

#[tokio::test]
async fn the_demo_has_people_and_history_and_leaves_the_real_database_alone() {
    let real = Site::sqlite();
    let demo = real.demo();
    let signed_in = async |place| {
        let reply = demo.stranger().post(&format!("/demo/{place}")).send().await.unwrap();
        demo.bearer(cookie::Cookie::parse(reply.headers()["set-cookie"].to_str().unwrap()).unwrap().value())
    };
    let (student, teacher) = (signed_in(0).await, signed_in(2).await);
    assert!(student.page("/").await.1.contains("this is all sample data"));
    let days = student.ok("progress/profile", &[]).await["activity"]["answers"].take();
    assert!(days.as_array().unwrap().iter().filter(|&answers| answers != 0).count() >= 21);
    let rows = |list: &Value| list.as_array().unwrap().len();
    assert_eq!(rows(&student.ok("compete/contest", &[("cohort", STARTER), ("tier", "easy")]).await["board"]), 10);
    assert_eq!(teacher.ok("teacher/classes", &[]).await["classes"][0]["joined"], 10);

    assert_eq!(real.number("SELECT COUNT(*) FROM learners").await, 0);
    assert_eq!(real.stranger().post("/demo/0").send().await.unwrap().status(), 404);
    assert!(!real.stranger().page("/").await.1.contains("sample data"));
}
