// Contests and duels, on a new SQLite database.
//
// BENCH_STUDENTS  Other sizes for the crowds that answer at once, such as 10,30. The last one's board is timed.

import { Agent } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

import { row, spread, timed } from "./figures.js";
import { measurePage } from "./pages.js";
import { inTemporaryFolder, serving, SUBJECTS, Visitor } from "./site.js";

/**
 * @typedef {{ cohort: string, tier: string }} Contest
 * @typedef {{ attempt: string, token: string }} Ticket
 * @typedef {Record<"start" | "ask" | "answer", number[]>} Times
 */

const CURRICULA = ["british", "american", "indian", "international"];
const TIERS = ["easy", "medium", "hard", "mixed"];
const QUESTIONS = 10;
const STARTER_ROWS = 50;
const DUELS = 5;
const PASSAGES = 10;
/** An attempt that is answered in under half a second a question is held off the board. */
const THOUGHT_MS = 600;
/** A stream sends at most one event in 200 ms, and that wait is not what is being timed. */
const QUIET_MS = 300;

/** @type {(student: Visitor, contest: Contest, times: Times) => Promise<void>} */
async function sit(student, contest, times) {
  /** @type {Ticket} */
  const ticket = await timed(times.start, () => student.call("compete/start", contest));
  for (let position = 0; position < QUESTIONS; position++) {
    await timed(times.ask, () => student.call("compete/attempt", { attempt: ticket.attempt }));
    const answer = { ...ticket, position: `${position}`, choice: "0" };
    await timed(times.answer, () => student.call("compete/answer", answer));
  }
}

/** @type {(url: string) => Promise<void>} */
async function oneStudent(url) {
  /** @type {Times} */
  const times = { start: [], ask: [], answer: [] };
  const [opener, student] = [new Visitor(url), new Visitor(url)];
  for (const subject of SUBJECTS) {
    /** @type {number[]} */
    const openings = [];
    for (const curriculum of CURRICULA) {
      const cohort = `starter-${curriculum}-9-${subject}`;
      for (const tier of TIERS) await timed(openings, () => opener.call("compete/start", { cohort, tier }));
      await sit(student, { cohort, tier: "mixed" }, times);
    }
    row(`Opening a week's contest, ${subject}`, spread(openings));
  }
  row("One student, starting an attempt", spread(times.start));
  row("One student, being asked a question", spread(times.ask));
  row("One student, answering", spread(times.answer));
}

/**
 * Each student has a connection of their own, which is open before the answers are sent. They then stop.
 * @type {(url: string, contest: Contest, size: number) => Promise<Visitor[]>}
 */
async function crowd(url, contest, size) {
  /** @type {{ student: Visitor, ticket: Ticket }[]} */
  const sitters = [];
  while (sitters.length < size) {
    const student = new Visitor(url, "", new Agent({ keepAlive: true, maxSockets: 1 }));
    sitters.push({ student, ticket: await student.call("compete/start", contest) });
  }
  const askAll = () => Promise.all(sitters.map(({ student, ticket }) => student.call("compete/attempt", ticket)));
  await askAll();
  await sleep(THOUGHT_MS);

  /** @type {number[]} */
  const times = [];
  const answers = sitters.map(({ student, ticket }, place) =>
    timed(times, () => student.call("compete/answer", { ...ticket, position: "0", choice: `${place % 4}` })),
  );
  await Promise.all(answers);
  const kept = (await askAll()).filter(({ stage }) => stage.asking?.position === 1).length;
  if (kept !== size) throw new Error(`${kept} of ${size} answers were kept`);
  row(`${size.toLocaleString("en")} students answering at once, to the acknowledgement`, spread(times));

  await Promise.all(sitters.map(({ student, ticket }) => student.call("compete/stop", ticket)));
  return sitters.map(({ student }) => student);
}

/** @type {(url: string, sizes: number[]) => Promise<void>} */
async function crowds(url, sizes) {
  for (const [place, size] of sizes.entries()) {
    const contest = { cohort: `starter-${CURRICULA[place]}-10-maths`, tier: "hard" };
    const students = await crowd(url, contest, size);
    for (const { agent } of students) agent.destroy();
    if (place < sizes.length - 1) continue;

    const viewer = new Visitor(url, students[0]?.cookie);
    const { board } = await viewer.call("compete/contest", contest);
    if (board.length !== Math.min(size, STARTER_ROWS)) throw new Error(`The board has ${board.length} rows`);
    const what = `A contest's board, with ${size.toLocaleString("en")} students scored`;
    await measurePage(viewer, what, `/compete/${contest.cohort}/${contest.tier}`, board[0].name);
  }
}

/** @type {(url: string, times: number[]) => Promise<void>} */
async function playDuel(url, times) {
  const [host, rival] = [new Visitor(url), new Visitor(url)];
  const duel = await host.call("duel/host", { subject: "maths", difficulty: "beginner", passages: `${PASSAGES}` });
  await rival.call("duel/accept", { code: (await host.call("duel/get", { duel })).stage.inviting.code });
  for (const player of [host, rival]) await player.call("duel/ready", { duel });

  const events = rival.events();
  // The first comes at once.
  await events.next();
  for (let answered = 1; answered <= PASSAGES; answered++) {
    const { attempt, options } = (await host.call("duel/get", { duel })).stage.playing;
    const answer = { attempt, claim: "mistake", line: "1", error_type: options[0].id, fix: "x = 98765" };
    await sleep(QUIET_MS);
    await Promise.all([timed(times, () => events.next()), host.call("catch/answer", answer)]);
  }
  await events.return();
}

/** @type {(errata: string) => Promise<void>} */
export function contests(errata) {
  const sizes = (process.env.BENCH_STUDENTS || "130,1000").split(",").map(Number);
  if (sizes.length > CURRICULA.length || !sizes.every((size) => Number.isInteger(size) && size > 0)) {
    throw new Error(`BENCH_STUDENTS must list up to ${CURRICULA.length} whole numbers, such as 130,1000`);
  }
  return inTemporaryFolder((folder) =>
    serving(errata, { folder }, async (url) => {
      await oneStudent(url);
      await crowds(url, sizes);
      /** @type {number[]} */
      const times = [];
      for (let played = 0; played < DUELS; played++) await playDuel(url, times);
      row("A duel, from sending an answer to the rival's event", spread(times));
    }),
  );
}
