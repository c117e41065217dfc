import type { Spans } from "./spans.js";

export interface MenuItem {
  id: string;
  label: Spans;
  /** Against the right edge: a cost, a chance, a value. */
  right?: Spans;
  /** Why it cannot be taken. It can still be selected, and then the menu shows this. */
  refusal?: string | undefined;
  run?(): void;
  /** Makes ← and → change this item. */
  adjust?(by: -1 | 1): void;
}
