//! What a passage or program holds for quizzes alone.

use std::iter;

use super::Mistake;

#[derive(Clone, Debug, Default)]
pub struct QuizNotes {
    /// For each line, the earlier one without which it cannot be understood. Empty if the file does not say.
    pub(super) needs: Vec<Option<usize>>,
    /// Mistakes that are offered as wrong options, and never planted.
    pub mistakes: Vec<Mistake>,
}

impl QuizNotes {
    /// `line`, and the lines that must be shown with it. Unless the file says otherwise, that is every one above.
    pub fn with_context(&self, line: usize) -> impl Iterator<Item = usize> {
        iter::successors(Some(line), |&line| self.needs.get(line).copied().unwrap_or(line.checked_sub(1)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn context_is_followed_back_and_is_everything_above_by_default() {
        let noted = QuizNotes { needs: vec![None, None, Some(0), Some(2)], mistakes: Vec::new() };
        assert!(noted.with_context(3).eq([3, 2, 0]) && noted.with_context(1).eq([1]));
        assert!(QuizNotes::default().with_context(2).eq([2, 1, 0]));
    }
}
