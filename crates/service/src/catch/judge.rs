//! Judges the fix in an accusation.

use checker::fix;
use material::Challenge;
use model::catch::{Accusation, Reading, Remark};
use model::{Passage, PassageKind, RefusalKind};
use rules::marking::FixResult;
use sandbox::Outcome;

use crate::{Error, Result, Service};

impl Service {
    /// Hands back a fix that cannot be read, or is a copy. It is given no key, so asking again reveals nothing.
    pub(super) async fn ensure_readable(&self, passage: &Passage, accusation: &Accusation) -> Result<()> {
        let Accusation { line, words, fix: reply, .. } = accusation;
        if reply.is_empty() {
            return Ok(());
        }
        if let Reading::Refused(why) = fix::read(passage, *line, *words, reply) {
            return Err(RefusalKind::Unusable.because(why).into());
        }
        if passage.kind == PassageKind::Code
            && let Some(program) = fix::whole_line_repair(passage, *line, reply)
            && let Outcome::NotPython(why) = self.sandbox.parse(&program).await.map_err(Error::Sandbox)?
        {
            return Err(RefusalKind::Unusable.because(format!("Python can’t read that line: {why}.")).into());
        }
        Ok(())
    }

    pub(super) async fn judge(&self, challenge: &Challenge, accusation: &Accusation) -> Result<FixResult> {
        let reply = &accusation.fix;
        Ok(match (&challenge.key, &challenge.tests, challenge.kind) {
            _ if reply.is_empty() => FixResult::Wrong(None),
            // A clean program is run too, so that a failure of the sandbox says nothing about which it is.
            (_, Some(tests), _) => self.run_repairs(challenge, accusation, tests).await?,
            (Some(key), _, PassageKind::Steps) if fix::step(challenge, key, reply) => FixResult::Right,
            (Some(key), _, PassageKind::Prose) if fix::sentence(challenge, key, reply) => FixResult::Right,
            (Some(key), ..) if key.open => FixResult::Unlisted,
            _ => FixResult::Wrong(None),
        })
    }

    async fn run_repairs(&self, challenge: &Challenge, accusation: &Accusation, tests: &str) -> Result<FixResult> {
        let mut remark = Remark::FixFailedTests;
        for program in fix::repairs(challenge, accusation.line, &accusation.fix) {
            match self.sandbox.test(&program, tests).await.map_err(Error::Sandbox)? {
                Outcome::Passed => return Ok(FixResult::Right),
                Outcome::TooSlow => remark = Remark::FixRanTooLong,
                Outcome::TooBig => remark = Remark::FixUsedTooMuchMemory,
                Outcome::Failed(_) | Outcome::NotPython(_) => {}
            }
        }
        Ok(FixResult::Wrong(Some(remark)))
    }
}
