// Gathers the wasm, the styles and the fonts into target/site, the folder that the server embeds.

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const site = "target/site";
const wasm = "target/wasm-site/pkg";
const fonts = "node_modules/katex/dist/fonts";

/**
 * @param {string} from
 * @param {string} to
 * @param {RegExp} names
 * @returns {void}
 */
function copy(from, to, names) {
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from).filter((each) => names.test(each))) {
    cpSync(`${from}/${name}`, `${to}/${name}`);
  }
}

/** @returns {string} */
function styles() {
  const bundle = buildSync({ entryPoints: ["style/main.css"], bundle: true, minify: true, write: false, external: ["fonts/*"] });
  return bundle.outputFiles
    .map((file) => file.text)
    .join("")
    .replaceAll(/,url\([^)]+\) ?format\("(woff|truetype)"\)/g, "")
    .replaceAll("font-display:block", "font-display:swap");
}

rmSync(site, { recursive: true, force: true });
copy(wasm, site, /\.(js|wasm)$/);
copy("public", site, /./);
for (const name of readdirSync(site)) {
  const bytes = readFileSync(`${site}/${name}`);
  writeFileSync(`${site}/${name}.br`, brotliCompressSync(bytes));
  // Browsers ask for Brotli only over HTTPS.
  writeFileSync(`${site}/${name}.gz`, gzipSync(bytes, { level: 9 }));
}
copy(fonts, `${site}/fonts`, /\.woff2$/);
writeFileSync(`${site}/errata.css`, styles());
