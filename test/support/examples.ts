import { readdirSync, readFileSync } from "node:fs";

const PAGES = [
  "README.md",
  "README.ko.md",
  ...readdirSync("docs", { recursive: true }).map((name) => `docs/${name}`),
];

/** The fenced blocks of the manual that are in one of these languages. `at` is the page and the line. */
export function examples(...languages) {
  return PAGES.filter((page) => page.endsWith(".md")).flatMap((page) => {
    const text = readFileSync(page, "utf8");
    return [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)]
      .filter(([, language]) => languages.includes(language))
      .map(({ 1: language, 2: code, index }) => ({
        at: `${page}:${text.slice(0, index).split("\n").length}`,
        language,
        code,
      }));
  });
}

/** The blocks of JavaScript and TypeScript that a user of the package can paste whole. The rest quote the source. */
export const programs = () =>
  examples("js", "ts").filter(
    ({ code }) => /^(\/\/ \S+\.mjs\n|import )/.test(code) && !/from "\./.test(code),
  );
