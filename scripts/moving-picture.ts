// Draws the README's moving picture: a bot plays a real run of the Lab, and its deepest chain is replayed on the real screens.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { playRun } from "../src/bots/bot.js";
import { labBots } from "../src/bots/lab/index.js";
import { ROOT, readCompiled } from "../src/content/built-in.js";
import { LANGUAGES } from "../src/content/translator.js";
import type { Game, Typed } from "../src/engine/game.js";
import { labGame } from "../src/engine/lab/game.js";
import { depthOf } from "../src/engine/lab/scoring/facts.js";
import { readSettings } from "../src/storage/settings.js";
import { FRAME, film } from "../src/ui/replay/film.js";
import { withScreens } from "../src/ui/replay/timeline.js";
import { MovingSvg } from "./svg.js";

const SEED = "readme";
/** Every fifth frame is 12 a second. */
const EVERY = 5;

const { content } = readCompiled();
const bot = labBots.greedy;
if (!bot) throw new Error("The Lab has no greedy bot");

const pours: { worth: number; start: unknown; action: Typed }[] = [];
playRun(labGame, content, bot, SEED, {
  onStep(action, _state, events, start) {
    const made = events.find((event) => event.type === "poured")?.tally.made;
    if (made) pours.push({ worth: depthOf(made) * 100 + made.length, start, action });
  },
});
const [best] = pours.sort((a, b) => b.worth - a.worth);
if (!best) throw new Error("The run had no pour");
const actions = [{ line: 2, action: best.action }];
const run = await withScreens({ game: labGame as unknown as Game, content, start: best.start, actions });

for (const language of LANGUAGES) {
  const picture = new MovingSvg();
  let frame = 0;
  for (const screen of film([run], readSettings({}, language), {}))
    if (frame++ % EVERY === 0) picture.add(screen.cells());
  writeFileSync(
    join(ROOT, "docs", "pictures", `pour${language === "en" ? "" : `.${language}`}.svg`),
    picture.finish(EVERY * FRAME),
  );
}
process.exit();
