// Tools: things on the belt that are used once, in a round, and cost no pour.
import { entry } from "../entries.js";
import { type Refusal, refuse } from "../game.js";
import { best } from "../numbers.js";
import type { LabAction } from "./actions.js";
import { floorUnder, isGem } from "./board/finds.js";
import { isSame } from "./cards.js";
import type { LabContent, Tool, TRICKS } from "./content.js";
import { HEIGHT, WIDTH } from "./physics/grid.js";
import { isInside } from "./physics/pixels.js";
import { FIND_SIZE } from "./physics/trial.js";
import { afterMove, fillHand, isTargetMet } from "./round.js";
import { roundFacts } from "./scoring/facts.js";
import { makeMove } from "./scoring/pour.js";
import { announce, applyAll } from "./scoring/triggers.js";
import type { Draft, LabState, PlacedFind, Table } from "./state.js";

type Use = Extract<LabAction, { type: "use" }>;
type Trick = (typeof TRICKS)[number];

/** What the player must point at to use it. */
export function targetOfTool({ stroke, trick }: Tool): "point" | "vial" | undefined {
  if ((stroke && stroke.act !== "flip") || trick === "lift") return "point";
  return trick === "twin" ? "vial" : undefined;
}

function nearestFind({ finds }: Table, { x = 0, y = 0 }: Use): PlacedFind | undefined {
  return best(
    finds.filter(({ freed }) => !freed),
    (find) => -Math.abs(find.x - x) - Math.abs(find.y - y),
  );
}

const TRICK_REFUSALS: Record<Trick, (table: Table, use: Use) => Refusal | undefined> = {
  undo: ({ beforePour }) => (beforePour ? undefined : refuse("lab-nothing-poured")),
  redeal: ({ pile, used }) => (pile.length + used.length > 0 ? undefined : refuse("lab-no-pile")),
  lift: (table, use) => (nearestFind(table, use) ? undefined : refuse("lab-no-find")),
  twin: ({ hand }, { vial = 0 }) =>
    hand[vial] ? undefined : refuse("lab-no-vial", { last: hand.length - 1 }),
};

const TRICK_EFFECTS: Record<Trick, (draft: Draft, use: Use) => void> = {
  /** What the pour paid or grew stays, so a find that paid stays freed. */
  undo({ content, state }) {
    const { table } = state;
    const [before, tally] = [table.beforePour, table.tallies.pop()];
    if (!before || !tally?.card) return;
    table.moves.pop();
    table.finds = before.finds.map((find, at) =>
      isGem(content, find) ? find : { ...find, freed: !!table.finds[at]?.freed },
    );
    Object.assign(table, {
      beaker: before.beaker,
      score: before.score,
      pours: table.pours + 1,
      beforePour: null,
    });
    const { card } = tally;
    const heap = [table.used, table.pile].find((cards) => cards.some((each) => isSame(each, card)));
    table.hand.push(
      ...(heap?.splice(
        heap.findLastIndex((each) => isSame(each, card)),
        1,
      ) ?? []),
    );
  },
  redeal(draft) {
    const { table } = draft.state;
    const old = table.hand.splice(0);
    fillHand(draft);
    table.used.push(...old);
    fillHand(draft);
  },
  lift({ content, state: { table } }, use) {
    const lifted = nearestFind(table, use);
    const top = (x: number): number =>
      Math.max(0, floorUnder(content, table.beaker, { x, y: 0 }) - FIND_SIZE + 1);
    table.finds = table.finds.map((find) => (find === lifted ? { ...find, y: top(find.x) } : find));
    table.beforePour = null;
  },
  twin({ state }, { vial = 0 }) {
    const copy = state.table.hand.slice(vial, vial + 1);
    state.table.hand.push(...copy);
    state.cards.push(...copy);
  },
};

/** With no place or vial, it is judged as if one were still to be chosen. */
export function toolRefusal(content: LabContent, state: LabState, use: Use): Refusal | undefined {
  const id = state.tools[use.tool];
  if (id === undefined) return refuse("lab-no-tool");
  const { trick } = entry(content.tools, id);
  if (!isInside(use.x ?? 0, use.y ?? 0))
    return refuse("lab-off-beaker", { right: WIDTH - 1, bottom: HEIGHT - 1 });
  return trick && TRICK_REFUSALS[trick](state.table, use);
}

export function applyTool(draft: Draft, use: Use): Refusal | undefined {
  const { content, state, events } = draft;
  const refusal = toolRefusal(content, state, use);
  const id = state.tools[use.tool];
  if (refusal || id === undefined) return refusal;
  const tool = entry(content.tools, id);
  const target = targetOfTool(tool);
  if (target === "point" && (use.x === undefined || use.y === undefined)) return refuse("lab-needs-point");
  if (target === "vial" && use.vial === undefined) return refuse("lab-needs-vial");
  state.tools.splice(use.tool, 1);
  events.push({ type: "used", tool: id });
  if (tool.primes) state.table.primed.push(id);
  if (tool.trick) TRICK_EFFECTS[tool.trick](draft, use);
  const lines = tool.effects ? applyAll(roundFacts(content, state), tool.effects, "tool", id) : [];
  if (lines.length > 0) events.push({ type: "fired", lines });
  announce(draft, "tool");
  if (!tool.stroke) return undefined;
  const { x = 0, y = 0 } = use;
  const isPlayingOn = isTargetMet(state);
  const { trial, ticks, tally, facts } = makeMove(content, state, { tool: id, x, y });
  state.table.beforePour = null;
  events.push({ type: "worked", x, y, trial, ticks, tally });
  afterMove(draft, tally, facts, isPlayingOn);
  return undefined;
}

export const toolSalePrice = (content: LabContent, id: string): number =>
  Math.max(1, entry(content.tools, id).price >> 1);

export function sellTool({ content, state }: Draft, tool: number): Refusal | undefined {
  const id = state.tools[tool];
  if (id === undefined) return refuse("lab-no-tool");
  state.tools.splice(tool, 1);
  state.money += toolSalePrice(content, id);
  return undefined;
}
