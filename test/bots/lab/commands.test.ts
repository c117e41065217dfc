import { expect, test } from "vitest";
import { positions } from "../../../src/bots/lab/positions.js";
import { setups } from "../../../src/bots/lab/setups.js";
import { targets } from "../../../src/bots/lab/targets.js";
import { act, round, start } from "../../engine/lab/support.js";
import { run } from "../../support/command.js";
import { content, en } from "../../support/content.js";

test("a target is the median of its ante's boss rounds times its share, to two digits", () => {
  const using = { labRules: { targets: [1, 2, 3], targetShares: [45, 70] } };
  const runs = [[1000, 9000], [2999], [5000, 11_000]].map((notes) => ({ notes }));
  // No run reached the third ante, so it keeps its target.
  expect(targets.findings(using, runs, en).data.targets).toEqual([1300, 7000, 3]);
});

test("`targets lab` plays greedy runs and prints a target for each ante", () => {
  const report = JSON.parse(run(["targets", "lab", "--runs", "1", "--json"]).stdout);
  expect(report).toMatchObject({ bot: "greedy", runs: 1, targets: { length: 8 } });
  const [, rounds, median, k, derived] = report.tables[0].rows[0];
  expect(rounds).toBe(1);
  expect(derived / (median * k)).toBeGreaterThan(0.9);
  expect(derived / (median * k)).toBeLessThanOrEqual(1);
  expect(run(["targets", "night"])).toMatchObject({ status: 2, stderr: expect.stringContaining("Only lab") });
});

test("aim is worth much where vials must meet, and nothing where they cannot react", () => {
  const factor = (hand) => {
    const watcher = positions.watch(content);
    const state = round({ hand, round: 2, bosses: [], table: { pours: 2, swaps: 0, pile: [] } });
    watcher.step({ type: "continue" }, { state, events: [{ type: "roundStarted", ante: 1, round: 2 }] });
    return watcher.notes()[0];
  };
  expect(factor(["sand", "water"])).toBeGreaterThan(1.3);
  expect(factor(["sand", "oil"])).toBe(1);
});

test("the best places count what an early pour sets up for a later one", () => {
  const watcher = positions.watch(content);
  const hand = ["flour", "oil", "ember", "water"];
  const state = round({ hand, round: 2, bosses: [], table: { swaps: 0 } });
  watcher.step({ type: "continue" }, { state, events: [{ type: "roundStarted", ante: 1, round: 2 }] });
  expect(watcher.notes()[0]).toBeGreaterThan(1.5);
});

test("a simulation can start on any stake and deck, from a fresh profile", () => {
  const chosen = { stake: "infernal", deck: "stockpot" };
  const { unlocks, actions } = setups.open(content, { chosen, unlocked: false });
  expect(act(start("any", unlocks), ...actions).state).toMatchObject({ phase: "round", ...chosen });
});
