import { appendFileSync, existsSync, readFileSync } from "node:fs";

/** At least `size` results. With a file, each is added to it as a line, and those that it has already are not played again. */
export function sampleOf(size, file, play) {
  const lines = file && existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
  const results = lines.map((line) => JSON.parse(line));
  while (results.length < size) {
    results.push(play(results.length));
    if (file) appendFileSync(file, `${JSON.stringify(results.at(-1))}\n`);
  }
  return results;
}
