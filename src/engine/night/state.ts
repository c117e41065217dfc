import * as z from "zod";
import { recruitEventSchema, rosterSchema } from "../recruits/index.js";
import { nightSchema } from "./climb/state.js";

export const nightStateSchema = z.object({
  night: nightSchema,
  roster: rosterSchema,
  skills: z.array(z.string()).readonly(),
  /** What befell the recruits since the last segment began, for the screen after it. */
  news: z.array(recruitEventSchema).readonly(),
});
export type NightState = z.infer<typeof nightStateSchema>;
