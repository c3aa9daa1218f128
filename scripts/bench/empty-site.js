// Start-up, pages and play, on a new SQLite database.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { perSecond, row, spread, timed } from "./figures.js";
import { inTemporaryFolder, serving, Visitor } from "./site.js";

const SECONDS = 5;

/** @type {(url: string, subjects: string[], learners: number) => Promise<{ next: number[], answer: number[] }>} */
async function play(url, subjects, learners) {
  /** @type {{ next: number[], answer: number[] }} */
  const times = { next: [], answer: [] };
  const end = performance.now() + SECONDS * 1000;
  const guests = Array.from({ length: learners }, () => new Visitor(url));
  const rounds = guests.map(async (guest, place) => {
    const choice = { subject: subjects[place % subjects.length] ?? "", difficulty: "beginner" };
    while (performance.now() < end) {
      const { attempt, options } = await timed(times.next, () => guest.call("catch/next", choice));
      const answer = { attempt, claim: "mistake", line: "1", error_type: options[0].id, fix: "x = 98765" };
      await timed(times.answer, () => guest.call("catch/answer", answer));
    }
  });
  await Promise.all(rounds);
  return times;
}

/** @type {(url: string) => string} */
function pageRate(url) {
  const args = ["-t1", "-c32", `-d${SECONDS}s`, "-H", "Accept-Encoding: gzip", url];
  return perSecond(Number(execFileSync("wrk", args, { encoding: "utf8" }).match(/Requests\/sec:\s*([\d.]+)/)?.[1]));
}

/** @type {(errata: string) => Promise<void>} */
export function emptySite(errata) {
  return inTemporaryFolder((folder) => {
    const start = performance.now();
    return serving(errata, { folder }, async (url, pid) => {
      await new Visitor(url).get("/");
      row("Start to first page, on an empty database", `${Math.round(performance.now() - start)} ms`);
      const resident = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)?.[1];
      row("Memory after that page", `${Math.round(Number(resident) / 1024)} MB`);

      row("Floor: `/health`, one query", pageRate(`${url}/health`));
      row("A maths daily, rendered and compressed", pageRate(`${url}/daily/2027-01-01`));
      row("A history daily, rendered and compressed", pageRate(`${url}/daily/2027-01-03`));
      for (const subject of ["maths", "history", "code"]) {
        const { next, answer } = await play(url, [subject], 1);
        row(`One learner, ${subject}`, `next: ${spread(next)}; answer: ${spread(answer)}`);
      }
      const { answer } = await play(url, ["maths", "science", "history", "writing"], 32);
      row("32 learners, dealt and marked", `${perSecond(answer.length / SECONDS)}; answer: ${spread(answer)}`);
    });
  });
}
