-- Slow work. A worker takes a job by moving `run_at` on, so one that dies leaves the job to fall due again.
CREATE TABLE jobs (
    id     TEXT PRIMARY KEY,
    queue  TEXT NOT NULL,
    body   TEXT NOT NULL,
    run_at BIGINT NOT NULL,
    tries  BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX jobs_by_time ON jobs (queue, run_at);

-- `spender` is a learner, or the name of a share of the day's calls.
CREATE TABLE model_calls (
    day     TEXT NOT NULL,
    spender TEXT NOT NULL,
    calls   BIGINT NOT NULL,
    PRIMARY KEY (day, spender)
);

-- A typed topic at one subject and difficulty, and how the latest writing for it is going.
CREATE TABLE pools (
    id      TEXT PRIMARY KEY,
    draft   BIGINT NOT NULL,
    failure TEXT
);

-- Verified challenges, each with its mistake planted.
CREATE TABLE pooled (
    family    TEXT PRIMARY KEY,
    pool_id   TEXT NOT NULL REFERENCES pools (id),
    body      TEXT NOT NULL,
    withdrawn BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX pooled_by_pool ON pooled (pool_id);

-- The same challenge dealt to two learners is two rows with one fingerprint.
ALTER TABLE challenges ADD COLUMN fingerprint TEXT NOT NULL DEFAULT '';
ALTER TABLE challenges ADD COLUMN void BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE challenges SET fingerprint = id;
CREATE INDEX challenges_by_fingerprint ON challenges (fingerprint, void);

-- A second try at a daily, which came in with a guest's history and earns nothing.
ALTER TABLE attempts ADD COLUMN repeated BOOLEAN NOT NULL DEFAULT FALSE;

CREATE TABLE reports (
    attempt_id  TEXT PRIMARY KEY REFERENCES attempts (id),
    fingerprint TEXT NOT NULL,
    reason      TEXT NOT NULL,
    established BOOLEAN NOT NULL,
    -- Null until the operator rules on it.
    upheld      BOOLEAN,
    at          BIGINT NOT NULL
);
CREATE INDEX reports_by_fingerprint ON reports (fingerprint);

CREATE TABLE achievements (
    learner_id  TEXT NOT NULL REFERENCES learners (id),
    achievement TEXT NOT NULL,
    at          BIGINT NOT NULL,
    PRIMARY KEY (learner_id, achievement)
);
