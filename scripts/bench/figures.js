// Taking times, and printing them as rows of a table.

/** @type {(what: string, figure: string) => void} */
export const row = (what, figure) => console.log(`| ${what} | ${figure} |`);

/** @type {(rate: number) => string} */
export const perSecond = (rate) => `${Number(rate.toPrecision(2)).toLocaleString("en")} a second`;

/** @type {(times: number[], share: number) => string} */
export function quantile(times, share) {
  const place = Math.min(Math.floor(times.length * share), times.length - 1);
  return `${times.toSorted((a, b) => a - b)[place]?.toFixed(1)} ms`;
}

/** @type {(times: number[]) => string} */
export const spread = (times) => `median ${quantile(times, 0.5)}, p99 ${quantile(times, 0.99)}`;

/** @type {<T>(times: number[], work: () => Promise<T>) => Promise<T>} */
export async function timed(times, work) {
  const start = performance.now();
  const result = await work();
  times.push(performance.now() - start);
  return result;
}
