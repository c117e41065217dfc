import type { Content } from "../content/systems/index.js";
import { nightGame } from "../engine/night/game.js";
import { addSupply, fullHp, passHours } from "../engine/recruits/index.js";
import { ClimbScenario } from "./climb.js";
import { type Exhibits, playing } from "./exhibit.js";

/** Back in the village with four recruits, one of them starving. */
export function household(content: Content): ClimbScenario {
  const game = new ClimbScenario(content).bring("toad");
  game.state.roster = passHours(content, { ...game.roster, autoFeed: false }, 30).state;
  game.recruit("snail-bride", "reaper", "crow").enter().kill("broom").kill("toad").kill("shadeling");
  return game.clearSegment().send("abandon", "return");
}

/** All thirty, the first of whom is ready for its last conversation. */
export function everyone(content: Content): ClimbScenario {
  const game = new ClimbScenario(content).bring("ghost-fire", "fire-dog", "toad");
  game.recruit(...content.recruitable.map(({ id }) => id));
  const bond = content.recruitRules.bond.hearts.at(-1);
  Object.assign(game.roster.recruits[0] ?? {}, { bond, answers: [0, 1] });
  return game;
}

/** A guard, a striker in its second form and a rare hexer, a moment into a chain of moves. */
function inAFight(content: Content): ClimbScenario {
  const game = new ClimbScenario(content, { taught: true }).bring("haetae", "imp", "gumiho");
  const [, imp = {}, fox = {}] = game.roster.recruits;
  Object.assign(imp, { answers: [0, 0, 0] });
  Object.assign(fox, { rare: true });
  game.enter().wait(70, { walk: 1 }).wait(1, { walk: 0 });
  game.meet("jangseung", 18).meet("toad", 22).meet("gangsi", -20, { hp: 999 });
  return game.wait(4).wait(10, { command: 3 }).wait(8, { command: 1 });
}

/** A barrier on the second stage, which the first member can break. */
function barrier(content: Content): ClimbScenario {
  const cleared = content.nightStages.slice(0, 1).map(({ id }) => id);
  const game = new ClimbScenario(content, { cleared }).bring("imp", "toad", "maiden");
  game.enter(content.nightStages[1]?.id).wait(70, { walk: 1 }).wait(1, { walk: 0 });
  game.meet("jangseung", 24, { barrier: 500, timer: 999 });
  return game.arrange(({ field }) => Object.assign(field.barriers, { breaker: "dokkaebi" })).wait(4);
}

/** A baited soul on the cord. */
function tying(content: Content): ClimbScenario {
  const game = new ClimbScenario(content, { wisps: 99 })
    .bring("toad")
    .send({ type: "bait", dish: "whole-bird" });
  return game.enter().tie("imp").wait(50);
}

/** That soul held fast, a tick before it is rolled for. */
const bound = (content: Content): ClimbScenario =>
  tying(content).arrange(({ field, rules }) =>
    Object.assign(field.hunt?.quarry ?? {}, { step: "bound", held: rules.hunt.hold }),
  );

/** A few climbs in: nine recruits, two of whom want a word, and wisps to spend. */
function seasoned(content: Content): ClimbScenario {
  const cleared = content.nightStages.slice(0, 2).map(({ id }) => id);
  const game = new ClimbScenario(content, { level: 10, picks: 9, wisps: 400, taught: true, cleared });
  game
    .bring("imp", "toad", "maiden")
    .recruit("broom", "ghost-fire", "shoe-thief", "snail-bride", "imugi", "reaper");
  for (const [at, recruit] of game.roster.recruits.entries()) {
    Object.assign(recruit, { level: 9, bond: [90, 36, 12][at] ?? 0, rare: at === 4 });
    recruit.hp = fullHp(content, recruit);
  }
  game.state =
    nightGame.restore(content, { ...game.state, roster: addSupply(game.roster, "chicken", 20) }) ??
    game.state;
  return game;
}

export const exhibits: Exhibits = {
  empty: playing(
    (content) => new ClimbScenario(content).edit(({ night }) => Object.assign(night, { deaths: 1 })),
    "4",
    {},
  ),
  full: playing(household, "4", {}),
  feeding: playing(household, "4 f", {}),
  "letting one go": playing(household, "4 f 6", {}),
  farewell: playing(household, "4 f 6 2", {}),
  bait: playing(household, "4 b", {}),
  errands: playing(household, "4 down e", {}),
  "in a fight": playing(inAFight, "", {}),
  "tying a soul": playing(tying, "", {}),
  "a bound soul's roll": playing(bound, "2000ms"),
  "a barrier": playing(barrier, "", {}),
  naming: playing(household, "4 f 7 B o b", {}),
  seasoned: playing(seasoned, "4", {}),
  "still wild": playing(seasoned, "4 s down enter", {}),
  swapping: playing(seasoned, "4 enter", {}),
  "choosing bait for a stage": playing(seasoned, "1 b", {}),
  everyone: playing(everyone, "4", {}),
  "a talk": playing(everyone, "4 t", {}),
  "a talk at a rest": playing((content) => seasoned(content).enter().takeCards().clearSegment(), "400ms 1"),
  "a second form": playing(everyone, "4 t 1 enter", {}),
  "last captures": playing(household, "4 c", {}),
};
