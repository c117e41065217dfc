// Playing a round by the words alone: each gem in turn, with the vial that matches its sign and setting, from straight
// above. It measures what the list of gems is worth without a look at the beaker.

import type { LabAction } from "../../engine/lab/actions.js";
import { portionOf } from "../../engine/lab/aim.js";
import { gemsLeft, settingOf } from "../../engine/lab/board/finds.js";
import { aimDown } from "../../engine/lab/board/proof.js";
import type { LabContent } from "../../engine/lab/content.js";
import { partnersOf } from "../../engine/lab/foresight/partners.js";
import { lawsOf } from "../../engine/lab/laws.js";
import { WIDTH } from "../../engine/lab/physics/grid.js";
import type { LabState } from "../../engine/lab/state.js";
import { highest, kinship, pourOf } from "./sight.js";

export function matchPour(content: LabContent, state: LabState): LabAction {
  const { hand, beaker } = state.table;
  const gems = gemsLeft(content, state.table).sort((a, b) => a.x - b.x);
  const matches = gems.flatMap((gem) =>
    hand.flatMap((card) => {
      const laws = lawsOf(content, state, card);
      const reaction = partnersOf(content, portionOf(content, laws, card).material, laws).get(
        settingOf(content, beaker, gem).id,
      );
      return reaction && reaction.family === gem.family ? { card, x: gem.x + 1 } : [];
    }),
  );
  const { card, x } = matches[0] ?? {
    card: highest(hand, (each) => kinship(content, each, state.cards)),
    x: (gems[0]?.x ?? WIDTH / 2) + 1,
  };
  return pourOf(state, { card, ...aimDown(content, lawsOf(content, state, card), beaker, x) });
}
