// `greedy`'s bands, on a sample that can be added to: `npx tsx test/bench/night/climbs.ts [RUNS] [SEED] [FILE]`.
// UNLOCKED=1 gives it every trait.
import { playRun } from "../../../src/bots/bot.js";
import { alarmsOf } from "../../../src/bots/night/alarms.js";
import { setups } from "../../../src/bots/night/balance.js";
import { nightBots } from "../../../src/bots/night/index.js";
import {
  arenasOf,
  MINUTE,
  timesOn,
  visitsTo,
  watchRun,
  winningWeapons,
} from "../../../src/bots/night/notes.js";
import { quantile, rate } from "../../../src/bots/statistics.js";
import { nightGame } from "../../../src/engine/night/game.js";
import { sum } from "../../../src/engine/numbers.js";
import { SECOND } from "../../../src/engine/time.js";
import { content, en } from "../../support/content.js";
import { report } from "../measure.js";
import { sampleOf } from "../sample.js";

const [size = "100", seed = "climbs", file] = process.argv.slice(2);
const unlocked = process.env.UNLOCKED === "1";

const runs = sampleOf(Number(size), file, (index) => {
  const watcher = watchRun(content);
  const onStep = (action, state, events, before) => watcher.step(action, { state, events }, before);
  const opening = { ...setups.open(content, { unlocked }), onStep };
  const { won, state } = playRun(nightGame, content, nightBots.greedy, `${seed}-${index}`, opening);
  return { seed: `${seed}-${index}`, won, notes: watcher.notes(state) };
});

function share(name, count, of, band) {
  const { value, low, high } = rate(count, of);
  const note = `${count} of ${of}, ${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)}%`;
  return { name, value: 100 * value, unit: "%", ...band, note };
}

const stages = content.nightStages.map(({ id }) => id);
const wins = runs.filter(({ won }) => won).length;
const [[weapon, count] = ["none", 0]] = winningWeapons(runs);
const bosses = stages.flatMap((id) => timesOn(runs, id, "bossTicks", SECOND));
const firsts = timesOn(runs, stages[0], "ticks", MINUTE).length;
const alarms = alarmsOf(content, runs, en, { bot: "greedy", unlocked });
report([
  share("the first boss", firsts, runs.length, !unlocked && { atLeast: 40, atMost: 70 }),
  share("the last boss", wins, runs.length, unlocked ? { atLeast: 25 } : { atMost: 5 }),
  share(`winning builds with the commonest weapon, ${weapon}`, count, wins, { atMost: 40 }),
  { name: "the shortest boss", value: Math.min(...bosses), unit: " s", atLeast: 45 },
  { name: "the longest boss", value: Math.max(...bosses), unit: " s", atMost: 120 },
  { name: "wisps banked a run", value: sum(runs, ({ notes }) => notes.banked) / runs.length },
  ...stages.flatMap((id) => {
    const [visits, minutes, arenas] = [
      visitsTo(runs, id),
      timesOn(runs, id, "ticks", MINUTE),
      arenasOf(runs, id),
    ];
    if (minutes.length === 0 || !arenas) return [];
    const parties = visits.flatMap(({ party }) => party ?? []);
    const note = [
      `won ${minutes.length} of ${visits.length}`,
      `${arenas.foes.toFixed(1)} enemies, peak ${arenas.peak}, empty ${(100 * arenas.empty).toFixed(1)}%`,
      ...(parties.length > 0
        ? [`party ${Math.round(100 * quantile(parties, 0.5))}% of ${parties.length}`]
        : []),
    ];
    return {
      name: id,
      value: quantile(minutes, 0.5),
      unit: " min",
      atLeast: 3,
      atMost: 10,
      note: note.join("; "),
    };
  }),
  {
    name: "alarms",
    value: alarms.length,
    atMost: 0,
    note: alarms.map(({ code, subject = "" }) => `${code} ${subject}`).join(),
  },
]);
