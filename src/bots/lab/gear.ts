// Devices and tools, as far as bots use them.

import { entry } from "../../engine/entries.js";
import type { LabAction } from "../../engine/lab/actions.js";
import { gemsLeft } from "../../engine/lab/board/finds.js";
import { placeRefusal } from "../../engine/lab/board/scene.js";
import type { LabContent, Tool } from "../../engine/lab/content.js";
import { lawsOf } from "../../engine/lab/laws.js";
import type { Point } from "../../engine/lab/physics/pixels.js";
import { makeMove, scratchCopy } from "../../engine/lab/scoring/pour.js";
import { likelyColumn } from "../../engine/lab/shop/replay.js";
import type { LabState } from "../../engine/lab/state.js";

/** Each device that can be moved, put where it has most to work on. */
export function placings(content: LabContent, state: LabState): LabAction[] {
  const laws = lawsOf(content, state);
  return state.table.devices.flatMap(({ id }, device) => {
    const x = likelyColumn(content, laws, state.table, id);
    return x === undefined || placeRefusal(content, state, device, x) ? [] : { type: "place", device, x };
  });
}

/** Those whose use needs no judgement: one more pour, or a blast that is sure to free a gem. */
export const isSure = ({ effects, stroke }: Tool): boolean =>
  !!effects?.some(({ pours }) => pours) || stroke?.act === "blast";

/** A tool to use before the round's last pour. With `mayTry`, also any that is seen on a copy to free a gem. */
export function lastResort(content: LabContent, state: LabState, mayTry: boolean): LabAction | undefined {
  if (state.table.pours > 1) return undefined;
  const gems = gemsLeft(content, state.table);
  const uses = state.tools.flatMap((id, tool): LabAction[] => {
    const held = entry(content.tools, id);
    if (!held.stroke) return isSure(held) ? [{ type: "use", tool }] : [];
    const frees = ({ x, y }: Point): boolean =>
      makeMove(content, scratchCopy(state), { tool: id, x, y }).tally.freed.length > 0;
    return gems
      .filter((gem) => isSure(held) || (mayTry && frees(gem)))
      .map(({ x, y }) => ({ type: "use", tool, x, y }));
  });
  return uses[0];
}
