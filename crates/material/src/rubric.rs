use model::Subject;

/// What an examiner marks a reply against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rubric {
    /// What the learner was asked, with whatever they were shown that the reply may refer to.
    pub question: String,
    /// What a good reply says, each as a statement.
    pub points: Vec<String>,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Answer a question in your own words.
    Answer,
    /// Say why a line in a Catch passage is wrong. The one point is the key's reason.
    Explain(Subject),
    /// Put a sentence in a Catch passage right. The reply is the new words or the whole sentence, and the one point is
    /// the sentence as it should be.
    Fix(Subject),
}
