// Buying a catalyst with every slot full: one is sold to make room.

import type { Refusal } from "../../engine/game.js";
import { scratchCopy } from "../../engine/lab/scoring/pour.js";
import { buyRefusal, sell, slotRefusal } from "../../engine/lab/shop/shop.js";
import { salePrice } from "../../engine/lab/shop/stock.js";
import type { LabState } from "../../engine/lab/state.js";
import { gold, prose } from "../spans.js";
import { THEME } from "../theme.js";
import type { Choice, RunHandle } from "./choice.js";
import { type Describer, dollars } from "./describer.js";
import { changeOf } from "./goods.js";

function tradeRefusal(
  { content }: Describer,
  state: LabState,
  offer: number,
  slot: number,
): Refusal | undefined {
  const draft = { content, state: scratchCopy(state), events: [] };
  return sell(draft, slot) ?? buyRefusal(content, draft.state, offer);
}

/** Whether this offer needs a slot, and some sale would give it both the slot and the money. */
export const canTrade = (words: Describer, state: LabState, offer: number): boolean =>
  state.shop.offers[offer]?.kind === "catalyst" &&
  !!slotRefusal(words.content, state, state.shop.offers[offer]?.id) &&
  state.catalysts.some((_, slot) => !tradeRefusal(words, state, offer, slot));

export function tradeItems(words: Describer, { state, send }: RunHandle, offer: number): Choice[] {
  const goods = state.shop.offers[offer];
  return state.catalysts.map((held, slot): Choice => {
    const refusal = tradeRefusal(words, state, offer, slot);
    return {
      id: held.id,
      label: [words.catalyst(held.id), " ", words.growth(held)],
      right: gold(`+${dollars(salePrice(words.content, state, held))}`),
      refusal:
        refusal?.code === "lab-slots-full"
          ? words.t("lab.frees-no-slot")
          : refusal && words.t.refusal(refusal),
      about: (width) => [
        ...prose((goods && changeOf(words, state, goods, slot)) ?? "", width, THEME.sky),
        ...words.aboutCatalyst(held.id, width),
      ],
      run: () => send({ type: "sell", slot }).ok && send({ type: "buy", offer }),
    };
  });
}
