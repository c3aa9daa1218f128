// Prints the figures of docs/performance.md. Usage: node scripts/bench.js dist/errata

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

const errata = process.argv[2] ?? "dist/errata";
const SUBJECTS = ["maths", "science", "history", "code", "writing"];
const SECONDS = 5;
const agent = new Agent({ keepAlive: true });

/** @type {(what: string, figure: string) => void} */
const row = (what, figure) => console.log(`| ${what} | ${figure} |`);

/** @type {(rate: number) => string} */
const perSecond = (rate) => `${Number(rate.toPrecision(2)).toLocaleString("en")} a second`;

/** @type {(times: number[]) => string} */
function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, p99] = [0.5, 0.99].map((share) => sorted[Math.floor(sorted.length * share)]?.toFixed(1));
  return `median ${median} ms, p99 ${p99} ms`;
}

/** @type {<T>(times: number[], work: () => Promise<T>) => Promise<T>} */
async function timed(times, work) {
  const start = performance.now();
  const result = await work();
  times.push(performance.now() - start);
  return result;
}

/** @type {(count: number, args: string[], input?: string) => string} */
function commandRate(count, args, input) {
  const start = performance.now();
  execFileSync(errata, args, { input, stdio: ["pipe", "ignore", "inherit"] });
  return perSecond((count * 1000) / (performance.now() - start));
}

/** @returns {void} */
function commands() {
  const count = 100_000;
  for (const subject of SUBJECTS) {
    const args = ["generate", "--subject", subject, "--difficulty", "advanced", "--count", String(count)];
    row(`\`errata generate\`, ${subject}`, commandRate(count, args));
  }
  const pairs = [["1500 m", "1.5 km"], ["2(x+3)", "6+2x"], ["mitochondria", "mitochondira"], ["2x+3=11", "2x=8"]];
  const lines = pairs.map(([answer, reply]) => JSON.stringify({ item: { format: "recall", prompt: "?", answer }, reply }));
  row("`errata grade`", commandRate(count, ["grade"], `${lines.join("\n")}\n`.repeat(count / pairs.length)));
}

/** A guest, who keeps the cookie that they are given. */
class Guest {
  cookie = "";

  /** @param {string} url */
  constructor(url) {
    this.url = url;
  }

  /** @type {(endpoint: string, fields: Record<string, string>) => Promise<any>} */
  async call(endpoint, fields) {
    const sent = request(`${this.url}/api/${endpoint}`, { method: "POST", agent, headers: { cookie: this.cookie } });
    const [response] = await once(sent.end(String(new URLSearchParams(fields))), "response");
    this.cookie = response.headers["set-cookie"]?.[0].split(";")[0] ?? this.cookie;
    const body = await text(response);
    if (response.statusCode !== 200) throw new Error(`${endpoint}: ${body}`);
    return JSON.parse(body);
  }
}

/** @type {(url: string, subjects: string[], learners: number) => Promise<{ next: number[], answer: number[] }>} */
async function play(url, subjects, learners) {
  /** @type {{ next: number[], answer: number[] }} */
  const times = { next: [], answer: [] };
  const end = performance.now() + SECONDS * 1000;
  const guests = Array.from({ length: learners }, () => new Guest(url));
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

/** @returns {Promise<void>} */
async function server() {
  const folder = mkdtempSync(`${tmpdir()}/errata-bench-`);
  const start = performance.now();
  const child = spawn(errata, ["serve"], { env: { ERRATA_ADDR: "127.0.0.1:0", ERRATA_DATA_DIR: folder } });
  try {
    const [greeting] = await once(createInterface(child.stderr), "line");
    const url = greeting.split(" ").at(-1);
    await text((await once(request(url).end(), "response"))[0]);
    row("Start to first page, on an empty database", `${Math.round(performance.now() - start)} ms`);
    const resident = readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)?.[1];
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
  } finally {
    child.kill();
    agent.destroy();
    await once(child, "exit");
    rmSync(folder, { recursive: true });
  }
}

/** @returns {void} */
function sizes() {
  for (const name of readdirSync("target/site").filter((each) => each.endsWith(".wasm.br"))) {
    const what = name.startsWith("errata") ? "Main wasm" : "KaTeX chunk";
    row(`${what}, Brotli`, `${Math.round(statSync(`target/site/${name}`).size / 1000)} kB`);
  }
}

console.log("| What | Measured |\n|---|---|");
commands();
await server();
sizes();
