import { test } from "vitest";
import { campaign } from "../../../src/engine/campaign/index.js";
import { copy } from "../../../src/engine/json.js";
import { pick, random } from "../../../src/engine/random.js";
import { content } from "../../support/content.js";
import { checkContract } from "../../support/properties.js";

test("a rich player's year, with branches, staff and a long menu, keeps the engine's contract", () => {
  const rich = { ...content, shopRules: copy(content.shopRules) };
  rich.shopRules.start.cash = 900_000_000;
  const hurried = (actions, stream) => {
    const kept = actions.filter(({ type }) => type !== "closeBranch");
    return (random(stream) < 0.3 && kept.find(({ type }) => type === "runWeek")) || pick(stream, kept);
  };
  checkContract(campaign, rich, { runs: 2, steps: 900, choose: hurried });
});
