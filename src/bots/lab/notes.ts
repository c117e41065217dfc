// What one run tells about balance.
import { entry } from "../../engine/entries.js";
import { type Big, big } from "../../engine/lab/big.js";
import type { LabContent } from "../../engine/lab/content.js";
import { buyRefusal } from "../../engine/lab/shop/shop.js";
import type { LabParts, LabState } from "../../engine/lab/state.js";
import { ARCHETYPES, type Archetype } from "../../engine/lab/vocabulary.js";
import { best, sum } from "../../engine/numbers.js";
import type { Watcher } from "../study.js";

/** The goods that are judged one by one. An object is named `kind:id`. */
export const OBJECT_KINDS = ["catalyst", "voucher", "mod", "beaker", "vial"] as const;

export interface LabNotes {
  /** For each object, the times that it was offered and taken. */
  offers: Record<string, [offered: number, taken: number]>;
  /** For each object, the rounds that had been played when it was first taken. */
  takenAfter: Record<string, number>;
  shops: { bought: number; rerolls: number; affordable: boolean }[];
  /** The catalysts in each round, its best pour as a power of ten, and the vial that made it. */
  rounds: { build: string[]; power: number; vial?: string | undefined }[];
  /** Where the run ended, and with what. */
  ante: number;
  archetype: Archetype | null;
}

/** The archetype that most was paid for among the catalysts held. Chips scored settle a tie. */
export function archetypeOf(content: LabContent, { catalysts, chipsBy }: LabState): Archetype | null {
  const held = catalysts.map(({ id }) => entry(content.catalysts, id));
  const paid = (archetype: Archetype): number =>
    sum(held, ({ archetypes, price }) => (archetypes.includes(archetype) ? price / archetypes.length : 0));
  const most = Math.max(...ARCHETYPES.map(paid));
  const chips = (archetype: Archetype): number =>
    sum(Object.entries(chipsBy), ([id, scored]) =>
      entry(content.reactions, id).family === archetype ? scored : 0,
    );
  return (
    best(
      ARCHETYPES.filter((archetype) => most > 0 && paid(archetype) === most),
      chips,
    ) ?? null
  );
}

const powerOf = ({ m, e }: Big): number => Math.round((Math.log10(m + 1) + e) * 1000) / 1000;
const isObject = (label: string): boolean => OBJECT_KINDS.some((kind) => label.startsWith(`${kind}:`));

export function watchLab(content: LabContent): Watcher<LabParts, LabNotes> {
  const notes: LabNotes = { offers: {}, takenAfter: {}, shops: [], rounds: [], ante: 1, archetype: null };
  let affordable = false;
  function offer(label: string): void {
    notes.offers[label] ??= [0, 0];
    notes.offers[label][0]++;
  }
  function take(label: string): void {
    notes.offers[label] ??= [0, 0];
    notes.offers[label][1]++;
    notes.takenAfter[label] ??= notes.rounds.length;
  }
  function endRound({ catalysts }: LabState, { table }: LabState): void {
    const { score = big(0), card } = best(table.tallies, (tally) => powerOf(tally.score)) ?? {};
    notes.rounds.push({ build: catalysts.map(({ id }) => id), power: powerOf(score), vial: card?.vial });
  }
  return {
    step(action, { state, events }, before) {
      if (before.phase === "round" && state.phase !== "round") endRound(before, state);
      if (state.phase === "shop" && (before.phase === "cleared" || before.phase === "visitor"))
        affordable = state.shop.offers.some((_, at) => !buyRefusal(content, state, at));
      if (state.phase === "pack") for (const { vial } of state.pack.cards) offer(`vial:${vial}`);
      if (state.visit && before.phase === "cleared") offer(`catalyst:${state.visit.gift}`);
      const picked = action.type === "pick" && before.pack.cards[action.choice];
      if (picked) take(`vial:${picked.vial}`);
      for (const event of events) {
        if (event.type === "gained" && isObject(`${event.goods.kind}:`))
          take(`${event.goods.kind}:${event.goods.id}`);
        if (event.type !== "shopLeft") continue;
        notes.shops.push({ bought: event.bought.length, rerolls: event.rerolls, affordable });
        for (const label of event.offered.filter(isObject)) offer(label);
      }
    },
    notes: (state) => ({ ...notes, ante: state.ante, archetype: archetypeOf(content, state) }),
  };
}
