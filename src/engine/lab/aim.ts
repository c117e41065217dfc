// From a vial and an aim to the physics of a pour.

import { entry } from "../entries.js";
import { best, clamp, sum } from "../numbers.js";
import type { LabContent } from "./content.js";
import { chemistryLaws } from "./physics/chemistry.js";
import { arc, WIDTH } from "./physics/grid.js";
import type { Point } from "./physics/pixels.js";
import { runTrial } from "./physics/pouring.js";
import type { PlacedStroke } from "./physics/strokes.js";
import type { Lock } from "./physics/trial.js";
import { DRIFT, type Trial } from "./physics/trial.js";
import type { Card, PlacedFind, Table } from "./state.js";
import type { Archetype, Laws, Portion } from "./vocabulary.js";

export interface Aim {
  x: number;
  angle: number;
}

/** The columns that a vial can be held over. */
export function mouthOf({ mouth }: Laws): { min: number; max: number } {
  const min = Math.max(0, (WIDTH - mouth) >> 1);
  return { min, max: Math.min(WIDTH, min + mouth) - 1 };
}

/** What really comes out of a vial under these laws. */
export function portionOf(content: LabContent, laws: Laws, card: Card): Portion {
  const { material, amount } = entry(content.vials, card.vial);
  const percent = laws.amount + sum(laws.more, (more) => (more.material === material ? more.percent : 0));
  return {
    material: laws.convert.findLast(({ from }) => from === material)?.to ?? material,
    amount: Math.max(1, Math.floor((amount * percent) / 100)),
  };
}

/** All that comes out with this card, its own material first. */
export function materialsIn(content: LabContent, laws: Laws, card: Card): string[] {
  return [portionOf(content, laws, card), ...laws.lace, ...laws.chaser].map(({ material }) => material);
}

/** The straightest legal aim whose stream comes down on this point. Out of reach, it is the nearest. */
export function aimAt(laws: Laws, { x, y }: Point): Aim {
  const { min, max } = mouthOf(laws);
  const aims = Array.from({ length: laws.tilt * 2 + 1 }, (_, at) => {
    const angle = at - laws.tilt;
    const exact = x - arc((angle + laws.wind) * DRIFT, y);
    const column = clamp(exact, min, max);
    return { x: column, angle, cost: Math.abs(column - exact) * 4 + Math.abs(angle + laws.wind) };
  });
  const { x: column = x, angle = 0 } = best(aims, ({ cost }) => -cost) ?? {};
  return { x: column, angle };
}

/** What lies in a beaker. */
export type Scene = Pick<Table, "beaker" | "finds" | "devices">;

/** Nothing is poured: the beaker only settles. */
export function stillTrial({ labRules }: LabContent, laws: Laws, beaker: string): Trial {
  const { tickCap, base } = labRules;
  return {
    beaker,
    laws: chemistryLaws(laws),
    portions: [],
    laced: [],
    x: 0,
    angle: 0,
    nozzle: base.nozzle,
    tumble: false,
    cutoff: tickCap,
    tickCap,
    mirror: false,
    finds: [],
    reach: laws.reach,
    devices: [],
    impact: [],
    shatter: [],
  };
}

/** The beaker after a straight pour that the game makes itself, to prepare it. */
export function prepared(
  content: LabContent,
  laws: Laws,
  beaker: string,
  portion: Portion,
  x: number,
): string {
  return runTrial(content, { ...stillTrial(content, laws, beaker), portions: [portion], x }).beaker;
}

/** The families whose reactions free this find: its own, and any that also count as it. Undefined if all do. */
export function familiesFreeing({ alias }: Laws, { family }: PlacedFind): Archetype[] | undefined {
  return family && [family, ...alias.filter(({ as }) => as === family).map((each) => each.family)];
}

/** A gem that is freed only by a move aimed at it, and of a pour only by a reaction of the vial's own material. */
export const isSealed = ({ labRules }: LabContent, { id }: Pick<PlacedFind, "id">): boolean =>
  id === labRules.sealed.find;

/** What it takes to free a find in this trial. Undefined if nothing would. */
export function lockOf(content: LabContent, laws: Laws, find: PlacedFind, trial: Trial): Lock | undefined {
  if (find.freed) return undefined;
  const { x, y } = find;
  const families = find.loose ? undefined : familiesFreeing(laws, find);
  if (!isSealed(content, find)) return { x, y, families };
  const column = trial.stroke?.x ?? trial.x + arc(trial.angle * DRIFT, y);
  const isAimed = Math.abs(column - (x + 1)) <= content.labRules.sealed.within;
  return isAimed ? { x, y, families, reactant: trial.portions[0]?.material } : undefined;
}

const locksOf = (content: LabContent, laws: Laws, { finds }: Scene, trial: Trial): Lock[] =>
  finds.flatMap((find) => lockOf(content, laws, find, trial) ?? []);

export function trialOf(content: LabContent, laws: Laws, scene: Scene, card: Card, { x, angle }: Aim): Trial {
  const trial = stillTrial(content, laws, scene.beaker);
  trial.portions = [portionOf(content, laws, card), ...laws.chaser];
  trial.laced = laws.lace;
  trial.x = x;
  trial.angle = angle + laws.wind;
  trial.nozzle = laws.nozzle;
  trial.tumble = laws.tumble;
  trial.cutoff = laws.cutoff;
  trial.mirror = laws.mirror;
  trial.finds = locksOf(content, laws, scene, trial);
  trial.impact = laws.impact;
  trial.shatter = laws.shatter;
  trial.devices = scene.devices.flatMap(({ id, x, y, shut }) => {
    const { kind, material, amount, range } = entry(content.devices, id);
    return shut ? [] : { kind, material, amount, range, x, y };
  });
  return trial;
}

/** Devices rest while a tool is used. */
export function strokeTrial(content: LabContent, laws: Laws, scene: Scene, stroke: PlacedStroke): Trial {
  const trial = {
    ...stillTrial(content, laws, scene.beaker),
    cutoff: laws.cutoff,
    shatter: laws.shatter,
    stroke,
  };
  return { ...trial, finds: locksOf(content, laws, scene, trial) };
}
