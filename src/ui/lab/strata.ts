// The names of what lies under the stream, written in the empty air beside it.

import type { Scene } from "../../engine/lab/aim.js";
import { isEmpty, lookInto } from "../../engine/lab/board/finds.js";
import { HEIGHT, WIDTH } from "../../engine/lab/physics/grid.js";
import { runs, spanWidth } from "../../text/spans.js";
import { paintRuns } from "../scene/words.js";
import type { Marking } from "./markers.js";

/** The highest row of cells that names go in, and the cells between them and the stream. */
const TOP = 3;
const GAP = 3;
/** Pixels that are kept clear round a device. */
const CLEARANCE = 5;

/** From the top, each material once, down to the first wall. */
function strataUnder({ words }: Marking, { beaker }: Scene, x: number, top: number): string[] {
  const at = lookInto(words.content, beaker);
  const met = new Set<string>();
  for (let y = top; y < HEIGHT && at(x, y).state !== "wall"; y++)
    if (!isEmpty(at(x, y))) met.add(at(x, y).id);
  return [...met];
}

/** As near to where it lands as there is room. Names are left out where they would hide anything. */
export function paintStrata(marking: Marking, scene: Scene, path: readonly number[]): void {
  const { surface, glass, words } = marking;
  const landing = path.at(-1);
  if (landing === undefined) return;
  const at = lookInto(words.content, scene.beaker);
  const names = strataUnder(marking, scene, landing, path.length).map((id) => words.material(id));
  const width = Math.max(0, ...names.map((name) => spanWidth(name)));

  function isClear(column: number, row: number): boolean {
    const [left, right, y] = [glass.xAt(column), glass.xAt(column + width - 1), glass.yAt(row)];
    if (left < 0 || right >= WIDTH) return false;
    for (let x = left; x <= right; x++) if (!isEmpty(at(x, y - 1)) || !isEmpty(at(x, y + 1))) return false;
    return !scene.devices.some(
      (device) =>
        Math.abs(device.y - y) < CLEARANCE && device.x > left - CLEARANCE && device.x < right + CLEARANCE,
    );
  }
  for (let top = Math.max(TOP, glass.rowOf(path.length) - names.length - 2); top >= TOP; top--) {
    const beside = path
      .slice(Math.min(glass.yAt(top), path.length - 1), glass.yAt(top + names.length) + 1)
      .map((x) => glass.columnOf(x));
    const sides = [Math.max(...beside) + GAP, Math.min(...beside) - GAP - width + 1];
    const column = sides.find((side) => names.every((_, row) => isClear(side, top + row)));
    if (column === undefined) continue;
    const background = at(glass.xAt(column), glass.yAt(top) + 1).colours[0];
    names.forEach((name, row) => {
      paintRuns(
        surface,
        column,
        top + row,
        runs({ ...name, ...(background !== undefined && { background }) }),
      );
    });
    return;
  }
}
