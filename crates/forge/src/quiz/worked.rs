//! Questions from a generator. Each wrong option is where the same problem ends up after one of its slips.

use material::{Question, Taxonomy};
use model::{Difficulty, Topic};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::draft::{Draft, Exposure, Fact};
use super::ending::Ending;
use super::number;
use crate::Generator;
use crate::working::{Offer, Outcome, Page, Work};

const TRIES: usize = 200;
/// How many choices of wrong options are offered for a problem that has slips to spare.
const CHOICES: usize = 6;
const WRONG: usize = Question::OPTIONS - 1;
/// How sentences start that say how to set out the working, of which a quiz wants none.
const ASIDES: [&str; 3] = ["Round ", "Where needed, round ", r"\(F(x)\) is "];

pub(super) struct Brief<'a> {
    pub generator: &'a Generator,
    pub topic: &'a Topic,
    pub difficulty: Difficulty,
    /// The level at which the generator is run, which may be below the question's.
    pub level: Difficulty,
    pub is_recall: bool,
    /// The other sets' questions at this place. This one takes as many steps, to a different answer.
    pub matched: &'a [Draft],
    pub taxonomy: &'a Taxonomy,
}

impl Brief<'_> {
    /// One new problem, with several choices of wrong options.
    pub fn drafts(&self, used: &Exposure, rng: &mut impl Rng) -> Option<Vec<Draft>> {
        (0..TRIES).find_map(|_| {
            let seed = rng.random();
            let page = Work::run(self.generator.build, seed, self.level, None).filter(|page| self.suits(page))?;
            let fact = Fact::of((&page.prompt, &page.program, page.figure.as_ref().map(|it| &it.description)));
            let exposure = Exposure { asked: vec![fact], shown: vec![fact] };
            let is_new = |right: &Ending| self.matched.iter().all(|other| other.right() != right.option);
            let right = Ending::of(&page).filter(|right| is_new(right) && !exposure.clashes(used))?;
            let wrong = self.wrong_endings(&page, &right, seed, rng);
            let choices = if wrong.len().checked_sub(WRONG)? == 0 { 1 } else { CHOICES };
            let questions = (0..choices).map(|_| self.question(&page, &right, wrong.sample(rng, WRONG)));
            let drafts: Vec<_> = questions.map(|question| Draft { question, exposure: exposure.clone() }).collect();
            drafts.first()?.question.is_brief().then_some(drafts)
        })
    }

    /// Whether it can be worked in its time, which leaves less for reading than a question of recall has.
    fn suits(&self, page: &Page) -> bool {
        let steps = page.lines.len();
        let is_mental = |step: &Outcome| !step.is_rounded && number::figures(&step.value.to_string()) <= 3;
        let (most_steps, most_characters, is_light) = match self.level {
            Difficulty::Beginner => (4, 150, page.outcomes.iter().all(is_mental)),
            Difficulty::Intermediate => (5, 230, page.first_rounded_line().is_none_or(|line| line + 1 == steps)),
            Difficulty::Advanced => (6, 330, true),
        };
        let is_matched = self.matched.iter().all(|other| other.question.working.len() == steps);
        is_light && is_matched && steps <= most_steps && prompt(page).chars().count() <= most_characters
    }

    fn wrong_endings(&self, page: &Page, right: &Ending, seed: u64, rng: &mut impl Rng) -> Vec<Ending> {
        let is_careless = |offer: &Offer| offer.error_type == "arithmetic-slip";
        let mut offers = page.offers.clone();
        offers.shuffle(rng);
        // Where a misconception and a careless sum end alike, the misconception is the one to name.
        offers.sort_by_key(is_careless);
        let mut found: Vec<Ending> = Vec::new();
        for offer in offers {
            let planted = Work::run(self.generator.build, seed, self.level, Some(offer));
            let Some(mut ending) = planted.and_then(|planted| self.offered(&planted, page, right, offer)) else {
                continue;
            };
            if found.iter().chain([right]).all(|other| ending.differs(other)) {
                // A misreading of a program is no type of mistake, so it goes without a name.
                if let Some(known) = self.taxonomy.get(offer.error_type) {
                    ending.slip = format!("{}. {}", known.name, ending.slip);
                }
                found.push(ending);
                // A careless sum is no misconception, so one is enough.
                if is_careless(&offer) {
                    break;
                }
            }
        }
        found
    }

    /// Where a planted page ends, if that is fit to be an option.
    fn offered(&self, planted: &Page, page: &Page, right: &Ending, slip: Offer) -> Option<Ending> {
        let ending = Ending::of(planted)?;
        if !self.is_recall {
            return ending.could_pass_for(right, page, slip).then_some(ending);
        }
        // The wrong sign or size is often the very thing that a question of recall tests.
        (planted.first_rounded_line().is_none() && ending.is_possible(page)).then(|| ending.with_working(planted))
    }

    fn question<'e>(&self, page: &Page, right: &'e Ending, wrong: impl Iterator<Item = &'e Ending>) -> Question {
        let endings = std::iter::once(right).chain(wrong);
        let (options, slips) = endings.map(|ending| (ending.option.clone(), ending.slip.clone())).unzip();
        Question {
            family: self.generator.family(self.topic),
            topic: self.topic.clone(),
            difficulty: self.difficulty,
            prompt: prompt(page),
            figure: page.figure.clone(),
            program: page.program.clone(),
            options,
            answer: 0,
            working: page.lines.clone(),
            slips,
        }
    }
}

fn prompt(page: &Page) -> String {
    let sentences = page.prompt.split_inclusive(". ").flat_map(|sentence| sentence.split_inclusive("? "));
    let (asides, kept): (Vec<_>, Vec<_>) = sentences.partition(|it| ASIDES.iter().any(|aside| it.starts_with(aside)));
    let nearest = (!asides.is_empty() && page.first_rounded_line().is_some()).then_some("Choose the nearest answer.");
    kept.into_iter().map(str::trim).chain(page.question).chain(nearest).collect::<Vec<_>>().join(" ")
}
