import { expect, test } from "vitest";
import { labGame } from "../../../src/engine/lab/game.js";
import { stocked } from "../../../src/gallery/lab.js";
import { mountGame } from "../../../src/gallery/testing.js";
import { content } from "../../support/content.js";
import { closing } from "../../support/screens.js";

const PARTS = {
  boss: /Boss: /,
  packs: /\bpack\b/i,
  services: /Reroll/,
  voucher: new RegExp(content.vouchers[0].name.en),
  upkeep: /Skip/,
};
const OFFERS = [
  { kind: "catalyst", id: "kettle" },
  { kind: "vialPack" },
  { kind: "voucher", id: content.vouchers[0].id },
];

async function shopAfter(rounds, profile = {}) {
  const unlocks = { ...labGame.freshProgress(content), ...profile };
  const { state } = stocked(content, { ante: 1 + Math.floor(rounds / 3), round: rounds % 3, unlocks }).edit(
    ({ shop }) => Object.assign(shop, { offers: OFFERS }),
  );
  return closing(await mountGame("lab", { state, progress: unlocks }));
}

async function partsAfter(rounds, profile) {
  const screen = await shopAfter(rounds, profile);
  const text = ["1", "2", "3"].map((key) => screen.press(key).text()).join("\n");
  return Object.keys(PARTS).filter((part) => PARTS[part].test(text));
}

test("a newcomer's shop gains one part with each round", async () => {
  const all = Object.keys(PARTS);
  for (const rounds of [1, 2, 3, 4, 5, 6]) expect(await partsAfter(rounds)).toEqual(all.slice(0, rounds - 1));
});

test.each([{ runs: 3 }, { bestAnte: 3 }, { everything: true }])(
  "with %j the first shop has them all",
  async (profile) => {
    expect(await partsAfter(1, profile)).toEqual(Object.keys(PARTS));
  },
);

test("swaps are shown from the round whose tip explains them", async () => {
  // The middle well is guarded, and its hint would take the tip's place.
  const roundAfter = async (rounds) => (await shopAfter(rounds)).press("n", "tab", "tab").text();
  for (const rounds of [1, 3]) expect(await roundAfter(rounds)).not.toMatch(/1 swap|to draw|swapped/);
  expect(await roundAfter(4)).toMatch(/1 swap.*to draw.*swapped/s);
});

test("a catalyst's tags wait for the other goods", async () => {
  const isTagged = async (rounds) => /Common · /.test((await shopAfter(rounds)).text());
  expect([await isTagged(4), await isTagged(5)]).toEqual([false, true]);
});

test("a card is bought by its own place, whatever is hidden before it", async () => {
  const unlocks = labGame.freshProgress(content);
  const { state } = stocked(content, { ante: 1, round: 1, unlocks, catalysts: [] }).edit(({ shop }) =>
    Object.assign(shop, { offers: OFFERS.toReversed() }),
  );
  const screen = closing(await mountGame("lab", { state, progress: unlocks })).press("1", "enter");
  expect(screen.session.state.catalysts.map(({ id }) => id)).toEqual(["kettle"]);
});

test("the guided run's shop lists the first round at the target that it had", async () => {
  const unlocks = labGame.freshProgress(content);
  const { seed, target } = content.labRules.tutorial;
  const { state } = stocked(content, { ante: 1, round: 1, seed, unlocks }).edit(({ shop }) =>
    Object.assign(shop, { offers: [] }),
  );
  const screen = closing(await mountGame("lab", { state, progress: unlocks }));
  expect(screen.text()).toMatch(new RegExp(`✓ Small batch +${target} `));
});
