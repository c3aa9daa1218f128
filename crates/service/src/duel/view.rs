//! A duel, for one of its players.

use material::Challenge;
use model::DuelId;
use model::duel::{DuelSummary, DuelView, Duels, Outcome, Player, Shot, SideBySide, Stage, Terms, Verdict};
use rules::duel::{Duel, Settlement, Side};

use super::{Bout, Record};
use crate::catch::Attempt;
use crate::db::{Conn, Json, sql};
use crate::learner::Learner;
use crate::{Caller, Result, Service, clock, codes, links};

const PAGE: usize = 20;

fn verdict(settlement: Settlement, side: Side) -> Verdict {
    settlement.winner.map_or(Verdict::Drawn, |winner| if winner == side { Verdict::Won } else { Verdict::Lost })
}

fn shot(attempt: &Attempt) -> Option<Shot> {
    let pick = attempt.answer.as_ref()?.0.pick(attempt.challenge.0.kind);
    Some(Shot { pick, percent: rules::points::percent(attempt.marking.as_ref()?.0.overall()?) })
}

impl Record {
    /// Unless it was cancelled.
    pub(super) async fn rematch(&self, conn: &mut Conn) -> Result<Option<DuelId>> {
        let rematch = sql("SELECT id FROM duels WHERE id = $1 AND delete_at IS NULL").bind(self.rematch_id.clone());
        Ok(rematch.optional::<(String,)>(conn).await?.map(|(id,)| id.into()))
    }

    async fn outcome(&self, conn: &mut Conn, settlement: Settlement, side: Side) -> Result<Outcome> {
        let attempts = Attempt::in_duel(conn, &self.id).await?;
        let passages = sql(
            "SELECT id, body FROM duel_passages JOIN challenges ON id = challenge_id WHERE duel_id = $1 ORDER BY position",
        );
        let compare = |(id, Json(challenge)): (String, Json<Challenge>)| {
            let of = |side: Side| {
                attempts.iter().find(|each| each.challenge_id == id && each.duel_side == Some(side as i64))
            };
            let shots = [side, 1 - side].map(|side| of(side).and_then(shot));
            SideBySide { topic: challenge.topic.name, attempt: of(side).map(|attempt| attempt.id.clone()), shots }
        };
        Ok(Outcome {
            verdict: verdict(settlement, side),
            by_forfeit: settlement.by_forfeit,
            scores: [settlement.scores[side], settlement.scores[1 - side]],
            explanations_left_out: settlement.explanations_left_out,
            passages: passages.bind(&self.id).all(conn).await?.into_iter().map(compare).collect(),
            rematch: self.rematch(conn).await?,
        })
    }
}

impl Service {
    pub async fn duel(&self, caller: &Caller, id: &DuelId) -> Result<DuelView> {
        Record::find(&mut self.db.read().await?, id).await?.side_of(&caller.learner)?;
        self.advance_duel(id).await?;
        let conn = &mut self.db.read().await?;
        let record = Record::find(conn, id).await?;
        let (side, terms, state) = (record.side_of(&caller.learner)?, record.terms.0, record.state.0);
        let player = |side: Side| {
            let (player, ready) =
                (record.players.get(side)?, if let Duel::Lobby { ready, .. } = state { ready[side] } else { true });
            Some(Player { name: player.name.clone(), ready, answered: player.answered as usize })
        };
        let you = player(side).ok_or_else(super::not_found)?;
        let stage = match state {
            Duel::Lobby { .. } if record.players.len() == 1 => Stage::Inviting {
                code: codes::grouped(&record.code),
                link: links::link(caller, &format!("/accept/{}", record.code)),
            },
            Duel::Lobby { .. } => Stage::Lobby,
            Duel::Running { .. } if you.answered >= terms.passages => Stage::Waiting,
            Duel::Running { .. } => {
                let attempt =
                    Bout { duel: id.clone(), position: you.answered as i64 }.attempt(conn, &caller.learner).await?;
                Stage::Playing(Box::new(attempt.round(&self.forge.library().taxonomy)))
            }
            Duel::Closed { .. } => Stage::Marking,
            Duel::Cancelled => Stage::Cancelled,
            Duel::Settled(settlement) => Stage::Settled(record.outcome(conn, settlement, side).await?),
        };
        let remaining_ms = match (state, terms.seconds) {
            (Duel::Running { deadline }, Some(_)) => Some((deadline - clock::tick(conn).await?).max(0)),
            _ => None,
        };
        Ok(DuelView { id: id.clone(), terms, you, rival: player(1 - side), remaining_ms, stage })
    }

    /// The latest first, starting after `after`.
    pub async fn duels(&self, caller: &Caller, after: Option<&DuelId>) -> Result<Duels> {
        let conn = &mut self.db.read().await?;
        let page = sql("SELECT id, side, terms, state,
                            (SELECT name FROM duellists AS rival WHERE rival.duel_id = id AND rival.side <> duellists.side)
                        FROM duellists JOIN duels ON id = duel_id WHERE learner_id = $1 AND duel_id < $2 AND delete_at IS NULL
                        ORDER BY duel_id DESC LIMIT $3");
        let page = page.bind(&caller.learner).bind(after.map_or("z", DuelId::as_str)).bind(PAGE as i64 + 1);
        let summary = |(id, side, Json(terms), Json(state), rival): (String, i64, Json<Terms>, Json<Duel>, _)| {
            let verdict =
                if let Duel::Settled(settlement) = state { Some(verdict(settlement, side as Side)) } else { None };
            DuelSummary { id: id.into(), rival, terms, verdict }
        };
        let mut duels: Vec<_> = page.all(conn).await?.into_iter().map(summary).collect();
        let more_after = (duels.len() > PAGE).then(|| duels[PAGE - 1].id.clone());
        duels.truncate(PAGE);
        Ok(Duels { points: Learner::find(conn, &caller.learner).await?.points, duels, more_after })
    }
}
