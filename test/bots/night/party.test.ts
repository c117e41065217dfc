import { expect, test } from "vitest";
import { alarmsOf } from "../../../src/bots/night/alarms.js";
import { planParty } from "../../../src/bots/night/party.js";
import { fullHp, MOONS } from "../../../src/engine/recruits/index.js";
import { Game } from "../../engine/night/support.js";
import { content, en } from "../../support/content.js";

test("the planned party follows the stage and its barriers, and leaves the fallen at home", () => {
  const { recruits } = new Game().recruit(
    "imp",
    "broom",
    "lion-dancer",
    "toad",
    "turtle",
    "snail-bride",
  ).roster;
  for (const recruit of recruits) recruit.hp = fullHp(content, recruit);
  expect(planParty(content, recruits, "shrine-pass", "new-moon")).toEqual(["imp", "broom", "lion-dancer"]);
  // Two who are at home there, and one for that moon's Dokkaebi barriers.
  expect(planParty(content, recruits, "sunken-palace", "new-moon")).toEqual(["imp", "turtle", "snail-bride"]);
  const parties = MOONS.map((moon) => planParty(content, recruits, "burnt-temple", moon).join());
  expect(new Set(parties).size).toBeGreaterThan(1);
  recruits[0].hp = 0;
  expect(planParty(content, recruits, "shrine-pass", "new-moon")).not.toContain("imp");
});

test("a party that deals too little or too much raises an alarm", () => {
  const alarms = (party) => {
    const stages = { "shrine-pass": { ticks: null, bossTicks: null, shut: 0, party } };
    const runs = Array.from({ length: 30 }, () => ({ won: false, notes: { stages, weapons: [] } }));
    return alarmsOf(content, runs, en, { bot: "collector" }).map(({ code }) => code);
  };
  expect([0.1, 0.35, 0.6].map(alarms)).toEqual([["party-share"], [], ["party-share"]]);
});
