import type { Work } from "../../engine/shop/content.js";
import type { WorkKind } from "../../engine/shop/vocabulary.js";

/** The headings of the day's menu. A nap is too little for one of its own, so it is under `personal`. */
export type MenuKind = Exclude<WorkKind, "rest">;
export const MENU_KINDS: readonly MenuKind[] = ["cook", "advertise", "operate", "research", "personal"];

export function workUnder(all: readonly Work[], heading: MenuKind): Work[] {
  return all.filter(({ kind }) => (kind === "rest" ? "personal" : kind) === heading);
}
