//! How a learner or a class has done.

mod advice;
mod boards;
mod figures;
mod profile;
mod report;

pub(crate) use advice::{Consultation, forget_old_advice};
pub(crate) use figures::class_answers;
