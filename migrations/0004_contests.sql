-- The clock that timed games run on. It stands still while no server is running. `ticks` are milliseconds.
CREATE TABLE clock (
    ticks   BIGINT NOT NULL,
    beat_at BIGINT NOT NULL
);
INSERT INTO clock VALUES (0, 0);

CREATE TABLE duels (
    id         TEXT PRIMARY KEY,
    code       TEXT NOT NULL UNIQUE,
    terms      TEXT NOT NULL,
    state      TEXT NOT NULL,
    means      TEXT,
    rematch_id TEXT,
    -- Until it is settled or cancelled.
    is_live    BOOLEAN NOT NULL DEFAULT TRUE,
    -- Set once it is cancelled.
    delete_at  BIGINT,
    version    BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX live_duels ON duels (id) WHERE is_live;
CREATE INDEX cancelled_duels ON duels (delete_at) WHERE delete_at IS NOT NULL;

-- Side 0 is the host.
CREATE TABLE duellists (
    duel_id    TEXT NOT NULL REFERENCES duels (id),
    side       BIGINT NOT NULL,
    learner_id TEXT NOT NULL REFERENCES learners (id),
    name       TEXT NOT NULL,
    PRIMARY KEY (duel_id, side)
);
CREATE INDEX duellists_by_learner ON duellists (learner_id, duel_id);

CREATE TABLE duel_passages (
    duel_id      TEXT NOT NULL REFERENCES duels (id),
    position     BIGINT NOT NULL,
    challenge_id TEXT NOT NULL REFERENCES challenges (id),
    -- Null for a generated problem.
    family       TEXT,
    PRIMARY KEY (duel_id, position)
);
CREATE INDEX duel_passages_by_challenge ON duel_passages (challenge_id);

ALTER TABLE attempts ADD COLUMN duel_id TEXT REFERENCES duels (id);
ALTER TABLE attempts ADD COLUMN duel_side BIGINT;
CREATE UNIQUE INDEX attempts_by_duel ON attempts (duel_id, duel_side, challenge_id) WHERE duel_id IS NOT NULL;

-- A stake is an entry with no attempt. SQLite cannot make a column nullable in place.
CREATE TABLE entries (
    id         TEXT PRIMARY KEY,
    learner_id TEXT NOT NULL REFERENCES learners (id),
    attempt_id TEXT REFERENCES attempts (id),
    change     BIGINT NOT NULL,
    ranked     BOOLEAN NOT NULL,
    at         BIGINT NOT NULL
);
INSERT INTO entries SELECT id, learner_id, attempt_id, change, ranked, at FROM ledger;
DROP TABLE ledger;
ALTER TABLE entries RENAME TO ledger;
CREATE INDEX ledger_by_learner ON ledger (learner_id, at, change);
CREATE INDEX ledger_by_attempt ON ledger (attempt_id);

ALTER TABLE learners ADD COLUMN xp BIGINT NOT NULL DEFAULT 0;
-- Which starter cohorts they are offered.
ALTER TABLE learners ADD COLUMN schooling TEXT;
-- Null for the site's default.
ALTER TABLE learners ADD COLUMN plan TEXT;
ALTER TABLE learners ADD COLUMN credits BIGINT NOT NULL DEFAULT 0;

-- One cohort's week at one tier. `sets` holds the questions with their keys.
CREATE TABLE contests (
    id        TEXT PRIMARY KEY,
    class_id  TEXT NOT NULL REFERENCES classes (id),
    tier      TEXT NOT NULL,
    week      BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    sets      TEXT NOT NULL
);
CREATE UNIQUE INDEX contests_by_week ON contests (class_id, tier, week);

-- One attempt at a contest.
CREATE TABLE sittings (
    id          TEXT PRIMARY KEY,
    contest_id  TEXT NOT NULL REFERENCES contests (id),
    seat_id     TEXT NOT NULL REFERENCES seats (id),
    learner_id  TEXT NOT NULL REFERENCES learners (id),
    nonce       TEXT NOT NULL,
    charged     BIGINT NOT NULL,
    -- Null while it is pending.
    finished_at BIGINT,
    score       BIGINT NOT NULL DEFAULT 0,
    flagged     BOOLEAN NOT NULL DEFAULT FALSE,
    -- False for one that still counts as an attempt, but for no board.
    ranked      BOOLEAN NOT NULL DEFAULT TRUE,
    -- On the game clock.
    abandon_at  BIGINT NOT NULL,
    progress    TEXT NOT NULL
);
CREATE INDEX sittings_by_rank ON sittings (contest_id, score DESC, finished_at);
CREATE INDEX sittings_by_seat ON sittings (seat_id, contest_id);
CREATE INDEX sittings_by_learner ON sittings (learner_id, contest_id);
CREATE INDEX pending_sittings ON sittings (contest_id) WHERE finished_at IS NULL;
CREATE INDEX flagged_sittings ON sittings (contest_id) WHERE flagged;

-- A sitting's own copy of its questions, apart from the row that every answer rewrites.
CREATE TABLE papers (
    sitting_id TEXT PRIMARY KEY REFERENCES sittings (id),
    questions  TEXT NOT NULL
);

-- A teacher's own questions for contests.
CREATE TABLE deck (
    class_id   TEXT NOT NULL REFERENCES classes (id),
    family     TEXT NOT NULL,
    body       TEXT NOT NULL,
    contest_id TEXT REFERENCES contests (id),
    PRIMARY KEY (class_id, family)
);
