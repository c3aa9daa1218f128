-- Every statement runs unchanged on SQLite and PostgreSQL. Times are UTC milliseconds.

CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- A guest has no username, and no row until their first write.
CREATE TABLE learners (
    id            TEXT PRIMARY KEY,
    username      TEXT,
    username_key  TEXT UNIQUE,
    password_hash TEXT,
    recovery_hash TEXT,
    -- A token is good only while it carries this number.
    token_epoch   BIGINT NOT NULL DEFAULT 0,
    school_year   BIGINT,
    last_choice   TEXT,
    -- Always the sum of the learner's ledger.
    points        BIGINT NOT NULL DEFAULT 0,
    answered      BIGINT NOT NULL DEFAULT 0,
    run           BIGINT NOT NULL DEFAULT 0,
    longest_run   BIGINT NOT NULL DEFAULT 0,
    -- A guest whose history has gone into an account.
    merged        BOOLEAN NOT NULL DEFAULT FALSE,
    version       BIGINT NOT NULL DEFAULT 0,
    created_at    BIGINT NOT NULL
);

-- Tries at a name's password, or at its recovery code, since the last right one.
CREATE TABLE guesses (
    target TEXT PRIMARY KEY,
    tries  BIGINT NOT NULL,
    since  BIGINT NOT NULL
);
CREATE INDEX guesses_by_age ON guesses (since);

CREATE TABLE challenges (
    id   TEXT PRIMARY KEY,
    body TEXT NOT NULL
);

CREATE TABLE dailies (
    date         TEXT PRIMARY KEY,
    challenge_id TEXT NOT NULL REFERENCES challenges (id)
);

CREATE TABLE attempts (
    id           TEXT PRIMARY KEY,
    learner_id   TEXT NOT NULL REFERENCES learners (id),
    challenge_id TEXT NOT NULL REFERENCES challenges (id),
    family       TEXT NOT NULL,
    game         TEXT NOT NULL,
    -- What a learner may have only one of: an unanswered passage for a choice, or an attempt at a daily.
    slot         TEXT,
    seen_before  BOOLEAN NOT NULL,
    ranked       BOOLEAN NOT NULL,
    started_at   BIGINT NOT NULL,
    -- Written once.
    answer       TEXT,
    answered_at  BIGINT,
    local_date   TEXT,
    -- Revisable. `points` is what the marks are worth, and `applied` what the total has actually moved by.
    marking      TEXT,
    points       BIGINT,
    applied      BIGINT NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX attempts_by_slot ON attempts (learner_id, slot);
CREATE INDEX attempts_by_time ON attempts (learner_id, answered_at);
CREATE INDEX attempts_by_challenge ON attempts (challenge_id);

CREATE TABLE ledger (
    id         TEXT PRIMARY KEY,
    learner_id TEXT NOT NULL REFERENCES learners (id),
    attempt_id TEXT NOT NULL REFERENCES attempts (id),
    change     BIGINT NOT NULL,
    ranked     BOOLEAN NOT NULL,
    at         BIGINT NOT NULL
);
CREATE INDEX ledger_by_learner ON ledger (learner_id, at);
CREATE INDEX ledger_by_attempt ON ledger (attempt_id);

CREATE TABLE ratings (
    learner_id TEXT NOT NULL REFERENCES learners (id),
    subject    TEXT NOT NULL,
    error_type TEXT NOT NULL,
    rating     BIGINT NOT NULL,
    PRIMARY KEY (learner_id, subject, error_type)
);

-- `problem` is a digest of a generated problem, and empty for a passage or program.
CREATE TABLE seen (
    learner_id TEXT NOT NULL REFERENCES learners (id),
    problem    TEXT NOT NULL,
    family     TEXT NOT NULL,
    times      BIGINT NOT NULL,
    PRIMARY KEY (learner_id, problem, family)
);

CREATE TABLE topics_off (
    learner_id TEXT NOT NULL REFERENCES learners (id),
    topic      TEXT NOT NULL,
    PRIMARY KEY (learner_id, topic)
);
