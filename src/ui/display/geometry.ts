import type { Rect } from "../../terminal/cells.js";

/** What is read of one of Ink's elements. Naming Ink's own type would make the testing kit's types need Node's. */
export interface LaidOutBox {
  parentNode?: LaidOutBox | undefined;
  yogaNode?:
    | { getComputedLayout(): { left: number; top: number; width: number; height: number } }
    | undefined;
}

/** Where a box is in Ink's frame: the sum of Yoga's offsets up to the root. */
export function rectOf(element: LaidOutBox): Rect {
  const { width = 0, height = 0 } = element.yogaNode?.getComputedLayout() ?? {};
  let [x, y] = [0, 0];
  for (let node: LaidOutBox | undefined = element; node; node = node.parentNode) {
    const { left = 0, top = 0 } = node.yogaNode?.getComputedLayout() ?? {};
    x += left;
    y += top;
  }
  return { x, y, width, height };
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

export function overlap(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y) };
}
