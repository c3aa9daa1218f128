//! Chooses the topic of each question, and then the drafts that are hardest to guess.

use material::{Library, Question, Source};
use model::{AgeBand, Difficulty, Topic};
use rand::Rng;
use rand::seq::SliceRandom;

use super::blind::Tally;
use super::draft::{Draft, Exposure};
use super::gaps::{self, Pairing};
use super::origin::Origin;
use super::{QuizRequest, worked};
use crate::Forge;

/// A topic is asked this many times more than one that is a band younger, if it has the questions.
const BAND_LEAD: usize = 2;
/// How many problems, or passages, compete for each question.
const PROBLEMS: usize = 2;
const PASSAGES: usize = 4;
/// Questions of recall have few slips to choose between, so more of them compete.
const RECALLS: usize = 6;

pub(super) struct Setter<'a> {
    library: &'a Library,
    sets: usize,
    pairing: Pairing,
    seams: Vec<Seam<'a>>,
    exposure: Exposure,
    tally: Tally,
}

/// Where the matched questions of one place all come from.
struct Seam<'a> {
    topic: &'a Topic,
    origin: Origin,
    /// How many bands it is below the oldest that is allowed in its subject.
    youth: usize,
    uses: usize,
    /// The difficulties at which it has run out.
    spent: Vec<Difficulty>,
}

impl<'a> Setter<'a> {
    pub fn new(forge: &'a Forge, request: &QuizRequest, pairing: Pairing) -> Self {
        let library = forge.library();
        let is_wanted = |topic: &&Topic| request.subjects.contains(&topic.subject) && (request.allows)(topic);
        let topics: Vec<_> = library.topics.iter().filter(is_wanted).collect();
        let seams = topics.iter().flat_map(|&topic| {
            let is_taught = |ages| topics.iter().any(|other| other.subject == topic.subject && other.ages == ages);
            let youth = AgeBand::ALL.into_iter().filter(|&ages| ages > topic.ages && is_taught(ages)).count();
            Origin::all(topic).map(move |origin| Seam { topic, origin, youth, uses: 0, spent: Vec::new() })
        });
        let (exposure, tally) = Default::default();
        Self { library, sets: request.sets, pairing, seams: seams.collect(), exposure, tally }
    }

    /// The next question of every set.
    pub fn matched(&mut self, difficulty: Difficulty, rng: &mut impl Rng) -> Option<Vec<Question>> {
        let mut order: Vec<_> =
            (0..self.seams.len()).filter(|&place| !self.seams[place].spent.contains(&difficulty)).collect();
        order.shuffle(rng);
        order.sort_by_cached_key(|&place| self.staleness(&self.seams[place]));
        let mut drafts = order.into_iter().find_map(|place| {
            let drafts = self.mine(place, difficulty, rng);
            match drafts {
                Some(_) => self.seams[place].uses += 1,
                None => self.seams[place].spent.push(difficulty),
            }
            drafts
        })?;
        // Each draft was chosen to offset those before it, so no set may always get the first.
        drafts.shuffle(rng);
        Some(drafts.into_iter().map(|draft| draft.shuffled(rng)).collect())
    }

    /// Subjects take turns, then topics, then a topic's seams.
    fn staleness(&self, seam: &Seam) -> impl Ord + use<> {
        let uses = |is_kin: &dyn Fn(&Topic) -> bool| -> usize {
            self.seams.iter().filter(|other| is_kin(other.topic)).map(|other| other.uses).sum()
        };
        let of_subject = uses(&|topic| topic.subject == seam.topic.subject);
        let of_topic = uses(&|topic| topic.id == seam.topic.id) + BAND_LEAD * seam.youth;
        (of_subject, of_topic, seam.uses)
    }

    /// A draft for each set. Nothing is recorded unless there are enough.
    fn mine(&mut self, place: usize, difficulty: Difficulty, rng: &mut impl Rng) -> Option<Vec<Draft>> {
        let (mut exposure, mut tally) = (self.exposure.clone(), self.tally.clone());
        let mut chosen: Vec<Draft> = Vec::new();
        while chosen.len() < self.sets {
            let draft = tally.choose(self.drafts(&self.seams[place], difficulty, &exposure, &chosen, rng))?;
            exposure.add(&draft.exposure);
            chosen.push(draft);
        }
        (self.exposure, self.tally) = (exposure, tally);
        Some(chosen)
    }

    fn drafts(
        &self,
        seam: &Seam,
        difficulty: Difficulty,
        exposure: &Exposure,
        matched: &[Draft],
        rng: &mut impl Rng,
    ) -> Vec<Draft> {
        let Seam { topic, origin, .. } = *seam;
        let Some(level) = origin.level(difficulty) else { return Vec::new() };
        if let Some(generator) = origin.generator() {
            let (is_recall, taxonomy) = (origin.is_recall(), &self.library.taxonomy);
            let brief = worked::Brief { generator, topic, difficulty, level, is_recall, matched, taxonomy };
            let rivals = if is_recall { RECALLS } else { PROBLEMS };
            return (0..rivals).map_while(|_| brief.drafts(exposure, rng)).flatten().collect();
        }
        let mut sources: Vec<&Source> =
            self.library.sources.iter().filter(|source| source.topic.id == topic.id).collect();
        sources.shuffle(rng);
        let each = sources.into_iter().map(|source| gaps::drafts(source, difficulty, self.pairing, exposure));
        each.filter(|drafts| !drafts.is_empty()).take(PASSAGES).flatten().collect()
    }
}
