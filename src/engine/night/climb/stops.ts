// Between two segments: the forks ahead, and the shrine or the pedlar that a fork led to.

import { entry } from "../../entries.js";
import { sum } from "../../numbers.js";
import { pick } from "../../random.js";
import type { Fork } from "../fight/field.js";
import type { Fight } from "../fight/fight.js";
import { heldCards } from "./build.js";
import type { Card, ClimbContent } from "./content.js";
import { canTake, firstRank, offerCards } from "./offers.js";
import type { Climb, Kit, Night } from "./state.js";

/** One quiet way and one dangerous, and neither the way just taken. None before the lair. */
function dealForks({ night, climb, stage, field }: Fight): Fork[] {
  if (climb.segment + 1 >= stage.segments.length) return [];
  const pairs: Fork[][] = [["shrine", "pedlar"], stage.miniboss ? ["miniboss", "hard"] : ["hard"]];
  return pairs.flatMap((pair) => {
    const fresh = pair.filter((fork) => fork !== field.fork);
    return pick(night.streams.land, fresh) ?? pair;
  });
}

/** The wares that were shown at the fork, with others for any that the hero can no longer take. */
function restocked({ content, rules, night, climb }: Fight): string[] {
  const { wares } = rules.forks.pedlar;
  const kept = climb.wares.filter((id) => canTake(content, night, entry(content.cards, id)));
  return [...new Set([...kept, ...offerCards(content, night, wares)])].slice(0, wares);
}

export function arriveAtRest(fight: Fight): void {
  const { content, rules, night, climb, field } = fight;
  night.phase = "rest";
  climb.forks = dealForks(fight);
  if (field.fork === "shrine") climb.stop = { kind: "shrine", wares: [] };
  if (field.fork === "pedlar") climb.stop = { kind: "pedlar", wares: restocked(fight) };
  climb.wares = climb.forks.includes("pedlar") ? offerCards(content, night, rules.forks.pedlar.wares) : [];
  if (field.fork === "hard") night.picks++;
}

export function warePrice(content: ClimbContent, { stage }: Climb, { rarity }: Card): number {
  const { tier } = entry(content.nightStages, stage);
  return content.nightRules.forks.pedlar.price * tier * (rarity === "common" ? 1 : 2);
}

/** A card, with the union that transformed it and its glazes. */
function withUnion(content: ClimbContent, kit: Kit, card: string): string[] {
  return heldCards(content, kit).flatMap(({ id, transforms }) =>
    id === card || transforms === card || kit.glazes?.[id] === card ? id : [],
  );
}

/** The cards to pick again for laying this one down. The ranks that a new weapon would come with are not counted. */
export function refundFor(content: ClimbContent, { kit, level }: Night, card: string): number {
  const free = firstRank(content, level, entry(content.cards, card)) - 1;
  return Math.max(1, sum(withUnion(content, kit, card), (id) => kit.cards[id] ?? 0) - free);
}

export function forget(content: ClimbContent, night: Night, card: string): void {
  const { kit } = night;
  const gone = withUnion(content, kit, card);
  night.picks += refundFor(content, night, card);
  night.kit = {
    ...kit,
    cards: Object.fromEntries(Object.entries(kit.cards).filter(([id]) => !gone.includes(id))),
  };
}
