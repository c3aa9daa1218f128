//! Catch: drawing a passage, marking the answer and settling the points.

mod answer;
mod attempt;
mod challenges;
mod credit;
mod draw;
mod examining;
mod form;
mod judge;
mod marking;
mod next;
mod settle;
mod shown;

pub(crate) use attempt::{Attempt, spoil_open};
pub(crate) use challenges::{drop_unused_challenge, store_challenge};
pub(crate) use draw::Hand;
pub(crate) use form::typed;
pub(crate) use marking::Marking;
pub(crate) use settle::{settle, transfer};
