//! Becoming a teacher.

use jiff::{SignedDuration, Timestamp};
use model::RefusalKind;
use model::class::{Link, Teaching};

use super::Class;
use crate::db::sql;
use crate::learner::Learner;
use crate::{Caller, Result, Service, codes, links};

const INVITATION_LIFE: SignedDuration = SignedDuration::from_hours(14 * 24);

impl Service {
    pub async fn teaching(&self, caller: &Caller) -> Result<Teaching> {
        let conn = &mut self.db.read().await?;
        let learner = Learner::find(conn, &caller.learner).await?;
        let first = sql("SELECT name FROM secrets WHERE name = 'first teacher'").optional::<(String,)>(conn).await?;
        let mut classes = Vec::new();
        for class in Class::all_taught(conn, &caller.learner).await? {
            classes.push(class.summary(conn).await?);
        }
        let needs_invitation = first.is_some() && !self.limits.open_to_teachers;
        Ok(Teaching { is_account: learner.is_account(), is_teacher: learner.is_teacher, needs_invitation, classes })
    }

    /// A site's first teacher just says so. An invitation works once.
    pub async fn become_teacher(&self, caller: &Caller, invitation: &str) -> Result<()> {
        let (id, now, is_open) = (caller.learner.clone(), caller.now(), self.limits.open_to_teachers);
        let accept = sql("DELETE FROM invitations WHERE digest = $1 AND expires_at > $2");
        let accept = accept.bind(codes::digest(invitation)).bind(now);
        let promote = self.db.write(move |tx| {
            Box::pin(async move {
                let learner = Learner::lock(tx, &id, now).await?;
                if !learner.is_account() {
                    return Err(RefusalKind::Unauthorised
                        .because("Make an account first, to keep your classes in.")
                        .into());
                }
                let first =
                    sql("INSERT INTO secrets (name, value) VALUES ('first teacher', '') ON CONFLICT DO NOTHING");
                if !(learner.is_teacher || first.run(tx).await? > 0 || is_open || accept.run(tx).await? > 0) {
                    let why = "You need an unused invitation from a teacher here, or from whoever runs this site.";
                    return Err(RefusalKind::Forbidden.because(why).into());
                }
                sql("UPDATE learners SET is_teacher = TRUE WHERE id = $1").bind(&id).run(tx).await.map(drop)
            })
        });
        promote.await
    }

    pub async fn invite_colleague(&self, caller: &Caller) -> Result<Link> {
        self.ensure_teacher(caller).await?;
        Ok(links::link(caller, &self.invite_teacher().await?))
    }

    /// The path of a new invitation. It has too many bits to guess, so tries at it are not counted.
    pub async fn invite_teacher(&self) -> Result<String> {
        let code = codes::grouped(&codes::random(16));
        let insert = sql("INSERT INTO invitations (digest, expires_at) VALUES ($1, $2)");
        let insert = insert.bind(codes::digest(&code)).bind(Timestamp::now() + INVITATION_LIFE);
        self.db.write(|tx| Box::pin(insert.run(tx))).await.map(|_| format!("/teach/{code}"))
    }

    pub(super) async fn ensure_teacher(&self, caller: &Caller) -> Result<()> {
        if self.me(caller).await?.is_teacher {
            return Ok(());
        }
        Err(RefusalKind::Forbidden.because("Only a teacher can do that.").into())
    }
}
