// Draws the README's pictures from the real screens, as SVG.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../src/content/built-in.js";
import { LANGUAGES } from "../src/content/translator.js";
import { type Mounted, mountApp, mountExhibit } from "../src/gallery/testing.js";
import { BOLD, type Cells, COVERED, PIXELS } from "../src/terminal/cells.js";
import { hex, THEME } from "../src/text/theme.js";

const [WIDTH, HEIGHT] = [10, 20];
const EXHIBITS = {
  shop: "campaign/a-roll",
  story: "campaign/a-face",
  outing: "campaign/a-trip",
  lab: "lab/result",
  travel: "travel/lesson",
  night: "night/fight",
};
const FOLDER = join(ROOT, "docs", "pictures");

function svgOf({ width, height, glyphs, fg, bg, flags }: Cells): string {
  // One path for each colour, of half-cell squares.
  const fills = new Map<number, string>();
  const texts: string[] = [];
  for (const [index, glyph] of glyphs.entries()) {
    const [x, y] = [(index % width) * WIDTH, Math.floor(index / width) * HEIGHT];
    const [ink = 0, paper = 0] = [fg[index], bg[index]];
    const halves = glyph === PIXELS ? [ink, paper] : glyph === "█" ? [ink, ink] : [paper, paper];
    for (const [half, colour] of halves.entries()) {
      if (colour !== THEME.paper)
        fills.set(colour, `${fills.get(colour) ?? ""}M${x} ${y + half * WIDTH}h10v10h-10z`);
    }
    if ([" ", COVERED, PIXELS, "█"].includes(glyph)) continue;
    const middle = x + (glyphs[index + 1] === COVERED ? WIDTH : WIDTH / 2);
    const weight = (flags[index] ?? 0) & BOLD ? ' font-weight="bold"' : "";
    texts.push(
      `<text x="${middle}" y="${y + 15}" fill="${hex(ink)}"${weight}>${glyph.replace(/[<&]/, (raw) => `&#${raw.charCodeAt(0)};`)}</text>`,
    );
  }
  const paths = [...fills].map(([colour, outline]) => `<path fill="${hex(colour)}" d="${outline}"/>`);
  const size = `width="${width * WIDTH}" height="${height * HEIGHT}"`;
  const font =
    'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.5" text-anchor="middle"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font} shape-rendering="crispEdges"><rect ${size} fill="${hex(THEME.paper)}"/>${paths.join("")}${texts.join("")}</svg>\n`;
}

mkdirSync(FOLDER, { recursive: true });
for (const language of LANGUAGES) {
  const save = (name: string, screen: Mounted): void => {
    writeFileSync(
      join(FOLDER, `${name}${language === "en" ? "" : `.${language}`}.svg`),
      svgOf(screen.cells()),
    );
    screen.unmount();
  };
  const saves = mkdtempSync(join(tmpdir(), "fryer-"));
  save("title", mountApp(saves, { language, ascii: false }));
  rmSync(saves, { recursive: true });
  for (const [name, id] of Object.entries(EXHIBITS))
    save(name, await mountExhibit(id, { language, ascii: false }));
}
process.exit();
