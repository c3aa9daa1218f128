//! Finds a challenge for what a learner asked for: from the library, or on a typed topic from a model.

use std::collections::HashMap;

use forge::Request;
use material::Challenge;
use model::account::Choice;
use model::{AgeBand, Difficulty, ErrorTypeId, Refusal, RefusalKind, Topic, TopicId};
use rules::rating;

use crate::learner::{Learner, ratings, seen, topics};
use crate::models::Payer;
use crate::pool::{Order, typed_topic};
use crate::{Caller, Result, Service, reports};

/// How many draws in a row may turn out to be challenges that the operator has voided.
const TRIES: usize = 5;

/// What a draw needs to know of the learner, or of the class.
pub(crate) struct Hand<'a> {
    pub choice: &'a Choice,
    pub difficulty: Difficulty,
    pub band: AgeBand,
    /// What "any topic" means. With none, it is every topic up to the band.
    pub usual: Vec<TopicId>,
    pub off: Vec<TopicId>,
    pub ratings: HashMap<ErrorTypeId, i64>,
    pub seen: HashMap<String, i64>,
    pub payer: Payer,
}

impl Hand<'_> {
    fn is_open(&self, topic: &Topic) -> bool {
        topic.subject == self.choice.subject && !self.off.contains(&topic.id)
    }

    fn is_usual(&self, topic: &Topic) -> bool {
        if self.usual.is_empty() { topic.ages <= self.band } else { self.usual.contains(&topic.id) }
    }
}

impl Service {
    pub(crate) async fn draw(&self, hand: &Hand<'_>) -> Result<Challenge> {
        let (choice, subject) = (hand.choice, hand.choice.subject);
        let switched_off =
            |what| RefusalKind::Unusable.because(format!("{what} switched off. Switch it on in Settings, under Me."));
        let Some(asked) = &choice.topic else {
            let drawn = self.draw_built_in(hand, &|topic| hand.is_usual(topic), None).await?;
            return Ok(drawn.ok_or_else(|| switched_off(format!("Every {subject} topic for your year is")))?);
        };
        let typed = typed_topic(asked.as_str(), subject, hand.band)?;
        let is_named = |topic: &&Topic| topic.id == typed.id || topic.name.to_lowercase() == typed.id.as_str();
        match self.forge.library().topics.iter().filter(|topic| topic.subject == subject).find(is_named) {
            Some(named) => {
                let drawn = self.draw_built_in(hand, &|topic| topic == named, None).await?;
                Ok(drawn.ok_or_else(|| switched_off("That topic is".into()))?)
            }
            None if !self.may_send_writing(&hand.payer.learner).await? => {
                let nothing =
                    RefusalKind::NotFound.because(format!("There is nothing on “{}” in {subject}.", typed.name));
                Ok(self.draw_nearest(hand, &typed).await?.ok_or_else(|| self.with_offer(nothing, hand, &typed))?)
            }
            None => self.draw_written(hand, typed).await,
        }
    }

    /// Which draft of a typed topic is being written: 0 while it waits its turn, and `None` when nothing is.
    pub async fn writing_progress(&self, caller: &Caller, choice: &Choice) -> Result<Option<i64>> {
        let Some(asked) = &choice.topic else { return Ok(None) };
        let hand = self.hand(caller, choice).await?;
        let topic = typed_topic(asked.as_str(), choice.subject, hand.band)?;
        Order::new(topic, hand.difficulty, hand.payer).progress(&mut self.db.read().await?).await
    }

    pub(crate) async fn hand<'a>(&self, caller: &Caller, choice: &'a Choice) -> Result<Hand<'a>> {
        let (conn, learner) = (&mut self.db.read().await?, &caller.learner);
        let ratings = ratings::in_subject(conn, learner, choice.subject).await?;
        // The mean is over the types that the learner has met.
        let auto = || rating::auto_difficulty(&ratings.values().copied().collect::<Vec<_>>());
        Ok(Hand {
            choice,
            difficulty: choice.level.fixed().unwrap_or_else(auto),
            band: Learner::find(conn, learner).await?.band(),
            usual: Vec::new(),
            off: topics::switched_off(conn, learner).await?,
            seen: seen::counts(conn, caller).await?,
            ratings,
            payer: Payer { learner: learner.clone(), for_class: false },
        })
    }

    async fn draw_built_in(
        &self,
        hand: &Hand<'_>,
        allows: &(dyn Fn(&Topic) -> bool + Sync),
        only: Option<&[&str]>,
    ) -> Result<Option<Challenge>> {
        let draw = || {
            let Hand { choice, difficulty, seen, ratings, .. } = hand;
            let allows = &|topic: &Topic| hand.is_open(topic) && allows(topic);
            let request = Request { subject: choice.subject, difficulty: *difficulty, allows, only, seen, ratings };
            self.forge.draw(&request, &mut rand::rng())
        };
        self.first_sound(draw).await
    }

    /// Draws until it gets a challenge that has not been voided.
    pub(crate) async fn first_sound(&self, draw: impl FnMut() -> Option<Challenge>) -> Result<Option<Challenge>> {
        for challenge in std::iter::from_fn(draw).take(TRIES) {
            if !reports::is_void(&mut self.db.read().await?, &challenge).await? {
                return Ok(Some(challenge));
            }
        }
        Ok(None)
    }

    async fn draw_nearest(&self, hand: &Hand<'_>, typed: &Topic) -> Result<Option<Challenge>> {
        match self.forge.search(&typed.name, &|topic| hand.is_open(topic)) {
            Some(found) => self.draw_built_in(hand, &|_| true, Some(&found.families)).await,
            None => Ok(None),
        }
    }

    /// Only a new topic waits, or a teacher making a set. A learner who outruns the writer is dealt from the library.
    async fn draw_written(&self, hand: &Hand<'_>, typed: Topic) -> Result<Challenge> {
        let order = Order::new(typed.clone(), hand.difficulty, hand.payer.clone());
        loop {
            if let Some(challenge) = self.draw_pooled(&order, &hand.ratings).await? {
                return Ok(challenge);
            }
            if !hand.payer.for_class && order.is_in_use(&mut self.db.read().await?).await? {
                let stopgap = match self.draw_nearest(hand, &typed).await? {
                    None => self.draw_built_in(hand, &|topic| hand.is_usual(topic), None).await?,
                    nearest => nearest,
                };
                if let Some(challenge) = stopgap {
                    return Ok(challenge);
                }
            }
            self.wait_for(&order).await?.map_err(|refusal| self.with_offer(refusal, hand, &typed))?;
        }
    }

    /// Adds the nearest built-in topic: in this subject, or else in any, or else the subject as a whole.
    fn with_offer(&self, refusal: Refusal, hand: &Hand<'_>, typed: &Topic) -> Refusal {
        let search = |allows: &dyn Fn(&Topic) -> bool| Some(self.forge.search(&typed.name, allows)?.topic);
        let nearest = search(&|topic| hand.is_open(topic)).or_else(|| search(&|topic| !hand.off.contains(&topic.id)));
        let subject = nearest.map_or(hand.choice.subject, |topic| topic.subject);
        let name = nearest.map_or_else(|| format!("any {subject} topic"), |topic| format!("“{}”", topic.name));
        let choice = Choice { subject, level: hand.choice.level, topic: nearest.map(|topic| topic.id.clone()) };
        refusal.offering(name, choice)
    }
}
