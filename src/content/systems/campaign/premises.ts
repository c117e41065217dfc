import { z } from "zod";
import type { Sight } from "../../../engine/campaign/types.js";
import { MOUNTS, SPOTS } from "../../../engine/shop/premises/vocabulary.js";
import { id, keyword, reference } from "../../fields.js";
import { condition } from "./terms.js";

const mount = keyword("value", MOUNTS).default("floor");

export const sight: z.ZodType<Sight> = z.strictObject({
  id,
  prop: reference("props"),
  room: keyword("value", SPOTS),
  mount,
  when: condition.optional(),
});
