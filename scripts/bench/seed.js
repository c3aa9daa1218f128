// Plays a small site through the API. multiply.sql copies its rows, and knows its accounts by name.

import { SUBJECTS, Visitor } from "./site.js";

const PUPILS = 30;
const SET = { beginner: 4, intermediate: 3, advanced: 3 };
const WEEK = 7 * 86_400_000;

/**
 * @typedef {object} Seed
 * @property {Record<"teacher" | "pupil" | "typical" | "heavy", string>} cookies
 * @property {string} classId
 * @property {string} set One that every pupil has answered.
 * @property {string} date Of the daily that the heavy learner has played, and the typical one has not.
 *
 * @typedef {{ line: number, error_type: string, fix: string }} Key
 */

/** @type {(url: string, username: string) => Promise<Visitor>} */
async function account(url, username) {
  const visitor = new Visitor(url);
  await visitor.call("account/register", { username, password: "three random words" });
  return visitor;
}

/** @type {(teacher: Visitor, classId: string, subject: string) => Promise<string>} */
async function giveSet(teacher, classId, subject) {
  const assignment = await teacher.call("set/new", { class: classId });
  for (const [difficulty, count] of Object.entries(SET)) {
    await teacher.call("set/draw", { assignment, subject, difficulty, count: String(count) });
  }
  const due = new Date(Date.now() + WEEK).toISOString().slice(0, 10);
  await teacher.call("set/assign", { assignment, title: `Homework in ${subject}`, due });
  return assignment;
}

/**
 * Of every five turns three are right, one accuses a sound line, and one gives up.
 * @type {(key: Key | null, passage: { options: { id: string }[] }, turn: number) => Record<string, string>}
 */
function answer(key, { options }, turn) {
  const accusation = { claim: "mistake", explanation: "This does not follow from what comes before it." };
  if (turn % 5 === 4) return { claim: "give_up" };
  if (turn % 5 === 3) return { ...accusation, line: key?.line === 0 ? "1" : "0", error_type: options[0]?.id ?? "" };
  return key ? { ...accusation, line: String(key.line), error_type: key.error_type, fix: key.fix } : { claim: "none" };
}

/** @type {(url: string) => Promise<Seed>} */
export async function playSeed(url) {
  const teacher = await account(url, "teacher");
  await teacher.call("teacher/start");
  const classId = await teacher.call("class/create", { name: "11B", year: "11", daily: "own", "subjects[]": "maths" });
  const { code } = await teacher.call("class/sharing", { class: classId });
  const pupil = new Visitor(url);
  const pupils = [pupil, ...Array.from({ length: PUPILS - 1 }, () => new Visitor(url))];
  for (const each of pupils) await each.call("pupil/join", { code });

  let set = "";
  for (const subject of SUBJECTS) set = await giveSet(teacher, classId, subject);
  for (const { id } of (await teacher.call("class/overview", { class: classId })).assignments) {
    const { tasks } = await teacher.call("set/contents", { assignment: id });
    for (const [position, [task, { key, passage }]] of tasks.entries()) {
      const answers = pupils.map((each, place) =>
        each.call("catch/answer", { attempt: `task-${task}`, ...answer(key, passage, position + place) }),
      );
      await Promise.all(answers);
    }
  }

  const [typical, heavy] = [await account(url, "typical"), await account(url, "heavy")];
  const date = new Date().toISOString().slice(0, 10);
  await heavy.call("catch/answer", { attempt: `daily-${date}`, claim: "none" });
  for (const learner of [typical, heavy]) {
    await learner.call("learner/public", { public: "true" });
    await learner.call("catch/next", { subject: "maths", difficulty: "beginner" });
  }
  const cookies = { teacher: teacher.cookie, pupil: pupil.cookie, typical: typical.cookie, heavy: heavy.cookie };
  return { cookies, classId, set, date };
}
