import * as z from "zod";

/** The ids of a family name and a given name. */
export const personNameSchema = z.object({ family: z.string(), given: z.string() }).readonly();
export type PersonName = z.infer<typeof personNameSchema>;
