// What each stat is worth: `greedy`'s years, and the same years with one stat lower. The owners take turns.
// YEARS sets the sample, SEED names it, and FILE keeps it so that it can be added to.
import { playRun } from "../../src/bots/bot.js";
import { bots } from "../../src/bots/campaign/index.js";
import { setups } from "../../src/bots/campaign/setups.js";
import { average } from "../../src/bots/statistics.js";
import { campaign } from "../../src/engine/campaign/index.js";
import { sum } from "../../src/engine/numbers.js";
import { content } from "../support/content.js";
import { report } from "./measure.js";
import { sampleOf } from "./sample.js";

const { YEARS = "5", SEED = "bench", FILE } = process.env;
const LOWER_BY = 25;

const { characters } = content;
const weaker = Object.keys(characters[0].stats).map((stat) => ({
  stat,
  rules: {
    ...content,
    characters: characters.map((owner) => ({
      ...owner,
      stats: { ...owner.stats, [stat]: owner.stats[stat] - LOWER_BY },
    })),
  },
}));

function yearOf(rules, character, seed) {
  let opening: number | undefined;
  const onStep = (_action, { shop }) => {
    opening ??= shop?.cash;
  };
  const start = { ...setups.open(rules, { chosen: { character }, unlocked: false }), onStep };
  const { won, state } = playRun(campaign, rules, bots.greedy, seed, start);
  return { won, earned: state.shop.cash - opening };
}

const years = sampleOf(Number(YEARS), FILE, (index) => {
  const owner = characters[index % characters.length].id;
  const play = (rules) => yearOf(rules, owner, `${SEED}-${index + 1}`);
  return {
    owner,
    usual: play(content),
    ...Object.fromEntries(weaker.map(({ stat, rules }) => [stat, play(rules)])),
  };
});

function lossOf(name, stat, sample) {
  const usual = sum(sample, (year) => year.usual.earned) / sample.length;
  const { value, low, high } = average(
    sample.map((year) => (100 * (year.usual.earned - year[stat].earned)) / usual),
  );
  const [wins, usualWins] = [stat, "usual"].map((kind) => sample.filter((year) => year[kind].won).length);
  const note = `${low.toFixed(0)} to ${high.toFixed(0)}; ${wins} wins of ${sample.length}, against ${usualWins}`;
  return { name, value, unit: "%", note };
}

report(
  weaker.flatMap(({ stat }) => [
    lossOf(`earnings lost with less ${stat}`, stat, years),
    ...characters.map(({ id }) =>
      lossOf(
        `  by ${id}`,
        stat,
        years.filter(({ owner }) => owner === id),
      ),
    ),
  ]),
);
