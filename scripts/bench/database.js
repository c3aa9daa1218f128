// The large site's database, through its own command-line client.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** @typedef {import("./site.js").Store} Store */

const DAY = 86_400_000;
const CALENDAR_DAYS = 402;

/** @type {(store: Store, statements: string) => string} */
function run({ folder, postgres }, statements) {
  const [client, args] = postgres
    ? ["psql", ["--no-psqlrc", "--quiet", "--no-align", "--tuples-only", "--set=ON_ERROR_STOP=1", postgres]]
    : ["sqlite3", ["-bail", "-list", "-noheader", `${folder}/errata.db`]];
  return execFileSync(client, args, { input: statements, encoding: "utf8", stdio: ["pipe", "pipe", "inherit"] });
}

/** @type {(store: Store, table: string) => number} */
export const count = (store, table) => Number(run(store, `SELECT COUNT(*) FROM ${table};`));

/**
 * The two databases share no way to write a date, so the dates are given as a table.
 * @type {(learners: number, now: number) => string}
 */
function parameters(learners, now) {
  const days = Array.from({ length: CALENDAR_DAYS }, (_, ago) => {
    const date = new Date(now - ago * DAY);
    return `(${Math.floor(now / DAY) - ago}, '${date.toISOString().slice(0, 10)}', ${date.getUTCDay() % 6 !== 0})`;
  });
  return `CREATE TEMP TABLE scale (learners BIGINT, now BIGINT);
          INSERT INTO scale (learners, now) VALUES (${learners}, ${now});
          CREATE TEMP TABLE calendar (day BIGINT PRIMARY KEY, date TEXT, is_school_day BOOLEAN);
          INSERT INTO calendar (day, date, is_school_day) VALUES ${days.join(", ")};`;
}

/**
 * The server must be stopped. PostgreSQL gathers statistics by itself in time, but nothing does for SQLite, so it is
 * left without.
 * @type {(store: Store, learners: number) => void}
 */
export function multiply(store, learners) {
  const [before, after] = store.postgres
    ? ["SET jit = off; SET work_mem = '256MB';", "VACUUM ANALYZE;"]
    : ["PRAGMA journal_mode = OFF; PRAGMA cache_size = -1000000;", "PRAGMA journal_mode = WAL;"];
  const statements = readFileSync(new URL("multiply.sql", import.meta.url), "utf8");
  run(store, [before, parameters(learners, Date.now()), statements, after].join("\n"));
}
