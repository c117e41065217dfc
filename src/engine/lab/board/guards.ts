// Guards: small drawings that the deal builds over a gem, so that the vial which matches it cannot just be dropped on it.

import { pick, pickWeighted, random, type Stream } from "../../random.js";
import type { Scene } from "../aim.js";
import type { Guard, LabContent } from "../content.js";
import { partnersOf } from "../foresight/partners.js";
import { chemistryOf } from "../physics/chemistry.js";
import { AIR, cellAt, cellsOf, pack, WALL } from "../physics/grid.js";
import { isInside } from "../physics/pixels.js";
import type { PlacedFind } from "../state.js";
import type { Laws } from "../vocabulary.js";
import { BROUGHT, type Mark, marksOf, mirrored, optionsFor, SIGNS } from "./drawing.js";
import { settingOf, surfaceOver } from "./finds.js";

/** Rows of pixels that are kept clear for the stream. */
const HEADROOM = 4;
/** The share of a guard's signs that must find room. */
const LEAST_BUILT = 0.8;

export interface Builder {
  content: LabContent;
  laws: Laws;
  stream: Stream;
  /** The materials of the deck's vials. */
  deck: readonly string[];
  guards: readonly Guard[];
}

/** The marks of a drawing, moved so that its `*` is just above the gem's setting. */
function marksOver(content: LabContent, rows: readonly string[], beaker: string, gem: PlacedFind): Mark[] {
  const marks = marksOf(rows);
  const anchor = marks.find(({ sign }) => sign === SIGNS.gem) ?? gem;
  const [across, down] = [gem.x - anchor.x, ((surfaceOver(content, beaker, gem) - 1) & ~1) - anchor.y];
  return marks.flatMap((mark) => (mark === anchor ? [] : { ...mark, x: mark.x + across, y: mark.y + down }));
}

/** The beaker with these marks painted into its air, if there is room. */
function built(
  content: LabContent,
  beaker: string,
  marks: readonly Mark[],
  chosen: ReadonlyMap<string, string>,
): string | undefined {
  const chemistry = chemistryOf(content);
  const cells = cellsOf(beaker, chemistry);
  const fitting = marks.filter(({ x, y }) => isInside(x, y) && cells[cellAt(x, y)] === AIR);
  if (fitting.length < marks.length * LEAST_BUILT || fitting.some(({ y }) => y < HEADROOM)) return undefined;
  for (const { sign, x, y } of fitting) {
    const material = sign === SIGNS.wall ? WALL : (chemistry.numbers.get(chosen.get(sign) ?? "") ?? AIR);
    for (const cell of [cellAt(x, y), cellAt(x + 1, y), cellAt(x, y + 1), cellAt(x + 1, y + 1)])
      if (cells[cell] === AIR) cells[cell] = material;
  }
  return pack(cells, chemistry);
}

/** The scene with one of the guards built over this gem, and the columns of its `v`s. It has yet to settle or be proved. */
export function withGuard(
  { content, laws, stream, deck, guards }: Builder,
  scene: Scene,
  gem: PlacedFind,
): { scene: Scene; openings: number[] } | undefined {
  const setting = partnersOf(content, settingOf(content, scene.beaker, gem).id, laws);
  const isMatched = (id: string): boolean =>
    deck.some((vial) => setting.get(vial)?.family === setting.get(id)?.family);
  // What is drawn must do what no vial can, or the vial would be poured in its place.
  const supplies = ({ brings, rows }: Guard): string[] =>
    brings.filter((id) => setting.has(id) && !(isMatched(id) && rows.some((row) => row.includes(BROUGHT))));
  const guard = pick(
    stream,
    guards.filter((each) => each.brings.length === 0 || supplies(each).length > 0),
  );
  if (!guard) return undefined;
  const brought = pick(stream, supplies(guard));
  const family = brought === undefined ? gem.family : setting.get(brought)?.family;
  const marks = marksOver(
    content,
    random(stream) < 0.5 ? guard.rows : mirrored(guard.rows),
    scene.beaker,
    gem,
  );
  const openings = marks.filter(({ sign }) => sign === SIGNS.spot).map(({ x }) => x + 1);
  const chosen = new Map<string, string>(brought === undefined ? [] : [[BROUGHT, brought]]);
  /** A vial must get through it, but not one that matches the gem, and it must lie still. */
  function weightOf(id: string): number {
    const partners = partnersOf(content, id, laws);
    const isStill = !setting.has(id) && !partners.has(brought ?? "");
    const openers = deck.filter((vial) => partners.has(vial));
    return Number(
      isStill && openers.length > 0 && openers.every((vial) => setting.get(vial)?.family !== family),
    );
  }
  for (const { letter } of marks) {
    if (letter === undefined || chosen.has(letter)) continue;
    const options = optionsFor(content, guard, letter);
    const material = options.length === 1 ? options[0] : pickWeighted(stream, options, weightOf);
    if (material === undefined) return undefined;
    chosen.set(letter, material);
  }
  const solid = marks.filter(({ sign }) => sign !== SIGNS.spot);
  const beaker = openings.every((x) => isInside(x, 0)) && built(content, scene.beaker, solid, chosen);
  if (!beaker) return undefined;
  const guarded = { ...gem, id: content.labRules.guarded.find, family, guard: guard.id };
  return {
    scene: { ...scene, beaker, finds: scene.finds.map((find) => (find === gem ? guarded : find)) },
    openings,
  };
}
