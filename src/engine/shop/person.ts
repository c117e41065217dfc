import * as z from "zod";

/** The ids of a family name and a given name. */
export const personNameSchema = z.object({ family: z.string(), given: z.string() }).readonly();
export type PersonName = z.infer<typeof personNameSchema>;

/** A number that a name always gives, from which a face and clothes are chosen. */
export function lookOf({ family, given }: PersonName): number {
  let look = 0;
  for (const letter of `${family} ${given}`) look = (look * 131 + (letter.codePointAt(0) ?? 0)) % 1_000_003;
  return look;
}
