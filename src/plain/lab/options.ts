import type { Choice } from "../../text/lab/choice.js";
import { WIDE } from "../spoken.js";
import type { Option } from "../talk.js";

/** With all that the screen says of it read out at once. */
export const inFull = (choice: Choice): Option => ({
  ...choice,
  facts: choice.about(WIDE),
  details: () => (choice.refusal ? choice.about(WIDE) : []),
});

export const inBrief = (choice: Choice): Option => ({ ...choice, details: () => choice.about(WIDE) });
