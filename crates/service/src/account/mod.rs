//! Accounts: a username and a password, and no email.

mod credentials;
mod merge;
mod passwords;
mod register;
mod sign_in;
mod tokens;

pub(crate) use passwords::Passwords;
pub use tokens::Token;
pub(crate) use tokens::Tokens;
