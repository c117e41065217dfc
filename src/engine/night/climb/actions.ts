import type { ActionShapes } from "../../action-shape.js";
import { findEntry } from "../../entries.js";
import { notNowUnless, type Refusal, refuse } from "../../game.js";
import { SECOND } from "../../time.js";
import { type Controls, FORKS, type Fork } from "../fight/field.js";
import { canBoil } from "../fight/heat.js";
import { canTie } from "../fight/hunt/hunt.js";
import { isReady } from "../fight/party/commands.js";
import { heroOf } from "./build.js";
import type { ClimbContent, Item, NightStage } from "./content.js";
import { glazable, isGlaze } from "./glazes.js";
import { guidedLevel } from "./guide.js";
import { isOpen, stagesAfter } from "./map.js";
import { canTake } from "./offers.js";
import type { Night } from "./state.js";
import { warePrice } from "./stops.js";

export type ClimbAction =
  /** `guided` follows the woodcutter, who brings the hero up to the stage's level. */
  | {
      type: "enter";
      stage: string;
      omen?: number | undefined;
      slower?: boolean | undefined;
      guided?: boolean | undefined;
    }
  | { type: "learn"; trait: string }
  | { type: "forge"; item: string }
  | { type: "choose-hero"; hero: string }
  | { type: "practise"; boss: string; slower?: boolean | undefined }
  | ({ type: "advance"; ticks: number } & Controls)
  /** A glaze goes `onto` a weapon card. Left out, that is the one on which it adds the most damage. */
  | { type: "pick"; card: string; onto?: string | undefined }
  | { type: "reroll" }
  /** Wisps in place of a card. */
  | { type: "pass" }
  /** At a shrine, once: a rank for a held card, or its ranks back to pick again. */
  | { type: "raise"; card: string }
  | { type: "forget"; card: string }
  /** Buys a card from the pedlar, out of the purse. */
  | { type: "trade"; card: string }
  | { type: "equip"; item: string }
  | { type: "leave-item" }
  /** To the next segment, or after a boss to the next stage. Left out, `fork` and `stage` are the first on offer. */
  | { type: "go-on"; fork?: Fork | undefined; stage?: string | undefined; slower?: boolean | undefined }
  | { type: "return" }
  /** Giving up inside a stage, which is a death. */
  | { type: "abandon" };

const LONGEST_ADVANCE = 60 * SECOND;

export const CLIMB_SHAPES: ActionShapes<ClimbAction> = {
  enter: { stage: "string", omen: "integer?", slower: "boolean?", guided: "boolean?" },
  learn: { trait: "string" },
  forge: { item: "string" },
  advance: {
    ticks: "integer",
    walk: [-1, 0, 1, undefined],
    jump: "boolean?",
    dash: "boolean?",
    boil: "boolean?",
    bind: "boolean?",
    command: [0, 1, 2, 3, undefined],
  },
  pick: { card: "string", onto: "string?" },
  reroll: {},
  pass: {},
  raise: { card: "string" },
  forget: { card: "string" },
  trade: { card: "string" },
  "choose-hero": { hero: "string" },
  practise: { boss: "string", slower: "boolean?" },
  equip: { item: "string" },
  "leave-item": {},
  "go-on": { fork: [...FORKS, undefined], stage: "string?", slower: "boolean?" },
  return: {},
  abandon: {},
};

export function inStage({ phase }: Night): boolean {
  return phase === "fight" || phase === "rest";
}

export function itemPrice({ nightRules }: ClimbContent, { tier }: Item): number {
  return nightRules.itemPrice * tier;
}

export function afford(wisps: number, price: number): Refusal | undefined {
  return wisps >= price ? undefined : refuse("night-wisps", { short: price - wisps });
}

/** The stage whose boss this is, if the hero has faced it. */
export function lairMet({ nightStages }: ClimbContent, night: Night, boss: string): NightStage | undefined {
  return nightStages.find(
    ({ id, lair }) => lair.boss === boss && (night.met.includes(boss) || night.cleared.includes(id)),
  );
}

function villageRefusal(
  content: ClimbContent,
  night: Night,
  action: ClimbAction & { type: "enter" | "learn" | "forge" | "choose-hero" | "practise" },
): Refusal | undefined {
  if (action.type === "enter") {
    const { omen = 0 } = action;
    const stage = findEntry(content.nightStages, action.stage);
    if (!stage) return refuse("night-unknown", { id: action.stage });
    if (!isOpen(content, night.cleared, action.stage)) return refuse("night-locked");
    if (omen < 0 || omen > night.omens) return refuse("night-omen");
    return action.guided && !guidedLevel(content, stage, night.level) ? refuse("night-no-guide") : undefined;
  }
  if (action.type === "choose-hero") {
    if (!findEntry(content.heroes, action.hero)) return refuse("night-unknown", { id: action.hero });
    return heroOf(content, night.kit)?.id === action.hero ? refuse("night-same-hero") : undefined;
  }
  if (action.type === "practise") {
    if (!findEntry(content.bosses, action.boss)) return refuse("night-unknown", { id: action.boss });
    return lairMet(content, night, action.boss) ? undefined : refuse("night-not-met");
  }
  if (action.type === "learn") {
    const trait = findEntry(content.traits, action.trait);
    if (!trait) return refuse("night-unknown", { id: action.trait });
    const cost = trait.costs[night.kit.traits[trait.id] ?? 0];
    return cost === undefined ? refuse("night-mastered") : afford(night.wisps, cost);
  }
  const item = findEntry(content.items, action.item);
  if (!item) return refuse("night-unknown", { id: action.item });
  if (!night.known.includes(item.id)) return refuse("night-never-worn");
  return night.kit.gear[item.part] === item.id
    ? refuse("night-worn")
    : afford(night.wisps, itemPrice(content, item));
}

function stopRefusal(
  content: ClimbContent,
  night: Night,
  { type, card: id }: ClimbAction & { type: "raise" | "forget" | "trade" },
): Refusal | undefined {
  const { climb, choice, kit } = night;
  const card = findEntry(content.cards, id);
  if (!climb?.stop || choice || night.phase !== "rest") return refuse("not-now");
  if (!card) return refuse("night-unknown", { id });
  if (type === "trade") {
    if (!climb.stop.wares.includes(id)) return refuse("not-now");
    if (!canTake(content, night, card)) return refuse("night-no-place");
    return afford(climb.purse, warePrice(content, climb, card));
  }
  if (climb.stop.kind !== "shrine" || !kit.cards[id] || card.rarity === "pact") return refuse("not-now");
  return type === "forget" || canTake(content, night, card) ? undefined : refuse("night-top-rank");
}

export function climbRefusal(content: ClimbContent, night: Night, action: ClimbAction): Refusal | undefined {
  const { phase, choice, climb } = night;
  switch (action.type) {
    case "enter":
    case "learn":
    case "forge":
    case "choose-hero":
    case "practise":
      return notNowUnless(phase === "village") ?? villageRefusal(content, night, action);
    case "advance":
      if (action.ticks < 1 || action.ticks > LONGEST_ADVANCE)
        return refuse("night-ticks", { most: LONGEST_ADVANCE });
      return notNowUnless(phase === "fight" && !choice);
    case "pick":
      if (choice?.of !== "card" || !choice.offer.includes(action.card)) return refuse("not-now");
      if (action.onto === undefined) return undefined;
      return isGlaze(content, action.card) && findEntry(glazable(content, night.kit), action.onto)
        ? undefined
        : refuse("night-no-glazing");
    case "reroll":
      return notNowUnless(choice?.of === "card") ?? (climb?.rerolls ? undefined : refuse("night-no-rerolls"));
    case "pass":
      return notNowUnless(choice?.of === "card");
    case "raise":
    case "forget":
    case "trade":
      return stopRefusal(content, night, action);
    case "equip":
      return notNowUnless(!!choice && choice.of !== "card" && choice.offer.includes(action.item));
    case "leave-item":
      return notNowUnless(!!choice && choice.of !== "card");
    case "go-on":
      if (choice || !climb || (phase !== "rest" && phase !== "crossroads")) return refuse("not-now");
      if (phase === "rest")
        return notNowUnless(!action.stage && (!action.fork || climb.forks.includes(action.fork)));
      if (climb.practice || action.fork) return refuse("not-now");
      if (stagesAfter(content, climb.stage).length === 0) return refuse("night-summit");
      return notNowUnless(
        !action.stage || stagesAfter(content, climb.stage).some(({ id }) => id === action.stage),
      );
    case "return":
      return notNowUnless(!choice && (phase === "crossroads" || phase === "dead"));
    case "abandon":
      return notNowUnless(inStage(night));
  }
}

const STRIDE = 12;
const PRESSES: Controls[] = [{}, { walk: 1 }, { walk: -1 }, { walk: 0 }, { jump: true }, { dash: true }];

export function climbActions(content: ClimbContent, night: Night): ClimbAction[] {
  if (night.phase === "fight" && !night.choice) {
    const commands = night.field.allies.flatMap((ally, at) => (isReady(ally) ? { command: at + 1 } : []));
    const cord = canTie(content.nightRules.hunt, night.field.hero, night.field.hunt?.quarry)
      ? [{ bind: true }]
      : [];
    const boils = canBoil(night.climb) ? [{ boil: true }] : [];
    return [...PRESSES, ...commands, ...boils, ...cord].map((controls) => ({
      type: "advance",
      ticks: STRIDE,
      ...controls,
    }));
  }
  const omens = Array.from({ length: night.omens }, (_, index) => ({ omen: index + 1 }));
  const { climb, choice, kit } = night;
  const offer = choice?.offer ?? [];
  const bare = glazable(content, kit);
  const onward = climb ? stagesAfter(content, climb.stage) : [];
  const held = climb?.stop ? Object.keys(kit.cards).sort() : [];
  const all: ClimbAction[] = [
    ...content.nightStages.flatMap(({ id }) =>
      [{}, ...omens].map((omen) => ({ type: "enter", stage: id, ...omen }) as const),
    ),
    ...content.traits.map(({ id }) => ({ type: "learn", trait: id }) as const),
    ...night.known.map((item) => ({ type: "forge", item }) as const),
    ...offer.flatMap((card): ClimbAction[] =>
      isGlaze(content, card) && bare.length > 0
        ? bare.map(({ id }) => ({ type: "pick", card, onto: id }))
        : [{ type: "pick", card }],
    ),
    ...offer.map((item) => ({ type: "equip", item }) as const),
    ...(["reroll", "leave-item", "go-on", "return", "pass"] as const).map((type) => ({ type })),
    ...(climb?.forks ?? []).slice(1).map((fork) => ({ type: "go-on", fork }) as const),
    ...onward.slice(1).map(({ id }) => ({ type: "go-on", stage: id }) as const),
    ...(climb?.stop?.wares ?? []).map((card) => ({ type: "trade", card }) as const),
    ...held.flatMap((card) => (["raise", "forget"] as const).map((type) => ({ type, card }))),
    ...content.heroes.map(({ id }) => ({ type: "choose-hero", hero: id }) as const),
    ...content.bosses.map(({ id }) => ({ type: "practise", boss: id }) as const),
    ...content.nightStages.map(({ id }) => ({ type: "enter", stage: id, guided: true }) as const),
  ];
  return all.filter((action) => !climbRefusal(content, night, action));
}
