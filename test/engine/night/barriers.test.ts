import { describe, expect, test } from "vitest";
import { barriersOn } from "../../../src/engine/night/barriers.js";
import { ARRIVAL } from "../../../src/engine/night/fight/spawn.js";
import { lairAmbush } from "../../../src/engine/night/fight/waves.js";
import { MOONS } from "../../../src/engine/recruits/index.js";
import { content } from "../../support/content.js";
import { Game, STAGES } from "./support.js";

const RULES = content.nightRules.barriers;
const [FIRST, SECOND] = barriersOn(content, STAGES[1], MOONS[0]);
const kin = (isWanted) => content.recruitable.find(({ kindred }) => isWanted(kindred)).id;
const [breaker, outsider] = [kin((it) => it === FIRST), kin((it) => it !== FIRST && it !== SECOND)];
const bearer = ({ field }) => field.foes.find(({ barrier }) => barrier > 0);

/** A strong hero whom nothing can hit, at the start of an ambush of two totems. */
function ambushed(...party) {
  const game = new Game({ cleared: STAGES, cards: { thunder: 4, talismans: 4 } }).bring(...party);
  game.state.skills = [];
  return game
    .enter(STAGES[1])
    .arrange(({ field }) => {
      field.hero.guard = 9999;
      const waiting = ["jangseung", "jangseung"];
      field.ambush = { ...lairAmbush(), waiting, gap: 1, total: 2, singles: 1 };
    })
    .wait(ARRIVAL + 10);
}

test("the first stage has none, and each other has two kindreds that change with the moon", () => {
  const [first, ...rest] = STAGES.map((stage) => MOONS.map((moon) => barriersOn(content, stage, moon)));
  expect(first.flat()).toEqual([]);
  for (const pairs of rest) {
    expect(pairs.map((pair) => new Set(pair).size)).toEqual([2, 2, 2, 2]);
    expect(new Set(pairs.map((pair) => pair.toSorted().join())).size).toBeGreaterThan(2);
  }
  expect(new Set(rest.flat(2)).size).toBe(content.kindreds.length);
});

describe("a barrier", () => {
  test("keeps off every blow until it fades", () => {
    const game = ambushed(outsider);
    const { id, fullHp, barrier } = bearer(game);
    expect(game.heard("barrier-raised")).toMatchObject([{ kindred: FIRST }]);
    expect(bearer(game.wait(barrier - 1, { boil: true }))).toMatchObject({ id, hp: fullHp });
    expect(game.wait(240).field.foes.find((it) => it.id === id)?.hp ?? 0).toBeLessThan(fullHp);
  });

  test("is an opening for its kindred, whose move fells the bearer and leaves wisps", () => {
    const game = ambushed(outsider, breaker).meet("toad", -15, { hp: 1e6, timer: 999 });
    const { id } = bearer(game);
    game.wait(1, { command: 0 }).takeCards().wait(1);
    expect(game.heard("commanded")).toMatchObject([{ ally: breaker, link: 1 }]);
    expect(game.heard("barrier-broken")[0].wisps).toBeGreaterThan(0);
    expect(game.field.foes.some((it) => it.id === id)).toBe(false);
    expect(game.field.foes.find(({ kind }) => kind === "toad").mode).toBe("dazed");
    expect(game.field.allies[1].tally.broke).toBe(1);
    expect(game.wait(120).heard("barrier-raised")).toMatchObject([{ kindred: FIRST }, { kindred: SECOND }]);
  });

  test("hurries its own kindred's move, and no other", () => {
    const game = ambushed(breaker, outsider).arrange(({ field }) => {
      for (const ally of field.allies) ally.readyIn = 9999;
      field.barriers.raised = 0;
      field.foes.length = 0;
    });
    const [own, other] = game.wait(30).field.allies.map(({ readyIn }) => readyIn);
    expect([own <= RULES.ready, other]).toEqual([true, 9999 - 30]);
  });

  test("is only cracked by another kindred's well-timed move", () => {
    const game = ambushed(outsider).meet("toad", 6, { hp: 1e6, timer: 999 });
    game.arrange(({ field }) => Object.assign(field.allies[0], { open: 30 }));
    const { barrier } = bearer(game);
    expect(bearer(game.wait(1, { command: 1 })).barrier).toBe(barrier - 1 - RULES.crack);
  });
});
