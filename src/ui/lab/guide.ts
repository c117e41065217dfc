import { createContext } from "react";
import type { Guide } from "../../text/guide.js";

/** Outside a run, as in the collection, nothing is held back. */
export const LabGuide = createContext<Guide>({ shows: () => true, meet: () => undefined });
