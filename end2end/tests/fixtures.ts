// A server for each test, and a page that fails the test on any console error.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";

const QUERY = `
import sqlite3, sys
db = sqlite3.connect(sys.argv[1])
row = db.execute("SELECT body FROM challenges WHERE id IN (?1, (SELECT challenge_id FROM attempts WHERE id = ?1))", sys.argv[2:])
print(row.fetchone()[0])`;

class Server {
  folder = mkdtempSync(`${tmpdir()}/errata-`);
  address = "127.0.0.1:0";
  process;

  async start() {
    const env = { ERRATA_ADDR: this.address, ERRATA_DATA_DIR: this.folder };
    this.process = spawn(process.env.ERRATA_BIN, ["serve"], { env, stdio: ["ignore", "inherit", "pipe"] });
    const [greeting] = await once(createInterface(this.process.stderr), "line");
    this.address = greeting.match(/http:\/\/(\S+)/)[1];
    this.process.stderr.pipe(process.stderr);
  }

  async stop() {
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }

  /** The challenge behind an attempt, key and all, read from the database. */
  challenge(attempt) {
    return JSON.parse(execFileSync("python3", ["-c", QUERY, `${this.folder}/errata.db`, attempt], { encoding: "utf8" }));
  }
}

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.stop();
    rmSync(server.folder, { recursive: true });
  },

  baseURL: ({ server }, use) => use(`http://${server.address}`),

  /** Chromium logs every refused request as an error. A test lists here the ones that it sets out to cause. */
  // oxlint-disable-next-line no-empty-pattern
  refusals: ({}, use) => use([]),

  page: async ({ page, refusals }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      const expected = refusals.some((cause) => message.text().startsWith("Failed to load resource") && message.text().includes(cause));
      if (message.type() === "error" && !expected) errors.push(message.text());
    });
    await use(page);
    expect(errors).toEqual([]);
  },
});

export { expect };
