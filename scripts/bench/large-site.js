// Whole pages, one request at a time, on a site with 100,000 learners and 2 million attempts.
//
// BENCH_LEARNERS  Another number of learners, each with 20 attempts. The class and the heavy learner stay as they are.
// BENCH_DIR       A folder to keep the site in. If it already holds one, that is measured.
// DATABASE_URL    An empty PostgreSQL database, to use in place of SQLite.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

import { count, multiply } from "./database.js";
import { row } from "./figures.js";
import { measurePage } from "./pages.js";
import { playSeed } from "./seed.js";
import { inTemporaryFolder, serving, Visitor } from "./site.js";

/**
 * @typedef {import("./seed.js").Seed} Seed
 * @typedef {import("./site.js").Store} Store
 * @typedef {[what: string, who: keyof Seed["cookies"], path: string, holds: string]} Page
 */

/** Any fewer would not have as many attempts as the classes and the heavy learner need. */
const FEWEST_LEARNERS = 2000;
const PERIODS = { day: "today", week: "7 days", month: "30 days", all: "all time" };

/** @type {(what: string, who: Page[1], suffix: string) => Page[]} */
const reports = (what, who, suffix) =>
  Object.entries(PERIODS).flatMap(([period, name]) => [
    [`${what}, ${name}`, who, `/report/${period}${suffix}`, "Period"],
    [`${what}, ${name}, as a PDF`, who, `/files/report/${period}${suffix}`, "%PDF"],
  ]);

/** @type {(who: "typical" | "heavy") => Page[]} */
const learnerPages = (who) => [
  [`Today, ${who} learner`, who, "/", "No. "],
  [`Past dailies, ${who} learner`, who, "/dailies", "No. "],
  [`Me, ${who} learner`, who, "/me", "Every answer"],
  [`History, ${who} learner`, who, "/history", "/catch/"],
  ...reports(`Report, ${who} learner`, who, ""),
  [`Public profile, ${who} learner`, "pupil", `/player/${who}`, "Ranked answers"],
  [`Data export, ${who} learner`, who, "/files/data", "ledger"],
];

/** @type {(seed: Seed) => Page[]} */
const pages = ({ classId, set, date }) => [
  ["Floor: `/health`", "typical", "/health", "ok"],
  ["The daily", "typical", `/daily/${date}`, "No mistake"],
  ["The daily's reveal", "heavy", `/daily/${date}`, "How others did"],
  ["Leaderboards", "typical", "/boards", "/player/"],
  ...learnerPages("typical"),
  ...learnerPages("heavy"),
  ["Today, pupil", "pupil", "/", "11B"],
  ["A pupil's class page", "pupil", `/class/${classId}`, "Homework"],
  ["The class page", "teacher", `/classes/${classId}`, "Homework"],
  ["Share", "teacher", `/classes/${classId}/share`, "Lock joining"],
  ["Pupils", "teacher", `/classes/${classId}/pupils`, "Joined"],
  ["Results", "teacher", `/results/${set}/1`, "Everyone has answered"],
  ["Projector", "teacher", `/project/${set}/1`, "Homework"],
  ["Gradebook CSV", "teacher", `/files/gradebook/${classId}`, "Done"],
  ...reports("Class report", "teacher", `/${classId}`),
  ["Data export, teacher", "teacher", "/files/data", "Homework"],
];

/** @type {(errata: string, store: Store) => Promise<Seed>} */
async function build(errata, store) {
  const learners = Number(process.env.BENCH_LEARNERS || 100_000);
  if (!Number.isInteger(learners) || learners < FEWEST_LEARNERS) {
    throw new Error(`BENCH_LEARNERS must be a whole number, at least ${FEWEST_LEARNERS}`);
  }
  console.error(`==> Building a site of ${learners.toLocaleString("en")} learners`);
  const seed = await serving(errata, store, (url) => {
    if (count(store, "learners") > 0) throw new Error("The database has learners in it. Use an empty one.");
    return playSeed(url);
  });
  multiply(store, learners);
  return seed;
}

/** @type {(errata: string, folder: string) => Promise<void>} */
async function measure(errata, folder) {
  const store = { folder, postgres: process.env.DATABASE_URL || undefined };
  if (store.postgres && !/^postgres(ql)?:/.test(store.postgres)) {
    throw new Error("DATABASE_URL must be PostgreSQL's. To keep a SQLite database, set BENCH_DIR.");
  }
  const kept = `${folder}/${store.postgres ? "postgres" : "sqlite"}-seed.json`;
  mkdirSync(folder, { recursive: true });
  if (!existsSync(kept)) writeFileSync(kept, JSON.stringify(await build(errata, store)));
  /** @type {Seed} */
  const seed = JSON.parse(readFileSync(kept, "utf8"));

  const size = ["learners", "attempts"].map((table) => `${count(store, table).toLocaleString("en")} ${table}`);
  row(`**A large site, on ${store.postgres ? "PostgreSQL" : "SQLite"}**`, size.join(", "));
  await serving(errata, store, async (url) => {
    for (const [what, who, path, holds] of pages(seed)) {
      await measurePage(new Visitor(url, seed.cookies[who]), what, path, holds);
    }
  });
}

/** @type {(errata: string) => Promise<void>} */
export function largeSite(errata) {
  const kept = process.env.BENCH_DIR;
  return kept ? measure(errata, kept) : inTemporaryFolder((folder) => measure(errata, folder));
}
