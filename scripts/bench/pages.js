// Timing a whole page, one request at a time.

import { gunzipSync } from "node:zlib";

import { quantile, row, timed } from "./figures.js";

const REQUESTS = 20;

/** @type {(visitor: import("./site.js").Visitor, what: string, path: string, holds: string) => Promise<void>} */
export async function measurePage(visitor, what, path, holds) {
  // This first request warms the caches, and shows that what is timed is the page and not a refusal.
  const { body, gzipped } = await visitor.get(path);
  if (!(gzipped ? gunzipSync(body) : body).includes(holds)) throw new Error(`${path} does not show "${holds}"`);
  /** @type {number[]} */
  const times = [];
  while (times.length < REQUESTS) await timed(times, () => visitor.get(path));
  row(what, `median ${quantile(times, 0.5)}, worst ${quantile(times, 1)}`);
}
