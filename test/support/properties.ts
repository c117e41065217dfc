import fc from "fast-check";
import { expect } from "vitest";
import { draftOf } from "../../src/engine/draft.js";
import { hashOf } from "../../src/engine/json.js";
import { openStream, pick } from "../../src/engine/random.js";

function deepFreeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const inner of Object.values(value)) deepFreeze(inner);
  return Object.freeze(value);
}

/** As a save would carry it. Throws on NaN and Infinity, which JSON would turn into null. */
function throughJson(value) {
  const finite = (key, inner) => {
    if (typeof inner === "number" && !Number.isFinite(inner)) throw new Error(`${key} is ${inner}`);
    return inner;
  };
  return JSON.parse(JSON.stringify(value, finite));
}

/**
 * The contract of every mode, over seeded random play: it never throws, sticks or yields NaN; no
 * action, taken or refused, changes its input; and a run that is saved and reloaded at each step
 * equals one that is not. `choose(actions, stream, state)` can steer the play deeper.
 */
export function checkContract(
  game,
  content,
  { runs = 10, steps = 300, choose = undefined, unlocks = undefined } = {},
) {
  const property = fc.property(fc.string({ minLength: 1, unit: "grapheme" }), (seed) => {
    const stream = openStream(seed, "test");
    let { state } = game.start(content, {
      seed,
      options: {},
      unlocks: unlocks ?? game.freshProgress(content),
    });
    let reloaded = state;
    const met = [];
    for (let step = 0; step < steps && !game.isOver(state); step++) {
      deepFreeze(state);
      expect(hashOf(draftOf(game.schema, state)), "an untouched draft equals its source").toBe(hashOf(state));
      throughJson(game.view(content, state));
      const actions = game.legalActions(content, state);
      expect(actions.length, "there is always something to do").toBeGreaterThan(0);
      // An action from another moment is often illegal. The frozen state makes any change throw.
      const stale = pick(stream, met);
      const refusal = stale && game.reduce(content, state, stale);
      if (refusal && !refusal.ok) expect(content.messages).toHaveProperty([`refusal.${refusal.code}`]);

      const action = choose ? choose(actions, stream, state) : pick(stream, actions);
      met.push(pick(stream, actions));
      const outcome = game.reduce(content, state, action);
      const other = game.reduce(
        content,
        game.restore(content, throughJson(reloaded)),
        game.parseAction(throughJson(action)),
      );
      expect(outcome.ok && other.ok, `${JSON.stringify(action)} is legal`).toBe(true);
      expect(throughJson(other.events)).toEqual(throughJson(outcome.events));
      [state, reloaded] = [outcome.state, other.state];
    }
    expect(hashOf(reloaded)).toBe(hashOf(state));
  });
  fc.assert(property, { seed: 365, numRuns: runs, endOnFailure: true });
}
