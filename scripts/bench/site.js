// A running server, and its visitors.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { buffer, text } from "node:stream/consumers";

export const SUBJECTS = ["maths", "science", "history", "code", "writing"];
const sharedAgent = new Agent({ keepAlive: true });

/** @typedef {{ folder: string, postgres?: string | undefined }} Store */

/** @type {(work: (folder: string) => Promise<void>) => Promise<void>} */
export async function inTemporaryFolder(work) {
  const folder = mkdtempSync(`${tmpdir()}/errata-bench-`);
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Runs `work` beside a server that has no provider and no local examiner.
 * @type {<T>(errata: string, store: Store, work: (url: string, pid?: number) => Promise<T>) => Promise<T>}
 */
export async function serving(errata, { folder, postgres }, work) {
  const env = { ERRATA_ADDR: "127.0.0.1:0", ERRATA_DATA_DIR: folder, ERRATA_MODEL_DIR: folder, DATABASE_URL: postgres };
  const child = spawn(errata, ["serve"], { env });
  const closed = once(child, "close");
  /** @type {Promise<string>} */
  const started = new Promise((resolve, reject) => {
    createInterface(child.stderr).on("line", (line) => {
      const url = line.match(/^Errata is at (.+)/)?.[1];
      if (url) resolve(url);
      else console.error(line);
    });
    closed.then(() => reject(new Error(`${errata} did not start`)), reject);
  });
  try {
    return await work(await started, child.pid);
  } finally {
    sharedAgent.destroy();
    child.kill();
    await closed;
  }
}

/** Keeps the cookie that they are given. Without one, they are a new guest. */
export class Visitor {
  /**
   * @param {string} url
   * @param {string} cookie
   * @param {Agent} agent
   */
  constructor(url, cookie = "", agent = sharedAgent) {
    this.url = url;
    this.cookie = cookie;
    this.agent = agent;
  }

  /** @type {(endpoint: string, fields?: Record<string, string>) => Promise<any>} */
  async call(endpoint, fields) {
    const { agent, cookie } = this;
    const sent = request(`${this.url}/api/${endpoint}`, { method: "POST", agent, headers: { cookie } });
    const [response] = await once(sent.end(String(new URLSearchParams(fields))), "response");
    /** @type {string[]} */
    const cookies = (response.headers["set-cookie"] ?? []).toSorted();
    // A guest who registers is sent both cookies, and the account's sorts first.
    this.cookie = cookies[0]?.split(";")[0] ?? this.cookie;
    const body = await text(response);
    if (response.statusCode !== 200) throw new Error(`${endpoint}: ${body}`);
    return JSON.parse(body);
  }

  /** @type {(path: string) => Promise<{ body: Buffer, gzipped: boolean }>} */
  async get(path) {
    const headers = { cookie: this.cookie, "accept-encoding": "gzip" };
    const [response] = await once(request(`${this.url}${path}`, { agent: this.agent, headers }).end(), "response");
    const body = await buffer(response);
    if (response.statusCode !== 200) throw new Error(`${path}: status ${response.statusCode}`);
    return { body, gzipped: response.headers["content-encoding"] === "gzip" };
  }

  /**
   * Yields once for each server-sent event.
   * @returns {AsyncGenerator<void, void>}
   */
  async *events() {
    const sent = request(`${this.url}/events`, { agent: this.agent, headers: { cookie: this.cookie } });
    const [response] = await once(sent.end(), "response");
    if (response.statusCode !== 200) throw new Error(`/events: status ${response.statusCode}`);
    const lines = createInterface(response);
    try {
      for await (const line of lines) if (line.startsWith("data:")) yield;
      throw new Error("/events ended");
    } finally {
      lines.close();
      sent.destroy();
    }
  }
}
