import { expect, test } from "vitest";
import { playRun } from "../../../src/bots/bot.js";
import { bots } from "../../../src/bots/campaign/index.js";
import { setups } from "../../../src/bots/campaign/setups.js";
import { watchYear } from "../../../src/bots/campaign/year.js";
import { campaign } from "../../../src/engine/campaign/index.js";
import { copy, hashOf } from "../../../src/engine/json.js";
import { openStream } from "../../../src/engine/random.js";
import { isStream } from "../../../src/engine/schema.js";
import { content } from "../../support/content.js";

function yearOf(bot, seed, chosen = {}) {
  const watcher = watchYear(content);
  const daysAsked = new Set();
  const { state } = playRun(campaign, content, bots[bot], seed, {
    ...setups.open(content, { bot, chosen, unlocked: false }, seed),
    onStep(action, after, events, before) {
      if (events.some(({ type }) => type === "chose")) daysAsked.add(before.shop.day);
      watcher.step(action, { ok: true, state: after, events }, before);
    },
  });
  return { daysAsked: daysAsked.size, ...watcher.notes(state), state };
}

test("the planner beats the greedy bot, which beats buying every advert or doing nothing", () => {
  const [planner, greedy, loud, idle] = ["lookahead", "greedy", "every-advert", "all-rest"].map((bot) =>
    yearOf(bot, "a year", { character: "clerk" }),
  );
  // The backer's reviews answer a runaway lead, so one year's standing says less than the shop's own takings.
  const takings = ({ state }) => state.shop.markets[0].stores[0].revenue.reduce((total, won) => total + won);
  expect(takings(planner)).toBeGreaterThan(takings(greedy) * 1.25);
  expect(greedy.standing).toBeGreaterThan(idle.standing);
  // Adverts cost profit and add no takings. What they do to the standing is lost in a backer's luck over so few years.
  const withTwoMore = (bot, first) => [
    first,
    ...["b", "c"].map((seed) => yearOf(bot, seed, { character: "clerk" })),
  ];
  const [greedyYears, loudYears] = [withTwoMore("greedy", greedy), withTwoMore("every-advert", loud)];
  const meanOf = (years, figure) => years.reduce((total, year) => total + year[figure], 0) / years.length;
  expect(meanOf(greedyYears, "earned")).toBeGreaterThan(meanOf(loudYears, "earned"));
  expect(planner.lateSpending).toBeGreaterThan(50_000_000);
  expect(Object.keys(planner.actions)).toEqual(
    expect.arrayContaining([
      "lab",
      "night",
      "order",
      "branch",
      "setSpecial",
      "takeOrder",
      "placeDie",
      "trickDie",
    ]),
  );

  expect(greedy).toMatchObject({ character: "clerk", state: { shop: { day: 365 } } });
  expect(greedy.earned).toBe(greedy.state.shop.cash - content.shopRules.start.cash);
  expect(greedy.earned).toBeGreaterThan(50_000_000);
  expect(greedy.leanest).toBeGreaterThan(0);
  // A choice every three days or so. The turns of one conversation are on one day.
  expect(365 / meanOf(greedyYears, "daysAsked")).toBeGreaterThan(2.5);
  expect(365 / meanOf(greedyYears, "daysAsked")).toBeLessThan(4.5);
}, 240_000);

test.each(["highest-price", "lowest-price"])("%s goes bankrupt", (bot) => {
  expect(yearOf(bot, "fixed", { difficulty: "easy" })).toMatchObject({
    result: "bankrupt",
    state: { difficulty: "easy" },
  });
});

test("the random bot loses, and the same seed gives the same run and another seed another", () => {
  const play = (seed) => playRun(campaign, content, bots.random, `random ${seed}`);
  const runs = Array.from({ length: 6 }, (_, seed) => play(seed));
  expect(runs.map(({ won }) => won)).not.toContain(true);
  const hashes = runs.map(({ state }) => hashOf(state));
  expect([new Set(hashes).size, hashOf(play(0).state)]).toEqual([6, hashes[0]]);
});

/** The same game as far as a player can tell. */
function withOtherSecrets(state) {
  const other = copy(state);
  const redeal = (value) => {
    if (typeof value !== "object" || value === null) return;
    if (isStream(value)) Object.assign(value, openStream("other", String(value.s0)));
    if ("seed" in value) value.seed = "other";
    if ("desire" in value) value.desire = 100 - value.desire;
    if ("strategy" in value && "due" in value) value.due += 1;
    // A rival shows its next move, and one that has been scouted shows everything.
    if (value.purse && value.keeper.scoutedUntil === undefined) {
      if (value.purse.brokeDays === 0) value.purse.cash += 1_000_000;
      const next = Math.min(...value.keeper.grudges.map(({ due }) => due));
      for (const grudge of value.keeper.grudges) if (grudge.due > next) grudge.due += 1;
    }
    Object.values(value).forEach(redeal);
  };
  redeal(other);
  other.events.queue.push({ event: "fryer-breakdown", cast: {}, due: 400 });
  return other;
}

test("the planner does the same whatever is hidden from it, its trials of the year's end included", () => {
  // A short year, so that the outings open and the trials are played within it.
  const short = {
    ...content,
    shopRules: { ...content.shopRules, year: { ...content.shopRules.year, days: 24, judgedDays: 10 } },
  };
  const twin = bots.lookahead(short, "bot");
  const planner = bots.lookahead(short, "bot");
  const turnIn = (state, step) => ({
    view: () => campaign.view(short, state),
    actions: () => campaign.legalActions(short, state),
    imagine: () => campaign.reshuffle(short, state, `imagined ${step}`),
    events: [],
  });
  let { state } = campaign.start(short, {
    seed: "secrets",
    options: {},
    unlocks: campaign.freshProgress(short),
  });
  for (let step = 0; !campaign.isOver(state); step++) {
    const [own, other] = [turnIn(state, step), turnIn(withOtherSecrets(state), step)];
    if (step % 10 === 0) expect(copy(other.imagine())).toEqual(copy(own.imagine()));
    const action = planner(own);
    expect(twin(other)).toEqual(action);
    ({ state } = campaign.reduce(short, state, action));
  }
  expect(state.shop.day).toBe(24);
  expect(state.outings.trips.lab + state.outings.trips.night).toBeGreaterThan(0);
}, 120_000);
