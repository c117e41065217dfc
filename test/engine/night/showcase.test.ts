import { expect, test } from "vitest";
import { showcase } from "../../../src/engine/night/showcase.js";
import { content } from "../../support/content.js";
import { Game } from "./support.js";

const shown = (id, rules = content) =>
  Object.assign(new Game({ rules }), { state: showcase(rules, id, "test") });

test("every enemy and boss is the first thing met, even a boss that no stage has", () => {
  const rules = { ...content, bosses: [...content.bosses, { ...content.bosses[1], id: "guest" }] };
  for (const { id } of [...rules.enemies, ...rules.bosses])
    expect(shown(id, rules).wait(5).field.foes[0].kind).toBe(id);
});

test("every card can be taken, with enemies to try it on", () => {
  for (const { id } of content.cards)
    expect(shown(id).do("pick", { card: id }).wait(5).field.foes).toHaveLength(3);
});

test("a union is shown with the weapon that it transforms, and its partner", () => {
  expect(shown("storm").night.kit.cards).toEqual({ thunder: 3, static: 1 });
});

test("other ids are not shown", () => expect(showcase(content, "hairnet", "test")).toBeUndefined());

test("a boss is met at its own level, with a build to match", () => {
  const { level, kit, field } = shown("mountain-lord").night;
  expect([level, field.level]).toEqual([47, 47]);
  expect(Object.keys(kit.cards).length).toBeGreaterThanOrEqual(8);
});
