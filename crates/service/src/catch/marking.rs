//! An answer's marks, which the examiner and the teacher may revise.

use model::catch::{Answer, Grade, Marks, RatingMove, Remark};
use model::examination::{Means, Opinion, Opinions};
use model::{ClassId, SeatId};
use rules::points::{grade, percent};
use serde::{Deserialize, Serialize};

use super::Attempt;
use super::credit::credit;
use crate::Result;
use crate::db::{Channel, Conn, Json, sql};
use crate::jobs::Job;
use crate::learner::Learner;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Marking {
    /// As they stand.
    pub marks: Marks,
    /// As code gave them. `None` while `marks` has not been revised.
    by_code: Option<Marks>,
    pub remark: Option<Remark>,
    #[serde(default)]
    pub means: Means,
    #[serde(default)]
    pub opinions: Opinions,
    /// The teacher's marks, which stand in place of all others.
    pub overridden: Option<Marks>,
    pub rating: Option<RatingMove>,
}

impl Marking {
    pub(super) fn new(marks: Marks, remark: Option<Remark>) -> Self {
        let (means, opinions) = (Means::Code, Opinions::default());
        Self { marks, by_code: None, remark, means, opinions, overridden: None, rating: None }
    }

    /// Leaves to `means` whatever code could not mark. On the wrong line, that is nothing.
    pub fn refer_to(&mut self, means: Means, answer: &Answer) {
        self.means = means;
        self.opinions = match answer {
            Answer::Mistake(said) if self.by_code.unwrap_or(self.marks).location > 0.0 && means != Means::Code => {
                Opinions {
                    explanation: Some(if said.explanation.is_empty() { Opinion::Blank } else { Opinion::Pending }),
                    fix: (self.remark == Some(Remark::UnlistedFix)).then_some(Opinion::Pending),
                }
            }
            _ => Opinions::default(),
        };
    }

    /// `None` while the marks wait for the examiner.
    pub fn overall(&self) -> Option<f64> {
        (self.overridden.is_some() || !self.opinions.are_pending()).then(|| self.marks.overall())
    }

    fn revise(&mut self) {
        let by_code = *self.by_code.get_or_insert(self.marks);
        self.marks = self.overridden.unwrap_or_else(|| rules::examined::marks(by_code, &self.opinions));
    }
}

impl Attempt {
    /// Stores new marks and, unless they are pending or held, credits them. `learner` must be locked.
    pub async fn mark(&mut self, tx: &mut Conn, learner: &Learner, mut marking: Marking) -> Result<()> {
        marking.revise();
        if marking.opinions.are_pending() {
            Job::Mark(self.id.clone()).enqueue(tx).await?;
        }
        if marking.overall().is_some() && !self.held {
            credit(tx, learner, self, &mut marking).await?;
        }
        self.marking = Some(Json(marking));
        self.save_marking(tx).await
    }

    /// Stores the marking as it is, with the figures that reports add up.
    pub async fn save_marking(&self, tx: &mut Conn) -> Result<()> {
        let Some(Json(marking)) = &self.marking else { return Ok(()) };
        let (challenge, overall) = (&self.challenge.0, marking.overall().filter(|_| !self.void));
        let Marks { location, diagnosis, fix } = marking.marks;
        let save = sql("UPDATE attempts SET marking = $2, held = $3, subject = $4, difficulty = $5, error_type = $6,
                            accused = $7, correct = $8, location = $9, diagnosis = $10, fix = $11, overall = $12
                        WHERE id = $1");
        let save = save.bind(&self.id).bind_json(marking)?.bind(self.held);
        let save = save.bind(challenge.topic.subject.id()).bind(challenge.difficulty.id()).bind(challenge.rated_type());
        let save = save.bind(matches!(self.answer, Some(Json(Answer::Mistake(_)))));
        let save = save.bind(overall.map(grade) == Some(Grade::Correct));
        let save = save.bind(percent(location)).bind(percent(diagnosis)).bind(percent(fix)).bind(overall.map(percent));
        save.run(tx).await.map(drop)
    }

    /// Tells the teacher that the marks have changed, and the learner too unless they are held: only an answer on the
    /// right line is examined, so the very news would give that away.
    pub async fn announce(&self, tx: &mut Conn) -> Result<()> {
        if let Some(class) = &self.handed_in.class_id {
            Channel::Results(&ClassId::new(class)).announce(tx).await?;
        }
        if self.held {
            return Ok(());
        }
        if let Some(seat) = &self.handed_in.seat_id {
            Channel::Seat(&SeatId::new(seat)).announce(tx).await?;
        }
        Channel::Learner(&self.learner_id).announce(tx).await
    }
}
