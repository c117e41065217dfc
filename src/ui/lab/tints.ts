import { findEntry } from "../../engine/entries.js";
import type { LabContent } from "../../engine/lab/content.js";
import { memoBy } from "../../engine/memo.js";
import { sum } from "../../engine/numbers.js";
import type { Tints } from "../../text/lab/describer.js";
import { setApart } from "../contrast.js";
import { useApp } from "../host.js";

/** The materials' colours in high contrast. Those that are poured most choose first, and so stay nearest their own. */
export const tintsOf: (content: LabContent) => Tints = memoBy(
  ({ materials, vials, decks, devices }: LabContent) => {
    const poured = (id: string): number =>
      sum(decks, (deck) => deck.vials.filter((vial) => findEntry(vials, vial)?.material === id).length);
    // A creature is drawn as its marker, so its body needs no colour of its own.
    const bodies = devices.flatMap(({ kind, material }) => (kind === "creature" ? material : []));
    const inOrder = materials
      .filter(({ id, state }) => state !== "air" && !bodies.includes(id))
      .sort((a, b) => poured(b.id) - poured(a.id));
    const colours = setApart(inOrder.map(({ colours: [first = 0] }) => first));
    return new Map(inOrder.map(({ id }, at) => [id, colours[at] ?? 0]));
  },
);

/** Undefined with the usual palette. */
export function useTints(): Tints | undefined {
  const { content, settings } = useApp();
  return settings.highContrast ? tintsOf(content) : undefined;
}
