use model::{Topic, TopicId};
use serde::Deserialize;

use crate::{ContentFile, Problem, Problems, Source, Taxonomy};

/// The taxonomy, the topics, and every passage and program, checked.
#[derive(Clone, Debug)]
pub struct Library {
    pub taxonomy: Taxonomy,
    pub topics: Vec<Topic>,
    pub sources: Vec<Source>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TopicsFile {
    topic: Vec<Topic>,
}

impl Library {
    /// Loads a content folder: `taxonomy.toml`, `topics.toml`, and a passage or program in every other file.
    pub fn load(mut files: Vec<ContentFile>) -> Result<Self, Problems> {
        let mut take = |stem: &str| {
            let missing = || Problem { path: format!("{stem}.toml"), line: 1, message: "the file is missing".into() };
            files.iter().position(|file| file.stem() == stem).map(|place| files.remove(place)).ok_or_else(missing)
        };
        let taxonomy = take("taxonomy")?.parse()?;
        let topics = take("topics")?.parse::<TopicsFile>()?.topic;
        Self { taxonomy, topics, sources: Vec::new() }.with(&files)
    }

    /// Adds passages and programs.
    pub fn with(mut self, files: &[ContentFile]) -> Result<Self, Problems> {
        let mut problems = Vec::new();
        for file in files {
            match Source::read(file, &self) {
                Err(Problems(found)) => problems.extend(found),
                Ok(source) => match self.sources.iter().find(|other| other.family == source.family) {
                    Some(other) => {
                        problems.push(file.problem(0, format!("{} has the same name: rename one", other.path)))
                    }
                    None => self.sources.push(source),
                },
            }
        }
        if problems.is_empty() { Ok(self) } else { Err(Problems(problems)) }
    }

    pub fn topic(&self, id: &TopicId) -> Option<&Topic> {
        self.topics.iter().find(|topic| topic.id == *id)
    }
}
