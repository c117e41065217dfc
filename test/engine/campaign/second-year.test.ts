import { describe, expect, test } from "vitest";
import { campaign } from "../../../src/engine/campaign/index.js";
import { offerOf } from "../../../src/engine/campaign/outings/outing.js";
import { takeEffect } from "../../../src/engine/campaign/terms.js";
import { stillLocked } from "../../../src/engine/campaign/unlocks.js";
import { streamRolling } from "../../../src/engine/dice.js";
import { CampaignScenario, morningOf, outAndAbout } from "../../../src/gallery/campaign.js";
import { content } from "../../support/content.js";

const withOpened = (opened) => {
  const game = new CampaignScenario(content);
  game.state = campaign.start(content, {
    seed: "second",
    options: {},
    unlocks: { ...game.progress, opened },
  }).state;
  return game;
};
const codeOf = (game, action) => campaign.reduce(content, game.state, campaign.parseAction(action)).code;

describe("owners and districts", () => {
  test("a new profile has the first three owners and Foothill, and nothing else", () => {
    const game = withOpened([]);
    expect(
      campaign.legalActions(content, game.state).map(({ character, district }) => district ?? character),
    ).toEqual(["chef", "clerk", "rider"]);
    expect(codeOf(game, { type: "pickCharacter", character: "shaman" })).toBe("locked");
    expect(codeOf(game, { type: "pickCharacter", character: "chef", district: "campus" })).toBe("locked");
    expect(codeOf(game, { type: "pickCharacter", character: "chef", district: "moon" })).toBe(
      "no-such-district",
    );
  });

  test("winning a contest opens the wrestler, at the close of that day", () => {
    const game = morningOf(content, 1).with(
      ({ shopState }) => (shopState.contestResults = [{ id: "", day: 1, winner: "player", place: 1 }]),
    );
    expect(game.send("endDay").progress.opened).toEqual(["characters/wrestler"]);
  });

  test("the five owners have five tricks and five kits", () => {
    const starts = content.characters.map(({ id }) =>
      withOpened(stillLocked(content, [])).try("pickCharacter", { character: id }),
    );
    expect(new Set(content.characters.map(({ trick }) => trick)).size).toBe(5);
    expect(new Set(starts.map(({ state }) => state.shop.premises.fittings[0])).size).toBe(5);
    expect([
      starts[3].state.shop.markets[0].stores[0].staff.length,
      starts[4].state.worlds.night.state.roster.recruits.length,
    ]).toEqual([1, 1]);
  });

  test("a year can start in an opened district, and Foothill is then a place for a branch", () => {
    const game = withOpened(["districts/campus"]).try("pickCharacter", {
      character: "chef",
      district: "campus",
    });
    game
      .with(({ shopState }) => (shopState.cash = 1e8))
      .try("work", { work: "branch", district: "foothill" });
    expect(game.state.shop.markets.map(({ district }) => district)).toEqual(["campus", "foothill"]);
  });
});

test("the profile keeps one portrait of a year that ends, with its seed", () => {
  const game = morningOf(content, 1).with(({ shopState }) =>
    Object.assign(shopState, { cash: -1e8, brokeDays: 29 }),
  );
  const { state } = game;
  game.send("endDay");
  Object.assign(game, { state }).send("endDay");
  expect(game.progress.portraits).toMatchObject([
    { seed: "screens", picture: { owner: "chef", open: false, fittings: ["brine-jars"] } },
  ]);
  expect(campaign.progressSchema.parse(JSON.parse(JSON.stringify(game.progress)))).toEqual(game.progress);
});

describe("outings left to the dice", () => {
  const rolling = (roll) =>
    outAndAbout(content).with(({ shopState }) =>
      Object.assign(shopState.streams, { checks: streamRolling(roll) }),
    );
  const wispsOf = ({ state }) => state.worlds.night.state.night.wisps;

  test("a settled trip puts its souvenir on the fridge, with no record", () => {
    const { progress } = rolling(9).try("goOut", { to: "travel", where: "incheon", settle: true }).state
      .worlds.travel;
    const plain = content.souvenirs
      .filter(({ stage, challenge }) => stage === "incheon" && !challenge)
      .map(({ id }) => id);
    expect([progress.souvenirs, progress.records]).toEqual([plain, {}]);
    expect(plain).not.toEqual([]);
  });

  test("wisps buy a ware from the shop, which then has to be waited for", () => {
    const game = outAndAbout(content).with((shop) => takeEffect(shop, [{ wisps: -999 }, { wisps: 100 }], {}));
    game.send({ system: "campaign", type: "spendWisps", ware: "birds" });
    expect([wispsOf(game), game.state.shop.markets[0].stores[0].stock[0].amount]).toEqual([60, 40]);
    expect(["birds", "moon"].map((ware) => codeOf(game, { type: "spendWisps", ware }))).toEqual([
      "still-running",
      "no-such-ware",
    ]);
  });

  test("training bought with wisps betters the check", () => {
    const game = outAndAbout(content).with((shop) => takeEffect(shop, [{ wisps: 9999 }], {}));
    const before = offerOf(game.shop, { to: "night" }).check.chance;
    game.send({ system: "campaign", type: "spendWisps", trait: content.traits[0].id });
    expect(offerOf(game.shop, { to: "night" }).check.chance).toBe(before + 1);
  });

  test("each night has another sign than the last, which sets the stat and adds to the haul", () => {
    const game = rolling(9).with(({ campaignState }) =>
      Object.assign(campaignState.outings, { sign: "market-night" }),
    );
    expect(offerOf(game.shop, { to: "night" }).check.stat).toBe("management");
    game.try("goOut", { to: "night", settle: true });
    expect(game.events.findLast(({ type }) => type === "cameHome").haul).toContainEqual({ wisps: 20 + 40 });
    expect(content.nightSigns.map(({ id }) => id).filter((id) => id !== "market-night")).toContain(
      game.state.outings.sign,
    );
  });
});
