// The command line's rates.

import { execFileSync } from "node:child_process";

import { perSecond, row } from "./figures.js";
import { SUBJECTS } from "./site.js";

const COUNT = 100_000;

/** @type {(errata: string, args: string[], input?: string) => string} */
function rate(errata, args, input) {
  const start = performance.now();
  execFileSync(errata, args, { input, stdio: ["pipe", "ignore", "inherit"] });
  return perSecond((COUNT * 1000) / (performance.now() - start));
}

/** @type {(errata: string) => void} */
export function commands(errata) {
  for (const subject of SUBJECTS) {
    const args = ["generate", "--subject", subject, "--difficulty", "advanced", "--count", String(COUNT)];
    row(`\`errata generate\`, ${subject}`, rate(errata, args));
  }
  const pairs = [["1500 m", "1.5 km"], ["2(x+3)", "6+2x"], ["mitochondria", "mitochondira"], ["2x+3=11", "2x=8"]];
  const lines = pairs.map(([answer, reply]) => JSON.stringify({ item: { format: "recall", prompt: "?", answer }, reply }));
  row("`errata grade`", rate(errata, ["grade"], `${lines.join("\n")}\n`.repeat(COUNT / pairs.length)));
}
