import { createContext, useContext } from "react";
import type { Sprite } from "../engine/entries.js";

/** Given to the Lab's, Travel's and Night's screens while a campaign's owner is out in them. */
export interface OnOuting {
  goHome(): void;
  /** Who has gone. */
  owner: { portrait: Sprite } | undefined;
}

export const OutingContext = createContext<OnOuting | undefined>(undefined);

/** Undefined in the arcade. */
export function useOuting(): OnOuting | undefined {
  return useContext(OutingContext);
}
