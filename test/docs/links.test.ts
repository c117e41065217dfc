import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const inDocs = readdirSync("docs", { recursive: true }).map((name) => join("docs", name));
const PAGES = ["README.md", "README.ko.md", ...inDocs.filter((path) => path.endsWith(".md"))];

const anchorsOf = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, "")
      .replaceAll(" ", "-"),
  );

function linksOf(page) {
  return [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].map(
    ([written, path, anchor]) => ({ written, target: path ? join(dirname(page), path) : page, anchor }),
  );
}

test("every link in the manual leads to a file, and to a heading that is in it", () => {
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)))
      .map(({ written }) => `${page}: ${written}`),
  );
  expect(broken.join("\n")).toBe("");
});

test("every page is linked from another", () => {
  const linked = PAGES.flatMap((page) =>
    linksOf(page).flatMap(({ target }) => (target === page ? [] : target)),
  );
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual([]);
});
