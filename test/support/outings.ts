import { labBots } from "../../src/bots/lab/index.js";
import { traveller } from "../../src/bots/travel/index.js";
import { GAMES } from "../../src/engine/campaign/outings/worlds.js";
import { takeEffect } from "../../src/engine/campaign/terms.js";
import { ClimbScenario } from "../../src/gallery/climb.js";
import { openTable } from "./shop.js";

/** Round numbers of the tests' own, so that tuning the game does not move them. */
export const RULES = {
  share: { settled: 50, failed: 10, again: 60 },
  lab: {
    cost: [{ hours: -4, fatigue: 10, cash: -50_000 }],
    every: 3,
    research: 100,
    sauces: { burning: "smoky" },
    reward: [{ exp: { cook: 20 } }],
    mastery: 50,
    practice: 14,
    check: { stat: "tech", chance: 80 },
    harder: 6,
  },
  travel: {
    hours: 8,
    cost: [],
    fare: 500_000,
    countries: { korea: { fare: 100_000, vial: "chili" }, japan: { fare: 200_000, vial: "sugar" } },
    reward: [{ happiness: 30, fatigue: -40 }],
    mastery: 80,
    practice: 24,
    check: { stat: "stamina", chance: 90 },
    harder: 4,
  },
  night: {
    cost: [{ fatigue: 25, hours: -3 }],
    reward: [{ wild: 40 }],
    quality: 130,
    perTier: 25,
    perOmen: 20,
    onward: 30,
    check: { stat: "stamina", chance: 70 },
    harder: 10,
    perAlly: 8,
    perTrait: 1,
    wisps: 20,
    exp: 300,
    remindFor: 21,
  },
  recruits: { meal: "chicken", shifts: 2, shift: { kitchen: 5 }, boutBonus: 60, perHeart: 25 },
};

/** Day 1 with every outing open, the mountain tonight, and plenty in the fridge. */
export function outingTable(change = (_content) => {}, seed = "table") {
  const table = openTable((content) => {
    content.outingRules = structuredClone(RULES);
    change(content);
  }, seed);
  takeEffect(table.shop, [{ open: "lab" }, { open: "travel" }, { open: "night" }], {});
  return table.tend();
}

/** Takes an action in the system that the owner is out in. */
export function playOut(table, type, fields = {}) {
  return table.do(type, { system: table.campaignState.outings.away.to, ...fields });
}

/** Lets a bot play the outing until it is over or `until` holds, and returns all that happened. */
export function playWith(table, player, until = (_state) => false) {
  const system = table.campaignState.outings.away.to;
  const [game, all] = [GAMES[system], []];
  const state = () => table.campaignState.worlds[system].state;
  while (table.campaignState.outings.away && !until(state())) {
    const action = player({
      view: () => game.view(table.content, state()),
      actions: () => game.legalActions(table.content, state()),
      imagine: () => game.reshuffle(table.content, state(), "bot"),
      events: table.events.flatMap((each) => (each.type === "played" ? [each.event] : [])),
    });
    const outcome = table.try(action.type, { system, ...action });
    if (!outcome.ok) throw new Error(`${action.type}: ${outcome.code}`);
    Object.assign(table, { campaignState: outcome.state, events: outcome.events });
    all.push(...outcome.events);
  }
  return all;
}

export const labPlayer = (table) => labBots.greedy(table.content, "bot");
export const runner = (table) => traveller(table.content, { scheme: "mouse" });

/** Sets the mountain by the arcade's shortcuts, behind the campaign's back. */
export function stageNight(table, change) {
  const climb = new ClimbScenario(table.content);
  climb.state = table.campaignState.worlds.night?.state ?? climb.state;
  change(climb);
  const progress = table.campaignState.worlds.night?.progress ?? climb.progress;
  table.campaignState.worlds = { ...table.campaignState.worlds, night: { state: climb.state, progress } };
  return table;
}

export const withRecruits = (table, ...ids) =>
  stageNight(table, (climb) => {
    climb.recruit(...ids).state.roster.supplies = {};
  });

/** From inside a stage, fells its boss in a step that the campaign sees, with no soul to tie, and stands at the crossroads. */
export function beatBoss(table) {
  stageNight(table, (climb) =>
    climb.toLair().arrange(({ field }) => {
      field.hunt = null;
      field.foes[0].hp = 0;
    }),
  );
  playOut(table, "advance", { ticks: 1 });
  return stageNight(table, (climb) => climb.send("leave-item").takeCards());
}
