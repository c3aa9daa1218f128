ALTER TABLE learners ADD COLUMN is_teacher BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE learners ADD COLUMN is_public BOOLEAN NOT NULL DEFAULT FALSE;
-- A bit for each weekday, from Monday.
ALTER TABLE learners ADD COLUMN rest_days BIGINT NOT NULL DEFAULT 0;
-- What the boards count: the same as their namesakes, over ranked attempts alone.
ALTER TABLE learners ADD COLUMN ranked_points BIGINT NOT NULL DEFAULT 0;
ALTER TABLE learners ADD COLUMN ranked_run BIGINT NOT NULL DEFAULT 0;
ALTER TABLE learners ADD COLUMN longest_ranked_run BIGINT NOT NULL DEFAULT 0;
UPDATE learners SET ranked_points = (SELECT COALESCE(SUM(change), 0) FROM ledger WHERE learner_id = learners.id AND ranked);
CREATE INDEX board_of_points ON learners (ranked_points DESC, username_key) WHERE is_public;
CREATE INDEX board_of_runs ON learners (longest_ranked_run DESC, username_key) WHERE is_public;

-- The days that count towards a streak, each with the rest days in force when it was earned.
CREATE TABLE days (
    learner_id TEXT NOT NULL REFERENCES learners (id),
    date       TEXT NOT NULL,
    rest_days  BIGINT NOT NULL,
    PRIMARY KEY (learner_id, date)
);

-- How everyone did on a daily. `pick` is a line, -1 for "no mistake" or -2 for giving up.
CREATE TABLE daily_picks (
    challenge_id TEXT NOT NULL REFERENCES challenges (id),
    pick         BIGINT NOT NULL,
    players      BIGINT NOT NULL,
    correct      BIGINT NOT NULL,
    PRIMARY KEY (challenge_id, pick)
);

-- A model's advice, named after the figures that it was given. `body` is null until it is written.
CREATE TABLE advice (
    id   TEXT PRIMARY KEY,
    body TEXT,
    at   BIGINT NOT NULL
);
CREATE INDEX advice_by_age ON advice (at);

CREATE TABLE invitations (
    digest     TEXT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);

CREATE TABLE classes (
    id         TEXT PRIMARY KEY,
    -- Null in a starter cohort, which anyone may join for its contests.
    teacher_id TEXT REFERENCES learners (id),
    code       TEXT NOT NULL UNIQUE,
    locked     BOOLEAN NOT NULL DEFAULT FALSE,
    settings   TEXT NOT NULL,
    zone       TEXT NOT NULL,
    version    BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX classes_by_teacher ON classes (teacher_id);

-- A pupil's place in a class. One from the register has a name, and no nickname until somebody takes it.
CREATE TABLE seats (
    id              TEXT PRIMARY KEY,
    class_id        TEXT NOT NULL REFERENCES classes (id),
    nickname        TEXT,
    name            TEXT,
    removed         BOOLEAN NOT NULL DEFAULT FALSE,
    -- A percentage.
    extra_time      BIGINT NOT NULL DEFAULT 0,
    code_digest     TEXT UNIQUE,
    code_expires_at BIGINT
);
CREATE INDEX seats_by_class ON seats (class_id);

-- Who may sit in a seat. A pupil with two devices and no account is two learners.
CREATE TABLE holders (
    learner_id TEXT NOT NULL REFERENCES learners (id),
    class_id   TEXT NOT NULL REFERENCES classes (id),
    seat_id    TEXT NOT NULL REFERENCES seats (id),
    PRIMARY KEY (learner_id, class_id)
);
CREATE INDEX holders_by_seat ON holders (seat_id);
CREATE INDEX holders_by_class ON holders (class_id);

CREATE TABLE assignments (
    id       TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes (id),
    kind     TEXT NOT NULL,
    title    TEXT NOT NULL,
    -- Null in a draft.
    due_at   BIGINT,
    held     BOOLEAN NOT NULL DEFAULT FALSE,
    -- Who marks everyone's writing. The first answer decides it.
    means    TEXT
);
CREATE INDEX assignments_by_class ON assignments (class_id, due_at);

CREATE TABLE tasks (
    id            TEXT PRIMARY KEY,
    assignment_id TEXT NOT NULL REFERENCES assignments (id),
    position      BIGINT NOT NULL,
    challenge_id  TEXT NOT NULL REFERENCES challenges (id),
    -- Null for a generated problem, since another from its generator gives nothing away.
    family        TEXT,
    -- What the teacher asked for, so that it can be drawn again.
    choice        TEXT
);
CREATE INDEX tasks_by_assignment ON tasks (assignment_id, position);
CREATE INDEX tasks_by_challenge ON tasks (challenge_id);

ALTER TABLE attempts ADD COLUMN class_id TEXT REFERENCES classes (id);
ALTER TABLE attempts ADD COLUMN task_id TEXT REFERENCES tasks (id);
ALTER TABLE attempts ADD COLUMN seat_id TEXT REFERENCES seats (id);
-- While it is held, the learner is shown nothing of the marks, and they move nothing.
ALTER TABLE attempts ADD COLUMN held BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE attempts ADD COLUMN projected BOOLEAN NOT NULL DEFAULT FALSE;
CREATE UNIQUE INDEX attempts_by_task ON attempts (task_id, seat_id) WHERE task_id IS NOT NULL;
CREATE INDEX attempts_by_seat ON attempts (seat_id) WHERE seat_id IS NOT NULL;

-- What reports add up, copied from the challenge and the marking. The marks are percentages. `overall` is null while
-- they are pending, and for a void challenge.
ALTER TABLE attempts ADD COLUMN subject TEXT;
ALTER TABLE attempts ADD COLUMN difficulty TEXT;
ALTER TABLE attempts ADD COLUMN error_type TEXT;
ALTER TABLE attempts ADD COLUMN accused BOOLEAN;
ALTER TABLE attempts ADD COLUMN correct BOOLEAN;
ALTER TABLE attempts ADD COLUMN location BIGINT;
ALTER TABLE attempts ADD COLUMN diagnosis BIGINT;
ALTER TABLE attempts ADD COLUMN fix BIGINT;
ALTER TABLE attempts ADD COLUMN overall BIGINT;
-- These hold all that the reports and the gradebook read, since one learner's rows are scattered through the table.
CREATE INDEX marks_by_learner ON attempts (learner_id, local_date, subject, difficulty, error_type, overall, correct,
    accused, location, diagnosis, fix, held, repeated, ranked) WHERE local_date IS NOT NULL;
CREATE INDEX marks_by_class ON attempts (class_id, subject, difficulty, error_type, local_date, overall, correct,
    accused, location, diagnosis, fix, seat_id, challenge_id) WHERE class_id IS NOT NULL;
CREATE INDEX marks_by_task ON attempts (task_id, seat_id, overall, answered_at) WHERE task_id IS NOT NULL;
-- A marking job always ends by filling those in.
INSERT INTO jobs (id, queue, body, run_at)
SELECT id, 'marking', '{"mark":"' || id || '"}', 0 FROM attempts WHERE marking IS NOT NULL ON CONFLICT DO NOTHING;

-- Set when the report goes to a teacher, and not to the operator.
ALTER TABLE reports ADD COLUMN class_id TEXT REFERENCES classes (id);
CREATE INDEX reports_by_class ON reports (class_id);
