// The marked things on a board.

import { entry } from "../../entries.js";
import { memo } from "../../memo.js";
import { clamp } from "../../numbers.js";
import type { Scene } from "../aim.js";
import { familiesFreeing } from "../aim.js";
import type { LabContent, Material } from "../content.js";
import { chemistryOf, materialIn } from "../physics/chemistry.js";
import { cellAt, cellsOf, HEIGHT, WIDTH } from "../physics/grid.js";
import type { Point } from "../physics/pixels.js";
import { FIND_SIZE } from "../physics/trial.js";
import type { PlacedFind } from "../state.js";
import type { Laws } from "../vocabulary.js";

const resting = memo<Int32Array>(32);

/** The material at each point of a beaker at rest. Outside it is wall. */
export function lookInto(content: LabContent, beaker: string): (x: number, y: number) => Material {
  const chemistry = chemistryOf(content);
  const cells = resting(content, beaker, () => cellsOf(beaker, chemistry));
  return (x, y) => materialIn(chemistry, cells, cellAt(clamp(x, -1, WIDTH), clamp(y, -1, HEIGHT)));
}

export const isEmpty = ({ state }: Material): boolean => state === "air" || state === "gas";

/** The last empty row on the way down from this point. */
export function floorUnder(content: LabContent, beaker: string, { x, y }: Point): number {
  const at = lookInto(content, beaker);
  let row = y;
  while (isEmpty(at(x, row + 1))) row++;
  return row;
}

/** The first empty row on the way up from a find. */
export function surfaceOver(content: LabContent, beaker: string, { x, y }: Point): number {
  const at = lookInto(content, beaker);
  let row = y + 1;
  while (row > 0 && !isEmpty(at(x, row))) row--;
  return row;
}

/** What a find multiplies by under these laws, or 1. */
export function timesOf(content: LabContent, laws: Laws, find: string): number {
  const { times = 1 } = entry(content.finds, find);
  return 1 + Math.round((times - 1) * laws.gemPower) / 100;
}

/** A find that multiplies. */
export const isGem = ({ finds }: LabContent, { id }: Pick<PlacedFind, "id">): boolean =>
  entry(finds, id).times !== undefined;

/** A gem that no matching vial frees from straight above. */
export const isGuarded = ({ labRules }: LabContent, { id }: Pick<PlacedFind, "id">): boolean =>
  id === labRules.guarded.find;

/** A gem's own sweep, before any law. A crack takes it away. */
export function figureOf({ labRules }: LabContent, { id, sweep }: PlacedFind): number {
  return (id === labRules.crackedGem ? undefined : sweep) ?? Math.min(...labRules.sweeps);
}

/** What a pour that ends the board on this gem is multiplied by, beyond the gems themselves. */
export function sweepTimes(content: LabContent, laws: Laws, gem: PlacedFind): number {
  return Math.round(figureOf(content, gem) * laws.sweep) / 100;
}

export const gemsLeft = (content: LabContent, { finds }: Pick<Scene, "finds">): PlacedFind[] =>
  finds.filter((find) => !find.freed && isGem(content, find));

/** The finds, with those that nothing holds any more dropped onto what lies below. */
export function fallen(content: LabContent, { beaker, finds }: Scene): PlacedFind[] {
  if (finds.every(({ freed }) => freed)) return finds;
  const at = lookInto(content, beaker);
  const isClear = (x: number, y: number): boolean => isEmpty(at(x, y)) && isEmpty(at(x + 1, y));
  return finds.map((find) => {
    let { y } = find;
    if (find.freed || !isClear(find.x, y) || !isClear(find.x, y + 1)) return find;
    while (isClear(find.x, y + FIND_SIZE)) y++;
    return y === find.y ? find : { ...find, y };
  });
}

/** What a find lies in, or else what it rests on. */
export function settingOf(content: LabContent, beaker: string, { x, y }: Point): Material {
  const at = lookInto(content, beaker);
  return [at(x, y + 1), at(x + 1, y + 1)].find((each) => !isEmpty(each)) ?? at(x, y + FIND_SIZE);
}

/** The finds after a move from the scene `before`, with each gem that has lost its setting marked loose. */
export function loosened(content: LabContent, before: Scene, { beaker, finds }: Scene): PlacedFind[] {
  return finds.map((find, at) => {
    const holds =
      find.freed ||
      !find.family ||
      settingOf(content, beaker, find) === settingOf(content, before.beaker, before.finds[at] ?? find);
    return holds ? find : { ...find, loose: true };
  });
}

/** Whether the reaction frees the find whole. */
export function isFreedBy(content: LabContent, laws: Laws, find: PlacedFind, reaction: string): boolean {
  const { family } = entry(content.reactions, reaction);
  return !!family && (familiesFreeing(laws, find)?.includes(family) ?? true);
}

/** What the freed gems multiply the next pour by, all together. */
export function gemFactor(content: LabContent, laws: Laws, { finds }: Scene): number {
  const factors = finds.map((find) => (find.freed && !laws.fleeting ? timesOf(content, laws, find.id) : 1));
  return Math.round(factors.reduce((product, factor) => product * factor, 1) * 100) / 100;
}
