//! The real binary, called as a script or a browser would call it.

#![allow(clippy::unwrap_used)]

mod accounts;
mod commands;
mod daily;
mod input;
mod play;
mod programs;
mod races;
mod secrecy;
mod site;

/// Makes two tests of each `async fn(Site)`: one on SQLite and one on PostgreSQL.
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[tokio::test]
            async fn sqlite() {
                super::$test(crate::site::Site::sqlite()).await;
            }

            #[tokio::test]
            async fn postgres() {
                super::$test(crate::site::Site::postgres().await).await;
            }
        }
    )*};
}
use on_both;
