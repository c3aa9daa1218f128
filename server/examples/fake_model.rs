//! A stand-in model for the browser tests. It prints its URL, and runs until it is stopped.

use examiner::testing::FakeModel;

#[tokio::main]
async fn main() {
    let model = FakeModel::start().await;
    println!("{}", model.url());
    std::future::pending::<()>().await;
}
