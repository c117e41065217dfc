import { describe, expect, test } from "vitest";
import { postOf } from "../../../src/engine/campaign/outings/posts.js";
import { rosterOf } from "../../../src/engine/campaign/outings/recruits.js";
import { shiftWorths } from "../../../src/engine/campaign/outings/shift-worth.js";
import { shopPicture } from "../../../src/engine/campaign/picture.js";
import { conditionHolds } from "../../../src/engine/campaign/terms.js";
import { recruitEpilogues } from "../../../src/text/campaign/household.js";
import { content, en } from "../../support/content.js";
import { outingTable, stageNight, withRecruits } from "../../support/outings.js";

const bonded = (table, bond) =>
  stageNight(table, ({ roster }) => Object.assign(roster.recruits[0], { bond }));
/** Only posts count: no hands and no quirks. */
const postsOnly = (all) => {
  all.outingRules.recruits.shift = {};
  all.quirks = all.quirks.map(({ id, post }) => ({ id, post, modifiers: {}, daily: [] }));
};
const drawn = ({ shop }) => shopPicture({ ...shop, content }).recruits;
const work = (table, ...ids) => ids.reduce((it, recruit) => it.do("shift", { recruit, on: true }), table);
const given = (table, ...ids) =>
  Object.fromEntries(
    table.store.modifiers.filter(({ from }) => ids.includes(from)).map(({ what, by }) => [what, by]),
  );

describe("posts", () => {
  test("every recruit has one", () => {
    expect(content.recruitable.filter(({ id }) => !postOf(content, id))).toEqual([]);
  });

  test.each(content.posts)(
    "$id changes the shop while it is held, and is drawn",
    ({ id, area, modifiers }) => {
      const { id: recruit } = content.quirks.find(({ post }) => post === id);
      const table = withRecruits(outingTable(postsOnly), recruit);
      expect([given(table, recruit), drawn(table)[0].spot]).toEqual([{}, "roof"]);
      expect(given(work(table, recruit), recruit)).toEqual(modifiers);
      expect(drawn(table)).toMatchObject([{ spot: area }]);
    },
  );

  test("a post counts once, for the closest of those who stand there", () => {
    const table = bonded(withRecruits(outingTable(postsOnly), "broom", "toad"), 50);
    work(table, "toad", "broom");
    expect([given(table, "broom"), given(table, "toad")]).toEqual([{ kitchen: 6 }, {}]);
  });

  test("a shift's worth is what it adds to the others', and is the same once it is taken up", () => {
    const table = withRecruits(outingTable(postsOnly), "imp", "reaper");
    const before = JSON.stringify(table.shop.shopState);
    const worths = () => ["imp", "reaper"].map(shiftWorths(table.shop));
    expect(worths()).toEqual([8000, 8000]);
    expect(JSON.stringify(table.shop.shopState)).toBe(before);
    work(table, "imp");
    expect(worths()).toEqual([8000, 0]);
  });
});

test("a day's shift and a favourite dish on the menu both build the bond", () => {
  const table = work(withRecruits(outingTable(), "ghost-fire", "gangsi", "imugi"), "ghost-fire");
  table.do("endDay");
  expect(rosterOf(table.shop).recruits.map(({ bond }) => bond)).toEqual([3, 2, 0]);
});

test("a large household eats its appetites from stock, and the party's next meal is kept", () => {
  const table = withRecruits(outingTable(), "mountain-lord", "hungry-ghost", "imp");
  table.do("add-to-party", { recruit: "imp" }).stockUp(9).do("endDay");
  expect([
    table.event("dayClosed").report.sold,
    rosterOf(table.shop).recruits.map(({ hp }) => hp > 10),
  ]).toEqual([0, [true, false, true]]);
});

test("bait comes from the shop's own menu, and costs no wisps", () => {
  const table = withRecruits(outingTable(), "imp");
  expect(table.try("bait", { dish: "mala" }).code).toBe("recruits-off-menu");
  expect(rosterOf(table.do("bait", { dish: "fried" }).do("endDay").shop).bait).toBe("fried");
});

test("the night's plan can name the bait, which a night settled by dice uses too", () => {
  const table = outingTable();
  expect(table.try("goOut", { to: "night", bait: "mala" }).code).toBe("recruits-off-menu");
  expect(rosterOf(table.do("goOut", { to: "night", bait: "fried", settle: true }).shop).bait).toBe("fried");
});

test("an errand takes a recruit off the shift, and its wisps are banked", () => {
  const sure = (all) => {
    all.errands = all.errands.map((it) => ({ ...it, chance: 100 }));
  };
  const table = work(withRecruits(outingTable(sure), "toad"), "toad");
  table.do("errand", { recruit: "toad", errand: "night-watch" }).do("endDay");
  expect([table.campaignState.outings.shift, table.campaignState.worlds.night.state.night.wisps]).toEqual([
    [],
    content.errands.find(({ id }) => id === "night-watch").wisps,
  ]);
});

test("the story and the epilogue follow the bond", () => {
  const at = (bond) => bonded(withRecruits(outingTable(), "imp"), bond).shop;
  const isClose = (bond) => conditionHolds(at(bond), { bond: { spirit: "imp", hearts: { min: 2 } } });
  expect([isClose(39), isClose(40)]).toEqual([false, true]);
  expect(recruitEpilogues({ t: en }, at(39))[0]).toContain("every customer is Mr Kim");
  expect(recruitEpilogues({ t: en }, at(40))[0]).toContain("next of kin");
});
