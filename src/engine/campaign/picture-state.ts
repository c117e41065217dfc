// What the shop's picture shows, as plain data: the day screen draws it, and the collection keeps it.
import * as z from "zod";
import { personNameSchema } from "../shop/person.js";
import { SKIES, SPOTS } from "../shop/premises/vocabulary.js";
import { SEASONS } from "../shop/vocabulary.js";

const ids = z.array(z.string()).default([]);
const spot = z.enum(SPOTS);

export const shopPictureSchema = z.object({
  /** Of the year. */
  day: z.int(),
  hour: z.number(),
  season: z.enum(SEASONS),
  sky: z.enum(SKIES),
  district: z.string(),
  /** The owner's id. A branch has none, and no mountain behind it. */
  owner: z.string().optional(),
  style: z.string().optional(),
  open: z.boolean(),
  hygiene: z.number(),
  fryer: z.number(),
  stock: z.number(),
  plaques: z.int().default(0),
  hasLab: z.boolean().default(false),
  fittings: ids,
  extensions: ids,
  sights: ids,
  keepsakes: ids,
  staff: z.array(z.object({ look: z.int(), spot })),
  friends: z.array(z.int()).default([]),
  recruits: z
    .array(z.object({ id: z.string(), spot, answers: z.array(z.int()).readonly(), rare: z.boolean() }))
    .default([]),
  rivals: z.array(z.object({ id: z.string(), outlets: z.int() })),
});
export type ShopPicture = z.infer<typeof shopPictureSchema>;

/** A shop on the night that its year ended. */
export const portraitSchema = z.object({
  picture: shopPictureSchema,
  seed: z.string(),
  /** Counted from the first year's first. */
  day: z.int(),
  difficulty: z.string(),
  ending: z.string(),
  staff: z.array(personNameSchema),
  friends: z.array(personNameSchema),
});
export type Portrait = z.infer<typeof portraitSchema>;
