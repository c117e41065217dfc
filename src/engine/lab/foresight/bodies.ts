// A beaker as a player sees it: bodies of one material each, and which of them lie together.
import { memo } from "../../memo.js";
import type { LabContent, Material } from "../content.js";
import { chemistryOf, materialIn } from "../physics/chemistry.js";
import { AIR, CELLS, cellsOf, STRIDE, WALL } from "../physics/grid.js";

export interface Body {
  material: Material;
  size: number;
  touching: Set<Body>;
  /** What a gas that it gives off would rise into, and what would catch anything that fell from it. */
  above: Set<Body>;
  below: Set<Body>;
}

/** Pixels of air that a flame crosses before it dies. */
const RISE = 8;
const SIDES = [1, -1, STRIDE, -STRIDE];

const found = memo<(Body | undefined)[]>(8);

/** The body in each cell. Air and walls are in none. Shared: never change it. */
export function bodiesOf(content: LabContent, beaker: string): readonly (Body | undefined)[] {
  return found(content, beaker, () => {
    const chemistry = chemistryOf(content);
    const cells = cellsOf(beaker, chemistry);
    const bodies = new Array<Body | undefined>(CELLS);
    const filled: number[] = [];
    cells.forEach((material, first) => {
      if (material <= WALL || bodies[first]) return;
      const body: Body = {
        material: materialIn(chemistry, cells, first),
        size: 0,
        touching: new Set(),
        above: new Set(),
        below: new Set(),
      };
      const queue = [first];
      bodies[first] = body;
      for (const cell of queue) {
        body.size++;
        filled.push(cell);
        for (const side of SIDES) {
          if (cells[cell + side] !== material || bodies[cell + side]) continue;
          bodies[cell + side] = body;
          queue.push(cell + side);
        }
      }
    });
    for (const cell of filled) {
      const body = bodies[cell];
      for (const side of SIDES) {
        const other = bodies[cell + side];
        if (other && other !== body) body?.touching.add(other);
      }
      let gap = 1;
      while (cells[cell + gap * STRIDE] === AIR) gap++;
      const under = bodies[cell + gap * STRIDE];
      if (!body || !under || under === body) continue;
      body.below.add(under);
      if (gap <= RISE) under.above.add(body);
    }
    return bodies;
  });
}
