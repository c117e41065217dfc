// What the shop puts on its shelves, and what it asks for it.
import { entry } from "../../entries.js";
import { type Refusal, refuse } from "../../game.js";
import { pick, pickWeighted, randomInt, type Stream } from "../../random.js";
import { type Catalyst, type LabContent, OFFER_KINDS, type Vial } from "../content.js";
import { reachableReactions } from "../foresight/partners.js";
import { lawsOf } from "../laws.js";
import { isCatalystOpen, lockOn } from "../progress.js";
import type { Card, Goods, Held, LabState } from "../state.js";
import { RARITIES, type Rarity, TWEAKS, type Tweak } from "../vocabulary.js";

/** A reaction that the run has scored with is this many times as likely to be offered a level. */
const FAMILIAR = 4;

/** The ante whose toy is one that steers matter, and adds none. */
const STEERING_ANTE = 2;

function listPrice(content: LabContent, { kind, id = "" }: Goods): number {
  if (kind === "catalyst") return entry(content.catalysts, id).price;
  if (kind === "mod") return entry(content.vialMods, id).price;
  return kind === "tool" ? entry(content.tools, id).price : content.labRules.prices[kind];
}

export function priceOf(content: LabContent, state: LabState, goods: Goods): number {
  return Math.max(1, Math.round((listPrice(content, goods) * (100 - lawsOf(content, state).discount)) / 100));
}

export function moneyRefusal(content: LabContent, state: LabState, price: number): Refusal | undefined {
  const short = price - state.money - lawsOf(content, state).credit;
  return price > 0 && short > 0 ? refuse("lab-too-dear", { price, short }) : undefined;
}

export function salePrice(content: LabContent, state: LabState, { id, worth }: Held): number {
  // A refund is of today's price, or a discount would make buying and selling pay.
  if (lawsOf(content, state).refund) return priceOf(content, state, { kind: "catalyst", id }) + worth;
  return Math.max(1, entry(content.catalysts, id).price >> 1) + worth;
}

export function rerollPrice(content: LabContent, state: LabState): number {
  const { rerollCost, freeRerolls } = lawsOf(content, state);
  const paid = state.shop.rerolls - freeRerolls;
  return paid < 0 ? 0 : rerollCost + paid * content.labRules.prices.rerollStep;
}

/** The catalysts that are unlocked, and neither held nor among these goods. */
export function catalystPool(content: LabContent, state: LabState, taken: readonly Goods[] = []): Catalyst[] {
  return content.catalysts.filter(
    (catalyst) =>
      isCatalystOpen(content, state.unlocks, catalyst) &&
      ![...state.catalysts, ...taken].some(({ id }) => id === catalyst.id),
  );
}

/** It is seen at work in the beaker. */
export const isToy = ({ changes }: Catalyst): boolean =>
  !!(changes?.device?.length || changes?.impact?.length || changes?.shatter?.length);

/** What a place on the shelf is kept for, while there is any such catalyst. */
type Reserved = (catalyst: Catalyst) => boolean;

/** The changes that only count what has happened in another way. */
const BOOKKEEPING: readonly Tweak[] = ["mute", "alias", "boost"];

/** It changes what happens in the beaker. */
export const isPhysical = ({ changes }: Catalyst): boolean =>
  TWEAKS.some((name) => !BOOKKEEPING.includes(name) && changes?.[name]?.length);

/** A run's first shelf is all showpieces, with one place more. Later antes have one toy each, and every shop something physical. */
export function reservedPlaces(content: LabContent, state: LabState): Reserved[] {
  if (state.round !== 1) return [isPhysical];
  const steers = ({ changes }: Catalyst): boolean =>
    !!changes?.device?.some(({ id }) => entry(content.devices, id).material === undefined);
  if (state.ante > 1) return [state.ante === STEERING_ANTE ? steers : isToy];
  // The first needs no placing, and the second does.
  return Array.from(
    { length: lawsOf(content, state).shelf + 1 },
    (_, at) =>
      ({ showpiece, changes }) =>
        !!showpiece && (at > 1 || !!changes?.device === (at === 1)),
  );
}

function drawCatalyst(
  content: LabContent,
  state: LabState,
  taken: readonly Goods[],
  reserved: Reserved | undefined,
): string | undefined {
  const { rarityOdds, opens } = content.labRules;
  const all = catalystPool(content, state, taken);
  const pool = reserved && all.some(reserved) ? all.filter(reserved) : all;
  if (pool.every(({ showpiece }) => showpiece)) return pick(state.streams.shop, pool)?.id;
  const rare = state.ante < opens.rare ? 0 : lawsOf(content, state).rareOdds / 100;
  const odds = (rarity: Rarity): number =>
    pool.some((catalyst) => catalyst.rarity === rarity)
      ? rarityOdds[rarity] * (rarity === "rare" ? rare : 1)
      : 0;
  const rarity = pickWeighted(state.streams.shop, RARITIES, odds);
  return pick(
    state.streams.shop,
    pool.filter((catalyst) => catalyst.rarity === rarity),
  )?.id;
}

function drawLevel(
  content: LabContent,
  state: LabState,
  stream: Stream,
  taken: readonly (string | undefined)[],
): string | undefined {
  const reachable = reachableReactions(content, state.cards, lawsOf(content, state));
  // Boards bring materials that the deck lacks.
  const pool = content.reactions.filter(
    ({ id }) => !taken.includes(id) && (state.chipsBy[id] || reachable.some((each) => each.id === id)),
  );
  return pickWeighted(stream, pool, ({ id }) => (state.chipsBy[id] ? FAMILIAR : 1))?.id;
}

/** The goods that a reroll changes. */
export function drawShelf(content: LabContent, state: LabState, reserved: readonly Reserved[] = []): Goods[] {
  const { offerOdds, opens } = content.labRules;
  const stream = state.streams.shop;
  const shelf: Goods[] = [];
  const unseen = ({ id }: { id: string }): boolean => !shelf.some((goods) => goods.id === id);
  const draws = {
    catalyst: () => drawCatalyst(content, state, shelf, reserved[shelf.length]),
    level: () =>
      drawLevel(
        content,
        state,
        stream,
        shelf.map(({ id }) => id),
      ),
    mod: () => pick(stream, content.vialMods.filter(unseen))?.id,
    beaker: () =>
      pick(
        stream,
        content.beakers
          .filter(unseen)
          .filter(({ id }) => id !== state.shape && !lockOn(content, state.unlocks, "beakers", id)),
      )?.id,
  };
  const isOpen = (kind: keyof typeof draws): boolean =>
    (kind !== "mod" && kind !== "beaker") || state.ante >= opens[kind];
  for (let left = Math.max(reserved.length, lawsOf(content, state).shelf); left > 0; left--) {
    // The first place always holds a catalyst.
    const kind =
      shelf.length === 0 || reserved[shelf.length]
        ? "catalyst"
        : (pickWeighted(stream, OFFER_KINDS.filter(isOpen), (each) => offerOdds[each]) ?? "catalyst");
    const id = draws[kind]();
    if (id !== undefined) shelf.push({ kind, id });
  }
  return shelf;
}

export function drawVoucher(content: LabContent, { vouchers, streams }: LabState): string | null {
  const pool = content.vouchers.filter(
    ({ id, needs }) => !vouchers.includes(id) && (!needs || vouchers.includes(needs)),
  );
  return pick(streams.boss, pool)?.id ?? null;
}

export function vialsInPacks(content: LabContent, state: LabState): Vial[] {
  return content.vials.filter(
    ({ id, ante }) => ante <= state.ante && !lockOn(content, state.unlocks, "vials", id),
  );
}

export function drawPack(
  content: LabContent,
  state: LabState,
  kind: "vialPack" | "levelPack",
): LabState["pack"] {
  const { opens, modChance } = content.labRules;
  const stream = state.streams.pack;
  const cards: Card[] = [];
  const levels: string[] = [];
  for (let left = lawsOf(content, state).packSize; left > 0; left--) {
    if (kind === "levelPack") {
      const level = drawLevel(content, state, stream, levels);
      if (level) levels.push(level);
      continue;
    }
    const pool = vialsInPacks(content, state).filter(({ id }) => !cards.some(({ vial }) => vial === id));
    // What is new in this ante is what the player has been told to look for.
    const vial = pickWeighted(stream, pool, ({ ante }) => (ante === state.ante ? FAMILIAR : 1));
    const mod =
      state.ante >= opens.mod && randomInt(stream, 1, 100) <= modChance && pick(stream, content.vialMods);
    if (vial) cards.push({ vial: vial.id, ...(mod && { mod: mod.id }) });
  }
  return { cards, levels };
}
