import { describe, expect, test } from "vitest";
import { takeEffect } from "../../../src/engine/campaign/terms.js";
import { established as establishedOn } from "../../../src/gallery/campaign.js";
import { mountExhibit } from "../../../src/gallery/testing.js";
import { content } from "../../support/content.js";
import { closing, exhibitsOf, showCampaign, tableAt } from "../../support/screens.js";

const exhibits = await exhibitsOf("campaign");
const established = () => tableAt(establishedOn(content));

describe.each(["en", "ko"])("in %s", (language) => {
  test.each(exhibits)("%s", async (_name, exhibit) => {
    const screen = closing(await mountExhibit(exhibit, { language }));
    expect(screen.overflows()).toEqual([]);
    expect(`\n${screen.text()}\n`).toMatchSnapshot();
  });

  test("the largest numbers and the fullest shop still fit", async () => {
    const table = established();
    Object.assign(table.shopState, { day: 36_500, cash: 987_654_321_000, fatigue: 95, recipes: [] });
    table.store.products = content.recipes
      .slice(-6)
      .map(({ id }) => ({ recipe: id, mastery: 100, price: 1_000_000, awareness: 99_999 }));
    takeEffect(table.shop, [{ staff: "join" }, { staff: "join" }], {});
    const screen = await showCampaign(table, { language });
    for (const keys of [
      ["m"],
      ["escape", "b"],
      ["2"],
      ["7"],
      ["escape", "3", "end", "enter", "1"],
      ["escape", "escape", "escape", "e"],
    ]) {
      expect(screen.press(...keys).overflows(), keys.join()).toEqual([]);
    }
  });

  test("every event with a choice fits, with no need to scroll", async () => {
    const table = established();
    const screen = await showCampaign(table, { language });
    const cast = {
      rival: "real-original",
      recipe: "whole-bird",
      product: "soy-garlic",
      branch: "station",
      staff: { family: "hwang", given: "dong-hyeon" },
    };
    for (const { id, title } of content.events.filter(({ choices }) => choices)) {
      screen.session.state.events.open = { event: id, cast: { ...cast, regular: cast.staff } };
      screen.press("escape", "escape");
      expect(screen.text()).toContain(title[language].split("{")[0]);
      expect([screen.overflows(), screen.text().includes("←→")], id).toEqual([[], false]);
    }
  });
});
