// Where a pour is worth trying, and the search that proves a puzzle.

import { type Aim, aimAt, materialsIn, mouthOf, type Scene, trialOf } from "../aim.js";
import { distinct } from "../cards.js";
import type { LabContent } from "../content.js";
import { partnersOf } from "../foresight/partners.js";
import { arc, HEIGHT } from "../physics/grid.js";
import type { Point } from "../physics/pixels.js";
import { runTrial } from "../physics/pouring.js";
import { DRIFT } from "../physics/trial.js";
import type { Card } from "../state.js";
import type { Laws } from "../vocabulary.js";
import { fallen, floorUnder, gemsLeft, lookInto, surfaceOver } from "./finds.js";

export type Pour = Aim & { card: Card };

function after(content: LabContent, laws: Laws, scene: Scene, pour: Pour): Scene {
  const { beaker, freed } = runTrial(content, trialOf(content, laws, scene, pour.card, pour));
  const finds = scene.finds.map((find) =>
    freed.some(({ x, y }) => x === find.x && y === find.y) ? { ...find, freed: true } : find,
  );
  return { beaker, finds: fallen(content, { ...scene, beaker, finds }), devices: scene.devices };
}

export const without = (cards: readonly Card[], card: Card): Card[] =>
  cards.toSpliced(cards.indexOf(card), 1);

/** Whether a stream of this card would meet, in this column, something that it reacts with. */
export function meetsPartner(
  content: LabContent,
  laws: Laws,
  beaker: string,
  card: Card,
  x: number,
): boolean {
  const at = lookInto(content, beaker);
  const poured = materialsIn(content, laws, card).map((material) => partnersOf(content, material, laws));
  for (let y = floorUnder(content, beaker, { x, y: 0 }) + 1; y < HEIGHT; y++) {
    for (const column of [x - 2, x, x + 2]) {
      const { id } = at(column, y);
      if (poured.some((partners) => partners.has(id))) return true;
    }
  }
  return false;
}

/** A column's stream comes down on what is highest in it. */
export const aimDown = (content: LabContent, laws: Laws, beaker: string, x: number): Aim =>
  aimAt(laws, { x, y: floorUnder(content, beaker, { x, y: 0 }) });

/** The aims that come down on this column's gem from each side, at full tilt. */
export function slantsAt(content: LabContent, laws: Laws, beaker: string, gem: Point): Aim[] {
  const { min, max } = mouthOf(laws);
  const y = surfaceOver(content, beaker, gem);
  return [-laws.tilt, laws.tilt]
    .map((angle) => ({ x: gem.x + 1 - arc((angle + laws.wind) * DRIFT, y), angle }))
    .filter(({ x, angle }) => angle !== 0 && x >= min && x <= max);
}

/** Every order of these vials at every one of these aims, until one frees all the gems. */
export function solve(
  content: LabContent,
  laws: Laws,
  scene: Scene,
  hand: readonly Card[],
  aims: readonly Aim[],
): Pour[] | undefined {
  if (gemsLeft(content, scene).length === 0) return [];
  for (const card of distinct(hand)) {
    for (const aim of aims) {
      const pour = { card, ...aim };
      const rest = solve(content, laws, after(content, laws, scene, pour), without(hand, card), aims);
      if (rest) return [pour, ...rest];
    }
  }
  return undefined;
}
