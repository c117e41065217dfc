// Draws the docs' pictures from the real screens, as SVG.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT, readCompiled } from "../src/content/built-in.js";
import { LANGUAGES } from "../src/content/translator.js";
import { busiestLair } from "../src/gallery/busiest.js";
import { type Mounted, mountApp, mountExhibit, mountGame } from "../src/gallery/testing.js";
import { svgOf } from "./svg.js";

const EXHIBITS = {
  shop: "campaign/a-roll",
  trade: "premises/trade-watched",
  dealer: "premises/the-dealer",
  portrait: "premises/a-portrait",
  story: "campaign/a-face",
  outing: "campaign/a-trip",
  lab: "lab/result",
  travel: "travel/lesson",
  night: "night/swarm",
};
const FOLDER = join(ROOT, "docs", "pictures");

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
const SHOPS = {
  "beer-hall-day-1": "premises/a-first-morning-by-the-station",
  "beer-hall-day-120": "premises/a-beer-hall-in-summer",
  "beer-hall-day-365": "premises/a-beer-hall-in-winter",
  "spirits-day-1": "premises/a-first-morning-under-the-mountain",
  "spirits-day-120": "premises/a-house-for-spirits-in-summer",
  "spirits-day-365": "premises/a-house-for-spirits-in-winter",
};
mkdirSync(join(FOLDER, "shops"), { recursive: true });
for (const [name, id] of Object.entries(SHOPS)) {
  for (const size of [
    { columns: 80, rows: 24 },
    { columns: 160, rows: 48 },
  ]) {
    for (const ascii of [false, true]) {
      const screen = await mountExhibit(id, { ascii, showAll: true, ...size });
      writeFileSync(
        join(FOLDER, "shops", `${name}.${size.columns}${ascii ? ".ascii" : ""}.svg`),
        svgOf(screen.cells()),
      );
      screen.unmount();
    }
  }
}
const { content } = readCompiled();
mkdirSync(join(FOLDER, "bosses"), { recursive: true });
for (const { id, lair } of content.nightStages) {
  const { state } = busiestLair(content, id);
  for (const ascii of [false, true]) {
    const screen = await mountGame("night", { state, ascii });
    writeFileSync(join(FOLDER, "bosses", `${lair.boss}${ascii ? ".ascii" : ""}.svg`), svgOf(screen.cells()));
    screen.unmount();
  }
}
process.exit();
