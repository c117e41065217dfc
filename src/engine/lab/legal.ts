// The actions that can be taken now. Of the places in the beaker, it lists the spots and the finds.
import { entry } from "../entries.js";
import type { Refusal } from "../game.js";
import type { LabAction } from "./actions.js";
import { placeRefusal } from "./board/scene.js";
import type { LabContent } from "./content.js";
import { isTargetMet, pourRefusal, spotsOf, swapRefusal } from "./round.js";
import { beginRefusal } from "./run.js";
import { cutRefusal } from "./shop/cut.js";
import { buyRefusal, discardRefusal, rerollRefusal, sellRefusal } from "./shop/shop.js";
import { skipRefusal } from "./shop/skip.js";
import { acceptRefusal } from "./shop/visitor.js";
import type { LabState } from "./state.js";
import { targetOfTool, toolRefusal } from "./tools.js";

const GIVE_UP: LabAction = { type: "giveUp" };
const places = (list: readonly unknown[]): number[] => list.map((_, index) => index);
const unless = (refusal: Refusal | undefined, action: LabAction): LabAction[] => (refusal ? [] : [action]);

function toolActions(content: LabContent, state: LabState): LabAction[] {
  const { finds, hand } = state.table;
  const targets = {
    point: finds.filter(({ freed }) => !freed).map(({ x, y }) => ({ x, y })),
    vial: places(hand).map((vial) => ({ vial })),
  };
  return state.tools.flatMap((id, tool) => {
    const target = targetOfTool(entry(content.tools, id));
    return (target ? targets[target] : [{}]).flatMap((at) => {
      const use = { type: "use", tool, ...at } as const;
      return unless(toolRefusal(content, state, use), use);
    });
  });
}

function deviceActions(content: LabContent, state: LabState): LabAction[] {
  return state.table.devices.flatMap(({ fixed }, device): LabAction[] => [
    ...spotsOf(content, state).flatMap((x) =>
      unless(placeRefusal(content, state, device, x), { type: "place", device, x }),
    ),
    ...(fixed ? [] : [{ type: "shut", device } as const]),
  ]);
}

export function legalActions(content: LabContent, state: LabState): LabAction[] {
  const sales = (): LabAction[] =>
    places(state.catalysts).flatMap((slot) =>
      unless(sellRefusal(content, state, slot), { type: "sell", slot }),
    );
  switch (state.phase) {
    case "setup": {
      const begins = content.decks.flatMap(({ id: deck }) =>
        content.stakes.flatMap(({ id: stake }) =>
          unless(beginRefusal(content, state.unlocks, deck, stake), { type: "begin", deck, stake }),
        ),
      );
      return [
        ...begins,
        { type: "tutorial" },
        ...content.puzzles.map(({ id }): LabAction => ({ type: "puzzle", id })),
      ];
    }
    case "round": {
      const aims = spotsOf(content, state).flatMap((x) => [0, -2, 2].map((angle) => ({ x, angle })));
      const pours = places(state.table.hand).flatMap((vial) =>
        aims.flatMap((aim) => unless(pourRefusal(content, state, vial, aim), { type: "pour", vial, ...aim })),
      );
      const swaps = places(state.table.hand).flatMap((vial) =>
        unless(swapRefusal(state, vial), { type: "swap", vial }),
      );
      const ends: LabAction[] = isTargetMet(state) ? [{ type: "continue" }, GIVE_UP] : [GIVE_UP];
      return [...pours, ...swaps, ...toolActions(content, state), ...deviceActions(content, state), ...ends];
    }
    case "shop": {
      const buys = state.shop.offers.flatMap(({ kind }, offer) =>
        kind === "mod"
          ? places(state.cards).flatMap((vial) =>
              unless(buyRefusal(content, state, offer, vial), { type: "buy", offer, vial }),
            )
          : unless(buyRefusal(content, state, offer), { type: "buy", offer }),
      );
      const discards = places(state.cards).flatMap((vial) =>
        unless(discardRefusal(content, state, vial), { type: "discard", vial }),
      );
      return [
        { type: "continue" },
        ...buys,
        ...unless(rerollRefusal(content, state), { type: "reroll" }),
        ...sales(),
        ...discards,
        ...places(state.next?.finds ?? []).flatMap((gem) =>
          unless(cutRefusal(content, state, gem), { type: "cut", gem }),
        ),
        ...unless(skipRefusal(content, state), { type: "skip" }),
        ...places(state.tools).map((tool): LabAction => ({ type: "sellTool", tool })),
        ...places(state.catalysts.slice(1)).map((to): LabAction => ({ type: "move", slot: to + 1, to })),
        GIVE_UP,
      ];
    }
    case "pack":
      return [
        ...places([...state.pack.cards, ...state.pack.levels]).map(
          (choice): LabAction => ({ type: "pick", choice }),
        ),
        { type: "continue" },
        GIVE_UP,
      ];
    case "visitor":
      return [
        { type: "continue" },
        ...unless(acceptRefusal(content, state), { type: "accept" }),
        ...sales(),
        GIVE_UP,
      ];
    case "cleared":
      return [{ type: "continue" }, GIVE_UP];
    case "solved":
    case "unsolved":
      return [{ type: "continue" }, { type: "puzzle", id: state.puzzle ?? "" }];
    case "won":
      return [{ type: "endless" }];
    case "lost":
      return [];
  }
}
