import type { ActionShapes } from "../../action-shape.js";
import { findEntry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { SECOND } from "../../time.js";
import type { Controls } from "../fight/field.js";
import { stageAfter } from "./climb.js";
import type { ClimbContent, Item } from "./content.js";
import type { Night } from "./state.js";

export type ClimbAction =
  | { type: "enter"; stage: string; omen?: number | undefined; slower?: boolean | undefined }
  | { type: "learn"; trait: string }
  | { type: "forge"; item: string }
  | ({ type: "advance"; ticks: number } & Controls)
  | { type: "pick"; card: string }
  | { type: "reroll" }
  | { type: "equip"; item: string }
  | { type: "leave-item" }
  /** To the next segment, or after a boss to the next stage. */
  | { type: "go-on"; slower?: boolean | undefined }
  | { type: "return" }
  /** Giving up inside a stage, which is a death. */
  | { type: "abandon" };

const LONGEST_ADVANCE = 60 * SECOND;

export const CLIMB_SHAPES: ActionShapes<ClimbAction> = {
  enter: { stage: "string", omen: "integer?", slower: "boolean?" },
  learn: { trait: "string" },
  forge: { item: "string" },
  advance: { ticks: "integer", walk: [-1, 0, 1, undefined], jump: "boolean?", dash: "boolean?" },
  pick: { card: "string" },
  reroll: {},
  equip: { item: "string" },
  "leave-item": {},
  "go-on": { slower: "boolean?" },
  return: {},
  abandon: {},
};

export function inStage({ phase }: Night): boolean {
  return phase === "fight" || phase === "rest";
}

export function itemPrice({ nightRules }: ClimbContent, { tier }: Item): number {
  return nightRules.itemPrice * tier;
}

export function afford({ wisps }: Night, price: number): Refusal | undefined {
  return wisps >= price ? undefined : refuse("night-wisps", { short: price - wisps });
}

const only = (allowed: boolean): Refusal | undefined => (allowed ? undefined : refuse("not-now"));

function villageRefusal(
  content: ClimbContent,
  night: Night,
  action: ClimbAction & { type: "enter" | "learn" | "forge" },
): Refusal | undefined {
  if (action.type === "enter") {
    const index = content.nightStages.findIndex(({ id }) => id === action.stage);
    const before = content.nightStages[index - 1];
    const { omen = 0 } = action;
    if (index < 0) return refuse("night-unknown", { id: action.stage });
    if (before && !night.cleared.includes(before.id)) return refuse("night-locked");
    return omen >= 0 && omen <= night.omens ? undefined : refuse("night-omen");
  }
  if (action.type === "learn") {
    const trait = findEntry(content.traits, action.trait);
    if (!trait) return refuse("night-unknown", { id: action.trait });
    const cost = trait.costs[night.kit.traits[trait.id] ?? 0];
    return cost === undefined ? refuse("night-mastered") : afford(night, cost);
  }
  const item = findEntry(content.items, action.item);
  if (!item) return refuse("night-unknown", { id: action.item });
  if (!night.known.includes(item.id)) return refuse("night-never-worn");
  return night.kit.gear[item.part] === item.id
    ? refuse("night-worn")
    : afford(night, itemPrice(content, item));
}

export function climbRefusal(content: ClimbContent, night: Night, action: ClimbAction): Refusal | undefined {
  const { phase, choice, climb } = night;
  switch (action.type) {
    case "enter":
    case "learn":
    case "forge":
      return only(phase === "village") ?? villageRefusal(content, night, action);
    case "advance":
      if (action.ticks < 1 || action.ticks > LONGEST_ADVANCE)
        return refuse("night-ticks", { most: LONGEST_ADVANCE });
      return only(phase === "fight" && !choice);
    case "pick":
      return only(choice?.of === "card" && choice.offer.includes(action.card));
    case "reroll":
      return only(choice?.of === "card") ?? (climb?.rerolls ? undefined : refuse("night-no-rerolls"));
    case "equip":
      return only(!!choice && choice.of !== "card" && choice.offer.includes(action.item));
    case "leave-item":
      return only(!!choice && choice.of !== "card");
    case "go-on":
      if (choice || !climb || (phase !== "rest" && phase !== "crossroads")) return refuse("not-now");
      return phase === "rest" || stageAfter(content, climb.stage) ? undefined : refuse("night-summit");
    case "return":
      return only(!choice && (phase === "crossroads" || phase === "dead"));
    case "abandon":
      return only(inStage(night));
  }
}

const STRIDE = 12;
const PRESSES: Controls[] = [{}, { walk: 1 }, { walk: -1 }, { walk: 0 }, { jump: true }, { dash: true }];

export function climbActions(content: ClimbContent, night: Night): ClimbAction[] {
  if (night.phase === "fight" && !night.choice)
    return PRESSES.map((controls) => ({ type: "advance", ticks: STRIDE, ...controls }));
  const omens = Array.from({ length: night.omens }, (_, index) => ({ omen: index + 1 }));
  const offer = night.choice?.offer ?? [];
  const all: ClimbAction[] = [
    ...content.nightStages.flatMap(({ id }) =>
      [{}, ...omens].map((omen) => ({ type: "enter", stage: id, ...omen }) as const),
    ),
    ...content.traits.map(({ id }) => ({ type: "learn", trait: id }) as const),
    ...night.known.map((item) => ({ type: "forge", item }) as const),
    ...offer.map((card) => ({ type: "pick", card }) as const),
    ...offer.map((item) => ({ type: "equip", item }) as const),
    ...(["reroll", "leave-item", "go-on", "return"] as const).map((type) => ({ type })),
  ];
  return all.filter((action) => !climbRefusal(content, night, action));
}
