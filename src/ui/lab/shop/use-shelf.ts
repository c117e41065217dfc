import { useState } from "react";
import type { LabState } from "../../../engine/lab/state.js";
import type { Idea } from "../../../text/guide.js";
import { waitingInLab } from "../../../text/lab/introductions.js";
import { unmetIn } from "../../../text/lab/named-ideas.js";
import type { ShopItem } from "../../../text/lab/shop-items.js";
import type { NewIdea } from "../../kit/new-idea.js";
import { useDescriber } from "../use-describer.js";
import { useLabIdea } from "../use-new-idea.js";

interface Shelf {
  /** The place of the chosen item, or -1. */
  at: number;
  choose(at: number): void;
  introduction: NewIdea;
  /** The chosen card names more new ideas. Each has a note, and its text comes with the last. */
  isWithheld: boolean;
  nextNote(): void;
}

/** Which of the shop's items is chosen, and the idea that comes with it. */
export function useShelf(state: LabState, items: readonly ShopItem[], isCovered: boolean): Shelf {
  const { words } = useDescriber();
  const unmetOf = (item: ShopItem | undefined): Idea[] => (item?.card ? unmetIn(words, item.card.goods) : []);
  const placed = (at: number): { at: number; id: string | undefined } => ({ at, id: items[at]?.id });
  // The shop's own note comes first, so it opens on a card that needs none. If all of them do, none is chosen.
  const [choice, setChoice] = useState(() => {
    const hasNote = items.some(({ card }) => card) && waitingInLab(words, state).length > 0;
    return placed(hasNote ? items.findIndex((item) => item.card && unmetOf(item).length === 0) : 0);
  });
  const [step, setStep] = useState(0);
  // An introduction may put another card before the chosen one.
  const moved = items.findIndex(({ id, card }, place) => place >= choice.at && card && id === choice.id);
  const at = moved >= 0 ? moved : Math.min(choice.at, items.length - 1);
  const unmet = unmetOf(items[at]);
  return {
    at,
    choose: (to) => setChoice(placed(to)),
    introduction: useLabIdea(state, isCovered, { id: `${items[at]?.id} ${step}`, unmet }),
    isWithheld: unmet.length > 0,
    nextNote: () => setStep(step + 1),
  };
}
