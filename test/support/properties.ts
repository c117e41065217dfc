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

/** Throws on NaN and Infinity, which JSON would turn into null. */
function checkFinite(value, key = "") {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
  if (typeof value === "object") for (const name in value) checkFinite(value[name], name);
}

/** As a save would carry it. */
function throughJson(value) {
  checkFinite(value);
  return JSON.parse(JSON.stringify(value));
}

/** Whether two values save alike. It skips the parts that they share, so it is far quicker than hashing both. */
function isSame(a, b) {
  if (a === b) return true;
  if (!a || !b || typeof a !== "object" || a.constructor !== b.constructor || a.length !== b.length)
    return false;
  for (const key in a) if (!isSame(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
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
      expect(isSame(draftOf(game.schema, state), state), "an untouched draft equals its source").toBe(true);
      checkFinite(game.view(content, state));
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
