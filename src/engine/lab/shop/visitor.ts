// The callers between antes, who trade in legendary catalysts.
import { rollCheck } from "../../dice.js";
import { entry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { pick, randomInt } from "../../random.js";
import type { LabContent, Visitor } from "../content.js";
import type { Draft, Held, LabState } from "../state.js";
import { gain, slotRefusal } from "./shop.js";

/** False if nobody has anything left to offer. */
export function callVisitor({ content, state }: Draft): boolean {
  const stream = state.streams.visitor;
  const visitor = pick(
    stream,
    content.labVisitors.filter(({ id }) => !state.visitors.includes(id)),
  );
  const gifts = content.catalysts.filter(
    ({ id, rarity }) => rarity === "legendary" && !state.catalysts.some((held) => held.id === id),
  );
  const gift = pick(stream, gifts);
  if (!visitor || !gift) return false;
  state.visitors.push(visitor.id);
  state.visit = { id: visitor.id, gift: gift.id };
  state.phase = "visitor";
  return true;
}

export function catalystsTaken(content: LabContent, state: LabState, { takes }: Visitor): Held[] {
  const priceOf = ({ id }: Held): number => entry(content.catalysts, id).price;
  return state.catalysts.toSorted((a, b) => priceOf(b) - priceOf(a)).slice(0, takes.catalysts ?? 0);
}

export function moneyTaken(state: LabState, { takes }: Visitor): number {
  return Math.ceil((Math.max(0, state.money) * (takes.money?.percent ?? 0)) / 100);
}

export function acceptRefusal(content: LabContent, state: LabState): Refusal | undefined {
  if (!state.visit || state.visit.outcome) return refuse("not-now");
  const { money, catalysts = 0, vials = 0 } = entry(content.labVisitors, state.visit.id).takes;
  const { smallestDeck } = content.labRules;
  if (money && state.money < money.least)
    return refuse("lab-too-dear", { price: money.least, short: money.least - state.money });
  if (state.catalysts.length < catalysts) return refuse("lab-few-catalysts", { count: catalysts });
  if (vials > 0 && state.cards.length - vials < smallestDeck)
    return refuse("lab-deck-small", { least: smallestDeck });
  return catalysts > 0 ? undefined : slotRefusal(content, state);
}

export function accept(draft: Draft): Refusal | undefined {
  const { content, state } = draft;
  const refusal = acceptRefusal(content, state);
  if (refusal || !state.visit) return refusal;
  const visitor = entry(content.labVisitors, state.visit.id);
  const stream = state.streams.visitor;
  const taken = catalystsTaken(content, state, visitor);
  state.money -= moneyTaken(state, visitor);
  state.catalysts = state.catalysts.filter((held) => !taken.includes(held));
  for (let left = visitor.takes.vials ?? 0; left > 0; left--)
    state.cards.splice(randomInt(stream, 0, state.cards.length - 1), 1);
  if (visitor.takes.changes) state.pacts.push(visitor.id);
  const roll = visitor.chance === undefined ? undefined : rollCheck(stream, visitor.chance);
  state.visit.outcome = { given: roll?.success ?? true, ...(roll && { roll }) };
  if (state.visit.outcome.given) gain(draft, { kind: "catalyst", id: state.visit.gift });
  return undefined;
}
