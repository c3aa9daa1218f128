//! Catch: drawing a passage, marking the answer and settling the points.

mod answer;
mod attempt;
mod daily;
mod draw;
mod form;
mod judge;
mod marking;
mod next;
mod settle;

pub(crate) use attempt::Attempt;
pub(crate) use form::typed;
pub(crate) use settle::settle;
