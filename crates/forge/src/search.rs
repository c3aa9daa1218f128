//! Finds what the library has on a typed topic.

use model::Topic;

use crate::Forge;
use crate::draw::{Family, Maker};

/// Words that say nothing about a topic.
const COMMON: &str = "about and for from how the what why with";
/// Long enough to tell words apart, and short enough that "volcanoes" finds "volcanic".
const STEM: usize = 6;

/// The families that fit some typed text best.
#[derive(Debug)]
pub struct Found<'a> {
    pub families: Vec<&'a str>,
    /// The topic of the best of them.
    pub topic: &'a Topic,
}

impl Forge {
    /// Looks only in the topics that `allows` lets through. A word in a title counts for more than one in passing.
    pub fn search(&self, text: &str, allows: &dyn Fn(&Topic) -> bool) -> Option<Found<'_>> {
        let wanted: Vec<_> = stems(text).filter(|stem| !COMMON.split(' ').any(|word| word == stem)).collect();
        let score = |family: &Family| {
            let (title, body) = self.wording(family);
            let weight = |stem: &String| if title.contains(stem) { 3 } else { usize::from(body.contains(stem)) };
            let weights: Vec<_> = wanted.iter().map(weight).filter(|&weight| weight > 0).collect();
            // "Viking ships" names the Vikings, but one word of "black holes" is no reason to offer the Black Death.
            let is_named = stems(&family.name).skip(1).all(|stem| wanted.contains(&stem));
            if is_named || weights.len() * 2 > wanted.len() { weights.iter().sum() } else { 0 }
        };
        let families = self.families.iter().filter(|family| allows(&family.topic));
        let scored: Vec<(usize, _)> = families.map(|family| (score(family), family)).collect();
        let &(best, first) = scored.iter().max_by_key(|(score, _)| *score).filter(|(score, _)| *score > 0)?;
        let close = scored.iter().filter(|(score, _)| score * 2 > best);
        Some(Found { families: close.map(|(_, family)| family.name.as_str()).collect(), topic: &first.topic })
    }

    fn wording(&self, family: &Family) -> (Vec<String>, Vec<String>) {
        let mut title: Vec<_> = stems(&family.name).chain(stems(&family.topic.name)).collect();
        let Maker::Source(place) = family.maker else { return (title, Vec::new()) };
        let source = &self.library().sources[place];
        title.extend(stems(&source.prompt));
        (title, source.lines.iter().flat_map(|line| stems(line)).collect())
    }
}

fn stems(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 2);
    words.map(|word| word.to_lowercase().trim_end_matches('s').chars().take(STEM).collect())
}
