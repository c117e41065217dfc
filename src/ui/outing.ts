import { createContext, useContext } from "react";

/** Given to the Lab's, Travel's and Night's screens while a campaign's owner is out in them. */
export interface OnOuting {
  goHome(): void;
}

export const OutingContext = createContext<OnOuting | undefined>(undefined);

/** Undefined in the arcade. */
export function useOuting(): OnOuting | undefined {
  return useContext(OutingContext);
}
