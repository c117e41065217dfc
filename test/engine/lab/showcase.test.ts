import { expect, test } from "vitest";
import { labGame } from "../../../src/engine/lab/game.js";
import { showcase } from "../../../src/engine/lab/showcase.js";
import { content } from "../../support/content.js";

test("every catalyst is shown held, in a round that is ready to pour", () => {
  for (const { id } of content.catalysts) {
    expect(showcase(content, id, "s")).toMatchObject({ phase: "round", catalysts: [{ id }] });
  }
  expect(labGame.view(content, showcase(content, "drip-tray", "s")).devices).toMatchObject([
    { id: "oil-drip" },
  ]);
});

test("what is not a catalyst is not shown", () => expect(showcase(content, "oil", "s")).toBeUndefined());
