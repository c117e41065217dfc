import { expect, test } from "vitest";
import { choosePour } from "../../../src/bots/lab/aim.js";
import { chooseInShop } from "../../../src/bots/lab/shopping.js";
import { big } from "../../../src/engine/lab/big.js";
import { runTrial } from "../../../src/engine/lab/physics/pouring.js";
import { tryPour } from "../../../src/engine/lab/pour.js";
import { act, pour, round, shop } from "../../engine/lab/support.js";
import { run } from "../../support/command.js";
import { content } from "../../support/content.js";

test("greedy takes the vial and the well that react", () => {
  const { state } = act(
    round({ hand: ["oil", "sand", "ice", "ember"], table: { target: big(30) } }),
    pour(0, 40),
  );
  expect(
    act(state, choosePour(content, state))
      .state.table.tallies.at(-1)
      .made.map(({ id }) => id),
  ).toContain("blaze");
});

test("greedy buys what would have fired in its last rounds, and passes on what would not", () => {
  const remembered = [["water", "oil", "ember"].map((vial) => ({ card: { vial }, x: 24, angle: 0 }))];
  const choice = (...ids) =>
    chooseInShop(
      content,
      shop({ money: 5, offers: ids.map((id) => ({ kind: "catalyst", id })) }),
      remembered,
    );
  expect(choice("litmus", "oven-mitt")).toEqual({ type: "buy", offer: 1 });
  expect(choice("litmus")).toEqual({ type: "continue" });
});

test("a scoring catalyst does not make the physics run again", () => {
  const result = (catalysts) =>
    runTrial(content, tryPour(content, round({ catalysts }), { vial: "oil" }, { x: 9, angle: 1 }).trial);
  expect(result(["kettle"])).toBe(result([]));
  expect(result(["ice-machine"])).not.toBe(result([]));
});

test("a seeded greedy run keeps its hash", () => {
  const { results } = JSON.parse(
    run(["simulate", "lab", "--bot", "greedy", "--runs", "1", "--seed", "kept", "--json"]).stdout,
  );
  expect(results).toMatchSnapshot();
});
