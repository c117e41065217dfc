// Whether standing still or only walking is punished as it should be: `npx tsx test/bench/night/pressure.ts [RUNS]`.
import { playRun } from "../../../src/bots/bot.js";
import { setups } from "../../../src/bots/night/balance.js";
import { nightBots } from "../../../src/bots/night/index.js";
import { nightGame } from "../../../src/engine/night/game.js";
import { Game, STAGES } from "../../engine/night/support.js";
import { content } from "../../support/content.js";
import { report } from "../measure.js";

/** The start of each later stage, with the build that `greedy` brought to it, with every trait and with none. */
const starts = [];
for (let run = 1; run <= Number(process.argv[2] ?? 20); run++) {
  const onStep = (_action, state, events) => {
    const began = events.find(({ type, segment }) => type === "segment-began" && segment === 0);
    if (began && began.stage !== STAGES[0]) starts.push(state);
  };
  const opening = setups.open(content, { unlocked: run % 2 === 0 });
  playRun(nightGame, content, nightBots.greedy, `pressure-${run}`, { ...opening, onStep });
}

const diedIdle = starts.filter((state, index) => {
  const toTheLair = {
    ...nightGame,
    start: () => ({ ok: true, state, events: [] }),
    verdict: (rules, now) =>
      nightGame.verdict(rules, now) ?? (now.night.field.route.length === 1 ? "won" : undefined),
  };
  return !playRun(toTheLair, content, nightBots.idle, `idle-${index}`).won;
});

const walkers = Array.from({ length: 100 }, (_, seed) =>
  new Game({ seed: `walk-${seed}`, taught: false }).enter().wait(20 * 60, { walk: 1 }),
);

report([
  {
    name: "idle runs that end before the boss",
    value: diedIdle.length / starts.length,
    atLeast: 0.9,
    note: `${diedIdle.length} of ${starts.length}`,
  },
  {
    name: "newcomers of 100 who die in 20 s of walking",
    value: walkers.filter(({ night }) => night.phase === "dead").length,
    atMost: 0,
  },
]);
