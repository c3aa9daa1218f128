-- Grows the site that seed.js played into a large one. It runs unchanged on SQLite and PostgreSQL, after database.js
-- has made `scale (learners, now)` and `calendar (day, date, is_school_day)`, where `day` counts from 1970.
--
-- Every new answer is a copy of one that a pupil gave to a set. Rows go in by time, as they would on a real site, so
-- one learner's or one class's are spread through each table. Ids are as long as real ones.

BEGIN;

CREATE TEMP TABLE numbers (n BIGINT PRIMARY KEY);
WITH RECURSIVE counted (n) AS (
    SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n + 1 < (SELECT 20 * learners FROM scale)
)
INSERT INTO numbers (n) SELECT n FROM counted;

-- Samples: 50 challenges, with 30 answers to each.

CREATE TEMP TABLE sample_challenges AS
SELECT ROW_NUMBER() OVER (ORDER BY tasks.id) - 1 AS sample, tasks.id AS task_id, family, body
FROM assignments JOIN tasks ON assignment_id = assignments.id JOIN challenges ON challenges.id = challenge_id
WHERE kind = 'set';
CREATE UNIQUE INDEX sample_challenges_by_number ON sample_challenges (sample);

-- A loss moves nothing, so that no total falls below 0.
CREATE TEMP TABLE sample_answers AS
SELECT sample, ROW_NUMBER() OVER (PARTITION BY sample ORDER BY seat_id) - 1 AS variant, attempts.family, game, answer,
       marking, points, CASE WHEN points > 0 THEN points ELSE 0 END AS applied,
       subject, difficulty, error_type, accused, correct, location, diagnosis, fix, overall
FROM sample_challenges JOIN attempts ON attempts.task_id = sample_challenges.task_id;
CREATE UNIQUE INDEX sample_answers_by_number ON sample_answers (sample, variant);

-- Learners: half have accounts, and a tenth are public.

CREATE TEMP TABLE crowd AS
SELECT n, '0000000000000000000000a' || (100000000000 + n) AS id FROM numbers
WHERE n < (SELECT learners FROM scale) - (SELECT COUNT(*) FROM learners);
CREATE UNIQUE INDEX crowd_by_number ON crowd (n);

INSERT INTO learners (id, username, username_key, is_public, created_at)
SELECT id, CASE WHEN n % 2 = 0 THEN 'learner' || n END, CASE WHEN n % 2 = 0 THEN 'learner' || n END, n % 10 = 0, 0
FROM crowd ORDER BY n;

-- Classes: beside the seed's, one of 30 for every 200 learners.

CREATE TEMP TABLE seed_class AS
SELECT id, settings FROM classes WHERE teacher_id = (SELECT id FROM learners WHERE username_key = 'teacher');

CREATE TEMP TABLE other_classes AS
SELECT n, '0000000000000000000000b' || (100000000000 + n) AS id FROM numbers WHERE n < (SELECT learners / 200 FROM scale);

INSERT INTO classes (id, teacher_id, code, settings, zone)
SELECT other_classes.id, crowd.id, CAST(100000 + other_classes.n AS TEXT), (SELECT settings FROM seed_class), 'UTC'
FROM other_classes JOIN crowd ON crowd.n = 100 * other_classes.n;

UPDATE learners SET is_teacher = TRUE WHERE id IN (SELECT teacher_id FROM classes);

INSERT INTO seats (id, class_id, nickname)
SELECT crowd.id, other_classes.id, 'Pupil ' || crowd.n
FROM other_classes JOIN crowd ON crowd.n BETWEEN 100 * other_classes.n + 1 AND 100 * other_classes.n + 30;

INSERT INTO holders (learner_id, class_id, seat_id)
SELECT id, class_id, id FROM seats WHERE class_id IN (SELECT id FROM other_classes);

-- Work: the seed's class goes up to a school year's 190 dailies and 38 sets of ten. The others get ten dailies.

CREATE TEMP TABLE school_days AS
SELECT ROW_NUMBER() OVER (ORDER BY day DESC) AS ago, day, date FROM calendar
WHERE is_school_day AND day < (SELECT now / 86400000 FROM scale);

CREATE TEMP TABLE new_work AS
SELECT id || '-own-' || date AS id, id AS class_id, 'class_daily' AS kind, 'Maths daily' AS title, 1 AS size, day
FROM seed_class CROSS JOIN school_days WHERE ago <= 190 - (SELECT COUNT(*) FROM assignments WHERE kind = 'class_daily')
UNION ALL
SELECT '0000000000000000000000c' || (100000000000 + day), id, 'set', 'Homework of ' || date, 10, day
FROM seed_class CROSS JOIN school_days
WHERE ago % 5 = 0 AND ago / 5 <= 38 - (SELECT COUNT(*) FROM assignments WHERE kind = 'set')
UNION ALL
SELECT id || '-own-' || date, id, 'class_daily', 'Maths daily', 1, day
FROM other_classes CROSS JOIN school_days WHERE ago % 19 = other_classes.n % 19 AND ago <= 190;

INSERT INTO assignments (id, class_id, kind, title, due_at, means)
SELECT id, class_id, kind, title, (day + 1) * 86400000 - 1000, '"code"' FROM new_work ORDER BY day;

CREATE TEMP TABLE new_tasks AS
SELECT '0000000000000000000000d' || (100000000000 + n) AS id, n, n % 50 AS sample, assignment_id, class_id, place, day
FROM (SELECT ROW_NUMBER() OVER (ORDER BY day, id, n) AS n, id AS assignment_id, class_id, n + 1 AS place, day
      FROM new_work CROSS JOIN (SELECT n FROM numbers WHERE n < 10) AS places WHERE n < size) AS listed;

INSERT INTO challenges (id, body, fingerprint)
SELECT id, body, 'task' || (100000000000 + n)
FROM new_tasks JOIN sample_challenges ON sample_challenges.sample = new_tasks.sample ORDER BY n;

INSERT INTO tasks (id, assignment_id, position, challenge_id, family)
SELECT id, assignment_id, place, id, family
FROM new_tasks JOIN sample_challenges ON sample_challenges.sample = new_tasks.sample ORDER BY n;

-- Who answered what, and when.

CREATE TEMP TABLE plays (
    at BIGINT, learner_id TEXT, sample BIGINT, variant BIGINT, ranked BOOLEAN, class_id TEXT, task_id TEXT, seat_id TEXT
);

-- Every pupil answers everything, between 08:00 and 16:00.
INSERT INTO plays (at, learner_id, sample, variant, ranked, class_id, task_id, seat_id)
SELECT day * 86400000 + 28800000 + (n * 7919 + desk * 953003) % 28800000, learner_id, sample, (n / 50 + desk) % 30, FALSE,
       new_tasks.class_id, id, seat_id
FROM new_tasks JOIN (SELECT learner_id, class_id, seat_id, ROW_NUMBER() OVER (ORDER BY seat_id) AS desk FROM holders) AS pupils
ON pupils.class_id = new_tasks.class_id;

-- The heavy learner goes up to 5,000 answers over 400 days, and the typical one has 20 over 40.
INSERT INTO plays (at, learner_id, sample, variant, ranked)
SELECT now - (n + 1) * 6912000, id, n % 50, n / 50 % 30, TRUE
FROM scale CROSS JOIN learners CROSS JOIN numbers WHERE username_key = 'heavy' AND n < 4999
UNION ALL
SELECT now - n * 172800000 - 60000, id, n * 7 % 50, n, TRUE
FROM scale CROSS JOIN learners CROSS JOIN numbers WHERE username_key = 'typical' AND n < 20;

-- A tenth of the crowd has played today's daily.
CREATE TEMP TABLE daily_players AS SELECT n, id FROM crowd WHERE n % 10 = 5;

-- The crowd's practice over those 400 days makes up the rest.
CREATE TEMP TABLE practice AS
SELECT 20 * learners - (SELECT COUNT(*) FROM attempts) - (SELECT COUNT(*) FROM plays)
       - (SELECT COUNT(*) FROM daily_players) AS answers, (SELECT COUNT(*) FROM crowd) AS players, now
FROM scale;

INSERT INTO plays (at, learner_id, sample, variant, ranked)
SELECT now - 1 - numbers.n * 34560000000 / answers, id, numbers.n % 50, numbers.n / 50 % 30, crowd.n % 2 = 0
FROM practice CROSS JOIN numbers CROSS JOIN crowd
WHERE numbers.n < answers AND crowd.n = numbers.n * 1000003 % players;

CREATE TEMP TABLE timeline AS
SELECT '0000000000000000000000e' || (100000000000 + ROW_NUMBER() OVER (ORDER BY at)) AS id, plays.*
FROM plays ORDER BY at;

-- The answers themselves. Practice has a challenge row for each, and class work one for each task. The samples are
-- joined from the left so that the timeline's order is kept without sorting the wide rows.

INSERT INTO challenges (id, body, fingerprint)
SELECT id, body, 'own' || SUBSTR(id, 34) || SUBSTR(id, 25)
FROM timeline LEFT JOIN sample_challenges ON sample_challenges.sample = timeline.sample WHERE timeline.task_id IS NULL;

INSERT INTO attempts (id, learner_id, challenge_id, family, game, slot, seen_before, ranked, started_at, answer,
                      answered_at, local_date, marking, points, applied, class_id, task_id, seat_id,
                      subject, difficulty, error_type, accused, correct, location, diagnosis, fix, overall)
SELECT id, learner_id, COALESCE(task_id, id), family,
       CASE WHEN task_id IS NOT NULL THEN game
            ELSE '{"practice":{"subject":"' || subject || '","level":"' || difficulty || '","topic":null}}' END,
       task_id, FALSE, ranked, at - 45000, answer, at, date, marking, points, applied, class_id, task_id, seat_id,
       subject, difficulty, error_type, accused, correct, location, diagnosis, fix, overall
FROM timeline
LEFT JOIN sample_answers ON sample_answers.sample = timeline.sample AND sample_answers.variant = timeline.variant
LEFT JOIN calendar ON day = at / 86400000;

CREATE TEMP TABLE daily_answer AS SELECT * FROM attempts WHERE slot LIKE 'daily-%'
AND learner_id = (SELECT id FROM learners WHERE username_key = 'heavy');

INSERT INTO attempts (id, learner_id, challenge_id, family, game, slot, seen_before, ranked, started_at, answer,
                      answered_at, local_date, marking, points, applied,
                      subject, difficulty, error_type, accused, correct, location, diagnosis, fix, overall)
SELECT '0000000000000000000000f' || (100000000000 + n), daily_players.id, challenge_id, family, game, slot, FALSE, FALSE,
       started_at, answer, answered_at, local_date, marking, points, applied,
       subject, difficulty, error_type, accused, correct, location, diagnosis, fix, overall
FROM daily_answer CROSS JOIN daily_players;

UPDATE daily_picks SET players = players * (SELECT COUNT(*) + 1 FROM daily_players),
                       correct = correct * (SELECT COUNT(*) + 1 FROM daily_players);

-- What follows from them.

CREATE TEMP TABLE new_answers AS
SELECT id, learner_id, applied, ranked, answered_at, local_date, subject, error_type, correct, overall FROM attempts
WHERE id LIKE '0000%';

INSERT INTO ledger (id, learner_id, attempt_id, change, ranked, at)
SELECT id, learner_id, id, applied, ranked, answered_at FROM new_answers;

INSERT INTO days (learner_id, date, rest_days)
SELECT learner_id, local_date, 0 FROM new_answers WHERE correct GROUP BY local_date, learner_id
ON CONFLICT DO NOTHING;

INSERT INTO ratings (learner_id, subject, error_type, rating)
SELECT learner_id, subject, error_type, 1100 + 2 * SUM(overall) / COUNT(*) FROM new_answers WHERE overall IS NOT NULL
GROUP BY learner_id, subject, error_type
ON CONFLICT DO NOTHING;

UPDATE learners SET points = points + gained, ranked_points = ranked_points + ranked_gain, answered = answered + answers,
                    longest_run = gained % 23, longest_ranked_run = ranked_gain % 23
FROM (SELECT learner_id, COUNT(*) AS answers, SUM(applied) AS gained,
             SUM(CASE WHEN ranked THEN applied ELSE 0 END) AS ranked_gain
      FROM new_answers GROUP BY learner_id) AS totals
WHERE learner_id = learners.id;

COMMIT;
