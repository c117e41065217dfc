// Nothing in the content is decoration: the same fight is played with and without each thing.
import { expect, test } from "vitest";
import { STATS } from "../../../src/engine/night/climb/content.js";
import { newHazard } from "../../../src/engine/night/fight/attacks.js";
import { boilOver } from "../../../src/engine/night/fight/boil.js";
import { openFight } from "../../../src/engine/night/fight/fight.js";
import { FULL_HEAT } from "../../../src/engine/night/fight/heat.js";
import { gaitOf, press } from "../../../src/engine/night/fight/hero.js";
import { PX } from "../../../src/engine/night/fight/space.js";
import { spawn } from "../../../src/engine/night/fight/spawn.js";
import { tick } from "../../../src/engine/night/fight/tick.js";
import { beginAmbush } from "../../../src/engine/night/fight/waves.js";
import { content } from "../../support/content.js";
import { Game } from "./support.js";

const CAST = ["broom", "imp", "ghost-fire", "bachelor", "toad", "shadeling", "snail-bride"];
const DANCE = [
  { walk: -1 },
  { walk: 0 },
  {},
  { walk: 1 },
  { jump: true },
  { jump: true },
  { jump: true },
  { walk: 0 },
  {},
  { walk: -1 },
  {},
  { walk: 0 },
];

/** What a player would see come of a scripted brawl. It holds nothing of the kit, nor the hero's own shots. */
function outcome(kit, { rules = content, party = ["imp"], level = 1 } = {}) {
  const game = new Game({ rules, ...kit }).bring(...party);
  for (const recruit of game.roster.recruits) {
    const { actions } = rules.recruitable.find(({ id }) => id === recruit.id);
    recruit.actions = actions.filter((it) => it.level <= level).map(({ action }) => action);
  }
  const { night } = game.enter();
  const start = [night.level, night.climb.rerolls];
  const fight = openFight(rules, night);
  const { field } = fight;
  const gait = gaitOf(rules.nightRules, fight.build);
  field.level = 12;
  field.ambushes = 99;
  spawn(fight, "dokkaebi-chief", 70 * PX);
  const seen = [];
  for (let at = 0; at < 1000; at++) {
    if (at % 20 === 0) press(field.hero, DANCE[(at / 20) % DANCE.length]);
    if (at > 600) press(field.hero, { dash: true });
    if (at > 150 && at % 25 === 0 && field.foes.length < 12)
      spawn(fight, CAST[(at / 25) % CAST.length], field.camera + (at % 50 ? 10 : 66) * PX).hp = 30;
    // Some fall while the dash recharges.
    if (at > 600 && at % 90 === 0) spawn(fight, "broom", field.camera + 70 * PX).hp = 0;
    const wasHit = typeof tick(fight, gait) === "object";
    const { x, y } = field.hero;
    seen.push(
      wasHit,
      x,
      y,
      fight.climb.purse,
      ...field.foes.flatMap((foe) => [foe.hp, foe.x]),
      ...field.allies.map(({ hp }) => hp),
    );
  }
  // One falls beside another, for the weapons that answer to a kill.
  Object.assign(field, { foes: [], ready: {} });
  const sturdy = Object.assign(spawn(fight, "straw-dummy", field.camera + 44 * PX), { hp: 1e6, seen: 99 });
  spawn(fight, "straw-dummy", field.camera + 40 * PX).hp = 0;
  for (let at = 0; at < 30; at++) tick(fight, gait);
  // A row of frail ones, too far apart for a plain blow to leap, behind a missile that the shot meets.
  Object.assign(field, { ready: {}, shots: [] });
  Object.assign(field.hero, { x: field.camera + 6 * PX, y: 4 * PX, vy: 0, walk: 0, dashing: 0, dashKept: 0 });
  const row = [18, 35].map((x) =>
    Object.assign(spawn(fight, "straw-dummy", field.camera + x * PX), { hp: 1, seen: 99 }),
  );
  const missile = { ...newHazard(fight, "shoot", "orb", 0), x: field.camera + 13 * PX, y: 6 * PX, vx: -1 };
  field.hazards = [missile];
  for (let at = 0; at < 15; at++) tick(fight, gait);
  seen.push(missile.life > 0, ...row.map(({ hp }) => hp > 0));
  // The hero comes down on one.
  Object.assign(field.hero, { x: sturdy.x, y: sturdy.y + sturdy.h + PX, vy: -PX, dashing: 0, dashKept: 0 });
  for (let at = 0; at < 3; at++) tick(fight, gait);
  for (let slain = 0; slain < 300; slain++) spawn(fight, "broom", field.camera + slain * 16).hp = 0;
  for (let at = 0; at < 30; at++) tick(fight, gait);
  seen.push(...field.pickups.map(({ worth }) => worth), fight.climb.purse, sturdy.hp);
  fight.climb.heat = FULL_HEAT;
  boilOver(fight);
  seen.push(fight.climb.heat);
  beginAmbush(fight, { lasts: 600, crowd: 0, elites: 0, enemies: { bat: 20 } });
  seen.push(field.ambush.total);
  const { level: reached, exp } = fight.night;
  const capture = game
    .set({ choice: null, picks: 0 })
    .kill(party[0] === "toad" ? "imp" : "toad")
    .clearSegment().roster.captures[0].roll.chance;
  return JSON.stringify([start, seen, reached, exp, fight.events, capture]);
}

const plain = outcome({});

test("the brawl is the same each time", () => expect(outcome({})).toBe(plain));

test.each(content.cards)("the card $id changes an outcome, at each rank", ({ id, ranks, when }) => {
  const held = Object.fromEntries(
    [when, ...(when?.all ?? [])].flatMap((it) => (it?.card ? [[it.card, 1]] : [])),
  );
  const outcomes = Array.from({ length: ranks + 1 }, (_, rank) =>
    outcome({ cards: { ...held, [id]: rank } }),
  );
  expect(new Set(outcomes).size).toBe(ranks + 1);
});

test.each(content.items)("the item $id changes an outcome", ({ id, part }) => {
  expect(outcome({ gear: { [part]: id } }) === plain).toBe(false);
});

test.each(content.traits)("the trait $id changes an outcome", ({ id }) => {
  expect(outcome({ traits: { [id]: 1 } }) === plain).toBe(false);
});

test.each(STATS)("the effect %s does something by itself", (stat) => {
  const trial = (effects) => {
    const cards = [...content.cards, { id: "trial", effects: [{ burn: 10, chill: 10 }, effects] }];
    return outcome({ cards: { trial: 1 } }, { rules: { ...content, cards } });
  };
  expect(trial({ [stat]: stat === "dashRefund" || stat === "forage" ? 900 : 60 }) === trial({})).toBe(false);
});

test("each recruit fights in its own way, and has another action at level 5", () => {
  const idle = { ...content, recruitable: content.recruitable.map((it) => ({ ...it, actions: [] })) };
  const firsts = content.recruitable.map(({ actions }) => actions[0].action);
  expect(new Set(firsts).size).toBe(content.recruitable.length);
  for (const { id } of content.recruitable) {
    const party = [id];
    expect(
      new Set([outcome({}, { party, rules: idle }), outcome({}, { party }), outcome({}, { party, level: 5 })])
        .size,
      id,
    ).toBe(3);
  }
});
