import * as z from "zod";
import { streamSchema } from "../../schema.js";
import { castSchema } from "../../shop/cast.js";

const occasionSchema = z.object({ event: z.string(), cast: castSchema });
export type Occasion = z.infer<typeof occasionSchema>;

const dayById = z.record(z.string(), z.int()).readonly();

export const eventsStateSchema = z.object({
  /** In the order they will happen. */
  queue: z.array(occasionSchema.extend({ due: z.int() }).readonly()),
  /** The day that each event last happened. */
  seen: dayById,
  /** The last day of each flag; 0 for no end. */
  flags: dayById,
  /** The event that is waiting for a choice. */
  open: occasionSchema.readonly().optional(),
  stream: streamSchema,
});
export type EventsState = z.infer<typeof eventsStateSchema>;
