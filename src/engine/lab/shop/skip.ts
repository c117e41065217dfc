// Passing a round by for a reward, in place of its pay and its shop.
import { entry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { pick } from "../../random.js";
import type { LabContent } from "../content.js";
import { roundFacts } from "../scoring/facts.js";
import { announce, applyAll } from "../scoring/triggers.js";
import type { Draft, LabState } from "../state.js";
import { beltRefusal, gain, showNextRound, slotRefusal } from "./shop.js";
import { catalystPool } from "./stock.js";

export function skipRefusal(content: LabContent, state: LabState): Refusal | undefined {
  if (state.reward === null) return refuse("lab-no-skip");
  const { catalyst, effects = [] } = entry(content.skipRewards, state.reward);
  if (catalyst) return slotRefusal(content, state);
  return effects.some(({ tools }) => tools) ? beltRefusal(content, state) : undefined;
}

/** The shop stays as it is, with the round after this one ahead. */
export function skip(draft: Draft): Refusal | undefined {
  const { content, state, events } = draft;
  const refusal = skipRefusal(content, state);
  if (refusal || state.reward === null) return refusal;
  const { id, effects, catalyst, pack } = entry(content.skipRewards, state.reward);
  events.push({ type: "skipped", reward: id });
  const lines = applyAll(roundFacts(content, state), effects, "reward", id);
  if (lines.length > 0) events.push({ type: "fired", lines });
  announce(draft, "skip");
  const gifts = catalystPool(content, state, state.shop.offers).filter(({ rarity }) => rarity === catalyst);
  const gift = pick(state.streams.pack, gifts);
  if (gift) gain(draft, { kind: "catalyst", id: gift.id });
  state.round++;
  showNextRound(draft);
  if (pack) gain(draft, { kind: pack });
  return undefined;
}
