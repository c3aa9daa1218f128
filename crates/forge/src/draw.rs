//! Draws a challenge for a learner.

use std::collections::HashMap;

use material::{Challenge, ErrorType, Library, Source, Taxonomy};
use model::{Difficulty, ErrorTypeId, Subject, Topic};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use rules::rating;

use crate::Generator;

/// The share of passages that are shown with nothing planted.
pub const CLEAN_SHARE: f64 = 0.18;

/// A count of times seen that keeps a family from being drawn at all.
pub const WITHHELD: i64 = i64::MAX;

/// A draw is refused only by a family that cannot plant, or by the learner's ratings, which keep at least two in five.
const TRIES: usize = 200;

/// The last step of every draw.
pub fn perhaps_clean(planted: Challenge, rng: &mut impl Rng) -> Challenge {
    if rng.random_bool(CLEAN_SHARE) { planted.clean() } else { planted }
}

pub struct Forge {
    library: Library,
    pub(crate) families: Vec<Family>,
}

pub(crate) struct Family {
    pub name: String,
    pub topic: Topic,
    pub maker: Maker,
}

pub(crate) enum Maker {
    Generator(&'static Generator),
    /// A place in the library's sources.
    Source(usize),
}

pub struct Request<'a> {
    pub subject: Subject,
    pub difficulty: Difficulty,
    pub allows: &'a dyn Fn(&Topic) -> bool,
    /// Narrows the draw to these families.
    pub only: Option<&'a [&'a str]>,
    /// How often the learner has seen each passage and program, by family.
    pub seen: &'a HashMap<String, i64>,
    pub ratings: &'a HashMap<ErrorTypeId, i64>,
}

impl Forge {
    pub fn new(library: Library) -> Self {
        let generators = Generator::all().filter_map(|generator| {
            let topic = library.topics.iter().find(|topic| topic.id.as_str() == generator.topic)?;
            Some(Family { name: generator.family(topic), topic: topic.clone(), maker: Maker::Generator(generator) })
        });
        let sources = library.sources.iter().enumerate().map(|(place, source)| Family {
            name: source.family.clone(),
            topic: source.topic.clone(),
            maker: Maker::Source(place),
        });
        Self { families: generators.chain(sources).collect(), library }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// A draw for someone with no history.
    pub fn draw_fresh(
        &self,
        subject: Subject,
        difficulty: Difficulty,
        allows: &dyn Fn(&Topic) -> bool,
        rng: &mut impl Rng,
    ) -> Option<Challenge> {
        self.draw(
            &Request { subject, difficulty, allows, only: None, seen: &HashMap::new(), ratings: &HashMap::new() },
            rng,
        )
    }

    /// `None` when no allowed topic has anything to draw.
    ///
    /// A mistake is always planted, and only then perhaps taken out again, so that a clean passage has the same
    /// families, numbers and cost as a planted one.
    pub fn draw(&self, request: &Request, rng: &mut impl Rng) -> Option<Challenge> {
        let times_seen = |family: &Family| request.seen.get(&family.name).copied().unwrap_or(0);
        let mut families: Vec<_> = self
            .families
            .iter()
            .filter(|family| family.topic.subject == request.subject && (request.allows)(&family.topic))
            .filter(|family| times_seen(family) != WITHHELD)
            .filter(|family| request.only.is_none_or(|only| only.contains(&family.name.as_str())))
            .collect();
        // A generator never runs out, so where there is one a seen passage is not drawn again.
        let fewest = families
            .iter()
            .filter(|family| matches!(family.maker, Maker::Source(_)))
            .map(|family| times_seen(family))
            .min();
        let has_generator = families.iter().any(|family| matches!(family.maker, Maker::Generator(_)));
        families.retain(|family| times_seen(family) <= if has_generator { 0 } else { fewest.unwrap_or(0) });

        let lowest = request.ratings.values().copied().fold(rating::START, i64::min);
        let challenge = (0..TRIES).find_map(|_| {
            let challenge = self.plant(families.choose(rng)?, request.difficulty, rng)?;
            // Keeping a draw with a chance that goes as 1/rating weights its type by exactly that.
            let rating = request.ratings.get(&challenge.key.as_ref()?.error_type).copied().unwrap_or(rating::START);
            rng.random_bool(lowest as f64 / rating as f64).then_some(challenge)
        })?;
        Some(perhaps_clean(challenge, rng))
    }

    /// The type for a model to plant, and the options to offer with it. The options are drawn first, at random.
    pub fn draw_type(
        &self,
        subject: Subject,
        difficulty: Difficulty,
        ratings: &HashMap<ErrorTypeId, i64>,
        rng: &mut impl Rng,
    ) -> Option<(&ErrorType, Vec<ErrorTypeId>)> {
        // A slip in working has no place in a passage on volcanoes.
        let suits = |known: &&ErrorType| subject == Subject::Maths || !known.subjects.contains(&Subject::Maths);
        let types: Vec<_> = self.library.taxonomy.in_subject(subject).filter(suits).collect();
        let offered: Vec<_> = types.sample(rng, Taxonomy::OPTION_LIMIT).copied().collect();
        let weight =
            |known: &&ErrorType| f64::from(known.weight(difficulty)) * rating::weight(ratings, known.id.as_str());
        let ids: Vec<_> = offered.iter().map(|known| known.id.as_str()).collect();
        Some((*offered.choose_weighted(rng, weight).ok()?, self.library.taxonomy.options(subject, &ids)))
    }

    fn plant(&self, family: &Family, difficulty: Difficulty, rng: &mut impl Rng) -> Option<Challenge> {
        match family.maker {
            Maker::Generator(generator) => generator.plant(&self.library.taxonomy, &family.topic, difficulty, rng),
            Maker::Source(place) => self.plant_in(&self.library.sources[place], difficulty, rng),
        }
    }

    /// Picks the line first, so that a line with many mistakes written for it is no likelier than the rest.
    fn plant_in(&self, source: &Source, difficulty: Difficulty, rng: &mut impl Rng) -> Option<Challenge> {
        let mut mistakes: Vec<_> = source.mistakes.iter().filter(|mistake| mistake.level == difficulty).collect();
        mistakes.sort_by_key(|mistake| mistake.line);
        let lines: Vec<_> = mistakes.chunk_by(|a, b| a.line == b.line).collect();
        let weight =
            |id: &ErrorTypeId| self.library.taxonomy.get(id.as_str()).map_or(1, |known| known.weight(difficulty));
        Some(source.plant(lines.choose(rng)?.choose_weighted(rng, |mistake| weight(&mistake.error_type)).ok()?))
    }
}
