import * as z from "zod";
import { pick, type Stream } from "../random.js";
import { regularsOf } from "./market/customers.js";
import { personNameSchema } from "./person.js";
import { home, homeMarket, rivalsIn, type Shop } from "./state.js";
import { branches, unmanaged } from "./store/branches.js";

/** Who and what an event is about. Its text names them, its effects reach them, and its chain keeps them. */
export const castSchema = z
  .object({
    rival: z.string(),
    staff: personNameSchema,
    regular: personNameSchema,
    /** On the player's menu. */
    product: z.string(),
    /** What a rival has launched. */
    recipe: z.string(),
    branch: z.string(),
    /** From the other systems. */
    city: z.string(),
    stage: z.string(),
    spirit: z.string(),
    reaction: z.string(),
  })
  .partial();
export type Cast = z.infer<typeof castSchema>;

/** Fills the parts that `given` leaves open, where there is anyone to fill them. */
export function drawCast(shop: Shop, stream: Stream, given: Cast): Cast {
  const market = homeMarket(shop);
  const regulars = regularsOf(market, home(shop));
  const drawn = {
    rival: pick(stream, rivalsIn(market))?.owner,
    staff: pick(stream, home(shop).staff)?.name,
    regular: pick(stream, regulars.length > 0 ? regulars : market.customers)?.name,
    product: pick(stream, home(shop).products)?.recipe,
    branch: (unmanaged(shop)[0] ?? pick(stream, branches(shop)))?.district,
  };
  return { ...Object.fromEntries(Object.entries(drawn).filter(([, part]) => part !== undefined)), ...given };
}
